"""A model as data: named nodes, each computed from earlier ones, with one kind of loop."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from simulator.engine.expression import Array, Shape
from simulator.engine.operation import Operation

Role = Literal[
    "input",  # a column of the data
    "noise",  # drawn afresh at each training step
    "constant",  # such as a loop's first state, which is zeros
    "carried",  # a loop's first state, which is its last from the training step before
    "weight",
    "operation",
    "previous",  # another node, one time step earlier
    "last",  # another node at its final time step
]


class Loop(NamedTuple):
    length: int
    direction: int = 1
    name: str = ""

    @property
    def times(self) -> range:
        return range(self.length)[:: self.direction]


class Label(NamedTuple):
    """What a model calls a node, and what it says there instead of the operation's own sentences."""

    symbol: str
    title: str = ""
    forward: str = ""
    backward: tuple[str, ...] = ()  # one for each input, in order


@dataclass(frozen=True, eq=False)
class Node:
    name: str
    label: Label
    shape: Shape  # for one sample at one time step
    role: Role
    block: tuple[str, ...] = ()
    loop: Loop | None = None
    phase: str = "forward"
    operation: Operation | None = None
    inputs: dict[str, str] = field(default_factory=dict)  # the operation's name for it → the node's
    options: dict[str, float] = field(default_factory=dict)
    values: Array | None = None  # of a constant that is not zeros
    source: str = ""  # an input's column of the data, a weight's stack, or the state that is carried

    @cached_property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_bias(self) -> bool:
        return self.role == "weight" and len(self.shape) == 1 and "fan_out" not in self.options

    @property
    def op(self) -> Operation:
        assert self.operation, f"{self.name} is not computed by an operation"
        return self.operation

    def full_shape(self, batch: int) -> Shape:
        """Time comes first, then the batch. Weights have neither."""
        if self.role == "weight":
            return self.shape
        return (self.loop.length, batch, *self.shape) if self.loop else (batch, *self.shape)


def _backward_slots(node: Node) -> Collection[str]:
    return node.operation.backward if node.operation else node.inputs


@dataclass(frozen=True, eq=False)
class Graph:
    nodes: dict[str, Node]
    loss: str  # one sample's loss
    output: str
    target: str
    changes: dict[str, str] = field(default_factory=dict)  # weight → its change, for rules without a gradient
    learns: bool = True  # false while it answers a typed input, which has no target
    shapes: dict[str, Shape] = field(default_factory=dict)  # of stacks that are neither vector nor matrix

    def __getitem__(self, name: str) -> Node:
        return self.nodes[name]

    def with_role(self, *roles: Role) -> list[Node]:
        if roles not in self._by_role:
            self._by_role[roles] = [node for node in self.nodes.values() if node.role in roles]
        return self._by_role[roles]

    @cached_property
    def _by_role(self) -> dict[tuple[Role, ...], list[Node]]:
        return {}

    @cached_property
    def spans(self) -> dict[str, slice]:
        """Where each weight lies in the one flat vector that holds them all."""
        spans, start = {}, 0
        for node in self.with_role("weight"):
            spans[node.name] = slice(start, start + node.size)
            start += node.size
        return spans

    @cached_property
    def weight_count(self) -> int:
        return sum(node.size for node in self.with_role("weight"))

    @cached_property
    def stacks(self) -> dict[str, list[Node]]:
        """The tensors that users and files name. An LSTM's are four gates' weights, stacked."""
        stacks: dict[str, list[Node]] = {}
        for node in self.with_role("weight"):
            stacks.setdefault(node.source, []).append(node)
        return stacks

    def weight(self, flat: Array, name: str) -> Array:
        """A view of one weight, or of one stack, in a flat vector."""
        if span := self.spans.get(name):
            return flat[span].reshape(self.nodes[name].shape)
        parts = self.stacks[name]
        span = slice(self.spans[parts[0].name].start, self.spans[parts[-1].name].stop)
        return flat[span].reshape(self.shapes.get(name, (-1, *parts[0].shape[1:])))

    def named(self, flat: Array) -> dict[str, Array]:
        return {name: self.weight(flat, name).copy() for name in self.stacks}

    def weight_at(self, position: int) -> tuple[str, int]:
        """The weight that holds a position of the flat vector, and the position within it."""
        name = next(name for name, span in self.spans.items() if position < span.stop)
        return name, position - self.spans[name].start

    def resolve(self, name: str, time: int | None) -> tuple[str, int | None]:
        """The node and time that really hold a value: "h one step earlier" at t = 4 is h at t = 3."""
        node = self.nodes[name]
        while node.role in ("previous", "last"):
            source = self[node.inputs["source"]]
            assert source.loop
            if node.role == "last":
                node, time = source, source.loop.times[-1]
            elif time == source.loop.times[0]:
                node = self[node.inputs["first"]]
            elif time is None:
                node = source
            else:
                node, time = source, time - source.loop.direction
        return node.name, time if node.loop else None

    def is_cut(self, name: str, time: int | None) -> bool:
        """Whether a value came across from the training step before, where no gradient can follow."""
        return self.nodes[name].role == "previous" and self[self.resolve(name, time)[0]].role == "carried"

    def gradient_inputs(self, node: Node) -> Iterator[tuple[str, str]]:
        """The (slot, node) pairs that this node hands gradient to."""
        for slot, name in node.inputs.items():
            wanted = name in self._depends_on_weights or node.role == "previous"  # a given first state too
            if wanted and slot in _backward_slots(node):
                yield slot, name

    @cached_property
    def _depends_on_weights(self) -> set[str]:
        found = {
            node.name
            for node in self.with_role("weight", "previous", "constant", "carried")
            if node.values is None
        }
        for node in self.nodes.values():
            if any(node.inputs[slot] in found for slot in _backward_slots(node)):
                found.add(node.name)
        return found

    @cached_property
    def differentiated(self) -> set[str]:
        """The nodes on a path from a weight to the loss."""
        found: set[str] = set()
        waiting = [self.loss] if self.learns and not self.changes else []
        while waiting:
            name = waiting.pop()
            if name not in found:
                found.add(name)
                waiting.extend(source for _, source in self.gradient_inputs(self[name]))
        return found
