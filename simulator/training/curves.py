"""A run's history as x and y arrays, ready to plot."""

from __future__ import annotations

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.training.run import Run

MOST_POINTS = 400


def envelope(values: Array, most: int = MOST_POINTS) -> tuple[Array, Array]:
    """About `most` positions and their values. A spike survives, since each bin keeps its extremes."""
    if len(values) <= most:
        return np.arange(len(values)), values
    size = -(-2 * len(values) // most)
    bins = values[: len(values) // size * size].reshape(-1, size)
    starts = np.arange(len(bins)) * size
    kept = np.unique(np.concatenate([[0, len(values) - 1], starts + bins.argmin(1), starts + bins.argmax(1)]))
    return kept, values[kept]


def batch_losses(run: Run) -> tuple[Array, Array]:
    """In bins, if there are many: each bin's highest and lowest."""
    steps, lows, _, highs = run.history.binned(MOST_POINTS // 2)
    return steps.repeat(2), np.stack([highs, lows], axis=1).ravel()


def training_losses(run: Run) -> tuple[Array, Array]:
    """Single batches are too noisy to compare, so a run with batches gives its readings."""
    read = readings(run, "loss").get("training")
    if read and any(edit.setup.steps_per_epoch > 1 for edit in run.edits):
        return read
    steps, _, means, _ = run.history.binned(MOST_POINTS // 2)
    if read and read[0][-1] == run.end:
        return np.append(steps, run.end), np.append(means, read[1][-1])
    return steps, means


def readings(run: Run, kind: str) -> dict[str, tuple[Array, Array]]:
    """One curve for each name of a kind: "loss", "accuracy", "weights" or "gradients"."""
    read = [each for each in run.checkpoints if each.readings]
    found: dict[str, list[tuple[int, float]]] = {}
    for each in [*read[: -1 : 3 * len(read) // MOST_POINTS + 1], *read[-1:]]:
        for key, value in each.readings.items():
            if key.startswith(kind):
                found.setdefault(key, []).append((each.state.step, value))
    return {
        key.partition("/")[2]: (array[:, 0], array[:, 1])
        for key, points in found.items()
        for array in [np.array(points)]
    }


def by_layer(
    sizes: dict[str, tuple[Array, Array]], graph: Graph, most: int
) -> dict[str, tuple[Array, Array]]:
    """With more than `most` tensors, one root mean square for each layer, or else for each block."""
    groups = {name: [name] for name in sizes}
    for parent in (lambda name: name.rpartition(".")[0] or name, lambda name: name.partition(".")[0]):
        if len(groups) > most:
            groups = {}
            for name in sizes:
                groups.setdefault(parent(name), []).append(name)

    def joined(names: list[str]) -> tuple[Array, Array]:
        steps, values = np.concatenate([sizes[name] for name in names], axis=1)
        counts = [sum(node.size for node in graph.stacks.get(name, ())) or 1 for name in names]
        weights = np.repeat(counts, [len(sizes[name][0]) for name in names])
        steps, slots = np.unique(steps, return_inverse=True)
        with np.errstate(over="ignore"):
            return steps, np.sqrt(np.bincount(slots, weights * values**2) / np.bincount(slots, weights))

    return {group: joined(names) if names[1:] else sizes[names[0]] for group, names in groups.items()}


def on_axis(run: Run, steps: Array, axis: str) -> Array:
    """Steps as "updates", as "samples" seen, or as "seconds" of computing."""
    if axis == "updates":
        return steps
    return np.interp(
        steps, [each.step for each in run.checkpoints], [getattr(each, axis) for each in run.checkpoints]
    )


def step_at(run: Run, position: float, axis: str) -> int:
    steps = np.array([each.step for each in run.checkpoints])
    return round(np.interp(position, on_axis(run, steps, axis), steps))
