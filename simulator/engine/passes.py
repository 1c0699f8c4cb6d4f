"""The forward and the backward pass of a graph, as expressions.

This is backpropagation: visit the nodes in reverse, and let each hand its inputs their share of
its gradient. A loop needs nothing more. Going forward, "previous" is a sequence shifted one step
later; going back, its gradient is shifted one step earlier. That is BPTT.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from functools import reduce
from operator import add
from typing import Any

from simulator.engine import expression as ex
from simulator.engine.expression import Expr
from simulator.engine.graph import Graph, Node


class Passes:
    def __init__(self, graph: Graph, batch: int, held: Collection[str] = ()) -> None:
        self.graph, self.batch = graph, batch
        self.weights = ex.placeholder((graph.weight_count,))
        fed = graph.with_role("input", "noise", "carried")
        self.fed = {node.name: ex.placeholder(node.full_shape(batch)) for node in fed}
        # For each held node: 1 where it is free, and the value that it has where it is not.
        self.holds = {
            name: tuple(ex.placeholder(graph[name].full_shape(1)) for _ in range(2)) for name in held
        }
        self.values: dict[str, Expr] = {}
        self.too_early: dict[str, Expr] = {}
        for node in graph.nodes.values():
            self.values[node.name] = self._value(node)
        for node in graph.with_role("previous"):
            self.values[node.name].args.append(self.values[node.inputs["source"]])
        self.loss = ex.sum_to(self.values[graph.loss], (1,)) / batch

    def _value(self, node: Node) -> Expr:
        shape = node.full_shape(self.batch)
        if node.name in self.fed:
            return self.fed[node.name]
        if node.role == "constant":
            return ex.constant(0, shape) if node.values is None else ex.broadcast(ex.lift(node.values), shape)
        if node.role == "weight":
            span = self.graph.spans[node.name]
            return ex.reshape(ex.section(self.weights, 0, span.start, span.stop), shape)
        if node.role == "previous":
            assert node.loop
            return ex.shift(self.values[node.inputs["first"]], shape, node.loop.direction)
        if node.role == "last":
            return _at_time(self.values[node.inputs["source"]], self.graph.resolve(node.name, None)[1])
        value = ex.broadcast(node.op.forward(self._scope(node)), shape)
        if node.name in self.holds:
            free, held_value = self.holds[node.name]
            value = value * free + held_value
        return value

    def carried_on(self) -> dict[str, Expr]:
        """The states that cross the cut to the next training step. They go as plain numbers, so no
        gradient can come back: that is truncated BPTT."""
        return {
            node.name: _at_time(state, state.shape[0] - 1)
            for node in self.graph.with_role("carried")
            for state in [self.values[self.graph[node.source].inputs["source"]]]
        }

    def _scope(self, node: Node) -> dict[str, Any]:
        return {slot: self.values[name] for slot, name in node.inputs.items()} | node.options

    def gradients(self, hasty_rate: Expr | None = None, cut: Collection[str] = ()) -> dict[str, Expr]:
        """The gradient of each sample's own loss at every node. A weight's is summed over the batch.

        Nodes that are `cut` pass nothing on, which shows what the other paths carry. `hasty_rate` makes
        the classic mistake of updating each weight before the gradient has gone back through it.
        """
        graph = self.graph
        shares: dict[str, list[Expr]] = defaultdict(list)
        shares[graph.loss].append(ex.constant(1, self.values[graph.loss].shape))
        from_future = {}
        for node in graph.with_role("previous"):
            if node.loop and node.name in graph.differentiated:
                from_future[node.name] = ex.shift(
                    ex.constant(0), node.full_shape(self.batch), -node.loop.direction
                )
                shares[node.inputs["source"]].append(from_future[node.name])

        gradients = {}
        for node in reversed(graph.nodes.values()):
            if node.name in graph.differentiated:
                gradients[node.name] = gradient = reduce(add, shares[node.name])
                gradient = gradient * 0 if node.name in cut else gradient
                if node.name in from_future:
                    from_future[node.name].args.append(gradient)
                for slot, name in graph.gradient_inputs(node):
                    if not (node.role == "previous" and slot == "source"):
                        shares[name].append(self._share(node, slot, gradient))
                    if hasty_rate and name in graph.spans:
                        self.too_early[name] = self.values[name] - hasty_rate * shares[name][-1] / self.batch
        return gradients

    def _share(self, node: Node, slot: str, gradient: Expr) -> Expr:
        shape = self.values[node.inputs[slot]].shape
        if node.role == "previous":
            assert node.loop
            return _at_time(gradient, node.loop.times[0])
        if node.role == "last":
            parts = [ex.constant(0, (shape[0] - 1, *shape[1:])), ex.reshape(gradient, (1, *shape[1:]))]
            return ex.join(parts if self.graph.resolve(node.name, None)[1] else parts[::-1], 0)
        if node.name in self.holds:
            gradient = gradient * self.holds[node.name][0]
        scope = self._scope(node) | {"g": gradient, "y": self.values[node.name]}
        scope |= {role: self.too_early[name] for role, name in node.inputs.items() if name in self.too_early}
        return ex.sum_to(node.op.backward[slot](scope), shape)

    def weight_gradient(self, gradients: dict[str, Expr]) -> Expr:
        """The batch's mean gradient as one flat vector; for a rule without gradients, its mean change."""
        found = {weight: self.values[name] for weight, name in self.graph.changes.items()} or gradients
        parts = [
            ex.reshape(ex.sum_to(found.get(node.name, ex.constant(0)), node.shape), (node.size,))
            for node in self.graph.with_role("weight")
        ]
        return ex.join(parts) / self.batch


def _at_time(sequence: Expr, time: int | None) -> Expr:
    assert time is not None
    return ex.reshape(ex.section(sequence, 0, time, time + 1), sequence.shape[1:])
