"""The steps of a Hopfield network. None has a gradient. A unit is 1 when on, and `low` when off."""

import numpy as np

from simulator.engine import expression as ex
from simulator.engine.operands import products
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.arithmetic import outer

binarise = Operation(
    "binarise",
    "on or off",
    {"x": "*n"},
    Rule(
        lambda x, low: low + (1 - low) * ex.greater(x, 0),
        r"$low + (1 - $low) \cdot [$x > 0]",
        "A positive number switches its unit on, and any other switches it off.",
    ),
    {},
    options={"low": -1.0},
)

settle = Operation(
    "settle",
    "update",
    {"m": "*n", "field": "*n", "s": "*n"},
    Rule(
        lambda m, field, s, low: m * (low + (1 - low) * ex.greater_equal(field, 0)) + (1 - m) * s,
        r"1 \text{ if } $field \geq 0 \text{, else } $low",
        "A unit whose turn it is switches on if its field is 0 or more, and off if not. The others wait.",
        lambda at, m, field, s, low: (
            rf"(1 \text{{ if }} {field[at]} \geq 0 \text{{, else }} {low[()]})"
            if m.values[at]
            else str(s[at])
        ),
    ),
    {},
    options={"low": -1.0},
    pointer="m",
)

energy = Operation(
    "energy",
    "energy",
    {"s": "*n", "field": "*n"},
    Rule(
        lambda s, field: -0.5 * ex.total(s * field),
        r"-\frac{1}{2} \, {$s}^{\top} $field",
        "Energy is low where units agree with their fields. Updating one unit at a time never raises it.",
        lambda s, field: rf"-\frac{{1}}{{2}} \times ({products(s[:], field[:])})",
    ),
    {},
)

hebb = Operation(
    "hebb",
    "Hebb's rule",
    {"p": "*n", "count": "*1", "W": "nn"},
    Rule(
        lambda p, count, W: outer.forward({"a": count * p, "b": p}) * (1 - np.eye(p.shape[-1])) - W,
        r"$count \, ($p \, {$p}^{\top} - I) - $W",
        "Units that agree in a pattern get a positive link, and others a negative. "
        "The mean of this over the n patterns takes W to the sum of them all.",
        lambda at, p, count, W: (
            rf"{count[0]} \times {p[at[0]]} \times {p[at[1]]}"
            + r" \times 0" * (at[0] == at[1])
            + f" - {W[at]}"
        ),
    ),
    {},
)
