"""Neurons, and the weighted edges between them."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np

from simulator.diagram.context import Context
from simulator.diagram.shapes import STRONGEST, Box, Heat, Line, Links, Pulse, Segment, Text
from simulator.engine import notation
from simulator.engine.explain import Curve, curve_of
from simulator.engine.operands import Place
from simulator.engine.ticks import Tick
from simulator.engine.words import tr
from simulator.models.figures.parts import Edges, Neurons, Point, Rect

ROOM_PER_LABEL = 30  # of the gap between two layers
LABEL = (58.0, 21.0)


@lru_cache(maxsize=64)
def _segments(edges: Edges) -> tuple[Segment, ...]:
    return tuple((start, end) for end in edges.ends for start in edges.starts)


@lru_cache(maxsize=64)
def _label_places(segments: tuple[Segment, ...], height: float) -> dict[Segment, Point]:
    """A spot on each edge where its label covers no other label and few other edges; or none at all."""
    if len(segments) > (segments[0][1][0] - segments[0][0][0]) / ROOM_PER_LABEL:
        return {}
    start, end = np.array(segments).transpose(1, 0, 2)
    along = start[:, None] + (end - start)[:, None] * np.linspace(0, 1, 41)[:, None]
    placed: dict[Segment, Point] = {}
    for own, segment in enumerate(segments):
        free = [
            (x, y)
            for x, y in along[own, [12, 14, 10, 16, 8, 20, 26, 28, 30, 24, 32, 7, 33]].tolist()
            if all(abs(x - ox) > LABEL[0] + 3 or abs(y - oy) > height + 3 for ox, oy in placed.values())
        ]
        if not free:
            return {}
        covered = [(np.abs(along - spot) < (LABEL[0] / 2, height / 2)).all(-1).any(-1).sum() for spot in free]
        placed[segment] = free[int(np.argmin(covered))]
    return placed


def _strength(weight: float) -> int:
    """Rounded away from zero, so that the smallest weight still shows its sign."""
    level = math.tanh(weight / 2) * STRONGEST
    return math.ceil(level) if level > 0 else math.floor(level) if level < 0 else 0


def draw_edges(context: Context, edges: Edges) -> None:
    picture, place, segments = context.picture, Place(edges.weight), _segments(edges)
    picture.add(Links(place, segments, tuple(map(_strength, context.moment[place].values.ravel().tolist()))))

    timeline, active = context.timeline, context.moment.active
    slots = context.graph[edges.into].inputs
    own = next(slot for slot, name in slots.items() if name == edges.weight)
    going_back = [
        timeline.index.get(Tick("share", "backward", edges.into, None, slot), -1) for slot in (own, "x")
    ]
    forward = timeline.computed_at(edges.into, None) in active
    if forward or any(index in active for index in going_back[: 1 + (own == "W")]):
        used = [cells for cells in (*context.explanation.sources, context.explanation.result) if cells]
        numbered = {flat for cells in used if cells.place.node == edges.weight for flat in cells.flat}
        for flat in numbered if context.moment.cursor.number is not None else range(len(segments)):
            picture.pulses.append(Pulse(segments[flat][:: 1 if forward else -1], context.colour))
        context.note_action(Rect.covering([Rect(*point, 0, 0) for point in (*edges.starts, *edges.ends)]))

    together = [part for part in context.parts if isinstance(part, Edges) and part.into == edges.into]
    if edges is together[-1]:  # labels go over all of a layer's edges
        _draw_labels(context, together)


def _changed_too_early(context: Context, weight: str) -> bool:
    if weight not in context.trace.too_early or context.moment.updated(weight):
        return False
    return context.timeline.shares_of(weight, None)[-1] < context.index


def _draw_labels(context: Context, together: list[Edges]) -> None:
    graph, correct = context.graph, context.trace.correct
    rows = 1 + graph.learns + bool(correct)
    spots = _label_places(sum(map(_segments, together), ()), rows * LABEL[1])
    if spots:
        mean = context.moment.averaged and context.trace.batch > 1
        beneath = (
            tr("its change")
            if graph.changes
            else tr("the batch's mean gradient")
            if mean
            else tr("its gradient")
        )
        at = (context.picture.bounds.centre[0], context.picture.bounds.bottom - 8)
        words = tr("On an edge: the weight, and beneath it {what}.", what=beneath)
        note = Text(at, f"{words} {tr('Hover over any edge to read it.') * context.interactive}", 14, "muted")
        context.picture.add(
            *[note] * (note not in [each for each in context.picture.shapes if type(each) is Text])
        )
    for edges in together if spots else ():
        change = graph.changes.get(edges.weight)
        places = [Place(edges.weight), Place(change) if change else Place(edges.weight, gradient=True)]
        for flat, segment in enumerate(_segments(edges)):
            rect = Rect.around(*spots[segment], LABEL[0], rows * LABEL[1])
            context.picture.add(Box(rect._replace(height=len(places[:rows]) * LABEL[1]), "paper", radius=4))
            for row, place in enumerate(places[:rows]):
                grid = context.grid(place, (rect.x, rect.y + row * LABEL[1]), 1, LABEL)
                if not row and _changed_too_early(context, edges.weight):
                    grid = grid._replace(
                        values=context.trace.too_early[edges.weight].ravel(), updated=grid.size
                    )
                context.picture.add(grid._replace(positions=np.array([flat])))
            if correct and flat < grid.known:
                right = graph.weight(correct.scopes[0]["g"], edges.weight).flat[flat]
                if context.moment.averaged is False:
                    share = context.timeline.ticks[context.timeline.shares_of(edges.weight, None)[0]]
                    right = correct.share(share.node, None, share.slot).flat[flat]
                at = rect.centre[0], rect.bottom - LABEL[1] / 2
                context.picture.add(
                    Box(Rect.around(*at, *LABEL), "paper", radius=4),
                    Text(
                        at, f"✓ {notation.brief(float(right))}", 13, "update", bold=True, width=LABEL[0] + 10
                    ),
                )


def curve_shapes(
    curve: Curve, rect: Rect, colour: str, point: bool, tangent: bool = False
) -> list[Line | Box]:
    """An activation function, drawn to fill `rect`."""
    drawable = np.abs(curve.ys) < 1e300  # exp overflows, and ln is NaN below 0
    if drawable.sum() < 2:
        return []
    curve = curve._replace(xs=curve.xs[drawable], ys=curve.ys[drawable])
    low, high = float(curve.ys.min()), float(curve.ys.max())
    across, up = (
        rect.width / float(np.ptp(curve.xs)),
        rect.height / (high - low if high - low > 1e-300 else 1),
    )

    def spot(x: float, y: float) -> Point:
        return rect.x + (x - curve.xs[0]) * across, rect.bottom - (y - low) * up

    shapes: list[Line | Box] = [Line(np.array(spot(curve.xs, curve.ys)).T, "wire", 1.8)]  # type: ignore[arg-type]
    if point and abs(curve.x) < 1e300 and abs(curve.y) < 1e300:
        x, y = spot(curve.x, curve.y)
        if tangent:
            angle = math.atan2(-curve.slope * up, across)
            dx, dy = 26 * math.cos(angle), 26 * math.sin(angle)
            shapes.append(Line(((x - dx, y - dy), (x + dx, y + dy)), colour, 2))
        shapes.append(Box(Rect.around(x, y, 9, 9), colour, radius=4.5))
    return shapes


def draw_neurons(context: Context, neurons: Neurons) -> None:
    picture, node, maps = context.picture, context.graph[neurons.node], context.sim.maps
    known, active = context.moment[Place(node.name)], (node.name, None) in context.active_nodes
    result = context.explanation.result
    mapped = maps and node.name in maps.values and context.sim.shown.learns
    point = context.sim.setup.data.training.inputs[context.sim.sample].tolist() if mapped else []
    for unit, centre in enumerate(neurons.centres):
        rect = Rect.around(*centre, neurons.size, neurons.size)
        radius = 3 if mapped else neurons.size / 2
        glows = active and (context.moment.cursor.number is None or (result and result.flat[0] == unit))
        if glows:
            picture.add(Box(rect.grown(6), context.colour, radius=radius + 6, alpha=0.25))
            context.note_action(rect)
        stroke = context.colour if glows else "ink" if unit < known.done else "wire"
        if maps and mapped:
            shown = maps.values[node.name][..., unit]
            from_zero = node.operation and node.op.sign in ("σ", "step", "softmax")
            picture.add(
                Heat(rect, shown, "class" if from_zero else "map", smooth=True),
                Box(rect, "", stroke, radius=3),
            )
            x, y = ((each - maps.low) / (maps.high - maps.low) for each in point)
            if not node.operation:  # in a corner away from the sample's dot
                at = rect.right - 12, rect.y + 10 if y < 0.5 else rect.bottom - 12
                picture.add(Text(at, context.trace.symbol(Place(node.name), unit), 17, maths=True))
            if 0 <= x <= 1 and 0 <= y <= 1:
                picture.add(
                    Box(
                        Rect.around(rect.x + x * rect.width, rect.bottom - y * rect.height, 7, 7),
                        "ink",
                        "paper",
                        1,
                        4,
                    )
                )
            continue
        picture.add(Box(rect, "paper", stroke, 1.6, radius))
        if node.operation and node.op.curve:
            curve = curve_of(node, float(context.trace.value(node.inputs["x"])[unit]))
            picture.add(*curve_shapes(curve, rect.grown(-0.22 * neurons.size), "forward", unit < known.done))
        elif node.operation:
            picture.add(Text(centre, node.op.sign, 12, "muted", width=neurons.size - 6))
        else:
            picture.add(Text(centre, context.trace.symbol(Place(node.name), unit), 20, maths=True))
