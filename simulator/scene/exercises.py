"""Homework: a step with some of its numbers left blank, each student's own weights, and the marking."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from hashlib import shake_128
from pathlib import Path
from typing import NamedTuple

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.explain import explain
from simulator.engine.expression import Array
from simulator.engine.moment import Moment
from simulator.engine.operands import Cells
from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.scene import references, selection
from simulator.scene.document import Scene
from simulator.scene.lesson import MOST_BLANKS, Attempt, Exercise
from simulator.scene.references import Reference
from simulator.scene.simulation import Simulation
from simulator.scene.view import View
from simulator.training.run import Run
from simulator.training.setup import Setup, State

ROUND_NUMBERS = np.array([tenths / 10 for tenths in range(-9, 10) if tenths])


class Question(NamedTuple):
    name: str
    reference: Reference
    cursor: Cursor  # on the first tick that writes it
    symbol: str
    formulas: tuple[str, ...]
    answer: float
    change: float  # of a weight in its update; otherwise 0


def add_selected(sim: Simulation) -> None:
    """A weight is given, so for a weight it is the updated value that is asked for."""
    (place, flats), graph = selection.required(sim), sim.shown.graph
    sim.setup.check_trainable()
    if not sim.shown.updates:
        raise InputError(tr("An exercise is about a training step. Go back to the training data first."))
    updated = place.node in graph.spans and not place.gradient
    if not Reference(place, 0, updated).ticks(sim.timeline):
        raise InputError(tr("This number is given. Select a computed value, a gradient or a weight."))
    added = [Reference(place, flat, updated).written(graph) for flat in flats[: MOST_BLANKS + 1]]
    blanks = tuple(dict.fromkeys([*sim.exercise.blanks, *added]))
    if len(blanks) > MOST_BLANKS:
        raise InputError(tr("An exercise has at most {most} blanks.", most=MOST_BLANKS))
    sim.teach(tr("add a blank"), exercise=sim.exercise.changed(blanks=blanks))


def blank_cells(sim: Simulation) -> list[Cells]:
    """Where the teacher's blanks are, but for any that a change of settings has taken away."""
    found = []
    for name in sim.exercise.blanks:
        with suppress(InputError):
            found.append(references.parse(name, sim.timeline).cells(sim.shown.graph))
    return found


def remove(sim: Simulation, name: str) -> None:
    kept = tuple(blank for blank in sim.exercise.blanks if blank != name)
    sim.teach(tr("remove a blank"), exercise=sim.exercise.changed(blanks=kept))


def _own_weights(sim: Simulation, student: str) -> Array:
    """A hash, and not a random generator, so that every machine and version gives the same."""
    name = " ".join(unicodedata.normalize("NFKC", student).casefold().split())
    drawn = shake_128(f"{sim.exercise.seed} {name}".encode()).digest(sim.setup.graph.weight_count)
    return ROUND_NUMBERS[np.frombuffer(drawn, np.uint8) % len(ROUND_NUMBERS)].astype(sim.state.weights.dtype)


def _on_its_own(sim: Simulation) -> Setup:
    """What can be worked out by hand: one sample, no dropout, and an optimiser with no past."""
    sim.setup.check_trainable()
    alone = sim.seen_at(Cursor())
    alone.look(question=None, only_loss=None)
    return replace(alone.alone, data=replace(alone.alone.data, played=False), updates=True)


def _scene(sim: Simulation, setup: Setup, weights: Array, exercise: Exercise) -> Simulation:
    run = Run.starting(setup, State(0, weights, setup.empty_memory()))
    return Simulation(Scene(sim.title, "", (run,), 0, run.checkpoints[0], View(), exercise=exercise))


def for_student(sim: Simulation, student: str) -> Simulation:
    setup, weights = _on_its_own(sim), sim.state.weights
    if sim.exercise.seed is not None:
        samples = setup.data.training
        inputs, targets = (each.clip(-1e300, 1e300).round(2) for each in (samples.inputs, samples.targets))
        rounded = replace(samples, inputs=inputs, targets=targets)
        setup, weights = (
            replace(setup, data=replace(setup.data, training=rounded)),
            _own_weights(sim, student),
        )
    own = _scene(sim, setup, weights, sim.exercise)
    own.concealed = True
    return own


def formula_at(moment: Moment, index: int) -> str:
    return explain(Moment(moment.trace, moment.timeline, Cursor(index))).formula


def questions(own: Simulation) -> list[Question]:
    """In the order in which the step computes them."""
    moment, timeline, found = own.moment, own.timeline, []
    if not own.exercise.blanks:
        raise InputError(tr("The exercise has no blanks yet. Select a number and make it one."))
    for name in own.exercise.blanks:
        try:
            reference = references.parse(name, timeline)
            ticks = reference.ticks(timeline)
            if reference.flat is None or not ticks:
                raise InputError(tr("should be one number that the step computes"))
        except InputError as error:
            raise InputError(str(error), tr("The blank “{name}”", name=name[:40])) from None
        found.append(
            Question(
                name,
                reference,
                reference.cursor(timeline, ticks[0]),
                reference.symbol(moment),
                tuple(formula_at(moment, index) for index in ticks[:3]),
                answer := float(reference.values(moment)[0]),
                answer - float(reference._replace(updated=False).values(moment)[0]),
            )
        )
    return sorted(found, key=lambda question: question.cursor)


def is_right(exercise: Exercise, question: Question, given: float | None) -> bool:
    if given is None or not math.isfinite(question.answer):
        return False
    allowed = max(exercise.tolerance, exercise.percent / 100 * abs(question.answer))
    allowed = min(allowed, abs(question.change) / 4 or math.inf)  # or copying the old weight would do
    return abs(given - question.answer) <= allowed + 1e-12 * abs(question.answer)


def show_what_is_earned(own: Simulation, asked: list[Question], answers: Mapping[str, float]) -> None:
    """The cursor stops short of the first open blank's tick, so nothing that hints at one is on show."""
    open_ones = [each for each in asked if not is_right(own.exercise, each, answers.get(each.name))]
    if open_ones:
        own.seek(Cursor(open_ones[0].cursor.position - 1))
    else:
        own.seek(Cursor(max(each.reference.ticks(own.timeline)[-1] for each in asked)))


def hand_in(sim: Simulation) -> None:
    now, exercise = datetime.now().astimezone().isoformat(timespec="seconds"), sim.exercise
    attempts = (*exercise.attempts, Attempt(time=now, answers=exercise.answers))
    sim.teach(tr("check answers"), exercise=exercise.changed(attempts=attempts))


def handed_out(sim: Simulation) -> Simulation:
    """The students' copy. It has no lesson, whose captions could hold the answers."""
    questions(for_student(sim, ""))
    exercise = sim.exercise.changed(handed_out=True, student="", answers={}, attempts=())
    return _scene(sim, _on_its_own(sim), sim.state.weights, exercise)


def save_copy(sim: Simulation, copy: Simulation, path: Path) -> None:
    if path.resolve() == sim.path:
        raise InputError(tr("is your own copy. Give the students' copy another name."), str(path))
    copy.save(path)
