"""A widget that shows a picture. The picture is painted once into a layer, and frames only copy that."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent, QSinglePointEvent
from PySide6.QtWidgets import QWidget

from simulator.diagram.camera import Camera
from simulator.diagram.shapes import Hotspot, Picture
from simulator.models.figures.parts import Point, Rect
from simulator.render.painter import Painter
from simulator.render.theme import colour
from simulator.scene.simulation import Simulation
from simulator.ui.workspace import Workspace


class Layer(NamedTuple):
    pixmap: QPixmap
    picture: Picture
    area: Rect  # of the picture
    zoom: float


class Canvas(QWidget):
    background = "panel"

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self.workspace = workspace
        self._picture: Picture | None = None
        self._needs: object = None
        self._layer: Layer | None = None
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
            picture = self.draw()
            yield
            self._layer = yield from self._paint_layer(picture)
            self._needs, self._picture = needs, picture
            self.update()

    def _paint_layer(self, picture: Picture) -> Generator[None, None, Layer]:
        camera, ratio = self.camera_for(picture), self.devicePixelRatioF()
        wanted = self.area_for(picture, camera)
        # Whole pixels, so that copying the layer blurs nothing.
        left, top = (round(each) for each in camera.to_screen(wanted[:2], self.extent))
        size = max(1, round(wanted.width * camera.zoom)), max(1, round(wanted.height * camera.zoom))
        area = Rect(
            *camera.to_picture((left, top), self.extent), size[0] / camera.zoom, size[1] / camera.zoom
        )
        pixmap = QPixmap(math.ceil(size[0] * ratio), math.ceil(size[1] * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(colour(self.background))
        with QPainter(pixmap) as painter:
            brush = Painter(painter, Camera(*area.centre, camera.zoom), size)
            for shape in picture.shapes:
                brush.draw([shape])
                yield
        return Layer(pixmap, picture, area, camera.zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, camera, layer = self.picture, self.camera, self._layer
        if layer is None or layer.picture is not picture or not self.will_do(layer, camera):
            self._layer = layer = _finished(self._paint_layer(picture))
        x, y = camera.to_screen(layer.area[:2], self.extent)
        target = QRectF(round(x), round(y), layer.area.width * camera.zoom, layer.area.height * camera.zoom)
        with QPainter(self) as painter:
            for part in QRegion(self.rect()) - QRegion(target.toRect().adjusted(1, 1, -1, -1)):
                painter.fillRect(part, colour(self.background))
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
