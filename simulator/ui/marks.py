"""What lies over the stage: the pen's strokes, the spotlight, and the blank screen."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPen, QWheelEvent
from PySide6.QtWidgets import QWidget

from simulator.render.theme import colour

SHADE = QColor(0, 0, 0, 125)


class Marks(QWidget):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self.tool, self.is_blank = "", False
        self.strokes: list[list[QPointF]] = []
        self.spot, self._radius = QPointF(), 0.17  # of the height
        self.setMouseTracking(True)
        self._show()

    def toggle(self, tool: str) -> None:
        self.tool, self.is_blank = "" if tool == self.tool else tool, False
        self._show()

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        self._show()

    def wipe(self) -> None:
        self.strokes = []
        self._show()

    def put_away(self) -> None:
        self.tool, self.is_blank = "", False
        self.wipe()

    def _show(self) -> None:
        """Strokes stay when the pen is put down, and the mouse then goes through to the diagram."""
        self.setVisible(bool(self.tool or self.strokes or self.is_blank))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not (self.tool or self.is_blank))
        pointing = self.tool == "pen" and not self.is_blank
        self.setCursor(Qt.CursorShape.CrossCursor if pointing else Qt.CursorShape.BlankCursor)
        self.raise_()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.is_blank:
            self.toggle_blank()
        elif event.button() == Qt.MouseButton.RightButton:
            self.wipe()
        elif self.tool == "pen":
            self.strokes.append([event.position(), event.position() + QPointF(0.1, 0)])
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.spot = event.position()
        if self.tool == "pen" and event.buttons() & Qt.MouseButton.LeftButton and self.strokes:
            self.strokes[-1].append(self.spot)
            self.update(QRectF(*self.strokes[-1][-2:]).normalized().toRect().adjusted(-20, -20, 20, 20))
        elif self.tool == "spotlight":
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._radius = max(0.04, min(0.5, self._radius * 1.001 ** event.angleDelta().y()))
        self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            if self.is_blank:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = QPen(
                colour("error"), self.height() / 170, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
            )
            painter.setPen(pen)
            for stroke in self.strokes:
                painter.drawPolyline(stroke)
            if self.tool == "spotlight":
                around, radius = QPainterPath(), self._radius * self.height()
                around.addRect(self.rect())
                around.addEllipse(self.spot, radius, radius)
                painter.fillPath(around, SHADE)
