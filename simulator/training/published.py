"""Published weights, too many to train or to copy. They are held once, and edits are differences."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.engine.words import tr
from simulator.training.setup import Setup

MOST_EDITED = 1_000_000


class Difference(NamedTuple):
    """Some numbers of one weight: their positions in reading order, rising, and their values."""

    flat: Array
    values: Array


class Published:
    """The flat vector of a published model. It shows one set of edits at a time."""

    def __init__(self, graph: Graph, numbers: Array, origin: Any) -> None:
        self.graph, self.origin, self._numbers = graph, origin, numbers
        self._shown: Mapping[str, Difference] = {}
        self._replaced: dict[str, Difference] = {}
        self.weights = numbers.view()
        self.weights.flags.writeable = False

    def show(self, edits: Mapping[str, Difference]) -> None:
        if edits is not self._shown:
            self._write(self._replaced)
            self._shown, self._replaced = edits, self._write(edits)

    def _write(self, differences: Mapping[str, Difference]) -> dict[str, Difference]:
        """Returns what was there."""
        before = {}
        for name, (flat, values) in differences.items():
            numbers = self._numbers[self.graph.spans[name]]
            before[name] = Difference(flat, numbers[flat])
            numbers[flat] = values
        return before

    def edited(self, edits: Mapping[str, Difference], name: str, new: Difference) -> dict[str, Difference]:
        """`edits`, and one more. A number that is set back to its published value is no longer an edit."""
        with np.errstate(over="ignore"):
            new = Difference(new.flat.astype(np.int32), new.values.astype(self.weights.dtype))
        if not np.isfinite(new.values).all():
            raise InputError(tr("Only finite numbers below 3e38 can be entered."))
        self.show({})
        published = self.weights[self.graph.spans[name]]
        flat, values = map(np.concatenate, zip(new, edits.get(name, new), strict=True))
        flat, first = np.unique(flat, return_index=True)
        differs = values[first] != published[flat]
        found = {**edits, name: Difference(flat[differs], values[first][differs])}
        self.show(edits)
        if (count := sum(len(each.flat) for each in found.values())) > MOST_EDITED:
            raise InputError(
                tr(
                    "That would make {count:,} edited weights. The limit is {limit:,}.",
                    count=count,
                    limit=MOST_EDITED,
                )
            )
        return {key: each for key, each in found.items() if len(each.flat)}


@dataclass(frozen=True, eq=False, kw_only=True)
class PublishedSetup(Setup):
    published: Published
    edits: Mapping[str, Difference] = field(default_factory=dict)
    updates: bool = False

    most_selected: ClassVar[int] = 100_000
    is_slow = True

    def __post_init__(self) -> None:
        """Its limits are checked where the weights and the prompt are read."""

    def check_trainable(self) -> None:
        raise InputError(
            tr(
                "Published weights are not trained, replaced or exported here, because that would copy "
                "them all. You can step forward and backward, and edit any weight. To train a small model of "
                "the same kind, open the scene tiny-gpt."
            )
        )
