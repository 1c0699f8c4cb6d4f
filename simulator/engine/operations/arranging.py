"""Operations that move, look up and choose numbers without changing them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from simulator.engine import expression as ex
from simulator.engine.expression import Array, Shape, Tensor
from simulator.engine.operands import Operand, summed
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.sequences import CHOSEN

Index = tuple[int, ...]
_MOVES = {
    "reshape": ("reshape", "The numbers stay the same; only their arrangement changes."),
    "slice": ("slice", "Some of the numbers are picked out, unchanged."),
    "repeat": ("repeat", "Numbers are copied to every place where they are needed."),
    "windows": ("windows", "Each row gathers the window that the kernel covers at one position."),
    "join": ("join", "The parts are laid together, unchanged."),
}


def _flattened(x: Tensor, shape: Shape) -> Tensor:
    """A row for each sample. A weight has a single row."""
    return ex.reshape(x, (math.prod(x.shape[: -len(shape)]), math.prod(shape)))


def _numbers(operand: Operand, flat: Any) -> Any:
    return operand[np.unravel_index(flat, operand.values.shape)]


def gather(sources: Sequence[Shape], positions: Array, windows: bool = False) -> Operation:
    """Any reshape, slice, repeat or join. With the sources' numbers laid end to end, `positions` says
    which of them goes to each place of the result."""
    names = ["x"] if len(sources) == 1 else [f"x{k}" for k in range(len(sources))]
    starts, flat = np.cumsum([0, *map(math.prod, sources)]), positions.ravel()
    unmoved = len(flat) == starts[-1] and np.array_equal(flat, np.arange(len(flat)))

    def move(**v: Any) -> Tensor:
        parts = [_flattened(v[name], shape) for name, shape in zip(names, sources, strict=True)]
        batch = max(part.shape[0] for part in parts)
        parts = [ex.broadcast(part, (batch, part.shape[1])) for part in parts]
        whole = ex.join(parts) if len(parts) > 1 else parts[0]
        return ex.reshape(whole if unmoved else ex.take(whole, flat, 1), (batch, *positions.shape))

    def moved(**v: Any) -> str:
        k = int(np.searchsorted(starts, positions[v["at"]], "right")) - 1
        return str(_numbers(v[names[k]], positions[v["at"]] - starts[k]))

    def back_to(k: int) -> Rule:
        def move_back(**v: Any) -> Tensor:
            x, g = v[names[k]], _flattened(v["g"], positions.shape)
            g = ex.total(g, 0) if len(x.shape) == len(sources[k]) else g
            if not unmoved:
                g = ex.put_back(g, flat, 1, int(starts[-1]))
            return ex.reshape(ex.section(g, 1, int(starts[k]), int(starts[k + 1])), x.shape)

        def collected(at: Index, g: Operand) -> str:
            own = starts[k] + np.ravel_multi_index(at, sources[k])
            return summed(str, _numbers(g, np.flatnonzero(flat == own)))

        sentence = "Each number collects the gradient from the places that it went to."
        return Rule(move_back, r"$g \text{ moved back}", sentence, collected)

    distinct = len(np.unique(flat))
    kind = "repeat" if distinct < len(flat) else "slice" if distinct < starts[-1] else "reshape"
    kind = "windows" if windows else "join" if len(names) > 1 else kind
    listed = ", ".join(f"${name}" for name in names) if len(names) < 4 else rf"$x0, \ldots, ${names[-1]}"
    return Operation(
        "gather",
        _MOVES[kind][0],
        {name: "*" + "mn"[-len(shape) :] for name, shape in zip(names, sources, strict=True)},
        Rule(move, rf"\mathrm{{{kind}}}({listed})", _MOVES[kind][1], moved),
        {name: back_to(k) for k, name in enumerate(names)},
        sign=kind,
        masks=True,
        listed=False,
    )


def _is_row(index: Tensor, count: int) -> Tensor:
    return ex.greater_equal(index, 0) * ex.greater(count, index) * ex.equal(index, ex.floor(index))


def _row_numbers(x: Tensor, index: Tensor) -> Tensor:
    """Among the rows of all samples, one below the other."""
    count, leading = x.shape[-2], x.shape[:-2]
    above = count * np.arange(math.prod(leading), dtype=float).reshape(*leading, 1)
    return ex.where(_is_row(index, count), index, 0) + above


def _rows_at(x: Tensor, index: Tensor) -> Tensor:
    """A row that does not exist is NaN, so that the tick is reported as a fault."""
    numbers = _row_numbers(x, index)
    found = ex.take(ex.rows(x), ex.reshape(numbers, (math.prod(numbers.shape),)), 0)
    exists = ex.reshape(_is_row(index, x.shape[-2]), (*index.shape, 1))
    return ex.where(exists, ex.reshape(found, (*numbers.shape, x.shape[-1])), math.nan)


def _to_rows(g: Tensor, x: Tensor, index: Tensor) -> Tensor:
    numbers = ex.reshape(_row_numbers(x, index), (math.prod(g.shape[:-1]),))
    return ex.reshape(ex.put_back(ex.rows(g), numbers, 0, math.prod(x.shape[:-1])), x.shape)


def _row_at(row: int, unit: int, x: Operand, index: Operand) -> str:
    wanted = index[row].values.item()
    return str(x[int(wanted), unit]) if wanted in range(len(x.values)) else r"\mathrm{NaN}"


table_rows = Operation(
    "table_rows",
    "embedding",
    {"x": "vd", "index": "*n"},
    Rule(
        _rows_at,
        r"\text{rows } $index \text{ of } $x",
        "Each token picks out its own row of the table. Token 0 has the first row.",
        lambda at, x, index: _row_at(at[0], at[1], x, index),
    ),
    {
        "x": Rule(
            _to_rows,
            r"\sum $g \text{ for each row}",
            "Each row collects the gradient from every place that picked it.",
            lambda at, g, index: summed(str, g[index[:].values == at[0], at[1]]),
        )
    },
    sign="look up",
)


def _unless_padding(g: Tensor, index: Tensor, padding: float) -> Tensor:
    return g * ex.reshape(1 - ex.equal(index, padding), (*index.shape, 1))


def _padded_rows_at(x: Tensor, index: Tensor, padding: float) -> Tensor:
    """The padding row is read as a plain number, so that autograd too sends it no gradient."""
    found, is_padding = _rows_at(x, index), ex.reshape(ex.equal(index, padding), (*index.shape, 1))
    return ex.where(is_padding, ex.detached(found), found)


padded_table_rows = replace(
    table_rows,
    name="padded_table_rows",
    forward=replace(table_rows.forward, compute=_padded_rows_at),
    backward={
        "x": Rule(
            lambda g, x, index, padding: _to_rows(_unless_padding(g, index, padding), x, index),
            table_rows.backward["x"].formula,
            "Each row collects the gradient from every place that picked it. The padding row gets none.",
            lambda at, g, index, padding: summed(
                str, g[(index[:].values == at[0]) & (at[0] != padding.values), at[1]]
            ),
        )
    },
    options={"padding": -1.0},
)

picked_rows = replace(
    table_rows,
    name="picked_rows",
    title="look-up",
    inputs={"x": "*vd", "index": "*n"},
    forward=replace(table_rows.forward, sentence="Each position picks out its row. The first row is 0."),
)

one_step = Operation(
    "one_step",
    "this step's input",
    {"x": "*vd", "index": "*1"},
    Rule(
        lambda x, index: ex.reshape(_rows_at(x, index), (*index.shape[:-1], x.shape[-1])),
        r"\text{this step's row of } $x",
        "At each time step the cell reads one row of the sequence.",
        lambda at, x, index: _row_at(0, at[0], x, index),
    ),
    {
        "x": Rule(
            _to_rows,
            r"$g \text{ in this step's row}",
            "The gradient goes back to the row that this step read.",
            lambda at, g, index: str(g[at[1]]) if index[0].values == at[0] else "0",
        )
    },
    sign="row",
)

where = Operation(
    "where",
    "choice",
    {"mask": "*n", "a": "*n", "b": "*n"},
    Rule(
        lambda mask, a, b: ex.where(mask, a, b),
        r"$a \text{ where } $mask \text{, else } $b",
        "Where the mask is 1 the first is taken, and where it is 0 the second.",
        lambda at, mask, a, b: str((a if mask.at(at).values else b).at(at)),
    ),
    {
        "a": Rule(lambda g, mask: ex.where(mask, g, 0), r"$g \odot $mask", CHOSEN),
        "b": Rule(lambda g, mask: ex.where(mask, 0, g), r"$g \odot (1 - $mask)", CHOSEN),
    },
    sign="or",
    masks=True,
)


def _comparison(name: str, compute: Any, formula: str, sign: str) -> Operation:
    sentence = "A comparison gives 1 where it holds and 0 elsewhere. No gradient returns this way."
    return Operation(
        name, "comparison", {"a": "*n", "b": "*n"}, Rule(compute, formula, sentence), {}, sign=sign
    )


_comparison("is_greater", lambda a, b: ex.greater(a, b), "[$a > $b]", ">")
_comparison("is_at_least", lambda a, b: ex.greater_equal(a, b), r"[$a \geq $b]", "≥")
_comparison("is_equal", lambda a, b: ex.equal(a, b), r"[$a \geq $b] \odot [$b \geq $a]", "=")

detach = Operation(
    "detach",
    "detached",
    {"x": "*n"},
    Rule(lambda x: ex.detached(x), "$x", "The numbers go on unchanged, but no gradient returns this way."),
    {},
    sign="detach",
    masks=True,
)
