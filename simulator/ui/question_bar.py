"""For sequences: type an input and see the answer, or show one step's gradient alone."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from simulator.engine.words import tr
from simulator.scene import answers
from simulator.scene.questions import step_loss
from simulator.training.setup import Setup
from simulator.ui import widgets
from simulator.ui.still import Still
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace


def _invitation(setup: Setup) -> str:
    if setup.data.columns:
        return tr("Type a row's inputs, then Enter")
    return tr("Type an input, then Enter") if setup.data.vocabulary else tr("Type numbers, then Enter")


class QuestionBar(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        self.question = make(
            QLineEdit,
            placeholderText=tr("Type an input, then Enter"),
            accessibleName=tr("Input"),
            maxLength=1_000_000,
        )
        self.question.setFixedWidth(230)
        self.question.returnPressed.connect(self._ask)
        self.answer = widgets.ShorteningLabel("title")
        self.again, self.leave, self.only = (
            widgets.button(actions[name], "flat") for name in ("draw_again", "stop_asking", "only_loss")
        )
        self._shown: str | None = None
        self._still_question = Still(self.question)
        for button in (self.again, self.leave, self.only):
            Still(button)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 0, 8, 0)
        for part in (self.question, self.answer, self.again, self.leave, self.only):
            layout.addWidget(part, int(part is self.answer))
        workspace.changed.connect(self.refresh)

    def _ask(self) -> None:
        self.workspace.interrupted.emit()
        if self.workspace.do(answers.ask, self.workspace.sim, self.question.text()):
            self.workspace.focus_wanted.emit()

    def refresh(self) -> None:
        sim = self.workspace.sim
        if self.workspace.dragging and not self.answer.whole:  # letting go refreshes it
            return
        asking, takes = not sim.shown.learns, answers.takes_questions(sim)
        has_steps = step_loss(sim.setup.graph) is not None and not asking
        captions = has_steps and not takes and bool(sim.setup.data.classes) and not sim.setup.data.played
        self.setVisible((takes or has_steps) and sim.view.page in ("diagram", "time", "heads"))
        self.question.setVisible(takes)
        self.question.setFixedWidth(420 if sim.outcome else 230)
        if (invitation := _invitation(sim.setup)) != self.question.placeholderText():
            self.question.setPlaceholderText(invitation)
            self._still_question.renew()
        self.leave.setVisible(asking)
        self.again.setVisible(asking and bool(getattr(sim.shown.model, "temperature", 0)))
        self.only.setVisible(has_steps)
        if sim.view.question != self._shown:
            self._shown = sim.view.question
            self.question.setText(self._shown or "")
        alone = (
            tr("Gradient from the loss at t = {time} only", time=sim.view.only_loss + 1)
            if sim.view.only_loss is not None and not sim.shown.updates
            else ""
        )
        alone = sim.outcome or alone
        said = f"→  {answers.answer(sim)}" if asking or (captions and not alone) else alone
        is_of_other_text = self._shown is not None and self.question.text() != self._shown
        self.answer.show_text("" if is_of_other_text else said)
