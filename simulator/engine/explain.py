"""Each tick in words, as a formula, and as that formula with its numbers."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from simulator.engine import notation
from simulator.engine.expression import Array
from simulator.engine.graph import Node
from simulator.engine.moment import Moment
from simulator.engine.notation import factor, tex
from simulator.engine.operands import Cells, Operand, Place, summed
from simulator.engine.operation import Rule
from simulator.engine.ticks import Cursor
from simulator.engine.trace import Trace
from simulator.engine.words import named, tr


class Curve(NamedTuple):
    """An activation function, with the current point and the slope there."""

    xs: Array
    ys: Array
    x: float
    y: float
    slope: float


@dataclass(frozen=True)
class Explanation:
    title: str
    sentence: str
    formula: str  # for the whole tensor
    numbers: str  # for one of its numbers
    symbols: str = ""  # the same line as `numbers`, in symbols
    extra: str = ""  # a further line of numbers, such as a running total
    result: Cells | None = None
    sources: tuple[Cells, ...] = ()
    curve: Curve | None = None
    clipping: tuple[float, float] | None = None  # the gradient's length, and its limit


def explain(moment: Moment, prefer: int | None = None, digits: int = 4) -> Explanation:
    """The tick at the cursor. If the cursor is on no single number, `prefer` is the one worked out."""
    flat = prefer if moment.cursor.number is None else moment.cursor.number
    explainer = {
        "start": _start,
        "value": _value,
        "batch loss": _batch_loss,
        "share": _share,
        "batch gradient": _batch_gradient,
        "stage": _stage,
    }[moment.tick.kind]
    with np.errstate(all="ignore"):
        return explainer(moment, flat, digits)


def origins(moment: Moment, place: Place, flat: int, digits: int = 4) -> list[Explanation]:
    """The ticks so far that made one number. Of a gradient's many shares, the latest few."""
    timeline, graph = moment.timeline, moment.trace.graph
    name, time = graph.resolve(place.node, place.time)
    made = timeline.shares_of(name, time) if place.gradient else [timeline.computed_at(name, time)]
    found = []
    for index in [index for index in made if 0 < index <= moment.cursor.position][-4:]:
        whole_sequence = timeline.size(index) > graph[name].size
        number = flat + (time or 0) * graph[name].size * whole_sequence
        found.append(explain(replace(moment, cursor=Cursor(index, number)), digits=digits))
    return found


def workings(moment: Moment, place: Place, flat: int) -> list[str]:
    """Lines of LaTeX that account for the whole of one number."""
    trace, timeline = moment.trace, moment.timeline
    if place.gradient and place.node in trace.graph.spans and moment.averaged and trace.batch > 1:
        return [_sample_and_others(moment, place.node, flat, 4)]
    found = origins(moment, place, flat)
    shares = [index for index in timeline.shares_of(*place[:2]) if index <= moment.cursor.position]
    if not place.gradient or len(shares) < 2:
        return [each.numbers for each in found]
    earlier, lines = shares[: -len(found)], []
    if earlier:
        amount = float(moment.sum_of_shares(earlier, *place[:2]).flat[flat])
        lines.append(
            notation.text(tr("{earlier} earlier shares: ", earlier=len(earlier))) + f"{{{tex(amount)}}}"
        )
    for index, each in zip(shares[len(earlier) :], found, strict=True):
        via = trace.symbol(Place(*timeline.ticks[index][2:4]))
        lines.append(
            notation.phrase(tr("via {name}: "), name=via) + each.numbers.partition(r"\mathrel{+}=")[2]
        )
    return lines


def operands(trace: Trace, node: Node, time: int | None, backward: bool) -> dict[str, Operand]:
    def operand(name: str, values: Array, gradient: bool = False) -> Operand:
        place = Place(*trace.graph.resolve(name, time), gradient)
        return Operand(values, trace.symbol(place), partial(trace.symbol, place), place)

    found = {slot: operand(name, trace.value(name, time)) for slot, name in node.inputs.items()}
    found |= {name: _setting(value, tex(value)) for name, value in node.options.items()}
    if backward:
        for slot, name in node.inputs.items():
            found[slot].values = trace.too_early.get(name, found[slot].values)
        found["y"] = operand(node.name, trace.value(node.name, time))
        found["g"] = operand(node.name, trace.arriving(node.name, time), gradient=True)
        if node.name == trace.graph.loss:  # where the backward pass starts
            found["g"].symbol, found["g"].name_of = "1", lambda _: "1"
    return found


def _setting(value: float | Array, symbol: str) -> Operand:
    return Operand(np.asarray(value).reshape(()), symbol, lambda _: symbol)


def _telling(values: Array, flat: int | None) -> int:
    """A number worth working out: the one asked for, else the first that is neither 0 nor masked."""
    if flat is not None and flat < values.size:
        return flat
    return int(np.argmax((values != 0) & np.isfinite(values)))


def _worded(formula: str) -> str:
    """A rule's few words, such as "first part of", in the user's language."""
    return re.sub(r"(?<=\\text\{)[^{}]+", lambda words: tr(words[0]), formula)


def _worked(
    rule: Rule, given: Mapping[str, Operand], left: Operand, flat: int, relation: str, digits: int
) -> Explanation:
    """`left relation rule`, for the whole tensor and for the number at `flat`."""
    at = tuple(map(int, np.unravel_index(flat, left.values.shape)))
    symbols = f"{left.name_of(flat)} {relation} {_worded(rule.written_at(at, given))}"
    for operand in given.values():
        operand.digits = digits
    numbers, answer = _worded(rule.written_at(at, given)), float(left.values.flat[flat])
    if numbers not in (factor(answer, digits), tex(answer, digits)):
        numbers += f" = {tex(answer, digits)}"
    return Explanation(
        "",
        tr(rule.sentence),
        f"{left.symbol} {relation} {_worded(rule.written(given))}",
        f"{left.name_of(flat)} {relation} {numbers}",
        symbols,
        result=Cells(left.place, (flat,)) if left.place else None,
        sources=tuple(
            Cells(each.place, tuple(each.read)) for each in given.values() if each.place and each.read
        ),
    )


def curve_of(node: Node, x: float) -> Curve:
    centre = node.options.get("threshold", 0.0)
    centre = centre if abs(centre) < 1e300 else 0.0
    reach = max(1.0 if node.options else 3.0, 1.2 * abs(x - centre)) if abs(x) < 1e300 else 3.0
    reach = max(reach, abs(centre) * 1e-3)  # around a huge threshold, a short reach would round away
    xs = np.append(np.linspace(centre - reach, centre + reach, 81), x)
    with np.errstate(all="ignore"):
        ys = node.op.forward({"x": xs, **node.options})
        slopes = node.op.backward["x"]({"x": xs, "y": ys, "g": np.ones_like(xs), **node.options})
    return Curve(xs[:-1], ys[:-1], x, float(ys[-1]), float(slopes[-1]))


def _start(moment: Moment, flat: int | None, digits: int) -> Explanation:
    trace = moment.trace
    if not trace.graph.with_role("input"):
        given = {trace.symbol(Place(name)): trace.value(name).item() for name in trace.graph.spans}
        return Explanation(
            tr("variables"),
            tr("Only the variables are known. Step forward to compute the rest."),
            rf"{', '.join(given)} \to {trace.symbol(Place(trace.graph.loss))}",
            ", ".join(f"{{{symbol} = {tex(value, digits)}}}" for symbol, value in list(given.items())[:8]),
        )
    first = next(node for node in trace.graph.with_role("input") if node.source == "inputs")
    place = Place(first.name, 0 if first.loop else None)
    row = trace.value(first.name, place.time).reshape(-1, first.shape[-1])[0]
    listed = ", ".join([tex(float(value), digits) for value in row[:8]] + [r"\ldots"] * (len(row) > 8))
    output = trace.symbol(Place(trace.graph.output))
    return Explanation(
        tr("inputs and weights"),
        tr("Only the inputs and the weights are known. Step forward to compute the rest."),
        rf"{trace.symbol(Place(first.name))} \to {output} \to {trace.symbol(Place(trace.graph.loss))}",
        f"{trace.symbol(place)}{'[1]' * (len(first.shape) > 1)} = [{listed}]",
    )


def _value(moment: Moment, flat: int | None, digits: int) -> Explanation:
    trace, tick = moment.trace, moment.tick
    node, place = trace.graph[tick.node], Place(tick.node, tick.time)
    values = trace.value(tick.node, tick.time)
    flat = _telling(trace.value(node.inputs[node.op.pointer], tick.time) if node.op.pointer else values, flat)
    given = operands(trace, node, tick.time, backward=False)
    left = Operand(values, trace.symbol(place), partial(trace.symbol, place), place)
    found = _worked(node.op.forward, given, left, flat, "=", digits)
    found = replace(
        found,
        title=named(node.label.title or node.op.title),
        sentence=tr(node.label.forward) or found.sentence,
    )
    held = trace.held(tick.node, tick.time)
    if held is not None and held.flat[flat]:
        numbers = f"{left.name_of(flat)} = {tex(float(values.flat[flat]), digits)} " + notation.text(
            " " + tr("(held)")
        )
        sentence = tr("This number is held, so its formula is set aside until you release it.")
        return replace(found, sentence=sentence, numbers=numbers, symbols="", sources=())
    return (
        replace(found, curve=curve_of(node, float(given["x"].values.flat[flat]))) if node.op.curve else found
    )


def _share(moment: Moment, flat: int | None, digits: int) -> Explanation:
    trace, tick, timeline = moment.trace, moment.tick, moment.timeline
    node, place = trace.graph[tick.node], timeline.target(tick)
    assert place
    values = trace.share(tick.node, tick.time, tick.slot)
    flat = _telling(values, flat)
    shares = timeline.shares_of(place.node, place.time)
    given = operands(trace, node, tick.time, backward=True)
    left = Operand(values, trace.symbol(place), partial(trace.symbol, place), place)
    found = _worked(
        node.op.backward[tick.slot], given, left, flat, r"\mathrel{+}=" if len(shares) > 1 else "=", digits
    )

    own = dict(zip(node.inputs, node.label.backward, strict=False)).get(tick.slot)
    sentence, extra = tr(own) if own else found.sentence, ""
    position = shares.index(moment.cursor.position)
    if position:
        before = float(moment.sum_of_shares(shares[:position], place.node, place.time).flat[flat])
        added = float(values.flat[flat])
        extra = notation.text(tr("so far") + " ") + f" {{{tex(before, digits)}}} + {factor(added, digits)}"
        extra += f" = {tex(before + added, digits)}"
    if len(shares) > 1:
        sentence += tr(" This is share {position} of {shares}.", position=position + 1, shares=len(shares))
    if (
        trace.correct
        and (right := trace.correct.share(tick.node, tick.time, tick.slot).flat[flat]) != values.flat[flat]
    ):
        sentence = tr("Wrong: a later weight was updated before the gradient had gone back through it.")
        extra = notation.phrase(tr("the right value is {value}"), value=tex(float(right), digits))
    held = trace.held(tick.node, tick.time)
    if held is not None and held.any():
        sentence = tr("A held number does not depend on its inputs, so it passes no gradient back to them.")
    receiver = trace.graph[place.node]
    kind = tr("to the bias") if receiver.is_bias else tr("to the weights")
    return replace(
        found,
        title=kind
        if receiver.role == "weight" and not receiver.label.title
        else tr("through the {title}", title=named(node.label.title or node.op.title)),
        sentence=sentence,
        extra=extra,
        curve=curve_of(node, float(given["x"].values.flat[flat])) if node.op.curve else None,
    )


def _batch_loss(moment: Moment, flat: int | None, digits: int) -> Explanation:
    trace = moment.trace
    losses = Operand(trace.values[trace.graph.loss].ravel(), "", str, digits=digits)
    return Explanation(
        tr("the batch's loss"),
        tr(
            "ℓ is the loss of the sample in the diagram. L is the mean over all {batch} samples.",
            batch=trace.batch,
        ),
        r"L = \frac{1}{B} \sum \ell",
        f"L = ({summed(str, losses[:])}) / {trace.batch} = {tex(trace.loss, digits)}",
        sources=(Cells(Place(trace.graph.loss), (0,)),),
    )


def _sample_and_others(moment: Moment, name: str, flat: int, digits: int) -> str:
    """The batch's mean gradient at one weight, split into this sample's part and the rest."""
    trace, graph = moment.trace, moment.trace.graph
    if graph.changes:
        own = float(trace.value(graph.changes[name]).flat[flat])
    else:
        own = float(moment.sum_of_shares(moment.timeline.shares_of(name, None), name, None).flat[flat])
    mean = float(graph.weight(trace.scopes[0]["g"], name).flat[flat])
    this_sample, the_others = (notation.text(words + " ") for words in (tr("this sample"), tr("others")))
    others = factor(mean * trace.batch - own, digits)
    return (
        rf"{_gradient_symbol(trace, name, flat)} = ({this_sample} {factor(own, digits)}"
        f" + {the_others} {others}) / {trace.batch} = {tex(mean, digits)}"
    )


def _gradient_symbol(trace: Trace, weight: str, flat: int | None = None) -> str:
    if trace.graph.changes:
        return trace.symbol(Place(trace.graph.changes[weight]), flat)
    return trace.symbol(Place(weight, gradient=True), flat, mean=True)


def _batch_gradient(moment: Moment, flat: int | None, digits: int) -> Explanation:
    trace = moment.trace
    name, flat = trace.graph.weight_at(_telling(trace.scopes[0]["g"], flat))
    mean = r"\frac{\partial L}{\partial w} = \frac{1}{B} \sum \frac{\partial \ell}{\partial w}"
    return Explanation(
        tr("mean over the batch"),
        tr(
            "All {batch} samples went the same way. The update uses the mean of what they ask for.",
            batch=trace.batch,
        ),
        r"\Delta w = \frac{1}{B} \sum \Delta w" if trace.graph.changes else mean,
        _sample_and_others(moment, name, flat, digits),
        result=Cells(Place(name, gradient=True), (flat,)),
    )


def _stage(moment: Moment, flat: int | None, digits: int) -> Explanation:
    trace, tick, graph = moment.trace, moment.tick, moment.trace.graph
    stage = trace.stages[tick.stage]
    before, after = trace.scopes[tick.stage], trace.scopes[tick.stage + 1]
    if tick.node:
        name, flat = tick.node, _telling(graph.weight(before["g"], tick.node), flat)
    else:
        name, flat = graph.weight_at(_telling(before["g"], flat))

    def operand(key: str, values: Array | float) -> Operand:
        symbol = trace.symbols.get(key, key)
        if np.ndim(values) == 0:
            return _setting(values, symbol)
        if stage.one_number:
            return Operand(np.asarray(values).ravel(), symbol, lambda k: f"{symbol}_{{{k + 1}}}")
        part = graph.weight(np.asarray(values), name)
        if key == "w":
            return Operand(part, trace.symbol(Place(name)), partial(trace.symbol, Place(name)), Place(name))
        if key == "g":
            place = Place(graph.changes[name]) if graph.changes else Place(name, gradient=True)
            return Operand(part, _gradient_symbol(trace, name), partial(_gradient_symbol, trace, name), place)
        return Operand(part, symbol, partial(notation.element, symbol, part.shape))

    given = {key: operand(key, values) for key, values in before.items()}
    left = operand(stage.result, after[stage.result])
    if stage.result == "w":  # a small step must not round away
        old, new = (float(each.values.flat[flat]) for each in (given["w"], left))
        if old != new and math.isfinite(new - old) and old:
            smaller_by = math.log10(abs(old)) - math.log10(abs(new - old))
            digits = max(digits, min(10, 2 + math.ceil(smaller_by)))
    found = _worked(stage.rule, given, left, 0 if stage.one_number else flat, r"\leftarrow", digits)
    found = replace(found, title=tr(stage.title))
    if stage.phase == "clip" and not stage.one_number:
        return replace(found, clipping=(float(before["norm"]), before["limit"]))
    if tick.node and graph.weight(trace.frozen, name).flat[flat]:
        weight = given["w"]
        numbers = f"{weight.name_of(flat)} = {tex(float(weight.values.flat[flat]), digits)}"
        sentence = tr("This weight is frozen, so its update is skipped.")
        return Explanation(
            tr("frozen"),
            sentence,
            rf"{weight.symbol} \leftarrow {weight.symbol}",
            numbers,
            result=found.result,
        )
    if stage.result == "w":
        found = replace(found, sentence=found.sentence + tr(" Pale values came from the old weights."))
    if tick.node and trace.batch > 1 and given["g"].read:
        return replace(found, extra=_sample_and_others(moment, name, flat, digits))
    return found
