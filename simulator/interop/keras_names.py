"""Our weights as Keras 3's layers hold them, under the paths that its weight files use.

Its kernels are [in, out]. Its LSTM stacks gates as PyTorch does, but its GRU has z, r, n. Its cells
have one bias, except for a GRU that resets after the product, which has both as two rows.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

import numpy as np

from simulator.engine.expression import Array
from simulator.interop.layout import CellWeights, Layout, own_layout, take_cells
from simulator.models.mlp import MLP
from simulator.models.recurrent import Recurrent
from simulator.training.setup import Setup

CELL_LAYERS = {"rnn": "simple_rnn", "lstm": "lstm", "gru": "gru"}


def keras_layout(setup: Setup) -> Layout | None:
    """None if Keras has no layers for this model."""
    own, model, counts = own_layout(setup.graph), setup.model, Counter[str]()
    layout: Layout = {}

    def new_layer(kind: str) -> str:
        counts[kind] += 1
        return kind + f"_{counts[kind] - 1}" * (counts[kind] > 1)

    def add(path: str, *tensors: Array | None) -> None:
        layout.update({f"{path}/vars/{k}": at for k, at in enumerate(tensors) if at is not None})

    if isinstance(model, MLP):
        dense = [(f"W{k}", f"b{k}") for k in range(1, len(model.layers))]
    elif isinstance(model, Recurrent) and model.cell != "custom" and "attention.W_Q" not in own:
        dense = [("W_xv", "b_v"), ("W_hy", "b_y")]
        for cell in take_cells(model, own):
            if model.shape != "bidirectional":
                add(f"{new_layer(CELL_LAYERS[model.cell])}/cell", *_cell(model, cell))
                continue
            if not cell.backward:
                both = new_layer("bidirectional")
            add(f"{both}/{'backward' if cell.backward else 'forward'}_layer/cell", *_cell(model, cell))
        for name in filter(own.__contains__, ("E", "decoder.E")):
            add(new_layer("embedding"), own[name])
    else:
        return None
    for W, b in dense:
        if W in own:
            add(new_layer("dense"), own[W].T, own.get(b))
    return layout


def has_both_biases(model: Recurrent) -> bool:
    return (model.cell, model.reset) == ("gru", "after")


def _cell(model: Recurrent, cell: CellWeights) -> list[Array | None]:
    def ordered(stack: Array) -> Array:
        if model.cell != "gru":
            return stack
        r, z, n = np.split(stack, 3)
        return np.concatenate([z, r, n])

    bias = None
    if cell.b_x is not None and cell.b_h is not None:
        bias = (
            np.stack([ordered(cell.b_x), ordered(cell.b_h)]) if has_both_biases(model) else ordered(cell.b_x)
        )
    return [ordered(cell.W_x).T, ordered(cell.W_h).T, bias]


def layer_tensors(stored: Mapping[str, Array], names: Mapping[str, str]) -> dict[str, Array]:
    """The layers' part of a weight file, under the paths of `keras_layout`.

    A file numbers the layers of each class in the order in which they run. That settles all but two
    embeddings, which run side by side: the decoder's is the one that is named so, or else the later made.
    """

    def lateness(path: str) -> tuple[bool, list[str]]:
        name = names.get(f"layers/{path}/vars", path)
        return bool(re.search("dec|target|tgt", name.lower())), [n.zfill(9) for n in re.findall(r"\d+", name)]

    tensors = {
        path.removeprefix("layers/"): tensor
        for path, tensor in stored.items()
        if not re.match("optimizer|_?metrics|compile_metrics", path) and "seed_generator" not in path
    }
    first, second = "embedding/vars/0", "embedding_1/vars/0"
    if {first, second} <= tensors.keys() and lateness("embedding") > lateness("embedding_1"):
        tensors[first], tensors[second] = tensors[second], tensors[first]
    # A TimeDistributed wrapper stands for the Dense layer in it.
    unwrapped = {
        re.sub(r"^time_distributed(.*)/layer/", r"dense\1/", path): each for path, each in tensors.items()
    }
    return unwrapped if len(unwrapped) == len(tensors) else tensors
