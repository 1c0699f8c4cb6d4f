"""The columns of the sine table as waves, over more positions than a short sentence reaches."""

from __future__ import annotations

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.models.figures.matrices import GAP
from simulator.models.figures.parts import Outline, Rect, Ring, Sheet

MOST_WAVES, POSITIONS = 6, 150


def draw_waves(sheet: Sheet, table: Array, used: int, area: Rect) -> None:
    """`table` has a row for each position, of which the input takes the first `used`."""
    count, width = table.shape
    pairs = np.unique(np.linspace(0, (width - 1) // 3, MOST_WAVES // 2).round().astype(int))
    columns = [column for pair in pairs.tolist() for column in (2 * pair, 2 * pair + 1) if column < width]
    plot = Rect(area.x + GAP + 50, area.y + 34, area.width - GAP - 70, area.height - 60)
    heading = tr(
        "Columns of P over {count} positions. The input uses the first {used}.", count=count, used=used
    )
    sheet.caption(plot.x, area.y + 12, heading, "heading", align="left")
    pitch, high = plot.width / count, plot.height / len(columns)
    xs = plot.x + (np.arange(count) + 0.5) * pitch
    sheet.add(Ring(plot._replace(width=min(used, count) * pitch)))
    for k, column in enumerate(columns):
        middle = plot.y + (k + 0.5) * high
        sheet.caption(
            plot.x - 10, middle, tr("column {number}", number=column + 1), align="right", width=GAP + 30
        )
        ys = middle - 0.4 * high * table[:, column]
        sheet.add(Outline(tuple(zip(xs.tolist(), ys.tolist(), strict=True)), "line"))
    for position in (1, *range(25, count + 1, 25)):
        sheet.caption(xs[position - 1], plot.bottom + 14, str(position))
