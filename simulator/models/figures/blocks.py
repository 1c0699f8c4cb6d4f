"""A deep model as a stack of boxes, read from the graph's own blocks, with one box opened beside it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from simulator.engine.graph import Graph, Node
from simulator.engine.words import tr
from simulator.models.figures import head
from simulator.models.figures.equation import draw_equation, draw_excerpts
from simulator.models.figures.matrices import GAP, Matrices, row_words
from simulator.models.figures.parts import Focus, Frame, Guess, Operator, Rect, Sheet, Tree

BOX_WIDTH, COLUMN = 150, 212
TABS_ACROSS = 6
TOP, BOTTOM = -30, 705  # low enough to fit a small window whole
BOTTOM_OF_LARGE = 770  # with room for excerpts under a head
DETAIL = head.WIDTH
LARGEST_HEAD = 1_000  # weights of a projection; past this, their numbers are shown in excerpts
TAB_WIDTH = 25


class Box(NamedTuple):
    title: str
    group: str  # such as "encoder block"; its instances are numbered
    instance: int
    nodes: tuple[str, ...]


@lru_cache(maxsize=8)
def _boxes(graph: Graph) -> list[Box]:
    boxes = []
    for block, nodes in groupby(graph.with_role("operation"), key=lambda node: node.block[:2]):
        numbered = re.fullmatch(r"(.*) (\d+)", block[0])
        group, instance = (numbered[1], int(numbered[2])) if numbered else (block[0], 0)
        boxes.append(Box(block[-1], group, instance, tuple(node.name for node in nodes)))
    if boxes[0].instance:  # the input goes straight into a repeated block
        boxes.insert(0, Box("input", "input", 0, (graph.with_role("input")[0].name,)))
    return boxes


def opened_operation(graph: Graph, name: str) -> Node:
    """The node itself, or the first that reads it."""
    operations = graph.with_role("operation")
    return (
        graph[name]
        if name in graph.nodes and graph[name].operation
        else next((node for node in operations if name in node.inputs.values()), operations[0])
    )


def draw_blocks(
    sheet: Sheet, focus: Focus, beneath: Mapping[str, Callable[[Rect], None]] | None = None
) -> None:
    """`beneath` has, for some nodes, more to draw under their equation."""
    graph = sheet.graph
    node = opened_operation(graph, focus.opened.node)
    matrices = Matrices(sheet, focus._replace(opened=focus.opened._replace(node=node.name)))
    own = next(box for box in _boxes(graph) if node.name in box.nodes)
    is_large = any(graph[name].size > LARGEST_HEAD for name in graph.spans if name.endswith(".W_Q"))
    bottom = BOTTOM_OF_LARGE if is_large else BOTTOM
    left = _draw_stack(sheet, own, bottom)
    if (prefix := head.head_at(graph, node.name)) is not None:
        sheet.prefix = prefix
        head.draw_head(sheet, matrices.focus)
        top = sheet.bounds.bottom - 6
        head.tabs(sheet, GAP, top, head.head_tabs(sheet) + _tabs(graph, own, node))
        below = Rect(0, top + 66, DETAIL, bottom - top - 68)
        if is_large:
            draw_excerpts(matrices, node, below._replace(height=below.height + 12))
        else:
            matrices.in_a_row(head.head_weights(sheet), below)
    else:
        top = _draw_tree(sheet, focus)
        head.tabs(sheet, GAP, top, _tabs(graph, own, node))
        guesses = focus.classes and own.group in ("output", "loss")
        more = (beneath or {}).get(node.name)
        area = Rect(0, top + 76, DETAIL, bottom - top - (190 if guesses else 510 if more else 104))
        draw_equation(matrices, node, area)
        if guesses:
            _draw_guesses(sheet, focus, bottom)
        elif more:
            more(Rect(0, area.bottom + 24, DETAIL, bottom - area.bottom - 24))
    sheet.bounds = Rect(left, TOP, DETAIL - left, bottom - TOP)


def _tabs(graph: Graph, box: Box, opened: Node) -> list[tuple[str, str, bool]]:
    """A box's operations, with all of its attention as one."""
    heads = [name for name in box.nodes if head.head_at(graph, name) is not None]
    others = [graph[name] for name in box.nodes if name not in heads]
    attention = [("attention", heads[0], opened.name in heads)] if heads and "head" not in opened.name else []
    return attention + [(node.label.title or node.op.title, node.name, node is opened) for node in others]


def _draw_guesses(sheet: Sheet, focus: Focus, bottom: float) -> None:
    """What it expects after each of the last few tokens."""
    output = sheet.graph[sheet.graph.output]
    words = row_words(sheet.graph, output.name, focus)
    rows = range(len(words))[-8 if focus.answering else -10 :]
    for slot, row in enumerate(rows):
        rect = Rect(GAP + slot * 110, bottom - 58, 104, 54)
        sheet.caption(rect.centre[0], rect.y - 14, f"{words[row]} →", "word", width=104)
        sheet.add(Guess(sheet.place(output.name), rect, focus.classes, row))
    if focus.answering:
        rect = Rect(GAP + len(rows) * 110 + 24, bottom - 58, 160, 54)
        sheet.add(Guess(sheet.place(output.name), rect, focus.classes, rows[-1], tempered=True))


def _draw_tree(sheet: Sheet, focus: Focus) -> float:
    """Where there are dilated convolutions: which inputs one output depends on. Returns its bottom."""
    layers = tuple(node.name for node in sheet.graph.with_role("operation") if node.op.name == "taps")
    if not layers:
        return TOP
    length = sheet.graph[layers[0]].shape[0]
    position = length - 1 if focus.opened.row is None else min(focus.opened.row, length - 1)
    sheet.add(Tree(layers, position, Rect(GAP + 50, TOP + 44, DETAIL - GAP - 70, 220)))
    return TOP + 300


def _draw_stack(sheet: Sheet, opened: Box, bottom: float) -> float:
    """Of a repeated block, one instance is shown. Returns the left edge."""
    graph, boxes = sheet.graph, _boxes(sheet.graph)
    counts = {box.group: box.instance for box in boxes}
    two = {"encoder block", "decoder block"} <= counts.keys()
    shown = [box for box in boxes if box.instance in (0, opened.instance if box.group == opened.group else 1)]
    columns = [
        list(group) for _, group in groupby(shown, key=lambda box: two and box.group.startswith("encoder"))
    ]
    lines = -(-max(counts.values()) // TABS_ACROSS)
    pitch = min(84, (bottom - TOP - 24 - 26 * lines) / max(map(len, columns)))
    rects: dict[Box, Rect] = {}
    for k, column in enumerate(columns):
        x, y = (k - len(columns)) * COLUMN + 30, float(bottom)
        for group, members in groupby(column, key=lambda box: box.group):
            start, inside = y, list(members)
            for box in inside:
                y -= pitch
                rects[box] = Rect(x, y + pitch * 0.22, BOX_WIDTH, pitch * 0.56)
            if counts[group]:
                y -= 8 + 26 * lines
                sheet.add(Frame(Rect(x - 24, y, BOX_WIDTH + 48, start - y), 10))
                _instance_tabs(
                    sheet, [box for box in boxes if box.group == group], inside[0].instance, x - 18, y + 5
                )

    for column, title in zip(columns, (tr("Encoder"), tr("Decoder")), strict=False) if two else ():
        sheet.caption(rects[column[0]].centre[0], bottom - 4, title, "heading")

    def standing_for(name: str, reader: Box) -> Box | None:
        """The shown box that a node is in, or that stands in for the hidden one that it is in."""
        own = next((box for box in boxes if name in box.nodes), None)
        if own is None or own in rects:
            return own
        twins = [box for box in shown if box.group == own.group]
        if reader.group != own.group:
            return next((box for box in twins[::-1] if box.title == own.title), twins[-1])
        return shown[shown.index(twins[0]) - 1] if shown.index(twins[0]) else None

    read: set[Box] = set()
    taken = float(bottom)  # the track on the right is in use up to here
    for box, rect in rects.items():
        sheet.add(Operator(rect, box.title, box.nodes, None, "gate", box is opened))
        outside = {
            name for node in box.nodes for name in graph[node].inputs.values() if name not in box.nodes
        }
        for name in sorted(outside):
            if source := standing_for(name, box):
                distance, right = shown.index(box) - shown.index(source), rects[source].y <= taken
                tabs = min(TABS_ACROSS, counts[source.group]) * (source.group != box.group)
                _connect(sheet, name, box, rects[source], rect, distance, right, tabs)
                taken = rect.centre[1] if right and distance > 1 and rects[source].x == rect.x else taken
                read.add(source)
        taken = bottom if any(box is column[-1] for column in columns) else taken
    for box in rects.keys() - read:
        if box.instance:
            sheet.caption(
                rects[box].centre[0],
                rects[box].y - 12,
                tr("↑ to the next {group}", group=tr(box.group)),
                width=BOX_WIDTH,
            )
    return -len(columns) * COLUMN


def _instance_tabs(sheet: Sheet, boxes: list[Box], chosen: int, x: float, y: float) -> None:
    firsts = {box.instance: box.nodes[0] for box in boxes[::-1]}
    sheet.caption(x, y + 12, f"{len(firsts)} ×", "heading", align="left", width=30)
    for instance, name in sorted(firsts.items()):
        line, slot = divmod(instance - 1, TABS_ACROSS)
        sheet.add(
            Operator(
                Rect(x + 34 + slot * TAB_WIDTH, y + 26 * line, TAB_WIDTH - 2, 24),
                str(instance),
                (name,),
                None,
                "tab",
                instance == chosen,
            )
        )


def _connect(
    sheet: Sheet, name: str, reader: Box, source: Rect, rect: Rect, distance: int, right: bool, tabs: int
) -> None:
    (x, y), into = rect.centre, " ".join(reader.nodes)
    x = min(max(x, rect.x + 24 + TAB_WIDTH * tabs), rect.right - 4)  # past the tabs of a block that it leaves
    if source.x != rect.x:
        between = rect.x - 31
        sheet.wire(
            name,
            into,
            (source.right, source.centre[1]),
            (between, source.centre[1]),
            (between, y),
            (rect.x, y),
        )
    elif distance == 1:
        sheet.wire(name, into, (x, source.y), (x, rect.bottom))
    else:  # past the boxes in between, as a residual path goes
        edge, start = rect.right if right else rect.x, source.y - 6
        side = edge + (14 if right else -14)
        sheet.wire(name, into, (x, start), (side, start), (side, y), (edge, y))
