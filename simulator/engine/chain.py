"""Why one weight has its gradient: the chain rule from the loss, and the share of each use."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from simulator.engine import notation
from simulator.engine.explain import operands
from simulator.engine.moment import Moment
from simulator.engine.operands import Cells, Place
from simulator.engine.ticks import Timeline
from simulator.engine.trace import Trace
from simulator.engine.words import path_of, tr

MOST_LINKS, MOST_PATHS = 6, 3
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
    paths: list[list[Link]]  # from the loss to the weight: all of them if they are few, else a strong one
    other_paths: float  # what all other paths add
    passes: list[Cells]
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
            _use_named(timeline, index, len(uses) > 1),
            gradient if uses == [index] else float(moment.sum_of_shares([index], weight, None).flat[flat]),
            index <= moment.cursor.position,
        )
        for index in nearest
    ]
    if len(uses) > len(nearest):
        rest = gradient - sum(share.value for share in shares)
        shares.append(
            Share(
                tr("{count} more", count=len(uses) - len(nearest)),
                rest,
                uses[-1] <= moment.cursor.position,
            )
        )

    start, loss = _Path((Cells(Place(weight), (flat,)),)), trace.graph.loss
    with np.errstate(all="ignore"):
        steps = cache(lambda cells: list(_steps(moment, cells)))
        paths = _all_paths(start, loss, steps) or [_greedy_path(start, loss, steps)]
    links = [path.links(trace) for path in paths]
    rest = gradient - sum(math.prod(link.value for link in each) for each in links)
    rest = 0.0 if abs(rest) <= 1e-6 * abs(gradient) else rest
    symbol = trace.symbol(Place(weight, gradient=True), flat)
    return Chain(
        symbol,
        gradient,
        links,
        rest,
        [cells for path in paths for cells in path.cells[1:]],
        shares,
    )


def _use_named(timeline: Timeline, index: int, briefly: bool) -> str:
    tick = timeline.ticks[index]
    if briefly and tick.time is not None:
        return f"t = {tick.time + 1}"
    return path_of(timeline.block(tick)[: 1 if briefly else None])


_Steps = Callable[[Cells], list[tuple[float, Cells, float]]]


class _Path(NamedTuple):
    """From the weight towards the loss, with the slope between each number and the next."""

    cells: tuple[Cells, ...]
    slopes: tuple[float, ...] = ()

    def extended(self, to: Cells, slope: float) -> _Path:
        return _Path((*self.cells, to), (*self.slopes, slope))

    def links(self, trace: Trace) -> list[Link]:
        """From the loss down. A path that stops short of it starts from a gradient that is already known."""
        plain = [trace.symbol(place, flat) for place, (flat,) in self.cells]
        # Tensors of different blocks may share a name. Along a path, primes tell them apart.
        symbols = [notation.superscript(own, "'" * plain[:k].count(own)) for k, own in enumerate(plain)]
        slopes, (place, (top,)) = list(self.slopes), self.cells[-1]
        if place.node != trace.graph.loss:
            symbols.append(trace.symbol(Place(trace.graph.loss)))
            slopes.append(float(trace.gradient(*place[:2]).flat[top]))
        return [
            Link(notation.derivative(above, below), slope)
            for (below, above), slope in zip(pairwise(symbols), slopes, strict=True)
        ][::-1]


def _all_paths(start: _Path, loss: str, steps_from: _Steps) -> list[_Path]:
    """None, unless they are few and short."""
    waiting, found = [start], []
    while waiting:
        path = waiting.pop()
        if path.cells[-1].place.node == loss:
            found.append(path)
            continue
        steps = steps_from(path.cells[-1])
        if len(found) + len(waiting) + len(steps) > MOST_PATHS or len(path.slopes) == MOST_LINKS:
            return []
        waiting += [path.extended(to, slope) for _, to, slope in steps[::-1]]
    return found


def _greedy_path(path: _Path, loss: str, steps_from: _Steps) -> _Path:
    while path.cells[-1].place.node != loss and len(path.slopes) < MOST_LINKS:
        if not (steps := steps_from(path.cells[-1])):
            break
        path = path.extended(*max(steps, key=lambda step: step[0])[1:])
    return path


def _steps(moment: Moment, cells: Cells) -> Iterator[tuple[float, Cells, float]]:
    """The numbers that this one feeds: how much gradient each returns, which it is, and the local slope."""
    trace, timeline = moment.trace, moment.timeline
    place, (flat,) = cells
    size = trace.graph[place.node].size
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
            yield abs(slope * arriving.flat[output]), Cells(Place(tick.node, tick.time), (output,)), slope
