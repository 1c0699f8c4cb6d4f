"""One part of a picture by itself. Numbers that its edge would cut through are left out."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from simulator.diagram.shapes import ALIGNMENT, Box, Grid, Heat, Line, Picture, Shape, Text
from simulator.engine.expression import Array
from simulator.models.figures.parts import Point, Rect

FAR = 10_000  # beyond any figure's edge
SLACK, SHORTEST_STUB, SMALLEST_CLOSE_UP, MARGIN = 3, 16, 20, 100
MOST_TRIMMED = 100_000  # cells; so many are a heat map, which may be cut anywhere


def _whole_cells(grid: Grid, area: Rect) -> Grid | None:
    (x, y), (wide, high), lines = grid.corner, grid.cell, math.ceil(grid.size / grid.columns)
    left, right = max(0, math.ceil((area.x - x) / wide)), min(grid.columns, int((area.right - x) // wide))
    top = max(0, math.ceil((area.y - y) / grid.pitch))
    bottom = min(lines, int((area.bottom - y - high) // grid.pitch) + 1)
    if left >= right or top >= bottom:
        return None
    if (right - left, bottom - top) == (grid.columns, lines) or grid.size > MOST_TRIMMED:
        return grid
    slots = np.add.outer(np.arange(top, bottom) * grid.columns, np.arange(left, right)).ravel()
    slots = slots[slots < grid.size]
    return (
        grid._replace(
            corner=(x + left * wide, y + top * grid.pitch),
            columns=right - left,
            positions=slots if grid.positions is None else grid.positions[slots],
        )
        if len(slots)
        else None
    )


def _pulled_in(points: Array, area: Rect) -> tuple[Point, ...]:
    inner = area.grown(-SLACK)
    return tuple((x, y) for x, y in points.clip(inner[:2], (inner.right, inner.bottom)).tolist())


def _within(shape: Shape, area: Rect) -> Shape | None:
    if isinstance(shape, Grid):
        return _whole_cells(shape, area)
    if isinstance(shape, Text):
        least = (
            0 if shape.maths else min(shape.width, 0.42 * shape.size * len(shape.text))
        )  # with no fonts at hand
        x, y = shape.at[0] - least * ALIGNMENT[shape.align], shape.at[1]
        return (
            shape
            if area.holds(x, y - 0.4 * shape.size) and area.holds(x + least, y + 0.4 * shape.size)
            else None
        )
    if isinstance(shape, Heat):
        return shape if area.holds(*shape.rect.centre) else None
    if isinstance(shape, Line):  # a sliver of a fill, or the mere tip of a wire, would only puzzle
        points = np.asarray(shape.points, float).reshape(-1, 2)
        kept = points.clip(area[:2], (area.right, area.bottom))
        outside = (kept != points).any(axis=1)
        if shape.arrow and not outside[0] and outside[1:-1].sum() > 1:  # a wire on a detour
            return None if outside[-1] else shape._replace(points=_pulled_in(points, area))
        is_cut = outside.any()
        return None if is_cut and (shape.filled or np.ptp(kept, axis=0).sum() < SHORTEST_STUB) else shape
    return shape


def close_up(picture: Picture, area: Rect) -> Picture:
    """One that misses the picture, as it may after a change of settings, leaves it whole."""
    area = area.within(picture.bounds.grown(MARGIN))
    if min(area.width, area.height) < SMALLEST_CLOSE_UP:
        return picture
    wider = area.grown(SLACK)
    inside = filter(None, (_within(shape, wider) for shape in picture.shapes))
    around = area.grown(FAR)
    mask = [
        around._replace(height=FAR - SLACK),
        around._replace(width=FAR - SLACK),
        around._replace(y=wider.bottom, height=FAR),
        around._replace(x=wider.right, width=FAR),
    ]
    return replace(
        picture,
        bounds=area,
        shapes=[*inside, *(Box(rect, "paper", radius=0) for rect in mask)],
        backdrop=0,
        pulses=[pulse for pulse in picture.pulses if all(wider.holds(*point) for point in pulse.points)],
        hotspots=[spot for spot in picture.hotspots if wider.holds(*spot.rect.centre)],
        action=picture.action if picture.action and wider.holds(*picture.action.centre) else None,
        is_close_up=True,
    )
