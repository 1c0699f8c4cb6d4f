"""Weights in and out, under PyTorch's names."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.interop.keras_names import keras_layout, layer_tensors
from simulator.interop.layout import Layout, arranged, flattened, own_layout
from simulator.interop.tensor_files import Stored, read_tensors
from simulator.interop.torch_names import names_in, torch_layout
from simulator.scene import edits
from simulator.scene.files import replacing
from simulator.scene.simulation import Simulation
from simulator.training.setup import Setup, State


def state_dict(sim: Simulation) -> dict[str, Array]:
    sim.setup.check_trainable()
    return arranged(torch_layout(sim.setup), sim.state.weights)


def write_safetensors(sim: Simulation, path: str | Path) -> None:
    from safetensors.numpy import save

    with replacing(Path(path)) as draft:
        draft.write_bytes(save(state_dict(sim), {"format": "pt"}))


def write_npz(sim: Simulation, path: str | Path) -> None:
    with replacing(Path(path)) as draft, draft.open("wb") as file:
        pack(state_dict(sim), file)


def pack(arrays: Mapping[str, Array], file: IO[bytes], compression: int = zipfile.ZIP_STORED) -> None:
    """As np.savez does, but with no trouble over a tensor that is called "file"."""
    with zipfile.ZipFile(file, "w", compression, compresslevel=1) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, np.asarray(array), allow_pickle=False)


def write_weights(sim: Simulation, path: str | Path) -> None:
    """In the format that the extension names."""
    writer = {".safetensors": write_safetensors, ".npz": write_npz}.get(Path(path).suffix.lower())
    if not writer:
        raise InputError(tr("Weights are saved as .safetensors or .npz."), str(path))
    writer(sim, path)


def load_weights(sim: Simulation, path: str | Path) -> str:
    """One edit, which Undo takes back. Returns a remark if a setting had to follow the file."""
    sim.setup.check_trainable()
    path, before = Path(path).expanduser(), sim.setup.model
    try:
        sim.edit(tr("load {file}", file=path.name), _loaded, read_tensors(path))
    except InputError as error:
        raise InputError(str(error), path.name) from None
    changed = sim.setup.model != before
    return tr("The file has two biases for each gate, so the model now has two as well.") if changed else ""


def _loaded(setup: Setup, state: State, stored: Stored) -> edits.Edited:
    by_keras = stored.layer_names is not None
    tensors = layer_tensors(stored.tensors, stored.layer_names or {}) if by_keras else stored.tensors
    layout, names = _matched(setup, tensors, by_keras)
    _check(layout, names, tensors, setup.training.precision)
    found = {name: tensors[names[name]] for name in layout}
    if any(found[name][at == 0].any() for name, at in layout.items()):
        return _loaded(*edits.change_settings(setup, state, "model", {"biases": "two"}), stored)
    weights = flattened(layout, found, len(state.weights)).astype(state.weights.dtype)
    # What the optimiser has gathered belongs to the old weights.
    return setup, State(state.step, weights, setup.empty_memory())


def _matched(setup: Setup, tensors: Mapping[str, Array], by_keras: bool) -> tuple[Layout, dict[str, str]]:
    """The layout that the file follows, and the file's name for each of its tensors."""
    layout = keras_layout(setup) if by_keras else torch_layout(setup)
    if layout is None:
        raise InputError(tr("Keras weights fit an MLP, or an RNN, LSTM or GRU without attention."))
    if by_keras:
        return layout, {name: name for name in layout}
    own = own_layout(setup.graph)
    if (own.keys() - layout.keys()) & tensors.keys():
        layout = own
    return layout, names_in(tensors, layout)


def _check(layout: Layout, names: Mapping[str, str], tensors: Mapping[str, Array], precision: str) -> None:
    for ours, name in names.items():
        tensor, shape = tensors.get(name), list(layout[ours].shape)
        if tensor is None:
            continue
        if list(tensor.shape) != shape:
            cause = tr(
                "“{name}” has shape {found} in the file, but the model needs {needed}.",
                name=name,
                found=list(tensor.shape),
                needed=shape,
            )
            raise InputError(cause)
        if (
            tensor.dtype.kind not in "fiu"
            or not (np.abs(tensor.astype(float)) <= np.finfo(precision).max).all()
        ):
            raise InputError(tr("“{name}” holds something that is not a finite number.", name=name))
    if missing := [ours for ours, name in names.items() if name not in tensors]:
        cause = tr(
            "The model needs “{name}”, of shape {needed}, which the file lacks. It has: {found}.",
            name=names[missing[0]],
            needed=list(layout[missing[0]].shape),
            found=", ".join([*(name[:60] for name in list(tensors)[:8]), *"…" * (len(tensors) > 8)]) or "∅",
        )
        raise InputError(cause)
    used = {name: tensors[name] for name in names.values()}
    for name in sorted(tensors.keys() - used.keys()):
        if _is_a_weight(name, used) and not _is_tied(name, tensors[name], used):
            cause = tr(
                "“{name}” has shape {found} in the file, but the model has no such weight.",
                name=name[:80],
                found=list(tensors[name].shape),
            )
            raise InputError(cause)


def _is_a_weight(name: str, used: Mapping[str, Array]) -> bool:
    """A state dict also holds buffers, such as a mask, which no scene needs."""
    family = re.sub(r"\d+", "", name)
    is_usual = re.search(r"(^|\.)(weight|bias|[Wb](_|\d))|/vars/", name)
    return bool(is_usual) or any(re.sub(r"\d+", "", other) == family for other in used)


def _is_tied(name: str, tensor: Array, used: Mapping[str, Array]) -> bool:
    """A state dict lists a shared matrix under each of its names, and GPT calls its causal mask a bias."""
    is_mask = name.endswith("bias") and tensor.ndim > 2
    return is_mask or (tensor.ndim > 1 and any(np.array_equal(tensor, other) for other in used.values()))
