"""Controls take half of a full repaint to draw, yet seldom change. Between changes an image stands in."""

from __future__ import annotations

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsEffect, QSlider, QToolButton, QWidget


class Still(QGraphicsEffect):
    """It notices the pointer, the keyboard, resizing, actions and sliders. Anything else calls `renew`."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._image: QPixmap | None = None
        widget.setGraphicsEffect(self)
        for button in widget.findChildren(QToolButton):
            button.toggled.connect(self.renew)
            if action := button.defaultAction():
                action.changed.connect(self.renew)
        for slider in widget.findChildren(QSlider):
            slider.valueChanged.connect(self.renew)

    def renew(self) -> None:
        self._image = None

    def sourceChanged(self, flags: QGraphicsEffect.ChangeFlag) -> None:
        self.renew()

    def draw(self, painter: QPainter) -> None:
        widget, focus = self._widget, QApplication.focusWidget()
        if widget.underMouse() or (focus and widget.isAncestorOf(focus)) or QApplication.activePopupWidget():
            self._image = None
            self.drawSource(painter)
            return
        if self._image is None or self._image.deviceIndependentSize().toSize() != widget.size():
            self._image = self.sourcePixmap(mode=QGraphicsEffect.PixmapPadMode.NoPad)
        painter.drawPixmap(0, 0, self._image)


def still(widget: QWidget) -> QWidget:
    Still(widget)
    return widget
