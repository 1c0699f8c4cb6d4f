"""Every gate and state over a whole sequence, and two plots of how far memory reaches."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from simulator.diagram.sequences import TimeAxis
from simulator.diagram.shapes import Box, Heat, Hotspot, Line, Picture, Text
from simulator.engine.expression import Array
from simulator.engine.graph import Loop
from simulator.engine.notation import brief, plain, text
from simulator.engine.operands import Place
from simulator.engine.trace import Trace
from simulator.engine.words import later, tr
from simulator.models.figures.parts import Opened, Rect
from simulator.scene.simulation import Simulation
from simulator.training import reach, stepper
from simulator.training.curves import envelope

LEFT = 190
SATURATED = 0.95


class _Series(NamedTuple):
    label: str  # LaTeX
    values: Array
    colour: str
    dashed: bool = False


def trace_alone(sim: Simulation) -> Trace:
    return sim.remembered("trace alone", lambda: stepper.record(sim.alone, sim.state), sim.alone)


def _words(sim: Simulation, loop: Loop) -> tuple[str, ...]:
    """The token that the cell reads at each step."""
    data, nodes = sim.alone.data, sim.alone.graph.nodes
    own = [
        name
        for name in (("before", "fed_previous") if loop.name == "decoder" else ("used",))
        if name in nodes
    ]
    if own and data.classes:
        return tuple(
            data.classes[row.argmax()] if row.any() else "·" for row in trace_alone(sim).value(own[0])
        )
    return () if loop.name == "decoder" else data.tokens("inputs", 0)


def cell_in_view(sim: Simulation, opened: Opened | None) -> reach.Cell | None:
    return reach.cell_at(sim.alone.graph, opened.node if opened else sim.moment.tick.node)


def _nothing(width: float, height: float) -> Picture:
    rect = Rect(0, 0, width, height)
    return Picture(rect, [Text(rect.centre, tr("This page is for recurrent networks."), 16, "muted")])


def _numbers_on(rect: Rect, values: Array) -> list[Text]:
    """All of them if they fit. Otherwise only "NaN", which a heat map cannot show."""
    step, high = rect.width / len(values), rect.height / values.shape[1]
    if step >= 52 and high >= 15:
        return [
            Text(
                (rect.x + (time + 0.5) * step, rect.y + (unit + 0.5) * high),
                brief(float(value)),
                min(15, high - 4),
            )
            for (time, unit), value in np.ndenumerate(values)
        ]
    times = np.flatnonzero(np.isnan(values).all(axis=1))[:: math.ceil(44 / step)]
    xs = (rect.x + (times + 0.5) * step).clip(rect.x + 18, rect.right - 18)
    return [Text((x, rect.centre[1]), "NaN", 14, "error") for x in xs.tolist()]


def heat_maps(sim: Simulation, opened: Opened | None, width: float, height: float) -> Picture:
    cell, trace, graph = cell_in_view(sim, opened), trace_alone(sim), sim.alone.graph
    if cell is None or not (loop := cell.previous[0].loop):
        return _nothing(width, height)
    inside = [
        node
        for node in graph.with_role("operation")
        if node.loop == loop and node.name.startswith(cell.prefix)
    ]
    gates = [
        node.name
        for node in inside
        if node.op.curve and "s_" in node.inputs["x"] and node.block[-1] != "output"
    ]
    places = [Place(name) for name in [*gates, *cell.states[::-1]]]
    places += [Place(cell.states[-1], gradient=True)] * (cell.states[-1] in graph.differentiated)
    picture, pitch = Picture(Rect(0, 0, width, height)), (height - 34) / len(places)
    area = Rect(LEFT, 30, width - LEFT - 16, pitch * len(places) - 5)
    step = area.width / loop.length
    words = _words(sim, loop)
    every = math.ceil(
        (min(60, 4 + 9 * max(map(len, words))) if words else 16 + 10 * len(str(loop.length))) / step
    )
    for time in range(0, loop.length, every):
        picture.add(
            Text(
                (area.x + (time + 0.5) * step, 16),
                words[time] if words else str(time + 1),
                15,
                width=every * step - 2,
            )
        )
    for row, place in enumerate(places):
        node, rect = graph[place.node], Rect(area.x, area.y + row * pitch, area.width, pitch - 5)
        values = (trace.gradient if place.gradient else trace.value)(place.node)
        picture.add(
            Heat(
                rect,
                values.T,
                "gradient" if place.gradient else "share" if node.op.name == "sigmoid" else "value",
            ),
            Box(rect, "", "faint", 1, 0),
            Text(
                (LEFT - 8, rect.centre[1]),
                trace.symbol(place, inline=True),
                18,
                "backward" if place.gradient else "ink",
                "right",
                maths=True,
                width=60,
            ),
            Text(
                (14, rect.centre[1]),
                tr("gradient") if place.gradient else tr(node.label.title or later("state")),
                14,
                "muted",
                "left",
                width=LEFT - 80,
            ),
        )
        picture.add(*_numbers_on(rect, values))
        if (held := trace.held(place.node)) is not None and not place.gradient:
            times = np.flatnonzero(held.any(axis=1)).tolist()
            for first, count in (
                [(0, loop.length)] if len(times) == loop.length else [(time, 1) for time in times]
            ):
                picture.add(
                    Box(
                        Rect(rect.x + first * step, rect.y, count * step, rect.height),
                        "",
                        "clip",
                        2,
                        0,
                        dashed=True,
                    )
                )
        picture.hotspots.append(Hotspot(rect, TimeAxis(place.node, loop.length)))
    if (now := opened.time if opened else sim.moment.tick.time) is not None and now < loop.length:
        picture.add(Box(Rect(area.x + now * step, area.y - 2, step, area.height + 4), "", "ink", 1.6, 2))
    return picture


def _log_plot(picture: Picture, rect: Rect, title: str, across: str, series: list[_Series]) -> None:
    picture.add(
        Text((rect.x - 46, rect.y - 44), title, 15, "muted", "left", bold=True, width=rect.width + 46)
    )
    usable = [np.isfinite(each.values) & (each.values > 0) for each in series]
    powers = np.log10(
        np.concatenate([np.ones(0), *(each.values[ok] for each, ok in zip(series, usable, strict=True))])
    )
    if not len(powers):
        note = (
            tr("It is NaN or infinite, so it cannot be drawn.")
            if any(each.values.any() for each in series)
            else tr("Nothing reaches this far: it is 0 at every step.")
        )
        picture.add(Text(rect.centre, note, 14, "muted", width=rect.width))
        return
    low, high = math.floor(powers.min()), math.floor(powers.max()) + 1
    last = max(1, len(series[0].values) - 1)
    for power in range(high, low - 1, -math.ceil((high - low) / 6)):
        y = rect.bottom - (power - low) / (high - low) * rect.height
        picture.add(
            Box(Rect(rect.x, y, rect.width, 1), "border", radius=0),
            Text((rect.x - 6, y), f"10^{{{power}}}", 15, "muted", "right", maths=True),
        )
    for position in range(0, last + 1, math.ceil(last / 7)):
        picture.add(
            Text((rect.x + position / last * rect.width, rect.bottom + 14), str(position), 13, "muted")
        )
    picture.add(Text((rect.centre[0], rect.bottom + 34), across, 14, "muted"))
    for k, (each, ok) in enumerate(zip(series, usable, strict=True)):
        kept, heights = envelope(np.log10(each.values[ok]), 200)
        points = np.stack(
            [
                rect.x + np.flatnonzero(ok)[kept] / last * rect.width,
                rect.bottom - (heights - low) / (high - low) * rect.height,
            ],
            axis=1,
        )
        x = rect.x + k * rect.width * 0.45
        picture.add(
            Line(points, each.colour, 2.5, dashed=each.dashed),
            *(Box(Rect.dot(point, 7), each.colour, radius=4) for point in points.tolist() if last < 16),
            Line(((x, rect.y - 19), (x + 24, rect.y - 19)), each.colour, 2.5, dashed=each.dashed),
            Text(
                (x + 30, rect.y - 19),
                each.label,
                16,
                align="left",
                maths=True,
                width=rect.width / len(series) - 36,
            ),
        )


def reach_plots(sim: Simulation, opened: Opened | None, width: float, height: float) -> Picture:
    picture, cell = Picture(Rect(0, 0, width, height)), cell_in_view(sim, opened)
    setup, trace = sim.alone, trace_alone(sim)
    if cell is None or not (loop := cell.previous[0].loop):
        return picture
    left, right = (Rect(64 + k * width / 2, 62, width / 2 - 92, max(40, height - 112)) for k in range(2))
    state = cell.states[-1]
    if state in setup.graph.differentiated:
        # Distance counts back from the loss: from the chosen step's, or else from the last.
        start = (
            sim.view.only_loss
            if sim.view.only_loss is not None and sim.view.only_loss < loop.length
            else loop.times[-1]
        )
        back = slice(start, None, -loop.direction)
        symbol = trace.symbol(Place(state, gradient=True), inline=True)
        series = [_Series(rf"\|{symbol}\|", reach.lengths(trace.gradient(state))[back], "backward")]
        if len(cell.states) > 1:
            direct = sim.remembered(
                "direct",
                lambda: reach.direct_path(setup, sim.state, cell),
                trace,
                cell.previous[0],
            )
            series.append(
                _Series(text(tr("along c alone")), reach.lengths(direct)[back], "clip", dashed=True)
            )
        _log_plot(
            picture,
            left,
            tr("Gradient size by distance"),
            tr("steps back from t = {start}", start=start + 1),
            series,
        )
    else:
        picture.add(Text(left.centre, tr("With no target there is no gradient."), 14, "muted"))
    moved = sim.remembered(
        "influence", lambda: reach.influence(setup, sim.state, trace, cell), trace, cell.previous[0]
    )
    label = rf"\|\Delta {trace.symbol(Place(cell.states[0]))}\| / \Delta x"
    _log_plot(
        picture,
        right,
        tr("The effect of a change to the first input"),
        tr("steps later"),
        [_Series(label, moved, "forward")],
    )
    return picture


def summary(sim: Simulation, opened: Opened | None) -> str:
    """The spectral radii, and how much of h is saturated."""
    cell, graph = cell_in_view(sim, opened), sim.alone.graph
    if cell is None:
        return ""

    def radii() -> str:
        found = {
            name: reach.spectral_radius(graph.weight(sim.state.weights, name))
            for name in cell.matrices(graph)
        }
        return ", ".join(
            f"{name.removeprefix(cell.prefix)} {plain(radius, 3)}"
            for name, radius in found.items()
            if radius is not None
        )

    listed = sim.remembered("radii", radii, sim.state, cell.previous[0]) or tr("not computed")
    h, saturation = graph[cell.prefix + "h"], ""
    if h.op.name == "tanh":
        share = (np.abs(trace_alone(sim).value(h.name)) > SATURATED).mean()
        saturation = tr(
            "   ·   tanh is saturated (|h| > {saturated}) for {share:.0%} of units",
            saturated=SATURATED,
            share=share,
        )
    return tr("Spectral radius: {listed}{saturation}", listed=listed, saturation=saturation)
