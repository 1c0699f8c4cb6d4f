"""Why one weight has its gradient: the chain rule from the loss, and the share of each use."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from simulator.engine import notation
from simulator.engine.explain import operands
from simulator.engine.moment import Moment
from simulator.engine.operands import Cells, Place

MOST_LINKS = 7
MOST_SHARES = 8
MOST_BRANCHES = 4  # of the numbers that one number feeds, those with the largest gradient are tried


class Link(NamedTuple):
    symbol: str
    value: float


class Share(NamedTuple):
    label: str
    value: float
    reached: bool  # whether the cursor has passed it


class Chain(NamedTuple):
    symbol: str
    gradient: float  # of the followed sample's loss
    links: list[Link]  # the strongest path, from the loss to the weight
    other_paths: float  # what all other paths add
    path: list[Cells]
    shares: list[Share]


def chain_rule(moment: Moment, weight: str, flat: int) -> Chain | None:
    trace, timeline = moment.trace, moment.timeline
    uses = timeline.shares_of(weight, None)
    if not uses:
        return None
    gradient = float(moment.sum_of_shares(uses, weight, None).flat[flat])
    nearest = sorted(sorted(uses, key=lambda index: abs(index - moment.cursor.position))[:MOST_SHARES])
    shares = [
        Share(
            " › ".join(timeline.block(timeline.ticks[index])[: 1 if len(uses) > 1 else None]),
            float(moment.sum_of_shares([index], weight, None).flat[flat]),
            index <= moment.cursor.position,
        )
        for index in nearest
    ]
    if len(uses) > len(nearest):
        rest = gradient - sum(share.value for share in shares)
        shares.append(Share(f"{len(uses) - len(nearest)} more", rest, uses[-1] <= moment.cursor.position))

    path = [Cells(Place(weight), (flat,))]
    links: list[Link] = []
    with np.errstate(all="ignore"):
        while path[-1].place.node != trace.graph.loss and len(links) < MOST_LINKS:
            step = _strongest_step(moment, path[-1])
            if step is None:
                break
            above, below = (trace.symbol(cells.place, cells.flat[0]) for cells in (step[0], path[-1]))
            links.append(Link(notation.derivative(above, below), step[1]))
            path.append(step[0])
    place, (top,) = path[-1]
    if place.node != trace.graph.loss:  # a long chain starts from a gradient that is already known
        known = float(trace.gradient(place.node, place.time).flat[top])
        links.append(Link(trace.symbol(place._replace(gradient=True), top), known))
    rest = gradient - math.prod(link.value for link in links)
    rest = 0.0 if abs(rest) <= 1e-6 * abs(gradient) else rest
    return Chain(trace.symbol(Place(weight, gradient=True), flat), gradient, links[::-1], rest, path, shares)


def _strongest_step(moment: Moment, cells: Cells) -> tuple[Cells, float] | None:
    """Of the numbers that this one feeds, the one that returns most gradient, and the local slope."""
    trace, timeline = moment.trace, moment.timeline
    place, (flat,) = cells
    size = trace.graph[place.node].size
    best, best_strength = None, -1.0
    for index in timeline.shares_of(place.node, place.time)[:MOST_SHARES]:
        tick = timeline.ticks[index]
        node = trace.graph[tick.node]
        given = operands(trace, node, tick.time, backward=True)
        position = flat + (place.time or 0) * size * node.op.spans_time
        at = tuple(map(int, np.unravel_index(position, given[tick.slot].values.shape)))
        node.op.backward[tick.slot].written_at(at, given)  # notes which outputs this number feeds
        arriving, held = given["g"].values, trace.held(tick.node, tick.time)
        for output in sorted(given["g"].read, key=lambda k: -abs(arriving.flat[k]))[:MOST_BRANCHES]:
            probe = np.zeros(arriving.shape)
            probe.flat[output] = held is None or not held.flat[output]
            slope = float(trace.share(tick.node, tick.time, tick.slot, probe).flat[position])
            strength = abs(slope * arriving.flat[output])
            if best is None or strength > best_strength:
                best, best_strength = (Cells(Place(tick.node, tick.time), (output,)), slope), strength
    return best
