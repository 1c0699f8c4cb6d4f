"""What differs between two pictures. From one tick to the next that is little, and only it is repainted."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import compress
from operator import not_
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
    """The shapes of a picture, each with what it reaches."""

    def __init__(self, shapes: list[Shape], before: Inventory | None) -> None:
        known = before.reaches if before else {}
        keys = list(map(identity, shapes))
        self.listed = [known.get(key) or reach(shape) for key, shape in zip(keys, shapes, strict=True)]
        self.reaches: dict[Hashable, Edges] = dict(zip(keys, self.listed, strict=True))
        # Most shapes are the very same objects from frame to frame, which is quicker to tell.
        self._shapes, self._of_objects = shapes, dict(zip(map(id, shapes), self.listed, strict=True))
        changed = self.reaches.keys() ^ known.keys()
        self.damage = np.array([self.reaches.get(key) or known[key] for key in changed]).reshape(-1, 4)

    def touched(self, slack: float) -> Array:
        """For each shape, whether it lies in the damage."""
        return np.asarray(_overlaps(self.listed, self.damage, slack).any(axis=1))

    def split(self, shapes: list[Shape]) -> tuple[list[Shape], list[Shape]]:
        """Those that are still as listed, and the rest. What lies on one of the rest goes with it."""
        same, alike = self._of_objects.get, self.reaches.get
        known = [same(id(shape)) or alike(identity(shape)) for shape in shapes]
        loose = list(map(not_, known))
        if loose.count(False) != len(self.listed):
            edges = np.array([each or reach(shape) for each, shape in zip(known, shapes, strict=True)])
            going = fresh = np.array(loose)
            while fresh.any():
                is_later = np.arange(len(shapes))[:, None] > np.flatnonzero(fresh)
                fresh = (_overlaps(edges, edges[fresh], 0) & is_later).any(axis=1) & ~going
                going = going | fresh
            loose = going.tolist()
        return list(compress(shapes, map(not_, loose))), list(compress(shapes, loose))


def _overlaps(some: ArrayLike, others: ArrayLike, slack: float) -> Array:
    left, top, right, bottom = np.reshape(some, (-1, 4)).T[..., None]
    wider = np.reshape(others, (-1, 4)).T + slack * np.array([[-1], [-1], [1], [1]])
    return (left <= wider[2]) & (top <= wider[3]) & (right >= wider[0]) & (bottom >= wider[1])
