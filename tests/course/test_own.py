"""The chapter "Your own"."""

import numpy as np
import pytest
import torch

import simulator
from simulator.diagram.compose import diagram_of
from simulator.diagram.shapes import Text
from simulator.engine.explain import explain
from simulator.engine.ticks import Cursor


def test_formula_is_the_sigmoid_circuit():
    """The circuit is from Stanford's CS231n notes, which print two digits."""
    sim = simulator.load("formula")
    chain = [node.name for node in sim.setup.graph.with_role("operation")][-5:]
    values, slopes = ([read(name).item() for name in chain] for read in (sim.trace.value, sim.trace.gradient))
    gradients = [sim.gradients()[name].item() for name in ("w0", "w1", "w2", "x0", "x1")]
    assert values == pytest.approx([1, -1, 0.37, 1.37, 0.73], abs=0.005)
    assert slopes == pytest.approx([0.2, -0.2, -0.53, -0.53, 1], abs=0.005)
    assert gradients == pytest.approx([-0.2, -0.39, 0.2, 0.39, -0.59], abs=0.005)
    s = 1 / (1 + np.exp(-1))
    assert [sim.loss, *gradients] == pytest.approx(
        [s, *s * (1 - s) * np.array([-1, -2, 1, 2, -3])], rel=1e-14
    )
    assert {"×−1", "exp", "+1", "1/x"} <= {each.text for each in diagram_of(sim).shapes if type(each) is Text}


def test_custom_cell_has_the_gradients_of_a_gru():
    sim = simulator.load("custom-cell")
    sim.train(5)
    weights, data = (
        {name: torch.tensor(each) for name, each in sim.weights().items()},
        sim.setup.data.training,
    )
    gru = torch.nn.GRU(2, 3, batch_first=True, dtype=torch.float64).requires_grad_(False)
    stacks = {"W_x": gru.weight_ih_l0, "W_h": gru.weight_hh_l0, "b_": gru.bias_ih_l0}
    gru.bias_hh_l0.zero_()
    for start, stack in stacks.items():
        stack.copy_(torch.cat([weights[start + gate] for gate in "rzn"])).requires_grad_()
    output = gru(torch.tensor(data.inputs))[1][0] @ weights["W_hy"].T + weights["b_y"]
    loss = torch.nn.functional.mse_loss(output, torch.tensor(data.targets))
    loss.backward()
    assert sim.loss == pytest.approx(loss.item(), rel=1e-12)
    for start, stack in stacks.items():
        ours = np.concatenate([sim.gradients()[start + gate] for gate in "rzn"])
        np.testing.assert_allclose(ours, stack.grad, atol=1e-14)


def test_custom_cell_learns():
    sim = simulator.load("custom-cell")
    sim.train(1_500)
    assert sim.score(held_out=True).loss < 0.01


@pytest.mark.parametrize("name", ["formula", "custom-cell"])
def test_every_number_of_the_equations_is_in_the_picture(name):
    sim = simulator.load(name)
    for index, tick in enumerate(sim.timeline.ticks):
        if tick.kind in ("value", "share") and tick.time in (None, 2) and tick.node != "loss":
            sim.seek(Cursor(index, 0))
            assert diagram_of(sim).rects_of(explain(sim.moment).result), tick
