"""The diagram: panning, zooming, a camera that follows, and the pulses that run along its wires."""

from __future__ import annotations

from time import perf_counter

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QWheelEvent

from simulator.diagram import highlights
from simulator.diagram.camera import Camera, fitting, following
from simulator.diagram.close_up import SMALLEST_CLOSE_UP
from simulator.diagram.compose import chain_of, diagram_of
from simulator.diagram.sequences import Sample, TimeAxis
from simulator.diagram.shapes import Box, Hotspot, Picture, Shape
from simulator.engine.operands import Place
from simulator.engine.words import tr
from simulator.models.figures.parts import Button, Numbers, Opened, Operator, Point, Rect
from simulator.render.painter import Painter
from simulator.scene import selection
from simulator.scene.exercises import blank_cells
from simulator.ui.canvas import Layer
from simulator.ui.chore import Chore
from simulator.ui.numbers import NumberCanvas
from simulator.ui.workspace import Workspace

GLIDE, PULSE, UNFOLD, SETTLE = 0.35, 0.9, 0.7, 0.12  # seconds
MARGIN = 44  # around a figure, for callouts
PULSES_PER_TICK = 3  # and then the diagram rests


class DiagramView(NumberCanvas):
    background = "paper"

    def __init__(self, workspace: Workspace, buttons: bool = True) -> None:
        super().__init__(workspace, tr("Diagram"))
        self._buttons = buttons
        self.folded = False
        self.now = perf_counter()  # a frame is a function of the cursor and of this
        self._ticked = self._fold_began = self._glide_began = self._zoomed = self.now - 100
        self._followed: tuple[Picture | None, Camera] = (None, Camera(0, 0))
        self._shown: Camera | None = None
        self._glide_from: Camera | None = None
        self._position: object = None
        self._panning: QPointF | None = None
        self._painting: tuple[Place, float, object] | None = None
        self._framing: list[Rect] | None = None  # two corners of a close-up that is being dragged out
        self._ahead = Chore(self)
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.animate)
        workspace.replaced.connect(self._begin_scene)
        workspace.camera_moved.connect(self.update)

    def _begin_scene(self) -> None:
        self._shown = self._glide_from = None
        self._followed = (None, Camera(0, 0))
        self.folded = False

    @property
    def unfolded(self) -> float:
        progress = 1.0 if self.workspace.calm else min(1.0, (self.now - self._fold_began) / UNFOLD)
        eased = progress * progress * (3 - 2 * progress)
        return 1 - eased if self.folded else eased

    def toggle_fold(self) -> None:
        self.now = perf_counter()
        self.folded, self._fold_began = not self.folded, self.now
        self._timer.start()

    @property
    def _opened(self) -> Opened | None:
        return self.workspace.opened if self.sim is self.workspace.sim else None

    def needs(self) -> object:
        view = self.sim.view
        return self.sim.moment, self.sim.selection, view.row, view.close_up, self._opened, self.unfolded

    def draw(self) -> Picture:
        return diagram_of(self.sim, self._opened, self.unfolded, self._buttons)

    def refresh(self) -> None:
        self.now = perf_counter()
        position = (self.sim.view.tick, self.sim.view.number, self.sim.view.level)
        if position != self._position:
            self._position, self._ticked = position, self.now
        self._timer.start()
        super().refresh()

    def animate(self) -> None:
        settled = (
            self.now - max(self._fold_began + UNFOLD, self._glide_began + GLIDE, self._zoomed + SETTLE) > 0
        )
        if settled and not (
            self.isVisible() and self.picture.pulses and self._pulse_progress() < PULSES_PER_TICK
        ):
            self._timer.stop()
        self._read_the_clock()
        self.update()

    def _read_the_clock(self) -> None:
        folding, self.now = self.now < self._fold_began + UNFOLD, perf_counter()
        if folding:
            super().refresh()

    def _pulse_progress(self) -> float:
        if self.workspace.calm:
            return PULSES_PER_TICK
        return (self.now - self._ticked) / min(PULSE, self.workspace.tick_seconds)

    # The camera

    def camera_for(self, picture: Picture) -> Camera:
        if self.sim.view.camera:
            return Camera.restored(self.sim.view.camera, self.extent)
        last, camera = self._followed
        if picture is last:
            return camera
        return following(
            picture, self.extent, camera if last else None, self.sim.cursor.number is not None, self.magnify
        )

    @property
    def camera(self) -> Camera:
        """It glides to where it should be."""
        goal, (last, before) = self.camera_for(self.picture), self._followed
        if not self.sim.view.camera:
            self._followed = self.picture, goal
            if last and goal != before:
                self._glide()
        self._shown = (
            self._glide_from.towards(goal, (self.now - self._glide_began) / GLIDE)
            if self._glide_from
            else goal
        )
        return self._shown

    def _glide(self) -> None:
        if self.workspace.calm:
            return
        self._glide_from, self._glide_began = self._shown, self.now
        self._timer.start()

    def take_camera(self, camera: Camera | None, glide: bool = False) -> None:
        self._read_the_clock()
        if glide:
            self._glide()
        else:
            self._glide_from = None
        self.sim.look(camera=camera and camera.stored(self.extent))
        self._end_close_up()
        self.hovered = None
        self.workspace.camera_moved.emit()

    def follow(self) -> None:
        self.take_camera(None if self.sim.view.camera else self.camera, glide=True)

    def fit(self) -> None:
        """If following would show the same, the camera goes back to following."""
        self._end_close_up()
        x, y, zoom = fitting(self.picture.bounds, self.room)
        whole, followed = (
            Camera(x, y, zoom * self.magnify),
            following(self.picture, self.extent, None, False, self.magnify),
        )
        self.take_camera(None if followed == whole else whole, glide=True)

    def close_up(self, area: Rect | None = None) -> None:
        """On `area`, or else on what is in view."""
        area = (area or self.camera.visible(self.extent)).within(self.picture.bounds)
        if min(area.width, area.height) >= SMALLEST_CLOSE_UP:
            self.workspace.do(self.sim.look, close_up=tuple(map(round, area)), camera=None)

    def _end_close_up(self) -> None:
        if self.sim.view.close_up:
            self.workspace.do(self.sim.look, close_up=None)

    def zoom(self, factor: float, fixed: Point | None = None) -> None:
        camera = self.camera
        self.take_camera(camera.zoomed(factor, fixed or camera[:2]))
        self._zoomed = self.now
        self._timer.start()

    def pan(self, dx: float, dy: float) -> None:
        self.take_camera(self.camera.panned(dx, dy))

    def area_for(self, picture: Picture, camera: Camera) -> Rect:
        """More than is seen, so that panning seldom needs a new layer."""
        seen, whole = camera.visible(self.extent), picture.bounds.grown(MARGIN)
        if whole.width * whole.height < 2 * seen.width * seen.height:
            return whole
        # Always the same size, so that its memory can be used again.
        wanted = seen.grown(seen.height * 0.25)
        width, height = min(wanted.width, whole.width), min(wanted.height, whole.height)
        x, y = (
            min(max(wanted.x, whole.x), whole.right - width),
            min(max(wanted.y, whole.y), whole.bottom - height),
        )
        return Rect(x, y, width, height)

    def will_do(self, layer: Layer, camera: Camera) -> bool:
        """While zooming, the old layer is stretched. While panning, the next is painted ahead."""
        if self.now < self._zoomed + SETTLE and layer.zoom != camera.zoom:
            return 0.3 < camera.zoom / layer.zoom < 3.5
        seen = camera.visible(self.extent)
        if self._panning is None:
            return _covers(layer, seen, camera.zoom)
        if not (self._ahead.is_running or _covers(layer, seen.grown(seen.height * 0.12), camera.zoom)):
            self._ahead.start(self.repaint_gradually())
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._followed, self._glide_from = (None, Camera(0, 0)), None
        super().resizeEvent(event)

    # What moves

    def marks(self) -> list[Shape]:
        picture, selected = self.picture, self.sim.selected
        chain = None if self.workspace.dragging else chain_of(self.sim)  # its path would jump about
        shapes = highlights.outlines(picture, chain.passes, "backward", 2, dashed=True) if chain else []
        if self._buttons:  # the stage and the students have no use for these
            shapes += highlights.outlines(picture, blank_cells(self.sim), "source", 3, dashed=True)
        if selected and selected.place.node in self.sim.shown.graph.spans:
            shapes += highlights.uses(picture, self.sim.shown.graph, selected.place.node)
            return shapes + super().marks() + highlights.callout(picture, self.sim.moment, selected)
        return shapes + super().marks()

    def overlay(self, painter: QPainter) -> None:
        super().overlay(painter)
        if self.picture.pulses and (progress := self._pulse_progress()) < PULSES_PER_TICK:
            Painter(painter, self.camera, self.extent).pulses(self.picture, progress % 1)
        if self._framing:
            frame = Box(Rect.covering(self._framing), "", "select", 2, 0, dashed=True)
            Painter(painter, self.camera, self.extent).draw([frame])
        self.draw_hover_card(painter)

    # The mouse

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), self.point_of(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cells, spot = self.number_of(event), self.hotspot_of(event)
        left = event.button() == Qt.MouseButton.LeftButton
        if left and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._framing = [Rect(*self.point_of(event), 0, 0)] * 2
        elif left and cells and spot and isinstance(spot.meaning, Numbers) and spot.meaning.paint:
            off, on = spot.meaning.paint
            self._painting = (
                cells.place,
                off if selection.values(self.sim, cells)[0] > (off + on) / 2 else on,
                object(),
            )
            self.mouseMoveEvent(event)
        elif left and spot and not (cells and self.picture.rects_of(cells)):
            self.workspace.do(self._click, spot, self.point_of(event))
        else:
            super().mousePressEvent(event)
            if not self.workspace.dragging and event.button() != Qt.MouseButton.RightButton:
                self._panning = event.position()

    def _click(self, spot: Hotspot, point: Point) -> None:
        meaning, workspace = spot.meaning, self.workspace
        if isinstance(meaning, Button) and meaning.command:
            workspace.command_wanted.emit(meaning.command)
        elif isinstance(meaning, Button):
            self.sim.change("model", **meaning.changes)
        elif isinstance(meaning, Sample):
            self.sim.look(sample=meaning.position)
        elif isinstance(meaning, TimeAxis):
            workspace.open_part(meaning.opened_at((point[0] - spot.rect.x) / spot.rect.width))
        elif isinstance(meaning, Operator):
            workspace.open_part(Opened(meaning.nodes[0], meaning.time))
            if meaning.style in ("gate", "sign", "hidden") and meaning.nodes[-1] != self.sim.shown.graph.loss:
                name = meaning.nodes[-1]
                if (node := self.sim.shown.graph[name]).size <= self.sim.setup.most_selected:
                    selection.select_all(self.sim, Place(name, meaning.time if node.loop else None))
        elif isinstance(meaning, Opened):
            workspace.open_part(meaning)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._framing:
            self._framing[1] = Rect(*self.point_of(event), 0, 0)
            self.update()
        elif self._painting:
            cells, (place, value, stroke) = self.number_of(event), self._painting
            if cells and cells.place == place and selection.values(self.sim, cells) != [value]:
                self.workspace.do(self.sim.set_numbers, place, {cells.flat[0]: value}, stroke)
        elif self._panning is None:
            super().mouseMoveEvent(event)
        elif (moved := event.position() - self._panning).manhattanLength() >= (
            1 if self.sim.view.camera else 5
        ):
            self._panning = event.position()
            self.pan(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._framing:
            self.close_up(Rect.covering(self._framing))
        self._panning = self._painting = self._framing = None
        self._ahead.stop()
        self.update()
        super().mouseReleaseEvent(event)


def _covers(layer: Layer, seen: Rect, zoom: float) -> bool:
    needed, have = seen.within(layer.picture.bounds.grown(MARGIN - 4)), layer.area.grown(1)
    holds_it = have.holds(needed.x, needed.y) and have.holds(needed.right, needed.bottom)
    return layer.zoom == zoom and (holds_it or not (needed.width and needed.height))
