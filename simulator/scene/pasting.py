"""Numbers as people type them, and blocks as spreadsheets copy them."""

from __future__ import annotations

import math
import re
from collections.abc import Callable

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array, Shape
from simulator.engine.progress import reported
from simulator.engine.words import tr

_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


def parse_number(text: str) -> float:
    """A decimal comma and a typographic minus are understood. "1,234" could be either, so it is refused."""
    word = text.strip().strip('"').replace("−", "-")
    if _GROUPED.fullmatch(word):
        raise InputError(
            tr(
                "“{word}” could be {whole} or {decimal}. Leave the comma out.",
                word=word,
                whole=word.replace(",", ""),
                decimal=word.replace(",", "."),
            )
        )
    try:
        value = float(word.removesuffix("%").replace(",", ".")) / (100 if word.endswith("%") else 1)
    except ValueError:
        raise InputError(tr("“{text}” is not a number.", text=text.strip()[:30])) from None
    if not math.isfinite(value):
        raise InputError(tr("Only finite numbers can be entered."))
    return value


def _splitter(text: str) -> Callable[[str], list[str]]:
    """What cuts this text's lines into cells."""
    if "\t" in text or ";" in text:
        return re.compile("[\t;]").split
    if (
        "." in text
        or ", " in text
        or any(row.count(",") > 1 and " " not in row.strip() for row in text.splitlines())
    ):
        return lambda line: re.split(r"\s*,\s*|\s+", line.strip(" ,"))
    return str.split


def parse_block(text: str, shape: Shape, corner: int) -> dict[int, float]:
    """Where the numbers of a pasted block go, if its top left lands on position `corner`."""
    text = re.sub(r"[\[\]\ufeff]", "", re.sub(r"\],\s*\[", "\n", text))
    split = _splitter(text)
    rows = [split(line) for line in reported(text.splitlines()) if line.strip()]
    if not rows:
        raise InputError(tr("The clipboard holds no numbers."))
    if len(shape) == 1 and all(len(row) == 1 for row in rows):  # a vector takes a column as well as a row
        rows = [[row[0] for row in rows]]
    height, width = (1, *shape)[-2:]
    top, left = divmod(corner, width)
    widest = max(map(len, rows))
    if (len(rows), widest) == (height, width):
        top = left = 0
    if top + len(rows) > height or left + widest > width:
        raise InputError(
            tr(
                "A block of {rows} × {columns} does not fit here: {high} × {wide} is left.",
                rows=len(rows),
                columns=widest,
                high=height - top,
                wide=width - left,
            )
        )
    values = {}
    for r, row in enumerate(reported(rows)):
        for c, cell in enumerate(row):
            try:
                if cell.strip():
                    values[(top + r) * width + left + c] = parse_number(cell)
            except InputError as error:
                raise InputError(error.cause, f"Row {r + 1}, column {c + 1}") from None
    if not values:
        raise InputError(tr("The clipboard holds no numbers."))
    return values


def format_block(values: Array, flat: tuple[int, ...]) -> str:
    """Tab-separated, with every digit."""
    positions = np.sort(flat)
    rows = np.split(values.flat[positions], np.flatnonzero(np.diff(positions // values.shape[-1])) + 1)
    return "\n".join("\t".join(map(repr, row.astype(float).tolist())) for row in reported(rows))
