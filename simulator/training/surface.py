"""The loss over two weights. Every height is one real forward pass."""

from __future__ import annotations

from bisect import bisect_left
from time import perf_counter
from typing import NamedTuple

import numpy as np

from simulator.engine.backends import reproducible
from simulator.engine.expression import Array
from simulator.training.run import Run
from simulator.training.scoring import prepared
from simulator.training.setup import MOST_VALUES, Setup

SIDE, CALLS_AT_ONCE = 41, 25


class Axis(NamedTuple):
    """One number of one weight, and the range that it is moved over."""

    weight: str
    flat: int
    low: float
    high: float

    def at(self, share: float) -> float:
        return float(f"{self.low + share * (self.high - self.low):.4g}")

    def position(self, setup: Setup) -> int | None:
        """Where it is in a setup's flat weights, if that setup has it."""
        span = setup.graph.spans.get(self.weight)
        return span.start + self.flat if span and 0 <= self.flat < span.stop - span.start else None


class Surface:
    """`heights[row, column]` is at the second axis's `row` and the first's `column`. It fills in
    a little at a time, so that a window can stay responsive."""

    def __init__(
        self, setup: Setup, weights: Array, axes: tuple[Axis, Axis], samples: Array | None = None
    ) -> None:
        self.axes = axes
        self.xs, self.ys = (np.linspace(axis.low, axis.high, SIDE) for axis in axes)
        self.heights = np.full((SIDE, SIDE), np.nan)
        self.done = self._called = 0  # heights, and calls towards the next one
        self._positions = [axis.position(setup) for axis in axes]
        everything = np.arange(len(setup.data.training))[: MOST_VALUES // setup.values_per_sample]
        self.samples = everything if samples is None else samples
        self._step = prepared(setup, weights, self.samples, own=True)

    @property
    def is_finished(self) -> bool:
        return self.done == SIDE * SIDE

    def _move_to(self, x: float, y: float) -> None:
        step = self._step
        weights = step.program[step.passes.weights]
        weights[self._positions[0]], weights[self._positions[1]] = x, y
        for node in step.graph.with_role("carried"):
            step.program.write(step.passes.fed[node.name], 0)

    def work(self, seconds: float = np.inf) -> None:
        """A large model's one height takes several frames, so it may stop in the middle of one."""
        deadline, program = perf_counter() + seconds, self._step.program
        with reproducible():
            while not self.is_finished and perf_counter() < deadline:
                row, column = divmod(self.done, SIDE)
                if not self._called:
                    self._move_to(self.xs[column], self.ys[row])
                program.run(slice(self._called, self._called + CALLS_AT_ONCE))
                self._called += CALLS_AT_ONCE
                if self._called >= len(program.calls):
                    self.heights[row, column] = program[self._step.passes.loss][0]
                    self.done, self._called = self.done + 1, 0


def others_move(setup: Setup, axes: tuple[Axis, Axis]) -> bool:
    """Whether the surface is only a slice, because training changes more than its two weights."""
    moving = ~setup.frozen_flat
    moving[[position for axis in axes if (position := axis.position(setup)) is not None]] = False
    return bool(moving.any())


def weight_path(run: Run, axes: tuple[Axis, ...], until: int) -> Array:
    """For each checkpoint up to a step: its step, then the value of each axis's weight."""
    rows: list[Array] = []
    for edit, stop in zip(run.edits, [*(edit.step for edit in run.edits[1:]), until + 1], strict=True):
        positions = [axis.position(edit.setup) for axis in axes]
        first, last = (
            bisect_left(run.checkpoints, step, key=lambda each: each.step)
            for step in (edit.step, min(stop, until + 1))
        )
        points = run.checkpoints[first:last]
        if None not in positions and points:
            states = [each.state for each in (*points[: -1 : len(points) // 700 + 1], points[-1])]
            values = [[state.weights[position] for state in states] for position in positions]
            rows.append(np.array([[state.step for state in states], *values]).T)
    return np.concatenate(rows) if rows else np.empty((0, 1 + len(axes)))
