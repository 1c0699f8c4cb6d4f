"""`from_torch`, against autograd and torch.optim."""

import pytest
import torch
import torch.nn.functional as F
from numpy.testing import assert_allclose

import simulator
from simulator.engine.explain import explain
from simulator.engine.ticks import Cursor
from simulator.interop.autograd import gradient_errors
from tests.arithmetic import sides
from tests.modules import ZOO, made
from tests.test_layout import assert_tidy

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def torch_loss(module, inputs, targets, loss):
    output = module(*inputs)
    output = output[0] if isinstance(output, tuple) else output
    if loss == "mse":
        return F.mse_loss(output, targets)
    classes_last = output.shape[:-1] == targets.shape
    return F.cross_entropy(output.movedim(-1, 1) if classes_last else output, targets)


def assert_follows_pytorch(sim, module, inputs, targets, loss, tolerance=1e-10):
    optimiser = torch.optim.SGD(module.parameters(), lr=0.1)
    for _ in range(3):
        optimiser.zero_grad()
        expected = torch_loss(module, inputs, targets, loss)
        expected.backward()
        assert sim.loss == pytest.approx(expected.item(), rel=tolerance)
        weights, gradients = sim.weights(), sim.gradients()
        assert list(weights) == list(gradients) == [name for name, _ in module.named_parameters()]
        for name, weight in module.named_parameters():
            gradient = torch.zeros_like(weight) if weight.grad is None else weight.grad
            assert_allclose(weights[name], weight.detach().numpy(), tolerance, tolerance, strict=True)
            assert_allclose(gradients[name], gradient.numpy(), tolerance, tolerance, strict=True)
        optimiser.step()
        sim.train(1)


@pytest.mark.parametrize("name", ZOO)
def test_a_module_trains_as_in_pytorch_and_reopens(name, tmp_path):
    module, inputs, targets, loss = made(name)
    simulator.from_torch(module, inputs, targets, loss).save(tmp_path / "saved.json")
    sim = simulator.load(tmp_path / "saved.json")
    assert max(gradient_errors(sim).values()) < 1e-11
    assert_follows_pytorch(sim, module, inputs, targets, loss)
    whole = name in ("samples_that_affect_each_other", "fixed_batch_size", "sequence_without_a_batch")
    assert (sim.trace.batch == 1) == (whole or "one_sample" in name)


@pytest.mark.parametrize("backend", ["numpy", "torch"])
@pytest.mark.parametrize("name", ["encoder", "stacked_lstm_in_both_directions", "convolutions"])
def test_float32_stays_float32(name, backend):
    case = made(name, torch.float32)
    sim = simulator.from_torch(*case)
    sim.change("training", backend=backend)
    assert_follows_pytorch(sim, *case, tolerance=2e-4)


@pytest.mark.parametrize("name", ZOO)
def test_ticks_add_up_and_the_diagram_is_tidy(name, fonts):
    sim = simulator.from_torch(*made(name))
    graph = sim.setup.graph
    kinds = {
        (tick.kind, tick.slot, graph[tick.node].op.name, graph[tick.node].op.title): index
        for index, tick in enumerate(sim.timeline.ticks)
        if tick.kind in ("value", "share")
    }
    for index in kinds.values():
        sim.seek(Cursor(index))
        found = explain(sim.moment, digits=17)
        assert found.title and found.sentence.endswith(".") and found.formula
        if worked := sides(found.numbers):
            assert worked[0] == pytest.approx(worked[1], rel=1e-7, abs=1e-11), found.numbers
    assert_tidy(sim, ticks=TICKS)


TICKS = int(__import__("os").environ.get("TICKS", 6))
