"""Compared runs side by side: how they differ, and how far each has come."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any, cast

from pydantic.fields import FieldInfo

from simulator.diagram.charts import draw_boundary
from simulator.diagram.shapes import Box, Hotspot, Picture, Text
from simulator.engine.notation import plain
from simulator.engine.words import named, tr
from simulator.models.figures.parts import Rect
from simulator.scene.choices import spelled
from simulator.scene.simulation import Simulation
from simulator.training.run import Checkpoint, Run
from simulator.training.scoring import plane_maps
from simulator.training.setup import Setup
from simulator.training.trainer import scores, scores_quickly

MOST_DIFFERENCES = 3


def compared(sim: Simulation) -> list[tuple[int, Run, str]]:
    """Each compared run's index and colour. The current run always counts."""
    runs = [(index, run) for index, run in enumerate(sim.runs) if run.compared or run is sim.run]
    return [(index, run, f"series{k % 6 + 1}") for k, (index, run) in enumerate(runs)]


def shown_point(sim: Simulation, run: Run) -> Checkpoint:
    """Other runs are shown at the checkpoint nearest below the current step, or at their end with it."""
    if run is sim.run:
        return sim.journal.now.here
    return run.checkpoints[-1] if sim.step == sim.run.end else run.checkpoint_before(sim.step)


def _settings(setup: Setup) -> dict[str, str]:
    return {
        tr(field.title or name.title()): _worded(value, field)
        for record in (setup.model, setup.task, setup.training)
        for name, value in record
        if name not in record.unused(setup.data.signature)
        for field in [type(record).model_fields[name]]
    }


def _worded(value: Any, field: FieldInfo) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if value is None:
        return tr(cast(dict[str, str], field.json_schema_extra or {}).get("blank", "off"))
    return tr(spelled(value)) if isinstance(value, str) else str(value)


def _measured(sim: Simulation, run: Run, point: Checkpoint) -> Checkpoint:
    """`point` with its scores. At a run's end, or if they are dear, the last that training read will do."""
    if point.readings or not any(each.readings for each in run.checkpoints):
        return point
    setup, weights = run.setup_at(point.step), point.state.weights
    edited = max(edit.step for edit in run.edits if edit.step <= point.step)
    earlier = (
        each for each in reversed(run.checkpoints) if each.readings and edited < each.step < point.step
    )
    if not scores_quickly(setup):
        return next(earlier, point)
    if point.step == run.end and (latest := next(earlier, None)):
        return latest
    found = sim.remembered(f"scores {run.name}", lambda: scores(setup, weights), setup, weights)
    return point._replace(readings=found)


def up_to_date(sim: Simulation, run: Run) -> Run:
    """With readings of an edit that has just been made."""
    *earlier, last = run.checkpoints
    if last.readings or run.edits[-1].step < run.end or not earlier:
        return run
    return replace(run, checkpoints=(*earlier, _measured(sim, run, last)))


def differences(setups: list[Setup]) -> list[list[str]]:
    every = [_settings(setup) for setup in setups]
    return [
        [
            f"{name}: {value}"
            for name, value in own.items()
            if any(other.get(name, value) != value for other in every)
        ]
        for own in every
    ]


def run_cards(sim: Simulation, width: float, height: float, training: bool = False) -> Picture:
    picture, runs = Picture(Rect(0, 0, width, height)), compared(sim)
    points = [shown_point(sim, run) for _, run, _ in runs]
    setups = [run.setup_at(point.step) for (_, run, _), point in zip(runs, points, strict=True)]
    pitch, listed = min(340, (width - 12) / len(runs)), differences(setups)
    rows = max(1, min(MOST_DIFFERENCES, max(map(len, listed))))
    for k, ((index, run, colour), point, setup) in enumerate(zip(runs, points, setups, strict=True)):
        card = Rect((width + 12 - len(runs) * pitch) / 2 + k * pitch, 4, pitch - 12, height - 8)
        measured = _measured(sim, run, point)
        latest = measured.readings
        part = "held-out" if "loss/held-out" in latest else "training"
        loss = latest.get(f"loss/{part}", math.nan)  # a saved scene keeps no reading that is NaN
        figures = [tr("{part} loss {loss}", part=tr(part), loss=plain(loss, 3))] if latest else []
        figures += (
            [tr("{share:.0%} right", share=latest[key])] if (key := f"accuracy/{part}") in latest else []
        )
        lines = listed[k][:rows] or [
            tr("Same settings") if len(runs) > 1 else tr("Add a run to compare with")
        ]
        lines[-1] += " …" * (len(listed[k]) > rows)
        when = tr("step {step:,}", step=point.step)
        if measured.step != point.step and not training:
            when = tr("step {step:,}, measured at {earlier:,}", step=point.step, earlier=measured.step)
        lines += [""] * (rows - len(lines)) + [when, ", ".join(figures)]
        picture.add(
            Box(card, "paper", "ink" if run is sim.run else "border", 1.6, 8),
            Box(Rect(card.x + 12, card.y + 18, 20, 4), colour, radius=2),
            Text(
                (card.x + 40, card.y + 20),
                named(run.name),
                16,
                align="left",
                bold=True,
                width=card.width - 50,
            ),
            *(
                Text(
                    (card.x + 12, card.y + 45 + 20 * row),
                    line,
                    14,
                    "ink" if row < rows else "muted",
                    "left",
                    width=card.width - 24,
                )
                for row, line in enumerate(lines)
            ),
        )
        top = card.y + 42 + 20 * len(lines)
        side = min(card.width - 24, card.bottom - top - 10)
        if side > 40 and (maps := plane_maps(setup, point.state.weights)):
            draw_boundary(
                picture,
                maps,
                setup.graph[setup.graph.output],
                setup.data,
                Rect(card.centre[0] - side / 2, top, side, side),
            )
        picture.hotspots.append(Hotspot(card, index))
    return picture
