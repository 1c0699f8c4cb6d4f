"""The list of a lesson's stops, and the words of the current one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from simulator.engine.errors import InputError
from simulator.engine.notation import with_scripts
from simulator.engine.words import tr
from simulator.scene import captions, selection, stops
from simulator.scene.lesson import Cue
from simulator.scene.validation import validated
from simulator.ui import widgets
from simulator.ui.lecture import Lecture
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace


def _summary(number: int, cue: Cue) -> str:
    words = "".join(
        with_scripts(text) if maths else text
        for text, maths in captions.pieces(captions.without_numbers(tr(cue.caption)))
    )
    return f"{number}.  " + (
        " ".join(words.split()) or tr("Step {step}, {phase}", step=cue.step, phase=tr(cue.view.tick.phase))
    )


class LessonPanel(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction], lecture: Lecture) -> None:
        super().__init__()
        self.workspace, self.lecture = workspace, lecture
        self._shown: object = None
        self.stops = widgets.listing(tr("Stops"))
        self.caption, self.notes = (
            make(
                QPlainTextEdit,
                accessibleName=name,
                placeholderText=hint,
                tabChangesFocus=True,
                minimumHeight=54,
            )
            for name, hint in [
                (tr("Caption"), tr("Caption: words, $h_t$ for maths, and {{loss}} for a number")),
                (tr("Notes"), tr("Notes, which only you see")),
            ]
        )
        self.problem = widgets.label("", "error", wraps=True)
        insert = widgets.push(tr("Insert the selected number"), lambda: workspace.do(self._insert_number))
        self.hidden, self.walk = (
            QCheckBox(tr("Hide the result until a click")),
            QCheckBox(tr("Walk here tick by tick")),
        )
        self.then = widgets.Choice(tr("On arrival"))
        self.next = make(
            QLineEdit, accessibleName=tr("Next scene"), placeholderText=tr("A name or a file"), maxLength=1000
        )

        def buttons(*names: str) -> QWidget:
            return widgets.row(*(widgets.button(actions[name]) for name in names), None, spacing=4)

        self._editor = widgets.column(
            buttons("stop_earlier", "stop_later", "record_again", "delete_stop"),
            widgets.growing(self.caption),
            self.problem,
            insert,
            widgets.growing(self.notes),
            self.hidden,
            self.walk,
            widgets.row(widgets.label(tr("On arrival"), "setting"), widgets.growing(self.then)),
            spacing=5,
        )
        self._hint = widgets.label(
            tr("Set the scene up as the class should see it, then record a stop."), "hint", wraps=True
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 10, 10, 10)
        layout.addWidget(buttons("record", "choose_stage"))
        layout.addWidget(self.stops, 2)
        layout.addWidget(self._hint)
        layout.addWidget(self._editor, 3)
        layout.addWidget(widgets.row(widgets.label(tr("Next scene"), "setting"), self.next))
        self.stops.itemClicked.connect(self._visit)
        self.stops.itemActivated.connect(self._visit)
        self.caption.textChanged.connect(lambda: self._typed("caption", self.caption))
        self.notes.textChanged.connect(lambda: self._typed("notes", self.notes))
        self.hidden.clicked.connect(self._hide_result)
        self.walk.clicked.connect(lambda wanted: self._change(walk=wanted))
        self.then.activated.connect(lambda: self._change(then=self.then.chosen))
        self.next.textEdited.connect(self._chain)
        workspace.changed.connect(self.refresh)

    def _visit(self) -> None:
        self.workspace.do(self.lecture.go_to, self.stops.currentRow(), carry_on=False)
        self.workspace.focus_wanted.emit()

    def _change(self, **changes: Any) -> None:
        if stop := (sim := self.workspace.sim).stop:
            self.workspace.do(lambda: stops.reword(sim, validated(Cue, dict(stop.cue) | changes, "")))

    def _typed(self, name: str, field: QPlainTextEdit) -> None:
        stop = self.workspace.sim.stop
        if stop and field.toPlainText() != tr(getattr(stop.cue, name)):
            self._change(**{name: field.toPlainText()})

    def _hide_result(self, wanted: bool) -> None:
        if stop := self.workspace.sim.stop:
            self.workspace.sim.look(veiled=wanted)
            self._change(view=stop.cue.view.changed(veiled=wanted))

    def _chain(self, text: str) -> None:
        sim = self.workspace.sim
        self.workspace.do(
            sim.teach, tr("chain a scene"), lesson=sim.lesson._replace(next=text.strip()), typing=True
        )

    def _insert_number(self) -> None:
        sim = self.workspace.sim
        self.caption.insertPlainText("{{" + stops.named(sim, selection.required(sim)) + "}}")
        self.caption.setFocus()

    def showEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        sim = self.workspace.sim
        if not self.isVisible() or self._shown == (sim.lesson, sim.position):
            return
        self._shown = sim.lesson, sim.position
        widgets.relist(self.stops, [_summary(k, stop.cue) for k, stop in enumerate(sim.lesson.stops, 1)])
        self.stops.setCurrentRow(sim.position or 0 if sim.stop else -1)
        self._editor.setVisible(sim.stop is not None)
        self._hint.setVisible(sim.stop is None)
        if self.next.text().strip() != sim.lesson.next:
            self.next.setText(sim.lesson.next)
        if sim.stop is None:
            return
        cue = sim.stop.cue
        for field, text in [(self.caption, tr(cue.caption)), (self.notes, tr(cue.notes))]:
            if field.toPlainText() != text:
                field.setPlainText(text)
        self.hidden.setChecked(cue.view.veiled)
        self.walk.setChecked(cue.walk)
        self.then.offer([(tr("Wait"), "wait"), (tr("Play"), "play"), (tr("Train"), "train")], cue.then)
        try:
            captions.filled(captions.prepared(sim), tr(cue.caption), strict=True)
            self.problem.hide()
        except InputError as error:
            self.problem.setText(str(error))
            self.problem.show()
