"""The few verbs that a model is written with."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from simulator.engine import notation
from simulator.engine.errors import InputError
from simulator.engine.expression import Array, Shape, placeholder
from simulator.engine.graph import Graph, Label, Loop, Node, Role
from simulator.engine.operation import Application
from simulator.engine.words import tr


@dataclass(frozen=True)
class _Context:
    block: tuple[str, ...] = ()
    phase: str = "forward"
    prefix: str = ""  # keeps the names of repeated parts apart
    mark: str = ""  # the superscript that does the same for their symbols
    labels: Mapping[str, Label] = field(default_factory=dict)
    loop: Loop | None = None


class Builder:
    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}
        self._context = _Context()

    @property
    def prefix(self) -> str:
        return self._context.prefix

    @contextmanager
    def within(self, block: str = "", **changes: Any) -> Iterator[None]:
        """Open a nested block. It may also set a phase, labels, or a prefix and a mark."""
        outer = self._context
        self._context = replace(outer, block=(*outer.block, block) if block else outer.block, **changes)
        yield
        self._context = outer

    @contextmanager
    def inside(self, block: tuple[str, ...]) -> Iterator[None]:
        """Go straight to a block, by its whole path."""
        outer, self._context = self._context, replace(self._context, block=block)
        yield
        self._context = outer

    def input(self, name: str, column: str, shape: Shape, loop: Loop | None = None, symbol: str = "") -> Node:
        return self._add(name, shape, "input", symbol, loop=loop, source=column)

    def noise(
        self, name: str, shape: Shape, loop: Loop | None = None, symbol: str = "", **options: float
    ) -> Node:
        """Uniform between 0 and 1, or with a `rate`, a dropout mask."""
        return self._add(name, shape, "noise", symbol, loop=loop, options=options)

    def zeros(self, name: str, shape: Shape, symbol: str = "") -> Node:
        return self._add(name, shape, "constant", symbol)

    def constant(self, name: str, values: Array, loop: Loop | None = None) -> Node:
        """The same for every sample. In a loop, the first axis of `values` is time."""
        shape = values.shape[1:] if loop else values.shape
        return self._add(name, shape, "constant", loop=loop, values=values[:, None] if loop else values[None])

    def carried(self, name: str, state: str, shape: Shape, symbol: str = "") -> Node:
        """Where the state that `scan` calls `state` ended in the training step before."""
        return self._add(name, shape, "carried", symbol, source=f"{self._context.prefix}{state}_previous")

    def weight(self, name: str, shape: Shape, symbol: str = "", stack: str = "", **options: float) -> Node:
        """Options: `fan_in` scales its random start, and `start` replaces that with a fixed value.
        A vector is taken to be a bias, unless it has a `fan_out`."""
        options.setdefault("fan_in", shape[-1])
        source = self._context.prefix + (stack or name)
        return self._add(name, shape, "weight", symbol, source=source, options=options)

    def let(self, name: str, application: Application, symbol: str = "") -> Node:
        operation, inputs, options = application
        slots = dict(zip(operation.inputs, inputs, strict=True))
        loop = self._context.loop or next((node.loop for node in inputs if node.loop), None)
        loop = None if operation.spans_time else loop
        # Running the rule on placeholders gives the result's shape, and allocates nothing.
        result = operation.forward(
            {slot: placeholder(n.full_shape(1)) for slot, n in slots.items()} | options
        )
        return self._add(
            name,
            result.shape[2 if loop else 1 :],
            "operation",
            symbol,
            loop=loop,
            operation=operation,
            inputs={slot: node.name for slot, node in slots.items()},
            options=options,
        )

    def scan(
        self, cell: Callable[..., Sequence[Node]], carry: Mapping[str, Node], loop: Loop
    ) -> Sequence[Node]:
        """The one loop. `carry` names each state and gives its first value. `cell` takes the states of
        the step before and returns the new ones. Its inputs are any nodes that have a time axis."""
        previous = [
            self._add(f"{name}_previous", first.shape, "previous", loop=loop, inputs={"first": first.name})
            for name, first in carry.items()
        ]
        with self.within(loop=loop):
            states = cell(*previous)
        for old, new in zip(previous, states, strict=True):
            old.inputs["source"] = new.name
        return states

    def last(self, node: Node) -> Node:
        name = f"{node.name}_last"
        if name not in self.nodes:
            self.nodes[name] = Node(name, node.label, node.shape, "last", inputs={"source": node.name})
        return self.nodes[name]

    def finish(
        self, loss: Node, output: Node, target: Node, changes: Mapping[str, Node] | None = None
    ) -> Graph:
        changed = {weight: node.name for weight, node in (changes or {}).items()}
        return Graph(self.nodes, loss.name, output.name, target.name, changed)

    def _add(self, name: str, shape: Shape, role: Role, symbol: str = "", **details: Any) -> Node:
        context = self._context
        label = context.labels.get(name, Label(name))
        label = label._replace(symbol=notation.superscript(symbol or label.symbol, context.mark))
        name = context.prefix + name
        if name in self.nodes:
            raise InputError(tr("the name “{name}” is taken", name=name), "model")
        self.nodes[name] = Node(name, label, shape, role, context.block, phase=context.phase, **details)
        return self.nodes[name]
