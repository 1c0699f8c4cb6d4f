"""Tasks in which each sample is a new problem, to be solved from what the sample itself shows."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import SOFTMAX_OUTPUT, Dataset, Drawn, Samples, Task, check_size

_CHOICES = SOFTMAX_OUTPUT | {"shape": "many_to_many"}


class FewShot(Drawn):
    """One labelled example of each of some new classes, then one without its label."""

    task: Literal["few_shot"] = "few_shot"
    samples: int = Field(4000, ge=2, le=200_000, title="Episodes")
    ways: int = Field(5, ge=2, le=20, title="Classes")
    size: int = Field(8, ge=1, le=256, title="Features")
    noise: float = Field(0.2, ge=0, le=2, title="Noise")

    title: ClassVar[str] = "Few-shot"
    suggests: ClassVar[dict[str, Any]] = _CHOICES

    def draw(self, rng: np.random.Generator) -> Samples:
        check_size(self.samples, self.ways + 1, self.size + self.ways)
        episodes, ways = np.arange(self.samples), self.ways
        classes = rng.normal(size=(self.samples, ways, self.size))
        labels, asked = (
            np.eye(ways)[rng.random((self.samples, ways)).argsort()],
            rng.integers(ways, size=self.samples),
        )
        seen = np.concatenate([classes, classes[episodes, asked, None]], axis=1)
        seen = (seen + rng.normal(0, self.noise, seen.shape)).round(1)
        targets = np.zeros((self.samples, ways + 1, ways))  # a row of zeros adds nothing to a cross-entropy
        targets[:, -1] = labels[episodes, asked]
        return Samples(np.concatenate([seen, np.pad(labels, [(0, 0), (0, 1), (0, 0)])], axis=-1), targets)

    def details(self) -> dict[str, Any]:
        return dict.fromkeys(["classes", "tags"], tuple("ABCDEFGHIJKLMNOPQRST"[: self.ways]))


class Bandit(Task):
    """Its samples only give the shapes. Each training step plays new episodes with the present weights."""

    task: Literal["bandit"] = "bandit"
    arms: int = Field(5, ge=2, le=10, title="Arms")
    length: int = Field(10, ge=2, le=15, title="Pulls")
    samples: int = Field(32, ge=2, le=20_000, title="Episodes", description="Played for each update")

    title: ClassVar[str] = "Bandit"
    rewards: ClassVar[bool] = True
    suggests: ClassVar[dict[str, Any]] = _CHOICES | {"batch_size": None}

    def generate(self, old: Dataset | None = None) -> Dataset:
        shapes = Samples(
            *(np.zeros((self.samples, self.length, width)) for width in (2 * self.arms + 1, self.arms))
        )
        outcomes = tuple(f"{k + 1}{mark}" for mark in "✓✗" for k in range(self.arms))
        return Dataset(
            shapes, tags=outcomes, classes=tuple(str(k + 1) for k in range(self.arms)), played=True
        )
