"""A scene file as a whole. Opening one runs nothing and reads nothing else."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pydantic import Field

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models import Record
from simulator.scene import arrays, limits
from simulator.scene.files import replacing
from simulator.scene.gpt2.hub import NotDownloaded
from simulator.scene.history import SAVED_CHECKPOINT_BYTES, read_history, write_history
from simulator.scene.lesson import Exercise, Lesson, read_with_history, write_with_history
from simulator.scene.sections import (
    Json,
    have_same_data,
    read_data,
    read_setup,
    read_weights,
    write_data,
    write_setup,
)
from simulator.scene.validation import validated
from simulator.scene.view import View
from simulator.training.branches import MOST_COMPARED, with_edit
from simulator.training.published import PublishedSetup
from simulator.training.run import Checkpoint, Run
from simulator.training.setup import Setup

FORMAT = 1
Runner = Callable[[Callable[[], Any]], Any]  # calls slow work that changes nothing, and gives its result
_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


class Scene(NamedTuple):
    title: str
    description: str
    runs: tuple[Run, ...]
    current: int
    here: Checkpoint
    view: View
    lesson: Lesson = Lesson()
    exercise: Exercise | None = None


class _Variant(Record):
    """Another run from the same start, written as its differences."""

    name: str
    model: Json = Field(default_factory=dict)
    training: Json = Field(default_factory=dict)
    weights: Json = Field(default_factory=dict)


class _File(Record):
    format: int = Field(ge=1)
    title: str = Field("Untitled", max_length=200)
    description: str = Field("", max_length=5000)
    model: Json
    data: Json
    training: Json = Field(default_factory=dict)
    weights: Json = Field(default_factory=dict)
    pretrained: bool = False
    held: list[Any] = Field(default_factory=list)
    compare: list[Json] = Field(default_factory=list, max_length=MOST_COMPARED)
    view: Json = Field(default_factory=dict)
    lesson: Json | None = None
    exercise: Json | None = None
    history: Json | None = None


def _no_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise InputError(tr("the key “{key}” is given twice", key=key[:40]))
        found[key] = value
    return found


def read_file(path: Path) -> Scene:
    try:
        limits.check_file(path)
        return read_scene(_parse(path.read_bytes()), path.parent)
    except NotDownloaded:
        raise
    except OSError as error:
        raise InputError(tr("cannot be read: {strerror}", strerror=error.strerror), str(path)) from None
    except InputError as error:
        raise InputError(str(error), path.name) from None


def _parse(content: bytes) -> Any:
    try:
        return json.loads(content, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise InputError(tr("the file is empty")) from None
        cut_short = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = (
            tr("the file ends too early; it may have been cut short")
            if cut_short
            else tr("not valid JSON ({msg})", msg=error.msg)
        )
        raise InputError(cause, f"line {error.lineno}, column {error.colno}") from None
    except UnicodeDecodeError as error:
        raise InputError(
            tr("byte {start} is not UTF-8 text; a scene is a JSON file saved as UTF-8", start=error.start)
        ) from None
    except RecursionError:
        raise limits.too_deep() from None
    except InputError:
        raise
    except ValueError:
        raise InputError(tr("holds a number with too many digits")) from None


def read_scene(content: Any, folder: Path = Path()) -> Scene:
    limits.check_content(content)
    version = content.get("format") if isinstance(content, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            tr(
                "is {version}, but this Tickgrad reads up to {format}. Install a newer one.",
                version=version,
                format=FORMAT,
            ),
            "format",
        )
    if version and "gpt2" in content:
        from simulator.scene.gpt2 import storing

        return Scene(*storing.read(content, folder))
    file = validated(_File, content, "")
    view = validated(View, file.view, "view")
    exercise = None if file.exercise is None else validated(Exercise, file.exercise, "exercise")
    runs, current, here = _read_runs(file)
    return Scene(
        file.title,
        file.description,
        runs,
        current,
        here,
        view,
        read_with_history(file.lesson, runs),
        exercise,
    )


def _read_runs(file: _File) -> tuple[tuple[Run, ...], int, Checkpoint]:
    data = read_data(file.data)
    setup = read_setup(file.model, data, file.training, file.held)
    if file.history:
        return _resume(file, file.history, setup)

    state = read_weights(file.weights, setup, setup.first_state())
    runs = []
    for k, entry in enumerate(file.compare):
        variant = validated(_Variant, entry, f"compare[{k}]")
        model = variant.model if "kind" in variant.model else file.model | variant.model
        try:
            other = read_setup(model, data, file.training | variant.training, file.held)
            runs.append(
                Run.starting(
                    other, read_weights(variant.weights, other, other.adopt(setup, state)), variant.name
                )
            )
        except InputError as error:
            raise InputError(str(error), f"compare[{k}]") from None
    runs = runs or [Run.starting(setup, state)]
    runs[0] = replace(runs[0], pretrained=file.pretrained)
    return tuple(runs), 0, runs[0].checkpoints[0]


def _resume(file: _File, history: Json, setup: Setup) -> tuple[tuple[Run, ...], int, Checkpoint]:
    """Whatever a person has changed in the file's readable part is an edit at the current step."""
    runs, current, step = read_history(history)
    run = runs[current]
    here, recorded = run.at(step), run.setup_at(step)
    same = write_setup(setup) == write_setup(recorded) and have_same_data(setup, recorded)
    state = read_weights(file.weights, setup, here.state if same else setup.adopt(recorded, here.state))
    if same and np.array_equal(state.weights, here.state.weights, equal_nan=True):
        return runs, current, here
    runs, current = with_edit(
        runs, current, run.edited(setup, here._replace(state=state), tr("edited in the file"))
    )
    return runs, current, runs[current].checkpoints[-1]


def write_file(
    path: Path, scene: Scene, checkpoint_bytes: int = SAVED_CHECKPOINT_BYTES, patiently: Runner = call
) -> None:
    """A file that could not be opened again never takes the place of one that can."""

    def lay_out() -> tuple[Json, list[str]]:
        content = _content(scene, checkpoint_bytes)
        return content, list(_layout(content))

    content, pieces = patiently(lay_out)
    with replacing(path) as draft:
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
            file.writelines(pieces)
        try:
            limits.check_file(draft)
            limits.check_content(content)
        except InputError as error:
            advice = tr("It was not saved. Remove some runs, or export the weights.")
            raise InputError(f"{error}. {advice}", str(path)) from None


def write_scene(scene: Scene, checkpoint_bytes: int = SAVED_CHECKPOINT_BYTES) -> str:
    return "".join(_layout(_content(scene, checkpoint_bytes)))


def _content(scene: Scene, checkpoint_bytes: int) -> Json:
    run = scene.runs[scene.current]
    setup = run.setup_at(scene.here.step)
    if isinstance(setup, PublishedSetup):
        from simulator.scene.gpt2 import storing

        return {"format": FORMAT} | storing.write(
            scene.title, scene.description, setup, scene.view, scene.lesson
        )
    sections = write_setup(setup)
    content = {
        "format": FORMAT,
        "title": scene.title,
        "description": scene.description,
        "model": sections["model"],
        "data": write_data(setup.task, setup.data),
        "training": sections["training"],
        "weights": {
            name: arrays.encode(array) for name, array in setup.graph.named(scene.here.state.weights).items()
        },
        "held": sections["held"],
        "view": scene.view.model_dump(mode="json", exclude_defaults=True),
    }
    if scene.exercise and (exercise := scene.exercise.model_dump(mode="json", exclude_defaults=True)):
        content["exercise"] = exercise
    if scene.lesson != Lesson():
        content["lesson"] = write_with_history(scene.lesson, scene.runs)
    if len(scene.runs) > 1 or run.end:
        content["history"] = write_history(scene.runs, scene.current, scene.here, checkpoint_bytes)
    elif run.pretrained:
        content["pretrained"] = True
    return content


def _layout(value: Any, indent: str = "") -> Iterator[str]:
    """JSON with one row of a matrix on each line, so that it reads and diffs well."""
    if isinstance(value, dict) and value and "zlib" not in value:
        brackets, entries = "{}", [(f"{_json(key)}: ", each) for key, each in value.items()]
    elif isinstance(value, list) and value and isinstance(value[0], list | dict):
        brackets, entries = "[]", [("", each) for each in value]
    else:
        yield _json(value)
        return
    for k, (key, each) in enumerate(entries):
        yield f"{',' if k else brackets[0]}\n{indent}  {key}"
        yield from _layout(each, indent + "  ")
    yield f"\n{indent}{brackets[1]}" + "\n" * (not indent)
