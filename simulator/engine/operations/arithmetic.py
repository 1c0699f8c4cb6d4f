"""Sums and products, number by number."""

from simulator.engine.expression import reshape
from simulator.engine.operation import Operation, Rule

TO_EACH_TERM = Rule(lambda g: g, "$g", "A sum hands its gradient to each term unchanged.")
_SWAPPED = "Each factor of a product gets the gradient times the other factor."

add = Operation(
    "add",
    "sum",
    {"a": "*n", "b": "*n"},
    Rule(lambda a, b: a + b, "$a + $b", "The two are added, unit by unit."),
    {"a": TO_EACH_TERM, "b": TO_EACH_TERM},
    sign="+",
)

subtract = Operation(
    "subtract",
    "difference",
    {"a": "*n", "b": "*n"},
    Rule(lambda a, b: a - b, "$a - $b", "One is taken from the other, unit by unit."),
    {
        "a": TO_EACH_TERM,
        "b": Rule(lambda g: -g, "-$g", "What was subtracted gets the gradient with its sign flipped."),
    },
    sign="−",
)

multiply = Operation(
    "multiply",
    "product",
    {"a": "*n", "b": "*n"},
    Rule(lambda a, b: a * b, r"$a \odot $b", "The two are multiplied, unit by unit."),
    {
        "a": Rule(lambda g, b: g * b, r"$g \odot $b", _SWAPPED),
        "b": Rule(lambda g, a: g * a, r"$g \odot $a", _SWAPPED),
    },
    sign="×",
)

one_minus = Operation(
    "one_minus",
    "the rest",
    {"x": "*n"},
    Rule(lambda x: 1 - x, "1 - $x", "What is left of the whole."),
    {"x": Rule(lambda g: -g, "-$g", "More of one is less of the other, so the sign flips.")},
    sign="1−",
)

dropout = Operation(
    "dropout",
    "dropout",
    {"x": "*n", "mask": "*n"},
    Rule(
        lambda x, mask: x * mask,
        r"$x \odot $mask",
        "A random mask silences some units, and scales up the rest so that the mean stays the same.",
    ),
    {"x": Rule(lambda g, mask: g * mask, r"$g \odot $mask", "A silenced unit gets no gradient.")},
    sign="drop",
)

outer = Operation(
    "outer",
    "outer product",
    {"a": "*o", "b": "*i"},
    Rule(
        lambda a, b: reshape(a, (*a.shape, 1)) * reshape(b, (*b.shape[:-1], 1, b.shape[-1])),
        r"$a \, {$b}^{\top}",
        "Every number of one times every number of the other.",
        lambda at, a, b: rf"{a[at[0]]} \times {b[at[1]]}",
    ),
    {},
    sign="×",
)

same = Operation(
    "same",
    "unchanged",
    {"x": "*n"},
    Rule(lambda x: x, "$x", "A linear unit passes its sum on unchanged."),
    {"x": Rule(lambda g: g, "$g", "The slope of a linear unit is 1, so the gradient passes unchanged.")},
    sign="linear",
    curve=True,
)
