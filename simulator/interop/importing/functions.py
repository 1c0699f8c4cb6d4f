"""PyTorch's small functions, as steps. Each takes the tape and then the arguments that PyTorch's takes."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from simulator.interop.importing.products import einsum, follow, linear, matmul, scores_in
from simulator.interop.importing.tape import Ids, Tape, Unsupported


def add(tape: Tape, x: Any, other: Any, *, alpha: float = 1) -> Ids:
    other = tape.lift(other) if alpha == 1 else multiply(tape, other, alpha)
    result = tape.each("add", x, other)
    for term, added in [(x, other), (other, tape.lift(x))]:
        if (scores := scores_in(tape, term)) and scores.is_plain:
            values = tape.values(added)
            if values is not None and np.isin(values, (0, -math.inf)).all():
                follow(tape, scores, result, visible=tape.constant(values == 0))
            else:
                follow(tape, scores, result, bias=added)
    return result


def subtract(tape: Tape, x: Any, other: Any, *, alpha: float = 1) -> Ids:
    other = other if alpha == 1 else multiply(tape, other, alpha)
    if not isinstance(x, np.ndarray) and x == 1:
        return tape.each("one_minus", other)
    return tape.each("subtract", x, other)


def _scaled(tape: Tape, x: Any, result: Ids, by: Any, power: int) -> Ids:
    if (scores := scores_in(tape, x)) and scores.is_plain and 1e-6 < (factor := tape.scalar(by) or 0) < 1e6:
        follow(tape, scores, result, scale=scores.scale * factor**power)
    return result


def multiply(tape: Tape, x: Any, other: Any) -> Ids:
    return _scaled(tape, other, _scaled(tape, x, tape.each("multiply", x, other), other, 1), x, 1)


def divide(tape: Tape, x: Any, other: Any, *, rounding_mode: str | None = None) -> Ids:
    if rounding_mode:
        raise Unsupported("rounding_mode")
    return _scaled(tape, x, tape.each("quotient", x, other), other, -1)


def power(tape: Tape, x: Any, exponent: Any) -> Ids:
    k = tape.scalar(exponent)
    return tape.each("raised", x, exponent) if k is None else tape.each("fixed_power", x, k=k)


def negate(tape: Tape, x: Ids) -> Ids:
    return multiply(tape, x, -1)


def logical_not(tape: Tape, x: Ids) -> Ids:
    values = tape.values(x)
    return tape.each("is_equal", x, 0) if values is None else tape.constant(values == 0)


def is_true(tape: Tape, x: Any) -> Ids:
    return tape.each("one_minus", logical_not(tape, tape.lift(x)))


def where(tape: Tape, condition: Ids, x: Any, other: Any) -> Ids:
    result = tape.each("where", condition, x, other)
    for kept, filled in [(x, other), (other, x)]:
        scores, hidden = scores_in(tape, kept), tape.scalar(filled)
        if scores and scores.is_plain and hidden is not None and hidden < 0:
            visible = condition if kept is x else logical_not(tape, condition)
            follow(tape, scores, result, visible=visible, hidden=hidden)
    return result


def clamp(tape: Tape, x: Ids, min: Any = None, max: Any = None, strict: bool = False) -> Ids:
    """At a limit itself, clamp passes the gradient and a `strict` one, such as hardtanh, does not."""
    beyond = "is_at_least" if strict else "is_greater"
    x = x if min is None else tape.each("where", tape.each(beyond, min, x), min, x)
    return x if max is None else tape.each("where", tape.each(beyond, x, max), max, x)


def softmax(tape: Tape, x: Ids, dim: int | None = None, operation: str = "softmax") -> Ids:
    dim = int(x.ndim not in (0, 1, 3)) if dim is None else dim
    result, scores = tape.along(operation, x, dim), scores_in(tape, x)
    if operation == "softmax" and scores and not scores.weighed and dim in (-1, x.ndim - 1):
        follow(tape, scores, result, weighed=True)
    return result


def dropout(tape: Tape, x: Ids, p: float = 0.5, training: bool = True) -> Ids:
    if not (training and p):
        return x
    result = tape.each("dropout", x, rate=p) if p < 1 else multiply(tape, x, 0)
    if p < 1 and (scores := scores_in(tape, x)) and scores.weighed and not scores.rate:
        follow(tape, scores, result, rate=p)
    return result


def reduce(operation: str, tape: Tape, x: Ids, dim: Any = None, keepdim: bool = False) -> Ids:
    axes = tuple(range(x.ndim)) if dim in (None, (), []) else tuple(np.atleast_1d(dim) % max(1, x.ndim))
    kept = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
    rows = np.moveaxis(x, sorted(axes), range(-len(axes), 0)).reshape(math.prod(kept), -1)
    result = tape.along(operation, rows, -1, reduces=True).reshape(kept)
    return result if keepdim else result.squeeze(axes)


total, mean = partial(reduce, "row_sum"), partial(reduce, "row_mean")


def argmax(tape: Tape, x: Ids, dim: int | None = None, keepdim: bool = False) -> Ids:
    rows = x.ravel() if dim is None else np.moveaxis(x, dim, -1)
    marked = multiply(tape, tape.along("pick", rows, -1), tape.constant(np.arange(rows.shape[-1])))
    found = total(tape, marked, -1)
    return np.expand_dims(found, dim) if keepdim and dim is not None else found


def largest(tape: Tape, x: Ids, dim: Any = None, keepdim: bool = False) -> Any:
    if isinstance(dim, np.ndarray):
        return tape.each("larger", x, dim)
    if dim is None:
        return reduce("row_max_shared", tape, x)
    return reduce("row_max", tape, x, dim, keepdim), argmax(tape, x, dim, keepdim)


def smallest(function: Callable[..., Any], tape: Tape, x: Ids, dim: Any = None, keepdim: bool = False) -> Any:
    negated = partial(negate, tape)
    found = function(tape, negated(x), negated(dim) if isinstance(dim, np.ndarray) else dim, keepdim)
    return (negated(found[0]), found[1]) if isinstance(found, tuple) else negated(found)


def variance(
    tape: Tape, x: Ids, dim: Any = None, unbiased: bool = True, keepdim: bool = False, correction: Any = None
) -> Ids:
    dim, unbiased = (None, dim) if isinstance(dim, bool) else (dim, unbiased)
    centred = subtract(tape, x, mean(tape, x, dim, True))
    squares = total(tape, multiply(tape, centred, centred), dim, keepdim)
    return divide(tape, squares, x.size // squares.size - (unbiased if correction is None else correction))


def deviation(tape: Tape, x: Ids, *args: Any, **options: Any) -> Ids:
    return _root(tape, variance(tape, x, *args, **options))


def _root(tape: Tape, squares: Ids) -> Ids:
    """At 0 the slope is taken to be 0, as PyTorch takes it for a length."""
    some = tape.each("is_greater", squares, 0)
    return multiply(tape, tape.each("square_root", tape.each("where", some, squares, 1)), some)


def norm(tape: Tape, x: Ids, p: Any = 2, dim: Any = None, keepdim: bool = False) -> Ids:
    if p == 1:
        return total(tape, tape.each("magnitude", x), dim, keepdim)
    if p not in (2, "fro", None):
        raise Unsupported(f"p={p}")
    return _root(tape, total(tape, multiply(tape, x, x), dim, keepdim))


def weight_norm(tape: Tape, v: Ids, g: Ids, dim: int = 0) -> Ids:
    others = [axis for axis in range(v.ndim) if axis != dim or g.ndim == 0]
    return multiply(tape, v, divide(tape, g, norm(tape, v, 2, others, True)))


def logsumexp(tape: Tape, x: Ids, dim: Any, keepdim: bool = False) -> Ids:
    top = tape.each("detach", reduce("row_max_shared", tape, x, dim, True))
    found = tape.each(
        "logarithm", total(tape, tape.each("exponential", subtract(tape, x, top)), dim, keepdim)
    )
    return add(tape, found, top.reshape(found.shape))


def softplus(tape: Tape, x: Ids, beta: float = 1, threshold: float = 20) -> Ids:
    steep = x if beta == 1 else multiply(tape, x, beta)
    result = tape.each("softplus", steep)
    result = result if beta == 1 else divide(tape, result, beta)
    # Above 20, the default, softplus and the straight line differ only by rounding.
    return result if threshold >= 20 else where(tape, tape.each("is_greater", steep, threshold), x, result)


def prelu(tape: Tape, x: Ids, weight: Ids) -> Ids:
    slopes = weight.reshape(-1, *[1] * (x.ndim - 2))
    return where(tape, tape.each("is_greater", x, 0), x, multiply(tape, x, slopes))


def glu(tape: Tape, x: Ids, dim: int = -1) -> Ids:
    value, gate = np.split(x, 2, dim)
    return multiply(tape, value, tape.each("sigmoid", gate))


def one_hot(tape: Tape, x: Ids, num_classes: int = -1) -> Ids:
    if num_classes < 0:
        raise Unsupported("num_classes=-1")
    return tape.each("is_equal", x[..., None], tape.constant(np.arange(num_classes)))


def _unary(operation: str) -> Callable[..., Ids]:
    return lambda tape, x: tape.each(operation, x)


def _binary(operation: str, swapped: bool = False) -> Callable[..., Ids]:
    return lambda tape, x, other: tape.each(operation, *((other, x) if swapped else (x, other)))


def _hard_sigmoid(tape: Tape, x: Ids) -> Ids:
    return divide(tape, clamp(tape, add(tape, x, 3), 0, 6, strict=True), 6)


_SELU = 1.6732632423543772, 1.0507009873554805  # α and the scale (Klambauer et al., 2017)

# The keys list PyTorch's names for each, without the underscores around them.
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: _unary(name) for name in ("relu", "tanh", "sigmoid", "silu")},
    "exp": _unary("exponential"),
    "log": _unary("logarithm"),
    "sqrt": _unary("square_root"),
    "sin": _unary("sine"),
    "cos": _unary("cosine"),
    "abs": _unary("magnitude"),
    "add radd": add,
    "sub subtract": subtract,
    "rsub": lambda tape, x, other: subtract(tape, other, x),
    "mul rmul multiply": multiply,
    "div truediv divide true_divide": divide,
    "rdiv rtruediv": lambda tape, x, other: divide(tape, other, x),
    "reciprocal": lambda tape, x: divide(tape, 1, x),
    "pow": power,
    "rpow": lambda tape, x, other: power(tape, other, x),
    "square": lambda tape, x: multiply(tape, x, x),
    "rsqrt": lambda tape, x: power(tape, x, -0.5),
    "log1p": lambda tape, x: tape.each("logarithm", add(tape, x, 1)),
    "neg negative": negate,
    "lerp": lambda tape, x, end, weight: add(tape, x, multiply(tape, weight, subtract(tape, end, x))),
    "gt greater": _binary("is_greater"),
    "lt less": _binary("is_greater", swapped=True),
    "ge greater_equal": _binary("is_at_least"),
    "le less_equal": _binary("is_at_least", swapped=True),
    "eq": _binary("is_equal"),
    "ne not_equal xor bitwise_xor": lambda tape, x, other: tape.each(
        "one_minus", tape.each("is_equal", x, other)
    ),
    "invert logical_not bitwise_not": logical_not,
    "and logical_and bitwise_and": lambda tape, x, other: is_true(tape, multiply(tape, x, other)),
    "or ror bitwise_or": lambda tape, x, other: is_true(tape, add(tape, x, other)),
    "logical_or": lambda tape, x, other: is_true(tape, add(tape, is_true(tape, x), is_true(tape, other))),
    "any": lambda tape, x, dim=None, keepdim=False: is_true(
        tape, total(tape, is_true(tape, x), dim, keepdim)
    ),
    "all": lambda tape, x, dim=None, keepdim=False: logical_not(
        tape, total(tape, logical_not(tape, x), dim, keepdim)
    ),
    "where": where,
    "masked_fill": lambda tape, x, mask, value: where(tape, mask, value, x),
    "clamp clip clamp_min": clamp,
    "clamp_max": lambda tape, x, max: clamp(tape, x, max=max),
    "hardtanh": lambda tape, x, min_val=-1, max_val=1: clamp(tape, x, min_val, max_val, strict=True),
    "relu6": lambda tape, x: clamp(tape, x, 0, 6, strict=True),
    "hardsigmoid": _hard_sigmoid,
    "hardswish": lambda tape, x: multiply(tape, x, _hard_sigmoid(tape, x)),
    "gelu": lambda tape, x, approximate="none": tape.each(
        "gelu_tanh" if approximate == "tanh" else "gelu", x
    ),
    "leaky_relu": lambda tape, x, negative_slope=0.01: tape.each("leaky_relu", x, slope=negative_slope),
    "elu": lambda tape, x, alpha=1: tape.each("elu", x, alpha=alpha),
    "celu": lambda tape, x, alpha=1: multiply(tape, tape.each("elu", divide(tape, x, alpha)), alpha),
    "selu": lambda tape, x: multiply(tape, tape.each("elu", x, alpha=_SELU[0]), _SELU[1]),
    "softplus": softplus,
    "mish": lambda tape, x: multiply(tape, x, tape.each("tanh", softplus(tape, x))),
    "softsign": lambda tape, x: divide(tape, x, add(tape, tape.each("magnitude", x), 1)),
    "log_sigmoid": lambda tape, x: negate(tape, softplus(tape, negate(tape, x))),
    "prelu": prelu,
    "glu": glu,
    "softmax": softmax,
    "log_softmax": lambda tape, x, dim=None: softmax(tape, x, dim, "log_softmax"),
    "logsumexp": logsumexp,
    "dropout": dropout,
    "sum": total,
    "mean": mean,
    "var": variance,
    "std": deviation,
    "maximum": _binary("larger"),
    "minimum": _binary("smaller"),
    "max": largest,
    "min": partial(smallest, largest),
    "amax": partial(reduce, "row_max_shared"),
    "amin": partial(smallest, partial(reduce, "row_max_shared")),
    "argmax": argmax,
    "norm": norm,
    "linalg_vector_norm": lambda tape, x, ord=2, dim=None, keepdim=False: norm(tape, x, ord, dim, keepdim),
    "normalize": lambda tape, x, p=2, dim=1, eps=1e-12: divide(
        tape, x, clamp(tape, norm(tape, x, p, dim, True), eps)
    ),
    "one_hot": one_hot,
    "erf": _unary("erf"),
    "weight_norm": weight_norm,
    "linear": linear,
    "matmul mm bmm mv dot": matmul,
    "rmatmul": lambda tape, x, other: matmul(tape, other, x),
    "addmm baddbmm": lambda tape, x, first, second: add(tape, matmul(tape, first, second), x),
    "outer": lambda tape, x, vec2: multiply(tape, x[:, None], vec2),
    "einsum": einsum,
}
