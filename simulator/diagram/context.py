"""What every part of a figure needs to know while it is drawn."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.diagram.shapes import Grid, Picture
from simulator.engine.explain import Explanation
from simulator.engine.moment import Moment
from simulator.engine.operands import Place
from simulator.models.figures.parts import CELL, Focus, Part, Point, Rect
from simulator.scene.simulation import Simulation

MOST_ACTIVE = 600  # of a long phase, only the last ticks can be on screen


def grid_of(
    moment: Moment, place: Place, corner: Point, columns: int, cell: Point = CELL, pitch: float = 0
) -> Grid:
    trace, known = moment.trace, moment[place]
    graph, locked, updated, unfinished = trace.graph, None, 0, not known.complete
    name, time = graph.resolve(place.node, place.time)
    if not place.gradient:
        node = graph.nodes[name]
        if node.role == "weight":
            locked, updated = (
                graph.weight(trace.frozen, name) if trace.any_frozen else None,
                moment.updated(name),
            )
        elif name in trace.free:
            locked = trace.held(name, time)
        unfinished |= moment.updating and node.role == "operation" and node.phase != "update"
    return Grid(
        Place(name, time, place.gradient),
        corner,
        columns,
        cell,
        pitch or cell[1],
        known.values.ravel(),
        known.done,
        None,
        "gradient" if place.gradient else "value",
        unfinished,
        None if locked is None or not locked.any() else locked.ravel(),
        updated,
    )


class Context:
    interactive = True  # false on paper and on the stage, where hints about the mouse are left out

    def __init__(
        self, sim: Simulation, explanation: Explanation, focus: Focus, parts: Sequence[Part], picture: Picture
    ) -> None:
        self.sim, self.explanation, self.parts, self.picture = sim, explanation, parts, picture
        self.focus = focus
        self.moment = moment = sim.moment
        self.trace, self.timeline, self.graph = moment.trace, moment.timeline, moment.trace.graph
        self.index, self.colour = moment.cursor.position, moment.tick.phase
        ticks = [self.timeline.ticks[index] for index in moment.active[-MOST_ACTIVE:]]
        self.active_nodes = {(tick.node, tick.time) for tick in ticks}

    def grid(self, place: Place, corner: Point, columns: int, cell: Point = CELL, pitch: float = 0) -> Grid:
        return grid_of(self.moment, place, corner, columns, cell, pitch)

    def symbol(self, place: Place) -> str:
        mean = self.moment.averaged and place.node in self.graph.spans
        return self.trace.symbol(place, inline=True, mean=mean)

    def note_action(self, rect: Rect) -> None:
        self.picture.action = Rect.covering([rect, self.picture.action or rect])
