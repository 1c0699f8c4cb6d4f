"""Pens and paths for lines. Making one costs as much as drawing with it, so most are kept."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from simulator.diagram.shapes import STRONGEST, Segment
from simulator.render.cells import Lens
from simulator.render.theme import colour, themed


def tinted(name: str, alpha: float) -> QColor:
    return colour(name, round(alpha, 2))


@themed(512)
def pen(name: str, alpha: float, width: float, dashed: bool) -> QPen:
    made = QPen(colour(name, alpha), width, c=Qt.PenCapStyle.FlatCap)
    if dashed:
        made.setDashPattern([3, 1.5])
    return made


@themed(512)
def link_pen(strength: int, crowded: bool, unit: float) -> QPen:
    name = "positive" if strength > 0 else "negative" if strength < 0 else "faint"
    share = abs(strength) / STRONGEST
    tint = tinted(name, (0.25 if crowded else 0.55) + 0.45 * share)
    return QPen(tint, unit * (1 + (3 if crowded else 5) * share), c=Qt.PenCapStyle.FlatCap)


@lru_cache(maxsize=32)
def lines(segments: tuple[Segment, ...], lens: Lens) -> list[QLineF]:
    ends = np.reshape(segments, (-1, 4)) * lens.zoom + (lens.dx, lens.dy) * 2
    return [QLineF(*each) for each in ends.tolist()]


def arrow_head(points: list[QPointF], length: float) -> list[QPointF]:
    """Also shortens the line, so that it ends inside the head."""
    tip, last = points[-1], QLineF(points[-2], points[-1])
    along = (tip - points[-2]) * (min(length, last.length()) / (last.length() or 1))
    across = QPointF(-along.y(), along.x()) * 0.48
    points[-1] = tip - along * 0.95
    return [tip, tip - along + across, tip - along - across]


def rounded(points: list[QPointF], radius: float) -> QPainterPath:
    path = QPainterPath(points[0])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        legs = QLineF(corner, before), QLineF(corner, after)
        cut = min(radius, legs[0].length() / 2, legs[1].length() / 2)
        enter, leave = (leg.pointAt(cut / (leg.length() or 1)) for leg in legs)
        path.lineTo(enter)
        path.quadTo(corner, leave)
    path.lineTo(points[-1])
    return path
