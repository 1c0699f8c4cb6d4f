"""From a file's rows to a table, with a remark on every line that is not part of it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from simulator.data.files.choices import Reading
from simulator.data.files.columns import Interpreter, distinct_names, tidied
from simulator.data.files.headers import Pattern, filled, find_header, names_in
from simulator.data.files.numbers import is_number
from simulator.data.files.separators import Rows
from simulator.data.files.table import MOST_NAMED, Table, some
from simulator.engine.errors import InputError
from simulator.engine.words import tr

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 1_000_000, 2_000, 10_000_000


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


def arrange(name: str, rows: Rows, lines: Sequence[int], reading: Reading, separator: str) -> Table:
    kept = [k for k, row in enumerate(rows) if row and (row[0].strip() or "".join(row).strip())]
    if not kept:
        raise InputError(tr("The file is empty."))
    rows, lines = [rows[k] for k in kept], [lines[k] for k in kept]
    if len(rows) == 1 and len(along := filled(rows[0])) > 1 and all(map(is_number, along)):
        rows, lines = [[cell] for cell in along], lines * len(along)  # a series along one line
    pattern = Pattern(rows)
    header, start = find_header(rows, lines, pattern, reading.header)
    is_adjacent = 0 < start < len(rows) and lines[start - 1] == lines[start] - 1
    if separator == "," and reading.header == "auto" and is_adjacent:
        _check_commas(rows[start - 1], lines[start - 1], pattern)
    stop = len(rows)
    while stop > start and pattern.is_footer(rows[stop - 1]):
        stop -= 1
    names, repeated = ([], None) if header is None else (names_in(rows[header], pattern), rows[header])
    width = max(pattern.width, len(names))
    check_extent(stop - start, width)

    body, too_wide = [], []
    aside = [k for k in (*range(start), *range(stop, len(rows))) if k != header]
    for k in range(start, stop):
        row = rows[k]
        is_odd = len(row) != width or row[0].startswith(("#", "//", "% ", "--", ":-", "=="))
        if row == repeated or (is_odd and (pattern.is_remark if len(row) == 1 else pattern.is_comment)(row)):
            aside.append(k)
        elif is_odd and filled(row[width:]):
            too_wide.append(lines[k])
        else:
            body.append(k)
            rows[k] = [*row, *[""] * width][:width] if is_odd else row
    if not body:
        raise InputError(tr("The file has no rows of data."))

    cells, names = _transposed([rows[k] for k in body]), names + [""] * (width - len(names))
    used = [k for k in range(width) if names[k] or any(cells[k])]
    remarks = _remarks([(lines[k], rows[k]) for k in sorted(aside)], too_wide, width)
    interpreter = Interpreter(reading, separator, np.array(lines)[body], remarks)
    columns = interpreter.columns(distinct_names([names[k] for k in used]), [cells[k] for k in used])
    return Table(
        name, columns, interpreter.lines, {"header": "no" if header is None else "yes"}, tuple(remarks)
    )


def _check_commas(above: Sequence[str], line: int, pattern: Pattern) -> None:
    """Too few names over whole numbers suggest that commas inside numbers have cut them up."""
    whole = all(cell.strip("-").isdigit() for row in pattern.sample for cell in row[-2:])
    if whole and 0 in pattern.tests and 1 < len(above) < pattern.width and not pattern.is_comment(above):
        raise InputError(
            tr(
                "Line {line} has {names} names, but the rows have {cells} cells. If numbers hold commas, "
                "save the file with semicolons or quotation marks. If not, say whether it has a header.",
                line=line,
                names=len(above),
                cells=pattern.width,
            )
        )


def _transposed(rows: Rows) -> list[list[str]]:
    """A few rows at a time, while they are in the processor's cache."""
    columns: list[list[str]] = [[] for _ in rows[0]]
    for start in range(0, len(rows), 500):
        for column, cells in zip(columns, zip(*rows[start : start + 500], strict=True), strict=True):
            column += tidied(cells)
    return columns


def _remarks(aside: list[tuple[int, Sequence[str]]], too_wide: list[int], width: int) -> list[str]:
    remarks = []
    if aside:
        quoted = [f"{line} “{' '.join(filled(row))[:40]}”" for line, row in aside[: MOST_NAMED + 1]]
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
    return remarks
