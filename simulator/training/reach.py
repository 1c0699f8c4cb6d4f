"""How far a loop remembers: how a gradient fades going back, and how a change fades going forward."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.graph import Graph, Node
from simulator.engine.trace import Trace
from simulator.training import stepper
from simulator.training.setup import Setup, State

NUDGE = 1e-3
LARGEST_SPECTRUM = 256  # units; beyond this, eigenvalues take too long


class Cell(NamedTuple):
    """One unrolled cell: the nodes that read its states from the step before, h first."""

    previous: tuple[Node, ...]

    @property
    def prefix(self) -> str:
        return self.previous[0].name.removesuffix("h_previous")

    @property
    def states(self) -> list[str]:
        return [node.inputs["source"] for node in self.previous]

    def matrices(self, graph: Graph) -> list[str]:
        """The square matrices that take h from one step to the next."""
        sums = [node for node in graph.with_role("operation") if node.name.startswith(self.prefix)]
        return [
            node.inputs["W" if node.name == self.prefix + "u" else "U"]
            for node in sums
            if node.name == self.prefix + "u" or "U" in node.inputs
        ]


def cells(graph: Graph) -> list[Cell]:
    previous = graph.with_role("previous")
    prefixes = [node.name.removesuffix("h_previous") for node in previous if node.name.endswith("h_previous")]
    return [
        Cell(tuple(node for node in previous if node.name in (f"{prefix}h_previous", f"{prefix}c_previous")))
        for prefix in prefixes
    ]


def cell_at(graph: Graph, name: str) -> Cell | None:
    """The cell that a node belongs to, or else the last."""
    found = cells(graph)
    return next(
        (cell for cell in found if cell.prefix and name.startswith(cell.prefix)), found[-1] if found else None
    )


def lengths(values: Array) -> Array:
    """Of each time step's vector, without squaring tiny numbers down to 0."""
    return np.hypot.reduce(np.abs(values), axis=-1)


def direct_path(setup: Setup, state: State, cell: Cell) -> Array:
    """The first sample's gradient at the last state, if none may pass from step to step through h."""
    return stepper.record(setup, state, cut=(cell.previous[0].name,)).gradient(cell.states[-1])


def influence(setup: Setup, state: State, trace: Trace, cell: Cell) -> Array:
    """How far h moves at each later step, per unit of change to the first input that the cell reads.
    A change too small to tell from rounding is NaN."""
    inputs, loop = setup.data.training.inputs, cell.previous[0].loop
    assert loop
    sample = int(setup.batch(state.step)[trace.sample])
    time = None if inputs.ndim == 2 else inputs.shape[1] - 1 if loop.direction < 0 else 0
    first = inputs[sample] if time is None else inputs[sample, time]
    nudged = setup.data.edited("inputs", sample, time, {0: float(first[0]) + NUDGE})
    before, after = (
        each.value(cell.states[0])
        for each in (trace, stepper.record(replace(setup, data=nudged), state).following(trace.sample))
    )
    with np.errstate(all="ignore"):
        moved = lengths(after - before)
        return np.where(moved > 30 * np.finfo(before.dtype).eps * lengths(before), moved / NUDGE, np.nan)[
            :: loop.direction
        ]


def spectral_radius(matrix: Array) -> float | None:
    if len(matrix) > LARGEST_SPECTRUM or not np.isfinite(matrix).all():
        return None
    return float(np.abs(np.linalg.eigvals(matrix)).max())


def scale_recurrence(setup: Setup, state: State, cell: Cell, factor: float) -> tuple[Setup, State]:
    weights = state.weights.copy()
    for name in cell.matrices(setup.graph):
        setup.graph.weight(weights, name)[...] *= factor
    return setup, state._replace(weights=weights)
