"""A form made from a record's own fields."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLineEdit, QWidget

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models import Record
from simulator.models.base import EQUATIONS
from simulator.scene.choices import spelled, written
from simulator.scene.pasting import parse_number
from simulator.ui.equations import EquationEditor
from simulator.ui.widgets import Choice, label, make, set_failed
from simulator.ui.workspace import Workspace

LABEL_WIDTH = 94


def _blank_word(field: FieldInfo) -> str:
    """What stands for "no value", if the field may have none."""
    return (
        tr(str(field.json_schema_extra.get("blank", ""))) if isinstance(field.json_schema_extra, dict) else ""
    )


def _parsed(field: FieldInfo, text: str) -> Any:
    if field.annotation is str:
        return text
    if _blank_word(field) and text.strip().lower() in ("", "none", "off", _blank_word(field).lower()):
        return None
    if get_origin(field.annotation) is tuple:
        return [parse_number(word) for word in re.split(r"[\s,;×x→]+|(?<=\d)-", text.strip("[]() ,"))]
    whole = int in (field.annotation, *get_args(field.annotation))
    number = parse_number(re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", text) if whole else text)
    return int(number) if whole and number.is_integer() else number


class Form(QWidget):
    """A refused number stays in its field, with the reason beneath it."""

    def __init__(self, workspace: Workspace, apply: Callable[..., str | None]) -> None:
        super().__init__()
        self.workspace, self._apply = workspace, apply
        self.fields: dict[str, QWidget] = {}
        self._labels: dict[str, QLabel] = {}
        self._record: Record | None = None
        self._refused: str | None = None
        self.error = label("", "error", wraps=True)
        self.error.setParent(self)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._grid.setColumnMinimumWidth(0, LABEL_WIDTH)
        self._grid.setColumnStretch(1, 1)

    def show_record(
        self, record: Record, names: Sequence[str], hidden: set[str], kinds: Mapping[str, Any] | None = None
    ) -> None:
        """With `kinds`, the first name chooses among them."""
        infos = type(record).model_fields
        if type(record) is not type(self._record):
            self._rebuild({name: infos[name] for name in names})
        self._record = record
        self._clear_error()
        for name, widget in self.fields.items():
            value = getattr(record, name)
            widget.setHidden(name in hidden)
            self._labels[name].setHidden(name in hidden)
            if isinstance(widget, Choice):
                listed = (
                    [(tr(kind.title), key) for key, kind in kinds.items()]
                    if kinds and name == names[0]
                    else None
                )
                widget.offer(
                    listed or [(spelled(each), each) for each in get_args(infos[name].annotation)], value
                )
            elif isinstance(widget, QCheckBox):
                widget.setChecked(value)
            elif isinstance(widget, EquationEditor):
                widget.show_text(value)
                self._labels[name].hide()
            elif isinstance(widget, QLineEdit) and not (widget.hasFocus() and widget.isModified()):
                widget.setText("" if value is None else written(value))
                widget.setCursorPosition(0)

    def _rebuild(self, infos: Mapping[str, FieldInfo]) -> None:
        self._clear_error()
        for widget in (*self.fields.values(), *self._labels.values()):
            widget.hide()
            widget.deleteLater()
        self.fields = {name: self._editor(name, info) for name, info in infos.items()}
        self._labels = {
            name: label(tr(info.title or name.title()), "setting") for name, info in infos.items()
        }
        for position, (name, widget) in enumerate(self.fields.items()):
            widget.setAccessibleName(self._labels[name].text())
            for side, each in enumerate((self._labels[name], widget)):
                each.setToolTip(tr(infos[name].description or ""))
                self._grid.addWidget(each, 2 * position, side)
            if isinstance(widget, EquationEditor):
                self._grid.addWidget(widget, 2 * position, 0, 1, 2)

    def _editor(self, name: str, info: FieldInfo) -> QWidget:
        if get_origin(info.annotation) is Literal:
            choice = Choice(name)
            choice.activated.connect(lambda: self._set(name, lambda: choice.chosen))
            return choice
        if info.json_schema_extra == EQUATIONS:
            editor = EquationEditor(self.workspace)
            editor.finished.connect(partial(self._edited, name, editor))
            return editor
        if info.annotation is bool:
            box = make(QCheckBox, focusPolicy=Qt.FocusPolicy.TabFocus, minimumHeight=24)
            box.clicked.connect(lambda: self._set(name, box.isChecked))
            return box
        line = make(QLineEdit, placeholderText=_blank_word(info), maxLength=200_000)
        line.editingFinished.connect(partial(self._typed, name, info, line))
        return line

    def _typed(self, name: str, info: FieldInfo, line: QLineEdit) -> None:
        if line.isModified():
            line.setModified(False)
            self._set(name, lambda: _parsed(info, line.text()))
        elif line.hasFocus():
            self.workspace.focus_wanted.emit()

    def _edited(self, name: str, editor: EquationEditor) -> None:
        if editor.toPlainText() != getattr(self._record, name, None):
            self._set(name, editor.toPlainText)
            return
        self._clear_error()
        if editor.hasFocus():
            self.workspace.focus_wanted.emit()

    def _set(self, name: str, read: Callable[[], Any]) -> None:
        widget = self.fields[name]
        had_focus = widget.hasFocus()
        try:
            remark = self._apply(**{name: read()})
        except InputError as error:
            self._clear_error()
            self._refused = name
            blamed = re.split(r"[.\[]", error.place + ".")[1]
            about = f"{tr(blamed.replace('_', ' ').capitalize())}: " if blamed not in ("", name) else ""
            self.error.setText(about + error.cause[0].upper() + error.cause[1:].rstrip(".") + ".")
            self._grid.addWidget(self.error, 2 * list(self.fields).index(name) + 1, 0, 1, 2)
            self.error.show()
            set_failed(widget, True)
            if isinstance(widget, Choice):
                widget.offer(widget.offered, getattr(self._record, name))
            elif isinstance(widget, QCheckBox):
                widget.setChecked(getattr(self._record, name))
            elif isinstance(widget, EquationEditor):
                widget.point_at(error)
            return
        self.workspace.do(lambda: None)
        self.workspace.noticed.emit(remark or "", False)
        if had_focus:
            self.workspace.focus_wanted.emit()

    def _clear_error(self) -> None:
        self._grid.removeWidget(self.error)
        self.error.hide()
        if self._refused:
            set_failed(self.fields[self._refused], False)
        self._refused = None
