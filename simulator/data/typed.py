"""Numbers that the user supplies. The settings only say how much room there is."""

from __future__ import annotations

from dataclasses import replace
from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import MOST_STEPS, Dataset, Samples, Task, check_size
from simulator.engine.expression import Array, Shape
from simulator.models import Signature


def resized(old: Array, new: Array) -> Array:
    """`new`, with the numbers of `old` wherever they still fit."""
    if old.ndim == new.ndim:
        shared = tuple(slice(min(sizes)) for sizes in zip(old.shape, new.shape, strict=True))
        new[shared] = old[shared]
    return new


class Typed(Task):
    task: Literal["typed"] = "typed"
    samples: int = Field(1, ge=1, le=1_000_000, title="Samples")
    length: int | None = Field(None, ge=1, le=MOST_STEPS, title="Length")
    input_size: int = Field(2, ge=1, le=100_000, title="Inputs", description="New inputs start at 0")
    target_size: int = Field(1, ge=1, le=100_000, title="Targets", description="New targets start at 0")

    title: ClassVar[str] = "Typed numbers"

    @classmethod
    def describing(cls, data: Dataset) -> Typed:
        inputs, targets = data.training.inputs, data.training.targets
        length = data.signature.length or data.signature.answers
        return cls(
            samples=len(inputs), length=length, input_size=inputs.shape[-1], target_size=targets.shape[-1]
        )

    def generate(self, old: Dataset | None = None) -> Dataset:
        check_size(self.samples, self.length or 1, self.input_size + self.target_size)

        def room(before: Array | None, size: int) -> Array:
            in_steps = self.length and (before is None or before.ndim == 3)
            shape: Shape = (self.samples, self.length or 1, size) if in_steps else (self.samples, size)
            return np.zeros(shape) if before is None else resized(before, np.zeros(shape))

        if old and Typed.describing(old) == self:
            return replace(old, features=())
        inputs, targets = (old.training.inputs, old.training.targets) if old else (None, None)
        return Dataset(Samples(room(inputs, self.input_size), room(targets, self.target_size)))

    def unused(self, data: Signature) -> set[str]:
        return set() if self.length else {"length"}
