"""What must hold in the chapter "Neurons and backpropagation"."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import simulator
from simulator.diagram.charts import verdict
from simulator.training.separability import why_unlearnable
from tests.course.runs import on_fresh_data, trained
from tests.oracles import twin_of


def test_neuron():
    sim = simulator.load("neuron")
    assert (sim.trace.value("z"), sim.trace.value("y")) == (pytest.approx(0.674), 1)
    sim.train(1)
    assert_allclose(sim.weights()["w"], [[-0.8, -0.08, 0.3, 0.55, 0.7]])
    assert sim.weights()["b"] == 0.2


@pytest.mark.parametrize(("fires", "output"), [("≥", 1), (">", 0)])
def test_firing_exactly_at_the_threshold_is_a_setting(fires, output):
    sim = simulator.load("neuron")
    sim.change("model", threshold=float(sim.trace.value("z")[0]), fires=fires)
    assert sim.trace.value("y") == output


def test_perceptron_or():
    sim = trained("perceptron-or")
    assert (sim.run.losses.reshape(5, 4) == 0).sum(axis=1).tolist() == [3, 2, 3, 4, 4]
    assert_allclose(sim.weights()["w"], [[1.00016068, 1.0009587]])
    assert verdict(sim) == ""


@pytest.mark.parametrize("seed", range(5))
def test_bias_unit(seed):
    assert trained("bias-unit", "With a bias", seed).score().accuracy == 1
    without = trained("bias-unit", "Without a bias", seed, steps=2000)
    assert (without.run.losses[::4] > 0).all()
    assert "no bias" in why_unlearnable(without.setup)


def test_perceptron_xor():
    sim = trained("perceptron-xor", steps=4000)
    assert sim.run.losses.reshape(-1, 4).any(axis=1).all()
    assert "No straight line" in verdict(sim)


def test_perceptron_image():
    assert on_fresh_data(trained("perceptron-image")).accuracy >= 0.95


def test_backprop_by_hand():
    """The example is Matt Mazur's "A Step by Step Backpropagation Example"."""
    sim = simulator.load("backprop-by-hand")
    trace = sim.trace
    assert_allclose([trace.value("z1")[0], trace.value("z2")[0]], [0.3775, 1.10590596705977])
    assert_allclose(trace.value("a1"), [0.5932699921071872, 0.596884378259767])
    assert_allclose(trace.value("a2"), [0.7513650695523157, 0.7729284653214625])
    assert sim.loss == pytest.approx(0.2983711087600027)
    assert_allclose(
        [trace.gradient("z2")[0], trace.gradient("a1")[0]], [0.13849856162855695, 0.03635030639314466]
    )
    assert_allclose(
        [sim.gradients()[name][0, 0] for name in ("W2", "W1")], [0.08216704056423077, 0.0004385677344743465]
    )
    sim.train(1)
    assert_allclose(sim.weights()["W1"], [[0.149780716, 0.19956143], [0.24975114, 0.29950229]], atol=5e-9)
    assert_allclose(sim.weights()["W2"], [[0.35891648, 0.408666186], [0.51130127, 0.561370121]], atol=5e-9)
    assert sim.loss == pytest.approx(0.29102777369359933)
    sim.train(9999)
    assert sim.loss == pytest.approx(3.510187782978859e-05)


@pytest.mark.parametrize("seed", range(5))
def test_mlp_xor(seed):
    assert trained("mlp-xor", seed=seed).score().accuracy == 1


@pytest.mark.parametrize("seed", range(2))
def test_mlp_spiral(seed):
    assert trained("mlp-spiral", seed=seed).score(held_out=True).accuracy >= 0.95


@pytest.mark.parametrize("seed", range(3))
def test_why_nonlinear(seed):
    linear = trained("why-nonlinear", "Linear", seed)
    scores = linear.maps.values["z2"][..., 0]
    assert_allclose([np.diff(scores, 2, axis=0), np.diff(scores.T, 2, axis=0)], 0, atol=1e-12)
    assert linear.score(held_out=True).accuracy < 0.75
    step = trained("why-nonlinear", "Step function", seed, steps=50)
    assert not step.gradients()["W1"].any() and step.gradients()["W2"].any()
    assert trained("why-nonlinear", "Sigmoid", seed).score(held_out=True).accuracy >= 0.95


def test_update_too_early():
    sim = simulator.load("update-too-early")
    twin = twin_of(sim)
    twin(**twin.batch(sim.setup.data.training)).backward()
    right = {name: parameter.grad.numpy() for name, parameter in twin.named.items()}
    assert_allclose(sim.setup.graph.weight(sim.trace.correct.scopes[0]["g"], "W1"), right["W1"])
    assert_allclose(sim.gradients()["W2"], right["W2"])
    hidden, already_updated = sim.trace.value("a1"), sim.weights()["W2"] - 3 * right["W2"]
    assert_allclose(sim.gradients()["b1"], already_updated.T @ right["b2"] * hidden * (1 - hidden))
    assert (np.abs(sim.gradients()["W1"] / right["W1"] - 1) > 0.5).all()
