"""Every head of every layer at once, with its gradient beneath it, and one query's row as shaded text."""

from __future__ import annotations

import math

import numpy as np

from simulator.diagram.attending import draw_picture_map
from simulator.diagram.compose import focus_of
from simulator.diagram.many_heads import many_heads
from simulator.diagram.shapes import Box, Heat, Hotspot, Picture, Text
from simulator.engine.notation import brief
from simulator.engine.operands import Place
from simulator.engine.words import path_of, tr
from simulator.models.figures.head import head_at, head_prefixes
from simulator.models.figures.matrices import PADDING, query_words, row_words
from simulator.models.figures.parts import Opened, Rect
from simulator.scene.simulation import Simulation

TEXT_HEIGHT, SMALLEST_MAP = 150, 66
MOST_LABELLED = 16  # heads
LETTER, TIER, MOST_TIERS = 7, 14, 3  # long words above narrow columns take turns on several lines


def heads_grid(sim: Simulation, opened: Opened | None, width: float, height: float) -> Picture:
    picture, trace, graph = Picture(Rect(0, 0, width, height)), sim.trace, sim.shown.graph
    prefixes, focus = head_prefixes(graph), focus_of(sim, opened)
    if not prefixes:
        picture.add(Text(picture.bounds.centre, tr("This page is for models with attention."), 16, "muted"))
        return picture
    chosen = head_at(graph, focus.opened.node)
    chosen = prefixes[-1] if chosen is None else chosen
    room = height - (260 if focus.regions else TEXT_HEIGHT)
    heads = (
        sum(each.rpartition("head")[0] == chosen.rpartition("head")[0] for each in prefixes)
        if "head" in chosen
        else 1
    )
    across = max(
        range(heads, len(prefixes) + 1, heads),  # so that a layer's heads stay side by side
        key=lambda count: min(width / count / 2, room / math.ceil(len(prefixes) / count)),
    )
    wide, high = width / across, room / math.ceil(len(prefixes) / across)
    is_cramped = len(prefixes) > 1 and not focus.regions and min((wide - 110) / 2, high - 84) < SMALLEST_MAP
    if (is_cramped or len(prefixes) > MOST_LABELLED) and not graph.with_role("previous"):
        return many_heads(sim, opened, width, height)
    weights = [graph[prefix + "Z"].inputs["A"] for prefix in prefixes]
    gradients = [trace.gradient(name) for name in weights if name in graph.differentiated]
    largest = max((float(np.abs(np.nan_to_num(each)).max()) for each in gradients), default=0)
    note = tr("The whole step, wherever the cursor is.") * (not sim.view.panels) + tr(
        " The largest gradient in any map has size {largest}.", largest=brief(largest)
    ) * bool(largest)
    picture.add(Text((width - 16, room + 14), note, 14, "muted", "right", width=width / 2))
    for k, prefix in enumerate(prefixes):
        node = graph[graph[prefix + "Z"].inputs["A"]]
        keys = row_words(graph, prefix + "K", focus)
        steps = range(node.loop.length) if node.loop else [None]
        queries = tuple(word for time in steps for word in query_words(graph, prefix, focus, time))
        columns = ["·" if word == tr(PADDING) else word for word in keys]
        cell, tiers = _fitted(columns, len(queries), wide - 110, high - 84)
        top = k // across * high
        x, y = k % across * wide + (wide - 2 * cell * len(keys) + 40) / 2, top + 72 + TIER * (tiers - 1)
        title = path_of(part for part in node.block if part != "attention weights") or tr("attention")
        held = trace.held(prefix + "Z")
        off = held is not None
        picture.add(
            Text(
                ((k % across + 0.5) * wide, top + 14),
                title
                + (
                    " " + tr("(off)")
                    if held is not None and held.all() and not trace.value(prefix + "Z").any()
                    else " " + tr("(held)")
                )
                * off,
                14,
                "clip" if off else "muted",
                bold=True,
                width=wide - 12,
            )
        )
        shown = [
            trace.value(node.name),
            *([trace.gradient(node.name)] if node.name in graph.differentiated else []),
        ]
        for side, values in enumerate(each.reshape(len(queries), -1) for each in shown):
            rect = Rect(x + side * (cell * len(keys) + 14), y, cell * len(keys), cell * len(queries))
            symbol = trace.symbol(Place(node.name, gradient=bool(side)), inline=True)
            picture.add(
                Heat(rect, values / (largest or 1), "gradient") if side else Heat(rect, values, "share"),
                Box(rect, "", "ink" if prefix == chosen else "faint", 1.5, 0),
                Text((rect.centre[0], top + 37), symbol, 16, "backward" if side else "ink", maths=True),
                *(
                    Text(
                        (rect.x + (j + 0.5) * cell, y - 11 - TIER * (j % tiers)),
                        word,
                        13,
                        width=tiers * cell - 1,
                    )
                    for j, word in enumerate(columns if cell >= 11 else ())
                ),
            )
        picture.add(
            *(
                Text((x - 5, y + (i + 0.5) * cell), word, 13, align="right", width=50)
                for i, word in enumerate(queries if cell >= 11 else ())
            )
        )
        for row in range(0, len(queries), 1 + len(queries) // 100):
            strip = Rect(x, y + row * cell, 2 * cell * len(keys) + 14, cell * (1 + len(queries) // 100))
            picture.hotspots.append(
                Hotspot(strip, Opened(node.name, row) if node.loop else Opened(node.name, None, row))
            )
        if prefix == chosen:
            wanted = focus.opened.time if node.loop and focus.opened.time is not None else focus.opened.row
            row = len(queries) - 1 if wanted is None else min(wanted, len(queries) - 1)
            rows = [each.reshape(len(queries), -1)[row].tolist() for each in shown]
            picture.add(Box(Rect(x, y + row * cell, cell * len(keys), cell), "", "ink", 2.5, 2))
            picture.add(
                Text(
                    (16, room + 14),
                    tr("What “{token}” looks at", token=queries[row]),
                    15,
                    "muted",
                    "left",
                    bold=True,
                )
            )
            if focus.regions:
                patches = sim.shown.data.training.inputs[sim.sample][:, : focus.regions]
                draw_picture_map(
                    picture,
                    Rect(width / 2 - 114, room + 28, 228, 228),
                    patches,
                    node,
                    rows[0],
                    rows[1] if rows[1:] else [],
                )
            else:
                _shaded_text(picture, Rect(16, room + 34, width - 32, TEXT_HEIGHT - 40), keys, *rows)
    return picture


def _fitted(columns: list[str], rows: int, width: float, height: float) -> tuple[float, int]:
    """The size of a cell in two maps side by side, and how many lines the words above them take."""
    found = max(0.1, min(60, width / 2 / len(columns), height / rows)), 1
    for tiers in range(2, MOST_TIERS + 1):
        cell = min(found[0], (height - TIER * (tiers - 1)) / rows)
        if cell >= 11 and found[0] * found[1] < LETTER * max(map(len, columns)):
            found = cell, tiers
    return found


def _shaded_text(
    picture: Picture,
    area: Rect,
    words: tuple[str, ...],
    weights: list[float],
    gradients: list[float] | None = None,
) -> None:
    lengths = np.array([max(3, len(word)) + 2 for word in words])
    size = min(26, area.width / lengths.sum() / 0.62)
    edges = area.x + np.append(0, lengths.cumsum()) * size * 0.62
    strongest = max(1, np.nan_to_num(np.abs(weights), posinf=0).max())
    for k, word in enumerate(words):
        rect, strength = Rect(edges[k], area.y, edges[k + 1] - edges[k] - 2, 44), abs(weights[k]) / strongest
        picture.add(
            Box(rect, "share", alpha=min(1, strength) if math.isfinite(strength) else 0),
            Text(rect.centre, word, size),
        )
        for line, (row, colour) in enumerate([(weights, "muted"), (gradients, "backward")]):
            if row and size > 10:
                picture.add(
                    Text(
                        (rect.centre[0], rect.bottom + 14 + 20 * line),
                        brief(row[k]),
                        14,
                        colour,
                        width=rect.width,
                    )
                )
