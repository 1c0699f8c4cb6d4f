"""Finds the first operation of a step that made a NaN or an infinity."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from simulator.engine import notation
from simulator.engine.expression import Array
from simulator.engine.ticks import Cursor, Tick, Timeline
from simulator.engine.trace import Trace
from simulator.engine.words import later, path_of, tr

_ADVICE = {
    "forward": later(
        "The weights or inputs have grown too large. Go back some steps and lower the learning rate."
    ),
    "backward": later("The gradient has exploded. Clip it by its norm, or lower the learning rate."),
    "update": later("The update overflowed. Lower the learning rate, or clip the gradient by its norm."),
}


class Fault(NamedTuple):
    cursor: Cursor
    sample: int
    message: str


def first_fault(trace: Trace, timeline: Timeline) -> Fault | None:
    sample = _first_bad_sample(trace)
    trace = trace.following(sample)
    for index, tick in enumerate(timeline.ticks):
        values = result_of(trace, tick).ravel()
        masked = tick.kind == "value" and trace.graph[tick.node].op.masks
        bad = ~np.isfinite(values) & ~(masked & np.isneginf(values))
        if bad.any():
            flat = int(bad.argmax())
            place = timeline.target(tick)
            what = notation.readable(trace.symbol(place, flat, inline=True)) if place else tr("A total")
            where = path_of(dict.fromkeys((tick.phase, *timeline.block(tick))))
            advice = _ADVICE.get(tick.phase, _ADVICE["forward" if tick.phase == "loss" else "backward"])
            message = tr(
                "{what} became {value} ({where}). {advice}",
                what=what,
                value=notation.plain(float(values[flat])),
                where=where,
                advice=tr(advice),
            )
            return Fault(Cursor(index, flat), sample, message)
    return None


def _first_bad_sample(trace: Trace) -> int:
    for arrays in (trace.values.items(), reversed(list(trace.gradients.items()))):
        for name, array in arrays:
            node = trace.graph[name]
            bad = np.argwhere(~np.isfinite(array))
            if len(bad) and node.role == "operation" and not node.op.masks:
                return int(bad[0][1 if node.loop else 0])
    return trace.sample


def result_of(trace: Trace, tick: Tick) -> Array:
    if tick.kind == "value":
        return trace.value(tick.node, tick.time)
    if tick.kind == "share":
        return trace.share(tick.node, tick.time, tick.slot)
    if tick.kind == "stage":
        values = np.asarray(trace.scopes[tick.stage + 1][trace.stages[tick.stage].result])
        return trace.graph.weight(values, tick.node) if tick.node else values
    return np.asarray({"batch loss": trace.loss, "batch gradient": trace.scopes[0]["g"]}.get(tick.kind, 0.0))
