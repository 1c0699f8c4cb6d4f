"""Samples in memory, and the record that every task is."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from pydantic import Field

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.notation import plain
from simulator.engine.words import tr
from simulator.models import Record, Signature
from simulator.models.figures.matrices import PADDING

TASKS: dict[str, type[Task]] = {}
MOST_STEPS = 5_000
MOST_NUMBERS = 30_000_000
# What a task suggests if its answers are one of several classes.
SOFTMAX_OUTPUT = {"output": "softmax", "readout": True, "loss": "cross_entropy"}

FEATURES = {
    "squares": lambda x: x**2,
    "product": lambda x: x[:, :1] * x[:, 1:2],
    "sines": lambda x: np.sin(np.pi * x),
}


def check_size(*sizes: int) -> None:
    numbers = math.prod(map(int, sizes))
    if numbers > MOST_NUMBERS:
        raise InputError(
            tr(
                "this would be {numbers:,} numbers or so; the limit is {most:,}",
                numbers=min(numbers, 10**18),
                most=MOST_NUMBERS,
            ),
            "data",
        )


@dataclass(frozen=True, eq=False)
class Samples:
    """Arrays are [sample, number] or [sample, step, number]. Lengths say where padding begins."""

    inputs: Array
    targets: Array
    input_lengths: Array | None = None
    target_lengths: Array | None = None

    def __len__(self) -> int:
        return len(self.inputs)

    def __getitem__(self, chosen: Any) -> Samples:
        return Samples(**{name: array[chosen] for name, array in self.arrays().items()})

    def arrays(self) -> dict[str, Array]:
        return {name: array for name, array in vars(self).items() if array is not None}


def _mask(sequences: Array, lengths: Array | None) -> Array:
    lengths = np.full(len(sequences), sequences.shape[1]) if lengths is None else lengths
    return (np.arange(sequences.shape[1]) < lengths[:, None])[..., None] * 1.0


@dataclass(frozen=True, eq=False)
class Dataset:
    training: Samples
    held_out: Samples | None = None
    vocabulary: tuple[str, ...] = ()  # what each one-hot input stands for
    classes: tuple[str, ...] = ()  # what each one-hot target stands for
    tags: tuple[str, ...] = ()  # names for a one-hot part at the end of each input, if only that is one
    features: tuple[str, ...] = ()  # computed from the inputs, and joined on to them
    continues: bool = False
    stream: bool = False
    regions: int = 0  # if each step is a region of a picture, how many of its inputs are pixels
    rate: int = 0  # if it is sound, its samples a second
    played: bool = False  # whether each training step plays its own episodes instead
    columns: tuple[str, ...] = ()  # a table's names for each input, then for its target unless it has classes
    prompt: int = 1  # how many first steps are given when the model reads its own output
    _columns: dict[tuple[str, bool], Array] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def signature(self) -> Signature:
        inputs, targets = self.training.inputs, self.training.targets
        return Signature(
            self.with_features(inputs[:1]).shape[-1],
            targets.shape[-1],
            inputs.shape[1] if inputs.ndim == 3 else None,
            targets.shape[1] if targets.ndim == 3 else None,
            self.training.input_lengths is not None or self.training.target_lengths is not None,
            bool(self.vocabulary),
            bool(self.classes),
            self.continues,
            self.stream,
        )

    @property
    def is_plane(self) -> bool:
        """Whether each sample is a point in two dimensions, with one target."""
        return self.training.inputs.shape[1:] == (2,) and self.training.targets.shape[1:] == (1,)

    @property
    def is_curve(self) -> bool:
        return self.training.inputs.shape[1:] == self.training.targets.shape[1:] == (1,)

    @np.errstate(all="ignore")  # a feature of a huge input may be ∞ or NaN
    def with_features(self, inputs: Array) -> Array:
        return np.concatenate([inputs, *(FEATURES[name](inputs) for name in self.features)], axis=-1)

    def column(self, name: str, held_out: bool = False) -> Array:
        """What a model's input node reads, with samples along the first axis."""
        if (name, held_out) not in self._columns:
            samples = self.held_out if held_out and self.held_out else self.training
            self._columns[name, held_out] = self._derive(name, samples)
        return self._columns[name, held_out]

    def _derive(self, name: str, samples: Samples) -> Array:
        inputs, targets = samples.inputs, samples.targets
        match name:
            case "inputs":
                return self.with_features(inputs)
            case "last_target" if targets.ndim == 3:
                return targets[np.arange(len(targets)), _last_steps(samples)]
            case "previous_targets":
                return np.concatenate([np.zeros_like(targets[:, :1]), targets[:, :-1]], axis=1)
            case "input_mask":
                return _mask(inputs, samples.input_lengths)
            case "key_mask":
                return _mask(inputs, samples.input_lengths).swapaxes(1, 2)
            case "target_mask":
                return _mask(targets, samples.target_lengths)
            case "target_shares":
                mask = _mask(targets, samples.target_lengths)
                return mask / mask.sum(axis=1, keepdims=True)
            case "count":
                return np.full((len(inputs), 1), len(self.training))
            case "prompted":
                return _mask(inputs, np.full(len(inputs), self.prompt))
        return targets

    def edited(self, column: str, sample: int, time: int | None, values: dict[int, float]) -> Dataset:
        """A copy with some numbers of one training sample changed, by position in reading order."""
        if self.played:
            raise InputError(tr("These numbers come from playing the episode. Edit a weight instead."))
        if column not in ("inputs", "targets", "last_target"):
            raise InputError(tr("These numbers follow from the inputs and targets. Edit those instead."))
        name = "inputs" if column == "inputs" else "targets"
        array = getattr(self.training, name).astype(float)
        if column == "last_target" and array.ndim == 3:
            time = _last_steps(self.training)[sample]
        part = array[sample] if time is None else array[sample, time]
        if max(values) >= part.size:
            raise InputError(tr("This feature is computed from the first two inputs. Edit those instead."))
        part.flat[list(values)] = list(values.values())
        return replace(self, training=replace(self.training, **{name: array}))

    def asking(self, steps: Array, room: int = 0) -> Dataset:
        """One typed sequence, with `room` for it to go on. Its targets are zeros that nothing reads."""
        given, shape = len(steps), self.signature
        if given + room > MOST_STEPS:
            raise InputError(
                tr("That is {given:,} steps; the limit is {most:,}.", given=given, most=MOST_STEPS - room)
            )
        if self.continues:
            steps = np.concatenate([steps, np.zeros((room, steps.shape[1]))])
        answers = len(steps) if shape.answers == shape.length else max(shape.answers or 0, given + 1)
        targets = np.zeros((1, answers, shape.outputs) if shape.answers else (1, shape.outputs))
        return replace(
            self, training=Samples(steps[None], targets), held_out=None, stream=False, prompt=given
        )

    def tokens(self, column: str, sample: int) -> tuple[str, ...]:
        """One sample's inputs or targets as words."""
        if self.tags and column == "inputs":
            parts = self.training.inputs[sample][:, -len(self.tags) :]
            return tuple(self.tags[part.argmax()] if part.any() else "?" for part in parts)
        if self.columns:
            inputs = self.signature.inputs
            return self.columns[:inputs] if column == "inputs" else self.classes or self.columns[inputs:]
        names = self.vocabulary if column == "inputs" else self.classes
        if not names:
            return ()
        rows = np.abs(np.atleast_2d(getattr(self.training, column)[sample]))
        strongest = zip(rows.argmax(axis=1).tolist(), rows.any(axis=1).tolist(), strict=True)
        return tuple(names[position] if is_set else PADDING for position, is_set in strongest)


def _last_steps(samples: Samples) -> Array:
    return _mask(samples.targets, samples.target_lengths).sum(axis=(1, 2)).astype(int) - 1


class Task(Record):
    task: str
    title: ClassVar[str]
    # Settings of the model and of training that this task needs, used where they exist.
    suggests: ClassVar[dict[str, Any]] = {}
    rewards: ClassVar[bool] = False  # instead of giving right answers

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if isinstance(name := cls.model_fields["task"].default, str):
            TASKS[name] = cls

    def generate(self, old: Dataset | None = None) -> Dataset:
        raise NotImplementedError

    @property
    def takes_input(self) -> bool:
        return type(self).read is not Task.read

    def said(self, output: Array) -> str:
        """An output that is not a class, as it is shown in answer to a typed input."""
        return ", ".join(plain(each, 3) for each in output.tolist())

    def read(self, text: str, data: Dataset) -> Array:
        """The steps of an input that a user has typed."""
        raise InputError(tr("This task takes no typed input. Edit the numbers in the diagram instead."))


def split(samples: Samples, share: float, **details: Any) -> Dataset:
    """The last `share` of the samples is held out."""
    kept = max(1, len(samples) - round(len(samples) * share))
    return Dataset(samples[:kept], samples[kept:] if kept < len(samples) else None, **details)


class Drawn(Task):
    """A task whose samples are drawn at random."""

    samples: int = Field(200, ge=2, le=200_000, title="Samples")
    held_out: float = Field(
        0.25, ge=0, le=0.9, title="Held out", description="The share that is never trained on"
    )
    seed: int = Field(0, ge=0, lt=2**32, title="Data seed")

    def generate(self, old: Dataset | None = None) -> Dataset:
        return split(self.draw(np.random.default_rng(self.seed)), self.held_out, **self.details())

    def draw(self, rng: np.random.Generator) -> Samples:
        raise NotImplementedError

    def details(self) -> dict[str, Any]:
        return {}
