"""The relatives of ReLU that Transformers and PyTorch models use."""

import math
from collections.abc import Callable

from simulator.engine import expression as ex
from simulator.engine.expression import Tensor
from simulator.engine.operands import Operand
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.activations import logistic
from simulator.engine.operations.tokens import Index, statistic

_ROOT_2 = math.sqrt(2)


def _bell_share(x: Tensor) -> Tensor:
    return 0.5 + 0.5 * ex.erf(x / _ROOT_2)


gelu = Operation(
    "gelu",
    "GELU",
    {"x": "*n"},
    Rule(
        lambda x: x * _bell_share(x),
        r"$x \odot \frac{1 + \mathrm{erf}($x / \sqrt{2})}{2}",
        "GELU is a smooth ReLU: each number times the share of a bell curve that lies below it.",
    ),
    {
        "x": Rule(
            lambda g, x: g * (_bell_share(x) + x * ex.exp(-0.5 * (x * x)) / math.sqrt(2 * math.pi)),
            r"$g \odot (\frac{1 + \mathrm{erf}($x / \sqrt{2})}{2}"
            r" + \frac{$x \odot \exp(-{$x}^{2} / 2)}{\sqrt{2 \cdot \pi}})",
            "The gradient is scaled by GELU's slope, which is near 0 far below zero and near 1 far above.",
        )
    },
    sign="GELU",
    curve=True,
)

erf = Operation(
    "erf",
    "error function",
    {"x": "*n"},
    Rule(
        lambda x: ex.erf(x),
        r"\mathrm{erf}($x)",
        "The error function squeezes each number to between −1 and 1.",
    ),
    {
        "x": Rule(
            lambda g, x: g * ex.exp(-(x * x)) * (2 / math.sqrt(math.pi)),
            r"$g \odot \frac{2 \cdot \exp(-{$x}^{2})}{\sqrt{\pi}}",
            "The slope of the error function is a bell curve.",
        )
    },
    sign="erf",
    curve=True,
)

_STEEPNESS, _CUBIC = math.sqrt(2 / math.pi), 0.044715  # Hendrycks and Gimpel (2016)


def _rough_share(x: Tensor) -> Tensor:
    """Φ(x), the share of a bell curve that lies below x, approximated with tanh."""
    return 0.5 + 0.5 * ex.tanh(_STEEPNESS * (x + _CUBIC * (x * x * x)))


def _rough_height(x: Tensor) -> Tensor:
    """Φ′(x), of that approximation."""
    return 2 * _STEEPNESS * _rough_share(x) * (1 - _rough_share(x)) * (1 + 3 * _CUBIC * (x * x))


def _of_number(name: str, function: Callable[[Tensor], Tensor], at: Index, x: Operand) -> str:
    return statistic(f"{name}({x.at(at)})", function(x.at(at).values), x)


gelu_tanh = Operation(
    "gelu_tanh",
    "GELU",
    {"x": "*n"},
    Rule(
        lambda x: x * _rough_share(x),
        r"$x \odot Φ($x)",
        "GELU is a smooth ReLU. Φ rises from 0 to 1, and is computed as ½ + ½ tanh(0.798 (x + 0.0447 x³)).",
        lambda at, x: rf"{x.at(at)} \times " + _of_number("Φ", _rough_share, at, x),
    ),
    {
        "x": Rule(
            lambda g, x: g * (_rough_share(x) + x * _rough_height(x)),
            r"$g \odot (Φ($x) + $x \odot Φ′($x))",
            "The gradient is scaled by GELU's slope, which is near 0 far below zero and near 1 far above.",
            lambda at, g, x: r"{} \times ({} + {} \times {})".format(
                g.at(at),
                _of_number("Φ", _rough_share, at, x),
                x.at(at),
                _of_number("Φ′", _rough_height, at, x),
            ),
        )
    },
    sign="GELU",
    curve=True,
)

silu = Operation(
    "silu",
    "SiLU",
    {"x": "*n"},
    Rule(lambda x: x * logistic(x), r"$x \odot \sigma($x)", "SiLU scales each number by its own sigmoid."),
    {
        "x": Rule(
            lambda g, x, y: g * (logistic(x) + y * (1 - logistic(x))),
            r"$g \odot (\sigma($x) + $y \odot (1 - \sigma($x)))",
            "The gradient is scaled by SiLU's slope, which is near 0 far below zero and near 1 far above.",
        )
    },
    sign="SiLU",
    curve=True,
)

leaky_relu = Operation(
    "leaky_relu",
    "leaky ReLU",
    {"x": "*n"},
    Rule(
        lambda x, slope: x * ex.where(ex.greater(x, 0), 1, slope),
        r"\max(0, $x) + $slope \cdot \min(0, $x)",
        "A leaky ReLU keeps a positive sum, and a small part of any other.",
    ),
    {
        "x": Rule(
            lambda g, x, slope: g * ex.where(ex.greater(x, 0), 1, slope),
            r"$g \odot ([$x > 0] + $slope \cdot [0 \geq $x])",
            "The gradient passes where the unit was on. Where it was off, a small part still leaks through.",
        )
    },
    options={"slope": 0.01},
    sign="leaky",
    curve=True,
)


def _up_to(x: Tensor, limit: float) -> Tensor:
    """0 above the limit, where exp could overflow and is not needed."""
    return ex.where(ex.greater(x, limit), 0, x)


elu = Operation(
    "elu",
    "ELU",
    {"x": "*n"},
    Rule(
        lambda x, alpha: ex.where(ex.greater(x, 0), x, alpha * (ex.exp(_up_to(x, 0)) - 1)),
        r"\max(0, $x) + $alpha \cdot (\exp(\min(0, $x)) - 1)",
        "ELU keeps a positive sum. Below zero it bends smoothly down to a floor.",
    ),
    {
        "x": Rule(
            lambda g, x, y, alpha: g * ex.where(ex.greater(x, 0), 1, y + alpha),
            r"$g \odot ([$x > 0] + ($y + $alpha) \cdot [0 \geq $x])",
            "The gradient passes where the sum was positive, and fades as ELU nears its floor.",
        )
    },
    options={"alpha": 1.0},
    sign="ELU",
    curve=True,
)

softplus = Operation(
    "softplus",
    "softplus",
    {"x": "*n"},
    Rule(
        lambda x: ex.where(ex.greater(x, 40), x, ex.log1p(ex.exp(_up_to(x, 40)))),
        r"\ln(1 + \exp($x))",
        "Softplus is a ReLU with its corner rounded off, so it is always positive.",
    ),
    {
        "x": Rule(
            lambda g, x: g * logistic(x), r"$g \odot \sigma($x)", "The slope of softplus is the sigmoid."
        )
    },
    sign="softplus",
    curve=True,
)
