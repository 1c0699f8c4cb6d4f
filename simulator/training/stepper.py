"""Running a training step. `advance` repeats it without recording; `record` makes a trace of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from simulator.engine import progress
from simulator.engine.backends import Buffer, NumpyBackend, reproducible
from simulator.engine.expression import Array
from simulator.engine.trace import Trace
from simulator.engine.update import run_stages
from simulator.training import optimisers
from simulator.training.compiling import CompiledStep, columns, compiled, structure
from simulator.training.episodes import played
from simulator.training.setup import Setup, State

CALLS_BETWEEN_FRAMES = 100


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
    if setup.data.played:
        records = []
        for _ in range(steps):
            state, row, gradient = advance(played(setup, state), state, 1)
            records.append(row)
        return Progress(state, np.concatenate(records), gradient)
    size = len(setup.batch(state.step))
    step = compiled(structure(setup, size, "train"))
    where, loaded = step.program.backend, {size: step}
    batches: Iterable[tuple[int, list[Buffer]]] = _batches(setup, state.step, state.step + steps, where)
    if not step.take_over(setup, state):  # a large model's legs are single steps, each going on from the last
        step.load(setup, state)
    elif setup.steps_per_epoch == 1:
        batches = [(size, [])] * steps
    record, summary = where.zeros((steps, 2)), step.program[step.summary]
    with reproducible(), where.steady():
        for done, (count, batch) in enumerate(batches):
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
    reached = State(state.step + steps, memory.pop("w"), memory)
    step.note_holding(setup, reached)
    return Progress(reached, record, step.program.read(step.gradient))


def _tracing(setup: Setup, state: State, cut: tuple[str, ...], early: bool) -> CompiledStep:
    return compiled(structure(setup, len(setup.batch(state.step)), "trace")._replace(early=early, cut=cut))


def _load(step: CompiledStep, setup: Setup, state: State) -> None:
    step.load(setup, state)
    step.feed(columns(setup, setup.batch(state.step)))
    step.feed_noise(setup.training.seed, state.step)


def prepare_record(setup: Setup, state: State) -> Iterator[None]:
    """Does most of `record`'s work ahead of it, in pieces that fit between two frames."""
    step = _tracing(setup, state, (), setup.updates_early)
    _load(step, setup, state)
    loads, is_large = step.loads, step.program.is_large
    at_a_time = 1 if is_large else CALLS_BETWEEN_FRAMES
    for first in range(0, len(step.program.calls), at_a_time):
        yield
        if step.loads != loads:  # someone else has used the buffers meanwhile
            return
        with reproducible():
            step.program.run(slice(first, first + at_a_time))
    step.note_holding(setup, state)
    copies = step.copies
    while is_large and step.copies is copies and len(copies) < len(step.traced):
        copies.append(step.traced[len(copies)].copy())
        yield


def record(setup: Setup, state: State, cut: tuple[str, ...] = (), early: bool | None = None) -> Trace:
    setup = played(setup, state) if setup.data.played else setup
    early = setup.updates_early if early is None else early
    step = _tracing(setup, state, cut, early)
    read, passes = step.program.read, step.passes
    with reproducible():
        if not step.take_over(setup, state):
            _load(step, setup, state)
            step.program.run_what_changed()
        scope = {
            "w": state.weights,
            "g": read(step.gradient),
            "free": ~setup.frozen_flat * np.ones_like(state.weights),
        }
        remembered = {name: state.memory[name] for name in optimisers.MEMORY & state.memory.keys()}
        scopes = run_stages(setup.stages, optimisers.rates(setup.training) | remembered | scope)
    copies, step.copies = step.copies, []
    rest = step.traced[len(copies) :]
    copies += [buffer.copy() for buffer in (progress.reported(rest) if step.program.is_large else rest)]
    return Trace(
        setup.graph,
        passes.batch,
        float(read(passes.loss)[0]),
        values=dict(zip(passes.values, copies, strict=False)),
        gradients=dict(zip(step.gradient_names, copies[len(passes.values) :], strict=True)),
        free={name: free for name, (free, _) in setup.held.items()},
        stages=setup.stages,
        scopes=scopes,
        frozen=setup.frozen_flat,
        symbols=optimisers.SYMBOLS,
        too_early={name: read(expr) for name, expr in passes.too_early.items()},
        correct=record(setup, state, early=False) if early else None,
    )
