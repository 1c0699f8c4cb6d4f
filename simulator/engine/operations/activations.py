"""The functions that bend a weighted sum."""

from simulator.engine import expression as ex
from simulator.engine.expression import Tensor
from simulator.engine.operands import products, summed
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.arithmetic import same


def logistic(x: Tensor) -> Tensor:
    return 1 / (1 + ex.exp(-x))


def probabilities(x: Tensor) -> Tensor:
    raised = ex.exp(x - ex.largest(x))  # the shift changes nothing, and keeps exp from overflowing
    return raised / ex.total(raised)


def exp_of(number: str) -> str:
    return rf"\exp({number})"


sigmoid = Operation(
    "sigmoid",
    "sigmoid",
    {"x": "*n"},
    Rule(logistic, r"\sigma($x)", "The sigmoid squeezes each sum to between 0 and 1."),
    {
        "x": Rule(
            lambda g, y: g * (y * (1 - y)),
            r"$g \odot $y \odot (1 - $y)",
            "The gradient is scaled by the sigmoid's slope, which is at most ¼ and near 0 at both ends.",
        )
    },
    sign="σ",
    curve=True,
)

tanh = Operation(
    "tanh",
    "tanh",
    {"x": "*n"},
    Rule(lambda x: ex.tanh(x), r"\tanh($x)", "tanh squeezes each number to between −1 and 1."),
    {
        "x": Rule(
            lambda g, y: g * (1 - y * y),
            r"$g \odot (1 - {$y}^{2})",
            "The gradient is scaled by the slope of tanh, which is 1 in the middle and near 0 at both ends.",
        )
    },
    sign="tanh",
    curve=True,
)

relu = Operation(
    "relu",
    "ReLU",
    {"x": "*n"},
    Rule(lambda x: ex.maximum(x, 0), r"\max(0, $x)", "ReLU keeps a positive sum and turns any other into 0."),
    {
        "x": Rule(
            lambda g, x: g * ex.greater(x, 0),
            r"$g \odot [$x > 0]",
            "The gradient passes where the unit was on, and stops where it was off.",
        )
    },
    sign="ReLU",
    curve=True,
)

_FLAT = {
    "x": Rule(lambda g: g * 0, r"$g \cdot 0", "A step is flat on both sides, so no gradient gets through.")
}

step = Operation(
    "step",
    "threshold",
    {"x": "*n"},
    Rule(
        lambda x, threshold: ex.greater_equal(x, threshold),
        r"[$x \geq $threshold]",
        "The neuron fires, giving 1, if its sum reaches the threshold. Otherwise it gives 0.",
    ),
    _FLAT,
    options={"threshold": 0.0},
    sign="step",
    curve=True,
)

strict_step = Operation(
    "strict_step",
    "threshold",
    {"x": "*n"},
    Rule(
        lambda x, threshold: ex.greater(x, threshold),
        "[$x > $threshold]",
        "The neuron fires, giving 1, if its sum is above the threshold. Otherwise it gives 0.",
    ),
    _FLAT,
    options={"threshold": 0.0},
    sign="step",
    curve=True,
)

softmax = Operation(
    "softmax",
    "softmax",
    {"x": "*mn"},
    Rule(
        probabilities,
        r"\mathrm{softmax}($x)",
        "Softmax makes the numbers positive and makes them add up to 1.",
        lambda at, x: rf"\exp({x[at]}) / ({summed(exp_of, x[at[:-1]])})",
    ),
    {
        "x": Rule(
            lambda g, y: y * (g - ex.total(g * y)),
            r"$y \odot ($g - \sum $g \odot $y)",
            "Raising one score takes weight from the others, so each gradient is set against their mean.",
            lambda at, g, y: rf"{y[at]} \times ({g[at]} - ({products(g[at[:-1]], y[at[:-1]])}))",
        )
    },
    sign="softmax",
)

ACTIVATIONS = {
    "sigmoid": sigmoid,
    "tanh": tanh,
    "relu": relu,
    "linear": same,
    "step": step,
    "softmax": softmax,
}
