"""Our weights under the names of the matching torch.nn modules. What has no match keeps its own name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

import numpy as np

from simulator.engine.expression import Array
from simulator.interop.layout import Layout, own_layout, take_cells
from simulator.models.mlp import MLP
from simulator.models.recurrent import Recurrent
from simulator.models.transformer import Transformer
from simulator.training.setup import Setup

_AROUND_CELLS = {
    "E": "embedding.weight",
    "decoder.E": "decoder_embedding.weight",
    "W_xv": "context.weight",
    "b_v": "context.bias",
    "W_hy": "output.weight",
    "b_y": "output.bias",
} | {
    f"attention.W_{letter}": f"attention.{word}.weight"
    for letter, word in zip("QKV", ("query", "key", "value"), strict=True)
}
_KINDS = {"W": "weight", "b": "bias", "gain": "weight", "shift": "bias"}


def torch_layout(setup: Setup) -> Layout:
    own = own_layout(setup.graph)
    match setup.model:
        case MLP():  # an nn.Sequential, with an activation after each nn.Linear
            return {f"{2 * int(name[1:]) - 2}.{_KINDS[name[0]]}": at for name, at in own.items()}
        case Recurrent() as model:
            return _recurrent(model, own)
        case Transformer():
            return _transformer(own)
    return own


def _recurrent(model: Recurrent, own: Layout) -> Layout:
    layout = {}
    # nn.GRU would take the weights of a cell that resets first, and compute something else with them.
    has_a_match = model.cell != "custom" and (model.cell, model.reset) != ("gru", "before")
    for cell in take_cells(model, own) if has_a_match else ():
        module = f"{cell.part or 'rnn'}." if own or cell.part else ""
        for name, at in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), cell[3:], strict=True):
            if at is not None:
                layout[f"{module}{name}_l{cell.layer}{'_reverse' * cell.backward}"] = at
    return layout | {_AROUND_CELLS.get(name, name): at for name, at in own.items()}


def _transformer(own: Layout) -> Layout:
    parts: dict[str, list[Array]] = {}
    for name, at in own.items():
        parts.setdefault(_transformer_name(name, crosses="decoder1.cross.gain" in own), []).append(at)
    return {name: np.concatenate(each) for name, each in parts.items()}


def _transformer_name(name: str, crosses: bool) -> str:
    """Queries, keys and values get the same name, and are stacked under it."""
    *path, last = name.split(".")
    kind, _, letter = last.partition("_")
    if not path:
        return f"output.{_KINDS[kind]}"
    if len(path) == 1:
        table = {"E": "embedding", "P": "positions"}.get(kind)
        return f"{path[0]}_{table}.weight" if table else f"{path[0]}.norm.{_KINDS[kind]}"
    side, number, sublayer = path[0][:7], int(path[0][7:]), path[1]
    layer = f"{side}.layers.{number - 1}"
    if kind not in _KINDS:
        return name
    if not letter:
        order = ["self", "cross", "feed"] if crosses and side == "decoder" else ["self", "feed"]
        return f"{layer}.norm{order.index(sublayer) + 1}.{_KINDS[kind]}"
    if sublayer == "feed":
        return f"{layer}.linear{1 + (letter == 'F')}.{_KINDS[kind]}"
    attention = "self_attn" if sublayer == "self" else "multihead_attn"
    return f"{layer}.{attention}.{'out_proj.' if letter == 'O' else 'in_proj_'}{_KINDS[kind]}"


def names_in(tensors: Mapping[str, Array], layout: Layout) -> dict[str, str]:
    """For each name of a layout, what a file calls that tensor. Its modules may have other names."""
    spelled = {re.sub(r"((?:weight|bias)_[ih]h)$", r"\1_l0", name): name for name in tensors}  # a lone cell's
    spelled |= {name: name for name in tensors if name in layout}
    first = next(iter(layout))
    for prefix in (name.removesuffix(first) for name in spelled if name.endswith(first)):
        if all(prefix + name in spelled for name in layout):
            return {name: spelled[prefix + name] for name in layout}
    theirs, ours = _modules({name: tensors[real] for name, real in spelled.items()}), _modules(layout)
    renamed: dict[str, str] = {}
    for kind, modules in ours.items():
        renamed |= _paired(modules, theirs.get(kind, {}))
    found = {name: _renamed(name, renamed) for name in layout}
    return {name: spelled.get(new, new) for name, new in found.items()}


def _renamed(name: str, modules: Mapping[str, str]) -> str:
    module, _, last = name.rpartition(".")
    return f"{modules[module]}.{last}".removeprefix(".") if module in modules else name


def _modules(tensors: Mapping[str, Array]) -> dict[str, dict[str, tuple[int, ...]]]:
    """By the name of their first matrix, which tells their kind: each module, and that matrix's shape."""
    kinds: dict[str, dict[str, tuple[int, ...]]] = {}
    for name, tensor in tensors.items():
        module, _, last = name.rpartition(".")
        if last in ("weight", "weight_ih_l0"):
            kinds.setdefault(last, {})[module] = tensor.shape
    return kinds


def _paired(ours: Mapping[str, tuple[int, ...]], theirs: Mapping[str, tuple[int, ...]]) -> dict[str, str]:
    """Only where there is no doubt: by the numbers in their names, or by a shape that no other has."""
    if len(ours) == len(theirs) and _are_numbered(ours) and _are_numbered(theirs):
        in_order = sorted(theirs, key=lambda name: [digits.zfill(9) for digits in re.findall(r"\d+", name)])
        return dict(zip(ours, in_order, strict=True))
    paired = {name: name for name in ours if name in theirs}
    left = {name: shape for name, shape in ours.items() if name not in paired}
    spare = {name: shape for name, shape in theirs.items() if name not in paired}
    counts = Counter([*left.values(), *spare.values()])
    for name, shape in list(left.items()):
        alike = [other for other in spare if spare[other] == shape]
        if len(alike) == 1 and counts[shape] == 2:
            paired[name] = alike[0]
            del left[name], spare[alike[0]]
    return paired | (dict(zip(left, spare, strict=True)) if len(left) == len(spare) == 1 else {})


def _are_numbered(modules: Mapping[str, object]) -> bool:
    return len({re.sub(r"\d+", "", name) for name in modules}) == 1
