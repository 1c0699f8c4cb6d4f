"""A `Setup` is all that a user has chosen. A `State` is all that training changes."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache
from importlib.util import find_spec
from typing import Any, ClassVar, NamedTuple

import numpy as np

from simulator.data import Dataset, Task
from simulator.data.typed import resized
from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.engine.update import Stage
from simulator.engine.words import tr
from simulator.models import Model, Objective, Signature
from simulator.training import optimisers, randomness
from simulator.training.settings import Training

SMALL, LARGE = 3_000_000, 100_000_000  # products in one forward pass
FEW_OPERATIONS = 5_000
MOST_WEIGHTS = 10_000_000
MOST_VALUES = 50_000_000  # in one batch's forward pass
MOST_OPERATIONS = 150_000  # in one forward pass, with loops unrolled


class Hold(NamedTuple):
    """A value that overrides what the model computes. None means every step, or every unit."""

    node: str
    value: float
    time: int | None = None
    unit: int | None = None


class State(NamedTuple):
    step: int
    weights: Array  # flat
    memory: Mapping[str, Array]  # the optimiser's, and any state that crosses from step to step


@lru_cache(maxsize=32)
def _graph(model: Model, data: Signature, objective: Objective, learns: bool) -> Graph:
    model.check_data(data)
    return replace(model.build(Builder(), data, objective), learns=learns)


@dataclass(frozen=True, eq=False)
class Setup:
    model: Model
    task: Task
    data: Dataset
    training: Training
    frozen: Mapping[str, Array] = field(default_factory=dict)  # weight → which of its numbers
    holds: tuple[Hold, ...] = ()
    learns: bool = True  # false for a typed input, which has no target
    updates: bool = True  # false for any step that is only there to be looked at

    most_selected: ClassVar[int] = MOST_VALUES  # numbers at once

    def __post_init__(self) -> None:
        graph = self.graph
        computed = graph.with_role("operation")
        sizes = [
            (tr("weights"), graph.weight_count, MOST_WEIGHTS, "model"),
            (
                tr("operations"),
                sum(node.loop.length if node.loop else 1 for node in computed),
                MOST_OPERATIONS,
                "model",
            ),
            (
                tr("values for one batch"),
                self.values_per_sample * self.batch_size,
                MOST_VALUES,
                "training.batch_size",
            ),
        ]
        for what, count, limit, place in sizes:
            if count > limit:
                raise InputError(
                    tr(
                        "this would need {count:,} {what}; the limit is {limit:,}",
                        count=count,
                        what=what,
                        limit=limit,
                    ),
                    place,
                )

    def check_trainable(self) -> None:
        """Raises an `InputError` that says why, if these weights can be neither trained nor drawn anew."""

    def __reduce__(self) -> tuple[Any, ...]:  # the training process builds its own graph
        return Setup, tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def graph(self) -> Graph:
        training = self.training
        objective = Objective(
            training.loss, training.over_time == "mean", training.dropout * self.learns, self.task.rewards
        )
        return _graph(self.model, self.data.signature, objective, self.learns)

    @cached_property
    def values_per_sample(self) -> int:
        return sum(math.prod(node.full_shape(1)) for node in self.graph.with_role("operation", "input"))

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        any_frozen = bool(self.frozen_flat.any())
        return (
            optimisers.stages_for(self.training, any_frozen, bool(self.graph.changes)) if self.updates else ()
        )

    @cached_property
    def frozen_flat(self) -> Array:
        flat = np.zeros(self.graph.weight_count, bool)
        for name in self.frozen.keys() & self.graph.spans.keys():
            resized(self.frozen[name], self.graph.weight(flat, name))
        return flat

    @cached_property
    def held(self) -> dict[str, tuple[Array, Array]]:
        """For each held node: 1 where it is free, and its value where it is not."""
        found: dict[str, tuple[Array, Array]] = {}
        for name, value, time, unit in self.holds:
            node = self.graph.nodes.get(name)
            if node and node.operation and (unit or 0) < node.size and (time or 0) < node.full_shape(1)[0]:
                arrays = found.setdefault(name, (np.ones(node.full_shape(1)), np.zeros(node.full_shape(1))))
                where = tuple(slice(None) if index is None else index for index in (time, unit))
                for array, number in zip(arrays, (0, value), strict=True):
                    array.reshape(-1, node.size)[where] = number
        return found

    @cached_property
    def backend(self) -> str:
        """NumPy has the least overhead for each call, and Torch the faster large products."""
        if self.training.backend != "auto":
            return self.training.backend
        return "torch" if self._products > LARGE and find_spec("torch") else "numpy"

    @property
    def is_small(self) -> bool:
        """Whether a step takes less than a frame."""
        return self._products < SMALL and self._operations < FEW_OPERATIONS and self.backend == "numpy"

    @cached_property
    def is_slow(self) -> bool:
        """Whether a step takes too long to follow a drag."""
        return self._products > LARGE or self._operations > 10 * FEW_OPERATIONS

    @property
    def _operations(self) -> int:
        return len(self.graph.nodes) * (self.data.signature.length or 1)

    @property
    def _products(self) -> int:
        return self.graph.weight_count * self.batch_size * (self.data.signature.length or 1)

    @property
    def updates_early(self) -> bool:
        wanted = self.training.update_early and not self.graph.changes  # a rule has no backward pass
        return wanted and "update_early" not in self.training.unused(self.data.signature)

    @property
    def batch_size(self) -> int:
        samples = len(self.data.training)
        return 1 if self.data.stream else min(self.training.batch_size or samples, samples)

    @property
    def steps_per_epoch(self) -> int:
        return math.ceil(len(self.data.training) / self.batch_size)

    def samples_between(self, start: int, stop: int) -> int:
        def seen(step: int) -> int:
            epochs, batches = divmod(step, self.steps_per_epoch)
            return epochs * len(self.data.training) + batches * self.batch_size

        return seen(stop) - seen(start)

    def order(self, epoch: int) -> Array:
        samples = len(self.data.training)
        if self.training.shuffle and self.steps_per_epoch > 1 and not self.data.stream:
            return randomness.epoch_order(self.training.seed, epoch, samples)
        return np.arange(samples)

    def batch(self, step: int) -> Array:
        """Which samples a training step uses."""
        epoch, position = divmod(step, self.steps_per_epoch)
        return self.order(epoch)[position * self.batch_size : (position + 1) * self.batch_size]

    def empty_memory(self) -> dict[str, Array]:
        kept = optimisers.MEMORY.intersection(stage.result for stage in self.stages)
        shapes = {name: () if name == "count" else (self.graph.weight_count,) for name in sorted(kept)}
        carried = {node.name: node.full_shape(self.batch_size) for node in self.graph.with_role("carried")}
        return {name: np.zeros(shape, self.training.precision) for name, shape in (shapes | carried).items()}

    def first_state(self) -> State:
        """Each weight is drawn from its own stream, so a change to one leaves the others as they were."""
        training = self.training
        parts = [
            randomness.initial_weight(
                node, training.initialiser, randomness.generator(training.seed, node.name)
            )
            for node in self.graph.with_role("weight")
        ]
        return State(
            0, np.concatenate([part.ravel() for part in parts], dtype=training.precision), self.empty_memory()
        )

    @np.errstate(over="ignore")  # too large for float32 is ∞, as in PyTorch
    def adopt(self, old: Setup, state: State) -> State:
        """`state`, moved over from another setup. Weights that still fit are kept."""
        weights, memory = state.weights.astype(self.training.precision), self.empty_memory()
        if self.graph is not old.graph:
            weights = self.first_state().weights
            for name in self.graph.spans.keys() & old.graph.spans.keys():
                kept, start = old.graph.weight(state.weights, name), old.graph[name].options.get("start")
                if (
                    self.graph[name].options.get("stated")
                    and self.graph[name].options != old.graph[name].options
                ):
                    continue  # its value has just been typed
                if (
                    start is None or (kept != start).any()
                ):  # one that is still at its start follows the setting
                    resized(kept, self.graph.weight(weights, name))
            for name in self.graph.stacks.keys() & old.graph.stacks.keys():
                kept, room = old.graph.weight(state.weights, name), self.graph.weight(weights, name)
                if kept.shape == room.shape and len(self.graph.stacks[name]) != len(old.graph.stacks[name]):
                    room[...] = kept  # the same matrix, cut into another number of heads
        if self.graph.spans == old.graph.spans and self.training.optimizer == old.training.optimizer:
            for name in memory.keys() & state.memory.keys():
                if memory[name].shape == state.memory[name].shape:
                    memory[name][...] = state.memory[name]
        for name in memory.keys() & {"velocity", "mean"}:  # a frozen weight must not coast
            memory[name][self.frozen_flat] = 0
        return State(state.step, weights, memory)
