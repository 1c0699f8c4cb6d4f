"""Matrices with one row for each token: their cells, their names, and the words of their rows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from simulator.engine.graph import Graph, Node
from simulator.engine.words import later, tr
from simulator.models.figures.parts import Focus, Numbers, Operator, Rect, Sheet

WIDE, HIGH = 50, 38  # a cell, with room for a gradient beneath its value
GAP = 64
START, PADDING = "▸", later("(pad)")


def row_words(graph: Graph, name: str, focus: Focus) -> tuple[str, ...]:
    """Found by following a node back to the data that its rows come from."""
    node, count = graph[name], graph[name].shape[0]
    while earlier := [graph[each] for each in node.inputs.values() if each not in graph.spans]:
        node = earlier[0]
    words = (
        (START, *focus.targets[:-1]) if node.source == "previous_targets" and focus.targets else focus.inputs
    )
    words = focus.targets if node.source.startswith("target") else words
    return _translated(words) if len(words) == count else tuple(f"#{k + 1}" for k in range(count))


def _translated(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(tr(PADDING) if word == PADDING else word for word in words)


def query_words(graph: Graph, prefix: str, focus: Focus, time: int | None) -> tuple[str, ...]:
    """In cross-attention a query is named after the token that it is there to produce."""
    queries, keys = graph[prefix + "Q"], graph[prefix + "K"]
    if not focus.targets or queries.inputs["x"] == keys.inputs["x"]:
        return row_words(graph, queries.name, focus)
    words = tuple(
        f"#{k + 1}" if word == PADDING and focus.answering else word for k, word in enumerate(focus.targets)
    )
    return _translated(words[time or 0 :][:1] if queries.loop else words)


def sides(node: Node) -> tuple[int, int]:
    return (1, *node.shape)[-2], node.shape[-1]


@dataclass
class Matrices:
    """Only the matrices of the opened operation show their gradients, each beneath its value."""

    sheet: Sheet
    focus: Focus

    def is_paired(self, name: str) -> bool:
        graph = self.sheet.graph
        opened = graph.nodes.get(self.focus.opened.node)
        involved = name in (opened.name, *opened.inputs.values()) if opened else name in graph.spans
        return self.focus.returning and involved and name in graph.differentiated

    def grid(
        self,
        name: str,
        x: float,
        y: float,
        size: float,
        transposed: bool = False,
        squeeze: float = 1,
        **more: Any,
    ) -> Rect:
        """`squeeze` narrows the cells along the matrix's last axis."""
        sheet, name = self.sheet, self.sheet.name(name)
        rows, columns = sides(sheet.graph[name])[:: -1 if transposed else 1]
        paired, step = self.is_paired(name), HIGH * size * (squeeze if transposed else 1)
        cell = (WIDE * size * (1 if transposed else squeeze), step * (0.48 if paired else 1))
        sheet.add(Numbers(sheet.place(name), (x, y), columns, cell, "", step, transposed, **more))
        if paired:
            sheet.add(
                Numbers(
                    sheet.place(name, gradient=True), (x, y + cell[1]), columns, cell, "", step, transposed
                )
            )
        rect = Rect(x, y, columns * cell[0], rows * step)
        sheet.add(Operator(Rect(x, y - 30, max(40, rect.width), 28), "", (name,), sheet.time, "hidden"))
        return rect

    def titled(self, name: str, x: float, y: float, size: float, **more: Any) -> Rect:
        rect = self.grid(name, x, y, size, **more)
        middle = rect.centre[0]
        if self.is_paired(self.sheet.name(name)):
            self.sheet.symbol(middle - 14, y - 16, name, align="right", width=40)
            self.sheet.symbol(middle - 6, y - 16, name, gradient=True, align="left", width=56)
        else:
            self.sheet.symbol(middle, y - 16, name)
        return rect

    def name_rows(self, rect: Rect, words: tuple[str, ...]) -> None:
        pitch = rect.height / len(words)
        for k, word in enumerate(words if pitch >= 13 else ()):
            self.sheet.caption(rect.x - 8, rect.y + (k + 0.5) * pitch, word, align="right", width=GAP - 14)

    def _fitting(self, names: list[str], area: Rect) -> float:
        heights, widths = zip(*(sides(self.sheet.graph[name]) for name in names), strict=True)
        return min(
            (area.width - (GAP + 40) * len(names)) / (sum(widths) * WIDE), area.height / (max(heights) * HIGH)
        )

    def in_a_row(self, names: list[str], area: Rect, largest: float = 1) -> None:
        """Rows that are tokens are named."""
        graph, size = self.sheet.graph, min(largest, self._fitting(names, area))
        shapes = [sides(graph[name]) for name in names]
        x = area.x
        for name, (_, columns) in zip(names, shapes, strict=True):
            spare = max(0, 40 - columns * WIDE * size) / 2
            rect = self.titled(name, x + GAP + spare, area.y, size)
            if (
                name not in graph.spans
                and len(graph[name].shape) > 1
                and graph[name].role != "constant"
                and not spare
            ):
                self.name_rows(rect, row_words(graph, name, self.focus))
            is_output = graph[name].shape[-1:] == (len(self.focus.classes),) and name in ("O", "Y", "target")
            for k, word in enumerate(self.focus.classes if is_output and WIDE * size > 22 else ()):
                self.sheet.caption(
                    rect.x + (k + 0.5) * WIDE * size, rect.bottom + 11, word, width=WIDE * size - 2
                )
            x = rect.right + spare
