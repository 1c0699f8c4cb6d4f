"""Measures and draws words and formulas."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from simulator.diagram.shapes import ALIGNMENT, Text
from simulator.models.figures.parts import Rect
from simulator.render.theme import advance, font
from simulator.render.typeset import AXIS, RULE, Bar, Glyphs, Set, typeset

LEADING = 0.42  # ems between lines
SMALLEST_SHARE = 0.72  # words shrink this far to fit, and are then cut short


class Laid(NamedTuple):
    lines: tuple[Set, ...]
    size: float

    @property
    def width(self) -> float:
        return max(line.width for line in self.lines) * self.size

    @property
    def height(self) -> float:
        return (sum(line.above + line.below + LEADING for line in self.lines) - LEADING) * self.size


def _words(text: str, face: str) -> Set:
    return Set((Glyphs(0, 0, text, 1, face),), advance(face, text), 0.76, 0.2)


@lru_cache(maxsize=2_000)
def _lay(text: str, size: float, face: str, width: float, wraps: bool) -> Laid:
    room = width / size
    if face == "maths":
        lines = typeset(text, room if wraps else math.inf)
    elif wraps:
        rows = [""]
        for word in text.split():
            joined = f"{rows[-1]} {word}".strip()
            rows[-1:] = [joined] if advance(face, joined) <= room or not rows[-1] else [rows[-1], word]
        lines = tuple(_words(row, face) for row in rows)
    else:
        text = text[:300]
        while len(text) > 2 and advance(face, text) * SMALLEST_SHARE > room and not text[-1].isdigit():
            text = text[:-2] + "…"
        lines = (_words(text, face),)
    return Laid(lines, size * min(1, room / (max(line.width for line in lines) or 1)))


def lay(text: Text) -> Laid:
    return _lay(
        text.text,
        text.size,
        "maths" if text.maths else "bold" if text.bold else "text",
        text.width,
        text.wraps,
    )


def baseline_of(text: Text) -> float:
    return AXIS if text.maths else 0.36


def from_top(text: Text) -> tuple[Text, float]:
    """`text` moved down so that its top is where its middle was, and the y of its bottom."""
    laid, (x, y) = lay(text), text.at
    return text._replace(at=(x, y + (laid.lines[0].above - baseline_of(text)) * laid.size)), y + laid.height


def extent(text: Text) -> Rect:
    laid = lay(text)
    top = text.at[1] + (baseline_of(text) - laid.lines[0].above) * laid.size
    return Rect(text.at[0] - ALIGNMENT[text.align] * laid.width, top, laid.width, laid.height)


def inked(text: Text) -> Rect:
    """All that it can touch. Type is rounded to whole pixels, so a long line may come out a little longer."""
    rect = extent(text).grown(0.25 * text.size)
    return Rect.around(*rect.centre, rect.width * 1.07, rect.height)


def draw_text(
    painter: QPainter, text: Text, x: float, y: float, zoom: float, ink: QColor, outlined: bool = False
) -> None:
    """At (x, y) on the device. Sizes are whole pixels, which Qt has ready-made glyphs for."""
    laid = lay(text)
    em = int(laid.size * zoom + 0.3)
    if em < 3:
        return
    painter.setPen(ink)
    last = None
    y += (baseline_of(text) - laid.lines[0].above) * em
    for line in laid.lines:
        left, y = x - ALIGNMENT[text.align] * line.width * em, y + line.above * em
        for item in line.items:
            if isinstance(item, Bar):
                thickness = max(1, round(RULE * em))
                painter.fillRect(
                    QRectF(
                        left + item.x * em, round(y + item.y * em - thickness / 2), item.width * em, thickness
                    ),
                    ink,
                )
                continue
            if (face := font(item.face, round(item.size * em))) is not last:
                painter.setFont(last := face)
            if outlined and item.face == "maths":
                path = QPainterPath()
                path.addText(0, 0, face, item.text)
                painter.fillPath(
                    QTransform(1, 0, 0, item.stretch, left + item.x * em, y + item.y * em).map(path), ink
                )
            elif item.stretch == 1:
                painter.drawText(QPointF(left + item.x * em, round(y + item.y * em)), item.text)
            else:
                painter.save()
                painter.translate(left + item.x * em, y + item.y * em)
                painter.scale(1, item.stretch)
                painter.drawText(QPointF(0, 0), item.text)
                painter.restore()
        y += (line.below + LEADING) * em
