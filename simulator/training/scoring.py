"""Running a model forward only: its loss and accuracy on a set of samples, and its maps of the plane."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from simulator.data.dataset import Dataset, Samples
from simulator.engine.backends import reproducible
from simulator.engine.expression import Array
from simulator.training.compiling import CompiledStep, Structure, columns, compiled, structure
from simulator.training.episodes import played
from simulator.training.setup import Setup, State

MAP_SIDE = 40
VALUES_AT_ONCE = 150_000  # compiled programs keep their buffers, so scoring goes in small batches


class Score(NamedTuple):
    loss: float
    accuracy: float | None = None  # the share of answers that are right, where targets are classes
    exact: float | None = None  # the share of samples whose answers are all right


def prepared(
    setup: Setup, weights: Array, samples: Array, held_out: bool = False, own: bool = False
) -> CompiledStep:
    """A forward pass with no noise, ready to run. An `own` one is not shared with other callers."""
    setup = played(setup, State(0, weights, {})) if setup.data.played else setup
    step = (CompiledStep if own else compiled)(structure(setup, len(samples), "score"))
    step.load(setup, State(0, weights, {}))
    step.feed(columns(setup, samples, held_out))
    step.silence_noise()
    return step


def score(setup: Setup, weights: Array, held_out: bool = False, most: int | None = None) -> Score:
    """Over all training or held-out samples, or over the first `most`."""
    data, graph = setup.data, setup.graph
    everything = np.arange(len(data.held_out if held_out and data.held_out else data.training))[:most]
    size = (
        1
        if data.stream
        else max(min(setup.batch_size, 8), min(512, VALUES_AT_ONCE // setup.values_per_sample))
    )
    loss, outputs, step = 0.0, [], None
    with reproducible():
        for first in range(0, len(everything), size):
            samples = everything[first : first + size]
            if step and data.stream:  # its state runs on from one window to the next
                step.feed(columns(setup, samples))
            else:
                step = prepared(setup, weights, samples, held_out)
            step.program.run()
            loss += float(step.program[step.passes.loss][0]) * len(samples) / len(everything)
            output = step.program.read(step.passes.values[graph.output])
            outputs.append(output.swapaxes(0, 1) if graph[graph.output].loop else output)
    output, targets = np.concatenate(outputs), data.column(graph[graph.target].source, held_out)[everything]
    if data.played or not targets.size or not np.isin(targets, (0, 1)).all():
        return Score(loss)
    if targets.shape[-1] > 1 and (targets.sum(-1) <= 1).all():
        right, counted = output.argmax(-1) == targets.argmax(-1), targets.any(-1)
    else:
        squashed = setup.training.loss != "cross_entropy" or graph[graph.output].op.name in (
            "sigmoid",
            "step",
        )
        right = ((output >= (0.5 if squashed or graph.changes else 0)) == targets).all(-1)
        counted = np.ones_like(right)
    whole = (right | ~counted).reshape(len(right), -1).all(axis=1)
    return Score(loss, float(right[counted].mean()) if counted.any() else None, float(whole.mean()))


class Maps(NamedTuple):
    """What every node gives at each point of a grid over the input plane, top row first."""

    low: float
    high: float
    values: dict[str, Array]


@lru_cache(maxsize=4)
def _plane_range(samples: Samples) -> tuple[float, float]:
    """It moves in halves, so that dragging a point does not move the plane under the pointer."""
    points = np.nan_to_num(samples.inputs).clip(-1e6, 1e6)
    low, high = min(0.0, np.floor(points.min() * 2 + 0.5) / 2), max(1.0, np.ceil(points.max() * 2 - 0.5) / 2)
    return low - 0.25, high + 0.25


@lru_cache(maxsize=8)
def _over_the_plane(shape: Structure, low: float, high: float, features: tuple[str, ...]) -> CompiledStep:
    ticks = low + (np.arange(MAP_SIDE) + 0.5) * (high - low) / MAP_SIDE
    points = np.stack([np.tile(ticks, MAP_SIDE), np.repeat(ticks[::-1], MAP_SIDE)], axis=1)
    grid = Dataset(Samples(points, np.zeros((len(points), 1))), features=features)
    step = CompiledStep(shape)
    step.feed([grid.column(node.source) for node in shape.graph.with_role("input")])
    step.silence_noise()
    return step


def fitted_curve(setup: Setup, weights: Array) -> tuple[Array, Array]:
    """For a task with one input and one target: inputs across the data's range, and the outputs there."""
    inputs = np.nan_to_num(setup.data.training.inputs).clip(-1e6, 1e6)
    xs = np.linspace(inputs.min() - 0.3, inputs.max() + 0.3, 80)[:, None]
    step = prepared(replace(setup, data=Dataset(Samples(xs, xs))), weights, np.arange(len(xs)))
    with reproducible():
        step.program.run()
    return xs[:, 0], step.program.read(step.passes.values[setup.graph.output])[:, 0]


def plane_maps(setup: Setup, weights: Array) -> Maps | None:
    if not setup.data.is_plane or setup.values_per_sample > 2_000:
        return None
    low, high = _plane_range(setup.data.training)
    step = _over_the_plane(structure(setup, MAP_SIDE**2, "maps"), low, high, setup.data.features)
    step.load(setup, State(0, weights, {}))
    with reproducible():
        step.program.run_what_changed()
    shown = [node for node in setup.graph.with_role("input", "operation") if node.phase == "forward"]
    values = {node.name: step.program.read(step.passes.values[node.name]) for node in shown}
    return Maps(low, high, {name: array.reshape(MAP_SIDE, MAP_SIDE, -1) for name, array in values.items()})
