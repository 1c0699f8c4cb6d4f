"""The parts of a scene file that a person writes: model, data, training, weights and held values."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from pydantic import Field

from simulator.data import TASKS, Dataset, Task
from simulator.data.dataset import MOST_STEPS, Samples
from simulator.data.imported import Imported
from simulator.data.typed import Typed
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.engine.words import tr
from simulator.models import MODELS, Record
from simulator.scene import arrays
from simulator.scene.validation import chosen, unknown, validated
from simulator.training.settings import Training
from simulator.training.setup import Hold, Setup, State

Json = dict[str, Any]
_ARRAYS = ("inputs", "targets", "input_lengths", "target_lengths")


class Held(Record):
    node: str
    value: float
    time: int | None = Field(None, ge=1)
    unit: int | None = Field(None, ge=1)


class _Meaning(Record):
    vocabulary: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    continues: bool = False
    stream: bool = False
    regions: Literal[0, 4, 9, 16, 25] = 0
    rate: int = Field(0, ge=0, le=192_000)
    played: bool = False


_DATA_KEYS = {*_ARRAYS, *(f"held_out_{name}" for name in _ARRAYS), *_Meaning.model_fields}


def read_data(section: Json) -> tuple[Task, Dataset]:
    settings = {key: value for key, value in section.items() if key not in _DATA_KEYS}
    if "task" not in settings and settings:
        raise unknown("key", next(iter(settings)), ["task", *sorted(_DATA_KEYS)], "data")
    task = chosen(TASKS | {"imported": Imported}, "task", {"task": "typed"} | settings, "data")
    if "task" in settings and not section.keys() & _DATA_KEYS:
        return task, task.generate()
    meaning = validated(
        _Meaning, {key: section[key] for key in section.keys() & _Meaning.model_fields.keys()}, "data"
    )
    training = _read_samples(section, "")
    held_out = (
        _read_samples(section, "held_out_") if any(key.startswith("held_out_") for key in section) else None
    )
    for name, names in [("inputs", meaning.vocabulary), ("targets", meaning.classes)]:
        shape = getattr(training, name).shape[1:]
        if held_out and getattr(held_out, name).shape[1:] != shape:
            raise InputError(
                tr("each sample should have shape {shape}", shape=list(shape)), f"data.held_out_{name}"
            )
        if names and len(names) != shape[-1]:
            raise InputError(
                tr(
                    "has {shape} numbers for each token, but {count} are named",
                    shape=shape[-1],
                    count=len(names),
                ),
                f"data.{name}",
            )
    features = getattr(task, "features", ())
    if features and training.inputs.shape[1:] != (2,):
        raise InputError(tr("extra features need samples of two inputs"), "data.inputs")
    if meaning.continues and training.inputs.shape != training.targets.shape:
        raise InputError(tr("needs inputs and targets of the same shape"), "data.continues")
    steps = training.inputs.shape[1:]
    if meaning.regions and not (
        len(steps) == 2 and math.isqrt(steps[0]) ** 2 == steps[0] and steps[1] >= meaning.regions
    ):
        raise InputError(tr("needs a square number of steps, each with that many pixels"), "data.regions")
    if meaning.tags and (len(steps) != 2 or steps[1] < len(meaning.tags)):
        raise InputError(tr("needs sequences with at least one input for each tag"), "data.tags")
    if meaning.played and steps != (*training.targets.shape[1:2], 2 * training.targets.shape[-1] + 1):
        raise InputError(tr("needs the shapes of the task “bandit”"), "data.played")
    named = training.inputs.shape[-1] + (not meaning.classes)
    if meaning.columns and (len(meaning.columns) != named or training.inputs.ndim != 2):
        raise InputError(tr("needs a table, and {count} names for it", count=named), "data.columns")
    described = [name for column in getattr(task, "input_columns", ()) for name in column.names]
    if described and len(described) != steps[-1]:
        raise InputError(tr("should describe {count} inputs", count=steps[-1]), "data.input_columns")
    data = Dataset(training, held_out, features=features, **dict(meaning))
    return Typed.describing(data) if isinstance(task, Typed) else task, data


def _read_samples(section: Json, prefix: str) -> Samples:
    found: dict[str, Array] = {}
    for name in _ARRAYS:
        place = f"data.{prefix}{name}"
        if prefix + name not in section:
            if name in _ARRAYS[:2]:
                raise InputError(tr("is missing"), place)
            continue
        if len(shape := arrays.claimed_shape(section[prefix + name])) == 3 and shape[1] > MOST_STEPS:
            raise InputError(
                tr("has {shape:,} steps; the limit is {most:,}", shape=shape[1], most=MOST_STEPS), place
            )
        found[name] = array = arrays.decode(section[prefix + name], place)
        if name in _ARRAYS[:2] and (array.ndim not in (2, 3) or not array.size):
            raise InputError(
                tr("should be a list of samples, each a list of numbers or a list of steps"), place
            )
        if array.shape[:1] != found["inputs"].shape[:1]:
            raise InputError(
                tr("should have one entry for each of the {count} samples", count=len(found["inputs"])), place
            )
        if name.endswith("lengths"):
            whole = found[name.replace("_lengths", "s")]
            if array.ndim != 1 or whole.ndim != 3 or not np.isin(array, range(1, whole.shape[1] + 1)).all():
                raise InputError(tr("should be whole numbers, from 1 to the length of the sequences"), place)
            found[name] = array.astype(int)
    return Samples(**found)


def write_data(task: Task, data: Dataset, packed: bool = False) -> Json:
    """The numbers go in too, so a scene does not depend on how a task generates them."""
    section = _description(task, data)
    for name, array in _named_arrays(data).items():
        is_listed = array.size <= arrays.MOST_LISTED and array.dtype == np.float32  # and read as float64
        section[name] = arrays.encode(array.astype(float) if is_listed else array, packed)
    return section


def have_same_data(one: Setup, other: Setup) -> bool:
    ours, theirs = _named_arrays(one.data), _named_arrays(other.data)
    return (
        _description(one.task, one.data) == _description(other.task, other.data)
        and ours.keys() == theirs.keys()
        and all(np.array_equal(ours[name], theirs[name], equal_nan=True) for name in ours)
    )


def _description(task: Task, data: Dataset) -> Json:
    section = {} if isinstance(task, Typed) else task.model_dump(mode="json")
    return section | {name: getattr(data, name) for name in _Meaning.model_fields if getattr(data, name)}


def _named_arrays(data: Dataset) -> dict[str, Array]:
    return {
        prefix + name: array
        for prefix, samples in [("", data.training), ("held_out_", data.held_out)]
        if samples and samples.inputs.size
        for name, array in samples.arrays().items()
    }


def read_setup(model: Json, data: tuple[Task, Dataset], training: Json, held: list[Any]) -> Setup:
    settings = {key: value for key, value in training.items() if key != "frozen"}
    record = chosen(MODELS, "kind", model, "model")
    setup = Setup(record, *data, validated(Training, settings, "training"))
    holds = []
    for k, entry in enumerate(held):
        hold = validated(Held, entry, f"held[{k}]")
        holds.append(Hold(hold.node, hold.value, hold.time and hold.time - 1, hold.unit and hold.unit - 1))
        computed = [node.name for node in setup.graph.with_role("operation")]
        if hold.node not in computed:
            raise unknown("node", hold.node, computed, f"held[{k}].node")
        if not replace(setup, holds=(holds[-1],)).held:
            raise InputError(tr("{node} has no such time step or unit", node=hold.node), f"held[{k}]")
    return replace(setup, frozen=_read_frozen(training.get("frozen", []), setup.graph), holds=tuple(holds))


def write_setup(setup: Setup) -> Json:
    graph, frozen = setup.graph, []
    for name in graph.spans:
        mask = graph.weight(setup.frozen_flat, name)
        frozen += [name] if mask.all() else [f"{name}{(index + 1).tolist()}" for index in np.argwhere(mask)]
    held = [
        {"node": hold.node, "value": hold.value}
        | {key: index + 1 for key, index in [("time", hold.time), ("unit", hold.unit)] if index is not None}
        for hold in setup.holds
    ]
    training = setup.training.model_dump(mode="json") | {"frozen": frozen}
    return {"model": setup.model.model_dump(mode="json"), "training": training, "held": held}


def _weight_names(graph: Graph) -> list[str]:
    return list(dict.fromkeys([*graph.stacks, *graph.spans]))


def _read_frozen(entries: Any, graph: Graph) -> dict[str, Array]:
    """Each entry is a weight's name, or one of its numbers such as "W1[2, 1]", counted from 1."""
    if not isinstance(entries, list):
        raise InputError(tr('should be a list of names, such as ["b1"]'), "training.frozen")
    flat = np.zeros(graph.weight_count, bool)
    for entry in entries:
        name, bracket, _ = str(entry).partition("[")
        if name not in _weight_names(graph):
            raise unknown("weight", name, _weight_names(graph), "training.frozen")
        mask = graph.weight(flat, name)
        index = tuple(int(digits) - 1 for digits in re.findall(r"-?\d{1,9}", str(entry)[len(name) :]))
        if bracket and (
            len(index) != mask.ndim or not all(0 <= i < n for i, n in zip(index, mask.shape, strict=True))
        ):
            raise InputError(
                tr(
                    "{entry} is outside {name}, of shape {shape}",
                    entry=entry,
                    name=name,
                    shape=list(mask.shape),
                ),
                "training.frozen",
            )
        mask[index] = True
    return {name: graph.weight(flat, name) for name in graph.spans}


def read_weights(section: Mapping[str, Any], setup: Setup, state: State) -> State:
    """`state`, with the weights that are given."""
    graph, weights = setup.graph, state.weights.copy()
    for name, values in section.items():
        if name not in _weight_names(graph):
            raise unknown("weight", name, _weight_names(graph), "weights")
        part = graph.weight(weights, name)
        with np.errstate(over="ignore"):
            part[...] = arrays.decode(values, f"weights.{name}", part.shape)
    return state._replace(weights=weights)
