"""One tensor as a table. Of a large one it shows the part around a chosen corner."""

from __future__ import annotations

import numpy as np

from simulator.diagram.context import grid_of
from simulator.diagram.shapes import Picture, Text
from simulator.engine.moment import Moment
from simulator.engine.operands import Place
from simulator.engine.words import later, tr
from simulator.models.figures.parts import Rect

ROWS, COLUMNS, ROW_HEIGHT = 4, 6, 27
_SOME_ROWS = later("Rows {first}–{last} of {count}.")
_SOME_COLUMNS = later("Columns {first}–{last} of {count}.")


def table_shape(moment: Moment, place: Place) -> tuple[int, int]:
    """The rows of a vector that has time steps are those steps."""
    node = moment.trace.graph[place.node]
    return node.shape[0] if len(node.shape) > 1 else node.loop.length if node.loop else 1, node.shape[-1]


def table(
    moment: Moment, place: Place, corner: tuple[int, int], width: float, scrolls: bool = False
) -> Picture:
    node, (height, across) = moment.trace.graph[place.node], table_shape(moment, place)
    rows = range(corner[0], min(height, corner[0] + ROWS))
    columns = range(corner[1], min(across, corner[1] + COLUMNS))
    by_time = node.loop is not None and len(node.shape) == 1
    left = 40 if by_time else 0
    picture = Picture(Rect(0, 0, width, ROWS * ROW_HEIGHT + 19))
    cell = (min(110, (width - left) / len(columns)), ROW_HEIGHT)
    if by_time:
        for k, time in enumerate(rows):
            grid = grid_of(moment, place._replace(time=time), (left, k * ROW_HEIGHT), len(columns), cell)
            label = Text((0, (k + 0.5) * ROW_HEIGHT), f"t={time + 1}", 12, "muted", "left", width=left - 2)
            picture.add(grid._replace(positions=np.array(columns)), label)
    else:
        positions = np.add.outer(np.array(rows) * across, columns).ravel()
        picture.add(grid_of(moment, place, (0, 0), len(columns), cell)._replace(positions=positions))
    excerpts = [
        tr(words, first=part[0] + 1, last=part[-1] + 1, count=count)
        for words, part, count in [(_SOME_ROWS, rows, height), (_SOME_COLUMNS, columns, across)]
        if len(part) < count
    ]
    if shown := " ".join(excerpts):
        picture.add(
            Text(
                (0, len(rows) * ROW_HEIGHT + 11),
                f"{shown} {tr('Scroll for more.')}" if scrolls else shown,
                12,
                "muted",
                "left",
                width=width,
            )
        )
    return picture
