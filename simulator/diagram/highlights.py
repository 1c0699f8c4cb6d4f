"""Outlines around the numbers that a tick, a hover or a selection concerns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from simulator.diagram.context import Context
from simulator.diagram.shapes import Box, Line, Picture, Shape, Text
from simulator.engine import notation
from simulator.engine.explain import origins
from simulator.engine.graph import Graph
from simulator.engine.moment import Moment
from simulator.engine.operands import Cells, Place
from simulator.models.figures.parts import Operator, Rect
from simulator.scene.references import Reference

HIGHEST_LIFT = 160  # of a callout above its edge


def outlines(
    picture: Picture, marked: Iterable[Cells], colour: str, width: float = 2.2, dashed: bool = False
) -> list[Shape]:
    shapes: list[Shape] = []
    for cells in marked:
        rects = picture.rects_of(cells)
        shapes += [
            Box(
                rect.grown(1.5 if dashed else width / 2 if rect.width < 34 else 0),
                "",
                colour,
                width,
                4,
                dashed=dashed,
            )
            for rect in rects
        ]
        if not rects:
            shapes += [Line(segment, colour, 9, alpha=0.3) for segment in picture.segments_of(cells)]
    return shapes


def uses(picture: Picture, graph: Graph, weight: str) -> list[Shape]:
    """Every box that uses a weight. In an unrolled loop there is one at each time step."""
    users = _users(graph, weight)
    return [
        Box(rect.grown(4), "", "source", 2.5, 11)
        for rect, part in picture.hotspots
        if isinstance(part, Operator)
        and part.style in ("step", "gate", "sign")
        and not users.isdisjoint(part.nodes)
    ]


@lru_cache(maxsize=1)
def _users(graph: Graph, weight: str) -> set[str]:
    return {name for name, node in graph.nodes.items() if weight in node.inputs.values()}


def _split_by_time(moment: Moment, cells: Cells) -> list[Cells]:
    """A sum over time reads one number from each of many tensors."""
    node = moment.trace.graph[cells.place.node]
    if node.loop is None or cells.place.time is not None:
        return [cells]
    return [
        Cells(cells.place._replace(time=flat // node.size), (flat % node.size,)) for flat in cells.flat[:64]
    ]


def mark_tick(context: Context) -> None:
    picture, explanation, moment = context.picture, context.explanation, context.moment
    sources = [each for cells in explanation.sources for each in _split_by_time(moment, cells)]
    read = list(outlines(picture, sources, context.colour, 1.8))
    picture.add(*read)
    picture.nearby += [shape.rect for shape in read if isinstance(shape, Box)]
    for result in _split_by_time(moment, explanation.result) if explanation.result else ():
        picture.callouts = callout(picture, moment, result)
        picture.add(*outlines(picture, [result], "ink", 2.6), *picture.callouts)
        if context.sim.view.veiled:
            picture.add(*(shape for rect in picture.rects_of(result) for shape in question_mark(rect)))
        for rect in picture.rects_of(result)[-1:]:
            picture.action = rect if moment.cursor.number is not None else picture.action
            context.note_action(rect)


def question_mark(rect: Rect, text: str = "?") -> list[Shape]:
    return [
        Box(rect, "paper", "source", 2.6, 4),
        Text(rect.centre, text, min(19, rect.height * 0.8), bold=True, width=rect.width - 2),
    ]


def number_blanks(picture: Picture, graph: Graph, blanks: Mapping[int, Reference]) -> None:
    """A weight's old value is a given, so the mark for its new one goes beside it."""
    for number, blank in blanks.items():
        for rect in picture.rects_of(blank.cells(graph)):
            if blank.updated:
                tag = Rect(rect.right - 13, rect.y - 10, 24, 15)
                picture.add(Box(rect, "", "source", 2.6, 4), *question_mark(tag, f"({number})"))
            else:
                picture.add(*question_mark(rect, f"({number})"))


def _clear_of_numbers(picture: Picture, rect: Rect) -> Rect:
    """`rect`, moved up and sideways as little as will leave every number and its name uncovered."""
    cells = picture.cells.tolist()
    for y in range(round(rect.y), round(picture.bounds.y), -26):
        beside = [
            (left, right) for left, top, right, bottom in cells if top - 40 < y + rect.height and bottom > y
        ]
        places = [rect.x, *(x for left, right in beside for x in (right + 3, left - 3 - rect.width))]
        for x in sorted(places, key=lambda x: abs(x - rect.x)):
            is_over_its_pointer = abs(x - rect.x) < 0.45 * rect.width
            if is_over_its_pointer and not any(left < x + rect.width and right > x for left, right in beside):
                return rect._replace(x=x, y=y)
        if y < rect.y - HIGHEST_LIFT:
            break
    return rect


def callout(picture: Picture, moment: Moment, cells: Cells) -> list[Shape]:
    """The numbers of an edge that has no label of its own."""
    segments = list(picture.segments_of(cells))
    if len(segments) != 1 or picture.rects_of(cells):
        return []
    ((ax, ay), (bx, by)), (flat,) = segments[0], cells.flat
    rows = []
    for place in (Place(cells.place.node), Place(cells.place.node, gradient=True)):
        if flat < (known := moment[place]).done:
            symbol = moment.trace.symbol(place, flat, inline=True, mean=moment.averaged)
            rows.append(
                (
                    f"{symbol} = {notation.tex(float(known.values.flat[flat]))}",
                    "backward" if place.gradient else "ink",
                )
            )
    x, y = (ax + bx) / 2, (ay + by) / 2
    rect = _clear_of_numbers(picture, Rect(x - 75, y - 22 - 26 * len(rows), 150, 26 * len(rows) + 6))
    texts = [
        Text((rect.centre[0], rect.y + 16 + 26 * k), row, 16, colour, maths=True, width=142)
        for k, (row, colour) in enumerate(rows)
    ]
    return [Line(((x, y), (x, rect.bottom)), "ink", 1.2), Box(rect, "paper", "ink"), *texts]


def sources_in(picture: Picture, moment: Moment, cells: Cells, depth: int = 2) -> list[Cells]:
    """What a number came from. Where the picture leaves a source out, that one's own sources stand in."""
    found = []
    for explanation in origins(moment, cells.place, cells.flat[0]):
        for source in (each for cells in explanation.sources for each in _split_by_time(moment, cells)):
            if depth and len(source.flat) == 1 and not outlines(picture, [source], ""):
                found += sources_in(picture, moment, source, depth - 1)
            else:
                found.append(source)
    return found
