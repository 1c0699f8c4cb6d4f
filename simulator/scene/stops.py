"""Recording what is on show as a stop, and putting a stop on show."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from simulator.engine.errors import InputError
from simulator.engine.operands import Cells
from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.scene import edits, memories, references
from simulator.scene.document import Scene
from simulator.scene.journal import Snapshot
from simulator.scene.lesson import MOST_STOPS, Amendment, Cue, Stop
from simulator.scene.references import Reference
from simulator.scene.simulation import Diverged, Simulation
from simulator.training.run import Run
from simulator.training.setup import Hold

READINGS = 8
Progress = Callable[[float], object]  # is told the share that is done, and may raise to cancel
_DEEDS: dict[str, Callable[[Simulation], None]] = {
    "reset": Simulation.reset,
    "store": memories.store,
    "damage": memories.damage,
}


def named(sim: Simulation, cells: Cells) -> str:
    """One number, or else the whole tensor."""
    return Reference(cells.place, cells.flat[0] if len(cells.flat) == 1 else None).written(sim.shown.graph)


def recorded(sim: Simulation, words: Cue | None = None) -> Stop:
    """What is on show, with the caption and notes of `words`."""
    now = sim.journal.now
    shown = [run for run in now.runs if run.compared or run is now.run]
    cue = (words or Cue()).changed(
        step=sim.step,
        run=shown.index(now.run),
        edits=(),
        view=sim.view,
        select=sim.selected and named(sim, sim.selected),
        opened=sim.opened,
    )
    # The run ends at the stop, so that the file keeps this very checkpoint.
    cut = now.run if sim.step == now.run.end else now.run.until(now.here)
    return Stop(cue, tuple(cut if run is now.run else run for run in shown))


def _rearrange(
    sim: Simulation, note: str, stops: list[Stop], position: int | None, typing: bool = False
) -> None:
    if len(stops) > MOST_STOPS:
        raise InputError(tr("A lesson has at most {most} stops. Chain another scene to it.", most=MOST_STOPS))
    sim.teach(note, lesson=sim.lesson._replace(stops=tuple(stops)), typing=typing)
    sim.position = position


def _current(sim: Simulation) -> int:
    if sim.stop is None or sim.position is None:
        raise InputError(tr("Go to a stop of the lesson first."))
    return sim.position


def record(sim: Simulation) -> None:
    """A new stop, after the current one."""
    stops = list(sim.lesson.stops)
    position = len(stops) if sim.stop is None else _current(sim) + 1
    stops.insert(position, recorded(sim))
    _rearrange(sim, tr("record a stop"), stops, position)


def record_again(sim: Simulation) -> None:
    stops, position = list(sim.lesson.stops), _current(sim)
    stops[position] = recorded(sim, stops[position].cue)
    _rearrange(sim, tr("record a stop"), stops, position)


def reword(sim: Simulation, cue: Cue) -> None:
    stops, position = list(sim.lesson.stops), _current(sim)
    stops[position] = stops[position]._replace(cue=cue)
    _rearrange(sim, tr("edit a stop"), stops, position, typing=True)


def move(sim: Simulation, by: int) -> None:
    stops, position = list(sim.lesson.stops), _current(sim)
    to = max(0, min(position + by, len(stops) - 1))
    stops.insert(to, stops.pop(position))
    _rearrange(sim, tr("move a stop"), stops, to)


def delete(sim: Simulation) -> None:
    stops, position = list(sim.lesson.stops), _current(sim)
    del stops[position]
    _rearrange(sim, tr("delete a stop"), stops, None)


def _train_to(sim: Simulation, step: int, together: bool, progress: Progress) -> None:
    now = sim.journal.now

    trained = now.acted_on(together)

    def report(done: int, _: int) -> None:
        progress((done + sim.step / step) / len(trained))

    for done, (index, run, _) in enumerate(trained):
        if step > max(run.end, now.run.end):
            sim.go_to_step(run.end, index)
            with suppress(Diverged):  # a lesson may be about just that
                for part in range(1, READINGS + 1):  # each part ends with a reading for the plots
                    goal = run.end + math.ceil((step - run.end) * part / READINGS)
                    sim.train(goal - sim.step, partial(report, done))
    sim.go_to_step(step, now.current)


def _amend(sim: Simulation, edit: Amendment) -> None:
    if edit.do:
        _DEEDS[edit.do](sim)
    for section in ("data", "model", "training"):
        if changes := getattr(edit, section):
            sim.change(section, **changes)
    for text, number in [*edit.set.items(), *edit.scale.items()]:
        reference = references.parse(text, sim.timeline)
        place, flat = reference.cells(sim.shown.graph)
        if sim.shown.graph[place.node].operation and "=" not in text:
            sim.edit(
                tr("hold {name}", name=place.node), edits.hold, Hold(place.node, number, None, reference.flat)
            )
        else:
            old = reference.values(sim.moment) if text in edit.scale else [1] * len(flat)
            sim.set_numbers(place, {k: float(value * number) for k, value in zip(flat, old, strict=True)})


def _rebuilt(stop: Stop, progress: Progress) -> Snapshot:
    cue, runs = stop
    if not cue.edits and cue.step == runs[cue.run].end:
        return Snapshot(runs, cue.run, runs[cue.run].checkpoints[-1])
    start = Scene(
        "", "", runs, cue.run, runs[cue.run].checkpoints[0], cue.view.changed(question=None, only_loss=None)
    )
    sim = Simulation.of(start)
    for edit in cue.edits:
        _train_to(sim, edit.step, cue.view.side_by_side, progress)
        _amend(sim, edit)
    _train_to(sim, cue.step, cue.view.side_by_side, progress)
    return sim.journal.now


def at_stop(sim: Simulation, position: int, progress: Progress = bool) -> Simulation:
    """A copy that shows one stop, as it was prepared."""
    stop = cue, runs = sim.lesson.stops[position]
    key = (runs, cue.run, repr(cue.edits), cue.step, cue.view.side_by_side)
    try:
        if key not in sim.rebuilt:
            sim.rebuilt[key] = _rebuilt(stop, progress)
        there = Simulation.of(Scene(sim.title, sim.description, *sim.rebuilt[key], cue.view, sim.lesson))
        there.position, there.rebuilt = position, sim.rebuilt
        if cue.select:
            there.selection = references.parse(cue.select, there.timeline).cells(there.shown.graph)
    except InputError as error:
        raise InputError(str(error), tr("Stop {number}", number=position + 1)) from None
    node = cue.opened and there.shown.graph.nodes.get(cue.opened.node)
    if cue.opened and node and 0 <= (cue.opened.time or 0) < (node.loop.length if node.loop else 10**9):
        there.open_part(cue.opened._replace(row=None))
    return there


def visit(sim: Simulation, position: int, progress: Progress = bool) -> None:
    """Work from before the lesson stays in the list of runs. Improvising is dropped, until an undo."""
    there, lesson_runs = (
        at_stop(sim, position, progress),
        {run for stop in sim.lesson.stops for run in stop.runs},
    )
    begins = not sim.has_visited
    kept = tuple(
        run if run.archived and not run.compared else _put_aside(run)
        for run in sim.runs
        if run not in lesson_runs and (begins or (run.archived and not run.compared))
    )
    now = there.journal.now
    sim.arrive(now._replace(runs=now.runs + kept))
    sim.view, sim.selection, sim.position = there.view, there.selection, position
    sim.open_part(there.opened)


def _put_aside(run: Run) -> Run:
    return replace(run, name=tr("{name} (before the lesson)", name=run.name), compared=False, archived=True)


def advance(sim: Simulation, progress: Progress = bool) -> bool:
    """One press of the clicker. False if the lesson is over."""
    if sim.view.veiled:
        sim.forward()
        return True
    position = 0 if sim.stop is None else _current(sim) + 1
    if position == len(sim.lesson.stops):
        return False
    if sim.lesson.stops[position].cue.walk and sim.stop:
        goal, after = at_stop(sim, position, progress), sim.stepped(1)
        if after and _order(sim.step, after) < _order(goal.step, goal.cursor):
            close_up = sim.view.close_up
            sim.forward()
            sim.look(close_up=close_up if close_up == goal.view.close_up else None)
            return True
    visit(sim, position, progress)
    return True


def is_walking(sim: Simulation) -> bool:
    """Whether the clicker has left the current stop, on its way to the next."""
    following = sim.lesson.stops[_current(sim) + 1 :][:1]
    if not (following and following[0].cue.walk):
        return False
    here = at_stop(sim, _current(sim))
    return _order(here.step, here.cursor) < _order(sim.step, sim.cursor)


def _order(step: int, cursor: Cursor) -> tuple[float, ...]:
    return step, cursor.position, math.inf if cursor.number is None else cursor.number
