"""Space and the arrows are shortcuts, but a control that has the focus needs them for itself."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QComboBox, QTabBar, QWidget

_UP_AND_DOWN = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_OWN_KEYS = {
    QAbstractButton: (Qt.Key.Key_Space,),
    QComboBox: (Qt.Key.Key_Space, *_UP_AND_DOWN),
    QAbstractItemView: (Qt.Key.Key_Home, Qt.Key.Key_End, *_UP_AND_DOWN),
    QTabBar: (Qt.Key.Key_Left, Qt.Key.Key_Right),
}


class ControlKeys(QObject):
    """It watches only the focused control, since a filter on the whole application would slow every frame."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old and isinstance(old, tuple(_OWN_KEYS)):
            old.removeEventFilter(self)
        if new and isinstance(new, tuple(_OWN_KEYS)):
            new.installEventFilter(self)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            own = any(isinstance(control, kind) and event.key() in keys for kind, keys in _OWN_KEYS.items())
            event.setAccepted(own and not event.modifiers())
        return False
