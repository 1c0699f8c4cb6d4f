"""Every operation in the registry, at random shapes."""

import numpy as np
import pytest

from simulator.engine import expression as ex
from simulator.engine.backends import backend
from simulator.engine.operands import Operand
from simulator.engine.operations import OPERATIONS
from simulator.engine.operations.arranging import gather
from simulator.engine.program import Program
from tests.arithmetic import sides

pytestmark = pytest.mark.filterwarnings("ignore:divide by zero")  # a mask is ln 0
every_operation = pytest.mark.parametrize("op", OPERATIONS.values(), ids=OPERATIONS)
seeds = pytest.mark.parametrize("seed", range(3))


def random_inputs(op, rng, batch=None):
    sizes = {letter: int(rng.integers(1, 5)) for letter in sorted(set("".join(op.inputs.values())))} | {
        "1": 1
    }
    sizes["*"] = batch or sizes["*"]
    arrays = {slot: rng.normal(size=[sizes[letter] for letter in axes]) for slot, axes in op.inputs.items()}
    if "p" in arrays:
        arrays["p"] = np.abs(arrays["p"])
    if "index" in arrays:
        arrays["index"] = rng.integers(sizes["v"], size=arrays["index"].shape) * 1.0
    if op.name == "where":
        arrays["mask"] = (arrays["mask"] > 0) * 1.0
    return arrays


@every_operation
@seeds
def test_backward_rules_match_finite_differences(op, seed):
    rng = np.random.default_rng(seed)
    inputs = random_inputs(op, rng)
    y = op.forward(inputs | op.options)
    g = rng.normal(size=y.shape)
    assert set(op.backward) <= set(op.inputs)

    def weighed(slot, values):
        return (np.nan_to_num(op.forward(inputs | op.options | {slot: values}), neginf=0) * g).sum()

    for slot, rule in op.backward.items():
        x = inputs[slot]
        nudges = 1e-6 * np.eye(x.size).reshape(-1, *x.shape)
        expected = [(weighed(slot, x + nudge) - weighed(slot, x - nudge)) / 2e-6 for nudge in nudges]
        found = ex.sum_to(rule(inputs | op.options | {"g": g, "y": y}), x.shape)
        np.testing.assert_allclose(found.ravel(), expected, atol=1e-6)


@every_operation
@pytest.mark.parametrize("name", ["numpy", "torch"])
def test_compiled_rules_give_the_same_numbers(op, name):
    rng = np.random.default_rng(1)
    arrays = random_inputs(op, rng)
    arrays["y"] = op.forward(arrays | op.options)
    arrays["g"] = rng.normal(size=arrays["y"].shape)
    stand_ins = {key: ex.placeholder(array.shape) for key, array in arrays.items()}
    rules = [op.forward, *op.backward.values()]
    results = [rule(stand_ins | op.options) for rule in rules]
    program = Program([*results, *stand_ins.values()], backend(name))
    for key, array in arrays.items():
        program.write(stand_ins[key], array)
    program.run()
    for rule, result in zip(rules, results, strict=True):
        np.testing.assert_allclose(program.read(result), rule(arrays | op.options), atol=1e-12)


@seeds
def test_a_gather_from_a_sample_and_a_weight_adds_up_the_gradients_of_repeats(seed):
    rng = np.random.default_rng(seed)
    x, weight, g = rng.normal(size=(3, 2, 2)), rng.normal(size=3), rng.normal(size=(3, 4, 5))
    positions = rng.integers(7, size=(4, 5))
    op, scope = gather([(2, 2), (3,)], positions), {"x0": x, "x1": weight, "g": g}
    expected = np.array([[each[positions == k].sum() for k in range(7)] for each in g])
    np.testing.assert_array_equal(op.forward(scope), [np.append(each, weight)[positions] for each in x])
    np.testing.assert_allclose(op.backward["x0"](scope), expected[:, :4].reshape(x.shape))
    np.testing.assert_allclose(op.backward["x1"](scope), expected[:, 4:].sum(0))


def operands_of(op, arrays):
    """One sample's, which is what a formula shows."""
    axes = op.inputs | {"y": "*", "g": "*"}
    values = {
        key: array.squeeze(axes[key].index("*")) if "*" in axes[key] else array
        for key, array in arrays.items()
    }
    return {
        key: Operand(np.asarray(each), key, str, digits=17) for key, each in (values | op.options).items()
    }


@every_operation
@seeds
def test_worked_formulas_add_up_to_their_results(op, seed):
    rng = np.random.default_rng(seed)
    arrays = random_inputs(op, rng, batch=1)
    if op.pointer:
        arrays[op.pointer] = (arrays[op.pointer] > 0) * 1.0
    arrays["y"] = op.forward(arrays | op.options)
    arrays["g"] = rng.normal(size=arrays["y"].shape)
    for slot, rule in [("y", op.forward), *op.backward.items()]:
        given = operands_of(op, arrays)
        expected = ex.sum_to(rule(arrays | op.options), arrays[slot].shape).reshape(given[slot].values.shape)
        assert rule.sentence and "$" not in rule.written(given)
        for at in np.ndindex(expected.shape):
            if worked := sides(f"y = {rule.written_at(at, given)}"):
                assert worked[0] == pytest.approx(expected[at], abs=1e-9)
