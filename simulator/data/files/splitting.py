"""Which samples are held out. Nothing about them may reach the training part."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from simulator.data.dataset import Dataset, Samples
from simulator.data.files.choices import Choices
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

Made = tuple[Dataset, dict[str, Any]]  # the samples, and settings of the task that say what they mean
MOST_ONE_HOT = 15_000_000  # numbers in the inputs of a text or a sound, and as many in its targets
MOST_IN_ORDER = 200


def one_hot(codes: Array, size: int) -> Array:
    """A code of −1 is padding, and gives a row of zeros."""
    return (codes[..., None] == np.arange(size)).astype(np.float32)


def held_at_random(classes: Array, choices: Choices) -> Array:
    """True for the same share of each class, but never for all of one."""
    order = np.random.default_rng(choices.seed).permutation(len(classes))
    held = np.zeros(len(classes), bool)
    for each in np.unique(classes):
        members = order[classes[order] == each]
        held[members[: min(len(members) - 1, round(len(members) * (choices.held_out or 0)))]] = True
    return held


def parted(samples: Samples, held: Array, **details: Any) -> Dataset:
    return Dataset(samples[~held], samples[held] if held.any() else None, **details)


def mixed(samples: Samples, held: Array, **details: Any) -> Dataset:
    """Charts show only the first samples, so those of a long file, which may be sorted, are mixed."""
    order = (
        np.random.default_rng(0).permutation(len(held)) if len(held) > MOST_IN_ORDER else np.arange(len(held))
    )
    training, held_out = order[~held[order]], order[held[order]]
    return Dataset(samples[training], samples[held_out] if held.any() else None, **details)


def first_held(steps: int, choices: Choices) -> int:
    return steps - round(steps * (choices.held_out or 0))


def windows(whole: Array, length: int, boundary: int, stride: int, notes: list[str]) -> tuple[Array, Array]:
    """The steps of each window, one more than `length`, and whether it is held out.
    No window crosses the boundary, or a step that is not `whole`."""
    gaps = np.concatenate([[0], np.cumsum(~whole)])
    starts = np.concatenate(
        [np.arange(0, boundary - length, stride), np.arange(boundary, len(whole) - length, stride)]
    )
    starts = starts[gaps[starts + length + 1] == gaps[starts]]
    if not (starts < boundary).any():
        raise InputError(
            tr(
                "A window of {length:,} needs {needed:,} steps in a row with no gap, and the {steps:,} "
                "for training have none. Choose a shorter window, or hold out less.",
                length=length,
                needed=length + 1,
                steps=boundary,
            )
        )
    if boundary < len(whole) and starts[-1] < boundary:
        notes.append(
            tr(
                "The last {steps:,} steps are too few for a window, so nothing is held out.",
                steps=len(whole) - boundary,
            )
        )
    return starts[:, None] + np.arange(length + 1), starts >= boundary


def stride_for(steps: int, numbers_each: int, most: int) -> int:
    return max(1, math.ceil(steps * numbers_each / most))


def continuing(
    codes: Array, names: tuple[str, ...], length: int, choices: Choices, notes: list[str], **details: Any
) -> Dataset:
    """Windows on one long run of tokens, in which each target is the next token."""
    stride = min(length, stride_for(len(codes), length * len(names), MOST_ONE_HOT // 8))
    steps, held = windows(np.ones(len(codes), bool), length, first_held(len(codes), choices), stride, notes)
    samples = Samples(one_hot(codes[steps[:, :-1]], len(names)), one_hot(codes[steps[:, 1:]], len(names)))
    return parted(samples, held, vocabulary=names, classes=names, continues=True, **details)
