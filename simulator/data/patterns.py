"""Patterns for an associative memory. Each target is a pattern, and its input a damaged copy."""

from __future__ import annotations

from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import Dataset, Samples, Task
from simulator.engine.expression import Array


def damaged(pattern: Array, share: float, rng: np.random.Generator) -> Array:
    """A copy with that share of its units flipped."""
    flipped = rng.permutation(pattern.size) < round(share * pattern.size)
    return np.where((pattern > 0) ^ flipped, 1.0, -1.0)


class Patterns(Task):
    task: Literal["patterns"] = "patterns"
    look: Literal["shapes", "random"] = Field(
        "shapes", title="Look", description="There are four shapes; any more are random"
    )
    samples: int = Field(3, ge=1, le=200, title="Patterns")
    side: int = Field(10, ge=2, le=32, title="Side", description="In pixels")
    damage: float = Field(
        0.2, ge=0, le=1, title="Damage", description="The share of a probe's units that are flipped"
    )
    seed: int = Field(0, ge=0, lt=2**32, title="Data seed")

    title: ClassVar[str] = "Patterns"

    def generate(self, old: Dataset | None = None) -> Dataset:
        rng = np.random.default_rng(self.seed)
        y, x = np.meshgrid(*[np.linspace(-1, 1, self.side)] * 2, indexing="ij")
        ring, plus = np.abs(np.hypot(x, y) - 0.8) < 0.25, np.minimum(abs(x), abs(y)) < 0.2
        shapes = np.array([ring, plus, x + y > 0, x - y > 0]).reshape(4, -1)[
            : self.samples * (self.look == "shapes")
        ]
        patterns = np.where(rng.random((self.samples, self.side**2)) < 0.5, 1.0, -1.0)
        patterns[: len(shapes)] = np.where(shapes, 1, -1)
        return Dataset(Samples(np.array([damaged(each, self.damage, rng) for each in patterns]), patterns))
