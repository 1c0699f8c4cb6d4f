"""Cutting text into rows of cells."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from simulator.data.files.dates import is_date
from simulator.data.files.numbers import is_number
from simulator.engine.errors import InputError
from simulator.engine.words import tr

SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "spaces": " ", "none": "\n"}
Rows = list[Sequence[str]]


def _cut(line: str, separator: str) -> list[str]:
    line = " ".join(line.split()) if separator == " " else line
    return next(csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True))


def _evenness(sample: Sequence[str], separator: str) -> tuple[float, float]:
    """The share of lines that have the usual number of cells, and that of columns with numbers or dates."""
    rows = [row for line in sample if len(row := _cut(line, separator)) > 1]
    if not rows:
        return 0, 0
    width, count = Counter(map(len, rows)).most_common(1)[0]
    columns = zip(*(map(str.strip, row[:50]) for row in rows if len(row) == width), strict=True)
    measured = [2 * sum(is_number(cell) or is_date(cell) for cell in column) > count for column in columns]
    return count / len(sample), sum(measured) / len(measured)


def find_separator(lines: Sequence[str], is_table: bool) -> str:
    """The one that gives the most rows of one width. A file that is not known to be a table may be prose."""
    if declared := re.fullmatch(r'"?sep=([\t;|,])"?\s*', lines[0]):
        return declared[1]
    sample = [line for line in (*lines[:100], *lines[100 :: len(lines) // 100 + 1]) if line.strip()]
    sample = [line for line in sample if not line.startswith(("#", "```"))] or sample
    first, *rest = map(str.strip, sample)
    if rest and not re.search("[,;\t]", first) and not is_number(first) and all(map(is_number, rest)):
        return "\n"  # one name above one column, whose commas are part of its numbers
    shares: dict[str, float] = {}
    has_numbers = False
    for separator in "\t;|, ":
        share, measured = _evenness(sample, separator)
        if separator == " ":
            mostly_numbers = measured >= 0.5 or (is_table and measured > 0 and not shares)
            fits = mostly_numbers and share > 0.5 and not has_numbers and not is_date(sample[-1].strip())
            shares = {} if fits else shares
        elif is_table or measured or separator == "\t":
            fits = share > (0.25 if is_table else 0.5)
        else:  # prose has a space after each comma
            fits = share > 0.9 and 2 * sum(separator + " " in line for line in sample) < len(rest)
        if fits:
            has_numbers |= measured > 0
            shares[separator] = share - 0.1 * (separator == ",")  # numbers and sentences hold commas too
    return max(shares, key=shares.__getitem__, default="\n")


def _read(lines: Sequence[str], separator: str, strict: bool) -> tuple[Rows, list[int]]:
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=strict
    )
    rows: Rows = []
    starts = [1]
    try:
        for row in reader:
            if not strict and reader.line_num > starts[-1]:
                raise csv.Error
            rows.append(row)
            starts.append(reader.line_num + 1)
    except csv.Error:
        raise InputError(
            tr(
                "Line {line} opens a quotation mark that is not closed, or has a cell that is too long.",
                line=starts[-1],
            )
        ) from None
    return rows, starts[:-1]


def split_rows(lines: Sequence[str], separator: str) -> tuple[Rows, list[int]]:
    """The rows, and the line on which each begins."""
    every = list(range(1, len(lines) + 1))
    if separator == "\n":
        return [[re.sub(r'^\s*"([^"]*)"\s*$', r"\1", line) if '"' in line else line] for line in lines], every
    if separator == " ":
        lines = [" ".join(line.split()) for line in lines]
    with suppress(InputError):
        return _read(lines, separator, strict=True)
    if separator == "\t":  # in sentences between tabs, quotation marks are just text
        return [line.split("\t") for line in lines], every
    return _read(lines, separator, strict=False)
