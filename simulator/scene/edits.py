"""Every edit, as a function from a setup and a state to new ones. None changes what it is given."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib.util import find_spec
from typing import Any, TypeVar

import numpy as np

from simulator.data import TASKS, Dataset, Task
from simulator.data.dataset import Samples
from simulator.data.imported import Imported
from simulator.data.plane import Featured
from simulator.data.typed import Typed
from simulator.engine.backends import MISSING_TORCH, backend
from simulator.engine.errors import InputError
from simulator.engine.operands import Cells, Place
from simulator.engine.words import later, tr
from simulator.models import MODELS, Model, Record
from simulator.scene.validation import chosen, validated
from simulator.training.settings import Training
from simulator.training.setup import Hold, Setup, State

Edited = tuple[Setup, State]
R = TypeVar("R", bound=Record)
_ONLY_TYPED = later("Only the typed input has this number. Hold one that the training samples have too.")


def set_numbers(setup: Setup, state: State, place: Place, sample: int, values: Mapping[int, float]) -> Edited:
    """Weights, inputs and targets take the values. Anything computed is held at them."""
    if place.node not in setup.graph.nodes:
        raise InputError(tr(_ONLY_TYPED))
    name, time = setup.graph.resolve(place.node, place.time)
    node = setup.graph[name]
    if not all(map(math.isfinite, values.values())):
        raise InputError(tr("Only finite numbers can be entered."))
    if place.gradient or node.role not in ("weight", "input", "operation"):
        raise InputError(tr("This number follows from the others. Edit a weight, an input or a target."))
    if node.role == "input":
        return replace(setup, data=setup.data.edited(node.source, sample, time, dict(values))), state
    if node.role == "operation":
        return hold(setup, state, *(Hold(name, value, time, unit) for unit, value in values.items()))
    weights = state.weights.copy()
    with np.errstate(over="ignore"):
        setup.graph.weight(weights, name).flat[list(values)] = list(values.values())
    return setup, state._replace(weights=weights)


def hold(setup: Setup, state: State, *holds: Hold) -> Edited:
    def covers(new: Hold, old: Hold) -> bool:
        return new.node == old.node and new.time in (None, old.time) and new.unit in (None, old.unit)

    if not replace(setup, holds=(max(holds, key=lambda each: each.unit or 0),)).held:
        raise InputError(tr(_ONLY_TYPED))
    kept = [old for old in setup.holds if not any(covers(new, old) for new in holds)]
    return replace(setup, holds=(*kept, *(each._replace(value=float(each.value)) for each in holds))), state


def release(setup: Setup, state: State, node: str | None) -> Edited:
    return replace(setup, holds=tuple(each for each in setup.holds if node not in (None, each.node))), state


def freeze(setup: Setup, state: State, cells: Cells, frozen: bool) -> Edited:
    name = cells.place.node
    if name not in setup.graph.spans:
        raise InputError(tr("Only weights and biases can be frozen."))
    mask = setup.graph.weight(setup.frozen_flat, name).copy()
    mask.flat[list(cells.flat)] = frozen
    new = replace(setup, frozen={**setup.frozen, name: mask})
    return new, new.adopt(setup, state)


def change_points(setup: Setup, state: State, held_out: bool, change: Callable[[Samples], Samples]) -> Edited:
    samples = change(setup.data.held_out if held_out and setup.data.held_out else setup.data.training)
    if not len(samples) and not held_out:
        raise InputError(tr("The last training point cannot be deleted."))
    data = (
        replace(setup.data, held_out=samples or None) if held_out else replace(setup.data, training=samples)
    )
    return replace(
        setup, data=data, task=Typed.describing(data) if isinstance(setup.task, Typed) else setup.task
    ), state


def change_settings(setup: Setup, state: State, section: str, changes: Mapping[str, Any]) -> Edited:
    """The other sections follow where they must, and the weights that still fit are kept."""
    new = {"model": _change_model, "data": _change_data, "training": _change_training}[section](
        setup, changes
    )
    new = replace(new, holds=tuple(each for each in new.holds if replace(new, holds=(each,)).held))
    if (new.training.seed, new.training.initialiser) != (setup.training.seed, setup.training.initialiser):
        return new, redrawn(new, new.adopt(setup, state))
    return new, new.adopt(setup, state)


def use_data(setup: Setup, state: State, task: Task, data: Dataset) -> Edited:
    """The same model on other data. Its weights were for other inputs, so they are drawn anew."""
    new = _fit(replace(setup, holds=(), frozen={}), setup.model, task, data)
    return new, redrawn(new, new.adopt(setup, state))


def has_edited_samples(setup: Setup) -> bool:
    if isinstance(setup.task, Typed | Imported):
        return True
    own, fresh = setup.data.training, setup.task.generate().training
    return not (np.array_equal(own.inputs, fresh.inputs) and np.array_equal(own.targets, fresh.targets))


def redrawn(setup: Setup, state: State) -> State:
    """New random weights, but for the frozen ones."""
    fresh = setup.first_state()
    return State(state.step, np.where(setup.frozen_flat, state.weights, fresh.weights), fresh.memory)


def _with(record: R, changes: Mapping[str, Any], place: str) -> R:
    return validated(type(record), dict(record) | dict(changes), place)


def _where_known(record: R, settings: Mapping[str, Any]) -> R:
    return record.changed(
        **{key: value for key, value in settings.items() if key in type(record).model_fields}
    )


def _change_training(setup: Setup, changes: Mapping[str, Any]) -> Setup:
    training = _with(setup.training, changes, "training")
    if training.backend == "torch" and not find_spec("torch"):
        raise InputError(tr(MISSING_TORCH), "training.backend")
    if training.backend == "torch" and training.device != "cpu":
        backend(training.backend, training.precision, training.device)  # says so if there is no such device
    return replace(setup, training=training)


def _change_model(setup: Setup, changes: Mapping[str, Any]) -> Setup:
    if changes.get("kind", setup.model.kind) != setup.model.kind:
        model = chosen(MODELS, "kind", changes, "model")
        try:
            return _fit(setup, model, setup.task, setup.data)
        except InputError:
            if isinstance(setup.task, Imported):  # a built-in task must not take the place of a user's data
                raise
        return starting_with(model, setup)
    model, shape = _with(setup.model, changes, "model"), setup.data.signature
    ends = model.ends()
    if ends and ends != (shape.inputs, shape.outputs) and isinstance(setup.task, Typed):
        task = _with(setup.task, {"input_size": ends[0], "target_size": ends[1]}, "data")
        return replace(setup, model=model, task=task, data=task.generate(setup.data))
    try:
        return replace(setup, model=model)
    except InputError as error:
        reshaped = error.place.removeprefix("model.") in changes.keys() & {"shape", "form", "queries"}
        if not reshaped or isinstance(setup.task, Imported):
            raise
    return starting_with(model, setup)


def _change_data(setup: Setup, changes: Mapping[str, Any]) -> Setup:
    old = setup.data
    if changes.get("task", setup.task.task) == setup.task.task:
        if isinstance(setup.task, Imported) and changes.keys() - {"task"}:
            raise InputError(
                tr("These samples were made from a file. Import it again to change them."), "data"
            )
        task = _with(setup.task, changes, "data")
        only_features = isinstance(task, Featured) and changes.keys() <= {"squares", "product", "sines"}
        data = replace(old, features=getattr(task, "features", ())) if only_features else task.generate(old)
        return replace(setup, model=setup.model.fitted(data.signature), task=task, data=data)
    old = old if old.signature.inputs else Typed().generate()
    task = Typed.describing(old) if changes["task"] == "typed" else chosen(TASKS, "task", changes, "data")
    data = task.generate(old)
    errors = []
    for model in [setup.model, *(MODELS[kind].model_validate({}) for kind in ("mlp", "recurrent", *MODELS))]:
        try:
            return _fit(setup, model, task, data)
        except InputError as error:
            errors.append(error)
    raise errors[0]


def _fit(setup: Setup, model: Model, task: Task, data: Dataset) -> Setup:
    return replace(fitting(model, task, data, setup.training), frozen=setup.frozen, holds=setup.holds)


def fitting(model: Model, task: Task, data: Dataset, training: Training) -> Setup:
    """With the settings that the task needs, and the sizes that its data dictates."""
    model.check_data(data.signature)
    model = _where_known(model, task.suggests).fitted(data.signature)
    return Setup(model, task, data, _where_known(training, task.suggests))


def starting_with(model: Model, old: Setup | None = None) -> Setup:
    """A model on the task that it starts with."""
    starter = model.starter()
    task = chosen(TASKS, "task", starter["data"], "data")
    data = task.generate()
    training = _where_known(old.training if old else Training(), {**starter["training"], **task.suggests})
    return Setup(_where_known(model, task.suggests).fitted(data.signature), task, data, training)
