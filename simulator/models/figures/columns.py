"""Lays any small graph out in columns, from left to right, with wires that go around the nodes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from simulator.models.figures.parts import Point

LANE = 20  # the height kept for a wire that only passes through a column
Slot = tuple[str, int]  # a node and a column: its own, or a later one that its wire crosses


@dataclass
class Columns:
    """`sources` lists the nodes in an order that can run. The `outputs` run on to the right edge."""

    sources: Mapping[str, Sequence[str]]
    outputs: Sequence[str]
    leaf_height: float
    height: float
    column: dict[str, int] = field(default_factory=dict)
    y: dict[Slot, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, sources in self.sources.items():
            self.column[name] = 1 + max((self.column[each] for each in sources), default=-1)
        self.count = max(self.column.values()) + 1
        reach = self.column | dict.fromkeys(self.outputs, self.count - 1)
        for name, sources in self.sources.items():
            reach |= {each: max(reach[each], self.column[name] - 1) for each in sources}
        self.slots = [
            [(name, k) for name in self.sources if self.column[name] <= k <= reach[name]]
            for k in range(self.count)
        ]
        self._stack(dict.fromkeys(self.slots[0], 0.0))
        for slots in self.slots[1:]:
            self._stack({slot: fmean(self.y[each] for each in self.feeding(slot)) for slot in slots})
        top = min(y - self._height(slot) / 2 for slot, y in self.y.items())
        self.y = {slot: round(y - top) for slot, y in self.y.items()}
        self.bottom = max(y + self._height(slot) / 2 for slot, y in self.y.items())

    def feeding(self, slot: Slot) -> list[Slot]:
        name, k = slot
        return [(each, k - 1) for each in (self.sources[name] if self.column[name] == k else [name])]

    def _height(self, slot: Slot) -> float:
        return LANE if self.column[slot[0]] != slot[1] else self.height if slot[1] else self.leaf_height

    def _stack(self, wanted: Mapping[Slot, float]) -> None:
        """As near to the wanted heights as can be. Slots that would overlap move together, as a pile."""

        def height(pile: list[Slot]) -> float:
            return sum(map(self._height, pile))

        def top(pile: list[Slot]) -> float:
            return fmean(
                wanted[slot] - height(pile[:k]) - self._height(slot) / 2 for k, slot in enumerate(pile)
            )

        piles: list[list[Slot]] = []
        for slot in sorted(wanted, key=wanted.__getitem__):
            piles.append([slot])
            while len(piles) > 1 and top(piles[-2]) + height(piles[-2]) > top(piles[-1]):
                piles[-2:] = [piles[-2] + piles[-1]]
        for pile in piles:
            y = top(pile)
            for slot in pile:
                self.y[slot] = y + self._height(slot) / 2
                y += self._height(slot)

    def bends(self, k: int) -> dict[Slot, float]:
        """Where each wire from a column turns, as a share of the gap after it."""
        ends = {
            slot: [self.y[to] for to in self.slots[k + 1] if slot in self.feeding(to)]
            for slot in self.slots[k]
        }

        def behind(slot: Slot) -> float:
            """Of wires that go the same way, the one ahead turns first, so that they do not cross."""
            return -self.y[slot] if fmean(ends[slot] or [0]) > self.y[slot] else self.y[slot]

        turning: list[Slot] = []
        for slot in sorted(filter(ends.get, ends), key=behind):
            # A wire must leave its level before another arrives on it.
            arriving = (
                n for n, other in enumerate(turning) if any(abs(y - self.y[slot]) < LANE for y in ends[other])
            )
            turning.insert(next(arriving, len(turning)), slot)
        return {slot: (n + 1) / (len(turning) + 1) for n, slot in enumerate(turning)}


def straightened(points: Sequence[Point]) -> list[Point]:
    """Without the points at which a wire does not turn."""
    kept: list[Point] = []
    for point in points:
        while len(kept) > 1 and any(kept[-2][k] == kept[-1][k] == point[k] for k in (0, 1)):
            kept.pop()
        kept += [point] * (point not in kept[-1:])
    return kept
