"""A widget that shows a picture. The picture is painted once into a layer, and frames only copy that."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator
from itertools import compress
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent, QSinglePointEvent
from PySide6.QtWidgets import QWidget

from simulator.diagram.camera import Camera
from simulator.diagram.shapes import Hotspot, Picture
from simulator.models.figures.parts import Point, Rect
from simulator.render.damage import Inventory
from simulator.render.painter import Painter
from simulator.render.theme import colour
from simulator.scene.simulation import Simulation
from simulator.ui.workspace import Workspace

MOST_PATCHES = 40


class Layer(NamedTuple):
    pixmap: QPixmap
    picture: Picture
    area: Rect  # of the picture
    zoom: float
    inventory: Inventory | None


class Canvas(QWidget):
    background = "panel"

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self.workspace = workspace
        self._picture: Picture | None = None
        self._needs: object = None
        self._layer: Layer | None = None
        self._spare = QPixmap()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        workspace.changed.connect(self.refresh)
        workspace.live_panels.append(self)

    # For subclasses

    def draw(self) -> Picture:
        raise NotImplementedError

    def needs(self) -> object:
        """All that the picture depends on. While this stays equal it is not drawn again."""
        return object()

    def camera_for(self, picture: Picture) -> Camera:
        return Camera(self.width() / 2, self.height() / 2)

    def area_for(self, picture: Picture, camera: Camera) -> Rect:
        return camera.visible(self.extent)

    def will_do(self, layer: Layer, camera: Camera) -> bool:
        return layer.zoom == camera.zoom

    def overlay(self, painter: QPainter) -> None:
        """What changes from frame to frame."""

    # The machinery

    @property
    def sim(self) -> Simulation:
        return self.workspace.sim

    @property
    def extent(self) -> Point:
        return self.width(), self.height()

    @property
    def picture(self) -> Picture:
        if self._picture is None:
            self._needs, self._picture = self.needs(), self.draw()
        return self._picture

    @property
    def camera(self) -> Camera:
        return self.camera_for(self.picture)

    def point_of(self, event: QSinglePointEvent) -> Point:
        return self.camera.to_picture((event.position().x(), event.position().y()), self.extent)

    def hotspot_of(self, event: QSinglePointEvent) -> Hotspot | None:
        return self.picture.hotspot_at(*self.point_of(event))

    def refresh(self) -> None:
        if self._picture is not None and (not self.isVisible() or self.needs() != self._needs):
            self._picture = None
        self.update()

    def refresh_gradually(self) -> Iterator[None]:
        needs = self.needs()
        if needs != self._needs:
            yield
            picture = self.draw()
            yield
            self._layer = yield from self._paint_layer(picture)
            self._needs, self._picture = needs, picture
            self.update()

    def _paint_layer(self, picture: Picture, in_place: bool = False) -> Generator[None, None, Layer]:
        """If the camera has not moved, only what differs from the last layer is painted."""
        camera, ratio, old = self.camera_for(picture), self.devicePixelRatioF(), self._layer
        wanted = self.area_for(picture, camera)
        # Whole pixels, so that copying the layer blurs nothing.
        left, top = (round(each) for each in camera.to_screen(wanted[:2], self.extent))
        size = max(1, round(wanted.width * camera.zoom)), max(1, round(wanted.height * camera.zoom))
        area = Rect(
            *camera.to_picture((left, top), self.extent), size[0] / camera.zoom, size[1] / camera.zoom
        )
        pixels = QSize(math.ceil(size[0] * ratio), math.ceil(size[1] * ratio))
        inventory = Inventory(picture.shapes, old.inventory if old else None) if in_place else None
        reusable = old and (old.area, old.zoom, old.pixmap.size()) == (area, camera.zoom, pixels)
        if old and reusable and in_place:
            pixmap = old.pixmap
        else:  # two pixmaps take turns, because fresh memory costs more than painting on it
            pixmap, self._spare = self._spare if self._spare.size() == pixels else QPixmap(pixels), QPixmap()
            pixmap.setDevicePixelRatio(ratio)
        with QPainter(pixmap) as painter:
            brush, shapes = Painter(painter, Camera(*area.centre, camera.zoom), size), picture.shapes
            if old and old.inventory and reusable and inventory and len(inventory.damage) <= MOST_PATCHES:
                brush.clip_to(inventory.damage)
                shapes = list(compress(shapes, inventory.touched(3 / camera.zoom)))
            painter.fillRect(0, 0, *size, colour(self.background))
            for shape in shapes:
                brush.stamp(shape, steady=in_place)
                yield
        if old and old.pixmap is not pixmap:
            self._spare = old.pixmap
        return Layer(pixmap, picture, area, camera.zoom, inventory)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, camera, layer = self.picture, self.camera, self._layer
        if layer is None or layer.picture is not picture or not self.will_do(layer, camera):
            self._layer = layer = _finished(self._paint_layer(picture, in_place=True))
        x, y = camera.to_screen(layer.area[:2], self.extent)
        target = QRectF(round(x), round(y), layer.area.width * camera.zoom, layer.area.height * camera.zoom)
        with QPainter(self) as painter:
            painter.setClipRegion(QRegion(self.rect()) - QRegion(target.toRect().adjusted(1, 1, -1, -1)))
            painter.fillRect(self.rect(), colour(self.background))
            painter.setClipping(False)
            if layer.zoom == camera.zoom:
                painter.drawPixmap(target.topLeft(), layer.pixmap)
            else:
                painter.drawPixmap(target, layer.pixmap, QRectF(layer.pixmap.rect()))
            self.overlay(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None

    def hideEvent(self, event: QHideEvent) -> None:
        self._picture = self._layer = None


def _finished(work: Generator[None, None, Layer]) -> Layer:
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value
