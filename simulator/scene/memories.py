"""Storing patterns, and damaging one to recall it from."""

from __future__ import annotations

from dataclasses import replace

from simulator.data.patterns import damaged
from simulator.engine.errors import InputError
from simulator.engine.operands import Place
from simulator.engine.words import tr
from simulator.scene.simulation import Simulation
from simulator.training import randomness, stepper


def is_memory(sim: Simulation) -> bool:
    shape = sim.setup.data.signature
    return bool(sim.setup.graph.changes) and shape.inputs == shape.outputs


def _require_memory(sim: Simulation) -> None:
    if not is_memory(sim):
        raise InputError(tr("This needs a Hopfield network."))


def store(sim: Simulation) -> None:
    """The weights become the sum over all patterns. What was stored before is forgotten."""
    _require_memory(sim)
    everything = replace(sim.setup, training=sim.setup.training.changed(batch_size=None))
    trace = stepper.record(everything, sim.state)
    summed = (sim.state.weights + trace.scopes[0]["g"]).round(4)
    sim.journal.edit(tr("store the patterns"), sim.setup, sim.state._replace(weights=summed))


def damage(sim: Simulation) -> None:
    _require_memory(sim)
    rng = randomness.generator(sim.setup.training.seed, "damage", len(sim.journal.undoable))
    probe = damaged(sim.setup.data.training.targets[sim.sample], getattr(sim.setup.task, "damage", 0.2), rng)
    name = next(node.name for node in sim.setup.graph.with_role("input") if node.source == "inputs")
    sim.set_numbers(Place(name), dict(enumerate(probe.tolist())))
