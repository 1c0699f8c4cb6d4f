"""A trace that spares memory: it borrows the weights, and works out their gradients on demand."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from simulator.engine import progress
from simulator.engine.backends import Buffer, backend
from simulator.engine.expression import Array, Expr
from simulator.engine.moment import Known, Moment
from simulator.engine.passes import Passes
from simulator.engine.program import Program
from simulator.engine.trace import Time, Trace
from simulator.training.compiling import columns
from simulator.training.setup import Setup

MOST_KEPT_BYTES = 520_000_000  # of weights' gradients: room for a tied embedding's two shares and their sum
# A matrix's gradient has one row for each column of this operand of its rule.
_ROWS_FROM = {"W": "g", "E": "x"}


class _Borrowing(Program):
    """Its buffer for the weights is the caller's own array."""

    def __init__(self, wanted: list[Expr], passes: Passes, weights: Array) -> None:
        self._borrowed = {passes.weights: weights}
        super().__init__(wanted, backend("numpy", weights.dtype.name))

    def _allocate(self, expr: Expr) -> Buffer:
        return self._borrowed[expr] if expr in self._borrowed else super()._allocate(expr)


@dataclass(frozen=True, eq=False)
class SparingTrace(Trace):
    """Of one sample, in a graph without loops."""

    kept: dict[tuple[tuple[str, str], ...], Array] = field(default_factory=dict)

    def share(self, name: str, time: Time, slot: str, arriving: Array | None = None) -> Array:
        if arriving is None and self.graph[name].inputs[slot] in self.graph.spans:
            return self.shares(((name, slot),))
        return self._fresh_share(name, slot, arriving)

    def shares(self, uses: tuple[tuple[str, str], ...]) -> Array:
        """What some uses of one weight add to its gradient. Each is an operation and its slot."""
        found = self.kept.pop(uses, None)
        if found is None:
            with np.errstate(all="ignore"):
                found = (
                    self.shares(uses[:-1]) + self.shares(uses[-1:])
                    if uses[1:]
                    else self._fresh_share(*uses[0])
                )
        self.kept[uses] = found
        while sum(each.nbytes for each in self.kept.values()) > MOST_KEPT_BYTES:
            del self.kept[next(iter(self.kept))]
        return found

    def _fresh_share(self, name: str, slot: str, arriving: Array | None = None) -> Array:
        """Rows that can only be 0 are left untouched, and so take neither time nor memory."""
        node = self.graph[name]
        if slot not in _ROWS_FROM:
            return super().share(name, None, slot, arriving)
        scope = {role: self.value(each) for role, each in node.inputs.items()}
        scope["g"] = (self.arriving(name, None) if arriving is None else arriving).astype(scope[slot].dtype)
        used = scope[_ROWS_FROM[slot]].any(axis=0)
        with np.errstate(all="ignore"):
            if used.all():
                return node.op.backward[slot](scope)
            share = np.zeros(scope[slot].shape, scope[slot].dtype)
            share[used] = node.op.backward[slot](scope | {_ROWS_FROM[slot]: scope[_ROWS_FROM[slot]][:, used]})
        return share

    def flat_gradient(self) -> Array:
        graph, flat = self.graph, np.zeros_like(self.scopes[0]["w"])
        for node in graph.with_role("operation"):
            for slot, name in graph.gradient_inputs(node):
                if name in graph.spans:
                    graph.weight(flat, name)[...] += self._fresh_share(node.name, slot)
        return flat


@dataclass(frozen=True)
class SparingMoment(Moment):
    """Moments share a weight's gradient, instead of each adding up its own."""

    trace: SparingTrace

    def sum_of_shares(self, indices: list[int], name: str, time: int | None) -> Array:
        node = self.trace.graph[name]
        if node.role != "weight":
            return super().sum_of_shares(indices, name, time)
        ticks = [self.timeline.ticks[index] for index in indices]
        uses = tuple((tick.node, tick.slot) for tick in ticks)
        return self.trace.shares(uses) if uses else np.zeros(node.shape, self.weights.dtype)

    def _gradient(self, name: str, time: int | None) -> Known:
        node, shares = self.trace.graph[name], self.timeline.shares_of(name, time)
        if node.role != "weight":
            return super()._gradient(name, time)
        begun = [index for index in shares if index <= self.cursor.position]
        done = self.progress(begun[-1], node.size) if begun else 0
        return Known(self.sum_of_shares(begun, name, time), done, begun == shares)


def record(setup: Setup, weights: Array) -> SparingTrace:
    """Both passes over the setup's one sample. The program is not kept, as its buffers are many."""
    graph = setup.graph
    passes = Passes(graph, 1, tuple(setup.held))
    gradients = {name: expr for name, expr in passes.gradients().items() if name not in graph.spans}
    program = _Borrowing([passes.loss, *passes.values.values(), *gradients.values()], passes, weights)
    for node, column in zip(graph.with_role("input"), columns(setup, slice(1)), strict=True):
        program.write(passes.fed[node.name], column)
    for name, arrays in setup.held.items():
        for expr, array in zip(passes.holds[name], arrays, strict=True):
            program.write(expr, array)
    with np.errstate(all="ignore"):
        for call in progress.reported(program.calls):
            call()
    return SparingTrace(
        graph,
        1,
        float(program[passes.loss][0]),
        values={name: program[expr] for name, expr in passes.values.items()},
        gradients={name: program[expr] for name, expr in gradients.items()},
        free={name: free for name, (free, _) in setup.held.items()},
        stages=(),
        scopes=[{"w": weights}],
        frozen=setup.frozen_flat,
        symbols={},
        too_early={},
        correct=None,
    )
