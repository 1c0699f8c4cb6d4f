"""Tasks whose inputs are points in the plane, and a few as small that are not."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import FEATURES, Dataset, Drawn, Samples, Task
from simulator.engine.expression import Array

_TRUTH = {"and": "0001", "or": "0111", "nand": "1110", "nor": "1000", "xor": "0110", "xnor": "1001"}
_TWO_CLASSES = {"output": "sigmoid", "loss": "cross_entropy"}


class Featured(Task):
    squares: bool = Field(False, title="x₁², x₂²", description="Two more inputs")
    product: bool = Field(False, title="x₁x₂", description="One more input")
    sines: bool = Field(False, title="sin πx₁, sin πx₂", description="Two more inputs")

    @property
    def features(self) -> tuple[str, ...]:
        return tuple(name for name in FEATURES if getattr(self, name))


class Logic(Featured):
    task: Literal["logic"] = "logic"
    gate: Literal["and", "or", "nand", "nor", "xor", "xnor"] = Field("xor", title="Gate")

    title: ClassVar[str] = "Logic gate"
    suggests: ClassVar[dict[str, Any]] = _TWO_CLASSES

    def generate(self, old: Dataset | None = None) -> Dataset:
        inputs = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
        return Dataset(
            Samples(inputs, np.array([[float(bit)] for bit in _TRUTH[self.gate]])), features=self.features
        )


class Points(Featured, Drawn):
    noise: float = Field(0.05, ge=0, le=2, title="Noise", description="How far points stray")

    suggests: ClassVar[dict[str, Any]] = _TWO_CLASSES

    def draw(self, rng: np.random.Generator) -> Samples:
        points, targets = self.place(np.arange(self.samples) % 2, rng.random(self.samples), rng)
        return Samples(points + rng.normal(0, self.noise, points.shape), targets[:, None] * 1.0)

    def place(self, side: Array, along: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        """Points and targets, given each sample's class and a number between 0 and 1."""
        raise NotImplementedError

    def details(self) -> dict[str, Any]:
        return {"features": self.features}


def _polar(radius: Array | float, angle: Array) -> Array:
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1)


class Blobs(Points):
    task: Literal["blobs"] = "blobs"
    title: ClassVar[str] = "Blobs"

    def place(self, side: Array, along: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        return (side[:, None] - 0.5) * 0.9 + rng.normal(0, 0.17, (len(side), 2)), side


class Circles(Points):
    task: Literal["circles"] = "circles"
    title: ClassVar[str] = "Circles"

    def place(self, side: Array, along: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        radius = np.where(side, 0.42 * along**0.5, 0.68 + 0.27 * along)
        return _polar(radius, rng.uniform(0, 2 * np.pi, len(side))), side


class Moons(Points):
    task: Literal["moons"] = "moons"
    title: ClassVar[str] = "Moons"

    def place(self, side: Array, along: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        return (_polar(0.62, np.pi * along) - [0.31, 0.15]) * (2 * side[:, None] - 1), side


class Quadrants(Points):
    task: Literal["xor"] = "xor"
    title: ClassVar[str] = "XOR points"

    def place(self, side: Array, along: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        first = np.where(along < 0.5, -1, 1)
        signs = np.stack([first, first * (1 - 2 * side)], axis=1)
        return signs * rng.uniform(0.08, 0.95, signs.shape), side


class Spirals(Points):
    task: Literal["spirals"] = "spirals"
    title: ClassVar[str] = "Spirals"

    def place(self, side: Array, along: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        return _polar(0.1 + 0.88 * along, 3 * np.pi * along + np.pi * side), side


class Hills(Points):
    task: Literal["regression"] = "regression"
    title: ClassVar[str] = "Regression"
    suggests: ClassVar[dict[str, Any]] = {"output": "linear", "loss": "mse"}

    def place(self, side: Array, along: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        points = rng.uniform(-1, 1, (len(side), 2))
        return points, 0.5 + 0.5 * np.sin(2.5 * points[:, 0]) * np.cos(2 * points[:, 1])


class Pictures(Drawn):
    task: Literal["pictures"] = "pictures"
    noise: float = Field(0.1, ge=0, le=0.5, title="Noise", description="The share of pixels that are flipped")

    title: ClassVar[str] = "Cross or square"
    suggests: ClassVar[dict[str, Any]] = _TWO_CLASSES

    def draw(self, rng: np.random.Generator) -> Samples:
        rows, columns = np.abs(np.mgrid[-4:5, -4:5])
        shapes = np.stack([np.maximum(rows, columns) == 3, (rows == columns) & (rows < 4)]).reshape(2, -1)
        side = np.arange(self.samples) % 2
        return Samples(
            (shapes[side] ^ (rng.random((self.samples, 81)) < self.noise)) * 1.0, side[:, None] * 1.0
        )
