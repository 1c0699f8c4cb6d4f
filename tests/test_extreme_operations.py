"""Huge, tiny, zero and missing numbers give what PyTorch's own functions give, wherever that is a number."""

import itertools
import math

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional

import simulator
from simulator.engine import expression as ex
from simulator.engine.backends import backend
from simulator.engine.operations import OPERATIONS
from simulator.engine.program import Program
from simulator.scene.simulation import Diverged
from tests.extremes import extreme, masked_row
from tests.making import scene

EXTREMES = [
    0,
    1,
    -1,
    1e-308,
    1e-170,
    40,
    -40,
    800,
    -800,
    1e6,
    -1e6,
    1e170,
    -1e170,
    1e308,
    -1e308,
    math.inf,
    -math.inf,
    math.nan,
]
PAIRS = np.array(list(itertools.product(EXTREMES, repeat=2)))
ONES = np.ones(2)

OF_A_ROW = {
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh,
    "relu": torch.relu,
    "gelu": functional.gelu,
    "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    "silu": functional.silu,
    "elu": functional.elu,
    "leaky_relu": functional.leaky_relu,
    "softplus": functional.softplus,
    "erf": torch.erf,
    "exponential": torch.exp,
    "logarithm": torch.log,
    "square_root": torch.sqrt,
    "magnitude": torch.abs,
    "fixed_power": lambda x: x**3,
    "softmax": lambda x: x.softmax(-1),
    "log_softmax": lambda x: x.log_softmax(-1),
    "row_max": lambda x: x.max(-1, True).values,
    "row_max_shared": lambda x: x.amax(-1, True),
    "row_mean": lambda x: x.mean(-1, True),
}
OF_TWO = {
    "quotient": torch.div,
    "raised": torch.pow,
    "larger": torch.maximum,
    "smaller": torch.minimum,
}
FIRST = np.tile([1.0, 0.0], (len(PAIRS), 1))
CASES = {
    **{name: (function, [PAIRS]) for name, function in OF_A_ROW.items()},
    **{name: (function, [PAIRS[:, :1], PAIRS[:, 1:]]) for name, function in OF_TWO.items()},
    "cross_entropy": (
        lambda x, t: functional.cross_entropy(x, t.argmax(-1), reduction="none")[:, None],
        [PAIRS, FIRST],
    ),
    "binary_cross_entropy": (
        lambda x, t: functional.binary_cross_entropy_with_logits(x, t, reduction="none").mean(-1, True),
        [PAIRS, FIRST],
    ),
    "mse": (lambda x, t: functional.mse_loss(x, t, reduction="none").mean(-1, True), [PAIRS, FIRST]),
    "layer_norm": (lambda x, gain, shift: functional.layer_norm(x, (2,), gain, shift), [PAIRS, ONES, ONES]),
}


def compiled(op, arrays, g, name):
    scope = {slot: ex.placeholder(array.shape) for slot, array in zip(op.inputs, arrays, strict=True)}
    y, given = op.forward(scope | op.options), ex.placeholder(g.shape)
    results = {"y": y} | {
        slot: rule(scope | op.options | {"g": given, "y": y}) for slot, rule in op.backward.items()
    }
    program = Program([*results.values(), *scope.values(), given], backend(name))
    for stand_in, array in zip([*scope.values(), given], [*arrays, g], strict=True):
        program.write(stand_in, array)
    with np.errstate(all="ignore"):
        program.run()
    return {key: program.read(result) for key, result in results.items()}


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("where", ["numpy", "torch"])
def test_an_operation_agrees_with_pytorch(name, where):
    op, (function, arrays) = OPERATIONS[name], CASES[name]
    tensors = {
        slot: torch.tensor(each, requires_grad=True) for slot, each in zip(op.inputs, arrays, strict=True)
    }
    y = function(*tensors.values())
    g = np.broadcast_to([0.5, -0.25][: y.shape[-1]], y.shape).copy()
    y.backward(torch.tensor(g))
    theirs = {"y": y.detach().numpy()} | {slot: tensors[slot].grad.numpy() for slot in op.backward}
    for key, ours in compiled(op, arrays, g, where).items():
        if theirs[key].ndim == 2:
            defined = np.isfinite(theirs[key]) & np.isfinite(theirs["y"])
            ours = np.broadcast_to(ours, defined.shape)
            np.testing.assert_allclose(ours[defined], theirs[key][defined], atol=1e-12, err_msg=key)


def assert_agrees(module, inputs, targets, loss, function):
    sim = simulator.from_torch(module, inputs, targets, loss=loss)
    expected = function(module(inputs), targets)
    expected.backward()
    assert expected.isfinite() and sim.loss == pytest.approx(expected.item())
    for name, weights in module.named_parameters():
        assert weights.grad.isfinite().all()
        np.testing.assert_allclose(sim.gradients()[name], weights.grad, rtol=1e-7, atol=1e-12)


@pytest.mark.parametrize("scale", [0, 1e-300, 1e6, 1e150])
def test_a_classifier_with_zero_or_huge_logits_agrees_with_pytorch(scale):
    torch.manual_seed(0)
    module = nn.Sequential(nn.Linear(3, 4), nn.SiLU(), nn.Linear(4, 3)).double()
    for weights in module.parameters():
        weights.data *= scale
    assert_agrees(
        module, torch.randn(5, 3).double(), torch.arange(5) % 3, "cross_entropy", functional.cross_entropy
    )


def test_a_masked_class_agrees_with_pytorch():
    class Masked(nn.Linear):
        def forward(self, x):
            return super().forward(x).masked_fill(torch.tensor([False, False, True]), -math.inf)

    torch.manual_seed(0)
    assert_agrees(
        Masked(3, 3).double(),
        torch.randn(4, 3).double(),
        torch.arange(4) % 2,
        "cross_entropy",
        functional.cross_entropy,
    )


def test_a_fully_masked_row_agrees_with_pytorch():
    assert_agrees(*masked_row(by_hand=False), "mse", functional.mse_loss)


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("x = -1\nln(x)", "Only a positive number has a logarithm"),
        ("x = 0\nln(x)", "Only a positive number has a logarithm"),
        ("x = -4\nsqrt(x)", "no square root"),
        ("x = 0\nsqrt(x)", "no slope"),
        ("x = 0; y = 1\ny / x", "divided by 0"),
        ("x = -2\nx ^ 0.5", "fractional"),
        ("x = 0; y = -1\nx ^ y", "negative power"),
        ("x = -2; y = 2\nx ^ y", "no slope"),
        ("x = 800\nexp(x)", "too large"),
        ("x = -1e200\nx ^ 2", "too large"),
    ],
)
def test_the_advice_names_the_cause(formula, advice):
    sim = scene({"kind": "formula", "equations": formula}, {"task": "none"})
    with pytest.raises(Diverged, match=advice) as stopped:
        sim.train(1)
    assert ("learning rate" in str(stopped.value)) == (advice == "too large")


def test_a_plain_softmax_of_a_fully_masked_row_is_nan_as_in_pytorch_and_says_why():
    (module, inputs, _), sim = masked_row(by_hand=True), extreme("masked row", "by hand")
    inputs[0, 0, 0] = 101
    assert module(inputs).isnan().any() and math.isnan(sim.loss)
    with pytest.raises(Diverged, match="masked"):
        sim.train(1)


def test_a_nan_weight_is_not_blamed_on_the_learning_rate():
    with pytest.raises(Diverged, match="no finite number"):
        extreme("mlp-xor", "NaN weights").train(1)
