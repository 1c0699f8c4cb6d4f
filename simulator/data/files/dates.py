"""Dates and times, as seconds since 1970."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

import numpy as np

from simulator.engine.expression import Array

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:3]: k for k, name in enumerate(_MONTH_NAMES.split(), 1)}
_PART = rf"(\d{{1,4}}|(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}|q[1-4])"
_GAP = r"(?:[-/., 년월年月]{1,2}|(?=q))"
_DAY = re.compile(
    rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?{_PART}{_GAP}{_PART}(?:{_GAP}{_PART})?[.일월日月]?"
)
_CLOCK = re.compile(
    r"(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:z|utc|gmt|([-+])(\d\d)(?::?(\d\d))?)?"
)
_TIME_SLOT = re.compile(r"\d\d?:\d\d ?-\d\d(:\d\d)?")  # 10:00-11:00 names no time zone


def _year(digits: str) -> int:
    return int(digits) + (0 if len(digits) == 4 else 2000 if int(digits) < 40 else 1900)


@lru_cache(maxsize=4_000)
def _midnight(text: str, day_first: bool) -> float:
    found = _DAY.fullmatch(text.removesuffix("T").rstrip(", ").lower())
    if not found:
        return math.nan
    parts = [part for part in found.groups() if part]
    digits, words = [part for part in parts if part.isdigit()], [part for part in parts if not part.isdigit()]
    if len(words) == 1:
        if len(digits) == 1 and words[0][:3] in _MONTHS and words[0] not in f"{_MONTH_NAMES} juni juli":
            return math.nan  # "Market 12" only begins like a month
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


@lru_cache(maxsize=4_000)
def _since_midnight(text: str) -> float:
    found = _CLOCK.fullmatch(text.lower())
    if not found:
        return math.nan if text else 0
    hours, minutes, seconds, half, sign, zone_hours, zone_minutes = found.groups()
    hour = int(hours) % 12 + 12 * (half == "pm") if half else int(hours)
    ahead = int(sign + "1") * (int(zone_hours) * 60 + int(zone_minutes or 0)) if sign else 0
    return 3600 * hour + 60 * (int(minutes) - ahead) + float(seconds or 0)


def _parts(cell: str) -> tuple[str, str]:
    """The day and the time of day. In a long column each of them repeats, and is worked out once."""
    colon = cell.find(":")
    if colon < 1:
        return cell, ""
    start = colon - 1 - (colon > 1 and cell[colon - 2].isdigit())
    return cell[:start], cell[start:]


def is_date(cell: str) -> bool:
    if _TIME_SLOT.fullmatch(cell):
        return False
    day, clock = _parts(cell)
    is_day = not day or any(not math.isnan(_midnight(day, day_first)) for day_first in (True, False))
    return bool(cell) and is_day and not math.isnan(_since_midnight(clock))


def both_ways(cells: Sequence[str]) -> tuple[Array, Array]:
    """With the day first, and with the month first. A time alone counts from the first midnight."""
    parts = list(map(_parts, cells))
    clocks = np.array([_since_midnight(clock) if day or clock else math.nan for day, clock in parts])
    day_first, month_first = (
        clocks + [_midnight(day, order) if day else 0 for day, _ in parts] for order in (True, False)
    )
    return day_first, month_first


def from_serials(days: Array) -> Array:
    """Spreadsheets count days from the end of 1899."""
    return (days - 25_569) * 86_400
