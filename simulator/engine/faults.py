"""Finds the first operation of a step that made a NaN or an infinity."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from simulator.engine import notation
from simulator.engine.expression import Array
from simulator.engine.operation import call_by_name
from simulator.engine.ticks import Cursor, Tick, Timeline
from simulator.engine.trace import Trace
from simulator.engine.words import later, path_of, tr

_ADVICE = {
    "forward": later(
        "The weights or inputs are too large. If training made them so, go back and lower the learning rate."
    ),
    "backward": later("The gradient has exploded. Clip it by its norm, or lower the learning rate."),
    "update": later("The update overflowed. Lower the learning rate, or clip the gradient by its norm."),
}
_NO_NUMBER = later("A weight or an input that it reads is no finite number. Type another, or reset.")
_ALL_MASKED = later("Every score in its row is −∞, as when all are masked. Softmax has nothing to choose.")
_NO_SLOPE = later("There is no slope at this point. Change the values or the formula.")
_BAD_POWER = later("0 has no negative power, and a negative number no fractional one.")
# Where an operation has no result, however small its inputs, and how to say so.
_UNDEFINED: dict[str, tuple[Callable[..., object], str]] = {
    "logarithm": (lambda p: p <= 0, later("Only a positive number has a logarithm.")),
    "square_root": (lambda p: p <= 0, later("A negative number has no square root.")),
    "quotient": (lambda b: b == 0, later("Nothing can be divided by 0.")),
    "raised": (lambda p, b: p == 0 or (p < 0 and b % 1), _BAD_POWER),
    "fixed_power": (lambda x, k: x == 0 or (x < 0 and k % 1), _BAD_POWER),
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
            message = tr(
                "{what} became {value} ({where}). {advice}",
                what=what,
                value=notation.plain(float(values[flat])),
                where=where,
                advice=tr(_advice(trace, tick, flat)),
            )
            return Fault(Cursor(index, flat), sample, message)
    return None


def _advice(trace: Trace, tick: Tick, flat: int) -> str:
    usual = _ADVICE.get(tick.phase, _ADVICE["forward" if tick.phase == "loss" else "backward"])
    if tick.kind not in ("value", "share"):
        return usual
    node, forward = trace.graph[tick.node], tick.kind == "value"
    read = {slot: trace.value(*trace.graph.resolve(name, tick.time)) for slot, name in node.inputs.items()}
    if node.op.name.endswith("softmax") and np.isneginf(read["x"]).all(-1).any():
        return _ALL_MASKED
    given = [slot for slot, name in node.inputs.items() if trace.graph[name].role in ("weight", "input")]
    if forward and not all(np.isfinite(read[slot]).all() for slot in given):
        return _NO_NUMBER
    if node.op.name not in _UNDEFINED:
        return usual
    is_undefined, reason = _UNDEFINED[node.op.name]
    numbers = {slot: float(np.broadcast_to(each, node.shape).flat[flat]) for slot, each in read.items()}
    if forward:
        return reason if call_by_name(is_undefined, numbers | node.options) else usual
    return _NO_SLOPE if numbers.get("p", numbers.get("x", 1)) <= 0 else usual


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
