"""Editing the samples of a task in the plane."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from simulator.data.dataset import Samples
from simulator.engine.words import tr
from simulator.models.figures.parts import Point
from simulator.scene import edits
from simulator.scene.simulation import Simulation


class Which(NamedTuple):
    held_out: bool
    sample: int


def nearest(sim: Simulation, to: Point, within: float) -> Which | None:
    data, found = sim.setup.data, []
    for samples in filter(None, (data.training, data.held_out)):
        distances = np.hypot(*(samples.inputs - to).T)
        found.append((distances.min(), Which(samples is data.held_out, int(distances.argmin()))))
    distance, which = min(found)
    return which if distance <= within else None


def follow(sim: Simulation, which: Which) -> None:
    """Show a point in the diagram, if this step's batch has it."""
    positions = np.flatnonzero(sim.setup.batch(sim.step) == which.sample)
    if len(positions) and not which.held_out:
        sim.look(sample=int(positions[0]))


def add(sim: Simulation, point: Point, target: float) -> None:
    def change(old: Samples) -> Samples:
        return Samples(np.vstack([old.inputs, point]), np.vstack([old.targets, [target]]))

    sim.edit(tr("add a point"), edits.change_points, False, change)


def move(sim: Simulation, which: Which, to: Point, gesture: object = None) -> None:
    def change(old: Samples) -> Samples:
        inputs = old.inputs.copy()
        inputs[which.sample] = to
        return Samples(inputs, old.targets)

    sim.edit(tr("move a point"), edits.change_points, which.held_out, change, gesture=gesture)


def delete(sim: Simulation, which: Which) -> None:
    sim.edit(
        tr("delete a point"),
        edits.change_points,
        which.held_out,
        lambda old: old[np.arange(len(old)) != which.sample],
    )
