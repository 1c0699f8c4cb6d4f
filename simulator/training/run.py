"""A run is the history of one training: its losses, its edits, and checkpoints to rebuild any step from."""

from __future__ import annotations

import platform
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple
from zlib import crc32

import numpy as np

from simulator.engine.backends import TORCH_THREADS, TorchBackend, blas_description
from simulator.engine.expression import Array
from simulator.training.setup import Setup, State
from simulator.training.shelf import shelved
from simulator.training.stepper import advance

BLOCK = 64
MOST_CHECKPOINTS = 8_000
MOST_BYTES_ON_DISK = 1_000_000_000
MOST_BYTES_IN_MEMORY = 96_000_000


@cache
def this_machine(backend: str = "numpy") -> str:
    """A digest of what decides rounding. It tells a replay that is exact from one that is only close."""
    parts = [platform.machine(), np.__version__, blas_description()]
    if backend == "torch" and find_spec("torch"):
        from importlib.metadata import version

        parts += [version("torch"), str(TORCH_THREADS), *TorchBackend.adding.values()]
    return f"{crc32(' '.join(parts).encode()):08x}"


class Checkpoint(NamedTuple):
    state: State
    seconds: float = 0.0  # spent computing since step 0
    samples: int = 0  # seen since step 0
    readings: Mapping[str, float] = {}
    machine: str = ""  # that computed the steps leading up to it

    @property
    def step(self) -> int:
        return self.state.step

    def put_away(self) -> Checkpoint:
        """A run has thousands, and each comes from the training process with its own copy of every name."""
        readings = dict(zip(map(sys.intern, self.readings), self.readings.values(), strict=True))
        return self._replace(state=shelved(self.state), readings=readings, machine=sys.intern(self.machine))

    @property
    def size(self) -> int:
        return self.state.weights.nbytes + sum(array.nbytes for array in self.state.memory.values())


class Edit(NamedTuple):
    """From `step` on, training goes by `setup`. A checkpoint at that step holds any edited weights."""

    step: int
    setup: Setup
    note: str = ""


class Leg(NamedTuple):
    """A stretch of training."""

    record: Array
    end: Checkpoint
    stop: str = ""  # why training stopped here, if it did so early
    faulty: bool = False  # whether the next step would make a NaN or an infinity
    level: str = ""  # that was reached. It fills the braces of `stop`, once that is translated


@dataclass
class _Store:
    rows: Array
    used: int
    blocks: Array = field(default_factory=lambda: np.empty((0, 3)))  # lowest, mean and highest loss of each


@dataclass(frozen=True)
class History:
    """Each step's loss and gradient length. Longer histories share a store, so growing copies nothing."""

    store: _Store = field(default_factory=lambda: _Store(np.empty((0, 2)), 0))
    length: int = 0

    @property
    def rows(self) -> Array:
        return self.store.rows[: self.length]

    def binned(self, most: int) -> tuple[Array, Array, Array, Array]:
        """For up to `most` bins of steps: the first step, and the lowest, mean and highest loss."""
        unit = BLOCK if self.length > 4 * BLOCK * most else 1
        if unit == 1:
            table = np.broadcast_to(self.rows[:, :1], (self.length, 3))
        else:  # a long history is read once, block by block, and not at every frame
            store = self.store
            fresh = self.rows[len(store.blocks) * BLOCK : self.length // BLOCK * BLOCK, 0].reshape(-1, BLOCK)
            store.blocks = np.vstack(
                [store.blocks, np.stack([fresh.min(1), fresh.mean(1), fresh.max(1)], axis=1)]
            )
            table = store.blocks[: self.length // BLOCK]
        starts = np.arange(0, len(table), -(-len(table) // most) or 1)
        with np.errstate(over="ignore"):
            lows, sums, highs = (
                how.reduceat(table[:, k], starts) for k, how in enumerate((np.minimum, np.add, np.maximum))
            )
        return starts * unit, lows, np.minimum(sums / np.diff(starts, append=len(table)), highs), highs

    def extended(self, rows: Array) -> History:
        store, length = self.store, self.length + len(rows)
        if store.used != self.length or length > len(store.rows):
            store = _Store(np.concatenate([self.rows, np.empty((max(len(rows), self.length), 2))]), 0)
        store.rows[self.length : length], store.used = rows, length
        return History(store, length)


@dataclass(frozen=True, eq=False)
class Run:
    edits: tuple[Edit, ...]
    checkpoints: tuple[Checkpoint, ...]  # the first is at step 0 and the last at the end
    history: History = field(default_factory=History)
    name: str = "Run 1"
    compared: bool = True
    archived: bool = False  # whether it is only kept to be looked at
    pretrained: bool = False  # whether step 0 already has trained weights

    @classmethod
    def starting(cls, setup: Setup, state: State, name: str = "Run 1") -> Run:
        return cls((Edit(0, setup),), (Checkpoint(state),), name=name)

    @property
    def end(self) -> int:
        return self.history.length

    @property
    def losses(self) -> Array:
        return self.history.rows[:, 0]

    def setup_at(self, step: int) -> Setup:
        return self.edits[bisect_right(self.edits, step, key=lambda edit: edit.step) - 1].setup

    def _position(self, step: int) -> int:
        return bisect_right(self.checkpoints, step, key=lambda checkpoint: checkpoint.step) - 1

    def checkpoint_before(self, step: int) -> Checkpoint:
        return self.checkpoints[self._position(step)]

    def at(self, step: int, near: Checkpoint | None = None) -> Checkpoint:
        """Any step, replayed from the checkpoint before it, or from `near` if that is closer."""
        position = self._position(step)
        start = before = self.checkpoints[position]
        if before.step == step:
            return before
        if near and before.step < near.step < step:
            start = near
        setup, after = self.setup_at(step), self.checkpoints[position + 1]
        return Checkpoint(
            advance(setup, start.state, step - start.step).state,
            float(np.interp(step, [before.step, after.step], [before.seconds, after.seconds])),
            before.samples + setup.samples_between(before.step, step),
            machine=after.machine,
        )

    def is_recomputed(self, step: int) -> bool:
        """Whether a step lies between checkpoints from a machine that rounds differently."""
        position = self._position(step)
        return self.checkpoints[position].step != step and self.checkpoints[
            position + 1
        ].machine != this_machine(self.setup_at(step).backend)

    def replays_from(self, step: int) -> bool:
        """Whether training on from `step` would only repeat this run."""
        later = self.checkpoints[self._position(step) + 1 :]
        return self.edits[-1].step <= step and all(
            each.machine == this_machine(self.edits[-1].setup.backend) for each in later
        )

    def including(self, checkpoint: Checkpoint) -> Run:
        """With `checkpoint` in its place, instead of any other at that step."""
        position = bisect_left(self.checkpoints, checkpoint.step, key=lambda each: each.step)
        later = self.checkpoints[self._position(checkpoint.step) + 1 :]
        return replace(self, checkpoints=(*self.checkpoints[:position], checkpoint, *later))

    def until(self, last: Checkpoint) -> Run:
        return replace(
            self,
            edits=tuple(edit for edit in self.edits if edit.step <= last.step),
            checkpoints=(*(each for each in self.checkpoints if each.step < last.step), last),
            history=History(self.history.store, last.step),
        )

    def edited(self, setup: Setup, checkpoint: Checkpoint, note: str) -> Run:
        run = self.until(checkpoint._replace(readings={}))
        earlier = [edit for edit in run.edits if edit.step < checkpoint.step]
        notes = [part for edit in run.edits[len(earlier) :] for part in edit.note.split("; ") if part]
        return replace(
            run, edits=(*earlier, Edit(checkpoint.step, setup, "; ".join(dict.fromkeys([*notes[-3:], note]))))
        )

    def extended(self, legs: Sequence[Leg], among: int = 1) -> Run:
        """Legs that only repeat what is recorded add nothing. Runs that train together share their room."""
        history, added = self.history, []
        for leg in legs:
            if leg.end.step > history.length:
                history = history.extended(leg.record[history.length - leg.end.step :])
                added.append(leg.end)
        if not added:
            return self
        *passed, newest = self.checkpoints[-1], *added
        try:
            passed, room = [each.put_away() for each in passed], MOST_BYTES_ON_DISK
        except OSError:  # a full disk makes rewinding slower, and loses nothing
            room = MOST_BYTES_IN_MEMORY
        run = replace(self, checkpoints=(*self.checkpoints[:-1], *passed, newest), history=history)
        return run.thinned(min(MOST_CHECKPOINTS, room // newest.size) // among)

    def thinned(self, most: int) -> Run:
        """Past `most` checkpoints, keep half as many, evenly spaced in computing time, and every edit's."""
        if len(self.checkpoints) <= most:
            return self
        gap = self.checkpoints[-1].seconds / max(1, most // 2)
        pinned, kept = {self.end, *(edit.step for edit in self.edits)}, [self.checkpoints[0]]
        early_detail = most >= 200
        for each in self.checkpoints[1:]:
            doubled = early_detail and each.step >= 1.3 * kept[-1].step
            if each.step in pinned or doubled or each.seconds - kept[-1].seconds > gap:
                kept.append(each)
        return replace(self, checkpoints=tuple(kept))
