"""Marks a folder of students' scenes. Each answer is compared with a fresh computation."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.interop.tables import Row, write_csv
from simulator.scene import exercises
from simulator.scene.files import replacing
from simulator.scene.simulation import Simulation


class Mark(NamedTuple):
    file: str
    student: str = ""
    right: int | None = None  # of the answers as they were saved
    blanks: int | None = None
    right_at_first: int | None = None  # blanks whose first answer was right
    wrong_tries: int | None = None
    last_attempt: str = ""
    problem: str = ""
    each: dict[str, int] = {}  # noqa: RUF012


def _mark(path: Path, name: str, key: Simulation | None) -> Mark:
    handed_in = Simulation.open(path)
    work, teacher = handed_in.exercise, key or handed_in
    asked = exercises.questions(exercises.for_student(teacher, work.student))
    history = [*(attempt.answers for attempt in work.attempts), work.answers]
    last, at_first, wrong = {}, 0, 0
    for question in asked:
        tried = dict.fromkeys(given[question.name] for given in history if question.name in given)
        verdicts = [exercises.is_right(teacher.exercise, question, each) for each in tried]
        last[question.name] = int(
            exercises.is_right(teacher.exercise, question, work.answers.get(question.name))
        )
        at_first, wrong = at_first + any(verdicts[:1]), wrong + verdicts.count(False)
    differs = any(
        getattr(work, setting) != getattr(teacher.exercise, setting) for setting in ("blanks", "seed")
    )
    problem = (
        tr("is not the same exercise as the key") if differs else "" if work.answers else tr("has no answers")
    )
    when = work.attempts[-1].time if work.attempts else ""
    return Mark(
        name,
        work.student,
        sum(last.values()),
        len(asked),
        at_first,
        wrong,
        when,
        problem,
        last,
    )


def _marks(folder: Path, key: Simulation | None = None) -> list[Mark]:
    """A file that cannot be marked gets a row that says why. With a `key`, only answers are taken from it."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".json" and path.is_file())
    paths = [path for path in paths if not path.name.startswith(".") and path.resolve() != (key and key.path)]
    if not paths:
        raise InputError(tr("is not a folder with scenes in it"), str(folder))
    if key:
        exercises.questions(exercises.for_student(key, ""))
    found = []
    for path in paths:
        name = path.relative_to(folder).as_posix()
        try:
            found.append(_mark(path, name, key))
        except InputError as error:
            found.append(Mark(name, problem=str(error)))
    return found


def _rows(found: list[Mark]) -> Iterator[Row]:
    blanks = list(dict.fromkeys(name for mark in found for name in mark.each))
    yield [*(field.replace("_", " ") for field in Mark._fields[:-1]), *blanks]
    for mark in found:
        yield [*mark[:-1], *map(mark.each.get, blanks)]


def write_marks(folder: Path, out: Path, key: Simulation | None = None) -> list[Mark]:
    if out.suffix.lower() != ".csv":
        raise InputError(tr("should end in .csv"), str(out))
    found = _marks(folder, key)
    with replacing(out) as draft:
        list(write_csv(draft, _rows(found), "utf-8-sig"))  # so that Excel reads the names
    return found
