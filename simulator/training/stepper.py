"""One training step, compiled. `advance` repeats it without recording; `record` makes a trace of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from simulator.engine import expression as ex
from simulator.engine.backends import Buffer, NumpyBackend, backend, reproducible
from simulator.engine.expression import Array, Expr
from simulator.engine.graph import Graph
from simulator.engine.passes import Passes
from simulator.engine.program import Program
from simulator.engine.trace import Trace
from simulator.engine.update import Stage, run_stages
from simulator.training import optimisers, randomness
from simulator.training.setup import Setup, State


class Structure(NamedTuple):
    """All that decides a step's calls. Everything else is written into its inputs."""

    graph: Graph
    batch: int
    held: tuple[str, ...]
    backend: NumpyBackend
    purpose: Literal["train", "trace", "score"]
    stages: tuple[Stage, ...] = ()
    early: bool = False
    cut: tuple[str, ...] = ()


class CompiledStep:
    def __init__(self, structure: Structure) -> None:
        self.graph = graph = structure.graph
        self.passes = passes = Passes(graph, structure.batch, structure.held)
        self.settings: dict[str, Expr] = {name: ex.placeholder(()) for name in optimisers.SETTINGS}
        self.settings["free"] = ex.placeholder(passes.weights.shape)
        self.state = {"w": passes.weights} | {
            node.name: passes.fed[node.name] for node in graph.with_role("carried")
        }
        for name in optimisers.MEMORY.intersection(stage.result for stage in structure.stages):
            self.state[name] = ex.placeholder(() if name == "count" else passes.weights.shape)
        wanted = [
            *self.settings.values(),
            *passes.fed.values(),
            *sum(passes.holds.values(), ()),
            passes.weights,
        ]
        after = passes.carried_on() if structure.purpose != "trace" else {}

        if structure.purpose != "score":
            self.gradients = passes.gradients(
                self.settings["rate"] if structure.early else None, structure.cut
            )
            self.gradient = passes.weight_gradient(self.gradients)
        if structure.purpose == "train":
            after = (
                run_stages(structure.stages, self.settings | self.state | {"g": self.gradient})[-1] | after
            )
            row = ex.reshape(self.gradient, (1, graph.weight_count))
            self.summary = ex.join([passes.loss, ex.reshape(row @ ex.transpose(row), (1,))])
            wanted.append(self.summary)
        else:
            wanted += [passes.loss, *passes.values.values()]
        if structure.purpose == "trace":
            wanted += [self.gradient, *self.gradients.values(), *passes.too_early.values()]
        carry = {old: after[name] for name, old in self.state.items() if name in after}
        self.program = Program(wanted, structure.backend, carry)
        self.inputs = [self.program[passes.fed[node.name]] for node in graph.with_role("input")]
        self.noises = graph.with_role("noise")

    def load(self, setup: Setup, state: State) -> None:
        write = self.program.write
        for name, value in (optimisers.rates(setup.training) | {"free": ~setup.frozen_flat}).items():
            write(self.settings[name], value)
        for name, arrays in setup.held.items():
            for expr, array in zip(self.passes.holds[name], arrays, strict=True):
                write(expr, array)
        for name, expr in self.state.items():
            write(expr, state.weights if name == "w" else state.memory.get(name, 0.0))

    def feed(self, columns: list[Array]) -> None:
        for buffer, column in zip(self.inputs, columns, strict=True):
            buffer[...] = self.program.backend.from_numpy(column)

    def feed_noise(self, seed: int, step: int) -> None:
        for node in self.noises:
            expr = self.passes.fed[node.name]
            self.program.write(expr, randomness.noise(node, expr.shape, seed, step))


compiled = lru_cache(maxsize=12)(CompiledStep)


def structure(setup: Setup, batch: int, purpose: Any) -> Structure:
    """Only training runs on the chosen back end. What is drawn comes from NumPy."""
    training = setup.training
    if purpose != "train":
        return Structure(setup.graph, batch, tuple(setup.held), backend("numpy", training.precision), purpose)
    where = backend(
        training.backend, training.precision, training.device if training.backend == "torch" else "cpu"
    )
    return Structure(setup.graph, batch, tuple(setup.held), where, purpose, setup.stages, setup.updates_early)


def columns(setup: Setup, samples: Array | slice, held_out: bool = False) -> list[Array]:
    """Some samples as the input nodes take them: time first, where there is time."""
    nodes = setup.graph.with_role("input")
    picked = (setup.data.column(node.source, held_out)[samples] for node in nodes)
    return [array.swapaxes(0, 1) if node.loop else array for node, array in zip(nodes, picked, strict=True)]


def _batches(setup: Setup, start: int, stop: int, where: NumpyBackend) -> Iterator[tuple[int, list[Buffer]]]:
    """Each step's batch and its size. Samples are gathered once an epoch, so a step only takes a slice."""
    size, per_epoch = setup.batch_size, setup.steps_per_epoch
    timed = [node.loop is not None for node in setup.graph.with_role("input")]
    while start < stop:
        epoch, position = divmod(start, per_epoch)
        count = min(stop - start, per_epoch - position)
        chosen = setup.order(epoch)[position * size : (position + count) * size]
        gathered = list(zip(map(where.from_numpy, columns(setup, chosen)), timed, strict=True))
        for first in range(0, len(chosen), size):
            part = slice(first, first + size)
            yield (
                min(size, len(chosen) - first),
                [each[:, part] if loop else each[part] for each, loop in gathered],
            )
        start += count
        if per_epoch == 1:  # the whole data stays in place
            yield from [(size, [])] * (stop - start)
            return


class Progress(NamedTuple):
    state: State
    record: Array  # for each step, its loss and the length of its gradient
    gradient: Array  # of the last step


def advance(setup: Setup, state: State, steps: int) -> Progress:
    """The only way that weights ever advance, whether the user trains, ticks or rewinds."""
    size = len(setup.batch(state.step))
    step = compiled(structure(setup, size, "train"))
    step.load(setup, state)
    where, loaded = step.program.backend, {size: step}
    record, summary = where.zeros((steps, 2)), step.program[step.summary]
    with reproducible():
        for done, (count, batch) in enumerate(_batches(setup, state.step, state.step + steps, where)):
            if count != size:  # an epoch's last batch may be smaller, and has its own program
                before, size = step, count
                if size not in loaded:
                    loaded[size] = compiled(structure(setup, size, "train"))
                    loaded[size].load(setup, state)
                step = loaded[size]
                summary = step.program[step.summary]
                for name, expr in step.state.items():
                    step.program[expr][...] = before.program[before.state[name]]
            for buffer, values in zip(step.inputs, batch, strict=False):
                buffer[...] = values
            if step.noises:
                step.feed_noise(setup.training.seed, state.step + done)
            step.program.run()
            record[done] = summary
        record = where.to_numpy(record).astype(float)
        record[:, 1] **= 0.5
    memory = {name: step.program.read(expr) for name, expr in step.state.items()}
    return Progress(
        State(state.step + steps, memory.pop("w"), memory), record, step.program.read(step.gradient)
    )


def record(setup: Setup, state: State, cut: tuple[str, ...] = (), early: bool | None = None) -> Trace:
    samples = setup.batch(state.step)
    early = setup.updates_early if early is None else early
    step = compiled(structure(setup, len(samples), "trace")._replace(early=early, cut=cut))
    step.load(setup, state)
    step.feed(columns(setup, samples))
    step.feed_noise(setup.training.seed, state.step)
    read, passes = step.program.read, step.passes
    with reproducible():
        step.program.run()
        scope = {
            "w": state.weights,
            "g": read(step.gradient),
            "free": ~setup.frozen_flat * np.ones_like(state.weights),
        }
        remembered = {name: state.memory[name] for name in optimisers.MEMORY & state.memory.keys()}
        scopes = run_stages(setup.stages, optimisers.rates(setup.training) | remembered | scope)
    return Trace(
        setup.graph,
        len(samples),
        float(read(passes.loss)[0]),
        values={name: read(expr) for name, expr in passes.values.items()},
        gradients={
            name: read(expr) for name, expr in step.gradients.items() if name not in setup.graph.spans
        },
        free={name: free for name, (free, _) in setup.held.items()},
        stages=setup.stages,
        scopes=scopes,
        frozen=setup.frozen_flat,
        symbols=optimisers.SYMBOLS,
        too_early={name: read(expr) for name, expr in passes.too_early.items()},
        correct=record(setup, state, early=False) if early else None,
    )
