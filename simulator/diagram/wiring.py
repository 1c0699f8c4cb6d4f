"""Wires: dim until a value has run along them, and doubled by a gradient's line once one has come back."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import pairwise

from simulator.diagram.context import Context
from simulator.diagram.shapes import Line, Pulse
from simulator.engine.ticks import Tick, Timeline
from simulator.models.figures.parts import Operator, Part, Point, Wire


def _crossings(context: Context, wire: Wire) -> tuple[list[int], list[int]]:
    """The ticks at which a value runs along a wire, and those at which a gradient does."""
    timeline = context.timeline
    if wire.into:
        return _uses(timeline, wire.source, wire.into, wire.time)
    # It leaves the figure, so its gradient comes from operations that are not drawn.
    drawn = {
        (name, part.time)
        for part in context.parts
        if type(part) is Operator and part.style != "step"
        for name in part.nodes
    }
    outside = [
        index
        for index in timeline.shares_of(wire.source, wire.time)
        if timeline.ticks[index][2:4] not in drawn
    ]
    return [timeline.computed_at(wire.source, wire.time)], outside


@lru_cache(maxsize=500)
def _uses(
    timeline: Timeline, source: str, into: tuple[str, ...], when: int | None
) -> tuple[list[int], list[int]]:
    graph, forward, backward = timeline.graph, [], []
    for node in map(graph.nodes.__getitem__, into):
        time = when if node.loop else None
        for slot, name in node.inputs.items():
            if name == source or not (source or name in graph.spans):
                forward.append(timeline.computed_at(node.name, time))
                if share := timeline.index.get(Tick("share", "backward", node.name, time, slot)):
                    backward.append(share)
    return forward, backward


@lru_cache(maxsize=500)
def _beside(points: tuple[Point, ...], distance: float) -> tuple[Point, ...]:
    """A parallel to a line whose bends are right angles."""
    normals = []
    for (ax, ay), (bx, by) in pairwise(points):
        length = math.hypot(bx - ax, by - ay) or 1
        normals.append(((ay - by) / length * distance, (bx - ax) / length * distance))
    pairs = zip(points, [(0.0, 0.0), *normals], [*normals, (0.0, 0.0)], strict=True)
    return tuple((x + before[0] + after[0], y + before[1] + after[1]) for (x, y), before, after in pairs)


def prominence(context: Context, part: Part) -> tuple[bool, bool]:
    """Where wires share a stretch, a live one lies over a used one, and that over a dim one."""
    forward, backward = _crossings(context, part) if type(part) is Wire else ([], [])
    is_live = any(index in context.moment.active for index in forward + backward)
    return is_live, min(forward, default=0) <= context.index


def draw_wire(context: Context, wire: Wire) -> None:
    picture, active = context.picture, context.moment.active
    forward, backward = _crossings(context, wire)
    width = 2.8 if wire.heavy else 1.6
    if any(index in active for index in forward) and context.index:
        picture.add(Line(wire.points, context.colour, width + 1, wire.arrow, 12))
        picture.pulses.append(Pulse(wire.points, context.colour))
    else:
        used = min(forward, default=0) <= context.index
        picture.add(
            Line(wire.points, ("ink" if wire.heavy else "wire") if used else "faint", width, wire.arrow, 12)
        )

    returning = any(index in active for index in backward)
    if returning or (wire.back and backward and min(backward) <= context.index):
        points = _beside(wire.points, wire.back)[::-1]
        picture.add(Line(points, "backward", 2.8 if returning else 1.6, True, 12, 1 if returning else 0.7))
        if returning:
            picture.pulses.append(Pulse(points, "backward"))
