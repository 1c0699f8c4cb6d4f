"""Which part of a picture is on screen."""

from __future__ import annotations

from typing import NamedTuple

from simulator.diagram.shapes import Grid, Picture
from simulator.models.figures.parts import Point, Rect, text_size

MARGIN = 16
LARGEST_FIT, LARGEST_CLOSE_UP = 1.7, 4
READABLE, SMALLEST_FIT = 0.66, 0.56  # below these, a camera that follows moves in on the action
CLOSE_UP = 0.85
AROUND_FRAME = 64  # room for what goes in and comes out
ZOOMS = (0.03, 400.0)
USUAL_SIZE = (1262, 840)  # of the diagram in a window of 1920 × 1080


class Camera(NamedTuple):
    x: float  # the point of the picture that is in the middle
    y: float
    zoom: float = 1.0

    @classmethod
    def restored(cls, stored: tuple[float, float, float], size: Point) -> Camera:
        """A stored camera shows the same part of the picture on a screen of any size."""
        x, y, zoom = stored
        return cls(x, y, min(max(zoom, ZOOMS[0]), ZOOMS[1]) * _share(size))

    def stored(self, size: Point) -> tuple[float, float, float]:
        return self.x, self.y, float(f"{self.zoom / _share(size):.10g}")

    def to_picture(self, point: Point, size: Point) -> Point:
        return self.x + (point[0] - size[0] / 2) / self.zoom, self.y + (point[1] - size[1] / 2) / self.zoom

    def to_screen(self, point: Point, size: Point) -> Point:
        return (point[0] - self.x) * self.zoom + size[0] / 2, (point[1] - self.y) * self.zoom + size[1] / 2

    def visible(self, size: Point) -> Rect:
        return Rect.around(self.x, self.y, size[0] / self.zoom, size[1] / self.zoom)

    def panned(self, dx: float, dy: float) -> Camera:
        return Camera(self.x - dx / self.zoom, self.y - dy / self.zoom, self.zoom)

    def zoomed(self, factor: float, fixed: Point) -> Camera:
        """The point `fixed` of the picture stays where it is."""
        zoom = min(max(self.zoom * factor, ZOOMS[0]), ZOOMS[1])
        keep = self.zoom / zoom
        return Camera(fixed[0] + (self.x - fixed[0]) * keep, fixed[1] + (self.y - fixed[1]) * keep, zoom)

    def towards(self, goal: Camera, progress: float) -> Camera:
        if progress >= 1:
            return goal
        eased = progress * progress * (3 - 2 * progress)
        zoom = self.zoom * (goal.zoom / self.zoom) ** eased
        return Camera(self.x + (goal.x - self.x) * eased, self.y + (goal.y - self.y) * eased, zoom)


def _share(size: Point) -> float:
    return max(1e-3, min(size[0] / USUAL_SIZE[0], size[1] / USUAL_SIZE[1]))


def fitting(bounds: Rect, size: Point, largest: float = LARGEST_FIT) -> Camera:
    room = [max(1, side - min(2 * MARGIN, side / 12)) for side in size]
    return Camera(*bounds.centre, min(room[0] / bounds.width, room[1] / bounds.height, largest))


def following(picture: Picture, size: Point, now: Camera | None, numbers: bool, magnify: float = 1) -> Camera:
    """`magnify` makes all of it larger, as a projector needs."""
    if picture.is_close_up:
        return fitting(picture.bounds, size, LARGEST_CLOSE_UP * _share(size))
    room = size[0] / magnify, size[1] / magnify
    x, y, zoom = fitting(picture.bounds, room)
    # A room is better served by a still picture of the whole than by a larger part that jumps about.
    stays_whole = magnify != 1 and (zoom > SMALLEST_FIT or not (picture.action or picture.opening))
    if not stays_whole:
        x, y, zoom = _following(picture, room, now, numbers, picture.opening if magnify != 1 else None)
    return Camera(x, y, zoom * magnify)


def _following(
    picture: Picture, size: Point, now: Camera | None, numbers: bool, opening: Rect | None
) -> Camera:
    """The whole picture if it can be read that way. Otherwise the action, moving as little as it can."""
    whole = fitting(picture.bounds, size)
    action = picture.action or Rect.dot(opening.centre if opening else picture.bounds[:2], 1)
    zoom, across = whole.zoom, fitting(picture.bounds._replace(height=1), size, largest=1).zoom
    if zoom < READABLE and across > max(1.15 * zoom, SMALLEST_FIT):
        zoom = across  # a tall figure scrolls
    elif zoom < SMALLEST_FIT and picture.action:
        zoom = max(zoom, min(CLOSE_UP, fitting(action.grown(40), size).zoom))
    cells = [
        shape.cell for shape in picture.shapes if isinstance(shape, Grid) and shape.rect.holds(*action.centre)
    ]
    if numbers and cells and text_size(cells[0]) * zoom < 8:
        zoom = min(13 / text_size(cells[0]), ZOOMS[1])
    if zoom == whole.zoom:
        return whole
    for frame in (each.grown(AROUND_FRAME) for each in picture.frames if not numbers):
        close = min(zoom, size[1] / frame.height)
        if frame.holds(*action.centre) and close > READABLE and picture.bounds.width * close < size[0]:
            y = min(frame.centre[1], picture.bounds.bottom - (size[1] / 2 - MARGIN) / close)
            return Camera(whole.x, max(y, picture.bounds.y + (size[1] / 2 - MARGIN) / close), close)
    view, bounds = (
        Camera(*(now or action.centre)[:2], zoom).visible(size),
        picture.bounds.grown(MARGIN / zoom),
    )
    inner, wider = view.grown(-40 / zoom), Rect.covering([action, *picture.nearby])
    if wider.width < view.width and wider.height < view.height:
        action = wider
    in_view = inner.holds(action.x, action.y) and inner.holds(action.right, action.bottom)
    x, y = view.centre if in_view else action.centre

    def within(wanted: float, low: float, length: float, seen: float) -> float:
        return (
            low + length / 2 if seen >= length else min(max(wanted, low + seen / 2), low + length - seen / 2)
        )

    return Camera(
        within(x, bounds.x, bounds.width, view.width), within(y, bounds.y, bounds.height, view.height), zoom
    )
