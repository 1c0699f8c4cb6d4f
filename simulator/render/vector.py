"""Draws shapes for SVG and PDF. Where the screen stamps small images, this draws the outlines themselves."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEngine, QPainter

from simulator.diagram.shapes import Dots, Heat, Text
from simulator.render import sprites
from simulator.render.painter import Painter
from simulator.render.text import draw_text
from simulator.render.theme import colour, shades

MOST_SQUARES = 20_000  # a larger heat map, or a smooth one, is embedded as an image


class VectorPainter(Painter):
    stamps = False

    def text(self, text: Text) -> None:
        x, y = text.at[0] * self.zoom + self.dx, text.at[1] * self.zoom + self.dy
        # An SVG names its fonts and cannot carry them, and few machines have the one for maths.
        outlined = self.qt.paintEngine().type() == QPaintEngine.Type.SVG
        draw_text(self.qt, text, x, y, self.zoom, colour(text.colour), outlined)

    def dots(self, dots: Dots) -> None:
        for point, tint in zip(self._points(dots.points), shades(dots.values, "dot").tolist(), strict=True):
            sprites.draw_dot(self.qt, point, tint, dots.radius * self.zoom, dots.hollow)

    def heat(self, heat: Heat) -> None:
        self.qt.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        if heat.smooth or heat.values.size > MOST_SQUARES:
            super().heat(heat)
            return
        rect, (rows, columns) = self._rect(heat.rect), heat.values.shape
        wide, high = rect.width() / columns, rect.height() / rows
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for (row, column), tint in np.ndenumerate(shades(heat.values, heat.scale)):
            # Each square reaches under the next, or viewers would show seams.
            square = QRectF(rect.x() + column * wide, rect.y() + row * high, 1.5 * wide, 1.5 * high)
            self.qt.fillRect(square & rect, QColor(int(tint)))
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing)
