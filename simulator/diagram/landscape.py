"""Puts a scene's runs on an error surface."""

from __future__ import annotations

import numpy as np

from simulator.diagram.comparison import compared, shown_point
from simulator.diagram.relief import Relief, Trail
from simulator.diagram.shapes import Picture
from simulator.engine.errors import InputError
from simulator.engine.operands import Place
from simulator.scene.simulation import Simulation
from simulator.training.surface import Axis, Surface, weight_path

TURN, TILT = -0.6, 0.6
REACH = 3.0


def axis_around(sim: Simulation, weight: str, flat: int) -> Axis:
    value = float(sim.setup.graph.weight(sim.state.weights, weight).flat[flat])
    middle = round(value) if abs(value) < 1e9 else 0
    return Axis(weight, flat, middle - REACH, middle + REACH)


def axes_of(sim: Simulation) -> tuple[Axis, Axis]:
    """The chosen axes, or else the first two weights that are not frozen."""
    setup, chosen = sim.setup, sim.view.surface
    if chosen and all(axis.position(setup) is not None and axis.low < axis.high for axis in chosen):
        return chosen
    if setup.graph.weight_count < 2:
        raise InputError("An error surface needs a model with two weights or more.")
    first, second = (
        axis_around(sim, *setup.graph.weight_at(int(k)))
        for k in np.argsort(setup.frozen_flat, kind="stable")[:2]
    )
    sim.look(surface=(first, second))
    return first, second


def _trails(sim: Simulation, axes: tuple[Axis, Axis]) -> list[Trail]:
    trails = []
    for _, run, colour in sorted(compared(sim), key=lambda each: each[1] is sim.run):
        point = shown_point(sim, run)
        positions = [axis.position(run.setup_at(point.step)) for axis in axes]
        if None not in positions:
            path = np.vstack(
                [weight_path(run, axes, point.step)[:, 1:], point.state.weights[np.array(positions)]]
            )
            trails.append(Trail(path, colour, run.name))
    return trails


def relief_of(sim: Simulation, surface: Surface, title: str, arrow: bool) -> Relief:
    axes = surface.axes
    trails = sim.remembered("trails", lambda: _trails(sim, axes), sim.journal.now, sim.view.surface)
    first, second = (sim.trace.symbol(Place(axis.weight), axis.flat) for axis in axes)
    slopes = sim.flat_gradient[np.array([axis.position(sim.setup) for axis in axes])].tolist()
    return Relief(surface, title, (first, second), trails, (slopes[0], slopes[1]) if arrow else None)


def surface_thumbnail(sim: Simulation) -> Picture:
    surface = Surface(sim.setup, sim.state.weights, axes_of(sim))
    surface.work()
    return relief_of(sim, surface, "", arrow=True).solid(640, 480, TURN, TILT)
