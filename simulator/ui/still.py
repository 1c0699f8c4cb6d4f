"""Controls take half of a full repaint to draw, yet seldom change. Between changes an image stands in."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QGraphicsEffect,
    QLineEdit,
    QSlider,
    QToolButton,
    QWidget,
)

DEEPEST_LAYOUT = 8


class Still(QGraphicsEffect):
    """It notices the pointer, the keyboard, resizing, and what its controls show. The rest calls `renew`."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._image: QPixmap | None = None
        self._settling = QTimer(self)
        self._settling.timeout.connect(self._settle)
        self.renew()
        widget.setGraphicsEffect(self)
        widget.installEventFilter(self)
        for button in [widget] if isinstance(widget, QToolButton) else widget.findChildren(QToolButton):
            button.toggled.connect(self.renew)
            if action := button.defaultAction():
                action.changed.connect(self.renew)
        for slider in widget.findChildren(QSlider):
            slider.valueChanged.connect(self.renew)
        if isinstance(widget, QComboBox):
            widget.currentTextChanged.connect(self.renew)
        if isinstance(widget, QLineEdit):
            for signal in (widget.textChanged, widget.cursorPositionChanged, widget.selectionChanged):
                signal.connect(self.renew)

    def renew(self) -> None:
        self._image = None
        self._settling.start()

    def _settle(self) -> None:
        """Each round moves one level of nested layouts. No image is taken until all have moved."""
        for _ in range(DEEPEST_LAYOUT):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._settling.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):  # parts are about to move
            self.renew()
        return False

    def sourceChanged(self, flags: QGraphicsEffect.ChangeFlag) -> None:
        self.renew()

    def draw(self, painter: QPainter) -> None:
        widget, focus = self._widget, QApplication.focusWidget()
        in_use = (
            widget.underMouse() or (focus and widget.isAncestorOf(focus)) or QApplication.activePopupWidget()
        )
        if in_use or self._settling.isActive():
            self._image = None
            self.drawSource(painter)
            return
        if self._image is None:
            self._image = self.sourcePixmap(mode=QGraphicsEffect.PixmapPadMode.NoPad)
        painter.drawPixmap(0, 0, self._image)


def still(widget: QWidget) -> QWidget:
    Still(widget)
    return widget
