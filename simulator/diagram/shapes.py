"""What a picture is made of. Colours are names, which the theme turns into colours."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.operands import Cells, Place
from simulator.models.figures.parts import Point, Rect

Segment: TypeAlias = tuple[Point, Point]
STRONGEST = 40
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}  # the share of a text that comes before its position


class Box(NamedTuple):
    rect: Rect
    fill: str = ""
    stroke: str = ""
    width: float = 1.2
    radius: float = 6
    alpha: float = 1
    dashed: bool = False


class Line(NamedTuple):
    points: tuple[Point, ...] | Array
    colour: str
    width: float = 1.6
    arrow: bool = False
    corner: float = 0  # the radius of its bends
    alpha: float = 1
    dashed: bool = False
    filled: bool = False


class Text(NamedTuple):
    at: Point  # level with the middle of the first line
    text: str
    size: float = 14
    colour: str = "ink"
    align: str = "centre"
    bold: bool = False
    maths: bool = False  # LaTeX
    width: float = math.inf  # wider text shrinks
    wraps: bool = False  # or else breaks into lines


class Heat(NamedTuple):
    """A matrix as an image. NaN is left blank."""

    rect: Rect
    values: Array
    scale: str = "value"
    smooth: bool = False


class Dots(NamedTuple):
    points: Array
    values: Array
    radius: float = 4
    hollow: bool = False


class Facets(NamedTuple):
    """Flat four-cornered faces, from back to front."""

    corners: Array
    values: Array
    light: Array


class Links(NamedTuple):
    """Weights as lines. Colour is the sign and width the size."""

    place: Place
    segments: tuple[Segment, ...]
    strengths: tuple[int, ...]  # from −STRONGEST to STRONGEST, so that a slight change draws nothing new

    def hit(self, x: float, y: float, within: float) -> tuple[float, int] | None:
        start, end = np.array(self.segments).transpose(1, 0, 2)
        along = (((x, y) - start) * (end - start)).sum(1) / ((end - start) ** 2).sum(1)
        distances = np.hypot(*(start + along.clip(0, 1)[:, None] * (end - start) - (x, y)).T)
        return (float(distances.min()), int(distances.argmin())) if distances.min() <= within else None


class Grid(NamedTuple):
    """Numbers in cells. Zoomed out they are a heat map."""

    place: Place
    corner: Point
    columns: int
    cell: Point
    pitch: float
    values: Array  # of the whole tensor, in reading order
    known: int  # how many of them are computed
    positions: Array | None = None  # which are shown, in order, if not simply all
    scale: str = "value"
    unfinished: bool = False  # more shares are to come, or the weights have moved on
    locked: Array | None = None  # frozen or held
    updated: int = 0

    @property
    def size(self) -> int:
        return len(self.values if self.positions is None else self.positions)

    @property
    def rect(self) -> Rect:
        _, (x, y), columns, (wide, high), pitch = self[:5]
        return Rect(x, y, columns * wide, (self.size - 1) // columns * pitch + high)

    def slot_rect(self, slot: int) -> Rect:
        row, column = divmod(slot, self.columns)
        return Rect(self.corner[0] + column * self.cell[0], self.corner[1] + row * self.pitch, *self.cell)

    def hit(self, x: float, y: float) -> int | None:
        row, below = divmod(y - self.corner[1], self.pitch)
        column = (x - self.corner[0]) // self.cell[0]
        slot = int(row * self.columns + column)
        if not (0 <= column < self.columns and row >= 0 and below <= self.cell[1] and slot < self.size):
            return None
        return slot if self.positions is None else int(self.positions[slot])

    def cover(self, flat: tuple[int, ...]) -> list[Rect]:
        """Rectangles around some numbers: one if they form a block."""
        if len(flat) < 2 and self.positions is None:
            return [self.slot_rect(slot) for slot in flat]
        slots = np.fromiter(flat, int, len(flat))
        if self.positions is not None:
            slots = np.flatnonzero(np.isin(self.positions, slots))
        if len(slots) > 1:
            rows, columns = np.divmod(slots, self.columns)
            top, left, bottom, right = map(int, (rows.min(), columns.min(), rows.max(), columns.max()))
            block = (bottom - top + 1) * (right - left + 1) == len(slots)
            if (block and self.pitch < 2.3 * self.cell[1]) or len(slots) > 64:
                ends = (top * self.columns + left, bottom * self.columns + right)
                return [Rect.covering([self.slot_rect(slot) for slot in ends])]
        return [self.slot_rect(slot) for slot in slots.tolist()]


Shape: TypeAlias = Box | Line | Text | Heat | Dots | Facets | Links | Grid


class Pulse(NamedTuple):
    """A dot that travels along a wire."""

    points: tuple[Point, ...]
    colour: str

    def position(self, progress: float) -> Point:
        lengths = [math.dist(a, b) for a, b in zip(self.points, self.points[1:], strict=False)]
        left = progress * sum(lengths)
        for (ax, ay), (bx, by), length in zip(self.points, self.points[1:], lengths, strict=False):
            if left <= length and length:
                return ax + (bx - ax) * left / length, ay + (by - ay) * left / length
            left -= length
        return self.points[-1]


class Hotspot(NamedTuple):
    rect: Rect
    meaning: Any  # what a click there asks for


@dataclass(eq=False)
class Picture:
    bounds: Rect
    shapes: list[Shape] = field(default_factory=list)
    pulses: list[Pulse] = field(default_factory=list)
    hotspots: list[Hotspot] = field(default_factory=list)
    backdrop: int = 0  # how many of the first shapes stay the same when only numbers change
    callouts: list[Shape] = field(default_factory=list)  # these lie over the figure
    action: Rect | None = None  # where the current tick happens
    frames: list[Rect] = field(default_factory=list)  # parts that are best seen whole
    opening: Rect | None = None  # the part to show on a stage, before the first tick
    nearby: list[Rect] = field(default_factory=list)  # what it reads, to be kept in view if there is room
    is_close_up: bool = False  # then it is always seen whole

    def add(self, *shapes: Shape) -> None:
        self.shapes.extend(shapes)

    def as_backdrop(self) -> Picture:
        """A copy to draw more on."""
        lists: dict[str, Any] = {
            name: [*getattr(self, name)] for name in ("shapes", "pulses", "hotspots", "frames", "nearby")
        }
        return replace(self, backdrop=len(self.shapes), **lists)

    def number_at(self, x: float, y: float, within: float = 6) -> Cells | None:
        """A cell, or else the nearest edge."""
        edges = []
        for shape in reversed(self.shapes):
            if isinstance(shape, Grid) and (flat := shape.hit(x, y)) is not None:
                return Cells(shape.place, (flat,))
            if isinstance(shape, Links) and (near := shape.hit(x, y, within)):
                edges.append((near[0], Cells(shape.place, (near[1],))))
        return min(edges, key=lambda pair: pair[0])[1] if edges else None

    @cached_property
    def cells(self) -> Array:
        """Left, top, right and bottom of each grid of numbers."""
        rects = [shape.rect for shape in self.shapes if type(shape) is Grid]
        return np.array([(each.x, each.y, each.right, each.bottom) for each in rects]).reshape(-1, 4)

    def pulse_spots(self, progress: float) -> list[tuple[Point, str]]:
        """Where each pulse is, and its colour. Pulses pass behind numbers."""
        spots = [pulse.position(progress) for pulse in self.pulses]
        at = np.array(spots).reshape(-1, 1, 2)
        inside: Any = (at > self.cells[:, :2] - 4) & (at < self.cells[:, 2:] + 4)
        hidden = inside.all(axis=2).any(axis=1).tolist()
        return [
            (spot, pulse.colour)
            for spot, pulse, gone in zip(spots, self.pulses, hidden, strict=True)
            if not gone
        ]

    def hotspot_at(self, x: float, y: float) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.holds(x, y)), None)

    def rects_of(self, cells: Cells) -> list[Rect]:
        grids = [
            each for each in self.shapes[self.backdrop :] if type(each) is Grid and each[0] == cells.place
        ]
        return [rect for grid in grids for rect in grid.cover(cells.flat)]

    def segments_of(self, cells: Cells) -> Iterator[Segment]:
        for shape in self.shapes[self.backdrop :]:
            if type(shape) is Links and shape.place.node == cells.place.node:
                yield from (shape.segments[flat] for flat in cells.flat)
