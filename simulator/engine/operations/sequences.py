"""What sequences need besides a cell: joining vectors, skipping padding, and choosing a token."""

import numpy as np

from simulator.engine import expression as ex
from simulator.engine.expression import Tensor
from simulator.engine.operands import Operand
from simulator.engine.operation import Operation, Rule

_OWN_PART = "Each part takes back its own stretch of the gradient."


def _joined_number(at: tuple[int, ...], a: Operand, b: Operand) -> str:
    first = a.values.shape[-1]
    return str(a[at] if at[-1] < first else b[(*at[:-1], at[-1] - first)])


concatenate = Operation(
    "concatenate",
    "join",
    {"a": "*m", "b": "*n"},
    Rule(
        lambda a, b: ex.join([a, ex.broadcast(b, (*a.shape[:-1], b.shape[-1]))]),
        "[$a ; $b]",
        "The two vectors are laid end to end.",
        _joined_number,
    ),
    {
        "a": Rule(
            lambda g, a: ex.section(g, -1, 0, a.shape[-1]),
            r"\text{first part of } $g",
            _OWN_PART,
            lambda at, g: str(g[at]),
        ),
        "b": Rule(
            lambda g, a: ex.section(g, -1, a.shape[-1], g.shape[-1]),
            r"\text{second part of } $g",
            _OWN_PART,
            lambda at, g, a: str(g[(*at[:-1], a.values.shape[-1] + at[-1])]),
        ),
    },
    sign="join",
)

_CHOSEN = "The gradient goes to whichever of the two was used."

choose = Operation(
    "choose",
    "choice",
    {"m": "*1", "a": "*n", "b": "*n"},
    Rule(
        lambda m, a, b: m * a + (1 - m) * b,
        r"$m \cdot $a + (1 - $m) \cdot $b",
        "A mask of 1 takes the first, and a mask of 0 takes the second.",
    ),
    {
        "a": Rule(lambda g, m: g * m, r"$g \cdot $m", _CHOSEN),
        "b": Rule(lambda g, m: g * (1 - m), r"$g \cdot (1 - $m)", _CHOSEN),
    },
    sign="or",
)


def first_largest(x: Tensor) -> Tensor:
    """1 at the largest number of each row and 0 elsewhere. Of equals, the first wins."""
    ranked = ex.greater_equal(x, ex.largest(x)) * np.arange(x.shape[-1], 0.0, -1)
    return ex.greater_equal(ranked, ex.largest(ranked))


def wins(at: tuple[int, ...], *addends: Operand) -> str:
    best = (*at[:-1], int(sum(each[at[:-1]].values for each in addends).argmax()))  # type: ignore[union-attr]
    own, rival = (" + ".join(str(each[index]) for each in addends) for index in (at, best))
    return rf"[{own} \geq {rival}]" if at <= best else f"[{own} > {rival}]"


pick = Operation(
    "pick",
    "greedy choice",
    {"x": "*n"},
    Rule(
        lambda x: first_largest(x),
        r"\mathrm{argmax}($x)",
        "The token with the highest score is chosen. A choice has no slope, so no gradient returns this way.",
        lambda at, x: wins(at, x),
    ),
    {},
    sign="pick",
)

sample = Operation(
    "sample",
    "sampled choice",
    {"x": "*n", "noise": "*n"},
    Rule(
        lambda x, noise: first_largest(x + noise),
        r"\mathrm{argmax}($x + $noise)",
        "The highest score wins after Gumbel noise, scaled by the temperature τ, is added. "
        "That draws each token with probability softmax(scores / τ).",
        lambda at, x, noise: wins(at, x, noise),
    ),
    {},
    sign="draw",
)
