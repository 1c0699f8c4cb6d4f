"""More heads than there is room to label: a small map of every one, and the chosen one large beside them."""

from __future__ import annotations

from itertools import groupby

import numpy as np

from simulator.diagram.compose import focus_of
from simulator.diagram.shapes import Box, Heat, Hotspot, Picture, Text
from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.engine.notation import brief
from simulator.engine.operands import Place
from simulator.engine.words import path_of, tr
from simulator.models.figures.head import head_at, head_prefixes
from simulator.models.figures.matrices import query_words, row_words
from simulator.models.figures.parts import Opened, Rect
from simulator.scene.simulation import Simulation

TOP, WORDS = 48, 76  # the room for labels
LETTER, LINE = 0.6, 3.1  # in the shaded text, for type of size 1


def _weights_of(graph: Graph, prefix: str) -> str:
    return graph[prefix + "Z"].inputs["A"]


def _shades(weights: Array) -> Array:
    """Most weights of a long row are small. Their square root keeps them visible."""
    return np.sqrt(np.abs(weights))


def many_heads(sim: Simulation, opened: Opened | None, width: float, height: float) -> Picture:
    picture, graph, focus = Picture(Rect(0, 0, width, height)), sim.shown.graph, focus_of(sim, opened)
    chosen = head_at(graph, focus.opened.node) or head_prefixes(graph)[-1]
    keys, queries = row_words(graph, chosen + "K", focus), query_words(graph, chosen, focus, None)
    row = min(focus.opened.row or 0, len(queries) - 1)
    size, chips = _wrapped(keys, width - 32, max(50, height * 0.24))
    text_top = height - chips[-1].y - size * LINE - 4
    room = text_top - 34
    right = _draw_all(picture, sim, chosen, Rect(0, 0, width * 0.62, room))
    _draw_chosen(picture, sim, chosen, row, (queries, keys), Rect(right + 12, 0, width - right - 28, room))
    heading = tr("What “{token}” looks at", token=queries[row])
    picture.add(
        Text((16, text_top - 16), heading, 15, "muted", "left", bold=True, width=width / 2 - 20),
        Text(
            (width - 16, text_top - 16), tr("The whole step, wherever the cursor is."), 14, "muted", "right"
        ),
    )
    name = _weights_of(graph, chosen)
    weights = sim.trace.value(name)[row]
    for k, (word, chip) in enumerate(zip(keys, chips, strict=True)):
        rect = chip._replace(x=chip.x + 16, y=chip.y + text_top)
        picture.add(
            Box(rect, "share", alpha=float(np.nan_to_num(_shades(weights[k])).clip(0, 1))),
            Box(rect, "", "ink" if keys == queries and k == row else "border"),
            Text(rect.centre, word, size, width=rect.width - 2),
            Text(
                (rect.centre[0], rect.bottom + size * 0.65),
                brief(float(weights[k]), narrow=True),
                size * 0.85,
                "muted",
            ),
        )
        picture.hotspots += [Hotspot(rect, Opened(name, None, k))] * (keys == queries)
    return picture


def _wrapped(words: tuple[str, ...], width: float, height: float) -> tuple[float, list[Rect]]:
    """The largest type at which the words fit, and where each goes."""
    for size in range(18, 10, -1):
        chips, x, y = [], 0.0, 0.0
        for word in words:
            wide = (min(max(4, len(word)), 16) + 1) * size * LETTER
            x, y = (0, y + size * LINE) if x + wide > width else (x, y)
            chips.append(Rect(x, y, wide - 2, size * 1.6))
            x += wide
        if y + size * LINE <= height:
            break
    return size, chips


def _layer_labels(prefixes: list[str]) -> list[str]:
    """Plain numbers will do if each layer is a decoder's block."""
    numbers = [prefix.removeprefix("decoder").removesuffix(".self.") for prefix in prefixes]
    if all(map(str.isdigit, numbers)):
        return [tr("Block {number}", number=number) for number in numbers]
    return [prefix.rstrip(".") for prefix in prefixes]


def _draw_all(picture: Picture, sim: Simulation, chosen: str, area: Rect) -> float:
    """A row for each layer. Returns the right edge."""
    graph = sim.shown.graph
    layers = [
        list(heads) for _, heads in groupby(head_prefixes(graph), lambda each: each.partition("head")[0])
    ]
    across, labels = max(map(len, layers)), _layer_labels([heads[0].partition("head")[0] for heads in layers])
    left = min(area.width / 3, 18 + 7.5 * max(7, *map(len, labels)))
    wide = (area.width - left) / across
    high = max(4, min(wide, (area.height - TOP) / len(layers)))
    wide = min(wide, 1.5 * high)
    picture.add(Text((left, 14), tr("Every head"), 15, "muted", "left", bold=True))
    picture.add(*(Text((left + (k + 0.5) * wide, TOP - 11), str(k + 1), 13, "muted") for k in range(across)))
    for down, heads in enumerate(layers):
        y, label = TOP + down * high, labels[down]
        picture.add(Text((left - 6, y + high / 2), label, min(13, high), "muted", "right", width=left - 10))
        for k, prefix in enumerate(heads):
            rect, name = Rect(left + k * wide + 2, y + 2, wide - 4, high - 4), _weights_of(graph, prefix)
            held = sim.trace.held(prefix + "Z") is not None
            picture.add(
                Heat(rect, _shades(sim.trace.value(name)), "share"),
                Box(rect, "", "ink" if prefix == chosen else "faint", 2.5 if prefix == chosen else 1, 0),
                *[Text(rect.centre, "×", high * 0.8, "clip", bold=True)] * held,
            )
            picture.hotspots.append(Hotspot(rect, Opened(name)))
    return left + across * wide


def _draw_chosen(
    picture: Picture, sim: Simulation, prefix: str, row: int, words: tuple[tuple[str, ...], ...], area: Rect
) -> None:
    """Its weights and their gradient, one above the other or side by side."""
    (queries, keys), trace = words, sim.trace
    node = trace.graph[_weights_of(trace.graph, prefix)]
    title = path_of(node.block[:-1])
    title = tr("{head} (held)", head=title) if trace.held(prefix + "Z") is not None else title
    picture.add(Text((area.x + WORDS, 14), title, 15, "muted", "left", bold=True, width=area.width - WORDS))
    shown = [(_shades(trace.value(node.name)), "share", "")]
    if node.name in trace.graph.differentiated:
        gradient = np.nan_to_num(trace.gradient(node.name))
        largest = float(np.abs(gradient).max())
        shown.append((gradient / (largest or 1), "gradient", tr("up to {size}", size=brief(largest))))
    stacked = min(area.width - WORDS, (area.height - 22) / len(shown) - 26)
    abreast = min((area.width - WORDS) / len(shown) - 10, area.height - TOP)
    side = max(8, stacked, abreast)
    for k, (values, scale, remark) in enumerate(shown):
        right, down = (0, side + 26) if stacked > abreast else (side + 10, 0)
        rect, pitch = Rect(area.x + WORDS + k * right, TOP + k * down, side, side), side / len(queries)
        symbol = trace.symbol(Place(node.name, gradient=bool(k)), inline=True)
        picture.add(
            Heat(rect, values, scale),
            Box(rect, "", "faint", 1, 0),
            Box(Rect(rect.x, rect.y + row * pitch, side, pitch), "", "ink", 1.5, 0),
            Text((rect.x, rect.y - 12), symbol, 16, "backward" if k else "ink", "left", maths=True),
            Text((rect.right, rect.y - 11), remark if side > 160 else "", 13, "muted", "right"),
        )
        for i, word in enumerate(queries):
            y = rect.y + i * pitch
            picture.hotspots.append(Hotspot(Rect(rect.x, y, side, pitch), Opened(node.name, None, i)))
            if (pitch >= 14 or i == row) and rect.x == area.x + WORDS:
                picture.add(Text((rect.x - 5, y + pitch / 2), word, 13, align="right", width=WORDS - 8))
        for i, j in np.ndindex(values.shape) if side / len(keys) >= 38 else ():
            number = (trace.gradient if k else trace.value)(node.name)[i, j]
            at = rect.x + (j + 0.5) * side / len(keys), rect.y + (i + 0.5) * pitch
            picture.add(Text(at, brief(float(number), narrow=True), 13, width=side / len(keys) - 2))
