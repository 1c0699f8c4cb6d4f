"""Reads named tensors from a file, whatever its extension says. Nothing is ever unpickled."""

from __future__ import annotations

import io
import zipfile
import zlib
from pathlib import Path
from tokenize import TokenError
from typing import Any, NamedTuple

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

MOST_BYTES = 500_000_000
_KERAS_MEMBER = "model.weights.h5"
_TYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BOOL": "?"}
_TYPES |= {f"{kind}{8 * size}": f"<{kind.lower()}{size}" for kind in "IU" for size in (1, 2, 4, 8)}
# What the libraries raise for a damaged archive, array header or HDF5 tree.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    TokenError,
    SyntaxError,
    ValueError,
    TypeError,
    KeyError,
    EOFError,
    OSError,
    RuntimeError,
    MemoryError,
    OverflowError,
)


class Stored(NamedTuple):
    tensors: dict[str, Array]
    layer_names: dict[str, str] | None = None  # by their paths, if Keras wrote the file


def read_tensors(path: Path) -> Stored:
    try:
        _check_size(path.stat().st_size)
        with path.open("rb") as file:
            content = file.read(MOST_BYTES)
    except OSError as error:
        raise InputError(tr("The file cannot be read: {reason}.", reason=error.strerror)) from None
    try:
        return _read(content)
    except InputError:
        raise
    except _DAMAGE:
        raise InputError(tr("The file is damaged, or has been cut short.")) from None


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(tr("The file holds more than the limit of {limit} MB.", limit=MOST_BYTES // 10**6))


def _pickled() -> InputError:
    return InputError(
        tr(
            "The file holds a pickle, which could run code, so it is not opened. "
            "Save plain tensors, as with safetensors.torch.save_model(module, path)."
        )
    )


def _read(content: bytes) -> Stored:
    if content[8:9] == b"{":
        return Stored(_safetensors(content))
    if content.startswith(b"PK"):
        return _archive(content)
    if content.startswith(b"\x89HDF"):
        return _hdf5(content)
    if content.startswith(b"\x80"):
        raise _pickled()
    if content.startswith(b"version https://git-lfs"):
        raise InputError(tr("The file is only a Git LFS pointer. Fetch the weights with git lfs pull."))
    if not content:
        raise InputError(tr("The file is empty."))
    raise InputError(tr("This is not a .safetensors, .npz, .weights.h5 or .keras file."))


def _safetensors(content: bytes) -> dict[str, Array]:
    import safetensors

    try:
        entries = safetensors.deserialize(content)
    except safetensors.SafetensorError:
        raise ValueError from None
    tensors = {}
    for name, entry in entries:
        if entry["dtype"] == "BF16":  # the upper half of a float32, which NumPy has no type for
            flat = (np.frombuffer(entry["data"], "<u2").astype(np.uint32) << 16).view(np.float32)
        elif entry["dtype"] in _TYPES:
            flat = np.frombuffer(entry["data"], _TYPES[entry["dtype"]])
        else:
            raise InputError(
                tr("“{name}” has the type {kind}, which cannot be read.", name=name, kind=entry["dtype"])
            )
        tensors[name] = flat.reshape(entry["shape"])
    return tensors


def _archive(content: bytes) -> Stored:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        _check_size(sum(member.file_size for member in archive.infolist()))
        names = archive.namelist()
        if any(name.endswith(".pkl") for name in names):
            raise _pickled()
        if _KERAS_MEMBER in names:
            return _hdf5(archive.read(_KERAS_MEMBER))
        tensors = {}
        for name in (name for name in names if name.endswith(".npy")):
            with archive.open(name) as member:
                try:
                    tensors[name.removesuffix(".npy")] = np.lib.format.read_array(member, allow_pickle=False)
                except ValueError as error:
                    raise _pickled() if "Object arrays" in str(error) else error from None
        return Stored(tensors)


def _hdf5(content: bytes) -> Stored:
    try:
        import h5py
    except ImportError:
        raise InputError(tr("Keras files need h5py, which is not installed. Run: pip install h5py")) from None
    found: dict[str, Any] = {}
    with h5py.File(io.BytesIO(content), "r") as file:
        file.visititems(found.__setitem__)  # it follows no links to other files
        sets = {name: each for name, each in found.items() if isinstance(each, h5py.Dataset)}
        if any(each.external or each.is_virtual for each in sets.values()):
            raise InputError(tr("The file keeps its numbers in other files, which are not opened."))
        if "layer_names" in file.attrs or "model_weights" in found:
            raise InputError(tr("This is Keras's old format. Save it as .weights.h5 or .keras with Keras 3."))
        _check_size(sum(each.nbytes for each in sets.values()))
        names = {path: str(each.attrs["name"]) for path, each in found.items() if "name" in each.attrs}
        return Stored({name: np.asarray(each[()]) for name, each in sets.items()}, names)
