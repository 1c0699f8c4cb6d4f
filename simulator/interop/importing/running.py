"""Running a copy of the user's module, with its dropout off so that runs can be compared."""

from __future__ import annotations

import copy
import linecache
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import FrameType
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from simulator.engine.errors import InputError
from simulator.engine.words import tr

EARLIER_RESULT = "came_from_weights"  # marks a tensor that has lost its link to them in copying
# Where each function takes its dropout rate.
_RATES = dict.fromkeys(("lstm", "gru", "rnn_tanh", "rnn_relu"), (5, "dropout")) | {
    "dropout": (1, "p"),
    "scaled_dot_product_attention": (4, "dropout_p"),
    "multi_head_attention_forward": (10, "dropout_p"),
}


def tensors_in(value: Any) -> Iterator[Any]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, list | tuple | Mapping):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from tensors_in(each)


def without_dropout(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    position, keyword = _RATES.get(getattr(function, "__name__", "").rstrip("_"), (0, ""))
    if position == 5 and isinstance(args[3], list | tuple):  # a packed sequence takes one more argument
        position += 1
    if keyword and position < len(args) and isinstance(args[position], float | int):
        args = (*args[:position], 0.0, *args[position + 1 :])
    elif keyword in kwargs:
        kwargs = kwargs | {keyword: 0.0}
    return function(*args, **kwargs)


class _NoDropout(TorchFunctionMode):
    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return without_dropout(func, args, kwargs or {})


class _CopyingResults(TorchFunctionMode):
    """A module may keep a result of its last call, such as attention weights, which deepcopy refuses."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is torch.Tensor.__deepcopy__ and not args[0].is_leaf:
            copied = args[0].detach().clone()
            setattr(copied, EARLIER_RESULT, True)
            return copied
        return func(*args, **(kwargs or {}))


def working_copy(module: Any) -> Any:
    """On the CPU, and with no weight frozen, so that only `detach` and `no_grad` stop a gradient."""
    try:
        with _CopyingResults():
            return copy.deepcopy(module).cpu().requires_grad_(True)
    except (TypeError, RuntimeError, ValueError) as error:
        raise InputError(tr("The module cannot be copied: {cause}", cause=error)) from error


def line_of(path: str, line: int) -> str:
    code = linecache.getline(path, line).strip()
    return (
        tr("{path}, line {line}: {code}", path=path, line=line, code=code)
        if code
        else tr("{path}, line {line}", path=path, line=line)
    )


def users_line(frames: Iterable[tuple[FrameType, int]] | None = None) -> tuple[str, str]:
    """The innermost line that is not a library's, and the helper of PyTorch's that it called, if it did."""
    called = ""
    for frame, line in frames or traceback.walk_stack(sys._getframe()):
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("torch", "simulator"):
            return line_of(frame.f_code.co_filename, line), called
        called = frame.f_code.co_name if frame.f_globals["__name__"].startswith("torch.nn.utils.rnn") else ""
    return "", ""


def run(module: Any, inputs: Iterable[Any], mode: Any = None) -> Any:
    """The module's output. Of several, such as (output, state), the first; or else its `logits`."""
    inputs = list(inputs)
    try:
        with mode or _NoDropout():
            result = module(*inputs)
    except InputError:
        raise
    except Exception as error:
        place = users_line([*traceback.walk_tb(error.__traceback__)][::-1])[0]
        cause = f"{type(error).__name__}: {error}".splitlines()[0]
        message = tr(
            "The module fails on these inputs. {cause}. {place}", cause=cause.rstrip("."), place=place
        )
        raise InputError(message.strip()) from error
    result = (
        result.get("logits", result) if isinstance(result, Mapping) else getattr(result, "logits", result)
    )
    output = next(tensors_in(result), None)
    if output is None or not output.is_floating_point() or not output.numel():
        raise InputError(tr("The module should return a tensor of floating-point numbers."))
    return output


def copies(inputs: Iterable[Any]) -> list[Any]:
    """A module may change its inputs in place."""
    return [mapped(lambda tensor: tensor.detach().cpu().clone(), each) for each in inputs]


def mapped(function: Callable[[Any], Any], value: Any) -> Any:
    """`value`, with `function` applied to every tensor in it."""
    if isinstance(value, torch.Tensor):
        return function(value)
    if isinstance(value, dict):
        return {key: mapped(function, each) for key, each in value.items()}
    if isinstance(value, list | tuple) and not isinstance(value, torch.Size):
        return (list if isinstance(value, list) else tuple)(mapped(function, each) for each in value)
    return value
