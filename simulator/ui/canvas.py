"""A widget that shows a picture. The picture is painted once into a layer, and frames only copy that."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import (
    QHideEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QSinglePointEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from simulator.diagram.camera import Camera
from simulator.diagram.shapes import Hotspot, Picture, Shape
from simulator.models.figures.parts import Point, Rect
from simulator.render.cells import SMALLEST_DIGITS
from simulator.render.damage import Inventory, Loosening
from simulator.render.painter import Painter
from simulator.render.theme import colour
from simulator.scene.simulation import Simulation
from simulator.ui.guard import guarded
from simulator.ui.workspace import Workspace

MOST_PATCHES, MOST_KEPT = 30, 3


class Layer(NamedTuple):
    pixmap: QPixmap
    picture: Picture
    area: Rect  # of the picture
    zoom: float
    inventory: Inventory | None  # of what is on the pixmap
    drag: Loosening | None

    @property
    def loose(self) -> list[Shape]:
        """Those that a drag changes, which the pixmap leaves out."""
        return [self.picture.shapes[k] for k in self.drag.loose] if self.drag else []


class Canvas(QWidget):
    background = "panel"
    magnify = 1.0  # on a projector, all is drawn larger
    smallest_digits: float = SMALLEST_DIGITS

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self.workspace = workspace
        self._picture: Picture | None = None
        self._drawn: Picture | None = None  # the last picture, which `_needs` belongs to
        self._needs: object = None
        self._layer: Layer | None = None
        self._spare = QPixmap()
        self._kept: list[tuple[object, Layer]] = []
        self._elsewhere: Simulation | None = None
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        workspace.changed.connect(self.refresh)
        workspace.replaced.connect(self._forget)
        workspace.follow_training(self)

    # For subclasses

    def draw(self) -> Picture:
        raise NotImplementedError

    def needs(self) -> object:
        """All that the picture depends on. While this stays equal it is not drawn again."""
        return object()

    def camera_for(self, picture: Picture) -> Camera:
        """Where the camera should come to rest."""
        return Camera(self.room[0] / 2, self.room[1] / 2, self.magnify)

    def area_for(self, picture: Picture, camera: Camera) -> Rect:
        return camera.visible(self.extent)

    def will_do(self, layer: Layer, camera: Camera) -> bool:
        return layer.zoom == camera.zoom

    def overlay(self, painter: QPainter) -> None:
        """What changes from frame to frame."""

    # The machinery

    @property
    def sim(self) -> Simulation:
        return self._elsewhere or self.workspace.sim

    @property
    def extent(self) -> Point:
        return self.width(), self.height()

    @property
    def room(self) -> Point:
        return self.width() / self.magnify, self.height() / self.magnify

    def set_magnification(self, magnify: float) -> None:
        if magnify != self.magnify:
            self.magnify = magnify
            self.resizeEvent(QResizeEvent(self.size(), self.size()))

    @property
    def picture(self) -> Picture:
        if self._picture is None:
            needs = self.needs()
            ready = next((each for each in self._kept if each[0] == needs), None)
            if ready:
                self._kept.remove(ready)
                self._keep(
                    self._needs, self._layer if self._layer and self._layer.picture is self._drawn else None
                )
                self._layer = ready[1]
            self._needs, self._picture = needs, ready[1].picture if ready else self.draw()
            self._drawn = self._picture
        return self._picture

    @property
    def camera(self) -> Camera:
        return self.camera_for(self.picture)

    def foresee(self, there: Simulation) -> Iterator[None]:
        """Draw what this would show of `there`, and keep it ready."""
        self._elsewhere = there
        try:
            needs = self.needs()
            if needs == self._needs or any(each[0] == needs for each in self._kept):
                return
            room, picture = self.room, self.draw()
            camera = self.camera_for(picture)
        finally:
            self._elsewhere = None
        yield
        layer = yield from self._paint_layer(picture, camera)
        self._keep(needs, layer if room == self.room else None)  # it may have been resized meanwhile

    def _keep(self, needs: object, layer: Layer | None) -> None:
        if layer and not layer.loose:
            self._kept.append((needs, layer))
        if len(self._kept) > MOST_KEPT:
            self._spare = self._kept.pop(0)[1].pixmap

    def point_of(self, event: QSinglePointEvent) -> Point:
        return self.camera.to_picture((event.position().x(), event.position().y()), self.extent)

    def hotspot_of(self, event: QSinglePointEvent) -> Hotspot | None:
        return self.picture.hotspot_at(*self.point_of(event))

    def refresh(self) -> None:
        if self._picture is not None and (not self.isVisible() or self.needs() != self._needs):
            self._picture = None
            if self.workspace.dragging and self.isVisible():
                _ = self.picture  # all pictures first and then all painting suits the processor's caches
        self.update()

    def refresh_gradually(self) -> Iterator[None]:
        needs = self.needs()
        if needs != self._needs:
            yield
            room, picture = self.room, self.draw()
            yield
            self._show((yield from self._paint_layer(picture, self.camera_for(picture))))
            if room == self.room:
                self._needs, self._picture, self._drawn = needs, picture, picture
            self.update()

    def repaint_gradually(self) -> Generator[None, None, None]:
        """For where the camera is now. Meanwhile the old layer stays on show."""
        layer = yield from self._paint_layer(self.picture, self.camera_for(self.picture))
        if layer.picture is self._picture:
            self._show(layer)
            self.update()

    def _show(self, layer: Layer) -> None:
        if self._layer and self._layer.pixmap is not layer.pixmap:
            self._spare = self._layer.pixmap
        self._layer = layer

    def _paint_layer(
        self, picture: Picture, camera: Camera, in_place: bool = False
    ) -> Generator[None, None, Layer]:
        """`in_place` paints only what differs from the present layer, over it, if it covers the same area."""
        zoom, ratio, old = camera.zoom, self.devicePixelRatioF(), self._layer
        # On whole pixels, so that an image of a shape is the same wherever the camera is.
        left, top, width, height = (round(each * zoom) for each in self.area_for(picture, camera))
        size = max(1, width), max(1, height)
        area = Rect(left / zoom, top / zoom, size[0] / zoom, size[1] / zoom)
        pixels = QSize(math.ceil(size[0] * ratio), math.ceil(size[1] * ratio))
        reusable = in_place and old and (old.area, old.zoom, old.pixmap.size()) == (area, zoom, pixels)
        drag, dragging = old and old.drag, in_place and self.workspace.dragging
        changes: Inventory | Loosening | None
        if old and reusable and dragging and drag and drag.follow(picture.shapes):
            if not drag.damage:
                return old._replace(picture=picture)
            inventory, changes, shapes = None, drag, drag.fixed
        else:
            before, shapes = old and old.inventory, picture.shapes
            inventory = Inventory(shapes, before) if in_place else None
            changes = inventory if reusable and before else None
            drag = Loosening(inventory) if inventory and dragging else None
        if old and reusable:
            pixmap = old.pixmap
        else:  # fresh memory costs more than painting on it, so an old pixmap is used again
            pixmap, self._spare = self._spare if self._spare.size() == pixels else QPixmap(pixels), QPixmap()
            pixmap.setDevicePixelRatio(ratio)
        with QPainter(pixmap) as painter:
            brush = self._brush(painter, area, zoom)
            if changes and len(changes.damage) <= MOST_PATCHES:
                brush.clip_to(changes.damage)
                shapes = changes.touched(2.5 / zoom)
            painter.fillRect(0, 0, *size, colour(self.background))
            for shape in shapes:
                brush.stamp(shape, steady=not self.workspace.training)
                yield
        return Layer(pixmap, picture, area, zoom, inventory, drag)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        picture, camera, layer = self.picture, self.camera, self._layer
        goal = self.camera_for(picture)
        let_go = layer and layer.drag and not self.workspace.dragging
        is_current = layer and layer.picture is picture and not let_go
        if layer is None or not (is_current and self.will_do(layer, goal)):
            self._show(layer := _finished(self._paint_layer(picture, goal, in_place=True)))
        extent, scale = self.extent, camera.zoom / layer.zoom
        x, y = map(round, camera.to_screen(layer.area[:2], extent))
        covered = Rect(x, y, layer.area.width * camera.zoom, layer.area.height * camera.zoom)
        with QPainter(self) as painter:
            for strip in _around(covered, extent):
                painter.fillRect(strip, colour(self.background))
            if moved := (x, y, scale) != (0, 0, 1):
                painter.setTransform(QTransform(scale, 0, 0, scale, x, y))
            painter.drawPixmap(0, 0, layer.pixmap)
            if loose := layer.loose:
                brush = self._brush(painter, layer.area, layer.zoom)
                for shape in loose:
                    brush.stamp(shape, steady=False)
            if moved:
                painter.resetTransform()
            self.overlay(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture, self._needs, self._kept = None, object(), []

    def hideEvent(self, event: QHideEvent) -> None:
        self._forget()

    def _forget(self) -> None:
        """What it has drawn keeps whole traces in memory, and their weights."""
        self._picture, self._drawn, self._needs, self._layer, self._kept = None, None, object(), None, []

    def _brush(self, painter: QPainter, area: Rect, zoom: float) -> Painter:
        size = area.width * zoom, area.height * zoom
        return Painter(painter, Camera(*area.centre, zoom), size, self.smallest_digits * self.magnify)


@lru_cache(maxsize=32)
def _around(covered: Rect, extent: Point) -> list[QRect]:
    """What is left of a widget. The strips reach a pixel under `covered`, whose edge may be blurred."""
    (width, height), (left, top) = map(int, extent), map(int, covered[:2])
    right, bottom = round(covered.right), round(covered.bottom)
    strips = [
        (top > 0, (0, 0, width, top + 1)),
        (bottom < height, (0, bottom - 1, width, height - bottom + 1)),
        (left > 0, (0, 0, left + 1, height)),
        (right < width, (right - 1, 0, width - right + 1, height)),
    ]
    return [QRect(*(min(max(0, each), 20_000) for each in strip)) for shows, strip in strips if shows]


def _finished(work: Generator[None, None, Layer]) -> Layer:
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value
