"""The editor for typed equations. It underlines the place of an error."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models.equations.tokens import EquationError
from simulator.render import theme
from simulator.ui.workspace import Workspace

if TYPE_CHECKING:
    from simulator.ui.window import Window

LOWEST, HIGHEST = 64, 260


class EquationEditor(QTextEdit):
    """Enter applies the text, as leaving does. Shift+Enter starts a line, and Esc drops the typing."""

    finished = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self._applied = workspace, ""
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setPlaceholderText(tr("Enter applies. Shift+Enter starts a new line."))
        self.textChanged.connect(lambda: self.setExtraSelections([]))
        self.document().documentLayout().documentSizeChanged.connect(
            self._fit, Qt.ConnectionType.QueuedConnection
        )
        workspace.replaced.connect(self._revert)

    def _fit(self) -> None:
        self.setFixedHeight(max(LOWEST, min(HIGHEST, round(self.document().size().height()) + 12)))

    def show_text(self, text: str) -> None:
        """What has been typed but refused stays, until the scene's own equations change."""
        if text != self._applied:
            self._applied = text
            self._revert()

    def _revert(self) -> None:
        if self.toPlainText() != self._applied:
            self.setPlainText(self._applied)
        self.document().setModified(False)

    def point_at(self, error: InputError) -> None:
        if not isinstance(error, EquationError):
            return
        text, cursor = self.toPlainText(), self.textCursor()
        start, end = (len(text[:index].encode("utf-16-le", "replace")) // 2 for index in error.span)
        cursor.setPosition(start)
        self.setTextCursor(cursor)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        look = QTextCharFormat()
        look.setBackground(theme.colour("error"))
        look.setForeground(theme.colour("paper"))
        look.setFontUnderline(True)
        marked = QTextEdit.ExtraSelection()
        marked.cursor, marked.format = cursor, look
        self.setExtraSelections([marked])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
            self.finished.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.document().setModified(False)
            self.finished.emit()

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.key() == Qt.Key.Key_Escape
        ):
            event.accept()
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self.document().setModified(False)
            self.finished.emit()


def edit_equations(window: Window) -> None:
    editor = window.settings.model.fields.get("equations")
    if editor is None or editor.isHidden():
        message = tr("This model has no typed equations. Choose the kind Formula, or the cell Custom.")
        window.workspace.noticed.emit(message, True)
        return
    window.settings.show()
    editor.setFocus()
