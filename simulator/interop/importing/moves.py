"""Calls that copy numbers to new places. PyTorch itself works out where, by making the same call on ids."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
import torch

from simulator.interop.importing import functions, layers
from simulator.interop.importing.running import mapped, tensors_in
from simulator.interop.importing.tape import Ids, Unsupported

if TYPE_CHECKING:
    from simulator.interop.importing.recorder import Recorder

VIEWS_IN_PLACE = {"squeeze", "unsqueeze", "transpose", "t", "detach", "requires_grad"}
_COPIES = (
    "cat concat concatenate stack hstack vstack dstack column_stack reshape flatten unflatten ravel clone"
    " contiguous flip fliplr flipud roll repeat tile repeat_interleave tril triu diag diag_embed"
)


def _stand_in(ids: Ids) -> Any:
    return torch.from_numpy(np.array(ids, float))


def _on_ids(recorder: Recorder, func: Any, x: Any, *args: Any, **options: Any) -> Ids:
    if any(map(recorder.follows, tensors_in((args, options)))):
        raise Unsupported
    return func(mapped(lambda each: _stand_in(recorder.ids(each)), x), *args, **options).numpy().astype(int)


def _pad(recorder: Recorder, func: Any, x: Any, pad: Any, mode: str = "constant", value: Any = None) -> Ids:
    return _on_ids(recorder, func, x, pad, mode, value and float(recorder.tape.constant(value)))


def _interpolate(recorder: Recorder, func: Any, x: Any, *args: Any, **options: Any) -> Ids:
    if options["mode"] not in ("nearest", "nearest-exact"):
        raise Unsupported(f"mode={options['mode']}")
    return _on_ids(recorder, func, x, *args, **options)


def _chosen(recorder: Recorder, candidates: Ids, choosers: Ids) -> Ids:
    """Each place of the result gets one of its `candidates`: the one that its number in `choosers` names."""
    result = np.empty_like(choosers)
    for chooser in np.unique(choosers):
        own = choosers == chooser
        result[own] = layers.embedding(recorder.tape, np.array([chooser]), candidates[:, own])[0]
    return result


def _item(recorder: Recorder, func: Any, x: Any, index: Any) -> Ids:
    parts = list(index) if isinstance(index, tuple) else [index]
    varying = [k for k, part in enumerate(parts) if any(map(recorder.follows, tensors_in(part)))]
    if not varying:
        return _on_ids(recorder, func, x, index)
    k, ids = varying[0], recorder.ids(x)
    if (
        len(varying) > 1
        or any(each.dtype == torch.bool for each in tensors_in(parts))
        or not torch.is_tensor(parts[k])
    ):
        raise Unsupported("x[mask], x[i, j]")
    choosers = recorder.ids(parts[k])
    if len(parts) == 1:
        return layers.embedding(recorder.tape, choosers, ids.reshape(len(ids), -1))
    from_end = any(part is ... for part in parts[:k])
    axis = (
        -sum(part is not None for part in parts[k:])
        if from_end
        else sum(part is not None for part in parts[:k])
    )

    def indexed(whole: Ids, positions: Any) -> Ids:
        return _stand_in(whole)[(*parts[:k], positions, *parts[k + 1 :])].numpy().astype(int)

    candidates = np.stack([indexed(ids, torch.full(choosers.shape, row)) for row in range(ids.shape[axis])])
    along = np.broadcast_to(choosers.ravel(), (*np.moveaxis(ids, axis, -1).shape[:-1], choosers.size))
    return _chosen(
        recorder,
        candidates,
        indexed(np.moveaxis(along, -1, axis), torch.arange(choosers.size).view(choosers.shape)),
    )


def _index_select(recorder: Recorder, func: Any, x: Any, dim: int, index: Any) -> Ids:
    return _item(recorder, torch.Tensor.__getitem__, x, (*[slice(None)] * (dim % x.dim()), index))


def _gather(recorder: Recorder, func: Any, x: Any, dim: int, index: Any, sparse_grad: bool = False) -> Ids:
    if not recorder.follows(index):
        return _on_ids(recorder, func, x, dim, index)
    ids = _stand_in(recorder.ids(x))
    candidates = torch.stack([ids.gather(dim, torch.full_like(index, row)) for row in range(x.shape[dim])])
    return _chosen(recorder, candidates.numpy().astype(int), recorder.ids(index))


def _set_item(recorder: Recorder, func: Any, x: Any, index: Any, value: Any) -> Ids:
    ids, new = recorder.ids(x), recorder.tape.lift(mapped(recorder.ids, value))
    if not any(map(recorder.follows, tensors_in(index))):
        changed = _stand_in(ids)
        changed[index] = _stand_in(new)
        return changed.numpy().astype(int)
    if not (torch.is_tensor(index) and index.dtype == torch.bool and new.size == 1):
        raise Unsupported
    mask = recorder.ids(index)
    return functions.where(recorder.tape, mask.reshape(mask.shape + (1,) * (ids.ndim - mask.ndim)), new, ids)


def _fill(recorder: Recorder, func: Any, x: Any, value: Any = 0, non_blocking: bool = False) -> Ids:
    return np.broadcast_to(recorder.tape.lift(mapped(recorder.ids, value)), tuple(x.shape))


MOVES: dict[str, Callable[..., Ids]] = dict.fromkeys(_COPIES.split(), _on_ids) | {
    "reshape_as": lambda recorder, func, x, other: recorder.ids(x),
    "tensor": lambda recorder, func, x, **_: recorder.ids(x.detach()),
    "pad": _pad,
    "interpolate": _interpolate,
    "getitem": _item,
    "setitem": _set_item,
    "index_select": _index_select,
    "gather": _gather,
    "copy": _fill,
    "fill": _fill,
    "zero": _fill,
}
