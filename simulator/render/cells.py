"""Where a grid's cells fall on the device, and how large their digits are. It is worked out once per view."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from simulator.diagram.shapes import Grid
from simulator.models.figures.parts import Point, text_size

SMALLEST_DIGITS, SMALLEST_ON_STAGE = 8, 9.3  # pixels; the latter of a stage 720 high
FEW_CELLS, MANY_CELLS = 8, 60  # without digits, more than a few are drawn as one image
MOST_RINGED = 400  # cells that are drawn one by one however small, so that frozen ones show
ROOM_FOR_ALL_DIGITS = (2.6, 3.1)  # ems, without a minus sign and with one


class Lens(NamedTuple):
    """From the picture to a device."""

    zoom: float
    dx: int
    dy: int
    size: Point
    largest_digits: int
    smallest_digits: float


class Tiling(NamedTuple):
    rows: range  # those in view
    columns: range
    spots: tuple[tuple[int, int, int], ...] = ()  # each cell's slot, x and y. None if it is all one image
    size: tuple[int, int] = (0, 0)
    digits: int = 0  # in pixels; 0 if they would be too small to read
    narrow: tuple[bool, ...] = ()  # whether a digit must go, without a minus sign and with one


def tiling(grid: Grid, lens: Lens) -> Tiling:
    return _tiling(*grid[1:5], grid.size, grid.locked is not None, lens)


@lru_cache(maxsize=400)
def _tiling(
    corner: Point, across: int, cell: Point, pitch: float, count: int, ringed: bool, lens: Lens
) -> Tiling:
    zoom, (width, height) = lens.zoom, lens.size
    x, y = corner[0] * zoom + lens.dx, corner[1] * zoom + lens.dy
    wide, high, pitch = cell[0] * zoom, cell[1] * zoom, pitch * zoom
    rows = range(max(0, int(-y / pitch)), min(math.ceil(count / across), math.ceil((height - y) / pitch)))
    columns = range(max(0, int(-x / wide)), min(across, math.ceil((width - x) / wide)))
    digits, seen = int(text_size(cell) * zoom + 0.3), len(rows) * len(columns)
    too_fine = digits < lens.smallest_digits + 2 * (seen > MANY_CELLS)
    if (too_fine and seen > (MOST_RINGED if ringed else FEW_CELLS)) or wide > width or not seen:
        return Tiling(rows[:: max(1, int(1 / pitch))], columns[:: max(1, int(1 / wide))])
    gap = 2 if min(wide, high) > 14 else 1 if min(wide, high) > 5 else 0
    size = max(1, round(wide) - gap), max(1, round(high) - gap)
    digits = min(digits, lens.largest_digits) * (digits >= lens.smallest_digits)
    spots = tuple(
        (slot, round(x + gap / 2 + column * wide), round(y + gap / 2 + row * pitch))
        for row, column in product(rows, columns)
        if (slot := row * across + column) < count
    )
    narrow = tuple(size[0] < room * digits for room in ROOM_FOR_ALL_DIGITS)
    return Tiling(rows, columns, spots, size, digits, narrow)
