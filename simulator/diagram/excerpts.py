"""The part of a large matrix that the tick or the selection concerns, over a map of all of it."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from simulator.diagram.context import Context
from simulator.diagram.shapes import Box, Text
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.models.figures.matrices import GAP, sides
from simulator.models.figures.parts import Excerpt, Rect

LOWEST_MAP = 30


def _anchor(context: Context, part: Excerpt) -> tuple[int, int]:
    """The row and the column that must be in view."""
    node, explanation = context.graph[part.place.node], context.explanation
    (height, width), result = sides(node), explanation.result
    # A softmax reads a whole row, but is about the number in its result's own place.
    twin = result.flat[0] if result and context.graph[result.place.node].shape == node.shape else None
    for place, row_read in (
        explanation.sources if twin is None else ()
    ):  # and a loss is about the right answer
        if place.node == context.graph.target and context.graph[place.node].shape == node.shape:
            twin = row_read[int(context.trace.value(*place[:2]).take(row_read).argmax())]
    row = 0 if node.role == "weight" else min(context.focus.opened.row or 0, height - 1)
    for cells in (result, context.sim.selected, *explanation.sources):
        if cells and cells.place.node == node.name and len(cells.flat) < node.size:
            read = twin if twin is not None and twin in cells.flat else min(cells.flat)
            if read != twin and (level := row * width + read % width) in cells.flat:
                read = level  # a whole column is read, so it shows the same rows as its neighbours
            flat = cells.flat[-1] if cells is context.sim.selected else read
            if node.role == "input" and cells is not context.sim.selected:  # a token is one 1 among zeros
                flat += int(context.trace.value(node.name)[flat // width, flat % width :].argmax())
            return divmod(flat, width)
    return row, int(context.trace.value(node.name)[row].argmax()) if node.role == "input" else 0


def draw_excerpt(context: Context, part: Excerpt) -> None:
    picture, rect, shape = context.picture, part.rect, sides(context.graph[part.place.node])
    rows, columns = (
        range(first := min(at // count * count, side - count), first + count)
        for at, count, side in zip(_anchor(context, part), part.shape, shape, strict=True)
    )
    labels, positions = _window(part, shape, rows, columns)
    picture.add(*labels)  # beneath the numbers, so that a drag need not draw them again
    if shape != part.shape:
        size = f"{shape[0]:,} × {shape[1]:,}"
        if part.whole.height >= LOWEST_MAP:
            picture.add(Text((part.whole.centre[0], part.whole.y - 12), size, 14, "muted"))
            _draw_map(context, part, rows, columns)
        else:
            picture.add(
                Text((rect.centre[0], rect.bottom + 12), tr("part of {size}", size=size), 14, "muted")
            )
    high = rect.height / len(rows)
    cell = (rect.width / len(columns), high * (0.48 if part.paired else 1))
    for k, place in enumerate([part.place, part.place._replace(gradient=True)][: 1 + part.paired]):
        grid = context.grid(place, (rect.x, rect.y + k * cell[1]), len(columns), cell, high)
        picture.add(grid._replace(positions=positions))


@lru_cache(maxsize=32)
def _window(part: Excerpt, shape: tuple[int, int], rows: range, columns: range) -> tuple[list[Text], Array]:
    """The names of some rows and columns, and where their numbers lie in the whole."""
    rect, labels = part.rect, []
    wide, high = rect.width / len(columns), rect.height / len(rows)
    for k, row in enumerate(rows if shape[0] > 1 else ()):
        word = part.rows[row] if part.rows else f"{row + 1:,}"
        labels.append(
            Text((rect.x - 6, rect.y + (k + 0.5) * high), word, 14, "muted", "right", width=GAP - 8)
        )
    for k, column in enumerate(columns if shape[1] > 1 else ()):
        word = part.columns[column] if part.columns else f"{column + 1:,}"
        labels.append(Text((rect.x + (k + 0.5) * wide, rect.y - 10), word, 14, "muted", width=wide - 3))
    return labels, np.add.outer(np.array(rows) * shape[1], columns).ravel()


def _draw_map(context: Context, part: Excerpt, rows: range, columns: range) -> None:
    """It is a grid like any other, so a click on it selects a number, and the excerpt moves there."""
    height, width = sides(context.graph[part.place.node])
    x, y, wide, high = *part.whole[:2], part.whole.width / width, min(12, part.whole.height / height)
    gradient = part.place._replace(gradient=True)
    place = gradient if part.paired and context.moment[gradient].done else part.place
    grid = context.grid(place, (x, y), width, (wide, high))
    shown = Rect(x + columns[0] * wide, y + rows[0] * high, len(columns) * wide, len(rows) * high)
    context.picture.add(
        grid,
        Box(grid.rect, "", "faint", radius=0),
        Box(shown.grown(3), "", "ink", 1.2, 2),
    )
