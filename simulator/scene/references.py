"""Numbers named in words, as captions and exercises do: "h[2] t=3", "gradient W2[1, 1]", "updated b1"."""

from __future__ import annotations

import re
from typing import NamedTuple

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.engine.moment import Moment
from simulator.engine.operands import Cells, Place
from simulator.engine.ticks import Cursor, Tick, Timeline
from simulator.engine.words import tr
from simulator.scene.validation import unknown

_FORM = re.compile(
    r"(?:(gradient|updated)\s+)?([^\s\[]+)\s*(?:\[\s*(\d{1,9}(?:\s*,\s*\d{1,9})*)\s*\])?(?:\s*t\s*=\s*(\d{1,9}))?"
)


class Reference(NamedTuple):
    place: Place
    flat: int | None = None  # None is the whole tensor
    updated: bool = False  # a weight after this step's update

    def cells(self, graph: Graph) -> Cells:
        every = range(graph[self.place.node].size)
        return Cells(self.place, tuple(every) if self.flat is None else (self.flat,))

    def values(self, moment: Moment) -> Array:
        """As they are when finished, wherever the cursor is. A gradient is of the followed sample's loss."""
        (name, time, gradient), trace = self.place, moment.trace
        if self.updated:
            whole = trace.graph.weight(trace.scopes[-1]["w"], name)
        elif gradient and name in trace.graph.spans:
            whole = moment.sum_of_shares(moment.timeline.shares_of(name, None), name, None)
        else:
            whole = trace.gradient(name, time) if gradient else trace.value(name, time)
        return whole.ravel() if self.flat is None else whole.ravel()[self.flat : self.flat + 1]

    def ticks(self, timeline: Timeline) -> list[int]:
        """Those that write it. An input or a weight has none."""
        name, time, gradient = self.place
        if self.updated:
            return [timeline.index[Tick("stage", "update", name, stage=len(timeline.stages) - 1)]]
        made = timeline.shares_of(name, time) if gradient else [timeline.computed_at(name, time)]
        return [index for index in made if 0 < index < len(timeline)]

    def cursor(self, timeline: Timeline, index: int) -> Cursor:
        """On this number, in one of its `ticks`."""
        size = timeline.graph[self.place.node].size
        earlier_steps = (self.place.time or 0) * size * (timeline.size(index) > size)
        return Cursor(index, None if self.flat is None else self.flat + earlier_steps)

    def symbol(self, moment: Moment) -> str:
        symbol = moment.trace.symbol(self.place, self.flat, inline=True)
        return rf"\text{{{tr('new')} }} {symbol}" if self.updated else symbol

    def written(self, graph: Graph) -> str:
        name, time, gradient = self.place
        shape = graph[name].shape
        index = "" if self.flat is None else [int(k) + 1 for k in np.unravel_index(self.flat, shape)]
        kind = "updated " if self.updated else "gradient " * gradient
        return f"{kind}{name}{index}" + ("" if time is None else f" t={time + 1}")


def parse(text: str, timeline: Timeline) -> Reference:
    """Indices and time steps count from 1. Without a time step, it is the last."""
    graph, found = timeline.graph, _FORM.fullmatch(text.strip())
    if not found:
        raise InputError(tr("“{text}” should look like h[2] t=3 or gradient W1[1, 2]", text=text[:40]))
    kind, name, digits, step = found.groups()
    if name not in graph.nodes:
        raise unknown("node", name, graph.nodes, "")
    node = graph[name]
    time = int(step) - 1 if step else node.loop.times[-1] if node.loop else None
    if time is not None and not (node.loop and 0 <= time < node.loop.length):
        raise InputError(tr("{name} has no time step {step}", name=name, step=step))
    flat = 0 if node.size == 1 else None
    if digits:
        index = [int(each) - 1 for each in digits.split(",")]
        if len(index) != len(node.shape) or not all(map(range.__contains__, map(range, node.shape), index)):
            raise InputError(
                tr("{text} is outside {name}, of shape {shape}", text=text, name=name, shape=list(node.shape))
            )
        flat = int(np.ravel_multi_index(index, node.shape))
    name, time = graph.resolve(name, time)
    if kind == "gradient" and name not in graph.differentiated:
        raise InputError(tr("{name} has no gradient", name=name))
    if kind == "updated" and not (name in graph.spans and timeline.stages):
        raise InputError(tr("{name} is not a weight that this step updates", name=name))
    return Reference(Place(name, time, kind == "gradient"), flat, kind == "updated")
