"""Watches a module run, and writes each call of PyTorch's on the tape.

Ids are kept for each storage, and read through a tensor's own strides. So views need no rule at all,
and a change in place reaches every tensor that shares the memory, just as it does in PyTorch.
"""

from __future__ import annotations

import math
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.interop.importing import functions, moves
from simulator.interop.importing.layers import LAYERS
from simulator.interop.importing.running import (
    EARLIER_RESULT,
    mapped,
    tensors_in,
    users_line,
    without_dropout,
)
from simulator.interop.importing.tape import Ids, Tape, Unsupported

_RULES = {name: rule for names, rule in (functions.FUNCTIONS | LAYERS).items() for name in names.split()}
_AUGMENTED = {f"__i{name}__" for name in ("add", "sub", "mul", "truediv", "div", "pow", "and", "or", "xor")}
_BITWISE = {"and", "or", "ror", "xor", "invert", "bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_not"}
_CASTS = {"to", "type", "type_as", "float", "double", "long", "int", "bool", "cpu"}
_READS_NUMBERS = {"item", "tolist", "numpy", "array", "bool", "int", "float", "index", "equal", "allclose"}
_READS_NUMBERS |= {"contains", "is_nonzero", "complex", "dlpack"}
_READS_SHAPE = {f"{kind}_like" for kind in ("zeros", "ones", "full", "empty")}
_READS_SHAPE |= {f"new_{kind}" for kind in ("zeros", "ones", "full", "empty", "tensor")} | {"new"}
_WITHOUT_EFFECT = ("inplace", "_stacklevel", "memory_format", "dtype", "out")


def _storage(tensor: Any) -> int:
    return tensor.untyped_storage().data_ptr() if tensor.layout == torch.strided and tensor.numel() else 0


def _changed_by(name: str, args: Any, kwargs: dict[str, Any]) -> Any:
    """The tensor that a call overwrites, if any."""
    in_place = name in (*_AUGMENTED, "__setitem__") or (name.endswith("_") and not name.endswith("__"))
    if (in_place or kwargs.get("inplace")) and name.strip("_") not in moves.VIEWS_IN_PLACE:
        return next(tensors_in((args, kwargs)), None)
    return next(tensors_in(kwargs.get("out")), None)


class Recorder(TorchFunctionMode):
    def __init__(self, tape: Tape, module: Any, original: Any) -> None:
        """`module` is a working copy of `original`, whose weights a lambda may still refer to."""
        super().__init__()
        self._originals = {_storage(weight) for weight in original.parameters()}
        self._applied: dict[type, str] = {}
        self.tape = tape
        self._ids: dict[int, tuple[Any, Ids]] = {}  # holding the tensor keeps its address from being reused
        self._running: list[tuple[str, Any]] = []
        self._weights = {_storage(weight) for weight in module.parameters()}
        for name, weight in module.named_parameters():
            if self.follows(weight):
                raise InputError(
                    tr(
                        "“{name}” shares only its memory with another weight. "
                        "Tie weights by assigning the same Parameter.",
                        name=name,
                    )
                )
            self.assign(weight, tape.parameter(name, tuple(weight.shape)))
        for name, part in module.named_modules():
            part.register_forward_pre_hook(partial(self._enter, name), prepend=True)
            part.register_forward_hook(self._leave, always_call=True)

    def _enter(self, name: str, part: Any, _: Any) -> None:
        self._running.append((name, part))
        self._note_block()

    def _leave(self, *_: Any) -> None:
        self._running.pop()
        self._note_block()

    def _note_block(self) -> None:
        block, outer = [], ""
        for name, part in self._running[1:]:
            own, outer = name.removeprefix(outer + "."), name
            block.append(f"{own} {type(part).__name__}" if own.isdigit() else own or type(part).__name__)
        self.tape.block, self.tape.path = tuple(block), outer

    # The ids of tensors

    def follows(self, tensor: Any) -> bool:
        return _storage(tensor) in self._ids

    def _is_foreign(self, tensor: Any) -> bool:
        """Whether autograd would send a gradient through it to a weight, by a way that was not recorded."""
        return _storage(tensor) in self._originals or getattr(tensor, EARLIER_RESULT, False)

    def _view(self, tensor: Any) -> Ids:
        first, whole = self._ids[_storage(tensor)]
        if first.dtype != tensor.dtype:  # the same bytes read as another type, as by .real
            return self.tape.refused(self._refusal("view", str(tensor.dtype)), tuple(tensor.shape), [whole])
        return (
            torch.from_numpy(whole).as_strided(tensor.shape, tensor.stride(), tensor.storage_offset()).numpy()
        )

    def assign(self, tensor: Any, ids: Ids) -> None:
        if not _storage(tensor):
            return
        if not self.follows(tensor):
            size = tensor.untyped_storage().nbytes() // tensor.element_size()
            rest = tensor.detach().as_strided((size,), (1,), 0)  # such as the zeros that a loop fills in
            whole = np.zeros(size, int) if size == ids.size else self.tape.constant(rest.double().numpy())
            self._ids[_storage(tensor)] = tensor, whole
        view = self._view(tensor)
        view[...] = ids.reshape(view.shape)

    def ids(self, tensor: Any) -> Ids:
        tape = self.tape
        if not self.follows(tensor):
            return tape.constant(tensor.detach().double().numpy())
        ids = self._view(tensor).copy()
        if not tensor.requires_grad and tape.learns(ids):
            return tape.each("detach", ids)
        return ids

    # Refusing

    def _refusal(self, name: str, option: str = "") -> str:
        place, helper = users_line()
        if self._running and self._running[-1][0]:
            place += f" [{self._running[-1][0]}: {type(self._running[-1][1]).__name__}]"
        if option and not helper:
            return tr("{name} is not supported with {option}. {place}", name=name, option=option, place=place)
        return tr("{name} is not supported. {place}", name=helper or name, place=place)

    def _stop(self, message: str, given: list[Any]) -> NoReturn:
        self.tape.needed([each.name for tensor in given for each in self.tape.owners(self.ids(tensor))])
        raise InputError(message)

    def _note_function(self) -> None:
        """Where each autograd.Function was applied. The recorder sees only the calls inside it."""
        for frame, _ in traceback.walk_stack(None):
            if frame.f_globals.get("__name__") == "torch.autograd.function" and "cls" in frame.f_locals:
                self._applied.setdefault(frame.f_locals["cls"], users_line(traceback.walk_stack(frame))[0])

    def check_backward(self, output: Any) -> None:
        """A Function has a backward rule of its own, which no recording can see."""
        seen, waiting = set(), [output.grad_fn]
        while waiting:
            if (step := waiting.pop()) and step not in seen:
                if own := getattr(step, "_forward_cls", None):
                    place = self._applied.get(own) or users_line()[0]
                    raise InputError(
                        tr(
                            "{name} has its own backward rule, which is not supported. {place}",
                            name=own.__name__,
                            place=place,
                        )
                    )
                seen.add(step)
                waiting += [earlier for earlier, _ in step.next_functions]

    # Recording

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, full = kwargs or {}, getattr(func, "__name__", str(func))
        if full == "__get__":
            return func(*args, **kwargs)  # a shape, or a view such as x.T
        if not torch.is_grad_enabled():
            self._note_function()
        name, tensors = (full[3:] if full in _AUGMENTED else full).strip("_"), [*tensors_in((args, kwargs))]
        read = tensors[1:] if name in _READS_SHAPE else tensors[:1] if name in _CASTS else tensors
        given, changed = [*filter(self.follows, read)], _changed_by(full, args, kwargs)
        if any(map(self._is_foreign, read)):
            raise InputError(
                tr(
                    "{name} reads weights that the module does not hold itself, "
                    "or a result of an earlier call. {place}",
                    name=full,
                    place=users_line()[0],
                )
            )
        if given and name in ("register_hook", "set"):
            raise InputError(self._refusal(full))
        if changed is not None and _storage(changed) in self._weights:
            raise InputError(self._refusal(full, "nn.Parameter"))

        # A change in place overwrites what it reads, so it is recorded before it runs.
        found = self._record(name, func, args, kwargs, given) if given and changed is not None else None
        random_state = torch.get_rng_state()
        result = without_dropout(func, args, kwargs)
        results = list(tensors_in(result if changed is None else changed))
        if not torch.equal(random_state, torch.get_rng_state()):
            found = Unsupported()
        elif name == "dropout" and found is None:
            result = results[0] = result.clone()  # with a rate of 0 it is its own input
            found = self._record(name, func, args, kwargs, given)
        elif not given:
            return result
        elif not results:
            if name in _READS_NUMBERS:
                message = tr(
                    "{name} turns a tensor into a Python value, as a branch on data does, "
                    "which is not supported. {place}",
                    name=full,
                    place=users_line()[0],
                )
                self._stop(message, given)
            return result
        elif found is None:
            if set(map(_storage, results)) <= {0, *map(_storage, tensors)}:
                return result  # views
            found = self._record(name, func, args, kwargs, given, results[0])
        self._store(full, found, results, given)
        return result

    def _store(self, name: str, found: Any, results: list[Any], given: list[Any]) -> None:
        if isinstance(found, Unsupported):
            message = self._refusal(name if name.startswith("__") else name.rstrip("_"), str(found))
            inputs = [self._view(tensor) for tensor in given]
            found = tuple(
                self.tape.refused(message, tuple(each.shape) if each.numel() else (1,), inputs)
                for each in results
            )
        for tensor, ids in zip(results, found if isinstance(found, tuple) else (found,), strict=False):
            self.assign(tensor, np.asarray(ids))

    def _record(
        self, name: str, func: Any, args: Any, kwargs: Any, given: list[Any], result: Any = None
    ) -> Any:
        """The ids of the results, or the reason why there are none."""
        kwargs = {key: value for key, value in kwargs.items() if key not in _WITHOUT_EFFECT}
        for first in kwargs.keys() & {"input", "tensors"} if not args else ():
            args = (kwargs.pop(first),)
        try:
            if name in _CASTS and result is not None:
                return self._cast(args[0], result)
            if name in moves.MOVES:
                return moves.MOVES[name](self, func, *args, **kwargs)
            if name not in _RULES or (name in _BITWISE and given[0].dtype != torch.bool):
                raise Unsupported
            if name == "where" and func is torch.Tensor.where and len(args) > 1:
                args = (args[1], args[0], *args[2:])
            return self._apply(_RULES[name], name, args, kwargs)
        except InputError:
            raise
        except Unsupported as refusal:
            return refusal
        except (TypeError, ValueError, AttributeError, IndexError, RuntimeError):
            return Unsupported(", ".join(kwargs))  # a form of the call that its rule lacks

    def _cast(self, tensor: Any, result: Any) -> Ids:
        if result.dtype == torch.bool:
            return functions.is_true(self.tape, self.ids(tensor))
        if result.dtype in (torch.float32, torch.float64) or not tensor.is_floating_point():
            return self.ids(tensor)
        raise Unsupported(str(result.dtype))

    def _apply(self, rule: Callable[..., Any], name: str, args: Any, kwargs: dict[str, Any]) -> Any:
        renamed = {"axis": "dim", "keepdims": "keepdim", "train": "training", "mat2": "other"}
        kwargs = {renamed.get(key, key): value for key, value in kwargs.items()}
        convert = (
            partial(self._added_mask, name == "scaled_dot_product_attention")
            if "attention" in name
            else self.ids
        )
        if not all(tensor.numel() for tensor in tensors_in((args, kwargs))):
            raise Unsupported("numel() == 0")
        args, kwargs = mapped(convert, (args, kwargs))
        return rule(self.tape, *args, **kwargs)

    def _added_mask(self, true_is_visible: bool, tensor: Any) -> Ids:
        """Attention's masks of truth values, as the numbers that are added to the scores."""
        if tensor.dtype != torch.bool:
            return self.ids(tensor)
        choices = (0.0, -math.inf) if true_is_visible else (-math.inf, 0.0)
        if self.follows(tensor):
            return self.tape.each("where", self.ids(tensor), *choices)
        return self.tape.constant(np.where(tensor.numpy(), *choices))
