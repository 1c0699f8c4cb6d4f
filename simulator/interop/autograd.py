"""Checks a scene's gradients against PyTorch's autograd.

Only the forward rules are shared. The loop is a plain Python loop, and autograd finds every gradient
by itself, so neither the backward rules nor the compiler have any part in the answer.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from simulator.engine import expression as ex
from simulator.engine.backends import import_torch
from simulator.engine.expression import Array, Expr
from simulator.engine.graph import Node
from simulator.engine.ticks import Timeline
from simulator.engine.trace import Trace
from simulator.scene.simulation import Simulation
from simulator.training.setup import Setup


def _evaluate(torch: Any, expr: Expr, known: dict[Expr, Any]) -> Any:
    """One rule's expression, which is only ever a few levels deep."""
    if expr not in known:
        args, options = [_evaluate(torch, arg, known) for arg in expr.args], expr.options
        special = {
            "constant": lambda: torch.tensor(options[0], dtype=torch.float64).expand(expr.shape),
            "swap": lambda: args[0].swapaxes(*options),
            "reshape": lambda: args[0].reshape(expr.shape),
            "broadcast": lambda: args[0].expand(expr.shape),
            "section": lambda: args[0].narrow(options[0], options[1], options[2] - options[1]),
            "join": lambda: torch.cat(args, options[0]),
            "where": lambda: torch.where(args[0] != 0, *args[1:]),
            "take": lambda: args[0].index_select(options[0], args[1].long()),
            "copy": lambda: args[0].detach() if options else args[0],
            "sum": lambda: args[0].sum(options[0], keepdim=True),
            "amax": lambda: args[0].amax(options[0], keepdim=True),
        }.get(expr.primitive)
        known[expr] = special() if special else getattr(torch, expr.primitive)(*args).double()
    return known[expr]


def _apply(torch: Any, node: Node, inputs: dict[str, Any]) -> Any:
    # Where a rule has a kink, or overflows on the way, PyTorch's own function says what the slope is.
    functions = torch.nn.functional
    own: dict[str, Callable[..., Any]] = {
        "relu": lambda x: torch.relu(x),
        "sigmoid": lambda x: torch.sigmoid(x),
        "binary_cross_entropy": lambda x, t: functions.binary_cross_entropy_with_logits(
            x, t, reduction="none"
        ).mean(-1, True),
    }
    if node.op.name in own:
        return own[node.op.name](*inputs.values())
    stand_ins = {slot: ex.placeholder(tuple(tensor.shape)) for slot, tensor in inputs.items()}
    return _evaluate(
        torch, node.op.forward(stand_ins | node.options), {stand_ins[slot]: inputs[slot] for slot in inputs}
    )


def autograd_gradients(setup: Setup, trace: Trace) -> dict[str, Array]:
    torch, graph = import_torch(), trace.graph
    given = graph.with_role("weight", "input", "noise", "constant", "carried")
    leaves = {
        node.name: torch.tensor(trace.values[node.name].astype(float), requires_grad=node.role == "weight")
        for node in given
    }
    values: dict[tuple[str, int | None], Any] = {}

    def value(name: str, time: int | None) -> Any:
        name, time = graph.resolve(name, time)
        loop = graph[name].loop
        if name in leaves:
            return leaves[name] if time is None else leaves[name][time]
        return (
            torch.stack([values[name, t] for t in range(loop.length)])
            if loop and time is None
            else values[name, time]
        )

    for tick in Timeline(graph, (), batched=False).ticks:
        if tick.kind == "value":
            node = graph[tick.node]
            result = _apply(torch, node, {slot: value(name, tick.time) for slot, name in node.inputs.items()})
            if tick.node in setup.held:
                free, held = (
                    torch.tensor(each if tick.time is None else each[tick.time])
                    for each in setup.held[tick.node]
                )
                result = result * free + held
            values[tick.node, tick.time] = result
    loss = values[graph.loss, None].mean()
    if loss.requires_grad:
        loss.backward()
    found = [
        np.zeros(graph[name].shape) if leaves[name].grad is None else leaves[name].grad.numpy()
        for name in graph.spans
    ]
    return graph.named(np.concatenate([each.ravel() for each in found]))


def gradient_errors(sim: Simulation) -> dict[str, float]:
    """For each weight, the largest difference from autograd. Where gradients exceed 1 it is relative."""
    sim.look(question=None, only_loss=None)
    ours, theirs = sim.setup.graph.named(sim.flat_gradient), autograd_gradients(sim.setup, sim.trace)
    with np.errstate(all="ignore"):
        return {
            name: float(np.abs(ours[name] - theirs[name]).max() / max(1, np.abs(theirs[name]).max()))
            for name in ours
        }
