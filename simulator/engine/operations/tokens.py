"""Operations on a matrix with one row for each token."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from simulator.engine import expression as ex
from simulator.engine import notation
from simulator.engine.expression import Tensor
from simulator.engine.operands import Operand, products, summed
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.arithmetic import TO_EACH_TERM
from simulator.engine.operations.linear import embedding

EPSILON = 1e-5  # PyTorch's
Index = tuple[int, ...]


def _mean(x: Tensor) -> Tensor:
    return ex.total(x) / x.shape[-1]


def _spread(x: Tensor) -> Tensor:
    return ex.sqrt(_mean((x - _mean(x)) * (x - _mean(x))) + EPSILON)


def _standard(x: Tensor) -> Tensor:
    return (x - _mean(x)) / _spread(x)


def statistic(symbol: str, value: Tensor, like: Operand) -> str:
    """A figure of a whole row. In symbols it has a name of its own."""
    return symbol if like.digits is None else notation.factor(value.item(), like.digits)


def _standard_at(at: Index, x: Operand) -> str:
    row = x[at[:-1]].values
    mean, spread = statistic(r"\mu", _mean(row), x), statistic(r"\sigma", _spread(row), x)
    return rf"\frac{{{x[at]} - {mean}}}{{{spread}}}"


def _through_norm(g: Tensor, x: Tensor, gain: Tensor) -> Tensor:
    scaled = g * gain
    return (scaled - _mean(scaled) - _standard(x) * _mean(scaled * _standard(x))) / _spread(x)


def _through_norm_at(at: Index, g: Operand, x: Operand, gain: Operand) -> str:
    row, scaled = x[at[:-1]].values, g[at[:-1]].values * gain[:].values
    mean, along = (
        statistic(r"\mathrm{mean}(u)", _mean(scaled), x),
        statistic(r"\mathrm{mean}(u \hat{x})", _mean(scaled * _standard(row)), x),
    )
    spread = statistic(r"\sigma", _spread(row), x)
    return rf"({g[at]} \times {gain[at[-1]]} - {mean} - {_standard_at(at, x)} \times {along}) / {spread}"


def _to_gain_at(at: Index, g: Operand, x: Operand) -> str:
    standard = Operand(
        _standard(x.values),
        "",
        lambda flat: notation.element(r"\hat{x}", x.values.shape, flat),
        digits=x.digits,
    )
    x.read.update(range(x.values.size))
    return summed(lambda a, b: rf"{a} \times {b}", g[..., at[0]], standard[..., at[0]])


layer_norm = Operation(
    "layer_norm",
    "layer norm",
    {"x": "*nd", "gain": "d", "shift": "d"},
    Rule(
        lambda x, gain, shift: _standard(x) * gain + shift,
        r"\frac{$x - \mu}{\sigma} \odot $gain + $shift",
        "Each token's row is moved to mean 0 and scaled to spread 1, then given a learned gain and shift.",
        lambda at, x, gain, shift: rf"{_standard_at(at, x)} \times {gain[at[-1]]} + {shift[at[-1]]}",
    ),
    {
        "x": Rule(
            _through_norm,
            r"(u - \mathrm{mean}(u) - \hat{x} \, \mathrm{mean}(u \hat{x})) / \sigma, \; u = $g \odot $gain",
            "Shifting or scaling a whole row changes nothing, so the gradient loses those two parts.",
            _through_norm_at,
        ),
        "gain": Rule(
            lambda g, x: g * _standard(x),
            r"\sum $g \odot \hat{x}",
            "The gain's gradient is the gradient times the normalised value x̂, summed over the tokens.",
            _to_gain_at,
        ),
        "shift": Rule(
            lambda g: g,
            r"\sum $g",
            "The shift collects every token's gradient.",
            lambda at, g: summed(str, g[..., at[0]]),
        ),
    },
    sign="norm",
)


def _looked_up_at(at: Index, x: Operand, E: Operand) -> str:
    picked = np.flatnonzero(x.values[at[:-1]])
    return products(x[(*at[:-1], picked)], E[picked, at[-1]])


# The worked formula leaves out the zeros, among which a large vocabulary would hide the one term that counts.
look_up = replace(embedding, name="look_up", forward=replace(embedding.forward, worked=_looked_up_at))


def _padded(x: Tensor, before: int, after: int) -> Tensor:
    """With rows of zeros above and below."""
    zeros = np.zeros if isinstance(x, np.ndarray) else lambda shape: ex.constant(0, shape)
    above, below = ([zeros((*x.shape[:-2], count, x.shape[-1]))] * (count > 0) for count in (before, after))
    return ex.join([*above, x, *below], -2)


add_positions = Operation(
    "add_positions",
    "positions",
    {"x": "*nd", "P": "nd"},
    Rule(
        lambda x, P: x + ex.section(P, -2, 0, x.shape[-2]),
        "$x + $P",
        "Attention cannot tell where a token stands, so each position's own vector is added to it.",
        lambda at, x, P: f"{x[at]} + {P[at]}",
    ),
    {
        "x": TO_EACH_TERM,
        "P": Rule(
            lambda g, P: _padded(g, 0, P.shape[-2] - g.shape[-2]),
            "$g",
            "Each position's vector gets the gradient of the token that stood there.",
            lambda at, g: str(g[at]) if at[0] < len(g.values) else "0",
        ),
    },
    sign="+",
)


@cache
def side_by_side(count: int) -> Operation:
    """Several matrices of one shape as one wide matrix."""
    names = [f"x{k}" for k in range(count)]

    def part(k: int) -> Rule:
        return Rule(
            lambda g: ex.section(g, -1, k * g.shape[-1] // count, (k + 1) * g.shape[-1] // count),
            rf"$g\,(\text{{part }} {k + 1})",
            "Each head takes back its own columns of the gradient.",
            lambda at, g: str(g[at[0], k * g.values.shape[-1] // count + at[1]]),
        )

    def number(**v: Any) -> str:
        head, column = divmod(v["at"][1], v["x0"].values.shape[-1])
        return str(v[names[head]][v["at"][0], column])

    listed = ", ".join(f"${name}" for name in names) if count < 4 else rf"$x0, \ldots, ${names[-1]}"
    joined = Rule(
        lambda **v: ex.join([v[name] for name in names]),
        f"[{listed}]",
        "The heads' results are laid side by side.",
        number,
    )
    return Operation(
        f"side_by_side_{count}",
        "heads joined",
        dict.fromkeys(names, "*nd"),
        joined,
        {name: part(k) for k, name in enumerate(names)},
        sign="join",
    )


side_by_side(2), side_by_side(4)  # registered, so that they are tested


def _lags(kernel: float, dilation: float) -> list[int]:
    """How far back each tap reads, oldest first."""
    return [int(dilation) * back for back in range(int(kernel))][::-1]


def _taps(x: Tensor, kernel: float, dilation: float) -> Tensor:
    n, lags = x.shape[-2], _lags(kernel, dilation)
    long = _padded(x, lags[0], 0)
    return ex.join([ex.section(long, -2, lags[0] - lag, lags[0] - lag + n) for lag in lags])


def _untap(g: Tensor, x: Tensor, kernel: float, dilation: float) -> Tensor:
    (n, width), lags = x.shape[-2:], _lags(kernel, dilation)
    long = _padded(g, 0, lags[0])
    first, *rest = (
        ex.section(ex.section(long, -2, lag, lag + n), -1, k * width, (k + 1) * width)
        for k, lag in enumerate(lags)
    )
    return sum(rest, first)


def _tap_at(at: Index, x: Operand, kernel: Operand, dilation: Operand) -> str:
    tap, unit = divmod(at[1], x.values.shape[-1])
    row = at[0] - _lags(kernel.values.item(), dilation.values.item())[tap]
    return str(x[row, unit]) if row >= 0 else "0"


def _untap_at(at: Index, g: Operand, x: Operand, kernel: Operand, dilation: Operand) -> str:
    rows = at[0] + np.array(_lags(kernel.values.item(), dilation.values.item()))
    columns = at[1] + x.values.shape[-1] * np.arange(len(rows))
    return summed(str, g[rows[rows < len(x.values)], columns[rows < len(x.values)]])


taps = Operation(
    "taps",
    "causal taps",
    {"x": "*nd"},
    Rule(
        _taps,
        r"[\ldots, $x(t - $dilation), $x(t)]",
        "Each row gathers itself and earlier rows, a dilation apart. "
        "A weighted sum of those is a causal convolution.",
        _tap_at,
    ),
    {
        "x": Rule(
            _untap,
            r"\sum \text{over its taps of } $g",
            "Each row collects gradient from the later rows that read it.",
            _untap_at,
        )
    },
    options={"kernel": 2.0, "dilation": 2.0},
    sign="taps",
)

_SAME = "The numbers stay the same; only their arrangement changes."

_RESHAPED_BACK = Rule(
    lambda g, x: ex.reshape(g, x.shape), r"($g)^{\top}", _SAME, lambda at, g: str(g[..., at[-1]])
)

as_row = Operation(
    "as_row",
    "as a row",
    {"x": "*d"},
    Rule(
        lambda x: ex.reshape(x, (*x.shape[:-1], 1, x.shape[-1])),
        r"{$x}^{\top}",
        _SAME,
        lambda at, x: str(x[..., at[-1]]),
    ),
    {"x": _RESHAPED_BACK},
)

as_vector = Operation(
    "as_vector",
    "as a vector",
    {"x": "*1d"},
    Rule(
        lambda x: ex.reshape(x, (*x.shape[:-2], x.shape[-1])),
        r"{$x}^{\top}",
        _SAME,
        lambda at, x: str(x[..., at[-1]]),
    ),
    {"x": _RESHAPED_BACK},
)

all_steps = Operation(
    "all_steps",
    "memory",
    {"x": "T*d"},
    Rule(
        lambda x: ex.transpose(x, -3, -2),
        r"[$x]",
        "The encoder's states at all steps are kept, one row each.",
    ),
    {
        "x": Rule(
            lambda g: ex.transpose(g, -3, -2), "$g", "Each row's gradient goes straight to its own time step."
        )
    },
)
