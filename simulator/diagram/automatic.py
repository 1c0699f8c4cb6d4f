"""A layout for any graph: one column for each operation, with its weights above and its result below."""

from __future__ import annotations

import math

from simulator.engine.graph import Node
from simulator.models.figures.parts import CELL, Focus, Numbers, Rect, Sheet

PITCH = 290
MOST = (216.0, 104.0)  # larger tensors shrink to this, and become heat maps
MOST_COLUMNS = 16  # around the cursor


def _tensor(sheet: Sheet, node: Node, x: float, y: float) -> float:
    """A tensor and its gradient, from `y` down. Returns the height that they take."""
    columns = node.shape[-1] if len(node.shape) > 1 else min(node.size, max(4, math.ceil(node.size**0.5)))
    rows = math.ceil(node.size / columns)
    shrink = min(1, MOST[0] / (columns * CELL[0]), MOST[1] / (rows * CELL[1]))
    cell, layers = (CELL[0] * shrink, CELL[1] * shrink), 1 + (node.name in sheet.graph.differentiated)
    height = max(CELL[1], rows * cell[1]) + 4
    for layer in range(layers):
        corner = (x - columns * cell[0] / 2, y + layer * height + (height - 4 - rows * cell[1]) / 2)
        sheet.add(Numbers(sheet.place(node.name, bool(layer)), corner, columns, cell))
    return layers * height + 10


def lay_out(sheet: Sheet, focus: Focus) -> None:
    graph = sheet.graph
    operations = graph.with_role("operation")
    here = next(
        (k for k, node in enumerate(operations) if focus.opened.node in (node.name, *node.inputs.values())), 0
    )
    first = max(0, min(here // MOST_COLUMNS * MOST_COLUMNS, len(operations) - MOST_COLUMNS))
    shown = operations[first : first + MOST_COLUMNS]
    column = {node.name: k for k, node in enumerate(shown)}
    top = bottom = 0.0
    for k, node in enumerate(shown):
        x = (k + 0.65) * PITCH
        sheet.time = min(focus.opened.time or 0, node.loop.length - 1) if node.loop else None
        y = -56.0
        for lane, name in enumerate(node.inputs.values()):
            if name in column and column[name] == k - 1:
                sheet.wire(name, node.name, (x - PITCH + 60, 0), (x - 60, 0), back=-9)
            elif name in column:
                start, level = (column[name] + 0.65) * PITCH + 40, -26 - 7 * lane
                sheet.wire(name, node.name, (start, -16), (start, level), (x - 40, level), (x - 40, -16))
            elif sheet.time is not None or not graph[name].loop:
                y -= _tensor(Sheet(graph, time=sheet.time), graph[name], x, 0)
                _tensor(sheet, graph[name], x, y)
                sheet.wire(name, node.name, (x, -62), (x, -16))
        sheet.operator(x, 0, node.name, width=120)
        sheet.wire(node.name, "", (x, 16), (x, 40))
        below = 42 + _tensor(sheet, node, x, 42)
        sheet.caption(x, below + 10, " › ".join(node.block), width=PITCH - 20)
        top, bottom = min(top, y), max(bottom, below + 24)
    sheet.bounds = Rect(0, top, (len(shown) + 0.1) * PITCH, bottom - top)
