"""What is known at the cursor. Stepping back only moves the cursor, so nothing is ever undone."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor, Level, Tick, Timeline
from simulator.engine.trace import Trace


class Known(NamedTuple):
    values: Array
    done: int  # how many of them, in reading order, have been computed
    complete: bool = True  # false for a gradient that still has shares to come


@dataclass(frozen=True)
class Moment:
    trace: Trace
    timeline: Timeline
    cursor: Cursor
    level: Level = "operation"
    _known: dict[Place, Known] = field(default_factory=dict, init=False, compare=False)

    @property
    def tick(self) -> Tick:
        return self.timeline.ticks[self.cursor.position]

    @cached_property
    def active(self) -> range:
        """The ticks that one key press has just done."""
        return range(self.timeline.span(self.cursor.position, self.level)[0], self.cursor.position + 1)

    @cached_property
    def averaged(self) -> bool:
        """Whether weights' gradients have become the whole batch's."""
        return self.tick.kind in ("batch gradient", "stage")

    @cached_property
    def updating(self) -> bool:
        """Whether weights have begun to change, which leaves the forward values out of date."""
        return self.tick.kind == "stage" and bool(self.updated(next(iter(self.trace.graph.spans))))

    @cached_property
    def weights(self) -> Array:
        """All of them, flat, with as much of the update as is done."""
        if not self.updating:
            return self.trace.scopes[0]["w"]
        return np.concatenate([self[Place(name)].values.ravel() for name in self.trace.graph.spans])

    def __getitem__(self, place: Place) -> Known:
        if place not in self._known:
            graph = self.trace.graph
            name, time = graph.resolve(place.node, place.time)
            node = graph[name]
            if node.loop and time is None:
                raise ValueError(f"{name} needs a time step")
            if place.gradient:
                self._known[place] = self._gradient(name, time)
            elif node.role == "weight":
                self._known[place] = Known(self._staged("w", name), node.size)
            else:
                count = self.progress(self.timeline.computed_at(name, time), node.size)
                self._known[place] = Known(self.trace.value(name, time), count)
        return self._known[place]

    def progress(self, index: int, size: int, offset: int = 0) -> int:
        """How many of `size` numbers, which start at `offset` in tick `index`, are done."""
        if index != self.cursor.position or self.cursor.number is None:
            return size if index <= self.cursor.position else 0
        return min(size, max(0, self.cursor.number + 1 - offset))

    def updated(self, weight: str) -> int:
        """How many numbers of a weight have had their update."""
        tick = Tick("stage", "update", weight, stage=len(self.trace.stages) - 1)
        return self.progress(self.timeline.index.get(tick, len(self.timeline)), self.trace.graph[weight].size)

    def _staged(self, result: str, weight: str) -> Array:
        """A weight or its gradient, after those stages of the update that are done."""
        graph, scopes = self.trace.graph, self.trace.scopes
        values = graph.weight(scopes[0][result], weight)
        for number, stage in enumerate(self.trace.stages):
            if stage.result == result and stage.title:
                own = stage.phase == "update"
                index = self.timeline.index[Tick("stage", stage.phase, weight if own else "", stage=number)]
                done = self.progress(index, values.size, 0 if own else graph.spans[weight].start)
                values = _blend(graph.weight(scopes[number + 1][result], weight), values, done)
        return values

    def _gradient(self, name: str, time: int | None) -> Known:
        graph, (index, _) = self.trace.graph, self.cursor
        node = graph[name]
        shares = self.timeline.shares_of(name, time)
        if node.role == "weight" and self.averaged:
            mean = self._staged("g", name)
            if self.tick.kind == "batch gradient":
                return Known(mean, self.progress(index, node.size, graph.spans[name].start))
            return Known(mean, node.size)
        if name == graph.loss and name in graph.differentiated:
            return Known(self.trace.gradient(name), int(self.tick.kind == "share" or self.averaged))
        earlier = bisect_left(shares, index)
        if shares and earlier == len(shares) and node.role != "weight":
            return Known(self.trace.gradient(name, time), node.size)
        values = self.sum_of_shares(shares[:earlier], name, time)
        count = node.size if earlier else 0
        if earlier == len(shares) or shares[earlier] != index:
            return Known(values, count, earlier == len(shares))
        whole_sequence = self.tick.time is None and time is not None and graph[self.tick.node].op.spans_time
        done = self.progress(index, node.size, (time or 0) * node.size if whole_sequence else 0)
        values = _blend(values + self.sum_of_shares([index], name, time), values, done)
        return Known(values, max(count, done), earlier + 1 == len(shares))

    def sum_of_shares(self, indices: list[int], name: str, time: int | None) -> Array:
        """What some ticks add to one gradient. A run of time steps costs one product, not one each."""
        graph = self.trace.graph
        times: dict[tuple[str, str], list[int | None]] = {}
        for tick in map(self.timeline.ticks.__getitem__, indices):
            times.setdefault((tick.node, tick.slot), []).append(tick.time)
        total = np.zeros(graph[name].shape)
        for (user, slot), steps in times.items():
            first, last = steps[0], steps[-1]
            if first is None or last is None or first == last:
                share = self.trace.share(user, first, slot)
            else:
                share = self.trace.share(user, slice(min(first, last), max(first, last) + 1), slot)
            with np.errstate(all="ignore"):
                total = total + (share[time] if share.ndim > total.ndim else share)
        return total


def _blend(new: Array, old: Array, done: int) -> Array:
    """`new` for the first `done` numbers, and `old` for the rest."""
    if done in (0, new.size):
        return new if done else old
    return np.concatenate([new.ravel()[:done], old.ravel()[done:]]).reshape(new.shape)
