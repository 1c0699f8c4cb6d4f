"""Stepping number by number along one token's row of an attention head."""

from __future__ import annotations

from simulator.engine.ticks import Cursor, Level, Timeline
from simulator.models.figures.head import head_at

_BY_QUERY = ("Q", "S", "A", "Z")  # a head's matrices that have a row for each query


def followed_numbers(timeline: Timeline, position: int, row: int | None) -> range | None:
    """Those of a tick that belong to the picked token. None if all of them are stepped through."""
    place = timeline.target(timeline.ticks[position])
    if row is None or place is None or place.node.rpartition(".")[2] not in _BY_QUERY:
        return None
    node = timeline.graph[place.node]
    if node.loop or head_at(timeline.graph, node.name) is None:
        return None
    rows, columns = node.shape
    first = min(row, rows - 1) * columns
    return range(first, first + columns)


def stepped(timeline: Timeline, cursor: Cursor, by: int, level: Level, row: int | None) -> Cursor | None:
    """One step forwards or back. None at either end of the training step."""
    found = (timeline.after if by > 0 else timeline.before)(cursor, level)
    if found is None or found.number is None:
        return found
    numbers = followed_numbers(timeline, found.position, row)
    if numbers is None or found.number in numbers:
        return found
    if (found.number < numbers.start) == (by > 0):  # the row is still to come
        return found._replace(number=numbers[0 if by > 0 else -1])
    edge = timeline.end_of(found.position, level) if by > 0 else found._replace(number=0)
    return stepped(timeline, edge, by, level, row)
