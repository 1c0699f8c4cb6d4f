"""What each plot over training steps holds, and that plot as a picture for the stage and for exports."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from simulator.diagram.comparison import compared, up_to_date
from simulator.diagram.shapes import Box, Line, Picture, Text
from simulator.engine.expression import Array, Tensor
from simulator.engine.notation import brief, element, plain, with_scripts
from simulator.engine.words import named, tr
from simulator.models.figures.parts import Rect
from simulator.scene.simulation import Simulation
from simulator.training import curves
from simulator.training.episodes import reward_readings
from simulator.training.surface import Axis, weight_path

MOST_WEIGHTS, MOST_NAMED = 6, 12


class Curve(NamedTuple):
    name: str
    x: Array
    y: Array
    colour: str
    dash: int = 0


class Frame(NamedTuple):
    """In round steps, so that the axes stay still for a while as the curves grow."""

    end: float
    low: float
    high: float
    log: bool


class Content(NamedTuple):
    title: str
    curves: list[Curve]
    axis: str = "updates"
    prefers_log: bool = False
    are_levels: bool = False  # flat lines, along which nothing is counted

    def framed(self) -> tuple[Frame, list[Curve]]:
        """The curves lose what cannot be drawn, and on a log axis their heights are powers of ten."""
        log, drawn = self.prefers_log and not any((curve.y < 0).any() for curve in self.curves), []
        for curve in self.curves:
            usable = (np.abs(curve.y) < 1e300) & ((curve.y > 0) | (not log))
            drawn.append(
                curve._replace(x=curve.x[usable], y=np.log10(curve.y[usable]) if log else curve.y[usable])
            )
        heights = np.concatenate([np.empty(0), *(curve.y for curve in drawn)])
        low, high = (float(heights.min()), float(heights.max())) if len(heights) else (0, 1)
        end = max([float(curve.x[-1]) for curve in self.curves if len(curve.x)], default=0) or 10
        step, across = 0.5 if log else _round_step(high - low or abs(high) or 1), _round_step(end)
        low, high = math.ceil(low / step - 1.02) * step, math.floor(high / step + 1.02) * step
        return Frame(math.ceil(end / across) * across, low, high, log), drawn


def _round_step(span: float) -> float:
    """1, 2 or 5 times a power of ten, such that five to ten of them make `span`."""
    power = 10.0 ** math.floor(math.log10(max(span, 1e-290)) - 1)
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power * 10.001 >= span)


def log_ticks(low: float, high: float) -> list[tuple[float, str]]:
    powers = range(math.floor(low), math.ceil(high) + 1, 1 + int(high - low) // 7)
    digits = (1, 2, 5) if high - low < 2.5 else (1,)
    return [
        (power + math.log10(digit), brief(digit * 10.0**power))
        for power in powers
        for digit in digits
        if power < 308
    ]


def _even_ticks(low: float, high: float) -> list[tuple[float, str]]:
    step = _round_step(1.7 * (high - low))
    return [
        (k * step, plain(k * step, 5))
        for k in range(math.ceil(low / step), math.floor(high / step + 1e-9) + 1)
    ]


def _styled(named: dict[str, tuple]) -> list[Curve]:
    """Those that the legend has no room for are grey, so that none passes for another."""
    listed, room = list(named.items()), MOST_NAMED - (len(named) > MOST_NAMED)
    return [Curve(tr("others") * (k == 0), x, y, "faint") for k, (_, (x, y)) in enumerate(listed[room:])] + [
        Curve(tr(name), x, y, f"series{k % 6 + 1}", k // 6) for k, (name, (x, y)) in enumerate(listed[:room])
    ]


def _readings(sim: Simulation, kind: str, title: str) -> Content:
    found = _styled(curves.readings(up_to_date(sim, sim.run), kind))
    title = title if found or not sim.run.end else tr("{title}: none for this task", title=title)
    return Content(title, found)


def _sizes(sim: Simulation, kind: str, title: str, log: bool = False) -> Content:
    found = curves.by_layer(curves.readings(sim.run, kind), sim.setup.graph, MOST_NAMED)
    return Content(title, _styled(found), prefers_log=log)


def _success(sim: Simulation) -> Content:
    if not sim.setup.data.played:
        return _readings(sim, "accuracy", tr("Accuracy"))
    if sim.run.end:
        return _readings(sim, "reward", tr("Reward of an episode"))
    now = sim.remembered(
        "rewards", lambda: reward_readings(sim.setup, sim.state.weights), sim.setup, sim.state
    )
    levels = {
        f"{tr(name)} {plain(reward, 3)}": (np.arange(2), np.full(2, reward)) for name, reward in now.items()
    }
    return Content(tr("Reward of an episode, with these weights"), _styled(levels), are_levels=True)


def _losses(sim: Simulation) -> Content:
    batches = Curve(
        tr("each batch") * (sim.setup.steps_per_epoch > 1 or bool(sim.setup.data.played)),
        *curves.batch_losses(sim.run),
        "faint",
    )
    return Content(
        tr("Loss"), [batches, *_styled(curves.readings(up_to_date(sim, sim.run), "loss"))], prefers_log=True
    )


def _selected_weights(sim: Simulation) -> Content:
    graph, selected = sim.setup.graph, sim.selected
    if selected and selected.place.node in graph.spans:
        node, flats, title = graph[selected.place.node], selected.flat[:MOST_WEIGHTS], tr("Selected weights")
    else:
        node = graph[next(iter(graph.spans))]
        flats, title = tuple(range(min(node.size, MOST_WEIGHTS))), tr("Select a weight")
    path = weight_path(sim.run, tuple(Axis(node.name, flat, 0, 0) for flat in flats), sim.run.end)
    names = [with_scripts(element(node.label.symbol, node.shape, flat)) for flat in flats]
    found, runs = _styled({name: (path[:, 0], path[:, k + 1]) for k, name in enumerate(names)}), compared(sim)
    if len(runs) > 1 and len(found) <= 2:  # beside compared runs, a colour means a run
        own = next(colour for _, run, colour in runs if run is sim.run)
        found = [curve._replace(colour=own, dash=k) for k, curve in enumerate(found)]
    return Content(title, found)


def _compared_losses(sim: Simulation) -> Content:
    found, axis = [], sim.view.axis
    for _, trained, colour in compared(sim):
        run = up_to_date(sim, trained)
        steps, losses = curves.training_losses(run)
        found.append(Curve(named(run.name), curves.on_axis(run, steps, axis), losses, colour))
        if held_out := curves.readings(run, "loss").get("held-out"):
            found.append(Curve("", curves.on_axis(run, held_out[0], axis), held_out[1], colour, 2))
    dotted = any(curve.dash for curve in found)
    return Content(
        tr("Training loss (dotted: held out)") if dotted else tr("Training loss"), found, axis, True
    )


PLOTS: dict[str, Callable[[Simulation], Content]] = {
    "loss": _losses,
    "accuracy": _success,
    "weight_sizes": lambda sim: _sizes(sim, "weights", tr("Weight size (RMS)")),
    "gradient_sizes": lambda sim: _sizes(sim, "gradients", tr("Gradient size (RMS)"), log=True),
    "weight_history": _selected_weights,
    "compare": _compared_losses,
}


def _legend(picture: Picture, named: list[Curve]) -> float:
    """Along the foot of the picture. Returns its height."""
    pitch = 52 + 8 * max((len(curve.name) for curve in named), default=0)
    across = max(1, int((picture.bounds.width - 60) // pitch))
    named = named[: 2 * across]
    height = 20 * math.ceil(len(named) / across)
    for k, curve in enumerate(named):
        x, y = 58 + k % across * pitch, picture.bounds.bottom - height + 6 + k // across * 20
        picture.add(
            Line(((x, y), (x + 22, y)), curve.colour, 2.5, dashed=bool(curve.dash)),
            Text((x + 28, y), curve.name, 14, align="left", width=pitch - 32),
        )
    return height


def plot(name: str, sim: Simulation, width: float, height: float) -> Picture:
    picture, content = Picture(Rect(0, 0, width, height)), PLOTS[name](sim)
    (end, low, high, log), drawn = content.framed()
    foot = _legend(picture, [curve for curve in drawn if curve.name])
    area = Rect(58, 34, width - 82, max(20, height - foot - 78))

    def spot(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        return area.x + x / end * area.width, area.bottom - (y - low) / (high - low or 1) * area.height

    picture.add(
        Text((area.centre[0], 16), content.title, 16, "muted", bold=True, width=area.width),
        Text((area.centre[0], area.bottom + 32), "" if content.are_levels else tr(content.axis), 14, "muted"),
    )
    for level, label in (log_ticks if log else _even_ticks)(low, high):
        if low <= level <= high:
            x, y = spot(0, level)
            picture.add(
                Box(Rect(x, y, area.width, 1), "border", radius=0),
                Text((x - 6, y), label, 13, "muted", "right", width=50),
            )
    ticks = [] if content.are_levels else _even_ticks(0, end)
    for step, label in ticks[:: 1 + bool(area.width < 60 * len(ticks))]:
        picture.add(Text((spot(step, 0)[0], area.bottom + 13), label, 13, "muted", width=46))
    now = spot(float(curves.on_axis(sim.run, np.array(sim.step), content.axis)), 0)[0]
    picture.add(Box(Rect(min(now, area.right), area.y, 1, area.height), "wire", radius=0))
    for curve in drawn:
        points = np.stack(spot(curve.x, curve.y), axis=1)
        picture.add(Line(points, curve.colour, 1 if curve.colour == "faint" else 2, dashed=bool(curve.dash)))
    if not any(len(curve.x) for curve in drawn):
        trained = any(len(curve.x) for curve in content.curves)
        note = tr("All values are 0 or too large to draw.") if trained else tr("Train to fill this in.")
        picture.add(Text(area.centre, note, 15, "muted", width=area.width))
    return picture
