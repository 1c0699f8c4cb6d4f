"""Where one query looks: as arcs to words or as a map over a picture. And a convolution's receptive field."""

from __future__ import annotations

import math
from itertools import pairwise

import numpy as np

from simulator.diagram.context import Context
from simulator.diagram.shapes import Box, Dots, Heat, Hotspot, Line, Picture, Text
from simulator.engine import notation
from simulator.engine.expression import Array
from simulator.engine.graph import Graph, Node
from simulator.engine.words import tr
from simulator.models.figures.parts import Arcs, Opened, Rect, Regions, Tree

MOST_WORDS = 8
MOST_DOTS = 64
_TURN = np.linspace(0, math.pi, 25)


def _row(context: Context, part: Arcs | Regions, gradient: bool = False) -> list[float]:
    """As much of the followed row as is computed."""
    if gradient and part.place.node not in context.graph.differentiated:
        return []
    known = context.moment[part.place._replace(gradient=gradient)]
    return known.values[part.row, : max(0, known.done - part.row * len(part.asked))].tolist()


def _are_shares(node: Node, row: list[float]) -> bool:
    """Scores are no percentages, even where they happen to be small. Nor is a row with a held weight."""
    return node.op.name in ("softmax", "best_only") and min(row, default=0) >= 0 and sum(row) < 1.001


def _strengths(weights: list[float], shares: bool) -> Array:
    sizes = np.nan_to_num(np.abs(weights), posinf=0)
    return sizes if shares else sizes / (sizes.max(initial=0) or 1)


def _worded(weight: float, is_share: bool) -> str:
    if not is_share:
        return notation.brief(weight, narrow=True)
    return "<1%" if 0 < weight < 0.005 else f"{weight:.0%}"


def _askers(context: Context, part: Arcs | Regions) -> None:
    """A heading that names the followed query, with arrows to the one before and the one after."""
    picture, rect = context.picture, part.rect
    heading = tr("What “{token}” looks at", token=part.asking[part.row])
    if context.moment.tick.node in (part.place.node, part.place.node[:-1] + "Z"):
        picture.nearby.append(rect)
    picture.add(Text((rect.centre[0], rect.y + 14), heading, 15, "muted", bold=True, width=rect.width - 64))
    for sign, by, x in [("‹", -1, rect.x), ("›", 1, rect.right - 26)][
        : 2 * (len(part.asking) > 1) * context.interactive
    ]:
        button = Rect(x, rect.y + 2, 26, 24)
        picture.add(Box(button, "panel", "border"), Text(button.centre, sign, 16, "muted"))
        picture.hotspots.append(
            Hotspot(button, Opened(part.place.node, part.place.time, (part.row + by) % len(part.asking)))
        )


def draw_arcs(context: Context, arcs: Arcs) -> None:
    picture, rect, count = context.picture, arcs.rect, len(arcs.asked)
    weights, gradients = _row(context, arcs), _row(context, arcs, gradient=True)
    shares = _are_shares(context.graph[arcs.place.node], weights)
    strengths, own = _strengths(weights, shares), arcs.row if arcs.asking == arcs.asked else None
    strongest = sorted(range(count), key=lambda k: (k != own, -(strengths[k] if k < len(weights) else 0)))
    fitting = max(4, int(rect.width * count / (9 * sum(map(len, arcs.asked)) + 1)))
    shown, base = (
        sorted(strongest[: min(MOST_WORDS, fitting) if count > MOST_WORDS else count]),
        rect.bottom - 72,
    )
    pitch = rect.width / len(shown)
    centres = {word: rect.x + (slot + 0.5) * pitch for slot, word in enumerate(shown)}
    _askers(context, arcs)
    picture.add(
        *[Text((rect.x - 4, base + 61), r"\partial", 15, "backward", "right", maths=True)] * bool(gradients)
    )
    if len(shown) < count:
        picture.add(
            Text(
                (rect.x, rect.y + 40),
                tr("Top {shown} of {count}", shown=len(shown), count=count),
                13,
                "muted",
                "left",
            )
        )
    for slot, (before, after) in enumerate(pairwise([-1, *shown, count])):
        if after - before > 1:  # words are left out here
            picture.add(Text((rect.x + slot * pitch, base - 9), "…", 16, "ink", bold=True))
    for word, x in centres.items():
        chip, strength = (
            Rect(x - pitch / 2 + 1, base, pitch - 2, 30),
            float(strengths[word]) if word < len(weights) else 0,
        )
        if strength > 0.005:
            points = np.array([(rect.centre[0], rect.y + 34), (x, base)])
            if own is not None:
                middle, reach = (x + centres[own]) / 2, abs(x - centres[own]) / 2
                height = 26 + (base - rect.y - 62) * 2 * reach / rect.width if reach else 22
                points = np.stack(
                    [middle + (reach or 9) * np.cos(_TURN), base - height * np.sin(_TURN)], axis=1
                )
            picture.add(Line(points, "forward", 1 + 7 * strength, alpha=0.35 + 0.6 * strength))
        picture.add(
            Box(chip, "share" if strength else "blank", "", alpha=0.15 + 0.85 * strength if strength else 1),
            *[Box(chip, "", "ink", 2)] * (word == own),
            Text(chip.centre, arcs.asked[word], 16, width=chip.width - 4),
        )
        if word < len(weights):
            picture.add(Text((x, base + 43), _worded(weights[word], shares), 14, "muted", width=pitch - 2))
        if word < len(gradients):
            picture.add(
                Text(
                    (x, base + 61),
                    notation.brief(gradients[word], narrow=True),
                    13,
                    "backward",
                    width=pitch - 2,
                )
            )
        if own is not None:
            picture.hotspots.append(Hotspot(chip, Opened(arcs.place.node, arcs.place.time, word)))


def draw_picture_map(
    picture: Picture, rect: Rect, patches: Array, node: Node, weights: list[float], gradients: list[float]
) -> None:
    """Each region is veiled by as much as it is ignored."""
    across, pixels = math.isqrt(len(patches)), math.isqrt(patches.shape[1])
    shares = _are_shares(node, weights)
    side, strengths = rect.width / across, np.round(_strengths(weights, shares), 2).tolist()
    size, numbers = min(13, side / 5), []
    for k, patch in enumerate(patches):
        own = Rect(rect.x + k % across * side, rect.y + k // across * side, side, side)
        middle = own.x + side / 2
        picture.add(Heat(own.grown(-0.2 * side), 2 * patch.reshape(pixels, pixels)))
        if k < len(weights):
            picture.add(
                Box(own, "veil", radius=0, alpha=0.5 * (1 - strengths[k])),
                Box(own.grown(1), "", "forward", 3, 0, alpha=strengths[k]),
            )
            numbers.append(Text((middle, own.y + side * 0.1), _worded(weights[k], shares), size, width=side))
        if k < len(gradients):
            picture.add(Box(Rect(own.x, own.y + side * 0.8, side, side * 0.2), "paper", radius=0, alpha=0.8))
            written = notation.brief(gradients[k])
            numbers.append(Text((middle, own.y + side * 0.9), written, size, "backward", width=side))
        picture.add(Box(own, "", "faint", 1, 0))
    picture.add(*numbers)  # last, so that nothing need be drawn again over them


def draw_regions(context: Context, part: Regions) -> None:
    data, side = context.sim.shown.data, min(part.rect.width, part.rect.height - 36)
    _askers(context, part)
    rect = Rect(part.rect.centre[0] - side / 2, part.rect.y + 32, side, side)
    patches = data.training.inputs[context.sim.sample][:, : data.regions]
    rows = _row(context, part), _row(context, part, gradient=True)
    draw_picture_map(context.picture, rect, patches, context.graph[part.place.node], *rows)


def receptive_field(graph: Graph, layers: tuple[str, ...], position: int) -> list[list[tuple[int, int]]]:
    """From the top layer down, each pair of a position and one below it that it reads."""
    reached, links = {position}, []
    for node in map(graph.nodes.__getitem__, layers[::-1]):
        lags = [int(node.options["dilation"]) * back for back in range(int(node.options["kernel"]))]
        links.append([(upper, upper - lag) for upper in sorted(reached) for lag in lags if upper >= lag])
        reached = {lower for _, lower in links[-1]}
    return links


def draw_tree(context: Context, tree: Tree) -> None:
    picture, rect, graph = context.picture, tree.rect, context.graph
    length, links = graph[tree.layers[0]].shape[0], receptive_field(graph, tree.layers, tree.position)
    first = max(0, min(tree.position + 8, length) - MOST_DOTS)
    count, rise = min(MOST_DOTS, length - first), rect.height / len(tree.layers)
    xs = rect.x + (np.arange(count) + 0.5) * rect.width / count
    sampled = len({lower for _, lower in links[-1]})
    heading = tr(
        "Output {position} depends on {sampled} inputs.",
        position=tree.position + 1,
        sampled=sampled,
    )
    heading += f" {tr('Click another.')}" * context.interactive
    picture.add(Text((rect.x - 100, rect.y - 30), heading, 15, "muted", "left", bold=True))
    for depth, (name, pairs) in enumerate(zip(tree.layers[::-1], links, strict=True)):
        y, computed = rect.y + depth * rise, context.timeline.computed_at(name, None) <= context.index
        returned = context.moment.tick.phase != "forward" and (
            name in graph.differentiated and context.timeline.shares_of(name, None)[0] <= context.index
        )
        colour = "backward" if returned else "forward" if computed else "wire"
        segments = [
            ((xs[upper - first], y), (xs[lower - first], y + rise))
            for upper, lower in pairs
            if lower >= first
        ]
        picture.add(*(Line(segment, colour, 1.8) for segment in segments))
        if rise > 14:
            picture.add(
                Text(
                    (rect.x - 8, y + rise / 2),
                    tr("dilation {dilation:g}", dilation=graph[name].options["dilation"]),
                    14,
                    "muted",
                    "right",
                )
            )
    for depth in range(len(tree.layers) + 1):
        used = [tree.position] if not depth else [lower for _, lower in links[depth - 1]]
        dots = np.stack([xs, np.full(count, rect.y + depth * rise)], axis=1)
        picture.add(Dots(dots, 0.5 + 0.5 * np.isin(np.arange(first, first + count), used), min(6, rise / 3)))
    for k, x in enumerate(xs.tolist()):
        spot = Rect.around(x, rect.y, rect.width / count, 30)
        picture.hotspots.append(Hotspot(spot, context.focus.opened._replace(row=first + k)))
