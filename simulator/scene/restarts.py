"""The ways to begin a run again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from simulator.engine.words import tr
from simulator.scene.edits import redrawn
from simulator.scene.journal import Journal
from simulator.training.run import Run
from simulator.training.setup import Setup, State
from simulator.training.surface import Axis


def _first_state(run: Run, setup: Setup) -> State:
    setup.check_trainable()
    return (
        setup.first_state() if run.pretrained else setup.adopt(run.edits[0].setup, run.checkpoints[0].state)
    )


def reset(journal: Journal, together: bool, new_weights: bool) -> None:
    starts = {}
    for index, run, point in journal.now.acted_on(together):
        setup = run.setup_at(point.step)
        state = _first_state(run, setup)
        if new_weights:
            setup = replace(setup, training=setup.training.changed(seed=(setup.training.seed + 1) % 2**32))
        starts[index] = setup, redrawn(setup, state) if new_weights else state
    journal.restart(tr("reset"), starts)


def start_from(journal: Journal, axes: Sequence[Axis], values: Sequence[float]) -> None:
    """Every compared run starts again from the present weights, with two of them moved."""
    now, starts = journal.now, {}
    for index, run, point in now.acted_on(together=True):
        setup = run.setup_at(point.step)
        weights = setup.adopt(now.run.setup_at(now.here.step), now.here.state).weights
        for axis, value in zip(axes, values, strict=True):
            if (position := axis.position(setup)) is not None:
                weights[position] = value
        starts[index] = setup, State(0, weights, setup.empty_memory())
    journal.restart(tr("set the start"), starts, keep=True)


def add_run(journal: Journal) -> None:
    """Another run from the same initial weights, to be given other settings."""
    setup = journal.now.run.setup_at(journal.now.here.step)
    journal.add_run(setup, _first_state(journal.now.run, setup))
