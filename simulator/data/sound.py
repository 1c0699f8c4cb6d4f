"""Sound as a sequence of µ-law classes."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import MOST_STEPS, SOFTMAX_OUTPUT, Drawn, Samples, check_size
from simulator.engine.expression import Array

RATE = 8_000  # samples a second


def mu_law(amplitudes: Array, classes: int) -> Array:
    """Quiet sounds get finer steps than loud ones, as the ear wants."""
    mu = classes - 1
    squeezed = np.sign(amplitudes) * np.log1p(mu * np.abs(amplitudes)) / np.log1p(mu)
    return np.floor((squeezed + 1) / 2 * mu + 0.5).astype(int)


def amplitudes_of(codes: Array, classes: int) -> Array:
    mu = classes - 1
    squeezed = 2 * codes / mu - 1
    return np.sign(squeezed) * np.expm1(np.abs(squeezed) * np.log1p(mu)) / mu


class Tone(Drawn):
    task: Literal["tone"] = "tone"
    samples: int = Field(64, ge=2, le=200_000, title="Samples")
    pitch: float = Field(440, ge=20, le=RATE / 2, title="Pitch", description="In hertz")
    length: int = Field(48, ge=1, le=MOST_STEPS, title="Length")
    levels: int = Field(32, ge=2, le=256, title="µ-law classes")

    title: ClassVar[str] = "A tone"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {"shape": "many_to_many"}

    def draw(self, rng: np.random.Generator) -> Samples:
        check_size(self.samples, self.length, self.levels)
        turns = rng.random((self.samples, 1)) + self.pitch / RATE * np.arange(self.length + 1)
        codes = np.eye(self.levels)[mu_law(0.8 * np.sin(2 * np.pi * turns), self.levels)]
        return Samples(codes[:, :-1], codes[:, 1:])

    def details(self) -> dict[str, Any]:
        names = tuple(map(str, range(self.levels)))
        return {"vocabulary": names, "classes": names, "continues": True, "rate": RATE}
