"""Where another library keeps each of our numbers.

A layout is a dict of tensors in that library's shapes, filled with positions in our flat vector instead of
numbers. Positions count from 1: a negative one means that the sign flips, and 0 that we have no such number.
So one description serves for saving, for loading, and for the optimiser's state.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.models.recurrent import Recurrent

Layout: TypeAlias = dict[str, Array]


def own_layout(graph: Graph) -> Layout:
    return graph.named(np.arange(1, graph.weight_count + 1, dtype=np.int32))


def arranged(layout: Layout, flat: Array) -> dict[str, Array]:
    return {
        name: np.array(flat[np.abs(at) - 1] * np.sign(at), flat.dtype, order="C")
        for name, at in layout.items()
    }


def flattened(layout: Layout, tensors: Mapping[str, Array], size: int) -> Array:
    flat = np.zeros(size + 1)
    for name, at in layout.items():
        flat[np.abs(at)] = tensors[name] * np.sign(at)
    return flat[1:]


class CellWeights(NamedTuple):
    """Stacked as i, f, g, o or as r, z, n, with a z that weighs the old state."""

    part: str  # "encoder", "decoder" or ""
    layer: int
    backward: bool
    W_x: Array
    W_h: Array
    b_x: Array | None
    b_h: Array | None  # all 0 if the model has one bias


def take_cells(model: Recurrent, own: Layout) -> list[CellWeights]:
    """Moves the weights of every built-in cell out of `own`."""
    names = ("W_xh", "W_hh", "b_h", "b_hh") if model.cell == "rnn" else ("W_x", "W_h", "b", "b_h")
    cells = []
    for prefix in [name.removesuffix(names[0]) for name in own if name.rpartition(".")[2] == names[0]]:
        W_x, W_h = (own.pop(prefix + name) for name in names[:2])
        b_x = own.pop(prefix + names[2], None)
        b_h = None if b_x is None else own.pop(prefix + names[3], 0 * b_x)
        for stack in (W_x, W_h, b_x, b_h):
            if stack is not None and (model.cell, model.z_weighs) == ("gru", "new"):
                stack[model.hidden : 2 * model.hidden] *= -1  # 1 − σ(s) = σ(−s)
        words = prefix.split(".")
        layer = next((int(word[5:]) - 1 for word in words if word.startswith("layer")), 0)
        part = words[0] * (words[0] in ("encoder", "decoder"))
        cells.append(CellWeights(part, layer, "backward" in words, W_x, W_h, b_x, b_h))
    return cells
