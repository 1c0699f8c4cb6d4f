"""What sequences need besides a cell: joining vectors, skipping padding, and choosing a token."""

import numpy as np

from simulator.engine import expression as ex
from simulator.engine import notation
from simulator.engine.expression import Tensor
from simulator.engine.operands import Operand, summed
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.activations import probabilities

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

CHOSEN = "The gradient goes to whichever of the two was used."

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
        "a": Rule(lambda g, m: g * m, r"$g \cdot $m", CHOSEN),
        "b": Rule(lambda g, m: g * (1 - m), r"$g \cdot (1 - $m)", CHOSEN),
    },
    sign="or",
)


def first_largest(x: Tensor) -> Tensor:
    """1 at the largest number of each row and 0 elsewhere. Of equals, the first wins."""
    ranked = ex.greater_equal(x, ex.largest(x)) * np.arange(x.shape[-1], 0.0, -1)
    return ex.greater_equal(ranked, ex.largest(ranked))


def wins(at: tuple[int, ...], x: Operand) -> str:
    """A number against the best of its rivals."""
    row = x[at[:-1]].values.copy()
    row[at[-1]] = -np.inf
    rival = (*at[:-1], int(row.argmax()))
    return rf"[{x[at]} \geq {x[rival]}]" if at <= rival else f"[{x[at]} > {x[rival]}]"


pick = Operation(
    "pick",
    "greedy choice",
    {"x": "*n"},
    Rule(
        first_largest,
        r"\mathrm{argmax}($x)",
        "The token with the highest score is chosen. A choice has no slope, so no gradient returns this way.",
        wins,
    ),
    {},
    sign="pick",
)

tempered = Operation(
    "tempered",
    "temperature",
    {"x": "*n"},
    Rule(
        lambda x, tau: probabilities(x / tau),
        r"\mathrm{softmax}($x / $tau)",
        "The scores are divided by the temperature. "
        "Above 1 that evens the chances out, and below 1 it sharpens them.",
        lambda at, x, tau: (
            rf"\exp({x[at]} / {tau[()]}) / ({summed(lambda each: _raised(each, tau), x[at[:-1]])})"
        ),
    ),
    {},
    options={"tau": 2.0},
    sign="τ",
)


def _raised(number: str, tau: Operand) -> str:
    return rf"\exp({number} / {tau[()]})"


def _draw(p: Tensor, u: Tensor) -> Tensor:
    n = p.shape[-1]
    starts = p @ np.triu(np.ones((n, n)), 1)
    return first_largest(ex.greater_equal(u, starts) * np.arange(1.0, n + 1))


def _drawn_at(at: tuple[int, ...], p: Operand, u: Operand) -> str:
    def start(token: int) -> str:
        return notation.factor(float(p[at[:-1]].values[:token].sum()), p.digits or 4)

    above = rf"[{u.at(at)} \geq {start(at[-1])}]" if at[-1] else "1"
    return above + rf" \times [{u.at(at)} < {start(at[-1] + 1)}]" * (at[-1] + 1 < p.values.shape[-1])


sample = Operation(
    "sample",
    "sampled choice",
    {"p": "*n", "u": "*1"},
    Rule(
        _draw,
        r"\text{where } $u \text{ falls in } $p",
        "The probabilities are laid end to end from 0 to 1. "
        "A random number falls on one, and that token is drawn.",
        _drawn_at,
    ),
    {},
    sign="draw",
)
