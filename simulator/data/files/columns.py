"""What kind each column is, and what its cells are worth."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from simulator.data.files import dates
from simulator.data.files.choices import Reading
from simulator.data.files.numbers import Numerals, bare_values
from simulator.data.files.table import Column, Kind, some
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

MOST_CATEGORIES = 100
NO_WORD = {"", "NA", "N/A", "n/a", "NaN", "NULL", "null", "?", "#N/A"}
NO_NUMBER = {each.lower() for each in NO_WORD} | {"none", "nil", "missing", "-", "--", "–", "—", ".", ".."}
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00\ufeff\u200b]")
_DATE_NAME = re.compile(r"date|datum|fecha|month|day|날짜|일자", re.IGNORECASE)


def tidied(cells: Sequence[str]) -> list[str]:
    """With single spaces inside each cell, and none around it."""
    text = f"|{'|'.join(cells)}|"
    if text.isprintable() and not any(gap in text for gap in ("  ", " |", "| ")):
        return list(cells)
    return [" ".join((cell if cell.isprintable() else _UNSEEN.sub("", cell)).split()) for cell in cells]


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


def _sample(cells: Sequence[str]) -> list[str]:
    """Enough cells, from all over the column, to tell its kind."""
    found = [cell for cell in cells[:: len(cells) // 500 + 1] if cell.lower() not in NO_NUMBER]
    return found if len(found) > 100 else [cell for cell in cells if cell.lower() not in NO_NUMBER][:500]


def _measured(name: str, kind: Kind, cells: Sequence[str], values: Array) -> Column:
    stray = [row for row in np.flatnonzero(np.isnan(values)).tolist() if cells[row].lower() not in NO_NUMBER]
    return Column(name, kind, cells, values, np.array(stray, int))


@dataclass
class Interpreter:
    """Where a column can be read in two ways, the other columns settle it, or else the user must."""

    reading: Reading
    separator: str  # empty for a workbook
    lines: Array
    remarks: list[str] = field(default_factory=list)

    def columns(self, names: Sequence[str], cells: Sequence[Sequence[str]]) -> tuple[Column, ...]:
        samples = list(map(_sample, cells))
        numerals = list(map(Numerals, samples))
        are_numbers = [2 * each.count > len(sample) for each, sample in zip(numerals, samples, strict=True)]
        votes = [each.votes() * is_number for each, is_number in zip(numerals, are_numbers, strict=True)]
        found = []
        for k, name in enumerate(names):
            if are_numbers[k]:
                found.append(
                    self._numbers(name, cells[k], self._decimal_mark(name, cells[k], votes[k], sum(votes)))
                )
            elif 2 * sum(map(dates.is_date, samples[k])) > len(samples[k]):
                found.append(_measured(name, "date", cells[k], self._dates(name, cells[k])))
            else:
                found.append(self._respelled(worded(name, cells[k])))
        return tuple(found)

    def _numbers(self, name: str, cells: Sequence[str], mark: str) -> Column:
        values = bare_values(cells, mark)
        column = _measured(name, "number", cells, Numerals(cells).values(mark) if values is None else values)
        if len(column.stray) > max(2, len(cells) // 10) and len(set(cells)) <= 12:
            return worded(name, cells)  # grades such as 1, 2 and "more"
        known = column.known
        if _DATE_NAME.fullmatch(name) and len(known) and known.min() > 10_000 and known.max() < 80_000:
            self.remarks.append(tr("“{name}” was read as a spreadsheet's day numbers.", name=name))
            return _measured(name, "date", cells, dates.from_serials(column.values))
        return column

    def _respelled(self, column: Column) -> Column:
        """ "Male" or "male." among many "male" is a slip, and not a category of its own."""
        if column.kind != "category":
            return column
        counts, usual, slips = Counter(column.cells), dict[str, str](), {}
        for level in sorted(column.levels, key=counts.__getitem__, reverse=True):
            right = usual.setdefault(unicodedata.normalize("NFKC", level).casefold().rstrip("."), level)
            if right != level and len(right) > 1:
                slips[level] = right
        if not slips:
            return column
        pairs = some([f"“{slip}” → “{right}”" for slip, right in slips.items()])
        self.remarks.append(tr("Spellings joined in “{name}”: {pairs}.", name=column.name, pairs=pairs))
        return worded(column.name, [slips.get(cell, cell) for cell in column.cells])

    def _decimal_mark(self, name: str, cells: Sequence[str], own: int, votes: int) -> str:
        """`own` are the votes of a sample of this column, and `votes` those of all columns."""
        if self.reading.decimal != "auto":
            return "." if self.reading.decimal == "point" else ","
        if own:
            return "." if own > 0 else ","
        if not re.search("[.,．，]", "".join(cells)):
            return "."
        numerals = Numerals(cells)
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
                "In “{name}”, “{cell}” (line {line}) could be thousands or a fraction. "
                "Choose the decimal mark.",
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
        # Of 1/2, 1/3, 1/4 as days or as months, months are likelier: days would stop before the 13th.
        best = max(in_order, key=lambda k: np.abs(steps[k]).min() if len(steps[k]) else 0)
        self.remarks.append(
            tr(
                "In “{name}”, “{cell}” (line {line}) could have the day or the month first. "
                "It was read as {date}, which keeps the rows in order.",
                date=np.datetime64(int(ways[best][row]), "s").astype("datetime64[D]"),
                **facts,
            )
        )
        return ways[best]


def distinct_names(names: Sequence[str]) -> list[str]:
    found: dict[str, None] = {}
    for k, name in enumerate(names, start=1):
        name = name[:100] or f"column {k}"
        while name in found:
            name += f" ({k})"
        found[name] = None
    return list(found)
