"""Scenes whose numbers are as large, small or missing as numbers can be."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np
import torch

import simulator
from simulator.engine.operands import Place
from simulator.scene.simulation import Diverged


def weights(value):
    def change(setup, state):
        signs = np.where(np.arange(len(state.weights)) % 3, 1, -1)
        return setup, state._replace(weights=signs * np.full_like(state.weights, value))

    return change


def samples(value):
    def change(setup, state):
        old = setup.data.training
        inputs, targets = (
            np.where(np.indices(each.shape).sum(0) % 2, value, -value) for each in (old.inputs, old.targets)
        )
        return replace(
            setup, data=replace(setup.data, training=replace(old, inputs=inputs, targets=targets))
        ), state

    return change


EXTREMES = {
    "zero weights": weights(0),
    "huge logits": weights(1e6),
    "1e154 weights": weights(1e154),
    "1e308 weights": weights(1e308),
    "tiny weights": weights(1e-320),
    "NaN weights": weights(math.nan),
    "zero data": samples(0.0),
    "1e308 data": samples(1e308),
}


class _Blind(torch.nn.Linear):
    """Attention whose first query may see no key. Written by hand, it is any query with a large input."""

    by_hand = False

    def forward(self, x):
        blind, x, seen = x[..., :1] > 100, super().forward(x), torch.ones(3, 3).tril(-1).bool()
        if self.by_hand:
            return x.masked_fill(blind, -math.inf).softmax(-1)
        return torch.nn.functional.scaled_dot_product_attention(x, x, x, seen)


def masked_row(by_hand):
    """A module, its inputs and its targets. In PyTorch that row is 0, or NaN if written `by_hand`."""
    torch.manual_seed(0)
    module = _Blind(2, 2).double()
    module.by_hand = by_hand
    return module, *torch.randn(2, 2, 3, 2).double()


def extreme(name, kind):
    if name == "masked row":
        sim = simulator.from_torch(*masked_row(kind == "by hand"), loss="mse")
        sim.set_numbers(Place(sim.setup.graph.with_role("input")[0].name), {0: 101})
        return sim
    sim = simulator.load(name)
    if sim.setup.updates:
        sim.train(2)
    sim.edit(kind, EXTREMES[kind])
    with suppress(Diverged):
        sim.train(2 * sim.setup.updates)
    return sim
