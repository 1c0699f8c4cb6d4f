"""Small charts beside the diagram: the legend, the decision boundary, and the gradient through time."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np
from contourpy import contour_generator

from simulator.data import Dataset
from simulator.diagram.sequences import TimeAxis, through_time
from simulator.diagram.shapes import Box, Dots, Grid, Heat, Hotspot, Line, Picture, Text
from simulator.engine import words
from simulator.engine.expression import Array
from simulator.engine.graph import Node
from simulator.engine.notation import brief
from simulator.engine.operands import Place
from simulator.engine.words import later, tr
from simulator.models.figures.parts import Point, Rect
from simulator.scene.simulation import Simulation
from simulator.scene.sound import pitch_of
from simulator.training.curves import envelope
from simulator.training.scoring import MAP_SIDE, Maps, fitted_curve, score
from simulator.training.separability import why_unlearnable

MOST_POINTS = 1_000
TALLEST = 420


def legend(width: float) -> Picture:
    picture = Picture(Rect(0, 0, width, 142))
    scales = [
        ("value", np.linspace(-2, 2, 41), ["−2", tr("value"), "+2"]),
        ("gradient", np.logspace(-6, 0, 41), ["1e−6", tr("gradient size"), "1"]),
    ]
    for y, (scale, values, labels) in zip((4, 40), scales, strict=True):
        picture.add(Heat(Rect(14, y, width - 28, 11), values[None], scale, smooth=True))
        for x, align, label in zip(
            (14, width / 2, width - 14), ("left", "centre", "right"), labels, strict=True
        ):
            picture.add(Text((x, y + 21), label, 12, "muted", align))
    signs = Grid(Place(""), (14, 78), 2, (44, 20), 20, np.array([0.1, -0.1]), 2, scale="gradient")
    picture.add(signs, Text((108, 88), tr("gradient's sign"), 12, "muted", "left"))
    for k, (name, colour) in enumerate(
        [(tr("forward"), "forward"), (tr("gradient"), "backward"), (tr("update"), "update")]
    ):
        x, third = 14 + k * (width - 22) / 3, (width - 22) / 3 - 8
        picture.add(
            Box(Rect(x, 112, third, 4), colour, radius=2), Text((x + third / 2, 127), name, 12, "muted")
        )
    return picture


def _spots(points: Array, low: float, high: float, rect: Rect) -> Array:
    """Where points of the plane lie in `rect`. One beyond the part that is shown goes on its edge."""
    share = (np.nan_to_num(points).clip(low, high) - low) / (high - low)
    return np.stack([rect.x + share[:, 0] * rect.width, rect.bottom - share[:, 1] * rect.height], axis=1)


def plane_position(point: Point, spot: Hotspot) -> Point:
    """Where in the plane a point of the picture is, kept inside the part that is shown."""
    rect, maps = spot
    shares = np.clip([(point[0] - rect.x) / rect.width, (rect.bottom - point[1]) / rect.height], 0.01, 0.99)
    x, y = (maps.low + shares * (maps.high - maps.low)).round(3).tolist()
    return x, y


def draw_boundary(picture: Picture, maps: Maps, output: Node, data: Dataset, rect: Rect) -> None:
    """Orange is 1 and blue is 0. Held-out points are hollow."""
    values = maps.values[output.name][..., 0]
    picture.add(Heat(rect, values, "class", smooth=True))
    cell = rect.width / MAP_SIDE
    level = 0.5
    if output.op.sign in ("step", "σ"):  # the sum before it changes smoothly, so the line comes out clean
        values, level = maps.values[output.inputs["x"]][..., 0], output.options.get("threshold", 0)
    for line in contour_generator(z=np.nan_to_num(values).clip(-1e9, 1e9)).lines(level):
        picture.add(Line(rect[:2] + (np.asarray(line) + 0.5) * cell, "ink", 1))
    picture.add(*_dots(data, maps.low, maps.high, rect), Box(rect, "", "faint", radius=0))


@lru_cache(maxsize=4)
def _dots(data: Dataset, low: float, high: float, rect: Rect) -> list[Dots]:
    radius = min(rect.width / 40, 7 if len(data.training) <= 20 else 4)
    return [
        Dots(
            _spots(samples.inputs[:MOST_POINTS], low, high, rect),
            samples.targets[:MOST_POINTS, 0],
            radius,
            samples is data.held_out,
        )
        for samples in filter(None, (data.held_out, data.training))
    ]


@lru_cache(maxsize=4)
def _axes(low: float, high: float, rect: Rect) -> list[Text]:
    """0 and one round number on each, and its name at the far end."""
    labels, size = [], max(abs(low), abs(high))
    for value in [0, 10.0 ** math.floor(math.log10(0.85 * size))] if 1e-3 < size < 1e4 else ():
        x, y = _spots(np.array([[value, value]]), low, high, rect)[0]
        if rect.x < x < rect.right - 26:
            labels.append(Text((x, rect.bottom + 11), brief(value), 13, "muted"))
        if rect.y + 22 < y < rect.bottom:
            labels.append(Text((rect.x - 4, y), brief(value), 13, "muted", "right", width=19))
    return [
        *labels,
        Text((rect.right, rect.bottom + 10), "x_1", 16, align="right", maths=True),
        Text((rect.x - 3, rect.y + 9), "x_2", 16, align="right", maths=True),
    ]


def boundary(sim: Simulation, width: float, height: float, hint: str = "") -> Picture:
    picture, maps, data = Picture(Rect(0, 0, width, height)), sim.maps, sim.setup.data
    if maps is None:
        note = "" if sim.concealed else tr("This network is too large to map over the plane.")
        picture.add(Text(picture.bounds.centre, note, 15, "muted", width=width - 24, wraps=True))
        return picture
    lost = np.isnan(maps.values[sim.setup.graph.output]).all()
    reason = tr("The output is NaN everywhere, so there is no boundary.") if lost else verdict(sim)
    tally = sim.remembered(
        "tally", lambda: score(sim.setup, sim.moment.weights, most=MOST_POINTS).accuracy, maps
    )
    count = min(len(data.training), MOST_POINTS)
    counted = (
        later("{right} of {count} training points right. ")
        if data.held_out
        else later("{right} of {count} right. ")
    )
    key = tr("Orange is 1, and blue is 0.") + tr(" Hollow points are held out.") * bool(data.held_out)
    note = reason or ("" if tally is None else tr(counted, right=round(tally * count), count=count)) + (
        hint or key
    )
    side = max(40, min(width - 46, height - 72))
    rect = Rect((width - side) / 2, 1, side, side)
    picture.add(*_axes(maps.low, maps.high, rect))
    draw_boundary(picture, maps, sim.setup.graph[sim.setup.graph.output], data, rect)
    x, y = _spots(data.training.inputs[[sim.sample]], maps.low, maps.high, rect)[0].tolist()
    picture.add(
        Box(Rect.around(x, y, 22, 22), "", "ink", 2, 11),
        Text((width / 2, side + 32), note, 13, "error" if reason else "muted", width=width, wraps=True),
    )
    picture.hotspots.append(Hotspot(rect, maps))
    return picture


def _stretches(inside: Array) -> list[slice]:
    """Each run of True."""
    edges = np.flatnonzero(np.diff(inside, prepend=False, append=False))
    return [slice(start, stop) for start, stop in edges.reshape(-1, 2).tolist()]


def fit(sim: Simulation, width: float, height: float) -> Picture:
    """The model's curve through the points, for a task with one input and one target."""
    picture, samples = Picture(Rect(0, 0, width, height)), sim.setup.data.training
    rect = Rect(1, 1, width - 2, min(height, TALLEST) - 26)
    xs, ys = fitted_curve(sim.setup, sim.moment.weights)
    targets = np.nan_to_num(samples.targets[:MOST_POINTS, 0]).clip(-1e6, 1e6)
    margin = 0.3 * (np.ptp(targets) or 1)
    low, high = targets.min() - margin, targets.max() + margin

    def spots(x: Array, y: Array) -> Array:
        up = ((np.nan_to_num(y).clip(low, high) - low) / (high - low)) * rect.height
        return np.stack([rect.x + (x - xs[0]) / (xs[-1] - xs[0]) * rect.width, rect.bottom - up], axis=1)

    picture.add(
        Box(rect, "paper", "border", radius=8),
        *(Line(spots(xs[part], ys[part]), "forward", 2.5) for part in _stretches((low <= ys) & (ys <= high))),
        Dots(
            spots(np.nan_to_num(samples.inputs[:MOST_POINTS, 0]).clip(xs[0], xs[-1]), targets),
            np.ones(len(targets)),
            5,
        ),
        Text(
            (0, rect.bottom + 14),
            tr("Dots are the targets, and the line is the model's output."),
            13,
            "muted",
            "left",
            width=width,
        ),
    )
    return picture


def predictions(sim: Simulation, width: float, height: float) -> Picture:
    """For a series of single numbers: the followed sample's targets, and the outputs so far."""
    picture, graph = Picture(Rect(0, 0, width, height)), sim.shown.graph
    lines = [(tr("output"), through_time(sim.moment, graph.output), "forward")]
    if sim.shown.learns:
        lines.insert(0, (tr("target"), sim.trace.value(graph.target), "ink"))
    if sim.shown.learns and sim.shown.data.continues:
        lines.insert(0, (tr("last value"), sim.shown.data.training.inputs[sim.sample], "faint"))
    every = np.nan_to_num(np.concatenate([values for _, values, _ in lines])).clip(-1e6, 1e6)
    rect = Rect(12, 34, width - 24, min(height, TALLEST) - 62)
    picture.add(
        Box(Rect(0.5, 0.5, width - 1, rect.bottom + 26), "paper", "border", radius=8),
        Text((rect.x, rect.bottom + 14), "t=1", 12, "muted", "left"),
        Text((rect.right, rect.bottom + 14), f"t={len(lines[-1][1])}", 12, "muted", "right"),
    )
    for k, (name, values, colour) in enumerate(lines):
        known = ~np.isnan(values)
        positions, kept = envelope(values[known].clip(-1e6, 1e6), 200)
        times = np.nonzero(known)[0][positions]
        points = np.stack(
            [
                rect.x + times / max(1, len(values) - 1) * rect.width,
                rect.bottom - (kept - every.min()) / (np.ptp(every) or 1) * rect.height,
            ],
            axis=1,
        )
        x = 12 + k * rect.width / 3
        picture.add(
            Line(points, colour, 2),
            Box(Rect(x, 15, 16, 3), colour, radius=0),
            Text((x + 21, 16), name, 13, "muted", "left"),
        )
    return picture


def predicts_a_series(sim: Simulation) -> bool:
    output = sim.shown.graph[sim.shown.graph.output]
    return output.loop is not None and output.shape == (1,)


def has_fit(sim: Simulation) -> bool:
    return sim.setup.data.is_curve or predicts_a_series(sim)


def fitted(sim: Simulation, width: float, height: float) -> Picture:
    if not has_fit(sim):
        return Picture(Rect(0, 0, width, height))
    return (predictions if predicts_a_series(sim) else fit)(sim, width, height)


def waveform(
    amplitudes: Array, rate: int, outdated: bool, width: float, height: float, seconds: float = 1
) -> Picture:
    """All that has been generated, and beneath it the latest samples one by one."""
    picture = Picture(Rect(0, 0, width, height))
    if not len(amplitudes) or not rate:
        picture.add(
            Text(
                picture.bounds.centre,
                tr("Press Generate. Each sample is drawn, and fed back in."),
                16,
                "muted",
            )
        )
        return picture
    pitch = tr(", strongest at {pitch:.0f} Hz", pitch=pitch_of(amplitudes, rate)) * (len(amplitudes) >= 200)
    views = [
        (
            tr("{count:,} samples{remark}", count=len(amplitudes), remark=pitch),
            amplitudes,
            rate * seconds,
        ),
        (tr("The latest samples"), amplitudes[-80:], 80),
    ]
    if outdated:
        picture.add(
            Text(
                (width - 20, 22),
                tr("The model has changed since. Generate again."),
                15,
                "error",
                "right",
                bold=True,
            )
        )
    for k, (title, values, span) in enumerate(views):
        rect = Rect(20, 40 + k * height / 2, width - 40, height / 2 - 56)
        positions, kept = envelope(values, 500)
        points = np.stack(
            [rect.x + (positions + 0.5) / span * rect.width, rect.centre[1] - kept * rect.height / 2], axis=1
        )
        picture.add(
            Text((rect.x, rect.y - 18), title, 15, "muted", "left", bold=True),
            Box(rect, "cell", "border"),
            Line(points, "faint" if outdated else "forward", 1),
        )
        picture.add(*[Dots(points, np.ones(len(points)), 4.5)] * k)
    return picture


def verdict(sim: Simulation) -> str:
    """Why a single threshold unit can never finish, if that is so."""
    setup = sim.setup
    if not setup.graph.changes:
        return ""
    return sim.remembered("verdict", lambda: why_unlearnable(setup), setup, words.language)


def state_names(sim: Simulation) -> list[str]:
    """The states that a loop carries, where they have a gradient."""
    graph = sim.shown.graph
    states = [node.inputs["source"] for node in graph.with_role("previous") if "fed" not in node.name]
    return [name for name in states if name in graph.differentiated]


def gradient_bars(sim: Simulation, width: float, height: float) -> Picture:
    """The length of the gradient at each time step, for the last state of the cell in view."""
    picture, names = Picture(Rect(0, 0, width, height)), state_names(sim)
    if not names:
        return picture
    prefix = sim.moment.tick.node.rpartition(".")[0]
    name = ([each for each in names if each.rpartition(".")[0] == prefix] or names)[-1]
    with np.errstate(over="ignore"):
        lengths = np.hypot.reduce(np.abs(through_time(sim.moment, name, gradient=True)), axis=1)
    plot = Rect(10, 52, width - 20, min(height, TALLEST) - 80)
    symbol = sim.trace.symbol(Place(name, gradient=True), inline=True)
    picture.add(Box(Rect(0.5, 0.5, width - 1, plot.bottom + 27), "paper", "border", radius=8))
    picture.add(Text((12, 18), rf"\|{symbol}\|", 16, "backward", "left", maths=True))
    if np.isnan(lengths).all():
        lost = (
            sim.moment.tick.phase not in ("start", "forward", "loss")
            and np.isnan(sim.trace.gradient(name)).all()
        )
        note = tr("The gradient is NaN at every step.") if lost else tr("The backward pass fills this in.")
        picture.add(Text(plot.centre, note, 13, "muted"))
    group = -(-len(lengths) // 100)
    pitch, tallest = plot.width / len(lengths), float(lengths[np.isfinite(lengths)].max(initial=0)) or 1
    finite, listed = np.fmin(np.fmax(lengths, 0), tallest).tolist(), lengths.tolist()
    for time in range(0, len(lengths), group):
        x, bar = (
            plot.x + time * pitch,
            max(1, round(max(finite[time : time + group]) / tallest * plot.height)),
        )
        known = not math.isnan(listed[time])
        rect = Rect(x + pitch * 0.15, plot.bottom - bar, pitch * (group - 0.3), bar)
        picture.add(Box(rect, "backward" if known else "border", radius=0))
        if known and pitch > 30:
            picture.add(Text((x + pitch / 2, rect.y - 10), brief(listed[time]), 13, width=pitch - 2))
    for time in range(0, len(lengths), -(-len(lengths) // 8)):
        picture.add(
            Text((max(24, plot.x + (time + 0.5) * pitch), plot.bottom + 14), f"t={time + 1}", 12, "muted")
        )
    picture.hotspots.append(Hotspot(plot, TimeAxis(name, len(lengths))))
    return picture
