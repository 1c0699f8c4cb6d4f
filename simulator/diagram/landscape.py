"""Puts a scene's runs on an error surface."""

from __future__ import annotations

import numpy as np

from simulator.diagram.comparison import compared, shown_point
from simulator.diagram.relief import Relief, Trail
from simulator.engine import words
from simulator.engine.errors import InputError
from simulator.engine.operands import Place
from simulator.engine.words import named, tr
from simulator.scene.simulation import Simulation
from simulator.training.surface import Axis, Surface, others_move, weight_path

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
        raise InputError(tr("An error surface needs a model with two weights or more."))
    first, second = (
        axis_around(sim, *setup.graph.weight_at(int(k)))
        for k in np.argsort(setup.frozen_flat, kind="stable")[:2]
    )
    sim.look(surface=(first, second))
    return first, second


def _trails(sim: Simulation, axes: tuple[Axis, Axis]) -> list[Trail]:
    trails = []
    for _, run, colour in compared(sim):
        point = shown_point(sim, run)
        positions = [axis.position(run.setup_at(point.step)) for axis in axes]
        if None not in positions:
            path = np.vstack(
                [weight_path(run, axes, point.step)[:, 1:], point.state.weights[np.array(positions)]]
            )
            trails.append(Trail(path, colour, named(run.name), run is sim.run))
    return trails


def relief_of(sim: Simulation, surface: Surface, title: str, arrow: bool) -> Relief:
    axes = surface.axes
    trails = sim.remembered(
        "trails", lambda: _trails(sim, axes), sim.journal.now, sim.view.surface, words.language
    )
    first, second = (sim.trace.symbol(Place(axis.weight), axis.flat) for axis in axes)
    slopes = sim.flat_gradient[np.array([axis.position(sim.setup) for axis in axes])].tolist()
    return Relief(surface, title, (first, second), trails, (slopes[0], slopes[1]) if arrow else None)


class Source:
    """One surface, which stays on show until the next is finished."""

    def __init__(self, of_batch: bool) -> None:
        self.of_batch = of_batch
        self.shown: Surface | None = None
        self.coming: Surface | None = None
        self.title = self._next_title = ""
        self._wanted: object = None

    def want(self, sim: Simulation, patient: bool) -> None:
        """A `patient` call lets the surface that is under way finish first."""
        setup, axes = sim.setup, axes_of(sim)
        others = np.delete(sim.state.weights, np.array([axis.position(setup) for axis in axes]))
        samples = setup.batch(sim.step) if self.of_batch else None
        wanted = (
            setup.graph,
            setup.data,
            setup.holds,
            axes,
            others.tobytes(),
            None if samples is None else samples.tobytes(),
            words.language,  # of its title
        )
        if wanted == self._wanted or (patient and self.coming):
            return
        if self.shown and (
            self.shown.axes != axes
            or not isinstance(self._wanted, tuple)
            or self._wanted[0] is not setup.graph
        ):
            self.shown = None
        self._wanted, self.coming = wanted, Surface(setup, sim.state.weights, axes, samples)
        count, every = len(self.coming.samples), len(setup.data.training)
        if self.of_batch:
            self._next_title = tr("The batch of step {step}", step=f"{sim.step:,}")
            return
        part = tr("All the data") if count == every else tr("The first {count} samples", count=f"{count:,}")
        self._next_title = tr("{data}, a slice", data=part) if others_move(setup, axes) else part

    def relief(self, sim: Simulation) -> Relief | None:
        if not (self.shown and self.shown.axes == sim.view.surface):
            return None
        arrow = self.of_batch or sim.setup.steps_per_epoch == 1
        return relief_of(sim, self.shown, self.title, arrow and not sim.setup.graph.changes)

    def work(self, seconds: float = 0.002) -> bool:
        """Whether that finished a surface."""
        if self.coming:
            self.coming.work(seconds)
            if self.coming.is_finished:
                self.shown, self.title, self.coming = self.coming, self._next_title, None
                return True
        return False


def source_of(sim: Simulation, of_batch: bool) -> Source:
    """All views of a scene share it."""
    return sim.remembered(f"surface {of_batch}", lambda: Source(of_batch))


def finished_relief(sim: Simulation, of_batch: bool) -> Relief:
    source = source_of(sim, of_batch)
    source.want(sim, patient=False)
    source.work(np.inf)
    relief = source.relief(sim)
    assert relief
    return relief
