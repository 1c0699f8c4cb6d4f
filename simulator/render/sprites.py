"""Small images that are drawn once and stamped many times. Stamping costs a fifth of drawing."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap

from simulator.diagram.shapes import Text
from simulator.render.text import draw_text, inked
from simulator.render.theme import advance, colour, font, shades, themed

PALE = 0.58


def blank(width: float, height: float, ratio: float) -> QPixmap:
    sprite = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(Qt.GlobalColor.transparent)
    return sprite


@contextmanager
def _drawing_on(sprite: QPixmap) -> Iterator[QPainter]:
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def look_of(number: str, scale: str) -> tuple[int, int]:
    """The colour of a cell, and the sign to mark on it, from its number as it is written."""
    value = float(number.replace("−", "-").replace("∞", "inf")) if number not in ("", "−∞") else math.nan
    return _look_of(f"{value:.2g}", scale)


@themed(4_000)
def _look_of(shade: str, scale: str) -> tuple[int, int]:
    sign = 0 if scale != "gradient" or shade in ("0", "-0", "nan") else -1 if shade[0] == "-" else 1
    return int(shades(np.array(float(shade)), scale)), sign


def draw_cell(painter: QPainter, rect: QRectF, tint: int, sign: int, mark: str, pale: bool) -> None:
    """A gradient's sign is a corner: up for plus and down for minus. A frozen or updated number is ringed."""
    height = rect.height()
    if pale:
        painter.fillRect(rect.adjusted(1, 1, -1, -1), colour("paper"))  # so that no wire shows through
        painter.setOpacity(PALE)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(tint))
    painter.drawRoundedRect(rect, height / 7, height / 7)
    if sign:
        side, corner = (
            min(height * 0.34, rect.width() * 0.3),
            rect.topLeft() if sign > 0 else rect.bottomLeft(),
        )
        painter.setBrush(colour("backward" if sign > 0 else "clip"))
        painter.drawConvexPolygon([corner, corner + QPointF(side, 0), corner + QPointF(0, sign * side)])
    if mark == "locked":
        painter.setPen(QPen(colour("clip"), max(1.6, height / 18), Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(rect.adjusted(1, 1, -1, -1) if rect.width() > 30 else rect)
    elif mark == "updated":
        width = max(1.5, height / 16)
        painter.setPen(QPen(colour("update"), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(
            rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), height / 8, height / 8
        )
    painter.setOpacity(1)


class Style(NamedTuple):
    """What the cells of one grid have in common."""

    scale: str
    size: tuple[int, int]
    largest_digits: int  # pixels
    pale: bool
    ratio: float


class Cell(NamedTuple):
    look: tuple[int, int]
    background: QPixmap | None  # large ones are few, and not worth keeping
    font: QFont
    left: int
    baseline: int
    squeezed: bool  # whether its digits had to shrink a lot to fit


@themed(4_000)
def cell(number: str, mark: str, style: Style) -> Cell:
    """A number, laid out in the middle of a cell."""
    scale, (width, height), largest, pale, ratio = style
    look, ems = look_of(number, scale), sum([advance("digits", character) for character in number])
    pixels = max(1, min(largest, int((width - 2) / (ems or 1))))
    return Cell(
        look,
        _background(look, mark, width, height, pale, ratio) if width * height < 6_000 else None,
        font("digits", pixels),
        round((width - ems * pixels) / 2),
        round(height / 2 + 0.36 * pixels),
        pixels < 0.84 * largest,
    )


@themed(2_000)
def _background(
    look: tuple[int, int], mark: str, width: int, height: int, pale: bool, ratio: float
) -> QPixmap:
    sprite = blank(width, height, ratio)
    with _drawing_on(sprite) as painter:
        draw_cell(painter, QRectF(0, 0, width, height), *look, mark, pale)
    return sprite


@themed(1_500)
def text(details: tuple[Any, ...], zoom: float, ratio: float) -> tuple[QPixmap, int, int]:
    """A `Text` without its position, and where the image's corner lies from that position."""
    shape = Text((0, 0), *details)
    rect = inked(shape)
    sprite, left, top = (
        blank(rect.width * zoom + 2, rect.height * zoom + 2, ratio),
        round(rect.x * zoom),
        round(rect.y * zoom),
    )
    with _drawing_on(sprite) as painter:
        draw_text(painter, shape, -left, -top, zoom, colour(shape.colour))
    return sprite, left, top


def draw_dot(painter: QPainter, centre: QPointF, tint: int, radius: float, hollow: bool) -> None:
    """Classes differ by shape too: 1 is round, and 0 is square."""
    on_dark, size = colour("paper").lightness() < 128, radius - 0.6 * hollow
    strong = QColor(tint).lighter(165) if on_dark else QColor(tint).darker(122)
    painter.setPen(QPen(strong if hollow else colour("paper"), max(1, radius / 5) * (1.6 if hollow else 1)))
    painter.setBrush(colour("paper") if hollow else strong)
    if QColor(tint) == colour("negative"):
        painter.drawRect(QRectF(centre.x() - 0.87 * size, centre.y() - 0.87 * size, 1.74 * size, 1.74 * size))
    else:
        painter.drawEllipse(centre, size, size)


@themed(256)
def dot(tint: int, radius: float, hollow: bool, ratio: float) -> QPixmap:
    sprite = blank(2 * radius + 4, 2 * radius + 4, ratio)
    with _drawing_on(sprite) as painter:
        draw_dot(painter, QPointF(radius + 2, radius + 2), tint, radius, hollow)
    return sprite
