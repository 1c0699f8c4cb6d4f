"""The steps that a module has taken so far.

Every number gets an id, and a tensor is an array of ids. So reshapes, slices and joins only move ids
about, and a step that gathers numbers is written when an operation needs them in a new arrangement.
"""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array, Shape
from simulator.engine.operations import OPERATIONS
from simulator.engine.words import tr
from simulator.models.recorded.network import MOST_STEPS, Step, as_matrix, as_runs, rows_name
from simulator.scene.arrays import listed
from simulator.scene.validation import validated

Ids: TypeAlias = Array


class Unsupported(Exception):
    """A call that cannot be recorded. Its message, if it has one, names the option that is the cause."""


@dataclass(eq=False)
class Source:
    """A weight, a constant or a result. Its ids count up from `start`."""

    name: str
    start: int
    shape: Shape
    learns: bool = False  # whether a gradient can pass through it to a weight
    is_weight: bool = False
    values: Array | None = None  # of a constant

    @property
    def ids(self) -> Ids:
        return self.start + np.arange(math.prod(self.shape)).reshape(self.shape)


@dataclass
class Tape:
    uncut: Collection[str] = ()  # weights that are also used whole, and so cannot be cut into heads
    epsilon: float = 0  # the rounding step of the module's precision
    block: tuple[str, ...] = ()  # the submodules that are running
    path: str = ""  # the innermost one's name
    steps: dict[str, Step] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)  # they count only if the output needs them
    sums: dict[str, tuple[Ids, Ids, Ids | None]] = field(default_factory=dict)  # each one's x, W and b
    scores: dict[int, Any] = field(default_factory=dict)  # products that may turn out to be attention
    calls: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.sources: list[Source] = []
        self._named: dict[str, Source] = {}
        self._made_by: dict[str, str] = {}
        self._gathered: dict[tuple[object, ...], str] = {}
        self.constant(0.0)  # id 0, which is what padding fills in

    def source(self, name: str, shape: Shape, **details: Any) -> Ids:
        start = self.sources[-1].start + math.prod(self.sources[-1].shape) if self.sources else 0
        self._named[name] = source = Source(name, start, shape, **details)
        self.sources.append(source)
        return source.ids

    def parameter(self, name: str, shape: Shape) -> Ids:
        return self.source(name, as_matrix(shape), learns=True, is_weight=True).reshape(shape)

    def constant(self, values: Any) -> Ids:
        values = np.array(values, float)
        return self.source("", values.shape or (1,), values=values.ravel()).reshape(values.shape)

    def lift(self, value: Any) -> Ids:
        return value if isinstance(value, np.ndarray) else self.constant(value)

    def owner(self, number: int) -> Source:
        return self.sources[bisect_right(self.sources, number, key=lambda source: source.start) - 1]

    def owners(self, ids: Ids) -> list[Source]:
        found, rest = [], np.unique(ids)
        while len(rest):
            found.append(source := self.owner(rest[0]))
            rest = rest[np.searchsorted(rest, source.start + math.prod(source.shape)) :]
        return found

    def learns(self, ids: Ids) -> bool:
        return any(source.learns for source in self.owners(ids))

    def values(self, ids: Ids) -> Array | None:
        """The numbers themselves, if all are constants."""
        found = np.zeros(ids.shape)
        for source in self.owners(ids):
            if source.values is None:
                return None
            own = ids >= source.start
            found[own] = source.values.take(ids[own] - source.start, mode="clip")
        return found

    def scalar(self, value: Any) -> float | None:
        values = self.values(value) if isinstance(value, np.ndarray) else np.array(value, float)
        return values.item() if values is not None and values.size == 1 else None

    # Writing steps

    def fresh_name(self, word: str) -> str:
        name = f"{self.path}.{word}".lstrip(".")
        self.calls[name] += 1
        return f"{name} {self.calls[name]}"

    def write(
        self, operation: str, inputs: Mapping[str, str], results: Mapping[str, Shape], **details: Any
    ) -> list[Ids]:
        """`results` gives the shape of each, by what is added to the step's name to name it."""
        name = details.pop("name", None) or self.fresh_name(
            "linear" if operation.startswith("affine") else operation
        )
        block = self.block + details.pop("block", ())
        self.steps[name] = validated(
            Step, {"name": name, "operation": operation, "block": block, "inputs": inputs} | details, "module"
        )
        passes = operation not in OPERATIONS or OPERATIONS[operation].backward
        learns = bool(passes) and any(
            each not in self._named or self._named[each].learns for each in inputs.values()
        )
        self._made_by |= {name + suffix: name for suffix in results}
        if len(self.steps) > 4 * MOST_STEPS:
            raise InputError(tr("This module takes more than {most:,} operations.", most=MOST_STEPS))
        return [self.source(name + suffix, shape, learns=learns) for suffix, shape in results.items()]

    def apply(self, operation: str, shape: Shape, *inputs: str, **options: float) -> Ids:
        slots = ["x"] if operation == "dropout" else OPERATIONS[operation].inputs
        return self.write(operation, dict(zip(slots, inputs, strict=True)), {"": shape}, options=options)[0]

    def refused(self, message: str, shape: Shape, inputs: Collection[Ids]) -> Ids:
        """Stands for a result that cannot be recorded. An earlier refusal that led to it comes first."""
        names = [source.name for ids in inputs for source in self.owners(ids) if source.name]
        ids = self.write(
            "refused", {str(k): name for k, name in enumerate(names)}, {"": (math.prod(shape),)}
        )[0]
        self.refusals[self.sources[-1].name] = message
        return ids.reshape(shape)

    def weight(self, ids: Ids) -> str | None:
        """The name of a weight, or of some of its rows, if `ids` is just that."""
        source = self.owner(ids.flat[0])
        start, extra = divmod(int(ids.flat[0]) - source.start, math.prod(source.shape[1:]))
        stop = start + len(ids)
        if not source.is_weight or extra or ids.shape[1:] != source.shape[1:] or stop > source.shape[0]:
            return None
        if (np.diff(ids.ravel()) != 1).any():
            return None
        if ids.shape == source.shape:
            return source.name
        return None if source.name in self.uncut else rows_name(source.name, start, stop)

    def node(self, ids: Ids, **options: float) -> str:
        """The name of a vector or a matrix that each sample has, which holds exactly these numbers."""
        source = self.owner(ids.flat[0])
        if source.name and not source.is_weight and source.shape == ids.shape and (source.ids == ids).all():
            return source.name
        values = self.values(ids)
        key = ids.shape, values is None, (ids if values is None else values).tobytes()
        if key not in self._gathered:
            if values is None:
                self._gather(ids, options)
            else:
                self.write("constant", {}, {"": ids.shape}, shape=ids.shape, values=listed(values.ravel()))
            self._gathered[key] = self.sources[-1].name
        return self._gathered[key]

    def _gather(self, ids: Ids, options: dict[str, float]) -> None:
        owners = self.owners(ids)
        which = np.searchsorted([source.start for source in owners], ids, "right") - 1
        named = [source for source in owners if source.name]
        sizes = np.array([math.prod(source.shape) * bool(source.name) for source in owners])
        positions = ids + (sizes.cumsum() - sizes - [source.start for source in owners])[which]
        names, fixed = [source.name for source in named], sizes[which] == 0
        if fixed.any():
            distinct, where = np.unique(self.values(ids[fixed]), return_inverse=True)  # type: ignore[call-overload]
            names.append(self.node(self.constant(distinct)))
            positions[fixed] = sizes.sum() + where
        inputs = {f"x{k}": name for k, name in enumerate(names)}
        self.write(
            "gather", inputs, {"": ids.shape}, shape=ids.shape, runs=as_runs(positions), options=options
        )

    def rows(self, ids: Ids) -> Ids:
        """As a matrix, or as a vector if there is one row."""
        matrix = ids.reshape(-1, ids.shape[-1] if ids.ndim else 1)
        return matrix if len(matrix) > 1 or self.owner(ids.flat[0]).shape == matrix.shape else matrix[0]

    def compact(self, ids: Ids) -> Ids:
        """Without repeats along an axis, unless each repeat has a gradient to show."""
        if not self.learns(ids):
            for axis in range(ids.ndim):
                ids = first if (ids == (first := ids.take([0], axis))).all() else ids
        return ids

    def each(self, operation: str, *operands: Any, **options: float) -> Ids:
        """Number by number. The result is arranged as an operand already is, which saves a gather."""
        spread = np.broadcast_arrays(*map(self.lift, operands))
        order, shape = np.arange(spread[0].size), self.rows(spread[0]).shape
        for ids in spread:
            source = self.owner(ids.min())
            if (
                source.name
                and not source.is_weight
                and np.array_equal(np.sort(ids, None), source.ids.ravel())
            ):
                order, shape = np.argsort(ids, None), source.shape
                break
        laid = [ids.ravel()[order].reshape(shape) for ids in spread]
        laid = [self.compact(ids) for ids in laid] if len(laid) > 1 else laid
        weights = [self.weight(ids) if ids.shape == self.owner(ids.flat[0]).shape else None for ids in laid]
        weights[0] = None if all(weights) else weights[0]
        names = [weight or self.node(ids) for weight, ids in zip(weights, laid, strict=True)]
        small = self.apply(operation, np.broadcast_shapes(*(ids.shape for ids in laid)), *names, **options)
        result = np.empty_like(order)
        result[order] = np.broadcast_to(small, shape).ravel()
        return result.reshape(spread[0].shape)

    def along(self, operation: str, ids: Ids, axis: int, reduces: bool = False) -> Ids:
        """An operation on rows, taken along any axis. One that `reduces` leaves that axis with size 1."""
        moved = np.moveaxis(np.atleast_1d(ids), axis, -1)
        rows = self.rows(moved)
        result = self.apply(operation, (*rows.shape[:-1], 1) if reduces else rows.shape, self.node(rows))
        return np.moveaxis(result.reshape(*moved.shape[:-1], -1), -1, axis)

    def needed(self, names: Collection[str]) -> list[Step]:
        """The steps that lead to some results. If one of them was refused, this says so."""
        wanted = {self._made_by.get(name) for name in names}
        for step in reversed(self.steps.values()):
            if step.name in wanted:
                wanted.update(map(self._made_by.get, step.inputs.values()))
        for name, message in self.refusals.items():
            if name in wanted:
                raise InputError(message)
        return [step for step in self.steps.values() if step.name in wanted]
