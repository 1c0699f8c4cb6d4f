"""Typed equations as a circuit. Each wire has its value above it, and its gradient below."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from simulator.engine.graph import Graph, Node
from simulator.engine.notation import plain
from simulator.engine.words import tr
from simulator.models.figures.cells import WIDTH
from simulator.models.figures.columns import Columns, straightened
from simulator.models.figures.parts import CELL, Button, Frame, Part, Point, Rect, Sheet
from simulator.models.figures.strip import cell_nodes

SLACK = 3  # a wire that misses its level by no more goes straight on
PORT = 8  # how far from the middle of an operator its outer wires arrive


def _sign(graph: Graph, node: Node) -> str:
    """A plain number is written on the operator that uses it, as in "+1" and "1/x"."""
    sign = node.op.sign
    if "k" in node.options:
        return f"x^{plain(node.options['k'])}".replace("^2", "²" if node.options["k"] == 2 else "^2")
    for position, name in enumerate(node.inputs.values()):
        if (values := graph[name].values) is not None:
            number = plain(values.item())
            if sign.isalpha():
                return f"{sign}(x, {number})"
            if position or sign in "+×":
                return sign + number
            return f"{number}{sign.replace('÷', '/')}x"
    return "=" if node.op.name == "same" else sign


@dataclass
class _Circuit:
    sheet: Sheet
    nodes: Sequence[str]
    outputs: Sequence[str]
    room: float  # for a node's numbers
    compact: bool  # vectors lie over and under their operator, and single numbers on the wire after it

    def __post_init__(self) -> None:
        graph = self.sheet.graph

        def wired(node: Node) -> list[str]:
            """A weighted sum's own weights are shown apart from the circuit."""
            own = graph.spans if "W" in node.inputs else ()
            return [name for name in node.inputs.values() if graph[name].values is None and name not in own]

        sources = {name: wired(graph[name]) for name in self.nodes}
        leaves = sorted(self._first_uses(sources), key=lambda name: graph[name].role != "previous")
        self.layout = layout = Columns(
            {name: [] for name in leaves} | sources,
            self.outputs,
            *((126, 126) if self.compact else (80, 128)),
        )
        self.signs = {name: _sign(graph, graph[name]) for name in self.nodes}
        self.half = {name: max(16, 7 + 5 * len(sign)) for name, sign in self.signs.items()}
        self.starts, self.ends, x = [], [], 0.0
        for k, slots in enumerate(layout.slots):
            own = [name for name, _ in slots if layout.column[name] == k]
            box = 2 * max(self.half.get(name, 34) for name in own)
            self.starts.append(x)
            self.ends.append(x + (max(box, self.room) if self.compact else box + self.room + 12))
            x = self.ends[-1] + (
                6 + 5 * min(len(slots), 8) if self.compact else 22 + 8 * min(len(slots) - 1, 3)
            )
        self.width = self.ends[-1] + 16

    def _first_uses(self, sources: dict[str, list[str]]) -> list[str]:
        """The leaves from left to right as they are written, which keeps wires from crossing."""
        seen: dict[str, None] = {}
        waiting = list(self.outputs)
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen[name] = None
                waiting += sources.get(name, [])[::-1]
        return [name for name in seen if name not in sources]

    def centre(self, name: str) -> Point:
        k = self.layout.column[name]
        right = self.ends[k] - (0 if self.compact else self.room + 12)
        return (self.starts[k] + right) / 2, self.layout.y[name, k]

    def draw(self, left: float, top: float) -> None:
        sheet, layout = self.sheet, self.layout
        bends = [layout.bends(k) for k in range(layout.count - 1)]

        def wire(source: str, into: str, column: int, end: Point) -> None:
            x, y = self.centre(source)
            points = [(x + self.half.get(source, -self.room / 2 if self.compact else 38), y)]
            for k in range(layout.column[source], column):
                turn = self.ends[k] + bends[k][source, k] * (
                    self.starts[k + 1] - self.ends[k] - 8 * (not self.compact)
                )
                onward = end[1] if k + 1 == column else layout.y[source, k + 1]
                onward = onward if abs(onward - y) > SLACK else y
                points += [(turn, y), (turn, onward)]
                y = onward
            moved = [(x + left, y + top) for x, y in straightened([*points, (end[0], y)])]
            sheet.wire(source, into, *moved, heavy=self.compact and not into)

        for name, sources in layout.sources.items():
            (x, y), k = self.centre(name), layout.column[name]
            in_order = self.signs.get(name) in ("−", "÷", "^", "join")  # the first operand arrives on top
            arriving = sources if in_order else sorted(sources, key=lambda each: layout.y[each, k - 1])
            for position, source in enumerate(arriving):
                offset = PORT * (2 * position / (len(sources) - 1) - 1) if len(sources) > 1 else 0
                wire(source, name, k, (x - self.half[name] + abs(offset) / 4, y + offset))
            if k:
                sheet.operator(x + left, y + top, name, text=self.signs[name])
            if name in self.outputs:
                wire(name, "", layout.count - 1, (self.width, layout.y[name, layout.count - 1]))
            middle, gap = (x, 20) if self.compact else (self.ends[k] - self.room / 2 - 4, 5)
            for gradient, label in [(False, "top"), (True, "" if self.compact else "below")]:
                level = y + top + (gap if gradient else -gap - CELL[1])
                label = label if k or self.compact else "left"
                sheet.vector(name, middle + left, level, self.room, gradient, label=label)


def _edit_button(x: float, y: float) -> Button:
    return Button(Rect(x - 76, y, 76, 26), tr("Edit…"), command="equations")


def draw_formula(sheet: Sheet, lines: Sequence[str]) -> None:
    parts, sheet.bounds = _formula(sheet.graph, tuple(lines))
    sheet.add(*parts, _edit_button(sheet.bounds.right, 4))


@lru_cache(maxsize=4)
def _formula(graph: Graph, lines: tuple[str, ...]) -> tuple[list[Part], Rect]:
    sheet = Sheet(graph)
    circuit = _Circuit(
        sheet, [node.name for node in graph.with_role("operation")], [graph.loss], CELL[0], False
    )
    width, y = max(560, circuit.width), 0.0
    for line in lines:
        height = 56 if r"\frac" in line else 34
        sheet.caption(width / 2, y + height / 2, line, "maths", width=width - 180)
        y += height
    circuit.draw((width - circuit.width) / 2, y + 8)
    return sheet.parts, Rect(0, 0, width, y + 8 + circuit.layout.bottom)


def draw_cell(sheet: Sheet) -> float:
    """Returns the height that it used."""
    graph, h = sheet.graph, sheet.node("h")
    nodes = [name for name in cell_nodes(graph, sheet.prefix, h.loop) if graph[name].block[-1] != "padding"]
    kept = {node.inputs["source"].removesuffix("_on") for node in graph.with_role("previous")}
    outputs = [name for name in nodes if name in kept]
    circuit = _Circuit(sheet, nodes, outputs, 168, True)
    if (excess := circuit.width + 32 - WIDTH) > 0:
        room = max(min(120, 40 * h.size), 168 - excess / circuit.layout.count, 62)
        circuit = _Circuit(sheet, nodes, outputs, room, True)
    width, height = max(WIDTH, circuit.width + 32), circuit.layout.bottom + 44
    sheet.add(Frame(Rect(0, sheet.top + 60, width, height - 16)), _edit_button(width - 12, sheet.top + 70))
    circuit.draw((width - circuit.width) / 2 + 4, 82)
    note = tr("Each value is above its operation, and the loss's gradient by it is below.")
    sheet.caption(width - 16, height + 28, note, align="right", width=width - 32)
    sheet.bounds = sheet.bounds._replace(width=width)
    return height + 44
