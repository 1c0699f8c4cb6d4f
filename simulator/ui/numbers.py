"""A canvas whose numbers can be hovered, selected, dragged and typed."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QLineEdit

from simulator.diagram import highlights
from simulator.diagram.camera import Camera
from simulator.diagram.shapes import Shape
from simulator.engine.notation import plain
from simulator.engine.operands import Cells, Place
from simulator.engine.words import tr
from simulator.render.cards import hover_card
from simulator.render.painter import Painter
from simulator.scene import selection
from simulator.scene.pasting import parse_number
from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace

PER_PIXEL = 0.01
DRAG_FROM = 4  # pixels


@dataclass(eq=False)
class _Drag:
    origin: QPointF
    pressed: Cells
    start: list[float]
    moving: bool = False
    by: float = 0


class _Editor(QLineEdit):
    """Enter or a click elsewhere takes the number, and Escape drops it."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self.setModified(False)
                self.clearFocus()
                self.editingFinished.emit()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        event.accept()  # or the canvas would take Enter as a request to type again


class NumberCanvas(Canvas):
    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(workspace, name)
        self.hovered: Cells | None = None
        self._pointer = QPointF()
        self._drag: _Drag | None = None
        self._marks: tuple[object, list[Shape]] = (None, [])
        self._typing_into = Cells(Place(""), ())
        self.editor = _Editor(self)
        self.editor.setAccessibleName(tr("New value"))
        self.editor.hide()
        self.editor.editingFinished.connect(self._take_typed)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def number_of(self, event: QMouseEvent) -> Cells | None:
        return self.picture.number_at(*self.point_of(event), within=6 / self.camera.zoom)

    def refresh(self) -> None:
        self.hovered = None
        super().refresh()

    def marks(self) -> list[Shape]:
        picture, moment, selected = self.picture, self.sim.moment, self.sim.selected
        shapes = highlights.outlines(picture, [selected], "select", 2, dashed=True) if selected else []
        if self.hovered:
            shapes += highlights.outlines(
                picture, highlights.sources_in(picture, moment, self.hovered), "source", 3
            )
            shapes += highlights.outlines(picture, [self.hovered], "ink", 3)
        return shapes

    def overlay(self, painter: QPainter) -> None:
        key = (
            self.picture,
            self.sim.selection,
            self.sim.exercise.blanks,
            self.hovered,
            self.workspace.dragging,
        )
        if self._marks[0] != key:
            self._marks = key, self.marks()
        if marks := self._marks[1]:
            brush = Painter(painter, self.camera, self.extent)
            for shape in marks:
                brush.stamp(shape, steady=False)

    def draw_hover_card(self, painter: QPainter) -> None:
        if self.hovered:
            card = hover_card(
                self.sim.moment, self.hovered, (self._pointer.x(), self._pointer.y()), self.extent
            )
            Painter(painter, Camera(self.width() / 2, self.height() / 2), self.extent).draw(card)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cells, sim = self.number_of(event), self.sim
        if cells is None or event.button() == Qt.MouseButton.MiddleButton:
            return
        already = sim.selected and sim.selected.place == cells.place and cells.flat[0] in sim.selected.flat
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.workspace.do(selection.extend_to, sim, cells)
            return
        drags = event.button() == Qt.MouseButton.LeftButton and selection.is_editable(sim, cells.place)
        self.workspace.dragging = drags  # first, so that the chart on show stays
        if not already:
            self.workspace.do(setattr, sim, "selection", cells)
        if drags:
            self._drag = _Drag(event.position(), cells, selection.values(sim, selection.required(sim)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.workspace.dragging:  # a command has ended it
            self._drag = None
        if drag := self._drag:
            moved = event.position() - drag.origin
            drag.moving |= moved.manhattanLength() >= DRAG_FROM
            if drag.moving:
                drag.by = round(moved.x() - moved.y()) * PER_PIXEL
                if self.sim.setup.is_slow:
                    self.workspace.noticed.emit(tr("Let go to add {by}.", by=plain(drag.by)), False)
                else:
                    self.workspace.do(selection.shift, self.sim, drag.start, drag.by, drag)
            return
        cells = None if event.buttons() else self.number_of(event)
        if cells or self.hovered:
            self.hovered, self._pointer = cells, event.position()
            self.update()
        if cells and selection.is_editable(self.sim, cells.place):
            self.setCursor(Qt.CursorShape.SizeVerCursor)
        elif self.hotspot_of(event):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        self.workspace.let_go()
        if drag and drag.moving and self.sim.setup.is_slow:
            self.workspace.do(selection.shift, self.sim, drag.start, drag.by)
        if drag and not drag.moving and self.sim.selection != drag.pressed:
            self.workspace.do(setattr, self.sim, "selection", drag.pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.number_of(event):
            self.begin_typing()
        else:
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self.begin_typing()
        elif event.text() and event.text() in "0123456789-.":
            self.begin_typing(event.text())
        else:
            event.ignore()

    def begin_typing(self, first: str = "") -> None:
        cells = self.sim.selected
        if not cells or not (
            selection.is_editable(self.sim, cells.place) or selection.is_holdable(self.sim, cells.place)
        ):
            self.workspace.noticed.emit(
                tr("Select a weight, an input or a target to type a new value."), True
            )
            return
        rects, segments = self.picture.rects_of(cells), list(self.picture.segments_of(cells))
        spot = rects[0].centre if rects else segments[0][0] if segments else self.camera[:2]
        x, y = self.camera.to_screen(spot, self.extent)
        self.editor.setGeometry(
            QRect(
                int(max(0, min(x - 55, self.width() - 110))),
                int(max(0, min(y - 15, self.height() - 30))),
                110,
                30,
            )
        )
        self.editor.setText(first or f"{selection.values(self.sim, cells)[0]:.9g}")
        self.editor.setModified(bool(first))
        if not first:
            self.editor.selectAll()
        self._typing_into = cells
        self.editor.show()
        self.editor.setFocus()

    def _take_typed(self) -> None:
        typed = self.editor.isModified()
        self.editor.setModified(False)
        self.editor.hide()
        self.setFocus()
        if typed:
            place, flat = self._typing_into
            self.workspace.do(
                lambda: self.sim.set_numbers(place, dict.fromkeys(flat, parse_number(self.editor.text())))
            )
