"""The order in which a training step is shown: phase → block → operation → single number."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from simulator.engine.graph import Graph, Node
from simulator.engine.operands import Place
from simulator.engine.update import Stage

Level = Literal["phase", "block", "operation", "number"]
Kind = Literal["start", "value", "batch loss", "share", "batch gradient", "stage"]


class Tick(NamedTuple):
    """One operation. It is also that operation's stable path, which a saved cursor keeps."""

    kind: Kind
    phase: str
    node: str = ""  # empty where a tick concerns all weights at once
    time: int | None = None
    slot: str = ""  # for a share: the input that gets it
    stage: int = 0


class Cursor(NamedTuple):
    """The tick being shown. All before it are done. `number` stops partway through it."""

    position: int = 0  # among the timeline's ticks
    number: int | None = None


def _unrolled(nodes: Iterable[Node], backward: bool = False) -> Iterator[tuple[Node, int | None]]:
    for loop, group in groupby(nodes, key=lambda node: node.loop):
        body = list(group)
        for time in loop.times[:: -1 if backward else 1] if loop else [None]:
            yield from ((node, time) for node in body)


def _ticks(graph: Graph, stages: Sequence[Stage], batched: bool) -> Iterator[Tick]:
    operations = graph.with_role("operation")

    def values(phase: str) -> Iterator[Tick]:
        for node, time in _unrolled(node for node in operations if node.phase == phase):
            yield Tick("value", phase, node.name, time)

    yield Tick("start", "start")
    yield from values("forward")
    if not graph.learns:
        return
    yield from values("loss")
    if batched:
        yield Tick("batch loss", "loss", graph.loss)

    reached = [node for node in operations[::-1] if node.name in graph.differentiated]
    # Weights first, so that the tick before moving on is the one that carries the gradient further.
    slots = {
        node.name: sorted(graph.gradient_inputs(node), key=lambda pair: pair[1] not in graph.spans)
        for node in reached
    }
    for node, time in _unrolled(reached, backward=True):
        yield from (
            Tick("share", "backward", node.name, time, slot)
            for slot, name in slots[node.name]
            if not graph.is_cut(name, time)
        )
    yield from values("update")
    if batched:
        yield Tick("batch gradient", "update" if graph.changes else "backward")

    shown = [(number, stage) for number, stage in enumerate(stages) if stage.title]
    yield from (
        Tick("stage", stage.phase, stage=number) for number, stage in shown if stage.phase != "update"
    )
    for weight in graph.spans:
        yield from (Tick("stage", "update", weight, stage=n) for n, stage in shown if stage.phase == "update")


class Timeline:
    def __init__(self, graph: Graph, stages: Sequence[Stage], batched: bool) -> None:
        self.graph, self.stages = graph, stages
        self.ticks = list(_ticks(graph, stages, batched))
        self.index = {tick: index for index, tick in enumerate(self.ticks)}
        self._computed = {tick[2:4]: index for index, tick in enumerate(self.ticks) if tick.kind == "value"}
        # For each tensor, the ticks that add to its gradient.
        self.shares: dict[tuple[str, int | None], list[int]] = defaultdict(list)
        for index, tick in enumerate(self.ticks):
            if tick.kind == "share":
                self.shares[graph.resolve(graph[tick.node].inputs[tick.slot], tick.time)].append(index)
        phases = [tick.phase for tick in self.ticks]
        self._ends = {
            "phase": _ends(phases),
            "block": _ends(list(zip(phases, map(self.block, self.ticks), strict=True))),
        }

    def __len__(self) -> int:
        return len(self.ticks)

    def computed_at(self, name: str, time: int | None) -> int:
        """The tick that computes a value. Inputs and weights are there from tick 0."""
        found = self.graph.resolve(name, time)
        return self._computed.get(found) or (len(self) if self.graph[found[0]].operation else 0)

    def shares_of(self, name: str, time: int | None) -> list[int]:
        own = self.shares.get((name, time), [])
        return own if time is None else sorted(self.shares.get((name, None), []) + own)

    def block(self, tick: Tick) -> tuple[str, ...]:
        if not tick.node or tick.kind == "batch loss":
            return (
                () if tick.kind == "start" else ("whole batch",) if "batch" in tick.kind else ("all weights",)
            )
        node = self.graph[tick.node]
        if tick.kind == "stage":
            return (node.source,)
        if node.loop is None or tick.time is None:
            return node.block
        return (*filter(None, [node.loop.name]), f"t = {tick.time + 1}", *node.block)

    def target(self, tick: Tick) -> Place | None:
        """The tensor that a tick writes, if it is one tensor."""
        if tick.kind == "share":
            return Place(
                *self.graph.resolve(self.graph[tick.node].inputs[tick.slot], tick.time), gradient=True
            )
        return Place(tick.node, tick.time) if tick.kind in ("value", "stage") and tick.node else None

    def size(self, index: int) -> int:
        """How many numbers a tick computes."""
        tick = self.ticks[index]
        if place := self.target(tick):
            node = self.graph[place.node]
            return node.size * (node.loop.length if node.loop and place.time is None else 1)
        one = tick.kind in ("start", "batch loss") or (
            tick.kind == "stage" and self.stages[tick.stage].one_number
        )
        return 1 if one else self.graph.weight_count

    def span(self, index: int, level: Level) -> range:
        """The ticks of the phase or block that `index` is in."""
        if level not in self._ends:
            return range(index, index + 1)
        ends = self._ends[level]
        position = bisect_left(ends, index)
        return range(ends[position - 1] + 1 if position else 0, ends[position] + 1)

    def phases(self) -> list[tuple[str, range]]:
        return [(self.ticks[end].phase, self.span(end, "phase")) for end in self._ends["phase"]]

    def block_starts(self, most: int) -> list[int]:
        """None, if there are more than `most`."""
        ends = self._ends["block"]
        return [end + 1 for end in ends[:-1]] if len(ends) <= most else []

    def after(self, cursor: Cursor, level: Level) -> Cursor | None:
        """One step on, or None at the end of the training step."""
        index, number = cursor
        unfinished = number is not None and number + 1 < self.size(index)
        if level == "number" and number is not None and unfinished:
            return Cursor(index, number + 1)
        if unfinished:
            return Cursor(self.span(index, level)[-1])
        if index + 1 == len(self):
            return None
        if level in self._ends:
            return Cursor(self._ends[level][bisect_right(self._ends[level], index)])
        return Cursor(index + 1, 0 if level == "number" else None)

    def before(self, cursor: Cursor, level: Level) -> Cursor | None:
        index, number = cursor
        if level == "number":
            number = self.size(index) - 1 if number is None else number
            if number > 0:
                return Cursor(index, number - 1)
        return self.end_of(self.span(index, level)[0] - 1, level) if index else None

    def end_of(self, index: int, level: Level) -> Cursor:
        return Cursor(index, self.size(index) - 1 if level == "number" and index else None)

    def nearest(self, tick: Tick, number: int | None = None) -> Cursor:
        """Where a cursor from another timeline belongs: the same tick, else the start of its phase."""
        if tick in self.index:
            index = self.index[tick]
            return Cursor(index, None if number is None else min(number, self.size(index) - 1))
        same_phase = [index for index, other in enumerate(self.ticks) if other.phase == tick.phase]

        def distance(index: int) -> tuple[bool, int]:
            other = self.ticks[index]
            return (other.node, other.slot) != (tick.node, tick.slot), abs(
                (other.time or 0) - (tick.time or 0)
            )

        return Cursor(min(same_phase, key=distance, default=0))


def _ends(keys: Sequence[object]) -> list[int]:
    return [index for index, key in enumerate(keys) if index + 1 == len(keys) or keys[index + 1] != key]
