"""Where the numbers live: NumPy, or Torch on a device. Each binds a primitive to its buffers."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from importlib import import_module
from typing import Any, ClassVar, TypeAlias

import numpy as np

from simulator.engine import progress
from simulator.engine.errors import InputError
from simulator.engine.expression import BEYOND_NUMPY, Array, Shape, put_back, take
from simulator.engine.words import later, tr

Buffer: TypeAlias = Any  # a NumPy array or a Torch tensor
Call: TypeAlias = Callable[[], object]
MISSING_TORCH = later("This needs PyTorch, which is not installed. Run: pip install torch")
TORCH_THREADS = min(
    4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
)
_WITHOUT_OUT: dict[str, Callable[..., Array]] = BEYOND_NUMPY | {"take": take, "put_back": put_back}


class NumpyBackend:
    adding: ClassVar[dict[str, str]] = {}  # for a product, a function that also adds it to something

    def __init__(self, precision: str) -> None:
        self.precision = precision
        self.library: Any = np

    @contextmanager
    def steady(self) -> Iterator[None]:
        """While it lasts, the same calls give the same bits."""
        yield

    def zeros(self, shape: Shape) -> Buffer:
        return np.zeros(shape, self.precision)

    def from_numpy(self, array: Array | float) -> Buffer:
        with np.errstate(over="ignore"):  # too large for float32 is ∞, as in PyTorch
            return np.asarray(array, self.precision)

    def to_numpy(self, buffer: Buffer) -> Array:
        """A copy, which later runs leave alone."""
        return np.array(buffer)

    def copy(self, source: Buffer, out: Buffer) -> Call:
        return partial(out.__setitem__, Ellipsis, source)

    def bind(self, primitive: str, args: list[Buffer], out: Buffer, options: tuple[Any, ...]) -> Call:
        if function := _WITHOUT_OUT.get(primitive):
            return lambda: np.copyto(out, function(*args, *options))
        # On classroom sizes a call's overhead is its whole cost, and `dot` has the least.
        if primitive == "matmul" and args[1].ndim == 2 and (args[0].ndim == 2 or args[0].flags.c_contiguous):
            left, right = args
            return partial(left.reshape(-1, left.shape[-1]).dot, right, out.reshape(-1, out.shape[-1]))
        if primitive == "sum" and options == (-1,) and args[0].ndim > 1:
            return self.bind("matmul", [args[0], np.ones((args[0].shape[-1], 1), out.dtype)], out, ())
        if primitive == "sum" and options == (-args[0].ndim,) and args[0].ndim <= 2:
            return partial(np.ones((1, len(args[0])), out.dtype).dot, args[0], out)
        if primitive in ("sum", "amax"):
            reduce = np.add.reduce if primitive == "sum" else np.maximum.reduce
            return partial(reduce, args[0], options[0], None, out, True)
        if primitive in ("maximum", "minimum"):  # these take `out` by keyword only
            return partial(getattr(np, primitive), *args, out=out)
        return partial(getattr(np, primitive), *args, out)


class TorchBackend(NumpyBackend):
    adding: ClassVar[dict[str, str]] = {"matmul": "addmm", "multiply": "addcmul"}

    def __init__(self, precision: str, device: str) -> None:
        self.precision = precision
        self.library = torch = import_torch()
        present = {"cpu": True, "cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
        if not present[device]:
            raise InputError(
                tr("Torch finds no {device} device on this machine", device=device.upper()), "training.device"
            )
        if device == "mps" and precision == "float64":
            raise InputError(tr("MPS has no float64; set the precision to float32"), "training.device")
        self._kind = {"dtype": getattr(torch, precision), "device": device}

    @contextmanager
    def steady(self) -> Iterator[None]:
        """How a sum is split among threads decides its rounding, so their number is fixed."""
        before = self.library.get_num_threads()
        self.library.set_num_threads(TORCH_THREADS)
        try:
            yield
        finally:
            self.library.set_num_threads(before)

    def zeros(self, shape: Shape) -> Buffer:
        return self.library.zeros(shape, **self._kind)

    def from_numpy(self, array: Array | float) -> Buffer:
        return self.library.from_numpy(np.array(array)).to(**self._kind)

    def to_numpy(self, buffer: Buffer) -> Array:
        return buffer.cpu().numpy().copy()

    def copy(self, source: Buffer, out: Buffer) -> Call:
        return partial(out.copy_, source)

    def bind(self, primitive: str, args: list[Buffer], out: Buffer, options: tuple[Any, ...]) -> Call:
        if primitive == "where":
            return lambda: self.library.where(args[0] != 0, *args[1:], out=out)
        if primitive == "take":
            return lambda: self.library.index_select(args[0], options[0], args[1].long(), out=out)
        if primitive == "put_back":
            return lambda: out.zero_().index_add_(options[0], args[1].long(), args[0])
        if primitive == "matmul" and args[0].ndim == args[1].ndim == 2 and _is_long_sum(len(args[1]), out):
            return self._in_pieces(args[0], args[1], out)
        function = getattr(self.library, primitive)
        if primitive in ("sum", "amax"):
            return partial(function, args[0], options[0], keepdim=True, out=out)
        return partial(function, *args, out=out)

    def _in_pieces(self, left: Buffer, right: Buffer, out: Buffer) -> Call:
        """Each thread sums its own stretch of the inner axis, which is faster than sharing all of it."""
        lefts = left.unflatten(1, (TORCH_THREADS, -1)).transpose(0, 1)
        rights, parts = right.unflatten(0, (TORCH_THREADS, -1)), out.new_empty((TORCH_THREADS, *out.shape))
        return lambda: self.library.sum(self.library.bmm(lefts, rights, out=parts), 0, out=out)


def _is_long_sum(terms: int, out: Buffer) -> bool:
    """As a weight's gradient over a whole batch of sequences is."""
    return out.is_cpu and terms % TORCH_THREADS == 0 and terms > 4 * max(100, *out.shape)


def import_torch() -> Any:
    try:
        return progress.in_one_piece(partial(import_module, "torch"))
    except ImportError:
        raise InputError(tr(MISSING_TORCH)) from None


@cache
def backend(name: str = "numpy", precision: str = "float64", device: str = "cpu") -> NumpyBackend:
    return TorchBackend(precision, device) if name == "torch" else NumpyBackend(precision)


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


@contextmanager
def reproducible() -> Iterator[None]:
    """One BLAS thread, so a replay gives the same bits. Overflow is shown, so it need not warn."""
    with _thread_pools().limit(limits=1), np.errstate(all="ignore"):
        yield


def blas_description() -> str:
    return str([(pool.get("version"), pool.get("architecture")) for pool in _thread_pools().info()[:1]])
