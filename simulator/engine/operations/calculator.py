"""The keys of a calculator, for typed equations. An input named `p` has to be positive."""

from dataclasses import replace

from simulator.engine import expression as ex
from simulator.engine.expression import Tensor
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.arithmetic import multiply

times = replace(
    multiply,
    name="times",
    forward=replace(multiply.forward, formula=r"$a \cdot $b", sentence="The two are multiplied."),
    backward={
        slot: replace(rule, formula=rule.formula.replace(r"\odot", r"\cdot"))
        for slot, rule in multiply.backward.items()
    },
)

quotient = Operation(
    "quotient",
    "quotient",
    {"a": "*n", "b": "*n"},
    Rule(lambda a, b: a / b, r"\frac{$a}{$b}", "One is divided by the other."),
    {
        "a": Rule(
            lambda g, b: g / b, r"\frac{$g}{$b}", "The numerator's gradient is divided in the same way."
        ),
        "b": Rule(
            lambda g, a, b: g * (-a / b / b),  # b² could overflow, or round to 0
            r"$g \cdot (-\frac{$a}{{$b}^{2}})",
            "A larger denominator brings the result nearer to 0, and less so the larger it already is.",
        ),
    },
    sign="÷",
)

_POWER_RULE = "The exponent comes down as a factor, and is lowered by 1."


def _along_base(base: Tensor, exponent: Tensor) -> Tensor:
    """x⁰ is flat, even at 0."""
    return ex.where(exponent, exponent * base ** (exponent - 1), 0)


def _along_exponent(y: Tensor, p: Tensor, b: Tensor) -> Tensor:
    """0 stays 0 under any positive exponent. At 0⁰ PyTorch takes the slope as 0 too."""
    return ex.where(ex.equal(p, 0) * ex.greater_equal(b, 0), 0, y * ex.log(p))


fixed_power = Operation(
    "fixed_power",
    "power",
    {"x": "*n"},
    Rule(lambda x, k: x**k, "{$x}^{$k}", "The number is raised to a fixed power."),
    {
        "x": Rule(
            lambda g, x, k: g * (k * x ** (k - 1) if k else 0),
            r"$g \cdot $k \cdot {$x}^{$k - 1}",
            _POWER_RULE,
        )
    },
    options={"k": 3.0},
    sign="^",
)

raised = Operation(
    "raised",
    "power",
    {"p": "*n", "b": "*n"},
    Rule(lambda p, b: p**b, "{$p}^{$b}", "One number is raised to the power of the other."),
    {
        "p": Rule(lambda g, p, b: g * _along_base(p, b), r"$g \cdot $b \cdot {$p}^{$b - 1}", _POWER_RULE),
        "b": Rule(
            lambda g, y, p, b: g * _along_exponent(y, p, b),
            r"$g \cdot $y \cdot \ln($p)",
            "The slope along the exponent is the result times the logarithm of the base.",
        ),
    },
    sign="^",
)

exponential = Operation(
    "exponential",
    "exponential",
    {"x": "*n"},
    Rule(lambda x: ex.exp(x), r"\exp($x)", "e is raised to this power."),
    {"x": Rule(lambda g, y: g * y, r"$g \cdot $y", "The exponential is its own slope.")},
    sign="exp",
    curve=True,
)

logarithm = Operation(
    "logarithm",
    "logarithm",
    {"p": "*n"},
    Rule(lambda p: ex.log(p), r"\ln($p)", "The natural logarithm, which only a positive number has."),
    {"p": Rule(lambda g, p: g / p, r"\frac{$g}{$p}", "The slope of the logarithm is 1 over its input.")},
    sign="ln",
)

square_root = Operation(
    "square_root",
    "square root",
    {"p": "*n"},
    Rule(lambda p: ex.sqrt(p), r"\sqrt{$p}", "The square root, which a negative number does not have."),
    {
        "p": Rule(
            lambda g, y: g / (2 * y),
            r"\frac{$g}{2 \cdot $y}",
            "The slope of a root is 1 over twice that root.",
        )
    },
    sign="√",
)

magnitude = Operation(
    "magnitude",
    "absolute value",
    {"x": "*n"},
    Rule(lambda x: ex.absolute(x), r"\max($x, -$x)", "The number loses its sign."),
    {
        "x": Rule(
            lambda g, x: g * ex.sign(x),
            r"$g \cdot \mathrm{sign}($x)",
            "The gradient flips where the number was negative.",
        )
    },
    sign="abs",
    curve=True,
)

sine = Operation(
    "sine",
    "sine",
    {"x": "*n"},
    Rule(lambda x: ex.sin(x), r"\mathrm{sin}($x)", "The sine of an angle in radians."),
    {"x": Rule(lambda g, x: g * ex.cos(x), r"$g \cdot \mathrm{cos}($x)", "The sine's slope is the cosine.")},
    sign="sin",
    curve=True,
)

cosine = Operation(
    "cosine",
    "cosine",
    {"x": "*n"},
    Rule(lambda x: ex.cos(x), r"\mathrm{cos}($x)", "The cosine of an angle in radians."),
    {
        "x": Rule(
            lambda g, x: -g * ex.sin(x),
            r"-$g \cdot \mathrm{sin}($x)",
            "The cosine's slope is minus the sine.",
        )
    },
    sign="cos",
    curve=True,
)


def _if_ahead(first: str, second: str) -> Rule:
    """A tie shares the gradient equally, as in PyTorch."""

    def worked(**v: ex.Tensor) -> str:
        g, a, b = (v[name].at(v["at"]) for name in ("g", first, second))
        return rf"{g} \times " + ("0.5" if a.values == b.values else f"[{a} > {b}]")

    return Rule(
        lambda **v: v["g"] * (0.5 + 0.5 * ex.sign(v[first] - v[second])),
        rf"$g \cdot [${first} > ${second}]",
        "The gradient is routed to the input that was chosen. In a tie, each gets half.",
        worked,
    )


larger = Operation(
    "larger",
    "maximum",
    {"a": "*n", "b": "*n"},
    Rule(lambda a, b: ex.maximum(a, b), r"\max($a, $b)", "The larger of the two is chosen."),
    {"a": _if_ahead("a", "b"), "b": _if_ahead("b", "a")},
    sign="max",
)

smaller = Operation(
    "smaller",
    "minimum",
    {"a": "*n", "b": "*n"},
    Rule(lambda a, b: ex.minimum(a, b), r"\min($a, $b)", "The smaller of the two is chosen."),
    {"a": _if_ahead("b", "a"), "b": _if_ahead("a", "b")},
    sign="min",
)
