"""The immutable record of one training step: every value and every gradient."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from simulator.engine import expression as ex
from simulator.engine import notation
from simulator.engine.expression import Array
from simulator.engine.graph import Graph, Node
from simulator.engine.operands import Place
from simulator.engine.update import Stage

Time = int | slice | None  # None is every step of a node that has steps


@dataclass(frozen=True, eq=False)
class Trace:
    """It holds the whole batch, and answers for the one `sample` that the diagram follows."""

    graph: Graph
    batch: int
    loss: float  # the batch's
    values: Mapping[str, Array]
    gradients: Mapping[str, Array]
    free: Mapping[str, Array]  # for held nodes: 0 where held
    stages: Sequence[Stage]
    scopes: Sequence[Mapping[str, Any]]  # before the first stage, and after each
    frozen: Array
    symbols: Mapping[str, str]  # of the optimiser's settings and state
    too_early: Mapping[str, Array]  # weights that the backward pass wrongly saw already updated
    correct: Trace | None  # the same step without that mistake
    sample: int = 0

    @cached_property
    def any_frozen(self) -> bool:
        return bool(self.frozen.any())

    def following(self, sample: int) -> Trace:
        return replace(self, sample=sample, correct=self.correct and self.correct.following(sample))

    def value(self, name: str, time: Time = None) -> Array:
        return self._of_sample(self.values, self.graph[name], time)

    def gradient(self, name: str, time: Time = None) -> Array:
        """Of the sample's own loss. For a weight see `Moment.gradient`, which adds up its shares."""
        return self._of_sample(self.gradients, self.graph[name], time)

    def held(self, name: str, time: Time = None) -> Array | None:
        node = self.graph[name]
        return (
            _one_sample(self._pick(self.free[name], node, time, 0), node) == 0 if name in self.free else None
        )

    def arriving(self, name: str, time: Time) -> Array:
        """The gradient that a node passes on. None passes through a held number."""
        held = self.held(name, time)
        return self.gradient(name, time) if held is None else self.gradient(name, time) * ~held

    def share(self, name: str, time: Time, slot: str, arriving: Array | None = None) -> Array:
        """What one use of an input adds to its gradient, worked out on demand by the operation's rule."""
        node = self.graph[name]
        scope: dict[str, Any] = {
            role: self._pick(self.too_early.get(each, self.values[each]), self.graph[each], time, self.sample)
            for role, each in (node.inputs | {"y": name}).items()
        }
        gradient = self.arriving(name, time) if arriving is None else arriving
        scope |= node.options | {"g": gradient.reshape(scope["y"].shape)}
        with np.errstate(all="ignore"):
            share = ex.sum_to(node.op.backward[slot](scope), scope[slot].shape)
        return _one_sample(share, self.graph[node.inputs[slot]])

    def symbol(
        self, place: Place, flat: int | None = None, *, inline: bool = False, mean: bool = False
    ) -> str:
        """LaTeX for a tensor or for one of its numbers. `mean` names the batch's gradient."""
        return _symbol(self.graph, place, flat, inline, mean, self.batch > 1)

    def _of_sample(self, arrays: Mapping[str, Array], node: Node, time: Time) -> Array:
        array = arrays[node.name]
        if node.role == "weight":
            return array
        return array[slice(None) if time is None else time, self.sample] if node.loop else array[self.sample]

    @staticmethod
    def _pick(array: Array, node: Node, time: Time, sample: int) -> Array:
        """One sample, still with its batch axis."""
        if node.role == "weight":
            return array
        one = slice(sample, sample + 1)
        return array[slice(None) if time is None else time, one] if node.loop else array[one]


@lru_cache(maxsize=4_000)
def _symbol(graph: Graph, place: Place, flat: int | None, inline: bool, mean: bool, batched: bool) -> str:
    name, time = graph.resolve(place.node, place.time)
    node = graph[name]
    symbol = node.label.symbol
    if node.loop and time is None and flat is not None:
        time, flat = divmod(flat, node.size)
    if node.loop:
        symbol += f"_{{{'t' if time is None else time + 1}}}"
    if flat is not None:
        symbol = notation.element(symbol, node.shape, flat)
    if place.gradient:
        symbol = notation.derivative("L" if mean else notation.LOSS, symbol, inline)
    return symbol.replace(notation.LOSS, r"\ell" if batched else "L")


def _one_sample(array: Array, node: Node) -> Array:
    return array if node.role == "weight" else array.squeeze(-len(node.shape) - 1)
