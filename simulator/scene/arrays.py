"""Arrays in JSON: small ones as nested lists that a person can edit, large ones as base64."""

from __future__ import annotations

import base64
import binascii
import math
import zlib
from typing import Any

import numpy as np

from simulator.data.dataset import check_size
from simulator.engine.errors import InputError
from simulator.engine.expression import Array, Shape
from simulator.engine.words import tr
from simulator.scene.limits import MOST_PACKED, is_shape

MOST_LISTED = 2_000
_SPECIAL = ("inf", "-inf", "nan")  # JSON has no such numbers, so they are written as strings


def listed(value: Any) -> Any:
    """Anything made of arrays, lists and dicts, as strict JSON can hold it."""
    if isinstance(value, np.ndarray):
        return value.tolist() if np.isfinite(value).all() else listed(value.tolist())
    if isinstance(value, dict):
        return {key: listed(each) for key, each in value.items()}
    if isinstance(value, list):
        return [listed(each) for each in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def encode(array: Array, packed: bool = False) -> Any:
    if array.size <= MOST_LISTED and not packed:
        return listed(array)
    kind = "float32" if array.dtype == np.float32 else "float64"
    raw = array.astype(np.dtype(kind).newbyteorder("<")).tobytes()
    sample = raw[len(raw) // 2 :][:4_000]  # trained weights hardly shrink, and trying takes most of a save
    data = zlib.compress(raw, int(len(zlib.compress(sample, 1)) < 0.9 * len(sample)))
    return {"shape": list(array.shape), "type": kind, "zlib": base64.b64encode(data).decode()}


def decode(value: Any, place: str, shape: Shape | None = None) -> Array:
    array = (
        _unpack(value, place, shape) if isinstance(value, dict) else np.array(_checked(value, place), float)
    )
    _check_shape(array.shape, shape, place)
    return array


def claimed_shape(value: Any) -> Shape:
    """At a glance, before anything is unpacked or checked."""
    if isinstance(value, dict):
        return tuple(value["shape"]) if is_shape(value.get("shape")) else ()
    return (len(value), *claimed_shape(value[0])) if isinstance(value, list) and value else ()


def _check_shape(found: Shape, shape: Shape | None, place: str) -> None:
    if shape is not None and found != shape:
        hint = tr(" Matrices are [out, in].") * (len(shape) == 2)
        raise InputError(
            tr(
                "has shape {shape}, but the model needs {needed}.{hint}",
                shape=list(found),
                needed=list(shape),
                hint=hint,
            ),
            place,
        )


def _checked(value: Any, place: str, depth: int = 0) -> Any:
    if isinstance(value, list) and depth < 4:
        if set(map(type, value)) == {float}:
            return value
        rows = [_checked(each, f"{place}[{k}]", depth + 1) for k, each in enumerate(value)]
        shapes = [np.shape(row) if isinstance(row, list) else () for row in rows]
        for k, shape in enumerate(shapes):
            if shape != shapes[0]:
                raise InputError(
                    tr(
                        "has shape {shape}, but the first has {first}",
                        shape=list(shape),
                        first=list(shapes[0]),
                    ),
                    f"{place}[{k}]",
                )
        return rows
    if type(value) is float or (type(value) is int and abs(value) < 1e308) or value in _SPECIAL:
        return float(value)
    raise InputError(tr("should be a number, not {value}", value=repr(value)[:40]), place)


def _unpack(packed: dict[str, Any], place: str, needed: Shape | None) -> Array:
    """Where the shape is known, as that of a long run's losses is, only the limit on all arrays applies."""
    try:
        if not is_shape(shape := packed["shape"]):
            raise ValueError
        kind = np.dtype({"float32": "<f4", "float64": "<f8"}[packed["type"]])
        if needed is None or math.prod(shape) > MOST_PACKED:
            check_size(*shape)
        _check_shape(tuple(shape), needed, place)
        stream = zlib.decompressobj()
        data = stream.decompress(base64.b64decode(packed["zlib"]), math.prod(shape) * kind.itemsize + 1)
        if not stream.eof:
            raise ValueError
        return np.frombuffer(data, kind).reshape(shape).copy()
    except InputError as error:
        raise InputError(error.cause, place) from None
    except (KeyError, TypeError, ValueError, OverflowError, binascii.Error, zlib.error):
        raise InputError(
            tr("is a damaged packed array: its shape, type and zlib data do not agree"), place
        ) from None
