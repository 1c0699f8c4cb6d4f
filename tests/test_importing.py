"""`from_torch`, against autograd and torch.optim."""

import copy
import json
import random
import subprocess
import sys

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from numpy.testing import assert_allclose, assert_array_equal
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence

import simulator
from simulator.diagram.compose import diagram_of
from simulator.diagram.shapes import Text
from simulator.engine.errors import InputError
from simulator.engine.explain import explain
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor
from simulator.interop.autograd import gradient_errors
from simulator.models.figures.head import head_prefixes
from simulator.scene.document import read_scene
from simulator.scene.simulation import Simulation
from tests.arithmetic import sides
from tests.modules import ZOO, Net, made, tokens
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
    assert_tidy(sim, ticks=6)


def test_known_layers_get_their_gates_and_heads():
    def shown_at(name, title):
        sim = simulator.from_torch(*made(name))
        graph = sim.setup.graph
        ticks = [tick for tick in sim.timeline.ticks if tick.node and graph[tick.node].label.title == title]
        sim.seek(Cursor(sim.timeline.index[ticks[0]]))
        picture = diagram_of(sim)
        assert picture.rects_of(explain(sim.moment).result)
        return graph, {shape.text for shape in picture.shapes if type(shape) is Text}

    for name in ("lstm", "cells_in_a_loop"):
        assert {"forget  σ", "candidate  tanh", "t = 3", "lstm"} <= shown_at(name, "forget gate")[1]
    for name, heads in [("encoder", 4), ("gpt", 4), ("other_ways_to_attend", 8), ("multi_head_attention", 3)]:
        graph, texts = shown_at(name, "attention weights")
        assert len(head_prefixes(graph)) == heads and {"Head 2", "queries", "scores"} <= texts
    texts = shown_at("encoder", "queries")[1]
    assert {"layers.0", "self_attn"} <= texts and "layers.1" not in texts


def test_the_module_and_the_random_state_are_left_alone():
    module = nn.Sequential(nn.ReLU(inplace=True), nn.Linear(3, 3), nn.Dropout(), nn.BatchNorm1d(3).eval())
    module[1].bias.requires_grad_(False)
    x, before, luck = -torch.ones(4, 3), copy.deepcopy(module), torch.get_rng_state()
    with torch.no_grad():
        simulator.from_torch(module, x, x).train(3)
    assert torch.equal(luck, torch.get_rng_state()) and (x == -1).all()
    torch.testing.assert_close(module.state_dict(), before.state_dict(), rtol=0, atol=0)
    assert [each.training for each in module] == [True, True, True, False]
    assert [each.requires_grad for each in module.parameters()] == [True, False, True, True]
    assert all(each.grad is None for each in module.parameters())
    assert not any(each._forward_hooks or each._forward_pre_hooks for each in module.modules())


def test_dropout_has_autograds_gradient_for_its_own_mask():
    torch.manual_seed(0)
    module, x, y = nn.Sequential(nn.Linear(3, 50), nn.Dropout(0.2)).double(), *torch.randn(2, 20, 50).double()
    sim = simulator.from_torch(module, x[:, :3], y)
    mask = sim.trace.values[sim.setup.graph.with_role("noise")[0].name]
    assert set(mask.ravel()) == {0, 1.25} and (mask == 0).mean() == pytest.approx(0.2, abs=0.05)
    F.mse_loss(module[0](x[:, :3]) * torch.tensor(mask), y).backward()
    assert_allclose(sim.gradients()["0.weight"], module[0].weight.grad, atol=1e-14)


def test_dropout_inside_layers_rewinds_and_can_be_turned_off():
    layers = {"gru": nn.GRU(4, 4, 2, dropout=0.5), "block": nn.TransformerEncoderLayer(4, 2, 4)}
    module, (x, y) = (
        Net(lambda self, x: self.block(self.gru(x)[0]), **layers).double(),
        torch.randn(2, 3, 2, 4).double(),
    )
    sim = simulator.from_torch(module, x, y)
    assert len(sim.setup.graph.with_role("noise")) == 6 and max(gradient_errors(sim).values()) < 1e-12
    sim.train(3)
    third = sim.weights()
    sim.train(4)
    sim.go_to_step(3)
    assert_array_equal(sim.weights()["gru.weight_hh_l0"], third["gru.weight_hh_l0"])
    sim.go_to_step(0)
    sim.change("model", dropout=False)
    assert_follows_pytorch(sim, module.eval(), (x,), y, "mse")


def test_the_other_losses():
    module, x, classes = nn.Linear(3, 1).double(), torch.randn(4, 2, 3).double(), tokens(4, 2, count=2)
    y = classes[..., None].double()
    half_sse = (module(x) - y).square().sum().item() / 2 / 4
    assert simulator.from_torch(module, x.numpy(), y.numpy(), "half_sse").loss == pytest.approx(half_sse)
    binary = F.binary_cross_entropy_with_logits(module(x), y).item()
    for each in (module, nn.Sequential(module, nn.Sigmoid())):
        assert simulator.from_torch(each, x, classes, "cross_entropy").loss == pytest.approx(binary)


def test_a_token_that_does_not_exist_stops_training():
    sim = simulator.from_torch(*made("gpt"))
    sim.set_numbers(Place("x"), {0: 6})
    with pytest.raises(InputError, match=r"NaN.*embed"):
        sim.train(1)


class Reversal(torch.autograd.Function):
    forward = staticmethod(lambda context, x: x.clone())
    backward = staticmethod(lambda context, gradient: -gradient)


REFUSED = {
    "cumsum": lambda self, x: self.fc(x).cumsum(1).relu(),
    "fft": lambda self, x: torch.fft.fft(self.fc(x)).real,
    "view.*int32": lambda self, x: self.fc(x).view(torch.int32) * 1.0,
    "randn_like": lambda self, x: self.fc(x) + torch.randn_like(x),
    "__bool__": lambda self, x: self.fc(x) if x.sum() > 0 else x,
    "item": lambda self, x: self.fc(x) * x.max().item(),
    "Reversal": lambda self, x: Reversal.apply(self.fc(x)),
    "register_hook": lambda self, x: (y := self.fc(x), y.register_hook(torch.neg)),
    "clamp_": lambda self, x: x @ self.fc.weight.data.clamp_(0, 1),
    "earlier call": lambda self, x: x @ self.turned,
    "rounding_mode": lambda self, x: self.fc(x).div(2, rounding_mode="floor"),
    "batch_norm.*training": lambda self, x: F.batch_norm(self.fc(x), None, None, training=True),
    "pack_padded_sequence": lambda self, x: self.gru(pack_padded_sequence(x[..., None], [4, 2, 1]))[1],
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_right_is_refused_with_its_line(name):
    module = Net(REFUSED[name], fc=nn.Linear(3, 3), gru=nn.GRU(1, 2))
    module.turned = module.fc.weight.t()
    line = REFUSED[name].__code__.co_firstlineno
    with pytest.raises(InputError, match=rf"{name}.*test_importing.py, line {line}: .*lambda self"):
        simulator.from_torch(module, torch.randn(4, 3), torch.randn(4, 3))


def test_other_causes_are_named():
    def remembering(self, x):
        self.total = self.total + x
        return self.fc(self.total)

    x, fc = torch.randn(4, 3), nn.Linear(3, 1)
    for cause, *arguments in [
        ("state from one call", Net(remembering, fc=fc, total=0), x, x[:, :1]),
        ("numpy.random", Net(lambda self, x: self.fc(x) * random.choice([1, 1]), fc=fc), x, x[:, :1]),
        ("does not hold itself", Net(lambda self, x: fc(x), fc=fc), x, x[:, :1]),
        (r"conv2d.*\[0: Conv2d\]", nn.Sequential(nn.Conv2d(1, 1, 1)), x[None], x[None]),
        (r"shape \[4, 1\].*shape \[4\]", fc, x, x[:, 0]),
        ("classes from 0 to 2", nn.Linear(3, 3), x, torch.arange(4), "cross_entropy"),
        ("cannot be multiplied", fc, x.T, x),
        ("not finite", fc, x / 0, x[:, :1]),
        ("float16", nn.Linear(3, 1).half(), x, x),
        ("half_sse averages", *made("fixed_batch_size")[:3], "half_sse"),
        ("loss: should be", fc, x, x, "l1"),
        ("nn.Module", torch.relu, x, x),
    ]:
        with pytest.raises(InputError, match=cause):
            simulator.from_torch(*arguments)


def test_a_saved_scene_opens_and_trains_without_torch(tmp_path):
    sim = simulator.from_torch(*made("decoder_that_reads_its_own_tokens"))
    sim.train(2)
    sim.save(tmp_path / "saved.json")
    sim.train(2)
    code = "import sys; sys.modules['torch'] = None; import simulator; sim = simulator.load(sys.argv[1])"
    command = [sys.executable, "-c", code + "; sim.train(2); print(sim.loss)", tmp_path / "saved.json"]
    assert float(subprocess.check_output(command)) == sim.loss


@pytest.mark.parametrize("name", ["gpt", "cells_in_a_loop", "stacked_lstm_in_both_directions", "mlp"])
def test_a_damaged_graph_is_refused_or_still_works(name, tmp_path):
    simulator.from_torch(*made(name)).save(tmp_path / "saved.json")
    text, luck, refused = (tmp_path / "saved.json").read_text(), random.Random(0), 0

    def places(value):
        keys = value if isinstance(value, dict) else range(len(value))[:40] if isinstance(value, list) else ()
        for key in keys:
            yield value, key
            yield from places(value[key])

    for _ in range(40):
        content = json.loads(text)
        found = list(places(content["model"]["network"]))
        parent, key = luck.choice(found)
        alike = [other[name] for other, name in found if type(other[name]) is type(parent[key])]
        parent[key] = luck.choice([*luck.choices(alike, k=8), -1, 0, 10**7, "mix", None])
        if luck.random() < 0.1:
            del parent[key]
        try:
            sim = Simulation(read_scene(content))
        except InputError:
            refused += 1
            continue
        assert max(gradient_errors(sim).values()) < 1e-9 or not np.isfinite(sim.loss)
        for _ in range(3):
            sim.seek(Cursor(luck.randrange(len(sim.timeline))))
            diagram_of(sim)
    assert refused > 15


@pytest.mark.parametrize("name", ["decoder_that_reads_its_own_tokens", "mlp"])
def test_the_window_steps_opens_boxes_and_shows_every_page(name, open_window):
    user = open_window(simulator.from_torch(*made(name)))
    user.press("Right", "Right")
    if name != "mlp":
        user.click_hotspot(user.diagram, lambda part: getattr(part, "text", "") == "encoder")
        assert "reset gate  σ" in [getattr(shape, "text", "") for shape in user.diagram.picture.shapes]
    for page in ("plots", "surface", "compare", "time", "heads", "diagram"):
        user.window.commands[page].trigger()
        user.window.grab()
    before = user.sim.loss
    user.sim.look(plan=user.sim.view.plan.changed(stop_after=5))
    user.train()
    assert user.sim.step == 5 and user.sim.loss < before
