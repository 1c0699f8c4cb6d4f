"""The preview of a data file: how it was read, and the choices that turn it into samples."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QTableView,
    QWidget,
)

from simulator.data import Dataset
from simulator.data.files.choices import USED_BY, Choices, Reading
from simulator.data.files.guessing import completed, forms_for
from simulator.data.files.preparing import prepare
from simulator.data.files.sources import Source, read, settings_for
from simulator.data.files.table import Table
from simulator.data.imported import Imported
from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene import edits
from simulator.scene.importing import new_scene
from simulator.scene.simulation import Simulation
from simulator.scene.validation import validated
from simulator.ui import widgets
from simulator.ui.form import LABEL_WIDTH, Form
from simulator.ui.sheet import Cells, Sketch
from simulator.ui.widgets import Choice, make
from simulator.ui.workspace import Workspace

_IN_THE_FORM = [name for name in Choices.model_fields if name not in ("form", "target", "inputs")]


class Outcome(NamedTuple):
    """As far as a file got."""

    table: Table | None = None
    choices: Choices | None = None  # with nothing left open
    made: tuple[Imported, Dataset] | None = None
    error: str = ""
    lines: Table | None = None  # of a file that could not be cut into cells


def _attempt(source: Source, reading: Reading, choices: Choices, table: Table | None) -> Outcome:
    decided = None
    try:
        table = table or read(source, reading)
        decided = completed(table, choices)
        return Outcome(table, decided, prepare(table, decided))
    except InputError as error:
        return Outcome(table, decided, None, error.cause, None if table else _lines_of(source, reading))


def _lines_of(source: Source, reading: Reading) -> Table | None:
    try:
        return read(source._replace(name="lines.txt"), Reading(separator="none", encoding=reading.encoding))
    except InputError:
        return None


def _labelled(title: str, field: QWidget) -> QWidget:
    label = widgets.label(title, "setting")
    label.setFixedWidth(LABEL_WIDTH)
    return widgets.row(label, widgets.growing(field), spacing=4)


class Preview(QDialog):
    """Files are read in a thread, so that a large one can be cancelled."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, source: Source, reading: Reading, choices: Choices
    ) -> None:
        super().__init__(parent)
        self.workspace, self.source, self.reading, self.choices = workspace, source, reading, choices
        self.outcome = Outcome()
        self.scene: Simulation | None = None  # the new one, once the user has agreed
        self._worker, self._timer = ThreadPoolExecutor(1), make(QTimer, self, interval=15)
        self._job: Future[Outcome] = Future()
        self._timer.timeout.connect(self._collect)
        self.setWindowTitle(tr("Import {name}", name=source.name))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._make_choices())
        layout.addWidget(self._make_findings(), 1)
        self.resize(min(1400, parent.width() - 60), min(860, parent.height() - 50))
        self._show()
        self._start()

    def _make_choices(self) -> QWidget:
        self.form, self.target = Choice(tr("Read as")), Choice(tr("Target"))
        self.inputs = make(QListWidget, accessibleName=tr("Inputs"))
        self.inputs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.form.activated.connect(
            lambda: self._choose(form=self.form.chosen, target=None, inputs=None, predict="auto")
        )
        self.target.activated.connect(self._choose_target)
        self.inputs.itemChanged.connect(self._choose_inputs)
        self.samples, self.file = Form(self.workspace, self._choose), Form(self.workspace, self._reread)
        self._rows = {
            "form": _labelled(tr("Read as"), self.form),
            "target": _labelled(tr("Target"), self.target),
            "inputs": _labelled(tr("Inputs"), self.inputs),
        }
        self._headings = [widgets.label(title, "heading") for title in (tr("SAMPLES"), tr("FILE"))]
        self._headings[1].setContentsMargins(0, 10, 0, 0)
        parts = (self._headings[0], *self._rows.values(), self.samples, self._headings[1], self.file)
        area = widgets.scrolling(widgets.column(*parts, widgets.STRETCH, margins=(14, 14, 4, 10), spacing=4))
        area.setFixedWidth(330)
        return area

    def _make_findings(self) -> QWidget:
        self.heading, self.sketch = widgets.ShorteningLabel("title"), Sketch()
        self.cells = make(QTableView, accessibleName=tr("Cells"), wordWrap=False, tabKeyNavigation=False)
        self.cells.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.cells.horizontalHeader().setResizeContentsPrecision(40)
        self.cells.horizontalHeader().setMinimumSectionSize(104)
        self.cells.horizontalHeader().setMaximumSectionSize(700)
        self.cells.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.cells.verticalHeader().setDefaultSectionSize(24)
        self.notes = make(QPlainTextEdit, readOnly=True, accessibleName=tr("Notes"), tabChangesFocus=True)
        self.verdict, self.error = widgets.label(wraps=True), widgets.label(style="error", wraps=True)
        self.busy = make(QProgressBar, maximum=0, textVisible=False, maximumWidth=160)
        self.keep = make(QCheckBox, tr("Keep the open scene's model"))
        cancel = make(QPushButton, tr("Cancel"), autoDefault=False)
        self.use = make(QPushButton, tr("Use this data"), default=True)
        cancel.clicked.connect(self.reject)
        self.use.clicked.connect(self._agree)
        return widgets.column(
            widgets.row(self.heading),
            self.sketch,
            widgets.growing(self.cells),
            self.notes,
            self.verdict,
            self.error,
            widgets.row(self.keep, widgets.STRETCH, self.busy, cancel, self.use),
            margins=(0, 12, 14, 12),
            spacing=8,
        )

    # Choosing

    def _choose(self, **changes: Any) -> None:
        self.choices = validated(Choices, dict(self.choices) | changes, "")
        self._start(self.outcome.table)

    def _choose_target(self) -> None:
        target, inputs = self.target.chosen, self.choices.inputs
        others = inputs and tuple(name for name in inputs if name != target)
        self._choose(target=target, inputs=others or None, predict="auto")

    def _choose_inputs(self, changed: QListWidgetItem) -> None:
        items = map(self.inputs.item, range(self.inputs.count()))
        ticked = [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]
        only_one = self.form.chosen == "pairs" and changed.text() in ticked
        self._choose(target=self.target.chosen, inputs=[changed.text()] if only_one else ticked)

    def _reread(self, **changes: Any) -> None:
        self.reading = validated(Reading, dict(self.reading) | changes, "")
        self.choices = self.choices.changed(form="auto", target=None, inputs=None, predict="auto")
        self.outcome = Outcome()
        self._start()

    def _agree(self) -> None:
        assert self.outcome.made
        (task, data), self.scene = self.outcome.made, None
        try:
            if self.keep.isChecked():
                self.workspace.sim.edit(tr("import {name}", name=task.file), edits.use_data, task, data)
            else:
                self.scene = new_scene(task, data)
        except InputError as error:
            self.error.setText(tr("The model does not fit this data: {cause}", cause=error.cause))
            self.error.show()
            return
        self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field hands in that field, and not the whole dialog."""
        if event.key() == Qt.Key.Key_Escape or not isinstance(self.focusWidget(), QLineEdit):
            super().keyPressEvent(event)

    # Working

    def _start(self, table: Table | None = None) -> None:
        self._job.cancel()
        self._job = self._worker.submit(_attempt, self.source, self.reading, self.choices, table)
        self.use.setEnabled(False)
        self.busy.show()
        self._timer.start()

    def _collect(self) -> None:
        if self._job.done():
            self._timer.stop()
            self.busy.hide()
            is_first, self.outcome = self.cells.model() is None, self._job.result()
            self._show()
            if is_first:
                self.use.setFocus()

    def stop(self) -> None:
        self._timer.stop()
        self._worker.shutdown(wait=False, cancel_futures=True)

    # Showing

    def _show(self) -> None:
        table, decided, made, error, lines = self.outcome
        self._show_choices(table, decided)
        self.file.show_record(
            self.reading, list(Reading.model_fields), set(Reading.model_fields) - settings_for(self.source)
        )
        self._headings[1].setVisible(bool(settings_for(self.source)))
        self.heading.show_text(
            tr(
                "{name} · rows: {rows:,} · columns: {columns:,}",
                name=table.name,
                rows=len(table),
                columns=len(table.columns),
            )
            if table
            else self.source.name
        )
        self.sketch.hide()
        shown = table or lines
        self._cells = Cells(shown, decided) if shown else None
        self.cells.setModel(self._cells)
        self.cells.resizeColumnsToContents()
        notes = list(made[0].notes if made else table.notes if table else ())
        if table:
            self.sketch.show_table(table, decided)
            for name, value in table.details.items():
                if isinstance(field := self.file.fields[name], Choice):
                    found = next(text for text, meaning in field.offered if meaning == value)
                    field.setItemText(0, tr("Auto: {found}", found=found))
                elif isinstance(field, QLineEdit):
                    field.setPlaceholderText(tr("Auto: {found}", found=value))
        if made and isinstance(window := self.samples.fields["length"], QLineEdit):
            window.setPlaceholderText(tr("Auto: {found}", found=made[0].length))
        self.notes.setPlainText("\n".join(notes))
        self.notes.setFixedHeight(14 + self.fontMetrics().lineSpacing() * min(7, len(notes) + 1))
        self.verdict.setText(made[0].summary(made[1]) if made else "")
        self.error.setText(error)
        for part, wanted in [(self.notes, notes), (self.verdict, made), (self.error, error)]:
            part.setVisible(bool(wanted))
        self.use.setEnabled(bool(made))

    def _show_choices(self, table: Table | None, decided: Choices | None) -> None:
        shown = decided or self.choices
        form = forms_for(table)[0] if table and shown.form == "auto" else shown.form
        used = {"form", *USED_BY.get(form, ())} if table else set()
        self._headings[0].setVisible(bool(table))
        for name, row in self._rows.items():
            row.setVisible(name in used)
        self.samples.show_record(shown, _IN_THE_FORM, set(_IN_THE_FORM) - used)
        if not table:
            return
        titles = {
            "table": tr("Table"),
            "series": tr("Time series"),
            "text": tr("Running text"),
            "words": tr("List of words"),
            "pairs": tr("Pairs of sentences"),
            "sound": tr("Sound"),
            "picture": tr("Picture to paint"),
            "pattern": tr("Pattern to store"),
        }
        names = [column.name for column in table.columns]
        self.form.offer([(titles[each], each) for each in forms_for(table)], form)
        self.target.offer([(name, name) for name in names], shown.target)
        self.inputs.blockSignals(True)
        if names != [self.inputs.item(k).text() for k in range(self.inputs.count())]:
            self.inputs.clear()
            self.inputs.addItems(names)
        for k, name in enumerate(names):
            self.inputs.item(k).setCheckState(
                Qt.CheckState.Checked if name in (shown.inputs or ()) else Qt.CheckState.Unchecked
            )
        self.inputs.blockSignals(False)
        self.inputs.setFixedHeight(6 + self.inputs.sizeHintForRow(0) * min(8, len(names)))


def run_with_preview(source: Source, reading: Reading, choices: Choices) -> None:
    from simulator.ui.application import application, open_window

    window = open_window(Simulation.new("mlp"))
    QTimer.singleShot(0, lambda: window.documents.preview(source, reading, choices))
    application().exec()
    window.live.close()
