"""Turns expressions into a flat list of calls on buffers that are allocated once.

Four general passes make it fast. Equal expressions are merged. Expressions of constants run once. A buffer
whose numbers are no longer needed is used again, while it is still in the cache.
Only expressions on a cycle through a `shift` run time step by time step; all others, such as input
projections, local derivatives and weight gradients, run once on the whole sequence.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from graphlib import TopologicalSorter
from heapq import heappop, heappush

import numpy as np

from simulator.engine import progress
from simulator.engine.backends import Buffer, Call, NumpyBackend
from simulator.engine.expression import VIEWS, Array, Expr, Shape

LARGE, LONG = 4_000_000, 8_000  # numbers, and expressions


def reach(start: Iterable[Expr], neighbours: Callable[[Expr], Iterable[Expr]]) -> set[Expr]:
    found = set(start)
    waiting = list(found)
    while waiting:
        fresh = set(neighbours(waiting.pop())) - found
        found |= fresh
        waiting.extend(fresh)
    return found


def _in_order(exprs: Iterable[Expr]) -> list[Expr]:
    return sorted(exprs, key=lambda expr: expr.serial)


def _merge_equals(exprs: list[Expr]) -> dict[Expr, Expr]:
    """Map each expression to the first one with the same recipe."""
    same: dict[Expr, Expr] = {}
    first: dict[object, Expr] = {}
    for expr in exprs:
        if expr.primitive in ("input", "shift") or any(isinstance(each, np.ndarray) for each in expr.options):
            same[expr] = expr
        else:
            recipe = (expr.primitive, expr.shape, expr.options, *(same[arg] for arg in expr.args))
            same[expr] = first.setdefault(recipe, expr)
    return same


def _fuse_sigmoids(exprs: Iterable[Expr]) -> None:
    """1 / (1 + exp(−x)) becomes one call, for a back end that has it."""
    for expr in exprs:
        inner = expr
        for primitive in ("divide", "add", "exp", "negative"):
            if inner.primitive != primitive or not all(
                one.is_one and not one.shape for one in inner.args[:-1]
            ):
                break
            inner = inner.args[-1]
        else:
            expr.primitive, expr.args = "sigmoid", [inner]


def _schedule(args: dict[Expr, list[Expr]], users: dict[Expr, list[Expr]]) -> Iterator[list[Expr]]:
    """Groups in an order that can run. A group is one expression, or all those of one loop."""
    leader = {expr: expr for expr in args}
    members = {expr: [expr] for expr in args}
    for expr in args:
        if expr.primitive == "shift" and leader[expr] is expr:
            members[expr] = _in_order(reach([expr], args.__getitem__) & reach([expr], users.__getitem__))
            leader.update(dict.fromkeys(members[expr], expr))
    needed = {
        head: _in_order({leader[arg] for member in members[head] for arg in args[member]} - {head})
        for head in args
        if leader[head] is head
    }
    sorter = TopologicalSorter(needed)
    sorter.prepare()
    ready: list[tuple[int, Expr]] = []
    while sorter.is_active():  # as near to the written order as can be, which keeps results short-lived
        for head in sorter.get_ready():
            heappush(ready, (head.serial, head))
        sorter.done(head := heappop(ready)[1])
        yield members[head]


class Program:
    """Write the inputs' buffers, `run`, and read the buffers of what was `wanted`. Others may be shared."""

    def __init__(
        self, wanted: Iterable[Expr], backend: NumpyBackend, carry: dict[Expr, Expr] | None = None
    ) -> None:
        """`carry` maps an input to the result that replaces it at the end of each run."""
        carry = carry or {}
        self.backend = backend
        results = [*wanted, *carry, *carry.values()]
        if hasattr(backend.library, "sigmoid"):
            _fuse_sigmoids(reach(results, lambda e: e.args))
        self._same = _merge_equals(_in_order(reach(results, lambda e: e.args)))
        self._args = {expr: [self._same[arg] for arg in expr.args] for expr in self._same.values()}
        self._users: dict[Expr, list[Expr]] = defaultdict(list)
        for expr, args in self._args.items():
            for arg in args:
                self._users[arg].append(expr)
        self._buffers: dict[Expr, Buffer] = {}
        self._spare: dict[Shape, list[Buffer]] = defaultdict(list)

        self._groups: list[tuple[list[Expr], list[Call]]] = []
        self.size = 0  # of all its buffers, in numbers
        fixed = {expr for expr in self._args if expr.primitive == "constant"}
        if is_long := len(self._args) > LONG:
            progress.pause()
        groups = list(_schedule(self._args, self._users))
        for first, *others in groups:
            if self._args[first] and fixed.issuperset(self._args[first]) and not others:
                fixed.add(first)
        self._lasting = {*fixed, *map(self._owner, results), *(e for e in self._args if not e.args)}
        last_use = {
            self._owner(arg): group[0] for group in groups for expr in group for arg in self._args[expr]
        }
        spent = defaultdict(list)
        for expr in _in_order(last_use.keys() - self._lasting):
            spent[last_use[expr]].append(expr)
        for group in progress.reported(groups) if is_long else groups:
            for expr in group:
                self._buffers[expr] = self._allocate(expr)
            if group[0] in fixed:
                with np.errstate(all="ignore"):
                    for call in self._bind_group(group):
                        call()
            else:
                self._groups.append((group, self._bind_group(group)))
            for expr in spent[group[0]]:
                self._spare[expr.shape].append(self[expr])
        self._carrying = [backend.copy(self[new], self[old]) for old, new in carry.items()]
        self.is_large = self.size > LARGE
        self.calls = [call for _, calls in self._groups for call in calls] + self._carrying

    def __getitem__(self, expr: Expr) -> Buffer:
        return self._buffers[self._same[expr]]

    def write(self, expr: Expr, values: Array | float) -> None:
        self[expr][...] = self.backend.from_numpy(values)

    def read(self, expr: Expr) -> Array:
        return self.backend.to_numpy(self[expr])

    def run(self, part: slice | None = None) -> None:
        self._make(self.calls[part] if part else self.calls)

    def _make(self, calls: list[Call]) -> None:
        for call in progress.reported(calls) if self.is_large else calls:
            call()

    def _owner(self, expr: Expr) -> Expr:
        """The expression whose memory this one shares."""
        while expr.primitive in VIEWS:
            expr = expr.args[0]
        return self._same[expr]

    def _allocate(self, expr: Expr) -> Buffer:
        if expr.primitive not in VIEWS and expr not in self._lasting and self._spare[expr.shape]:
            return self._spare[expr.shape].pop()
        if expr.primitive not in VIEWS:
            buffer = self.backend.zeros(expr.shape)
            self.size += math.prod(expr.shape)
            if expr.primitive == "constant":
                buffer[...] = self.backend.from_numpy(expr.options[0])
            return buffer
        whole = self[expr.args[0]]
        if expr.primitive == "swap":
            return whole.swapaxes(*expr.options)
        if expr.primitive == "reshape":
            return whole.reshape(expr.shape)
        if expr.primitive == "broadcast":
            return self.backend.library.broadcast_to(whole, expr.shape)
        return _slice(whole, *expr.options)

    def _bind_group(self, group: list[Expr]) -> list[Call]:
        work = [expr for expr in group if expr.args and expr.primitive not in VIEWS]
        shifts = [expr for expr in work if expr.primitive == "shift"]
        if not shifts:
            return [call for e in work for call in self._bind(e, [self[arg] for arg in e.args], self[e])]
        length, (direction,) = shifts[0].shape[0], shifts[0].options
        products = self._added_products(work)
        by_expression = [
            self._bind_each_step(expr, length, products.get(expr))
            for expr in work
            if expr not in products.values()
        ]
        return [call for t in range(length)[::direction] for steps in by_expression for call in steps[t]]

    def _added_products(self, loop: list[Expr]) -> dict[Expr, Expr]:
        """For a sum in a loop, a product that nothing else reads. A back end may do both in one call."""
        fusable = {
            expr
            for expr in loop
            if expr.primitive in self.backend.adding
            and len(self._users[expr]) == 1
            and expr not in self._lasting
            if expr.primitive != "matmul" or [len(arg.shape) for arg in expr.args] == [3, 2]
        }
        return {
            expr: arg
            for expr in loop
            if expr.primitive == "add"
            for arg in self._args[expr]
            if arg in fusable and arg.shape == expr.shape
        }

    def _bind_each_step(self, expr: Expr, length: int, product: Expr | None) -> list[list[Call]]:
        outs = list(self[expr])
        if expr.primitive == "shift":
            first, source = self[expr.args[0]], list(self[expr.args[1]])
            late = [first, *source[:-1]] if expr.options[0] > 0 else [*source[1:], first]
            return [[self.backend.copy(old, out)] for old, out in zip(late, outs, strict=True)]
        operands = self._args[expr]
        if product:
            operands = [*(arg for arg in operands if arg is not product), *product.args]
        # An argument with fewer axes than the result has no time axis: every step uses all of it.
        columns = [
            list(self[arg]) if len(arg.shape) == len(expr.shape) else [self[arg]] * length for arg in operands
        ]
        steps = zip(outs, *columns, strict=True)
        if product:
            both = self.backend.adding[product.primitive]
            return [[self.backend.bind(both, args, out, ())] for out, *args in steps]
        return [self._bind(expr, args, out) for out, *args in steps]

    def _bind(self, expr: Expr, args: list[Buffer], out: Buffer) -> list[Call]:
        if expr.primitive == "copy":
            return [self.backend.copy(args[0], out)]
        if expr.primitive != "join":
            return [self.backend.bind(expr.primitive, args, out, expr.options)]
        axis, start, calls = expr.options[0] % out.ndim, 0, []
        for part in args:
            calls.append(self.backend.copy(part, _slice(out, axis, start, start + part.shape[axis])))
            start += part.shape[axis]
        return calls


def _slice(buffer: Buffer, axis: int, start: int, stop: int) -> Buffer:
    return buffer[(slice(None),) * axis + (slice(start, stop),)]
