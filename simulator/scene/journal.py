"""The runs of a scene and the step that is shown, with every change undoable."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene.lesson import Teaching
from simulator.training.branches import MOST_COMPARED, with_edit, with_run
from simulator.training.run import Checkpoint, Leg, Run
from simulator.training.setup import Setup, State

MOST_UNDOS = 1_000


class Snapshot(NamedTuple):
    """Runs are immutable and share their arrays, so keeping one of these costs next to nothing."""

    runs: tuple[Run, ...]
    current: int
    here: Checkpoint

    @property
    def run(self) -> Run:
        return self.runs[self.current]

    def acted_on(self, together: bool) -> list[tuple[int, Run, Checkpoint]]:
        """The runs that Train and Reset concern, and where each stands."""
        return [
            (index, run, self.here if index == self.current else run.checkpoints[-1])
            for index, run in enumerate(self.runs)
            if index == self.current or (together and run.compared and not run.archived)
        ]


class Change(NamedTuple):
    note: str
    other_side: Snapshot
    teaching: Teaching
    title: str | None = None  # if that is what changed


class Journal:
    def __init__(self, now: Snapshot, teaching: Teaching) -> None:
        self.now, self.teaching = now, teaching
        self.title = ""
        self.undoable: deque[Change] = deque(maxlen=MOST_UNDOS)
        self.redoable: list[Change] = []
        self._gesture: object = None

    def _commit(self, note: str, new: Snapshot, gesture: object = None) -> None:
        """Changes that belong to the same `gesture`, such as one drag, undo as one."""
        if gesture is None or gesture != self._gesture:
            self.undoable.append(Change(note, self.now, self.teaching))
        self.now, self._gesture = new, gesture
        self.redoable.clear()

    def undo(self) -> None:
        self._cross(self.undoable, self.redoable)

    def redo(self) -> None:
        self._cross(self.redoable, self.undoable)

    def _cross(self, source: deque[Change] | list[Change], other: deque[Change] | list[Change]) -> None:
        if source:
            note, snapshot, teaching, title = source.pop()
            other.append(Change(note, self.now, self.teaching, None if title is None else self.title))
            self.title = self.title if title is None else title
            self.now, self.teaching, self._gesture = snapshot, teaching, None

    def teach(self, note: str, teaching: Teaching, gesture: object = None) -> None:
        self._commit(note, self.now, gesture)
        self.teaching = teaching

    def rename(self, title: str) -> None:
        if title != self.title:
            self._commit(tr("rename"), self.now)
            self.undoable[-1], self.title = self.undoable[-1]._replace(title=self.title), title

    def jump(self, note: str, to: Snapshot) -> None:
        """One jump after another undoes as one, back to the last thing that the user did."""
        self._commit(note, to, note)

    def go_to(self, step: int, run: int | None = None) -> None:
        runs, current, here = self.now
        same = run in (None, current)
        current = current if run is None else run
        self.now = Snapshot(
            runs, current, runs[current].at(max(0, min(step, runs[current].end)), here if same else None)
        )

    def stand_at(self, here: Checkpoint) -> None:
        self.now = self.now._replace(here=here)

    def edit(self, note: str, setup: Setup, state: State, gesture: object = None) -> None:
        runs, current, here = self.now
        edited = runs[current].edited(setup, here._replace(state=state), note)
        self._commit(note, Snapshot(*with_edit(runs, current, edited), edited.checkpoints[-1]), gesture)

    def prepare_to_train(self) -> None:
        """Training from the past repeats the run, unless later edits stand in the way. Then it branches."""
        runs, current, here = self.now
        runs[current].setup_at(here.step).check_trainable()
        if not runs[current].replays_from(here.step):
            self._commit(
                "training", Snapshot(*with_edit(runs, current, runs[current].until(here)), here), "training"
            )

    def extend(self, legs: Mapping[int, Sequence[Leg]]) -> None:
        runs, current, here = self.now
        longer = tuple(run.extended(legs.get(index, ()), len(legs)) for index, run in enumerate(runs))
        new = Snapshot(longer, current, legs[current][-1].end if legs.get(current) else here)
        if longer == runs:
            self.now = new
        else:
            self._commit("training", new, "training")

    def restart(self, note: str, starts: Mapping[int, tuple[Setup, State]], keep: bool = False) -> None:
        """With `keep`, trained runs stay in the list. One alone stays in the comparison too."""
        runs = tuple(
            replace(Run.starting(*starts[index], run.name), compared=run.compared) if index in starts else run
            for index, run in enumerate(self.now.runs)
        )
        for old in (self.now.runs[index] for index in starts if keep and self.now.runs[index].end):
            compared = len(starts) == 1 and sum(run.compared for run in runs) < MOST_COMPARED
            runs += (replace(old, name=f"Run {len(runs) + 1} (old start)", compared=compared, archived=True),)
        self._commit(note, Snapshot(runs, self.now.current, runs[self.now.current].checkpoints[0]))

    def add_run(self, setup: Setup, state: State) -> None:
        runs = with_run(self.now.runs, Run.starting(setup, state))
        self._commit(tr("add a run"), Snapshot(runs, len(runs) - 1, runs[-1].checkpoints[0]))

    def remove_run(self, index: int) -> None:
        runs, current, here = self.now
        if len(runs) == 1:
            raise InputError(tr("The only run cannot be removed."))
        kept, shown = (*runs[:index], *runs[index + 1 :]), max(0, current - (index <= current))
        self._commit(
            tr("remove a run"),
            Snapshot(kept, shown, kept[shown].checkpoints[-1] if index == current else here),
        )

    def toggle_compared(self) -> None:
        runs = tuple(
            replace(run, compared=not run.compared) if run is self.now.run else run for run in self.now.runs
        )
        if sum(run.compared for run in runs) > MOST_COMPARED:
            raise InputError(
                tr("Up to {most} runs can be compared. Take another out first.", most=MOST_COMPARED)
            )
        self._commit(tr("choose the compared runs"), self.now._replace(runs=runs))
