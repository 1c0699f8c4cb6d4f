"""What a scene file keeps of an imported module: plain data, with no code and no formulas."""

from __future__ import annotations

import re
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, model_serializer

from simulator.engine.expression import Array, Shape
from simulator.models.base import Record

INPUT = "(input)"  # how steps name it; no attribute of a module is called that
MOST_STEPS = 20_000
MOST_POSITIONS = 16_000_000  # float32 counts exactly up to here

Size = Annotated[int, Field(ge=1, le=MOST_POSITIONS)]
Whole = Annotated[int, Field(ge=-MOST_POSITIONS, le=MOST_POSITIONS)]
Name = Annotated[str, Field(min_length=1, max_length=300)]


class Weight(Record):
    name: Name
    shape: tuple[Size, ...] = Field(max_length=4)


class Step(Record):
    """One operation, one attention head, or one recurrent cell."""

    name: Name
    operation: Name
    block: tuple[Name, ...] = Field((), max_length=40)  # the submodules that it ran in
    inputs: dict[Name, Name] = Field(default_factory=dict)
    options: dict[Name, float] = Field(default_factory=dict)
    shape: tuple[Size, ...] = Field((), max_length=2)  # of a constant or a gather
    values: tuple[float | Literal["inf", "-inf", "nan"], ...] = ()  # of a constant
    runs: tuple[Whole, ...] = ()  # of a gather: first position, stride and count, again and again

    @model_serializer(mode="wrap")
    def _without_blanks(self, dump: Any) -> dict[str, Any]:
        return {key: value for key, value in dump(self).items() if value}


class Network(Record):
    name: Name
    input: tuple[Size, ...] = Field(min_length=1, max_length=2)  # one sample's shape
    weights: tuple[Weight, ...] = Field(min_length=1, max_length=MOST_STEPS)
    steps: tuple[Step, ...] = Field(min_length=1, max_length=MOST_STEPS)
    output: Name

    def __hash__(self) -> int:  # caches hash a model at every tick
        return hash((self.name, len(self.steps)))

    def __str__(self) -> str:
        return self.name


def as_matrix(shape: Shape) -> Shape:
    """How a weight is shown: as a vector, or with all axes after the first laid side by side."""
    shape = shape or (1,)
    while len(shape) > 2 and shape[0] == 1:
        shape = shape[1:]
    return shape if len(shape) <= 2 else (shape[0], int(np.prod(shape[1:], dtype=object)))


def rows_name(weight: str, start: int, stop: int) -> str:
    return f"{weight} rows {start + 1}-{stop}"


def rows_named(name: str) -> tuple[str, range | None]:
    """The reverse of `rows_name`. A weight's own name stands for all of it."""
    found = re.fullmatch(r"(.+) rows (\d{1,8})-(\d{1,8})", name)
    return (found[1], range(int(found[2]) - 1, int(found[3]))) if found else (name, None)


def as_runs(positions: Array) -> tuple[int, ...]:
    flat = positions.ravel()
    strides = np.append(np.diff(flat), 0)
    bends = np.flatnonzero(np.diff(strides)) + 1  # the last position of each straight stretch
    runs, start = [], 0
    for end in [*bends.tolist(), len(flat) - 1]:
        if end > start or end == start == len(flat) - 1:
            runs += [int(flat[start]), int(strides[start]), end - start + 1]
            start = end + 1
    return tuple(runs)


def from_runs(runs: tuple[int, ...]) -> Array:
    first, stride, count = np.array(runs).reshape(-1, 3).T
    within = np.arange(count.sum()) - np.repeat(count.cumsum() - count, count)
    return np.repeat(first, count) + np.repeat(stride, count) * within
