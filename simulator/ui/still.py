"""Controls take half of a full repaint to draw, yet seldom change. Between changes an image stands in."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsEffect, QSlider, QToolButton, QWidget

DEEPEST_LAYOUT = 8


class Still(QGraphicsEffect):
    """It notices the pointer, the keyboard, resizing, actions and sliders. Anything else calls `renew`."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._image: QPixmap | None = None
        self._turns = 0
        self._settling = QTimer(self)
        self._settling.timeout.connect(self._turn)
        self.renew()
        widget.setGraphicsEffect(self)
        widget.installEventFilter(self)
        for button in widget.findChildren(QToolButton):
            button.toggled.connect(self.renew)
            if action := button.defaultAction():
                action.changed.connect(self.renew)
        for slider in widget.findChildren(QSlider):
            slider.valueChanged.connect(self.renew)

    def renew(self) -> None:
        """Nested layouts settle over several turns of the event loop. No image is taken until they have."""
        self._image, self._turns = None, 0
        self._settling.start()

    def _turn(self) -> None:
        self._turns += 1
        if self._turns > DEEPEST_LAYOUT:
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
        if self._image is None or self._image.deviceIndependentSize().toSize() != widget.size():
            self._image = self.sourcePixmap(mode=QGraphicsEffect.PixmapPadMode.NoPad)
        painter.drawPixmap(0, 0, self._image)


def still(widget: QWidget) -> QWidget:
    Still(widget)
    return widget
