"""The two timelines under the diagram: the ticks of this step, and all steps under the loss curve."""

from __future__ import annotations

import numpy as np

from simulator.diagram.shapes import Box, Hotspot, Line, Picture, Text
from simulator.engine.expression import Array
from simulator.engine.notation import plain
from simulator.engine.words import tr
from simulator.models.figures.parts import Rect
from simulator.scene.simulation import Simulation
from simulator.training.run import Run

LEFT = 150


def _heading(picture: Picture, y: float, title: str, detail: str) -> None:
    picture.add(
        Text((14, y), title, 13, "muted", "left", width=LEFT - 22),
        Text((14, y + 19), detail, 13, align="left", bold=True, width=LEFT - 22),
    )


def tick_timeline(sim: Simulation, width: float, height: float) -> Picture:
    picture, timeline, (index, number) = Picture(Rect(0, 0, width, height)), sim.timeline, sim.cursor
    bar = Rect(LEFT, 27, width - LEFT - 16, 16)
    pitch = bar.width / len(timeline)
    counted = (
        tr("This step")
        if number is None
        else tr("Number {number:,} of {count:,}", number=number + 1, count=timeline.size(index))
    )
    _heading(picture, 16, counted, tr("tick {index:,} of {last:,}", index=index, last=len(timeline) - 1))
    free_from, phases = bar.right, timeline.phases()
    for phase, span in phases:
        x, done = bar.x + span[0] * pitch, max(0, min(len(span), index + 1 - span[0]))
        picture.add(Box(Rect(x, bar.y, len(span) * pitch, bar.height), phase, radius=0, alpha=0.25))
        picture.add(Box(Rect(x, bar.y, done * pitch, bar.height), phase, radius=0))
    for phase, span in phases[:0:-1]:
        name = (
            tr("Backward through time")
            if phase == "backward" and timeline.graph.with_role("previous")
            else tr(phase.title())
        )
        x = min(bar.x + span[0] * pitch, free_from - sum(7.6 if letter.isascii() else 13 for letter in name))
        picture.add(Text((x, 15), name, 13, phase, "left", bold=True))
        free_from = x - 8
    for start in range(1, len(timeline)) if pitch >= 7 else timeline.block_starts(int(bar.width / 7)):
        picture.add(Box(Rect(bar.x + start * pitch - 1, bar.y, 2, bar.height), "panel", radius=0))
    x = bar.x + (index + (1 if number is None else (number + 1) / timeline.size(index))) * pitch - 1
    picture.add(
        Box(Rect(x - 1, bar.y - 4, 2, 24), "ink", radius=0),
        Box(Rect.around(x, bar.bottom + 6, 9, 9), "ink", radius=5),
    )
    picture.hotspots.append(Hotspot(bar, len(timeline)))
    return picture


def loss_timeline(sim: Simulation, width: float, height: float) -> Picture:
    picture, run = Picture(Rect(0, 0, width, height)), sim.run
    plot = Rect(LEFT, 8, width - LEFT - 16, height - 16)
    epoch = sim.step // sim.setup.steps_per_epoch
    title = (
        tr("Recomputed")
        if run.is_recomputed(sim.step)
        else tr("Epoch {epoch:,}", epoch=epoch)
        if sim.setup.steps_per_epoch > 1
        else tr("Training")
    )
    _heading(picture, height / 2 - 10, title, tr("step {step:,} of {end:,}", step=sim.step, end=run.end))
    others = [other for other in sim.runs if other.compared and other is not run]
    end = max(1, *(each.end for each in [run, *others]))
    picture.add(Box(Rect(plot.x, plot.bottom, plot.width, 1), "border", radius=0))
    if end > 1:
        _loss_curves(picture, plot, end, [*others, run])
    for edit in run.edits:
        if edit.note and run.end:
            x = plot.x + edit.step / end * plot.width
            picture.add(
                Line(
                    ((x - 5, plot.bottom + 6), (x + 5, plot.bottom + 6), (x, plot.bottom - 4)),
                    "update",
                    filled=True,
                )
            )
            picture.hotspots.append(Hotspot(Rect.around(x, plot.bottom, 14, 18), edit))
    x = plot.x + sim.step / end * plot.width
    on_left = x > plot.centre[0]
    text = tr("loss {loss}", loss="?" if sim.view.predicting or sim.view.veiled else plain(sim.loss))
    hint = tr("Press Train to learn, then click the curve to go back.")
    picture.add(*[Text(plot.centre, hint, 13, "muted", width=plot.width - 220)] * (not run.end))
    picture.add(
        Box(
            Rect(x + (-12 - 7 * len(text) if on_left else 2), plot.y - 5, 7 * len(text) + 10, 18),
            "panel",
            radius=0,
            alpha=0.85,
        ),
        Box(Rect(x - 1, plot.y - 4, 2, plot.height + 6), "ink", radius=0),
        Text((x + (-8 if on_left else 8), plot.y + 4), text, 13, "muted", "right" if on_left else "left"),
    )
    picture.hotspots.insert(0, Hotspot(plot, end))
    return picture


def _loss_curves(picture: Picture, plot: Rect, end: int, runs: list[Run]) -> None:
    """A line for the mean, in a band from lowest to highest. The axis is logarithmic over a wide range."""
    curves = [run.history.binned(int(plot.width / 4)) for run in runs]
    every = np.concatenate([means for _, _, means, _ in curves])
    if len(every) < 2:
        return
    peak = max(float(highs.max(initial=0)) for *_, highs in curves)
    log = every.min() > 0 and peak / 100 > every.min()
    low, high = np.log([every.min(), peak]) if log else (min(0, every.min()), peak)

    def points(steps: Array, values: Array) -> Array:
        heights = ((np.log(np.maximum(values, every.min())) if log else values) - low) / (high - low or 1)
        return np.stack([plot.x + steps / end * plot.width, plot.bottom - heights * plot.height], axis=1)

    steps, lows, _, highs = curves[-1]
    picture.add(Line(np.vstack([points(steps, lows), points(steps, highs)[::-1]]), "border", filled=True))
    for run, (steps, _, means, _) in zip(runs, curves, strict=True):
        picture.add(Line(points(steps, means), "ink" if run is runs[-1] else "wire", 1))
