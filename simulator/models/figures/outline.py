"""A recorded network as a column of boxes. The submodules around the cursor are open, and the rest folded."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from simulator.engine.graph import Graph
from simulator.engine.words import tr
from simulator.models.figures.parts import Frame, Operator, Rect, Sheet, Wire
from simulator.models.recorded.network import Network, Step

LEFT, BOX_WIDTH, BOX_HEIGHT, PITCH, TITLE = -272, 176, 32, 52, 26
MOST_LANES, MOST_FRAMES = 5, 4


class Unit(NamedTuple):
    """The operations of one step. The input and the loss have no step."""

    title: str
    block: tuple[str, ...]
    nodes: tuple[str, ...]
    step: Step | None = None


class _Box(NamedTuple):
    title: str
    depth: int  # how many open submodules it is in
    nodes: tuple[str, ...]


@lru_cache(maxsize=8)
def units_of(graph: Graph, network: Network) -> list[Unit]:
    steps, nodes = {step.name: step for step in network.steps}, defaultdict(list)
    for node in graph.with_role("operation"):
        nodes[
            node.name if node.name in steps or node.phase == "loss" else node.name.rpartition(".")[0]
        ].append(node)
    units = [Unit("input", (), ("x",))]
    for name, own in nodes.items():
        step = steps.get(name)
        title = step.operation.partition("_")[0].upper() if step and len(own) > 1 else own[0].op.title
        units.append(
            Unit(title, step.block if step else own[0].block, tuple(node.name for node in own), step)
        )
    return units


def _boxes(units: list[Unit], here: int, depth: int = 0) -> list[_Box]:
    """`here` is the position of the opened unit. Only the call that it is in opens."""
    boxes, start = [], 0
    for _, group in groupby(units, key=lambda unit: unit.block[depth : depth + 1] or id(unit)):
        members = list(group)
        first, is_here = members[0], 0 <= here - start < len(members)
        has_figure = any(len(unit.block) == depth + 1 and len(unit.nodes) > 1 for unit in members)
        if is_here and not has_figure and (len(members) > 1 or len(first.block) > depth + 1):
            boxes += _boxes(members, here - start, depth + 1)
        else:
            title = first.block[depth] if len(first.block) > depth else first.title
            boxes.append(_Box(title, depth, tuple(name for unit in members for name in unit.nodes)))
        start += len(members)
    return boxes


def draw_outline(sheet: Sheet, units: list[Unit], here: int, time: int, top: float, bottom: float) -> None:
    graph, boxes = sheet.graph, _boxes(units, here)
    opened = next(k for k, box in enumerate(boxes) if units[here].nodes[0] in box.nodes)
    levels = range(boxes[opened].depth)[-MOST_FRAMES:]
    room = int((bottom - top - (TITLE + 8) * len(levels) - 2 * PITCH) / PITCH)
    page = room + 2 if len(boxes) <= room + 2 else room
    first = max(0, min(opened // page * page, len(boxes) - page))
    shown, middle = boxes[first : first + page], LEFT + BOX_WIDTH / 2 + 28

    def further(y: float, text: str, box: _Box) -> None:
        sheet.add(Operator(Rect.around(middle, y, 130, 26), text, box.nodes[:1], 0, "tab"))

    if first:
        further(top + 14, tr("↑ {count} more", count=first), boxes[first - 1])
    y, rects, depth = top + (PITCH if first else 0), [], 0
    for box in shown:
        y += sum(TITLE * (depth <= level < box.depth) + 8 * (box.depth <= level < depth) for level in levels)
        rects.append(Rect(middle - BOX_WIDTH / 2, y, BOX_WIDTH, BOX_HEIGHT))
        y, depth = y + PITCH, box.depth
    if rest := len(boxes) - first - len(shown):
        further(y + 26, tr("↓ {count} more", count=rest), boxes[first + page])

    for inward, level in enumerate(levels):
        inside = [k for k, box in enumerate(shown) if box.depth > level]
        above, below = (
            len([each for each in levels if level <= each < shown[k].depth]) for k in (inside[0], inside[-1])
        )
        y, margin = rects[inside[0]].y - TITLE * above - 2, 6 * (len(levels) - inward)
        frame = Rect(rects[0].x - margin, y, BOX_WIDTH + 2 * margin, rects[inside[-1]].bottom + 8 * below - y)
        sheet.add(Frame(frame, 8))
        sheet.caption(
            frame.x + 6, y + 13, units[here].block[level], "heading", align="left", width=BOX_WIDTH - 30
        )

    homes = {name: k for k, box in enumerate(shown) for name in box.nodes}
    lanes = [0] * MOST_LANES  # the box at which each is free again
    for k, (box, rect) in enumerate(zip(shown, rects, strict=True)):
        nodes = [graph[name] for name in box.nodes]
        when = min([time, *(node.loop.length - 1 for node in nodes if node.loop)])
        when = when if k + first == opened or not nodes[0].loop else min(when, nodes[0].loop.times[0])
        sheet.add(Operator(rect, box.title, box.nodes, when, "gate", k + first == opened))
        read = {
            source: name
            for node in nodes
            for name in node.inputs.values()
            if (source := homes.get(graph.resolve(name, None)[0], k)) < k
        }
        for source, name in sorted(read.items(), reverse=True):
            start, into = rects[source], tuple(node.name for node in nodes if name in node.inputs.values())
            if source == k - 1:
                sheet.add(
                    Wire(((rect.right - 16, start.bottom), (rect.right - 16, rect.y)), into, when, name)
                )
            elif (
                lane := next((lane for lane, free in enumerate(lanes) if free <= source), None)
            ) is not None:
                lanes[lane], side = k, rect.right + 32 + 8 * lane
                leaves, arrives = start.centre[1] + 6, rect.centre[1] - 6
                points = (start.right, leaves), (side, leaves), (side, arrives), (rect.right, arrives)
                sheet.add(Wire(points, into, when, name))
