"""Training as a series of short legs, each ending in a checkpoint, until a goal is met."""

from __future__ import annotations

from collections.abc import Iterator
from time import perf_counter
from typing import NamedTuple

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.notation import plain
from simulator.engine.words import later
from simulator.training.episodes import reward_readings
from simulator.training.run import Checkpoint, Leg, this_machine
from simulator.training.scoring import score
from simulator.training.setup import Setup
from simulator.training.stepper import Progress, advance

LEG_SECONDS = 0.02  # which is also the most that a rewind replays
SECONDS_PER_READING_SECOND = 12  # readings get this small a share of the time
READING_SAMPLES = 512
QUICK_VALUES = 8_000_000  # about 30 ms of scoring
DEAR_SECONDS = 0.04  # with steps this long, or a slow model, a reading is taken only every so many


class Goal(NamedTuple):
    """When to stop. A value that is not finite always stops training."""

    steps: int | None = None
    loss_below: float | None = None  # the mean over the last epoch
    gradient_above: float | None = None
    gradient_below: float | None = None


def train(
    setup: Setup, start: Checkpoint, goal: Goal, longest_leg: int = 10**6, read: bool = True
) -> Iterator[Leg]:
    here, last = start, np.inf if goal.steps is None else start.step + goal.steps
    seconds_per_step, next_reading = LEG_SECONDS, 0.0
    recent, last_read = np.empty(0), start.step
    sparse = max(25, 7 * min(len(setup.data.training), READING_SAMPLES) // setup.batch_size)
    while here.step < last:
        # Early legs are short, for plots to show the start. A tiny model's path is kept step by step.
        detail = here.step // (500 if setup.graph.weight_count <= 8 else 12)
        steps = int(max(1, min(detail, LEG_SECONDS / seconds_per_step, longest_leg, last - here.step)))
        began = perf_counter()
        progress = advance(setup, here.state, steps)
        seconds_per_step = (perf_counter() - began) / steps

        recent = np.concatenate([recent[len(recent) + 1 - setup.steps_per_epoch :], progress.record[:, 0]])
        done, stop, level = _first_met(
            goal, progress.record, recent, setup.steps_per_epoch, here.step == start.step
        )
        faulty = not _is_finite(progress) and (clean := _finite_steps(setup, here, steps)) <= done
        if faulty:
            done, stop = clean, later("A value is no longer finite.")
        if done == 0:
            yield Leg(progress.record[:0], here, stop, faulty, level)
            return
        if done < steps:
            progress = advance(setup, here.state, done)

        seen = here.samples + setup.samples_between(here.step, here.step + done)
        here = Checkpoint(
            progress.state, here.seconds + seconds_per_step * done, seen, machine=this_machine(setup.backend)
        )
        # Learning is quickest at first, so there readings come at growing intervals, unless they are dear.
        is_due = perf_counter() >= next_reading or here.step >= 1.5 * last_read or stop or here.step == last
        if setup.is_slow or seconds_per_step > DEAR_SECONDS:
            is_due = (here.step - 1) // sparse != (here.step - done - 1) // sparse
        if read and is_due:
            last_read = here.step
            began = perf_counter()
            here = here._replace(readings=readings(setup, progress))
            next_reading = perf_counter() + (perf_counter() - began) * SECONDS_PER_READING_SECOND
        yield Leg(progress.record, here, stop, faulty, level)
        if stop:
            return


def _first_met(goal: Goal, record: Array, losses: Array, epoch: int, first_leg: bool) -> tuple[int, str, str]:
    """How many steps of a leg come before the one that meets the goal, and how it does."""
    found, lengths = [(len(record), "", "")], record[:, 1]

    def look(values: Array, met: Array, reason: str) -> None:
        met[: int(first_leg)] = False  # so that training can go on from where it stopped
        if met.any():
            found.append((int(met.argmax()), reason, plain(float(values[met.argmax()]))))

    if goal.loss_below is not None:
        with np.errstate(all="ignore"):
            sums = np.concatenate([np.full(epoch - 1, -np.inf), [0], losses.cumsum()])
            means = (sums[epoch:] - sums[:-epoch])[-len(record) :] / epoch
        look(means, means <= goal.loss_below, later("The loss has reached {level}."))
    if goal.gradient_above is not None:
        look(lengths, lengths > goal.gradient_above, later("The gradient's length has risen to {level}."))
    if goal.gradient_below is not None:
        look(lengths, lengths < goal.gradient_below, later("The gradient's length has fallen to {level}."))
    return min(found, key=lambda pair: pair[0])


def _is_finite(progress: Progress) -> bool:
    state = progress.state
    return all(
        np.isfinite(array).all() for array in (progress.record[:, 0], state.weights, *state.memory.values())
    )


def _finite_steps(setup: Setup, start: Checkpoint, steps: int) -> int:
    state = start.state
    while state.step < start.step + steps and _is_finite(progress := advance(setup, state, 1)):
        state = progress.state
    return state.step - start.step


def scores(setup: Setup, weights: Array) -> dict[str, float]:
    found = {}
    for part, held_out in [("training", False), ("held-out", True)][: 1 + bool(setup.data.held_out)]:
        result = score(setup, weights, held_out, READING_SAMPLES)
        found[f"loss/{part}"] = result.loss
        if result.accuracy is not None:
            found[f"accuracy/{part}"] = result.accuracy
    return found


def scores_quickly(setup: Setup) -> bool:
    samples = sum(
        min(len(part), READING_SAMPLES) for part in (setup.data.training, setup.data.held_out or ())
    )
    return samples * setup.values_per_sample < QUICK_VALUES and not setup.is_slow


def readings(setup: Setup, progress: Progress) -> dict[str, float]:
    """What the plots show besides each step's loss. Sizes are root mean squares."""
    graph, weights = setup.graph, progress.state.weights
    found = scores(setup, weights)
    if setup.data.played:
        found |= {f"reward/{name}": reward for name, reward in reward_readings(setup, weights).items()}
    with np.errstate(all="ignore"):
        for kind, flat in [("weights", weights), ("gradients", progress.gradient)]:
            for name in graph.stacks:
                numbers = graph.weight(flat, name).ravel()
                found[f"{kind}/{name}"] = float(numbers.dot(numbers) / numbers.size) ** 0.5
    return found
