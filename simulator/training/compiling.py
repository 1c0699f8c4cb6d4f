"""One training step, or one forward pass, compiled for the shapes of a setup."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from time import monotonic
from typing import Any, Literal, NamedTuple
from weakref import ref

from simulator.engine import expression as ex
from simulator.engine import progress
from simulator.engine.backends import NumpyBackend, backend
from simulator.engine.expression import Array, Expr
from simulator.engine.graph import Graph
from simulator.engine.passes import Passes
from simulator.engine.shortcut import Shortcut
from simulator.engine.update import Stage, run_stages
from simulator.training import optimisers, randomness
from simulator.training.setup import Setup, State

MOST_KEPT, IDLE_SECONDS = 24, 60
MANY_NODES = 800  # with fewer, compiling is over before a progress bar would help


class Structure(NamedTuple):
    """All that decides a step's calls. Everything else is written into its inputs."""

    graph: Graph
    batch: int
    held: tuple[str, ...]
    backend: NumpyBackend
    purpose: Literal["train", "trace", "maps", "score"]  # a forward pass with every value, or only the output
    stages: tuple[Stage, ...] = ()
    early: bool = False
    cut: tuple[str, ...] = ()


class CompiledStep:
    def __init__(self, structure: Structure) -> None:
        if is_long := len(structure.graph.nodes) > MANY_NODES:
            progress.pause()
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

        if structure.purpose in ("train", "trace"):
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
            wanted += [self.summary, self.gradient]
        elif structure.purpose == "score":
            output = graph[graph.output]
            wanted += [passes.loss, *(passes.values[name] for name in (output.name, *output.inputs.values()))]
        else:
            wanted += [passes.loss, *passes.values.values()]
        if structure.purpose == "trace":
            wanted += [self.gradient, *self.gradients.values(), *passes.too_early.values()]
        carry = {old: after[name] for name, old in self.state.items() if name in after}
        if is_long:
            progress.pause()
        self.program = Shortcut(wanted, structure.backend, carry)
        self.inputs = [self.program[passes.fed[node.name]] for node in graph.with_role("input")]
        self.noises = graph.with_role("noise")
        self.loads = 0
        self.copies: list[Array] = []  # of the first of `traced`, where they were made ahead of time
        self._holding: tuple[int, ref[Setup], ref[Array]] | None = None

    @cached_property
    def gradient_names(self) -> list[str]:
        """Those of weights are left out: they are parts of the one flat gradient."""
        return [name for name in self.gradients if name not in self.graph.spans]

    @cached_property
    def traced(self) -> list[Array]:
        """The buffers of every value, and then of those gradients."""
        exprs = [*self.passes.values.values(), *(self.gradients[name] for name in self.gradient_names)]
        return [self.program[expr] for expr in exprs]

    def note_holding(self, setup: Setup, state: State) -> None:
        self._holding = state.step, ref(setup), ref(state.weights)

    def take_over(self, setup: Setup, state: State) -> bool:
        """Whether the buffers were noted as holding just these. The note is spent."""
        held, self._holding = self._holding, None
        return (
            held is not None and held[0] == state.step and held[1]() is setup and held[2]() is state.weights
        )

    def load(self, setup: Setup, state: State) -> None:
        write, self._holding, self.copies = self.program.write, None, []
        self.loads += 1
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

    def silence_noise(self) -> None:
        for node in self.noises:
            self.program.write(self.passes.fed[node.name], randomness.no_noise(node))

    def feed_noise(self, seed: int, step: int) -> None:
        for node in self.noises:
            expr = self.passes.fed[node.name]
            self.program.write(expr, randomness.noise(node, expr.shape, seed, step))


_kept: dict[Structure, tuple[CompiledStep, float]] = {}  # with when each was last used, the latest last


def compiled(structure: Structure) -> CompiledStep:
    """The latest few are kept. A large one holds much memory, and goes once it has been idle for a while."""
    step, now = _kept.pop(structure)[0] if structure in _kept else CompiledStep(structure), monotonic()
    for key, (other, used) in list(_kept.items()):
        if len(_kept) >= MOST_KEPT or (now - used > IDLE_SECONDS and other.program.is_large):
            del _kept[key]
    _kept[structure] = step, now
    return step


@contextmanager
def set_aside() -> Iterator[None]:
    """For a pause in the middle of a run. Meanwhile nobody is given the buffers that it is using."""
    global _kept
    in_use, _kept = _kept, {}
    try:
        yield
    finally:
        _kept = in_use


def structure(setup: Setup, batch: int, purpose: Any) -> Structure:
    """Only training runs on the chosen back end. What is drawn comes from NumPy."""
    training = setup.training
    if purpose != "train":
        return Structure(setup.graph, batch, tuple(setup.held), backend("numpy", training.precision), purpose)
    where = backend(
        setup.backend, training.precision, training.device if training.backend == "torch" else "cpu"
    )
    return Structure(setup.graph, batch, tuple(setup.held), where, purpose, setup.stages, setup.updates_early)


def columns(setup: Setup, samples: Array | slice, held_out: bool = False) -> list[Array]:
    """Some samples as the input nodes take them: time first, where there is time."""
    nodes = setup.graph.with_role("input")
    picked = (setup.data.column(node.source, held_out)[samples] for node in nodes)
    return [array.swapaxes(0, 1) if node.loop else array for node, array in zip(nodes, picked, strict=True)]
