"""Lessons and exercises, as a scene file holds them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from pydantic import Field

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models import Record
from simulator.models.figures.parts import Opened
from simulator.scene.history import read_history, write_history
from simulator.scene.sections import Json
from simulator.scene.validation import validated
from simulator.scene.view import View
from simulator.training.run import Run

MOST_STOPS, MOST_BLANKS = 200, 200


class Amendment(Record):
    """An edit that is written by hand. Its numbers are named as in `references`."""

    step: int = Field(0, ge=0)
    do: Literal["reset", "store", "damage"] | None = None
    model: Json = Field(default_factory=dict)
    data: Json = Field(default_factory=dict)
    training: Json = Field(default_factory=dict)
    set: dict[str, float] = Field(default_factory=dict)
    scale: dict[str, float] = Field(default_factory=dict)


class Cue(Record):
    """All of a stop but its runs."""

    caption: str = Field("", max_length=600)
    notes: str = Field("", max_length=5000)
    step: int = Field(0, ge=0, le=10**9)
    run: int = Field(0, ge=0)
    edits: tuple[Amendment, ...] = ()
    view: View = Field(default_factory=View)
    select: str | None = None
    opened: Opened | None = None
    walk: bool = False  # whether it is reached tick by tick from the stop before
    then: Literal["wait", "play", "train"] = "wait"


class Stop(NamedTuple):
    """It has its own runs, so nothing that is done to the scene can change what it shows."""

    cue: Cue
    runs: tuple[Run, ...]


class Lesson(NamedTuple):
    stops: tuple[Stop, ...] = ()
    next: str = ""  # the scene that follows: a bundled name, or a path from this scene's folder


class Attempt(Record):
    time: str
    answers: dict[str, float]


class Exercise(Record):
    blanks: tuple[str, ...] = Field((), max_length=MOST_BLANKS)
    instructions: str = Field("", max_length=600, title="Instructions")
    tolerance: float = Field(0.0005, ge=0, title="Tolerance", description="An answer this close is right")
    percent: float = Field(1.0, ge=0, le=100, title="Or, in %", description="So is one within this share")
    seed: int | None = Field(
        None,
        ge=0,
        title="Seed",
        description="With a seed, each student's name picks their own round weights",
        json_schema_extra={"blank": "Same for all"},
    )
    handed_out: bool = False  # such a file opens as the exercise, and shows nothing else
    student: str = Field("", max_length=100)
    answers: dict[str, float] = Field(default_factory=dict)  # as they stand, checked or not
    attempts: tuple[Attempt, ...] = ()


class Teaching(NamedTuple):
    lesson: Lesson
    exercise: Exercise


class _Section(Record):
    stops: list[Json] = Field(max_length=MOST_STOPS)
    next: str = Field("", max_length=1000)
    history: Json | None = None


def read_lesson(section: Json | None, runs_of: Callable[[Json, str], tuple[Run, ...]]) -> Lesson:
    """`runs_of` gets a stop's entry and its place, and takes out whatever says which runs it has."""
    if section is None:
        return Lesson()
    lesson, stops = validated(_Section, section, "lesson"), []
    for k, entry in enumerate(map(dict, lesson.stops)):
        runs = runs_of(entry, place := f"lesson.stops[{k}]")
        stops.append(Stop(validated(Cue, entry, place), runs))
        if stops[-1].cue.run >= len(runs):
            raise InputError(tr("there is no such run"), f"{place}.run")
    return Lesson(tuple(stops), lesson.next)


def write_lesson(lesson: Lesson, describe: Callable[[tuple[Run, ...]], Json]) -> Json:
    stops = [
        cue.model_dump(mode="json", exclude_defaults=True) | describe(runs) for cue, runs in lesson.stops
    ]
    return ({"next": lesson.next} if lesson.next else {}) | {"stops": stops}


def read_with_history(section: Json | None, own: tuple[Run, ...]) -> Lesson:
    """A stop that names no runs starts from the scene's `own`."""
    history = section and validated(_Section, section, "lesson").history
    try:
        kept = read_history(history)[0] if history else ()
    except InputError as error:
        raise InputError(str(error), "lesson") from None

    def runs_of(entry: Json, place: str) -> tuple[Run, ...]:
        named = entry.pop("runs", [])
        if not isinstance(named, list) or not all(type(n) is int and 0 <= n < len(kept) for n in named):
            raise InputError(tr("should list runs of the lesson's history, counted from 0"), f"{place}.runs")
        return tuple(kept[n] for n in named) or own

    return read_lesson(section, runs_of)


def write_with_history(lesson: Lesson, own: tuple[Run, ...]) -> Json:
    kept = tuple(dict.fromkeys(run for stop in lesson.stops if stop.runs != own for run in stop.runs))
    section = write_lesson(lesson, lambda runs: {} if runs == own else {"runs": list(map(kept.index, runs))})
    return section | ({"history": write_history(kept, 0, kept[0].checkpoints[0])} if kept else {})
