"""Draws shapes with a QPainter, on whatever device it has. It knows nothing of models."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import count
from typing import Any, cast, get_args

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPixmap, QPolygonF, QRegion
from shiboken6 import VoidPtr

from simulator.diagram.camera import Camera
from simulator.diagram.shapes import Box, Dots, Facets, Grid, Heat, Line, Links, Picture, Shape, Text
from simulator.engine.expression import Array
from simulator.engine.notation import brief, plain
from simulator.models.figures.parts import Point, Rect
from simulator.render import sprites, strokes
from simulator.render.cells import SMALLEST_DIGITS, Lens, tiling
from simulator.render.damage import Edges, reach
from simulator.render.text import draw_text
from simulator.render.theme import colour, shades, themed

LONG_LINE = 20  # points
FEW_DOTS = 70
LARGEST_SPRITE = 48  # pixels of type
_SMOOTH, _BLENDED = QPainter.RenderHint.Antialiasing, QPainter.RenderHint.SmoothPixmapTransform
_RGB = QImage.Format.Format_RGB32
_DIGIT = re.compile(r"\d")
_Image = tuple[QPixmap, int, int]
_NO_PEN, _NO_BRUSH = QPen(Qt.PenStyle.NoPen), QBrush()  # PySide passes these faster than their enums


class Painter:
    """Positions are worked out here and not by Qt's transform, so that text keeps whole pixel sizes."""

    stamps = True  # whether small images may stand in for cells

    def __init__(
        self, painter: QPainter, camera: Camera, size: Point, smallest_digits: float = SMALLEST_DIGITS
    ) -> None:
        self._thickest = 2.5 * max(1, size[0] / 1920)  # lines stop growing at this zoom
        self.qt, self.zoom, self.size = painter, camera.zoom, size
        self.ratio = painter.device().devicePixelRatioF()
        self.dx, self.dy = map(round, camera.to_screen((0, 0), size))
        self.lens = Lens(self.zoom, self.dx, self.dy, size, round(24 * self._thickest), smallest_digits)
        painter.setRenderHint(_SMOOTH)

    def draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            getattr(self, _METHODS[type(shape)])(shape)

    def stamp(self, shape: Any, steady: bool) -> None:
        """The same as drawing it, but what comes up frame after frame is kept as an image.
        Unless the picture is `steady`, that is only done for a shape that has come up before."""
        view, kept = (self.zoom, self.ratio), None
        if (type(shape) is Box and shape.radius) or (type(shape) is Line and type(shape.points) is tuple):
            kept = _kept(shape, *view) if steady or next(_sightings(shape)) else None
        elif type(shape) is Links and steady:
            kept = _kept_large(shape, *view)
        elif not steady and (type(shape) is Links or (type(shape) is Text and shape.wraps)):
            kept = _kept_large(shape, *view) if next(_sightings(shape)) > 2 else None
        elif type(shape) is Dots and len(shape.points) > FEW_DOTS:
            frozen = shape.points.astype(float).tobytes(), shape.values.astype(float).tobytes(), *shape[2:]
            kept = _kept_dots(frozen, *view) if next(_sightings(hash(frozen))) else None
        if kept and abs(kept[1]) + abs(kept[2]) < 2**30:  # Qt counts pixels in 32 bits
            self.qt.drawPixmap(self.dx + kept[1], self.dy + kept[2], kept[0])
        else:
            getattr(self, _METHODS[type(shape)])(shape)

    def clip_to(self, patches: Iterable[Edges]) -> None:
        region, shifts = QRegion(), (self.dx, self.dy) * 2
        for patch in patches:
            left, top, right, bottom = (
                int(min(max(-9, edge * self.zoom + shift), 20_000))
                for edge, shift in zip(patch, shifts, strict=True)
            )
            region += QRect(left - 1, top - 1, right - left + 3, bottom - top + 3)
        self.qt.setClipRegion(region)

    def _rect(self, rect: Rect) -> QRectF:
        zoom = self.zoom
        return QRectF(rect[0] * zoom + self.dx, rect[1] * zoom + self.dy, rect[2] * zoom, rect[3] * zoom)

    def _points(self, points: Iterable[Point] | Array) -> list[QPointF]:
        zoom, dx, dy = self.zoom, self.dx, self.dy
        return [
            QPointF(x * zoom + dx, y * zoom + dy)
            for x, y in (points.tolist() if isinstance(points, np.ndarray) else points)
        ]

    def _thickness(self, width: float) -> float:
        return width * min(self.zoom, self._thickest)

    def _pen(self, name: str, shape: Box | Line) -> QPen:
        return strokes.pen(name, round(shape.alpha, 2), self._thickness(shape.width), shape.dashed)

    def box(self, box: Box) -> None:
        rect, qt = self._rect(box.rect), self.qt
        if not box.radius and not box.stroke:
            qt.fillRect(rect, strokes.tinted(box.fill, box.alpha))
            return
        radius = min(box.radius * self.zoom, rect.height() / 2, rect.width() / 2)
        qt.setPen(self._pen(box.stroke, box) if box.stroke else _NO_PEN)
        qt.setBrush(strokes.tinted(box.fill, box.alpha) if box.fill else _NO_BRUSH)
        qt.drawRoundedRect(rect, radius, radius)

    def line(self, line: Line) -> None:
        if len(line.points) > LONG_LINE and not (line.arrow or line.corner):
            self._long_line(line)
            return
        points, qt, tint = self._points(line.points), self.qt, strokes.tinted(line.colour, line.alpha)
        if len(points) < 2:
            return
        width = self._thickness(line.width)
        if line.filled or line.arrow:
            qt.setPen(_NO_PEN)
            qt.setBrush(tint)
            qt.drawPolygon(
                points
                if line.filled
                else strokes.arrow_head(points, 5 * min(self.zoom, self._thickest) + 2 * width)
            )
        if line.filled:
            return
        qt.setPen(self._pen(line.colour, line))
        qt.setBrush(_NO_BRUSH)
        if line.corner and len(points) > 2:
            qt.drawPath(strokes.rounded(points, line.corner * self.zoom))
        else:
            qt.drawPolyline(points)

    def _long_line(self, line: Line) -> None:
        """Its points are written straight into Qt's memory."""
        points, qt = QPolygonF(), self.qt
        points.resize(len(line.points))
        memory = np.frombuffer(cast(Any, VoidPtr)(points.data(), 16 * points.size(), True)).reshape(-1, 2)
        memory[:] = np.multiply(line.points, self.zoom) + np.array([self.dx, self.dy])
        qt.setPen(_NO_PEN if line.filled else self._pen(line.colour, line))
        qt.setBrush(strokes.tinted(line.colour, line.alpha) if line.filled else _NO_BRUSH)
        # Smoothing a band's ragged edge would take a quarter of a frame.
        qt.setRenderHint(_SMOOTH, not line.filled)
        (qt.drawPolygon if line.filled else qt.drawPolyline)(points)
        qt.setRenderHint(_SMOOTH)

    def text(self, text: Text) -> None:
        x, y = text.at[0] * self.zoom + self.dx, text.at[1] * self.zoom + self.dy
        near = 400 * self.zoom
        if not (text.text and -near < x < self.size[0] + near and -near < y < self.size[1] + near):
            return
        # Wrapped text and figures seldom repeat, so they are not worth keeping.
        if (
            text.wraps
            or (not text.maths and _DIGIT.search(text.text))
            or text.size * self.zoom > LARGEST_SPRITE
        ):
            draw_text(self.qt, text, x, y, self.zoom, colour(text.colour))
        else:
            sprite, left, top = sprites.text(text[1:], self.zoom, self.ratio)
            self.qt.drawPixmap(round(x) + left, round(y) + top, sprite)

    def heat(self, heat: Heat) -> None:
        rows = int(heat.values.shape[0] / max(1, heat.rect.height * self.zoom)) or 1
        columns = int(heat.values.shape[1] / max(1, heat.rect.width * self.zoom)) or 1
        self.pixels(heat.rect, shades(heat.values[::rows, ::columns], heat.scale), heat.smooth)

    def pixels(self, rect: Rect, tints: Array, smooth: bool = False) -> None:
        tints, (height, width) = np.ascontiguousarray(tints), tints.shape
        self.qt.setRenderHint(_BLENDED, smooth)
        x, y = rect.x * self.zoom + self.dx, rect.y * self.zoom + self.dy
        left, top = round(x), round(y)  # on whole pixels, or its edges would blur
        size = (
            max(1, round(x + rect.width * self.zoom) - left),
            max(1, round(y + rect.height * self.zoom) - top),
        )
        self.qt.drawImage(QRectF(left, top, *size), QImage(tints.data, width, height, 4 * width, _RGB))

    def dots(self, dots: Dots) -> None:
        radius = dots.radius * self.zoom
        tints = shades(np.round(dots.values.clip(-9, 9) * 16) / 16, "dot").tolist()
        for point, tint in zip(self._points(dots.points - (radius + 2) / self.zoom), tints, strict=True):
            self.qt.drawPixmap(point, sprites.dot(tint, radius, dots.hollow, self.ratio))

    def facets(self, facets: Facets) -> None:
        qt = self.qt
        qt.setRenderHint(_SMOOTH, False)  # smooth edges would show as seams
        qt.setPen(_NO_PEN)
        channels = shades(facets.values, "height").view(np.uint8).reshape(-1, 4).copy()
        channels[:, :3] = channels[:, :3] * facets.light[:, None]
        points = self._points(facets.corners.reshape(-1, 2))
        for k, tint in enumerate(channels.view(np.uint32).ravel().tolist()):
            qt.setBrush(QColor(tint))
            qt.drawConvexPolygon(points[4 * k : 4 * k + 4])
        qt.setRenderHint(_SMOOTH)

    def links(self, links: Links) -> None:
        qt, unit, crowded = self.qt, self._thickness(1), len(links.segments) > 24
        for line, strength in zip(strokes.lines(links.segments, self.lens), links.strengths, strict=True):
            qt.setPen(strokes.link_pen(strength, crowded, unit))
            qt.drawLine(line)

    def grid(self, grid: Grid) -> None:
        rows, columns, spots, size, pixels, narrow = tiling(grid, self.lens)
        if not spots:
            if rows and columns:
                self._grid_as_image(grid, rows, columns)
            return
        values, known, positions, scale, unfinished, locked, updated = grid[5:]
        qt, face, pale = self.qt, None, bool(unfinished and known)
        style, ink = (
            sprites.Style(scale, size, pixels, pale, self.ratio),
            colour("ink", sprites.PALE if pale else 1),
        )
        for slot, x, y in spots:
            flat, written, mark, short = slot if positions is None else positions.item(slot), "", "", True
            if flat < known:
                value = values.item(flat)
                mark = (
                    "locked"
                    if locked is not None and locked[flat]
                    else "updated"
                    if pixels and flat < updated
                    else ""
                )
                short = narrow[value < 0]
                written = plain(value) if mark == "updated" and not short else brief(value, short)
            look, background, font, dx, dy, squeezed = sprites.cell(written, mark, style)
            for shortest in (False, True) if squeezed and not short else ():
                written = brief(value, shortest)
                look, background, font, dx, dy, squeezed = sprites.cell(written, mark, style)
                if not squeezed:
                    break
            if background is not None and self.stamps:
                qt.drawPixmap(x, y, background)
            else:
                sprites.draw_cell(qt, QRectF(x, y, *size), *look, mark, pale)
                face = None
            if pixels and written:
                if font is not face:
                    qt.setPen(ink)
                    qt.setFont(face := font)
                qt.drawText(x + dx, y + dy, written)

    def _grid_as_image(self, grid: Grid, rows: range, columns: range) -> None:
        if grid.positions is None and grid.known == grid.size and not grid.size % grid.columns:
            values = grid.values.reshape(-1, grid.columns)[_as_slice(rows), _as_slice(columns)]
        else:
            slots = np.add.outer(np.array(rows) * grid.columns, np.array(columns))
            flats = np.minimum(slots, grid.size - 1)
            flats = flats if grid.positions is None else grid.positions[flats]
            values = np.where((flats < grid.known) & (slots < grid.size), grid.values[flats], np.nan)
        x, y = grid.corner[0] + columns.start * grid.cell[0], grid.corner[1] + rows.start * grid.pitch
        width = (columns.stop - columns.start) * grid.cell[0]
        if grid.pitch == grid.cell[1] or grid.pitch * self.zoom < 6:
            if (
                grid.pitch == grid.cell[1] or grid.known
            ):  # too fine to interleave: a gradient covers its values
                self.heat(Heat(Rect(x, y, width, (rows.stop - rows.start) * grid.pitch), values, grid.scale))
            return
        for k, tints in enumerate(shades(values, grid.scale)):
            self.pixels(Rect(x, y + k * grid.pitch, width, grid.cell[1]), tints[None])

    def pulses(self, picture: Picture, progress: float) -> None:
        crowded, spots = len(picture.pulses) >= 16, picture.pulse_spots(progress)
        radius = self._thickness(3.5 if crowded else 5.5)
        self.qt.setPen(_NO_PEN)
        for (_, tint), point in zip(spots, self._points(spot for spot, _ in spots), strict=True):
            for grow, alpha in [(1.9, 0.22), (1, 1)][crowded:]:
                self.qt.setBrush(colour(tint, alpha))
                self.qt.drawEllipse(point, radius * grow, radius * grow)


_METHODS = {kind: kind.__name__.lower() for kind in get_args(Shape)}


def _as_slice(positions: range) -> slice:
    return slice(positions.start, positions.stop, positions.step)


def _image_of(largest: int, shape: Shape, zoom: float, ratio: float) -> _Image | None:
    """With where its corner goes. None if it would have more than `largest` pixels."""
    left, top, right, bottom = (math.floor(edge * zoom) for edge in reach(shape))
    left, top, size = left - 1, top - 1, (right - left + 4, bottom - top + 4)
    if size[0] * size[1] > largest:
        return None
    sprite = sprites.blank(*size, ratio)
    with QPainter(sprite) as painter:
        centre = (left + size[0] / 2) / zoom, (top + size[1] / 2) / zoom
        Painter(painter, Camera(*centre, zoom), size).draw([shape])
    return sprite, left, top


_kept: Callable[..., _Image | None] = themed(1_000)(partial(_image_of, 40_000))
_sightings: Callable[..., Iterator[int]] = lru_cache(maxsize=1_000)(lambda shape: count())
_kept_large: Callable[..., _Image | None] = themed(12)(partial(_image_of, 400_000))


@themed(8)
def _kept_dots(frozen: tuple[bytes, bytes, float, bool], zoom: float, ratio: float) -> _Image | None:
    points, values, radius, hollow = frozen
    dots = Dots(np.frombuffer(points).reshape(-1, 2), np.frombuffer(values), radius, hollow)
    return _image_of(400_000, dots, zoom, ratio)
