"""The decision boundary, where the mouse adds, moves and deletes points."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from simulator.diagram import charts
from simulator.diagram.shapes import Hotspot, Picture
from simulator.engine.words import later, tr
from simulator.scene import points
from simulator.scene.points import Which
from simulator.ui.canvas import Canvas

HINT = later("Click adds a 1, Shift+click a 0. Drag moves a point; right-click deletes it.")
REACH = 9  # pixels


class Boundary(Canvas):
    hint = HINT
    _held: tuple[Which, Hotspot, object] | None = None

    def needs(self) -> object:
        return self.sim.trace, self.sim.moment.weights.tobytes()

    def draw(self) -> Picture:
        return charts.boundary(self.sim, *self.room, tr(self.hint))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.hotspot_of(event)
        if spot is None:
            return
        sim, where = self.sim, charts.plane_position(self.point_of(event), spot)
        near = points.nearest(sim, where, REACH * (spot.meaning.high - spot.meaning.low) / spot.rect.width)
        if event.button() == Qt.MouseButton.RightButton:
            if near:
                self.workspace.do(points.delete, sim, near)
        elif near:
            self._held, self.workspace.dragging = (near, spot, object()), True
            self.workspace.do(points.follow, sim, near)
        else:
            self.workspace.do(
                points.add, sim, where, 0 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and self.workspace.dragging:
            which, spot, gesture = self._held
            self.workspace.do(
                points.move, self.sim, which, charts.plane_position(self.point_of(event), spot), gesture
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.workspace.let_go()
