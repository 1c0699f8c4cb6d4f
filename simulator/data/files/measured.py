"""Samples from numbers: the rows of a table, a series, a sound or a picture."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from simulator.data.dataset import Dataset, Samples, check_size
from simulator.data.files.choices import Choices
from simulator.data.files.guessing import clock_of, in_time_order
from simulator.data.files.splitting import (
    MOST_ONE_HOT,
    Made,
    continuing,
    first_held,
    held_at_random,
    mixed,
    parted,
    stride_for,
    windows,
)
from simulator.data.files.table import Column, Table, some
from simulator.data.imported import Variable
from simulator.data.patterns import damaged
from simulator.data.sound import RATE, mu_law
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

MOST_CLASSES = 1_000
MOST_IN_WINDOWS = 4_000_000  # numbers; past that, windows overlap less
LEVELS, PATTERN_SIDE = 64, 16


def _chosen(table: Table, choices: Choices, notes: list[str]) -> tuple[list[Column], Column, Array]:
    """The inputs, the target, and which rows have all of them."""
    inputs, target = [table.column(name) for name in choices.inputs or ()], table.column(choices.target or "")
    if not inputs:
        raise InputError(tr("Choose at least one column as an input."))
    if unused := [each.name for each in table.columns if each not in (*inputs, target, clock_of(table))]:
        notes.append(tr("Columns that are not used: {names}.", names=some(unused)))
    whole = ~np.any([np.isnan(column.values) for column in (*inputs, target)], axis=0)
    if not whole.any():
        raise InputError(tr("Every row has a missing or stray cell in one of the chosen columns."))
    if not whole.all():
        notes.append(
            tr(
                "Rows left out for a missing or stray cell: {count:,} of {rows:,} (line {lines}).",
                count=(~whole).sum(),
                rows=len(table),
                lines=some(table.lines[~whole]),
            )
        )
    return inputs, target, whole


def _fitted(
    column: Column, rows: Array, training: Array, scaling: str, as_classes: bool
) -> tuple[Variable, Array]:
    """A column's variable, and its values in `rows`. Only the `training` ones decide the scaling."""
    values = column.values[rows]
    if as_classes:
        present, first, places = np.unique(values, return_index=True, return_inverse=True)
        count = np.isfinite(present).sum()
        if count > MOST_CLASSES:
            raise InputError(
                tr(
                    "“{name}” has {count:,} different values; the limit for classes is {limit:,}.",
                    name=column.name,
                    count=count,
                    limit=MOST_CLASSES,
                )
            )
        return Variable(name=column.name, categories=tuple(map(column.shown, rows[first[:count]]))), places
    seen = values[training]
    if np.nanmax(np.abs(values)) > 1e150:
        raise InputError(tr("“{name}” has numbers that are too large to train on.", name=column.name))
    shift, scale = {
        "standard": (seen.mean(), seen.std()),
        "range": (seen.min(), np.ptp(seen)),
        "none": (0, 1),
    }[scaling]
    return Variable(name=column.name, shift=shift, scale=scale if np.ptp(seen) and scale else 1), values


def _encoded(
    columns: Sequence[Column], rows: Array, training: Array, scaling: str
) -> tuple[list[Variable], Array]:
    fitted = [_fitted(column, rows, training, scaling, column.is_worded) for column in columns]
    check_size(len(rows), sum(len(variable.names) for variable, _ in fitted))
    return [variable for variable, _ in fitted], np.hstack([each.encoded(values) for each, values in fitted])


def from_rows(table: Table, choices: Choices, notes: list[str]) -> Made:
    inputs, target, whole = _chosen(table, choices, notes)
    if target in inputs:
        raise InputError(tr("“{name}” cannot be both an input and the target.", name=target.name))
    rows, as_classes = np.flatnonzero(whole), choices.predict == "class"
    if target.is_worded and not as_classes:
        raise InputError(tr("“{name}” holds words, so it cannot be predicted as a number.", name=target.name))
    answer, values = _fitted(target, rows, np.ones(len(rows), bool), "none", as_classes)
    if len(answer.categories) == 1:
        raise InputError(tr("“{name}” has only one class, so there is nothing to learn.", name=target.name))
    held = held_at_random(values if as_classes else np.zeros(len(rows)), choices)
    answer, values = _fitted(target, rows, ~held, choices.scaling, as_classes)
    variables, encoded = _encoded(inputs, rows, ~held, choices.scaling)
    check_size(len(rows), len(answer.names))
    classes = answer.categories if len(answer.categories) > 2 else ()
    names = tuple(name for variable in variables for name in variable.names)
    data = mixed(
        Samples(encoded, answer.encoded(values)),
        held,
        classes=classes,
        columns=names + answer.names[:1] * (not classes),
    )
    predicts = "class" if classes else "yes_or_no" if as_classes else "number"
    return data, {"input_columns": variables, "target_column": answer, "predicts": predicts}


def from_series(table: Table, choices: Choices, notes: list[str]) -> Made:
    """At each step, the target is the next step's value."""
    inputs, target, whole = _chosen(table, choices, notes)
    if target.kind != "number":
        raise InputError(
            tr("The target of a series must be a number, and “{name}” is not.", name=target.name)
        )
    rows = in_time_order(table, notes)
    whole, boundary = whole[rows], first_held(len(rows), choices)
    longest_run = np.diff(np.flatnonzero(np.concatenate([[True], ~whole[:boundary], [True]]))).max() - 1
    length = choices.length or max(1, min(12, len(rows) // 10 + 1, longest_run // 2))
    width = sum(len(column.levels) or 1 for column in inputs)
    stride = min(length, stride_for(len(rows), length * width, MOST_IN_WINDOWS))
    steps, held = windows(whole, length, boundary, stride, notes)
    training = whole & (np.arange(len(rows)) < boundary)
    variables, encoded = _encoded(inputs, rows, training, choices.scaling)
    (answer,), targets = _encoded([target], rows, training, choices.scaling)
    check_size(len(steps), length, encoded.shape[1])
    if held.any():
        notes.append(
            tr(
                "The last {count:,} steps are held out, from line {line}.",
                count=len(rows) - boundary,
                line=table.lines[rows[boundary]],
            )
        )
    data = parted(Samples(encoded[steps[:, :-1]], targets[steps[:, 1:]]), held, continues=inputs == [target])
    return data, {"input_columns": variables, "target_column": answer}


def from_sound(table: Table, choices: Choices, notes: list[str]) -> Made:
    amplitudes, rate = table.columns[0].values, min(table.rate, RATE)
    most = MOST_ONE_HOT // LEVELS
    if len(amplitudes) * rate > most * table.rate:
        notes.append(
            tr("Only its first {seconds:.0f} seconds are used, to stay within memory.", seconds=most / rate)
        )
        amplitudes = amplitudes[: most * table.rate // rate]
    if rate < table.rate:  # cutting the spectrum drops the pitches that the lower rate cannot hold
        count = max(1, len(amplitudes) * rate // table.rate)
        amplitudes = np.fft.irfft(np.fft.rfft(amplitudes)[: count // 2 + 1], count)
        notes.append(
            tr(
                "It was resampled from {before:,} to {after:,} samples a second.",
                before=table.rate,
                after=rate,
            )
        )
    peak = np.abs(amplitudes[: first_held(len(amplitudes), choices)]).max(initial=0)
    if not peak:
        raise InputError(tr("The part to train on is silent."))
    codes = mu_law(np.clip(amplitudes / peak, -1, 1), LEVELS)
    names = tuple(map(str, range(LEVELS)))
    return continuing(codes, names, choices.length or 48, choices, notes, rate=rate), {"predicts": "class"}


def from_picture(table: Table, choices: Choices, notes: list[str]) -> Made:
    """Each pixel is a point in the plane, whose target is its brightness."""
    assert table.pixels is not None
    (height, width), (across, down, brightness) = table.pixels.shape, (each.values for each in table.columns)
    half = max(height, width) / 2
    points = np.stack([across - (width + 1) / 2, (height + 1) / 2 - down], axis=1) / half
    return mixed(Samples(points, brightness[:, None]), held_at_random(np.zeros(len(table)), choices)), {}


def from_pattern(table: Table, choices: Choices, notes: list[str]) -> Made:
    """Dark pixels are the units that are on, for a Hopfield network to store."""
    assert table.pixels is not None
    side = max(2, min(PATTERN_SIDE, max(table.pixels.shape)))
    rows, columns = (((np.arange(side) + 0.5) * size / side).astype(int) for size in table.pixels.shape)
    pixels = table.pixels[np.ix_(rows, columns)].ravel()
    if table.pixels.shape != (side, side):
        notes.append(tr("The pattern has {side} × {side} units.", side=side))
    pattern = np.where(pixels < (pixels.min() + pixels.max()) / 2, 1.0, -1.0)
    probe = damaged(pattern, 0.2, np.random.default_rng(choices.seed))
    return Dataset(Samples(probe[None], pattern[None])), {}
