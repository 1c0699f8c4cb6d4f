"""Loss and gradients against torch.nn, at random shapes."""

import numpy as np
import pytest
import torch

from simulator.engine.operands import Place
from simulator.interop.autograd import gradient_errors
from simulator.models import MODELS
from simulator.scene.simulation import Simulation
from tests.making import random_data, scene
from tests.oracles import twin_of

LOSSES = ["half_sse", "mse", "cross_entropy"]
SHAPES = ["many_to_one", "many_to_many", "one_to_many", "bidirectional", "encoder_decoder"]


def assert_equals_torch(sim):
    twin = twin_of(sim)
    loss = twin(**twin.batch(sim.setup.data.training[sim.setup.batch(sim.step)]))
    loss.backward()
    assert sim.loss == pytest.approx(loss.item(), rel=1e-10)
    for name, gradient in sim.gradients().items():
        np.testing.assert_allclose(
            gradient, twin.part(name, lambda each: each.grad), atol=1e-10, err_msg=name
        )


def pick(rng, *choices):
    return choices[rng.integers(len(choices))]


def head(rng):
    loss = pick(rng, *LOSSES)
    return loss, pick(rng, "sigmoid", "softmax") if loss == "cross_entropy" else pick(
        rng, "sigmoid", "softmax", "tanh", "linear", "relu"
    )


@pytest.mark.parametrize("seed", range(20))
def test_mlp(seed):
    rng = np.random.default_rng(seed)
    layers, (loss, output) = rng.integers(2, 6, rng.integers(2, 6)).tolist(), head(rng)
    model = {"kind": "mlp", "layers": layers, "output": output, "bias": bool(seed % 3)}
    model["activation"] = pick(rng, "sigmoid", "tanh", "relu", "linear")
    batch = rng.integers(1, 5)
    assert_equals_torch(
        scene(model, random_data(rng, (batch, layers[0]), (batch, layers[-1])), {"loss": loss})
    )


@pytest.mark.parametrize("seed", range(12))
def test_attention(seed):
    rng = np.random.default_rng(seed)
    (batch, length, width), (loss, output) = rng.integers(1, 5, 3).tolist(), head(rng)
    model = (
        {"kind": "attention", "width": width * (1 + seed % 2), "heads": 1 + seed % 2, "output": output}
        | {key: pick(rng, True, False) for key in ("causal", "bias")}
        | {"score": pick(rng, "dot", "scaled_dot")}
    )
    data = random_data(rng, (batch, length, 3), (batch, length, 2)) if seed % 3 else {"task": "next_word"}
    assert_equals_torch(scene(model, data, {"loss": loss, "over_time": pick(rng, "sum", "mean")}))


def random_recurrent(cell, shape, seed, padded):
    rng = np.random.default_rng(seed)
    (batch, length, hidden, answers), (loss, output) = rng.integers(1, 5, 4).tolist(), head(rng)
    answers = answers if shape in ("one_to_many", "encoder_decoder") else length
    data = random_data(
        rng,
        (batch, 3) if shape == "one_to_many" else (batch, length, 3),
        (batch, 2) if shape == "many_to_one" else (batch, answers, 2),
    )
    if padded and shape != "one_to_many":
        data["input_lengths"] = rng.integers(1, length + 1, batch).tolist()
    if padded and shape != "many_to_one":
        own = shape in ("one_to_many", "encoder_decoder")
        data["target_lengths"] = (
            rng.integers(1, answers + 1, batch).tolist() if own else data["input_lengths"]
        )
    model = {
        "kind": "recurrent",
        "cell": cell,
        "shape": shape,
        "hidden": hidden,
        "output": output,
        "layers": 1 + seed % 2,
    }
    model |= {
        "biases": pick(rng, "none", "one", "two"),
        "activation": pick(rng, "tanh", "relu"),
        "joined": pick(rng, True, False),
    }
    return (
        model | {"teacher_forcing": pick(rng, True, False)},
        data,
        {"loss": loss, "over_time": pick(rng, "sum", "mean")},
    )


@pytest.mark.parametrize("cell", ["rnn", "lstm", "gru"])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", range(6))
def test_every_cell_in_every_shape(cell, shape, seed):
    assert_equals_torch(scene(*random_recurrent(cell, shape, seed, padded=seed > 2)))


@pytest.mark.parametrize("cell", ["rnn", "lstm", "gru"])
@pytest.mark.parametrize("forcing", [True, False])
@pytest.mark.parametrize(
    ("shape", "task"),
    list(zip(SHAPES, ["reviews", "next_character", "captions", "tagging", "reverse"], strict=True)),
)
def test_tokens_embeddings_and_feedback(cell, forcing, shape, task):
    model = {
        "kind": "recurrent",
        "cell": cell,
        "shape": shape,
        "embedding": 3,
        "output": "softmax",
        "teacher_forcing": forcing,
    }
    assert_equals_torch(scene(model, {"task": task}, {"loss": "cross_entropy", "batch_size": 5}))


@pytest.mark.parametrize("shape", SHAPES)
def test_padding_changes_no_loss_and_no_gradient(shape):
    model, data, training = random_recurrent("lstm", shape, 5, padded=True)
    longer = dict(data)
    for name in ("input", "target"):
        if f"{name}_lengths" in data:
            longer[f"{name}s"] = np.pad(
                data[f"{name}s"], [(0, 0), (0, 3), (0, 0)], constant_values=7
            ).tolist()
    short, long = scene(model, data, training), scene(model, longer, training)
    assert long.loss == pytest.approx(short.loss, rel=1e-12)
    np.testing.assert_allclose(long.flat_gradient, short.flat_gradient, atol=1e-12)


@pytest.mark.parametrize("score", ["dot", "scaled_dot", "additive"])
@pytest.mark.parametrize("seed", range(6))
def test_a_decoder_that_attends(score, seed):
    model, data, training = random_recurrent(
        ["rnn", "lstm", "gru"][seed % 3], "encoder_decoder", seed, padded=seed > 2
    )
    assert_equals_torch(scene(model | {"attention": score}, data, training))


@pytest.mark.parametrize("norm", ["after", "before"])
@pytest.mark.parametrize(
    ("form", "task"),
    [("encoder_decoder", "reverse"), ("decoder_only", "stories"), ("encoder_only", "tagging")],
)
@pytest.mark.parametrize("seed", range(3))
def test_transformer(norm, form, task, seed):
    model = {
        "kind": "transformer",
        "form": form,
        "norm": norm,
        "blocks": 1 + seed,
        "heads": 3 - seed,
        "width": 6,
        "hidden": 5,
    }
    model["positions"] = ["sine", "learned", "none"][seed]
    sim = scene(
        model,
        {"task": task},
        {"loss": "cross_entropy", "batch_size": 4, "over_time": ["sum", "mean"][seed % 2]},
    )
    sim.train(3)  # so that gains and shifts are not all alike
    assert_equals_torch(sim)


@pytest.mark.parametrize("seed", range(5))
def test_wavenet_and_snail(seed):
    rng = np.random.default_rng(seed)
    batch, length, channels, kernel = (rng.integers(1, 4, 4) + np.array([0, 5 * seed, 0, 1])).tolist()
    data, training = random_data(rng, (batch, length, 3), (batch, length, 4)), {"loss": "cross_entropy"}
    dilations = rng.integers(1, 6, seed + 1).tolist()
    assert_equals_torch(
        scene(
            {"kind": "wavenet", "channels": channels, "kernel": kernel, "dilations": dilations},
            data,
            training,
        )
    )
    assert_equals_torch(
        scene({"kind": "snail", "channels": channels, "blocks": seed, "heads": 1 + seed % 2}, data, training)
    )


@pytest.mark.parametrize("score", ["dot", "scaled_dot", "additive"])
@pytest.mark.parametrize("weighing", ["softmax", "raw_scores", "best_only", "best_score"])
@pytest.mark.parametrize(("queries", "task"), [("self", "next_word"), ("cross", "reverse")])
def test_every_kind_of_attention_equals_autograd(score, weighing, queries, task):
    model = {"kind": "attention", "score": score, "weighing": weighing, "queries": queries, "heads": 2}
    assert max(gradient_errors(scene(model, {"task": task}, {"batch_size": 3})).values()) < 1e-12


@pytest.mark.parametrize("reset", ["after", "before"])
@pytest.mark.parametrize("z_weighs", ["old", "new"])
def test_gru_conventions(reset, z_weighs):
    data = random_data(np.random.default_rng(0), (1, 3, 2), (1, 3))
    sim = scene(
        {"kind": "recurrent", "cell": "gru", "readout": False, "reset": reset, "z_weighs": z_weighs}, data
    )
    weights = {name: torch.tensor(array, requires_grad=True) for name, array in sim.weights().items()}
    W, U, b = (weights[name].chunk(3) for name in ("W_x", "W_h", "b"))
    h = torch.zeros(3, dtype=torch.float64)
    for x in torch.tensor(data["inputs"][0], dtype=torch.float64):
        r, z = (torch.sigmoid(W[k] @ x + U[k] @ h + b[k]) for k in (0, 1))
        n = torch.tanh(W[2] @ x + b[2] + (r * (U[2] @ h) if reset == "after" else U[2] @ (r * h)))
        h = torch.lerp(n, h, z) if z_weighs == "old" else torch.lerp(h, n, z)
    ((h - torch.tensor(data["targets"][0], dtype=torch.float64)).square().sum() / 2).backward()
    for name, gradient in sim.gradients().items():
        np.testing.assert_allclose(gradient, weights[name].grad, atol=1e-12)


@pytest.mark.parametrize("kind", [kind for kind, model in MODELS.items() if model.stands_alone])
def test_every_registered_model_learns_by_its_gradient_or_its_own_rule(kind):
    sim = Simulation.new(kind)
    if sim.setup.graph.changes:
        before = sim.score().loss
        sim.train(100)
        assert sim.score().loss < before
        return
    assert max(gradient_errors(sim).values()) < 1e-12
    for name in sim.setup.graph.spans:
        value, slope = sim.trace.value(name).flat[0], sim.setup.graph.weight(sim.flat_gradient, name).flat[0]
        losses = []
        for nudge in (1e-6, -1e-6):
            sim.set_numbers(Place(name), {0: value + nudge})
            losses.append(sim.loss)
            sim.undo()
        assert (losses[0] - losses[1]) / 2e-6 == pytest.approx(slope, abs=1e-7)


def test_huge_scores_stay_finite():
    model = {"kind": "mlp", "layers": [1, 3], "output": "softmax", "bias": False}
    sim = scene(
        model,
        {"inputs": [[1]], "targets": [[0, 1, 0]]},
        {"loss": "cross_entropy"},
        weights={"W1": [[1e4], [-1e4], [0]]},
    )
    assert_equals_torch(sim)
