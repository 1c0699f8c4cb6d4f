"""What differs between two pictures. From one tick to the next that is little, and only it is repainted."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from simulator.diagram.shapes import Box, Dots, Facets, Grid, Heat, Line, Links, Shape, Text
from simulator.engine.expression import Array
from simulator.models.figures.parts import Rect
from simulator.render.text import inked

LARGEST_COMPARED = 2_000  # numbers; a larger array always counts as changed
_PLAIN = {Text, Box, Links}  # these hold no arrays
Edges = tuple[float, float, float, float]  # left, top, right, bottom


def _contents(array: Array | None) -> Hashable:
    return None if array is None else array.tobytes() if array.size <= LARGEST_COMPARED else object()


def identity(shape: Any) -> Hashable:
    """Equal for shapes that look the same."""
    if (kind := type(shape)) in _PLAIN or (kind is Line and type(shape.points) is tuple):
        return shape
    if kind is Grid:
        values = _contents(shape.values) if shape.known else shape.size
        return (
            shape[1:5],
            values,
            shape.known,
            _contents(shape.positions),
            shape[8:10],
            _contents(shape.locked),
            shape.updated,
        )
    return tuple(_contents(field) if isinstance(field, np.ndarray) else field for field in shape)


def _around(points: ArrayLike, margin: float) -> Edges:
    flat = np.asarray(points, float).reshape(-1, 2)
    if not len(flat):
        return 0, 0, 0, 0
    (left, top), (right, bottom) = flat.min(axis=0).tolist(), flat.max(axis=0).tolist()
    return left - margin, top - margin, right + margin, bottom + margin


def _edges(rect: Rect, margin: float) -> Edges:
    return rect[0] - margin, rect[1] - margin, rect[0] + rect[2] + margin, rect[1] + rect[3] + margin


def reach(shape: Shape) -> Edges:
    """All of the picture that a shape can touch."""
    match shape:
        case Box():
            return _edges(shape.rect, shape.width)
        case Grid() | Heat():
            return _edges(shape.rect, 1)
        case Text():
            return _edges(inked(shape), 1)
        case Line():
            return _around(shape.points, 4 + 2 * shape.width)
        case Links():
            return _around(shape.segments, 4)
        case Dots():
            return _around(shape.points, shape.radius + 2)
        case Facets():
            return _around(shape.corners, 1)


class Inventory:
    """The shapes of a picture, each with what it reaches, and where they differ from those `before`."""

    def __init__(self, shapes: list[Shape], before: Inventory | None) -> None:
        known = before.reaches if before else {}
        self.shapes, self.looks = shapes, list(map(identity, shapes))
        self.listed = [
            known.get(look) or reach(shape) for look, shape in zip(self.looks, shapes, strict=True)
        ]
        self.reaches: dict[Hashable, Edges] = dict(zip(self.looks, self.listed, strict=True))
        self.damage = [self.reaches.get(look) or known[look] for look in self.reaches.keys() ^ known.keys()]

    def touched(self, slack: float) -> list[Shape]:
        return list(compress(self.shapes, _overlaps(self.listed, self.damage, slack).any(axis=1).flat))


class Loosening:
    """During a drag, a shape comes loose when it first changes. What lies on it comes loose with it."""

    def __init__(self, first: Inventory) -> None:
        self._first, self._edges = first, np.reshape(first.listed, (-1, 4)).astype(float)
        self._fixed = list(range(len(first.shapes)))
        self.loose: list[int] = []  # positions among the picture's shapes
        self.damage: list[Edges] = []  # where the latest came loose

    @property
    def fixed(self) -> list[Shape]:
        return [self._first.shapes[k] for k in self._fixed]

    def follow(self, shapes: list[Shape]) -> bool:
        """False if these are not the first shapes with other numbers."""
        first, looks = self._first.shapes, self._first.looks
        if len(shapes) != len(first):
            return False
        fresh = [k for k in self._fixed if shapes[k] is not first[k] and identity(shapes[k]) != looks[k]]
        self.damage, covering = [], [reach(shapes[k]) for k in fresh]
        while fresh:
            self.damage += [self._first.listed[k] for k in fresh]
            self.loose = sorted(self.loose + fresh)
            fixed = np.setdiff1d(self._fixed, fresh, assume_unique=True)
            lies_on = _overlaps(self._edges[fixed], covering, 0) & (fixed[:, None] > fresh)
            self._fixed, fresh = fixed.tolist(), fixed[lies_on.any(axis=1)].tolist()
            covering = [self._first.listed[k] for k in fresh]
        return True

    def touched(self, slack: float) -> list[Shape]:
        hit = _overlaps(self._edges[self._fixed], self.damage, slack).any(axis=1).flat
        return list(compress(self.fixed, hit))


def _overlaps(some: ArrayLike, others: ArrayLike, slack: float) -> Array:
    left, top, right, bottom = np.reshape(some, (-1, 4)).T[..., None]
    wider = np.reshape(others, (-1, 4)).T + slack * np.array([[-1], [-1], [1], [1]])
    return (left <= wider[2]) & (top <= wider[3]) & (right >= wider[0]) & (bottom >= wider[1])
