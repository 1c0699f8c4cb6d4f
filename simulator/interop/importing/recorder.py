"""Watches a module run, and writes each call of PyTorch's on the tape.

Ids are kept for each storage, and read through a tensor's own strides. So views need no rule at all,
and a change in place reaches every tensor that shares the memory, just as it does in PyTorch.
"""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

import numpy as np
import torch
from numpy.lib.stride_tricks import as_strided
from torch.overrides import TorchFunctionMode

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.interop.importing import functions, moves
from simulator.interop.importing.layers import LAYERS
from simulator.interop.importing.running import line_of, mapped, tensors_in, users_line, without_dropout
from simulator.interop.importing.tape import Ids, Tape, Unsupported

_RULES = {name: rule for names, rule in (functions.FUNCTIONS | LAYERS).items() for name in names.split()}
_AUGMENTED = {f"__i{name}__" for name in ("add", "sub", "mul", "truediv", "div", "pow", "and", "or", "xor")}
_BITWISE = {"and", "or", "ror", "xor", "invert", "bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_not"}
_CASTS = {"to", "type", "type_as", "float", "double", "long", "int", "bool", "cpu"}
_READS_NUMBERS = {"item", "tolist", "numpy", "array", "bool", "int", "float", "index", "equal", "allclose"}
_READS_NUMBERS |= {"contains", "is_nonzero", "complex", "dlpack"}
_READS_SHAPE = {f"{kind}_like" for kind in ("zeros", "ones", "full", "empty")}
_READS_SHAPE |= {f"new_{kind}" for kind in ("zeros", "ones", "full", "empty")}
_WITHOUT_EFFECT = ("inplace", "_stacklevel", "memory_format", "dtype", "out")


def _storage(tensor: Any) -> int:
    return tensor.untyped_storage().data_ptr() if tensor.layout == torch.strided and tensor.numel() else 0


class Recorder(TorchFunctionMode):
    def __init__(self, tape: Tape, module: Any) -> None:
        super().__init__()
        self.tape = tape
        self._ids: dict[int, tuple[Any, Ids]] = {}  # holding the tensor keeps its address from being reused
        self._running: list[tuple[str, Any]] = []
        self._weights = {_storage(weight) for weight in module.parameters()}
        for name, weight in module.named_parameters():
            if self.follows(weight):
                raise InputError(
                    tr(
                        "“{name}” shares only its memory with another weight. Tie weights by assigning the same Parameter.",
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

    def _view(self, tensor: Any) -> Ids:
        whole = self._ids[_storage(tensor)][1][tensor.storage_offset() :]
        return as_strided(whole, tuple(tensor.shape), [step * whole.itemsize for step in tensor.stride()])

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
            if tensor.requires_grad and tensor.grad_fn:
                return tape.refused(self._refusal(tensor.grad_fn.name()), tuple(tensor.shape), [])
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
        if option:
            return tr("{name} is not supported with {option}. {place}", name=name, option=option, place=place)
        return tr("{name} is not supported. {place}", name=helper or name, place=place)

    def _stop(self, message: str, given: list[Any]) -> NoReturn:
        self.tape.needed([each.name for tensor in given for each in self.tape.owners(self.ids(tensor))])
        raise InputError(message)

    def check_backward(self, output: Any) -> None:
        """A Function of the user's has a backward rule that no recording can see."""
        seen, waiting = set(), [output.grad_fn]
        while waiting:
            if (step := waiting.pop()) and step not in seen:
                if isinstance(step, torch.autograd.function.BackwardCFunction):
                    own = step._forward_cls
                    frames = [] if own.__module__.startswith("torch.") else [own.backward.__code__]
                    raise InputError(
                        tr(
                            "{name} has a backward rule of its own, which is not supported. {place}",
                            name=own.__name__,
                            place=line_of(frames[0].co_filename, frames[0].co_firstlineno)
                            if frames
                            else users_line()[0],
                        )
                    )
                seen.add(step)
                waiting += [earlier for earlier, _ in step.next_functions]

    # Recording

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, full = kwargs or {}, getattr(func, "__name__", str(func))
        if full == "__get__":
            return func(*args, **kwargs)  # a shape, or a view such as x.T
        name = (full[3:] if full in _AUGMENTED else full).strip("_")
        given = [tensor for tensor in tensors_in((args, kwargs)) if self.follows(tensor)]
        changed = kwargs.get("out")
        in_place = (
            full in _AUGMENTED or full == "__setitem__" or (full.endswith("_") and not full.endswith("__"))
        )
        if (in_place or kwargs.get("inplace")) and name not in moves.VIEWS_IN_PLACE and args:
            changed = args[0]
        if given and (
            name in ("register_hook", "set")
            or (isinstance(changed, torch.Tensor) and _storage(changed) in self._weights)
        ):
            raise InputError(self._refusal(full, tr("a weight") if changed is not None else ""))

        # A change in place overwrites what it reads, so it is recorded before it runs.
        found = self._record(name, func, args, kwargs, given) if given and changed is not None else None
        luck = torch.get_rng_state()
        result = without_dropout(func, args, kwargs)
        results = list(tensors_in(result if changed is None else changed))
        if not torch.equal(luck, torch.get_rng_state()):
            found = Unsupported()
        elif name == "dropout" and found is None:
            result = results[0] = result.clone()  # with a rate of 0 it is its own input
            found = self._record(name, func, args, kwargs, given)
        elif not given or name in _READS_SHAPE:
            return result
        elif not results:
            if name in _READS_NUMBERS:
                message = tr(
                    "{name} turns a tensor into a Python value, as a branch on data does, which is not supported. {place}",
                    name=full,
                    place=users_line()[0],
                )
                self._stop(message, given)
            return result
        elif found is None:
            if all(self.follows(each) or not each.numel() for each in results):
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
        except Unsupported as refusal:
            return refusal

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
        try:
            inspect.signature(rule).bind(self.tape, *args, **kwargs)
        except TypeError:
            raise Unsupported(", ".join(kwargs)) from None
        return rule(self.tape, *args, **kwargs)

    def _added_mask(self, true_is_visible: bool, tensor: Any) -> Ids:
        """Attention's masks of truth values, as the numbers that are added to the scores."""
        if tensor.dtype != torch.bool:
            return self.ids(tensor)
        choices = (0.0, -math.inf) if true_is_visible else (-math.inf, 0.0)
        if self.follows(tensor):
            return self.tape.each("where", self.ids(tensor), *choices)
        return self.tape.constant(np.where(tensor.numpy(), *choices))
