"""Finding the table among a file's rows: its header, its body, and the titles, comments and footer around it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from simulator.data.files.choices import Reading
from simulator.data.files.columns import NO_NUMBER, Interpreter, distinct_names, is_sentence
from simulator.data.files.dates import is_date
from simulator.data.files.numbers import is_number
from simulator.data.files.separators import Rows
from simulator.data.files.table import MOST_NAMED, Table, some
from simulator.engine.errors import InputError
from simulator.engine.words import tr

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 1_000_000, 2_000, 10_000_000
MOST_ABOVE = 200  # rows of titles and comments
_TOTAL = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt|mean|average|합계|총계|合計|合计):?", re.IGNORECASE
)
_UNIT = re.compile(r"[(\[].*[)\]]|\S{1,3}|\S{1,3}/\S{1,3}|units?", re.IGNORECASE)
_USUAL_NAME = re.compile(
    r"(name|word|text|sentence|review|label|class|source|target|input|output|question|answer)s?|english|eng?",
    re.IGNORECASE,
)
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00\ufeff\u200b]")


def check_extent(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise InputError(
            tr(
                "It has {rows:,} rows of {columns:,} cells. The limits are {most_rows:,} rows, "
                "{most_columns:,} columns and {most_cells:,} cells.",
                rows=rows,
                columns=columns,
                most_rows=MOST_ROWS,
                most_columns=MOST_COLUMNS,
                most_cells=MOST_CELLS,
            )
        )


def tidied(cells: Sequence[str]) -> list[str]:
    """With single spaces inside each cell, and none around it."""
    text = "".join(cells)
    if text.isprintable() and " " not in text:
        return list(cells)
    return [" ".join((cell if cell.isprintable() else _UNSEEN.sub("", cell)).split()) for cell in cells]


def _filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in tidied(row) if cell]


class _Pattern:
    """What most rows look like: their width, and which of their cells are numbers or dates."""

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

    def agreement(self, row: Sequence[str]) -> tuple[int, int]:
        """How many cells are the number or the date that is expected there, and how many are something else."""
        cells = tidied(row)
        found = [
            test(cells[k])
            for k, test in self.tests.items()
            if k < len(cells) and cells[k].lower() not in NO_NUMBER
        ]
        return sum(found), len(found) - sum(found)

    def is_remark(self, row: Sequence[str]) -> bool:
        """A title, a comment or a footnote."""
        cells = _filled(row)
        if not cells or cells[0].startswith(("```", "sep=")) or re.fullmatch(r"[-=:+]{3,}", "".join(cells)):
            return True
        if re.match(r"#(?!N/A|\w+[!?/])|//|%\s", cells[0]) and (
            cells[0][1:2] in " #/" or len(row) != self.width
        ):
            return True
        return len(cells) == 1 < self.used and not self.agreement(row)[0]

    def is_data(self, row: Sequence[str]) -> bool:
        fitting, others = self.agreement(row)
        wide = 2 * len(_filled(row)) > self.used or len(row) == self.width
        return wide and not self.is_remark(row) and (fitting > others or not self.tests)

    def is_footer(self, row: Sequence[str]) -> bool:
        if self.is_remark(row):
            return True
        if not self.tests:
            return False
        fitting, others = self.agreement(row)
        short = len(row) < self.width or 2 * len(_filled(row)) <= self.used
        return bool(_TOTAL.fullmatch(_filled(row)[0])) or (short and others > 0 and fitting <= others)


def _counts_up(row: Sequence[str], pattern: _Pattern) -> bool:
    """Whether a row of numbers names the columns, as 2019, 2020, 2021 or 0, 1, 2 do."""
    cells = [cell for k, cell in enumerate(tidied(row)) if pattern.tests.get(k) is is_number and cell]
    if not all(re.fullmatch(r"[0-9]{1,4}", cell) for cell in cells) or len(cells) < 2:
        return False
    numbers = list(map(int, cells))
    if any(after - before != 1 for before, after in pairwise(numbers)):
        return False
    below = "".join(each[k] for each in pattern.sample[1:] for k in pattern.tests)
    return 1800 < numbers[0] < 2200 or (numbers[0] == 0 and len(numbers) > 2 and "." in below)


def _names_words(first: Sequence[str], rest: Rows) -> bool:
    """Whether the first row of a table without numbers is its header."""
    names = tidied(first)
    columns = list(zip(*(tidied(row) for row in rest[:2_000] if len(row) == len(names)), strict=True))
    if not columns or any(map(is_sentence, names)) or any(map(tuple.__contains__, columns, names)):
        return False
    return any(map(_USUAL_NAME.fullmatch, names)) or any(
        2 * len(set(column)) <= len(column) or 4 * sum(map(is_sentence, column)) > 3 * len(column)
        for column in columns
    )


def _find_header(rows: Rows, lines: Sequence[int], pattern: _Pattern, wanted: str) -> tuple[int | None, int]:
    """Which row names the columns, if any does, and where the body begins."""
    top = rows[:MOST_ABOVE]
    first = next((k for k, row in enumerate(top) if pattern.is_data(row)), 0)
    if wanted == "no":
        return None, next((k for k, row in enumerate(top) if not pattern.is_remark(row)), 0)
    if not pattern.tests:
        return (
            (first, first + 1)
            if wanted == "yes" or _names_words(rows[first], rows[first + 1 :])
            else (None, first)
        )

    def is_header(k: int) -> bool:
        fitting, others = pattern.agreement(rows[k])
        return (
            others > fitting
            and 2 * len(_filled(rows[k])) >= pattern.used
            and len(rows[k]) >= pattern.width - 1
        )

    for k in range(first + 1, min(first + 12, len(top) - 1)):  # details such as "Rows, 144" can pass for data
        if (
            k < len(rows) / 2
            and lines[k] > lines[k - 1] + 1
            and is_header(k)
            and pattern.is_data(rows[k + 1])
        ):
            if not any(map(is_header, range(max(0, first - 1), first))) or len(rows) > 4 * k:
                first = k + 1 if rows[k] not in rows[:first] else first
            break
    above = [k for k in range(first) if is_header(k)]
    if not above:
        if wanted == "yes" or _counts_up(rows[first], pattern):
            return first, first + 1
        return None, next(k for k in range(first + 1) if k == first or _is_damaged(rows[k], pattern))
    header = max(above, key=lambda k: (not pattern.is_remark(rows[k]), len(set(_filled(rows[k]))), k))
    if header - 1 in above and lines[header - 1] == lines[header] - 1:
        names, units = (_filled(rows[k]) for k in (header - 1, header))
        under = [cell for k, cell in enumerate(tidied(rows[header])) if k in pattern.tests and cell]
        if len(set(names)) == len(names) >= len(units) and not pattern.is_remark(rows[header - 1]):
            header -= all(map(_UNIT.fullmatch, under)) or (
                not names[0].endswith(":") and header == 1 and pattern.used > 2
            )
    return header, next(
        k for k in range(header + 1, first + 1) if k == first or _is_damaged(rows[k], pattern)
    )


def _is_damaged(row: Sequence[str], pattern: _Pattern) -> bool:
    """A row of data with a stray or missing cell, and not a row of units."""
    fitting, others = pattern.agreement(row)
    return len(row) == pattern.width and not pattern.is_remark(row) and (fitting > 0 or not others)


def arrange(name: str, rows: Rows, lines: Sequence[int], reading: Reading, separator: str) -> Table:
    kept = [k for k, row in enumerate(rows) if row and (row[0].strip() or "".join(row).strip())]
    if not kept:
        raise InputError(tr("The file is empty."))
    rows, lines = [rows[k] for k in kept], [lines[k] for k in kept]
    pattern = _Pattern(rows)
    check_extent(len(rows), pattern.width)
    header, start = _find_header(rows, lines, pattern, reading.header)
    stop = len(rows)
    while stop > start and pattern.is_footer(rows[stop - 1]):
        stop -= 1
    names = tidied(rows[header]) if header is not None else []
    if names and names[0].startswith("# "):  # as NumPy writes a header
        names[0] = names[0][2:]
    elif names[:1] == ["#"] and len(names) > pattern.width:
        del names[0]
    if len(names) == pattern.width - 1 and any(row[-1] for row in pattern.sample):
        names.insert(0, "")  # as R writes one, with no name above the rows' own
    width = max(pattern.width, len(names))
    repeated = rows[header] if header is not None else None
    body, too_wide = [], []
    for k in range(start, stop):
        row = rows[k]
        usual = len(row) == width and row[-1] and not row[0].startswith(("#", "-", ":"))
        if row == repeated or (
            not usual
            and (width == 1 or len(row) != width or not any(row[1:]) or row[0][:1] in "#-:")
            and pattern.is_remark(row)
        ):
            continue
        if len(row) > width and _filled(row[width:]):
            too_wide.append(lines[k])
            continue
        body.append(k)
        if len(row) != width:
            rows[k] = (row + [""] * width)[:width]
    if not body:
        raise InputError(tr("The file has no rows of data."))

    remarks = []
    if aside := sorted(set(lines) - {lines[k] for k in (*body, header) if k is not None} - set(too_wide)):
        quoted = [
            f"{line} “{' '.join(_filled(rows[lines.index(line)]))[:40]}”" for line in aside[: MOST_NAMED + 1]
        ]
        remarks.append(
            tr(
                "Titles, comments and footers set aside: {count:,} (line {lines}).",
                count=len(aside),
                lines=some(quoted),
            )
        )
    if too_wide:
        remarks.append(
            tr(
                "Rows left out for having more than {width} cells: {count:,} (line {lines}).",
                width=width,
                count=len(too_wide),
                lines=some(too_wide),
            )
        )
    flat = [cell for k in body for cell in rows[k]]
    cells, names = [tidied(flat[k::width]) for k in range(width)], names + [""] * (width - len(names))
    used = [k for k in range(width) if names[k] or any(cells[k])]
    interpreter = Interpreter(reading, separator, np.array([lines[k] for k in body]), remarks)
    columns = interpreter.columns(distinct_names([names[k] for k in used]), [cells[k] for k in used])
    details = {"header": "no" if header is None else "yes"}
    return Table(name, columns, interpreter.lines, details, tuple(remarks))
