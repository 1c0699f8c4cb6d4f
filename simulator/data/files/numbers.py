"""Columns of numbers, in the ways that people and spreadsheets write them."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from simulator.engine.expression import Array

_MONEY, _GAPS = "$€£¥₩₹", " '’"
_PLAIN = str.maketrans("０１２３４５６７８９．，－＋％−–", "0123456789.,-+%--")
_NINES = str.maketrans("012345678", "9" * 9)
_OTHER = {".": ",", ",": "."}


def _pattern(mark: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{_OTHER[mark]}{_GAPS}]\d{{3}})+"
    lakhs = r"|[1-9]\d?(?:,\d\d)+,\d{3}" * (mark == ".")
    digits = rf"(?:(?:\d+|{grouped}{lakhs})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
    amount = rf"(?:[{_MONEY}] ?)?{digits}(?: ?[%{_MONEY}])?"
    return re.compile(rf"[-+]?{amount}|[{_MONEY}]-{digits}|\({amount}\)", re.ASCII)


_PATTERNS = {mark: _pattern(mark) for mark in _OTHER}


def is_number(cell: str) -> bool:
    return any(pattern.fullmatch(cell.translate(_PLAIN)) for pattern in _PATTERNS.values())


class Numerals:
    """With every digit turned into a 9, a long column has only a few shapes, and only those are examined."""

    def __init__(self, cells: Sequence[str]) -> None:
        self._text = "\n".join(cells).translate(_PLAIN)
        self._shapes = self._text.translate(_NINES).split("\n")
        self._counts = Counter(self._shapes)
        self._fits = {mark: set(filter(each.fullmatch, self._counts)) for mark, each in _PATTERNS.items()}
        self.count = sum(self._counts[shape] for shape in self._fits["."] | self._fits[","])

    def votes(self) -> int:
        """How many more cells need a decimal point than need a decimal comma."""
        point, comma = (sum(self._counts[shape] for shape in self._fits[mark]) for mark in ".,")
        if point == comma and (fraction := re.search(r"\n-?0([.,])\d", "\n" + self._text)):
            return 1 if fraction[1] == "." else -1  # 0,123 has the shape of thousands, but cannot be them
        return point - comma

    def doubtful(self) -> tuple[int, str] | None:
        """The first row, such as 1,234, that the two marks read differently, and the sign in it."""
        shapes = {shape for shape in self._fits["."] & self._fits[","] if "," in shape or "." in shape}
        if not shapes:
            return None
        row = next(row for row, shape in enumerate(self._shapes) if shape in shapes)
        return row, "," if "," in self._shapes[row] else "."

    def values(self, mark: str) -> Array:
        """NaN where a cell is not a finite number."""
        fits, text = self._fits[mark], self._text
        for sign in f"{_MONEY}{_GAPS}%){_OTHER[mark]}":
            text = text.replace(sign, "")
        cells = text.replace("(", "-").replace(",", ".").split("\n")
        pairs = zip(cells, self._shapes, strict=True)
        values = np.array([float(cell) if shape in fits else math.nan for cell, shape in pairs])
        if "%" in self._text:
            values[["%" in shape for shape in self._shapes]] /= 100
        return np.where(np.isfinite(values), values, np.nan)


def bare_values(cells: Sequence[str], mark: str) -> Array | None:
    """The quick way, for a column that has nothing but digits, signs and this decimal mark."""
    text = "\n".join(cells)
    if text.encode().translate(None, f"0123456789+-eE\n{mark}".encode()):
        return None
    spelled = text.replace(",", ".").split("\n") if "," in text else cells
    try:
        values = np.fromiter(
            map(float, spelled) if all(cells) else (float(c or "nan") for c in spelled), float
        )
    except ValueError:
        return None
    return np.where(np.isfinite(values), values, np.nan)
