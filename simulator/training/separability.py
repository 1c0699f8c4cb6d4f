"""Whether one threshold unit can learn a set of points in the plane at all."""

from __future__ import annotations

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.training.setup import Setup

MOST_PAIRS = 200_000


def _share_a_half_plane(vectors: Array) -> bool:
    """Whether some direction has a positive dot product with every vector."""
    if not len(vectors):
        return True
    angles = np.sort(np.arctan2(vectors[:, 1], vectors[:, 0]))
    widest_gap = np.diff(angles, append=angles[0] + 2 * np.pi).max()
    return bool(vectors.any(axis=1).all() and widest_gap > np.pi + 1e-12)


def why_unlearnable(setup: Setup) -> str:
    """The reason, or nothing if no reason is found."""
    samples = setup.data.training
    fires = samples.targets[:, 0] >= 0.5
    on, off = samples.inputs[fires], samples.inputs[~fires]
    if setup.data.features or not setup.data.is_plane or len(on) * len(off) > MOST_PAIRS:
        return ""
    # A line separates the classes exactly if one direction leads uphill from every 0 to every 1.
    if not _share_a_half_plane((on[:, None] / 2 - off[None] / 2).reshape(-1, 2)):
        return tr(
            "No straight line separates these points, and a neuron is one line. It can never be right on all."
        )
    graph = setup.graph
    at_origin = ~samples.inputs.any(axis=1)
    if len(graph.spans) == 1 and at_origin.any():
        output = graph[graph.output]
        answer = output.op.forward({"x": np.zeros(1), **output.options})[0]
        if (fires[at_origin] != answer).any():
            return tr("With no bias, the input (0, 0) sums to 0 whatever the weights. It can never be right.")
    return ""
