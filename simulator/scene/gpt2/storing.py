"""A scene that names its weights, and stores only what differs from them."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, cast

import numpy as np
from pydantic import Field

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models import Record
from simulator.scene import arrays
from simulator.scene.gpt2 import hub, reading
from simulator.scene.gpt2.prompts import FIRST_PROMPT
from simulator.scene.lesson import Lesson, read_lesson, write_lesson
from simulator.scene.sections import Held, Json
from simulator.scene.validation import unknown, validated
from simulator.scene.view import View
from simulator.training.published import Difference, PublishedSetup
from simulator.training.run import Checkpoint, Run
from simulator.training.setup import Hold, State

PAGES = ("diagram", "heads")
Parts = tuple[str, str, tuple[Run, ...], int, Checkpoint, View, Lesson]  # of a `Scene`


class _Source(Record):
    name: str | None = None
    folder: str | None = None
    fingerprint: str | None = None


class _Changes(Record):
    """What differs from the published model, in the scene or at a stop of its lesson."""

    edits: Json = Field(default_factory=dict)
    held: list[Held] = Field(default_factory=list)


class _File(_Changes):
    format: int = Field(ge=1)
    title: str = Field("GPT-2", max_length=200)
    description: str = Field("", max_length=5000)
    gpt2: _Source
    prompt: str = FIRST_PROMPT
    lesson: Json | None = None
    view: Json = Field(default_factory=dict)


def parts(title: str, description: str, setup: PublishedSetup, view: View, lesson: Lesson) -> Parts:
    runs = _runs(setup)
    return title, description, runs, 0, runs[0].checkpoints[0], view, lesson


def _runs(setup: PublishedSetup) -> tuple[Run, ...]:
    return (Run.starting(setup, State(0, setup.published.weights, {})),)


def _located(source: _Source, beside: Path) -> str | Path:
    if source.folder is None:
        if not hub.is_name(source.name or ""):
            raise InputError(tr("needs a “folder”, or a “name” such as distilbert/distilgpt2"), "gpt2")
        return str(source.name)
    last = PurePosixPath(source.folder.replace("\\", "/")).name  # the two may have been moved together
    # On Windows, merely looking at a path such as //host/share contacts that host.
    drive = PureWindowsPath(source.folder).drive
    is_remote = len(drive) > len("C:") and drive != PureWindowsPath(beside).drive
    for folder in (beside / last,) if is_remote else (beside / source.folder, beside / last):
        if os.path.isdir(folder):
            return folder.resolve()
    raise InputError(
        tr(
            "The folder {folder} is not there. Put it back, or beside the scene.",
            folder=source.folder[:200],
        )
    )


def read(content: Json, beside: Path) -> Parts:
    file = validated(_File, content, "")
    view = validated(View, file.view, "view")
    setup = reading.read(_located(file.gpt2, beside))
    published = setup.published
    if file.gpt2.fingerprint not in (None, published.origin.fingerprint):
        raise InputError(
            tr(
                "{source} holds other weights than this scene's. To use them, delete this key.",
                source=published.origin.source,
            ),
            "gpt2.fingerprint",
        )
    published.origin.tokenizer.encode(file.prompt)
    view = view.changed(question=file.prompt, page=view.page if view.page in PAGES else PAGES[0])
    lesson = read_lesson(
        file.lesson,
        lambda stop, place: _runs(
            _changed(setup, validated(_Changes, stop.pop("changes", {}), f"{place}.changes"))
        ),
    )
    if any(
        cue.step or cue.edits or cue.view.page not in PAGES or cue.view.question is None
        for cue, _ in lesson.stops
    ):
        raise InputError(tr("With published weights, a stop has a prompt and no training."), "lesson")
    return parts(file.title, file.description, _changed(setup, file), view, lesson)


def _changed(setup: PublishedSetup, file: _Changes) -> PublishedSetup:
    edits: dict[str, Difference] = {}
    for name, rows in file.edits.items():
        edits = setup.published.edited(edits, name, _read_difference(setup, name, rows))
    holds = []
    for k, hold in enumerate(file.held):
        if hold.node not in setup.graph.nodes or not setup.graph[hold.node].operation:
            computed = [node.name for node in setup.graph.with_role("operation")]
            raise unknown("node", hold.node, computed, f"held[{k}].node")
        holds.append(Hold(hold.node, hold.value, None, hold.unit and hold.unit - 1))
    return replace(setup, edits=edits, holds=tuple(holds))


def _read_difference(setup: PublishedSetup, name: str, rows: Any) -> Difference:
    if name not in setup.graph.spans:
        raise unknown("weight", name, setup.graph.spans, "edits")
    shape, table = setup.graph[name].shape, arrays.decode(rows, f"edits.{name}")
    table = table if table.size else np.empty((0, len(shape) + 1))
    at = table[:, :-1] if table.shape[1:] == (len(shape) + 1,) else None
    if at is None or not ((at >= 1) & (at <= shape) & (at == at.round())).all():
        raise InputError(
            tr(
                "Each entry should be a place within {shape}, counted from 1, and then a value.",
                shape=list(shape),
            ),
            f"edits.{name}",
        )
    return Difference(np.ravel_multi_index(tuple(at.T.astype(int) - 1), shape)[::-1], table[::-1, -1])


def _write_difference(shape: tuple[int, ...], difference: Difference) -> Any:
    places = np.column_stack(np.unravel_index(difference.flat, shape)) + 1
    if len(places) * (len(shape) + 1) > arrays.MOST_LISTED:
        return arrays.encode(np.column_stack([places, difference.values]))
    # The shortest digits that give the same float32.
    return [[*at, float(str(value))] for at, value in zip(places.tolist(), difference.values, strict=True)]


def _write_changes(setup: PublishedSetup) -> Json:
    return {
        "edits": {
            name: _write_difference(setup.graph[name].shape, each) for name, each in setup.edits.items()
        },
        "held": [
            {"node": hold.node, "value": hold.value} | ({} if hold.unit is None else {"unit": hold.unit + 1})
            for hold in setup.holds
        ],
    }


def write(title: str, description: str, setup: PublishedSetup, view: View, lesson: Lesson) -> Json:
    source, fingerprint, _ = setup.published.origin
    taught = write_lesson(
        lesson, lambda runs: {"changes": _write_changes(cast(PublishedSetup, runs[0].setup_at(0)))}
    )
    return {
        "title": title,
        "description": description,
        "gpt2": {"folder" if isinstance(source, Path) else "name": str(source), "fingerprint": fingerprint},
        "prompt": view.question,
        **_write_changes(setup),
        "view": view.model_dump(mode="json", exclude_defaults=True, exclude={"question"}),
        **({} if lesson == Lesson() else {"lesson": taught}),
    }
