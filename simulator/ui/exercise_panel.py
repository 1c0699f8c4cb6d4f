"""Where a teacher sets an exercise: its blanks, its tolerance, and the ways to give it out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from simulator.engine.words import tr
from simulator.scene import exercises
from simulator.scene.lesson import Exercise
from simulator.scene.validation import validated
from simulator.ui import widgets
from simulator.ui.form import Form
from simulator.ui.workspace import Workspace

_SETTINGS = ["instructions", "tolerance", "percent", "seed"]


class ExercisePanel(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        self._shown: Exercise | None = None
        self.blanks, self.form = widgets.listing(tr("Blanks")), Form(workspace, self._change)
        hint = tr("Select a number and make it a blank. For a weight, students work out its updated value.")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 10, 10, 10)
        for part in (
            widgets.label(hint, "hint", wraps=True),
            widgets.row(
                widgets.button(actions["make_blank"]), widgets.push(tr("Remove"), self._remove), None
            ),
            self.blanks,
            self.form,
            *(
                widgets.wide(widgets.button(actions[name]))
                for name in ("try_exercise", "hand_out", "print_exercise", "mark")
            ),
        ):
            layout.addWidget(part)
        workspace.changed.connect(self.refresh)

    def _change(self, **changes: Any) -> None:
        sim = self.workspace.sim
        sim.teach(
            tr("edit the exercise"), exercise=validated(Exercise, dict(sim.exercise) | changes, "exercise")
        )

    def _remove(self) -> None:
        """The chosen blank, or else the last."""
        if blanks := self.workspace.sim.exercise.blanks:
            self.workspace.do(exercises.remove, self.workspace.sim, blanks[self.blanks.currentRow()])

    def showEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        exercise = self.workspace.sim.exercise
        if self.isVisible() and exercise is not self._shown:
            self._shown = exercise
            widgets.relist(self.blanks, list(exercise.blanks))
            self.form.show_record(exercise, _SETTINGS, set())
