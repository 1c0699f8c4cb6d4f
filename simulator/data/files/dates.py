"""Dates and times, as seconds since 1970."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

import numpy as np

from simulator.engine.expression import Array

_MONTHS = {name: k for k, name in enumerate(re.findall("...", "janfebmaraprmayjunjulaugsepoctnovdec"), 1)}
_PART = rf"(\d{{1,4}}|(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}|q[1-4])"
_GAP = r"(?:[-/., 년월年月]{1,2}|(?=q))"
_DAY = re.compile(
    rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?{_PART}{_GAP}{_PART}(?:{_GAP}{_PART})?[.일월日月]?"
)
_CLOCK = re.compile(
    r"(?:^|,? |t)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:z|utc|gmt|([-+])(\d\d):?(\d\d))?$"
)


def _year(digits: str) -> int:
    return int(digits) + (0 if len(digits) == 4 else 2000 if int(digits) < 40 else 1900)


@lru_cache(maxsize=4_000)
def _midnight(text: str, day_first: bool) -> float:
    found = _DAY.fullmatch(text)
    if not found:
        return math.nan
    parts = [part for part in found.groups() if part]
    digits, words = [part for part in parts if part.isdigit()], [part for part in parts if not part.isdigit()]
    if len(words) == 1:
        month = _MONTHS.get(words[0][:3]) or 3 * int(words[0][1]) - 2
        year, day = (*digits, "1")[:2] if len(digits[0]) == 4 or len(digits) == 1 else digits[::-1]
    elif words or (len(digits) == 2 and (4 not in map(len, digits) or re.fullmatch(r"\d+[.,]\d+", text))):
        return math.nan
    elif len(digits) == 2:
        month, year, day = int(min(digits, key=len)), max(digits, key=len), "1"
    elif len(digits[0]) == 4:
        year, month, day = digits[0], int(digits[1]), digits[2]
    else:
        year, month, day = digits[2], int(digits[day_first]), digits[not day_first]
    try:
        return (
            datetime(_year(year), month, int(day), tzinfo=UTC).timestamp()
            if len(year) in (2, 4)
            else math.nan
        )
    except ValueError:
        return math.nan


def seconds(cell: str, day_first: bool) -> float:
    """NaN if the cell is no date. A time of day alone counts from the first midnight."""
    text = cell.lower()
    clock = _CLOCK.search(text, max(0, text.find(":") - 4)) if ":" in text else None
    if not clock:
        return _midnight(text, day_first)
    hours, minutes, rest, half, sign, zone_hours, zone_minutes = clock.groups()
    hour = int(hours) % 12 + 12 * (half == "pm") if half else int(hours)
    ahead = int(sign + "1") * (int(zone_hours) * 60 + int(zone_minutes)) if sign else 0
    midnight = _midnight(text[: clock.start()], day_first) if clock.start() else 0
    return midnight + 3600 * hour + 60 * (int(minutes) - ahead) + float(rest or 0)


def is_date(cell: str) -> bool:
    return not (math.isnan(seconds(cell, True)) and math.isnan(seconds(cell, False)))


def both_ways(cells: Sequence[str]) -> tuple[Array, Array]:
    """A column read with the day first, and with the month first."""
    day_first = np.array([seconds(cell, True) for cell in cells])
    if not re.search(r"\n\d\d?\D{1,2}\d\d?\D{1,2}\d\d", "\n" + "\n".join(cells)):
        return day_first, day_first
    return day_first, np.array([seconds(cell, False) for cell in cells])


def from_serials(days: Array) -> Array:
    """Spreadsheets count days from the end of 1899."""
    return (days - 25_569) * 86_400
