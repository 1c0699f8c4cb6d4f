"""The arithmetic that rules are written in.

Each function here works on NumPy arrays, giving numbers at once, and on `Expr`s, giving an
expression that `Program` can optimise and run on any back end. Rules count axes from the right,
so one rule serves a sample, a batch, or a whole sequence of batches.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partialmethod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = tuple[int, ...]
Tensor: TypeAlias = Any  # an Expr, an Array or a plain number

VIEWS = {"swap", "reshape", "section", "broadcast"}  # these share their argument's memory
_serials = itertools.count()
# NumPy has no erf, and its `where` wants truth values.
BEYOND_NUMPY: dict[str, Callable[..., Any]] = {
    "erf": lambda x: np.asarray(np.frompyfunc(math.erf, 1, 1)(x), np.result_type(x, 1.0)),
    "where": lambda condition, a, b: np.where(condition != 0, a, b),
}


def _elementwise(name: str, *args: Tensor) -> Tensor:
    if not any(isinstance(arg, Expr) for arg in args):
        return (BEYOND_NUMPY.get(name) or getattr(np, name))(*args) * 1.0
    exprs = [lift(arg) for arg in args]
    shape = np.broadcast_shapes(*(expr.shape for expr in exprs))
    if name in ("multiply", "divide") and exprs[1].is_one:
        return broadcast(exprs[0], shape)
    if name == "multiply" and exprs[0].is_one:
        return broadcast(exprs[1], shape)
    return Expr(name, exprs, shape)


class Expr:
    """A tensor that has a shape and a recipe, but no numbers yet."""

    __array_ufunc__ = None

    def __init__(self, primitive: str, args: Sequence[Expr], shape: Shape, *options: Any) -> None:
        self.primitive = primitive
        self.args = list(args)
        self.shape = tuple(shape)
        self.options = options
        self.serial = next(_serials)  # arguments come before their results, except a shift's source

    @property
    def is_one(self) -> bool:
        return self.primitive == "constant" and isinstance(self.options[0], float) and self.options[0] == 1

    def _left(self, name: str, other: Tensor) -> Expr:
        return _elementwise(name, self, other)

    def _right(self, name: str, other: Tensor) -> Expr:
        return _elementwise(name, other, self)

    __add__, __radd__ = partialmethod(_left, "add"), partialmethod(_right, "add")
    __sub__, __rsub__ = partialmethod(_left, "subtract"), partialmethod(_right, "subtract")
    __mul__, __rmul__ = partialmethod(_left, "multiply"), partialmethod(_right, "multiply")
    __truediv__, __rtruediv__ = partialmethod(_left, "divide"), partialmethod(_right, "divide")
    __pow__ = partialmethod(_left, "pow")

    def __neg__(self) -> Expr:
        return _elementwise("negative", self)

    def __matmul__(self, other: Tensor) -> Expr:
        other = lift(other)
        if self.shape[-1] != other.shape[-2]:
            raise ValueError(f"cannot multiply shapes {self.shape} and {other.shape}")
        leading = np.broadcast_shapes(self.shape[:-2], other.shape[:-2])
        return Expr("matmul", [self, other], (*leading, self.shape[-2], other.shape[-1]))


def placeholder(shape: Shape) -> Expr:
    return Expr("input", [], shape)


def constant(value: float, shape: Shape = ()) -> Expr:
    return Expr("constant", [], shape, float(value))


def lift(value: Tensor) -> Expr:
    if isinstance(value, Expr):
        return value
    return Expr("constant", [], value.shape, value) if isinstance(value, np.ndarray) else constant(value)


def _function(name: str) -> Callable[..., Tensor]:
    return lambda *args: _elementwise(name, *args)


exp, log, log1p, tanh, sqrt = map(_function, ["exp", "log", "log1p", "tanh", "sqrt"])
sin, cos = map(_function, ["sin", "cos"])
absolute, sign, maximum, minimum = map(_function, ["absolute", "sign", "maximum", "minimum"])
greater, greater_equal = map(_function, ["greater", "greater_equal"])  # 1 where true, else 0
erf, floor = map(_function, ["erf", "floor"])
where = _function("where")  # unlike a product with 0, it keeps an unused infinity out of the result


def equal(a: Tensor, b: Tensor) -> Tensor:
    return greater_equal(a, b) * greater_equal(b, a)


def _resized(shape: Shape, axis: int, size: int) -> Shape:
    return tuple(size if index == axis % len(shape) else old for index, old in enumerate(shape))


def _reduce(name: str, x: Tensor, axis: int) -> Tensor:
    if x.shape[axis] == 1:
        return x
    if not isinstance(x, Expr):
        return getattr(np, name)(x, axis, keepdims=True)
    return Expr(name, [x], _resized(x.shape, axis, 1), axis % len(x.shape) - len(x.shape))


def total(x: Tensor, axis: int = -1) -> Tensor:
    """The sum along an axis, which stays with size 1."""
    return _reduce("sum", x, axis)


def largest(x: Tensor) -> Tensor:
    return _reduce("amax", x, -1)


def transpose(x: Tensor, first: int = -2, second: int = -1) -> Tensor:
    if not isinstance(x, Expr):
        return np.swapaxes(x, first, second)
    shape = _resized(_resized(x.shape, first, x.shape[second]), second, x.shape[first])
    return Expr("swap", [x], shape, first, second)


def reshape(x: Tensor, shape: Shape) -> Tensor:
    if x.shape == shape:
        return x
    if not isinstance(x, Expr):
        return x.reshape(shape)
    in_one_piece = x.primitive not in VIEWS or x.primitive == "reshape"
    leading_rows = x.primitive == "section" and x.options[0] == 0 and x.args[0].primitive not in VIEWS
    return Expr("reshape", [x if in_one_piece or leading_rows else Expr("copy", [x], x.shape)], shape)


def section(x: Tensor, axis: int, start: int, stop: int) -> Tensor:
    axis %= len(x.shape)
    if not isinstance(x, Expr):
        return x[(slice(None),) * axis + (slice(start, stop),)]
    return Expr("section", [x], _resized(x.shape, axis, stop - start), axis, start, stop)


def join(parts: Sequence[Tensor], axis: int = -1) -> Tensor:
    if not isinstance(parts[0], Expr):
        return np.concatenate(parts, axis)
    shape = _resized(parts[0].shape, axis, sum(part.shape[axis] for part in parts))
    return Expr("join", parts, shape, axis % len(shape) - len(shape))


def broadcast(x: Tensor, shape: Shape) -> Tensor:
    if not isinstance(x, Expr):
        return x if np.shape(x) == shape else np.broadcast_to(x, shape)
    if x.shape == shape:
        return x
    return constant(1, shape) if x.is_one else Expr("broadcast", [x], shape)


def detached(x: Tensor) -> Tensor:
    """The same numbers, marked for the check against autograd as ones that pass no gradient."""
    return Expr("copy", [x], x.shape, "detached") if isinstance(x, Expr) else x


def rows(x: Tensor) -> Tensor:
    """Every leading axis folded into one."""
    return reshape(x, (math.prod(x.shape[:-1]), x.shape[-1]))


def take(x: Tensor, index: Tensor, axis: int) -> Tensor:
    """The rows (axis 0) or the columns (axis 1) of a matrix that a vector of positions names."""
    if not (isinstance(x, Expr) or isinstance(index, Expr)):
        return x.take(index.astype(np.intp), axis)
    return Expr("take", [lift(x), lift(index)], _resized(x.shape, axis, index.shape[0]), axis)


def put_back(x: Tensor, index: Tensor, axis: int, size: int) -> Tensor:
    """The reverse of `take`, into `size` rows or columns. What was taken many times is added up."""
    shape = _resized(x.shape, axis, size)
    if isinstance(x, Expr) or isinstance(index, Expr):
        return Expr("put_back", [lift(x), lift(index)], shape, axis, size)
    row, column = (index.astype(np.intp) if each == axis else np.arange(shape[each]) for each in (0, 1))
    flat = row[:, None] * shape[1] + column
    return np.bincount(flat.ravel(), x.ravel(), math.prod(shape)).reshape(shape).astype(x.dtype)


def sum_to(x: Tensor, shape: Shape) -> Tensor:
    """Undo broadcasting: whatever was used many times gets the sum of its uses' gradients."""
    extra = len(x.shape) - len(shape)
    if extra > 0:
        kept = x.shape[extra:]
        x = reshape(total(reshape(x, (math.prod(x.shape[:extra]), math.prod(kept))), 0), kept)
    for axis in range(-len(x.shape), 0):
        if shape[axis] == 1:
            x = total(x, axis)
    return broadcast(x, shape)


def shift(first: Expr, shape: Shape, direction: int) -> Expr:
    """A sequence one step late, beginning with `first`. This is what makes a loop.

    Its source does not exist yet, so the caller appends it to `args` later.
    """
    return Expr("shift", [first], shape, direction)
