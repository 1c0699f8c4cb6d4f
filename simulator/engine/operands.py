"""Tensors as a worked formula sees them.

Writing a number into a formula notes where it was read, so the cells that light up are exactly
those that the formula uses. No dependency is declared a second time.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from simulator.engine import notation
from simulator.engine.expression import Array

MOST_TERMS = 6


class Place(NamedTuple):
    """One tensor of a training step: a node at a time step, or the gradient there."""

    node: str
    time: int | None = None
    gradient: bool = False


class Cells(NamedTuple):
    """Some numbers of a tensor, by their positions in reading order."""

    place: Place
    flat: tuple[int, ...]


def _positions(shape: tuple[int, ...], index: Any) -> Array:
    """Where `index` falls in reading order. A large matrix is not numbered in full for that."""
    if len(shape) != 2 or math.prod(shape) < 100_000:
        return np.arange(math.prod(shape)).reshape(shape)[index].ravel()
    rows, columns = (np.broadcast_to(axis, shape)[index] for axis in np.indices(shape, sparse=True))
    return np.ravel(rows * shape[1] + columns)


@dataclass
class Operand:
    values: Array
    symbol: str  # of the whole tensor
    name_of: Callable[[int], str]  # the symbol of one of its numbers
    place: Place | None = None
    digits: int | None = None  # None writes symbols instead of numbers
    read: set[int] = field(default_factory=set)

    def __getitem__(self, index: Any) -> Numbers:
        flat = _positions(self.values.shape, index).tolist()
        self.read.update(flat)
        return Numbers(self, flat)

    def at(self, index: tuple[int, ...]) -> Numbers:
        """The number that broadcasting puts at `index`."""
        flat, stride = 0, 1
        for position, size in zip(index[::-1], self.values.shape[::-1], strict=False):
            flat, stride = flat + position % size * stride, stride * size
        self.read.add(flat)
        return Numbers(self, [flat])

    def write(self, flat: int) -> str:
        if self.digits is None:
            return self.name_of(flat)
        return notation.factor(float(self.values.flat[flat]), self.digits)


@dataclass
class Numbers:
    operand: Operand
    flat: list[int]

    def __str__(self) -> str:
        return self.operand.write(self.flat[0])

    @property
    def values(self) -> Array:
        return self.operand.values.flat[self.flat]


def summed(term: Callable[..., str], *columns: Numbers) -> str:
    """`term` of each position, added up. A long sum keeps its first terms and its last."""
    count = len(columns[0].flat)
    if not count:
        return "0"
    shown = range(count) if count <= MOST_TERMS else [0, 1, 2, None, count - 1]
    return " + ".join(
        r"\cdots" if k is None else term(*(each.operand.write(each.flat[k]) for each in columns))
        for k in shown
    )


def products(left: Numbers, right: Numbers) -> str:
    return summed(lambda a, b: rf"{a} \times {b}", left, right)
