"""Predict, then reveal: the cursor is on a tick, but its result is kept back."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property

from simulator.engine.explain import Explanation
from simulator.engine.expression import Array
from simulator.engine.moment import Known, Moment
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor

_RELATION = re.compile(r" (=|\\mathrel\{\+\}=|\\leftarrow) ")


@dataclass(frozen=True)
class Veiled(Moment):
    """It knows only what was known one key press earlier."""

    kind: type[Moment] = Moment

    @cached_property
    def _before(self) -> Moment:
        earlier = self.timeline.before(self.cursor, self.level) or Cursor()
        return self.kind(self.trace, self.timeline, earlier, self.level)

    def sum_of_shares(self, indices: list[int], name: str, time: int | None) -> Array:
        return self._before.sum_of_shares(indices, name, time)

    def __getitem__(self, place: Place) -> Known:
        return self._before[place]

    def progress(self, index: int, size: int, offset: int = 0) -> int:
        return self._before.progress(index, size, offset)

    @cached_property
    def weights(self) -> Array:
        return self._before.weights


def as_question(explanation: Explanation) -> Explanation:
    """The same sum, with a question mark for its answer."""
    asked = " ".join([*_RELATION.split(explanation.numbers)[:-1], r"\text{?}"])
    return replace(explanation, numbers=asked, extra="", curve=None, clipping=None)
