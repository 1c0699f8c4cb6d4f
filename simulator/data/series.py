"""Tasks on sequences of numbers."""

from __future__ import annotations

import re
from typing import Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import MOST_STEPS, Dataset, Drawn, Samples, check_size
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

_ONE_NUMBER = {"shape": "many_to_one", "output": "linear", "readout": True, "loss": "mse"}
_NUMBER_EACH_STEP = _ONE_NUMBER | {"shape": "many_to_many"}


class Series(Drawn):
    length: int = Field(6, ge=1, le=MOST_STEPS, title="Length")

    def generate(self, old: Dataset | None = None) -> Dataset:
        check_size(self.samples, self.length, 3)
        return super().generate()

    def read(self, text: str, data: Dataset) -> Array:
        width = data.signature.inputs
        try:
            numbers = [float(word) for word in re.split(r"[\s,;]+", text.replace("−", "-").strip())]
        except ValueError:
            raise InputError(tr("Type numbers with spaces between them, such as 0.5 -1 0.2.")) from None
        if len(numbers) % width or not np.isfinite(numbers).all():
            raise InputError(
                tr(
                    "Type finite numbers, {width} for each step. One step could be:{example}",
                    width=width,
                    example=" 0.5" * width,
                )
            )
        return np.reshape(numbers, (-1, width))


class RecallFirst(Series):
    task: Literal["recall_first"] = "recall_first"

    title: ClassVar[str] = "Recall first"
    suggests: ClassVar[dict[str, Any]] = _ONE_NUMBER

    def draw(self, rng: np.random.Generator) -> Samples:
        """The second input flags the one step whose value is asked for at the end."""
        values = rng.uniform(-1, 1, (self.samples, self.length)).round(2)
        flags = np.broadcast_to(np.arange(self.length) == 0, values.shape)
        return Samples(np.stack([values, flags], axis=-1), values[:, :1])


class RunningSum(Series):
    task: Literal["running_sum"] = "running_sum"

    title: ClassVar[str] = "Running sum"
    suggests: ClassVar[dict[str, Any]] = _NUMBER_EACH_STEP

    def draw(self, rng: np.random.Generator) -> Samples:
        values = rng.uniform(-0.5, 0.5, (self.samples, self.length, 1)).round(2)
        return Samples(values, values.cumsum(axis=1).round(2))


class Adding(Series):
    """The adding problem of Hochreiter and Schmidhuber. Guessing 1 every time scores 1/6."""

    task: Literal["adding"] = "adding"
    length: int = Field(20, ge=2, le=MOST_STEPS, title="Length")

    title: ClassVar[str] = "Adding"
    suggests: ClassVar[dict[str, Any]] = _ONE_NUMBER

    def draw(self, rng: np.random.Generator) -> Samples:
        values, half = rng.random((self.samples, self.length)).round(2), self.length // 2
        flags = np.zeros_like(values)
        for start, stop in [(0, half), (half, self.length)]:
            flags[np.arange(self.samples), rng.integers(start, stop, self.samples)] = 1
        return Samples(
            np.stack([values, flags], axis=-1), (values * flags).sum(axis=1, keepdims=True).round(2)
        )


class Forecast(Series):
    """Windows on one long series. Those held out are its end, and share no step with the others."""

    task: Literal["forecast"] = "forecast"
    noise: float = Field(0.02, ge=0, le=2, title="Noise")

    title: ClassVar[str] = "Forecast"
    suggests: ClassVar[dict[str, Any]] = _NUMBER_EACH_STEP

    def draw(self, rng: np.random.Generator) -> Samples:
        t = np.arange(self.samples * self.length + 1)
        series = (0.6 * np.sin(t / 2.2) + 0.3 * np.sin(t / 5.9) + rng.normal(0, self.noise, len(t))).round(3)
        return Samples(series[:-1].reshape(self.samples, -1, 1), series[1:].reshape(self.samples, -1, 1))

    def details(self) -> dict[str, Any]:
        return {"continues": True}


class Stream(Series):
    """Each window goes on where the one before stopped, and the last runs on into the first."""

    task: Literal["stream"] = "stream"
    length: int = Field(4, ge=1, le=MOST_STEPS, title="Truncate at", description="Steps between two cuts")
    delay: int = Field(
        2, ge=0, le=100, title="Delay", description="The target is the input this many steps ago"
    )
    held_out: float = Field(0, ge=0, le=0)

    title: ClassVar[str] = "Endless echo"
    suggests: ClassVar[dict[str, Any]] = _NUMBER_EACH_STEP

    def draw(self, rng: np.random.Generator) -> Samples:
        signal = rng.uniform(-1, 1, (self.samples, self.length, 1)).round(2)
        return Samples(signal, np.roll(signal, self.delay))

    def details(self) -> dict[str, Any]:
        return {"stream": True}

    def unused(self, data: Any) -> set[str]:
        return {"held_out"}
