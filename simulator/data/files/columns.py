"""What kind each column is, and what its cells are worth."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from simulator.data.files import dates
from simulator.data.files.choices import Reading
from simulator.data.files.numbers import Numerals
from simulator.data.files.table import Column, Kind
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

MOST_CATEGORIES = 100
NO_WORD = {"", "NA", "N/A", "n/a", "NaN", "NULL", "null", "?", "#N/A"}
NO_NUMBER = {each.lower() for each in NO_WORD} | {"none", "nil", "missing", "-", "--", "–", "—", ".", ".."}
_DATE_NAME = re.compile(r"date|datum|fecha|month|day|날짜|일자", re.IGNORECASE)


def is_sentence(cell: str) -> bool:
    return cell.endswith(tuple(".!?。！？।")) or cell.count(" ") > 2


def worded(name: str, cells: Sequence[str], absent: set[str] = NO_WORD, kind: Kind | None = None) -> Column:
    levels = sorted(set(cells) - absent)
    places = dict(zip(levels, range(len(levels)), strict=True))
    values = np.array([places.get(cell, np.nan) for cell in cells], float)
    count = np.isfinite(values).sum()
    repeats = 0 < len(levels) <= MOST_CATEGORIES and (
        2 * len(levels) <= count or (len(levels) < count <= 20 and not any(map(is_sentence, levels)))
    )
    return Column(
        name, kind or ("category" if repeats else "text"), cells, values, np.zeros(0, int), tuple(levels)
    )


def _measured(name: str, kind: Kind, cells: Sequence[str], values: Array) -> Column:
    stray = [row for row in np.flatnonzero(np.isnan(values)).tolist() if cells[row].lower() not in NO_NUMBER]
    return Column(name, kind, cells, values, np.array(stray, int))


@dataclass
class Interpreter:
    """Where a column could be read in two ways, the other columns and the separator settle it, or the user."""

    reading: Reading
    separator: str  # empty for a workbook
    lines: Array
    remarks: list[str] = field(default_factory=list)

    def columns(self, names: Sequence[str], cells: Sequence[Sequence[str]]) -> tuple[Column, ...]:
        numerals = [Numerals(each) for each in cells]
        votes = sum(each.votes() for each in numerals if 2 * each.count > len(self.lines))
        return tuple(self._column(*each, votes) for each in zip(names, cells, numerals, strict=True))

    def _column(self, name: str, cells: Sequence[str], numerals: Numerals, votes: int) -> Column:
        filled = cells if numerals.count == len(cells) else [c for c in cells if c.lower() not in NO_NUMBER]
        if 2 * numerals.count > len(filled):
            values = numerals.values(self._decimal_mark(name, cells, numerals, votes))
            column = _measured(name, "number", cells, values)
            if len(column.stray) > max(2, len(cells) // 10) and len(set(filled)) <= 12:
                return worded(name, cells)  # grades such as 1, 2 and "more"
            known = column.known
            if _DATE_NAME.fullmatch(name) and len(known) and known.min() > 10_000 and known.max() < 80_000:
                self.remarks.append(tr("“{name}” was read as a spreadsheet's day numbers.", name=name))
                return _measured(name, "date", cells, dates.from_serials(values))
            return column
        sample = filled[:: len(filled) // 100 + 1]
        if 2 * sum(map(dates.is_date, sample)) > len(sample):
            return _measured(name, "date", cells, self._dates(name, cells))
        return worded(name, cells)

    def _decimal_mark(self, name: str, cells: Sequence[str], numerals: Numerals, votes: int) -> str:
        if self.reading.decimal != "auto":
            return "." if self.reading.decimal == "point" else ","
        if own := numerals.votes():
            return "." if own > 0 else ","
        row, sign = numerals.doubtful() or (0, "")
        if not sign or (sign == "." and not self.separator):
            return "."
        if votes:
            return "." if votes > 0 else ","
        if sign == "." and self.separator != ";":
            return "."
        facts = {"name": name, "cell": cells[row], "line": self.lines[row]}
        if self.separator == ",":
            self.remarks.append(
                tr(
                    "In “{name}”, “{cell}” (line {line}) was read as thousands. "
                    "If it is a fraction, set the decimal mark to comma.",
                    **facts,
                )
            )
            return "."
        raise InputError(
            tr(
                "In “{name}”, “{cell}” (line {line}) could be thousands or a fraction. Choose the decimal mark.",
                **facts,
            )
        )

    def _dates(self, name: str, cells: Sequence[str]) -> Array:
        day_first, month_first = ways = dates.both_ways(cells)
        if self.reading.dates != "auto":
            return day_first if self.reading.dates == "day_first" else month_first
        failures = [np.isnan(way).sum() for way in ways]
        differing = np.flatnonzero(np.abs(day_first - month_first) > 0)
        if failures[0] != failures[1] or not len(differing):
            return ways[int(np.argmin(failures))]
        steps = [np.diff(way[~np.isnan(way)]) for way in ways]
        in_order = [k for k in (0, 1) if (steps[k] >= 0).all() or (steps[k] <= 0).all()]
        row = differing[0]
        facts = {"name": name, "cell": cells[row], "line": self.lines[row]}
        if not in_order:
            raise InputError(
                tr(
                    "In “{name}”, “{cell}” (line {line}) could have the day or the month first. "
                    "Choose the order of dates.",
                    **facts,
                )
            )
        evenest = (
            min(in_order, key=lambda k: np.abs(steps[k]).max(initial=0) / (np.abs(steps[k]).mean() or 1))
            if len(steps[0])
            else 0
        )
        self.remarks.append(
            tr(
                "In “{name}”, “{cell}” (line {line}) could have the day or the month first. "
                "It was read as {date}, which keeps the rows in order.",
                date=np.datetime64(int(ways[evenest][row]), "s").astype("datetime64[D]"),
                **facts,
            )
        )
        return ways[evenest]


def distinct_names(names: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    found = []
    for k, name in enumerate(names, start=1):
        name = name[:100] or f"column {k}"
        seen[name] += 1
        found.append(name if seen[name] == 1 else f"{name} ({k})")
    return found
