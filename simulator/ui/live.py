"""Live training. Another process trains, and the window catches up with it a slice at a time."""

from __future__ import annotations

from collections.abc import Generator
from inspect import GEN_RUNNING, getgeneratorstate
from operator import attrgetter
from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from simulator.diagram.compose import explanation_of, figure_of
from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.training import stepper
from simulator.training.run import Leg
from simulator.training.trainer import Goal
from simulator.ui.workspace import Workspace

if TYPE_CHECKING:
    from simulator.training.worker import Worker

SLICE_SECONDS = 0.0008
LONG_SLICE_SECONDS, REST_AFTER_LONG_SLICE = 0.0035, 80
UPDATES_A_SECOND = 30


class LiveTraining(QObject):
    toggled = Signal(bool)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self.worker: Worker | None = None
        self._ends: dict[int, int | None] = {}  # for each run being trained, the step that it stops at
        self._expected: object = None
        self._catching_up: Generator[None, None, None] | None = None
        self._next_update = 0.0
        self._reasons: list[str] = []
        self._timer = QTimer(self, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.work)
        self.toggled.connect(lambda running: setattr(workspace, "training", running))
        workspace.changed.connect(self._user_acted)
        workspace.interrupted.connect(self.stop)
        workspace.replaced.connect(self.stop)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def toggle(self) -> None:
        if self.is_running:
            self.stop()
        else:
            self.start()

    def start(self) -> None:
        from simulator.training.worker import Worker

        sim = self.workspace.sim
        if not self.workspace.do(sim.setup.check_trainable):
            return
        self.workspace.interrupted.emit()
        sim.look(question=None, only_loss=None)
        sim.journal.prepare_to_train()
        self._ends, self._reasons, plan = {}, [], sim.view.plan
        for index, run, start in sim.journal.now.acted_on(sim.view.side_by_side):
            unit = run.setup_at(start.step).steps_per_epoch if plan.unit == "epochs" else 1
            self._ends[index] = plan.stop_after and start.step + plan.stop_after * unit
        if sim.cursor == Cursor():  # at the first tick the diagram would stay blank while it learns
            sim.seek(
                Cursor(max(span[-1] for phase, span in sim.timeline.phases() if phase in ("forward", "loss")))
            )
        self.workspace.do(lambda: None)
        self.worker = self.worker or Worker()
        self._send()
        self._timer.start()
        self.toggled.emit(True)

    def _send(self) -> None:
        assert self.worker
        sim, jobs = self.workspace.sim, {}
        plan = sim.view.plan
        for index, end in self._ends.items():
            run = sim.runs[index]
            start = sim.journal.now.here if run is sim.run else run.checkpoints[-1]
            goal = Goal(end and end - start.step, plan.loss_below, plan.gradient_above, plan.gradient_below)
            jobs[index] = run.setup_at(start.step), start, goal
        self.worker.start(jobs, plan.pace)
        self._expected = sim.journal.now, plan

    def stop(self) -> None:
        if self.is_running and self.worker:
            self._timer.stop()
            self._abandon_update()
            self.worker.start({})
            self.toggled.emit(False)
            self.workspace.changed.emit()

    def close(self) -> None:
        self.stop()
        if self.worker:
            self.worker.close()
        self.worker = None

    def _abandon_update(self) -> None:
        if self._catching_up and getgeneratorstate(self._catching_up) != GEN_RUNNING:
            self._catching_up.close()
        self._catching_up = None

    def _user_acted(self) -> None:
        """After an edit, training goes on from it. After a jump or a change of runs, it stops."""
        sim = self.workspace.sim
        if not self.is_running or not isinstance(self._expected, tuple):
            return
        self._abandon_update()
        (before, plan), now = self._expected, sim.journal.now
        if now is before and plan is sim.view.plan:
            return
        if (now.here.step, now.current, len(now.runs)) == (
            before.here.step,
            before.current,
            len(before.runs),
        ):
            self._send()
        else:
            self.stop()

    def work(self) -> None:
        """One slice. It is short enough to leave the frame on time."""
        is_early = self._catching_up is None and perf_counter() < self._next_update
        if is_early or self.workspace.dragging or self.workspace.is_busy:
            return
        if self._catching_up is None:
            self._catching_up, self._next_update = self._catch_up(), perf_counter() + 1 / UPDATES_A_SECOND
        began = perf_counter()
        for _ in self._catching_up:
            if (spent := perf_counter() - began) > SLICE_SECONDS:
                if spent > LONG_SLICE_SECONDS:  # a large model's cannot be cut up, so it must be rare
                    self._next_update = max(
                        self._next_update, began + REST_AFTER_LONG_SLICE * min(spent, 0.01)
                    )
                return
        self._catching_up = None

    def _catch_up(self) -> Generator[None, None, None]:
        assert self.worker
        sim, reports = self.workspace.sim, self.worker.reports()
        legs: dict[int, list[Leg]] = {}
        for report in reports:
            for index, more in report.legs.items():
                legs.setdefault(index, []).extend(more)
        if legs:
            if reason := sim.extend(legs):
                self._reasons.append(reason)
                self.workspace.noticed.emit(" ".join(self._reasons), False)
            self._ends = {
                index: end
                for index, end in self._ends.items()
                if not (index in legs and legs[index][-1].stop)
            }
            self._expected = sim.journal.now, sim.view.plan
        if reports and reports[-1].finished:
            self.stop()
            self.workspace.noticed.emit(reports[-1].error or " ".join(self._reasons), bool(reports[-1].error))
        elif self.worker.has_died:
            self.close()
            message = tr(
                "The training process died. The run is kept up to step {step:,}; press Train to go on.",
                step=sim.step,
            )
            self.workspace.noticed.emit(message, True)
        elif legs:
            yield
            yield from stepper.prepare_record(sim.shown, sim.state)
            for prepare in (attrgetter("moment"), attrgetter("maps"), explanation_of, figure_of):
                yield
                prepare(sim)
            for panel in self.workspace.live_panels:
                if panel.isVisible():
                    yield from panel.refresh_gradually()
