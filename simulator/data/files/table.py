"""A file as it was read: named columns, and all that was odd about it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from simulator.data.imported import place_among
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

Kind = Literal["number", "category", "date", "text"]
MOST_NAMED = 8  # lines or columns in one sentence


def some(items: Sequence[object] | Array) -> str:
    return ", ".join(map(str, items[:MOST_NAMED])) + ", …" * (len(items) > MOST_NAMED)


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    cells: Sequence[str]  # as they were written
    values: Array  # numbers, seconds since 1970, or places in `levels`; NaN where there is none
    stray: Array  # the rows whose cell is neither missing nor of the column's kind
    levels: tuple[str, ...] = ()

    @classmethod
    def of_numbers(cls, name: str, values: Array) -> Column:
        return cls(name, "number", (), values, np.zeros(0, int))

    @cached_property
    def missing(self) -> Array:
        return np.setdiff1d(np.flatnonzero(np.isnan(self.values)), self.stray)

    @cached_property
    def known(self) -> Array:
        return self.values[~np.isnan(self.values)]

    @cached_property
    def distinct(self) -> Array:
        return np.unique(self.known)

    @property
    def is_worded(self) -> bool:
        return self.kind in ("category", "text")

    def shown(self, row: int) -> str:
        """A cell as it was understood, or as it was written if it was not."""
        value = self.values[row]
        if self.is_worded or np.isnan(value):
            return self.cells[row]
        if self.kind == "date":
            return str(np.datetime64(int(value), "s")).removesuffix("T00:00:00").replace("T", " ")
        return f"{value:.12g}"


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    lines: Array  # where in the file each row begins, counted from 1
    details: dict[str, str] = field(default_factory=dict)  # the settings of `Reading` that were used
    remarks: tuple[str, ...] = ()
    rate: int = 0  # if it is sound, its samples a second
    pixels: Array | None = None  # if it is a picture, from 0 for black to 1 for white

    def __len__(self) -> int:
        return len(self.lines)

    def column(self, name: str) -> Column:
        """By its name, or by its number from 1."""
        names = [column.name for column in self.columns]
        for spellings in (names, [str(k + 1) for k in range(len(names))]):
            if (place := place_among(spellings, name)) is not None:
                return self.columns[place]
        raise InputError(
            tr("There is no column “{name}”. The columns are: {known}", name=name, known=some(names))
        )

    @cached_property
    def notes(self) -> tuple[str, ...]:
        found = list(self.remarks)
        for column in self.columns:
            name, missing, stray = column.name, column.missing, column.stray
            if len(missing):
                found.append(
                    tr(
                        "Missing cells in “{name}”: {count:,} (line {lines}).",
                        name=name,
                        count=len(missing),
                        lines=some(self.lines[missing]),
                    )
                )
            if len(stray):
                found.append(
                    tr(
                        "Stray cells in “{name}”, unlike the rest: {count:,} (line {lines}).",
                        name=name,
                        count=len(stray),
                        lines=some(
                            [f"{self.lines[k]} “{column.cells[k][:30]}”" for k in stray[: MOST_NAMED + 1]]
                        ),
                    )
                )
        return tuple(found)
