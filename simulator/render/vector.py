"""Draws shapes for SVG and PDF. Where the screen stamps small images, this draws the outlines themselves."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEngine, QPainter

from simulator.diagram.shapes import Dots, Heat, Text
from simulator.engine.expression import Array
from simulator.models.figures.parts import Rect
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
        """A reader can zoom in, so nothing is left out for being too small."""
        if heat.smooth or heat.values.size > MOST_SQUARES:
            super().heat(heat)
        else:
            self.pixels(heat.rect, shades(heat.values, heat.scale))

    def pixels(self, rect: Rect, tints: Array, smooth: bool = False) -> None:
        self.qt.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        if smooth or tints.size > MOST_SQUARES:
            super().pixels(rect, tints, smooth)
            return
        whole, (rows, columns) = self._rect(rect), tints.shape
        wide, high = whole.width() / columns, whole.height() / rows
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for (row, column), tint in np.ndenumerate(tints):
            # Each square reaches under the next, or viewers would show seams.
            square = QRectF(whole.x() + column * wide, whole.y() + row * high, 1.5 * wide, 1.5 * high)
            self.qt.fillRect(square & whole, QColor(int(tint)))
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing)
