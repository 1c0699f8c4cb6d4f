"""Telling data from names, titles, comments and footers, by what most rows look like."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from simulator.data.files.columns import NO_NUMBER, is_sentence, tidied
from simulator.data.files.dates import is_date
from simulator.data.files.numbers import is_number
from simulator.data.files.separators import Rows

MOST_ABOVE = 200  # rows of titles and comments
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?])|//|%\s")  # but not a spreadsheet's error
_DECORATION = re.compile(r"```.*|sep=.?|[-=:+]{3,}")
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|summe|gesamt|mean|average|합계|총계|合計|合计):?", re.I)
_UNIT = re.compile(r"[(\[].*[)\]]|\S{1,3}|\S{1,3}/\S{1,3}|units?", re.I)
_USUAL_NAME = re.compile(
    r"(name|word|text|sentence|review|label|class|source|target|input|output|question|answer)s?|english|eng?",
    re.I,
)


def filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in tidied(row) if cell]


class Pattern:
    """The width of most rows, and which of their cells are numbers or dates."""

    def __init__(self, rows: Rows) -> None:
        sample = [tidied(row) for row in rows[:: len(rows) // 200 + 1]]
        sample = [row for row in sample if not row[0].startswith("# ")] or sample
        widths = Counter(map(len, sample))
        self.width = max(widths, key=lambda width: (widths[width] * min(width, 3), width))
        self.sample = [row for row in sample if len(row) == self.width]
        self.tests: dict[int, Callable[[str], bool]] = {}
        self.used = 0  # columns that hold anything
        for k, column in enumerate(zip(*self.sample, strict=True)):
            cells = [cell for cell in column if cell.lower() not in NO_NUMBER]
            cells = cells[len(cells) // 4 :]  # titles and names come first
            self.used += any(column[len(column) // 2 :])
            for test in (is_date, is_number):
                if cells and 2 * sum(map(test, cells)) >= len(cells):
                    self.tests[k] = test

    def _measured(self, row: Sequence[str]) -> dict[int, str]:
        """The cells where a number or a date is expected, but for missing ones."""
        cells = enumerate(tidied(row))
        return {k: cell for k, cell in cells if k in self.tests and cell.lower() not in NO_NUMBER}

    def agreement(self, row: Sequence[str]) -> tuple[int, int]:
        """How many of those are as expected, and how many are not."""
        found = [self.tests[k](cell) for k, cell in self._measured(row).items()]
        return sum(found), len(found) - sum(found)

    def is_comment(self, row: Sequence[str]) -> bool:
        cells = filled(row)
        if not cells or _DECORATION.fullmatch("".join(cells)):
            return True
        return bool(_COMMENT.match(cells[0])) and (
            len(row) != self.width or 0 in self.tests or len(cells) == 1
        )

    def is_remark(self, row: Sequence[str]) -> bool:
        """A comment, a title or a footnote."""
        return self.is_comment(row) or (len(filled(row)) == 1 < self.used and not self.agreement(row)[0])

    def is_data(self, row: Sequence[str]) -> bool:
        fitting, others = self.agreement(row)
        return (
            2 * len(filled(row)) > self.used
            and not self.is_comment(row)
            and (fitting > others or not self.tests)
        )

    def is_damaged_data(self, row: Sequence[str]) -> bool:
        fitting, others = self.agreement(row)
        has_words = any(cell.lower() not in NO_NUMBER for cell in filled(row))
        return (
            len(row) == self.width and not self.is_remark(row) and (fitting > 0 or (has_words and not others))
        )

    def could_be_header(self, row: Sequence[str]) -> bool:
        fitting, others = self.agreement(row)
        return others > fitting and 2 * len(filled(row)) >= self.used and len(row) >= self.width - 1

    def merit_as_header(self, row: Sequence[str]) -> tuple[bool, int, bool]:
        are_units = all(map(_UNIT.fullmatch, self._measured(row).values()))
        return not self.is_comment(row), len(set(filled(row))), not are_units

    def counts_up(self, row: Sequence[str]) -> bool:
        """Whether a row of numbers names the columns, as 2019, 2020, 2021 or 0, 1, 2 do."""
        cells = self._measured(row).values()
        if len(cells) < 2 or not all(re.fullmatch(r"[0-9]{1,4}", cell) for cell in cells):
            return False
        numbers = list(map(int, cells))
        above_fractions = any("." in each[k] for each in self.sample for k in self.tests)
        return all(after - before == 1 for before, after in pairwise(numbers)) and (
            1800 < numbers[0] < 2200 or (numbers[0] == 0 and len(numbers) > 2 and above_fractions)
        )

    def is_footer(self, row: Sequence[str]) -> bool:
        if self.is_remark(row):
            return True
        fitting, others = self.agreement(row)
        is_short = len(row) < self.width or 2 * len(filled(row)) <= self.used
        return bool(self.tests and _TOTAL.fullmatch(filled(row)[0])) or (
            is_short and others >= max(1, fitting)
        )


def _names_words(first: Sequence[str], rest: Rows) -> bool:
    """Whether the first row of a table without numbers is its header."""
    names = tidied(first)
    columns = list(zip(*(tidied(row) for row in rest[:2_000] if len(row) == len(names)), strict=True))
    if any(map(is_sentence, names)) or any(map(tuple.__contains__, columns, names)):
        return False
    return (
        (not columns and len(names) > 1)
        or any(map(_USUAL_NAME.fullmatch, names))
        or any(
            2 * len(set(column)) <= len(column) or 4 * sum(map(is_sentence, column)) > 3 * len(column)
            for column in columns
        )
    )


def _first_data(top: Rows, lines: Sequence[int], pattern: Pattern) -> int:
    first = next((k for k, row in enumerate(top) if pattern.is_data(row)), 0)
    # Details such as "Rows, 144" can pass for data. Then an empty line and the real header come soon after.
    for k in range(first + 1, min(first + 12, len(top) // 2)):
        is_new_header = pattern.could_be_header(top[k]) and top[k] not in top[:k]
        if lines[k] > lines[k - 1] + 1 and is_new_header and pattern.is_data(top[k + 1]):
            return k + 1
    return first


def find_header(rows: Rows, lines: Sequence[int], pattern: Pattern, wanted: str) -> tuple[int | None, int]:
    """Which row names the columns, if any does, and where the body begins."""
    top = rows[:MOST_ABOVE]
    if wanted == "no":
        return None, next((k for k, row in enumerate(top) if not pattern.is_remark(row)), 0)
    first = _first_data(top, lines, pattern)
    above = [k for k in range(first) if pattern.could_be_header(rows[k])]
    header = max(reversed(above), key=lambda k: pattern.merit_as_header(rows[k]), default=None)
    if header is None:
        named = (
            pattern.counts_up(rows[first]) if pattern.tests else _names_words(rows[first], rows[first + 1 :])
        )
        if named or wanted == "yes":
            return first, first + 1
    between = range(0 if header is None else header + 1, first)
    return header, next((k for k in between if pattern.is_damaged_data(rows[k])), first)


def names_in(header: Sequence[str], pattern: Pattern) -> list[str]:
    names = tidied(header)
    if names[0] == "#" and len(names) > pattern.width:  # NumPy writes its header as a comment
        del names[0]
    names[0] = names[0].removeprefix("# ")
    unnamed = len(names) == pattern.width - 1 and any(row[-1] for row in pattern.sample)
    return [""] * unnamed + names  # R writes no name above the rows' own
