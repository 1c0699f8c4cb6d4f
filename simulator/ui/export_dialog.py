"""Choosing what to export, and to which file or to the clipboard."""

from __future__ import annotations

import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import (
    QCompleter,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.render.export import DRAWN, SIDES, SUBJECTS, VIDEOS, Request, export
from simulator.render.panels import PANELS, on_stage
from simulator.scene import selection
from simulator.scene.simulation import Simulation
from simulator.ui import widgets
from simulator.ui.documents import Documents
from simulator.ui.waiting import waiting
from simulator.ui.widgets import make

_COPIED = (".png", ".svg", ".tex", ".md", ".csv", ".py")
_FORMAT_NAMES = {".tex": "LaTeX", ".md": "Markdown", ".py": "Python", ".safetensors": "safetensors"}


def _write(parent: QWidget, sim: Simulation, path: Path, request: Request) -> None:
    with waiting(parent, tr("Exporting…")) as report, closing(export(sim, path, request)) as work:
        for done in work:
            report(done)


def copy(parent: QWidget, sim: Simulation, suffix: str, request: Request) -> None:
    with tempfile.TemporaryDirectory() as folder:
        _write(parent, sim, path := Path(folder) / f"copied{suffix}", request)
        content, data = path.read_bytes(), QMimeData()
    if suffix == ".png":
        QGuiApplication.clipboard().setImage(QImage.fromData(content))
        return
    data.setText(content.decode())
    if suffix == ".svg":
        data.setData("image/svg+xml", content)
    QGuiApplication.clipboard().setMimeData(data)


def _offered(sim: Simulation) -> list[tuple[str, object]]:
    if sim.exercise.handed_out:
        return [(tr(SUBJECTS["worksheet"].title), "worksheet")]
    needs = {"lesson": sim.lesson.stops, "training": sim.run.end, "history": sim.run.end}
    needs |= dict.fromkeys(("worksheet", "key"), sim.exercise.blanks)
    return [
        (tr(PANELS[name].title if name in PANELS else subject.title), name)
        for name, subject in SUBJECTS.items()
        if (PANELS[name].suits(sim) if name in PANELS else needs.get(name, True))
    ]


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, documents: Documents, subject: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.setMinimumWidth(480)
        self.documents, self.sim = documents, documents.workspace.sim
        sim, last = self.sim, len(self.sim.timeline) - 1
        self.subject, self.format = widgets.Choice(tr("What")), widgets.Choice(tr("Format"))
        offered, usual = _offered(sim), "tick" if sim.view.page == "diagram" else on_stage(sim)[0]
        names = [name for _, name in offered]
        self.subject.offer(offered, next(name for name in (subject, usual, names[0]) if name in names))
        self.sides = [
            make(QSpinBox, accessibleName=name, minimum=SIDES[0], maximum=SIDES[-1])
            for name in (tr("Width"), tr("Height"))
        ]
        self.ticks = [make(QSpinBox, accessibleName=name, maximum=last) for name in (tr("From"), tr("To"))]
        self.ticks[1].setValue(last)
        self.speed = make(
            QDoubleSpinBox,
            accessibleName=tr("Ticks a second"),
            minimum=0.1,
            maximum=30,
            value=1.5,
            decimals=1,
        )
        place = selection.inspected(sim)
        self.tensor = make(QLineEdit, "gradient " * place.gradient + place.node, accessibleName=tr("Tensor"))
        self.tensor.setCompleter(
            QCompleter(
                [*sim.shown.graph.nodes, *(f"gradient {name}" for name in sim.shown.graph.differentiated)],
                self,
            )
        )
        self.students = make(
            QPlainTextEdit, sim.exercise.student, accessibleName=tr("Students"), tabChangesFocus=True
        )
        self.students.setPlaceholderText(tr("One name on each line"))
        self.problem = widgets.label("", "error", wraps=True)
        self.copy = widgets.push(tr("Copy"), lambda: self._finish(to_file=False))
        self.save = widgets.push(tr("Save…"), lambda: self._finish(to_file=True), "train")
        self.save.setDefault(True)
        self._rows = {
            tr("What"): self.subject,
            tr("Format"): self.format,
            tr("Pixels"): widgets.row(self.sides[0], widgets.label("×"), self.sides[1], None),
            tr("Ticks"): widgets.row(self.ticks[0], widgets.label("–"), self.ticks[1], None),
            tr("Ticks a second"): self.speed,
            tr("Tensor"): self.tensor,
            tr("Students"): self.students,
        }
        self._form = QFormLayout(self)
        self._form.setSizeConstraint(QFormLayout.SizeConstraint.SetFixedSize)
        self.subject.setMinimumWidth(340)
        for title, part in self._rows.items():
            self._form.addRow(title, part)
        self._form.addRow(self.problem)
        self._form.addRow(widgets.row(None, widgets.push(tr("Cancel"), self.reject), self.copy, self.save))
        self.subject.currentIndexChanged.connect(self._offer_formats)
        self.format.activated.connect(self._show_rows)
        self._offer_formats()

    def _offer_formats(self) -> None:
        formats = SUBJECTS[self.subject.chosen].formats
        self.format.offer([(_FORMAT_NAMES.get(each, each[1:].upper()), each) for each in formats], formats[0])
        self._show_rows()

    def _show_rows(self) -> None:
        what, suffix = self.subject.chosen, self.format.chosen
        for field, side in zip(self.sides, Request().size_for(suffix), strict=True):
            field.setValue(side)
        on_paper = what in ("worksheet", "key")
        wanted = {
            tr("Pixels"): suffix in DRAWN and not on_paper,
            tr("Ticks"): what in ("ticks", "step"),
            tr("Ticks a second"): suffix in VIDEOS and what != "training",
            tr("Tensor"): what == "tensor",
            tr("Students"): on_paper,
        }
        for title, visible in wanted.items():
            self._form.setRowVisible(self._rows[title], visible)
        self.copy.setVisible(suffix in _COPIED)
        self.problem.hide()

    def _finish(self, to_file: bool) -> None:
        what, suffix = self.subject.chosen, self.format.chosen
        request = Request(
            self.tensor.text() if what == "tensor" else what,
            (self.sides[0].value(), self.sides[1].value()),
            (self.ticks[0].value(), self.ticks[1].value()),
            self.speed.value(),
            tuple(filter(None, map(str.strip, self.students.toPlainText().splitlines()))),
        )
        try:
            if not to_file:
                copy(self, self.sim, suffix, request)
                message = tr("Copied to the clipboard.")
            elif path := self.documents.ask_for_path(
                tr("Export"), f"{self.format.currentText()} (*{suffix})", suffix
            ):
                _write(self, self.sim, path, request)
                message = tr("Exported {path}", path=path)
            else:
                return
        except InputError as error:
            self.problem.setText(str(error))
            self.problem.show()
            return
        self.documents.workspace.noticed.emit(message, False)
        self.accept()
