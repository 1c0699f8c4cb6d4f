"""Pictures of a scene, with no window."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from simulator.diagram.camera import Camera, fitting
from simulator.diagram.charts import boundary, gradient_bars
from simulator.diagram.compose import diagram_of
from simulator.diagram.shapes import Picture, Text
from simulator.engine.errors import InputError
from simulator.models.figures.parts import Rect
from simulator.render.cards import explanation_card
from simulator.render.painter import Painter
from simulator.render.theme import colour
from simulator.scene.files import replacing
from simulator.scene.simulation import Simulation

SIDES = range(16, 10_001)
PAGE = (1600, 900)  # the layout is made at about this size, and scaled


def _place(painter: QPainter, picture: Picture, area: Rect, camera: Camera) -> None:
    painter.save()
    painter.translate(round(area.x), round(area.y))
    brush = Painter(painter, camera, (area.width, area.height))
    brush.draw(picture.shapes)
    brush.pulses(picture.pulses, 0.6)
    painter.restore()


def _blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(colour("paper"))
    return image


def picture_image(picture: Picture, width: int, height: int) -> QImage:
    image = _blank(width, height)
    with QPainter(image) as painter:
        _place(
            painter, picture, Rect(0, 0, width, height), fitting(picture.bounds, (width, height), largest=1e3)
        )
    return image


def scene_image(sim: Simulation, width: int, height: int) -> QImage:
    """The diagram under the scene's title, with the tick's explanation beside it if there is room."""
    image, scale = _blank(width, height), min(width / PAGE[0], height / PAGE[1])
    side, top = 410 * scale * (width > 1.3 * height), 52 * scale
    diagram, card = diagram_of(sim, buttons=False), explanation_card(sim, 380)
    title = Picture(
        Rect(0, 0, 1, 1), [Text((22, 28), sim.title, 22, align="left", bold=True, width=width / scale - 44)]
    )
    with QPainter(image) as painter:
        if side:
            painter.fillRect(round(width - side), 0, round(side) + 1, height, colour("panel"))
            chart = boundary if sim.maps else gradient_bars
            top_of_chart = (card.bounds.height + 90) * scale
            room = Rect(
                width - side + 15 * scale, top_of_chart, 380 * scale, height - top_of_chart - 15 * scale
            )
            if room.height > 200 * scale:
                small = chart(sim, 380, room.height / scale)
                _place(painter, small, room, Camera(190, room.height / scale / 2, scale))
            _place(
                painter,
                card,
                Rect(width - side, 0, side, height),
                Camera(190, height / scale / 2 - 70, scale),
            )
        _place(painter, title, Rect(0, 0, width, top), Camera(width / scale / 2, 26, scale))
        area = Rect(0, top, width - side, height - top)
        _place(
            painter, diagram, area, fitting(diagram.bounds, (area.width, area.height), largest=1.7 * scale)
        )
    return image


def export(sim: Simulation, path: Path, size: tuple[int, int] = (1920, 1080)) -> None:
    if path.suffix.lower() != ".png":
        raise InputError("can only be exported as PNG; end the name with .png", str(path))
    if any(side not in SIDES for side in size):
        raise InputError(f"each side must be from {SIDES[0]} to {SIDES[-1]:,} pixels", "size")
    with replacing(path) as draft:
        if not scene_image(sim, *size).save(str(draft), quality=80):
            raise InputError("the picture could not be written", str(path))
