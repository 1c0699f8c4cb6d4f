"""What a video shows, shot by shot. Each shot is a copy, so the open scene stays as it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.scene import stops
from simulator.scene.simulation import Simulation

MOST_SECONDS = 3_600
TRAINING_SECONDS, SHOTS_A_SECOND = 10, 10
LETTERS_A_SECOND = 15  # as captions are read


class Shot(NamedTuple):
    sim: Simulation
    seconds: float
    done: float  # the share of the video
    pulses: bool = True


def _copy(sim: Simulation, **view: object) -> Simulation:
    return Simulation.of(sim.scene._replace(view=sim.view.changed(veiled=False, predicting=False, **view)))


def of_ticks(sim: Simulation, ticks: range, speed: float) -> Iterator[Shot]:
    """At the scene's own level of stepping, `speed` of them a second."""
    timeline, level = sim.timeline, sim.view.level
    cursors = [Cursor(ticks[0], 0 if level == "number" and ticks[0] else None)]
    while (after := timeline.after(cursors[-1], level)) and after.position in ticks:
        cursors.append(after)
        if len(cursors) / speed > MOST_SECONDS:
            raise InputError(
                tr("That would be over an hour of video. Choose fewer ticks, or a higher speed.")
            )
    shown = _copy(sim, page="diagram")
    for k, cursor in enumerate(cursors):
        shown.seek(cursor)
        yield Shot(shown, 1 / speed, k / len(cursors))


def of_training(sim: Simulation) -> Iterator[Shot]:
    """Learning is quickest at first, so early steps get more of the time."""
    if not sim.run.end:
        raise InputError(tr("This run has no steps yet. Train it first."))
    shown = _copy(sim, explained=False, question=None, only_loss=None)
    if shown.view.on_stage == ("diagram",):
        shown.look(panels=("diagram", "boundary" if sim.setup.data.is_plane else "loss"))
    # Each shot is a fresh trace, so a large model gets fewer and longer ones.
    shortest = max(1 / SHOTS_A_SECOND, min(2.5, 6 * sim.run.checkpoints[-1].seconds / sim.run.end))
    steps = np.unique(
        (np.linspace(0, 1, round(TRAINING_SECONDS / shortest)) ** 2 * sim.run.end).round().astype(int)
    ).tolist()
    for k, step in enumerate(steps):
        shown.go_to_step(step)
        if shown.cursor == Cursor():
            shown.seek(
                Cursor(
                    max(span[-1] for phase, span in shown.timeline.phases() if phase in ("forward", "loss"))
                )
            )
        seconds = 1.5 if step == sim.run.end else max(shortest, 4 / len(steps))
        yield Shot(shown, seconds, k / len(steps), pulses=False)


def of_lesson(sim: Simulation, speed: float) -> Iterator[Shot]:
    """As a clicker would go through it, with time to read each caption."""
    shown, position = Simulation.of(sim.scene), None
    shown.rebuilt = sim.rebuilt
    while stops.advance(shown):
        assert shown.stop and shown.position is not None
        reading = 2 + len(tr(shown.stop.cue.caption)) / LETTERS_A_SECOND
        revealed = shown.stop.cue.view.veiled and shown.view.tick == shown.stop.cue.view.tick
        seconds = reading if shown.position != position else 3 if revealed else 1 / speed
        position = shown.position
        yield Shot(shown, seconds, position / len(sim.lesson.stops))
