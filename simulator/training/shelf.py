"""Keeps old checkpoints' numbers in temporary files, so that many fit and a rewind has little to replay."""

from __future__ import annotations

import mmap
import sys
import tempfile
import threading
import weakref
from itertools import accumulate

import numpy as np

from simulator.engine.expression import Array
from simulator.training.setup import State

SMALLEST_SHELVED = 2_000  # bytes
FILE_BYTES = 64_000_000


class _Shelf:
    """A nameless file of equal slots. A slot is freed with its array, and the file with the last one."""

    def __init__(self, slot_bytes: int) -> None:
        self.slot_bytes = slot_bytes
        self.free = [slot * slot_bytes for slot in reversed(range(FILE_BYTES // slot_bytes or 1))]
        self.file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)
        self.file.truncate(len(self.free) * slot_bytes)
        self.contents = mmap.mmap(self.file.fileno(), 0, access=mmap.ACCESS_READ)

    def keep(self, array: Array) -> Array:
        offset = self.free.pop()
        self.file.seek(offset)
        self.file.write(array.tobytes())
        self.file.flush()
        kept = np.frombuffer(self.contents, array.dtype, array.size, offset)
        weakref.finalize(kept, self._release, offset)
        return kept

    def _release(self, offset: int) -> None:
        self.free.append(offset)


_shelves: weakref.WeakSet[_Shelf] = weakref.WeakSet()
_in_use = threading.Lock()  # live training shelves from a thread of its own


def _shelved(array: Array) -> Array:
    with _in_use:
        with_room = (shelf for shelf in _shelves if shelf.free and shelf.slot_bytes == array.nbytes)
        shelf = next(with_room, None) or _Shelf(array.nbytes)
        _shelves.add(shelf)
        for each in _shelves if hasattr(mmap, "MADV_DONTNEED") else ():
            each.contents.madvise(mmap.MADV_DONTNEED)  # what has been read would otherwise stay in memory
        return shelf.keep(array)


def _is_shelved(array: Array) -> bool:
    return isinstance(getattr(getattr(array.base, "base", None), "obj", None), mmap.mmap)


def shelved(state: State) -> State:
    """The same numbers, in arrays that take up no memory until they are read. They share one slot."""
    arrays = [state.weights, *state.memory.values()]
    if sum(array.nbytes for array in arrays) < SMALLEST_SHELVED or _is_shelved(state.weights):
        return state
    whole = _shelved(np.concatenate([array.ravel() for array in arrays]))
    ends = accumulate(array.size for array in arrays)
    weights, *memory = (
        whole[end - a.size : end].reshape(a.shape) for a, end in zip(arrays, ends, strict=True)
    )
    return State(state.step, weights, dict(zip(map(sys.intern, state.memory), memory, strict=True)))
