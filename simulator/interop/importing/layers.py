"""PyTorch's layers, as steps. Each takes the tape and then the arguments that PyTorch's function takes."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from simulator.engine.operations.tokens import EPSILON
from simulator.interop.importing import functions as fn
from simulator.interop.importing.products import linear, matmul
from simulator.interop.importing.tape import Ids, Tape, Unsupported
from simulator.models.recorded.weights import CELLS


def _refuse(**options: Any) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            raise Unsupported(name)


def embedding(
    tape: Tape,
    x: Ids,
    weight: Ids,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Ids:
    table = tape.weight(weight)
    _refuse(
        max_norm=max_norm, scale_grad_by_freq=scale_grad_by_freq, padding_idx=None if table else padding_idx
    )
    options = {} if padding_idx is None else {"padding": padding_idx % len(weight)}
    operation = "picked_rows" if not table else "padded_table_rows" if options else "table_rows"
    names = table or tape.node(weight), tape.node(x.ravel())
    return tape.apply(operation, (x.size, weight.shape[1]), *names, **options).reshape(*x.shape, -1)


def layer_norm(
    tape: Tape, x: Ids, normalized_shape: Any, weight: Any = None, bias: Any = None, eps: float = EPSILON
) -> Ids:
    axes = tuple(range(-np.size(normalized_shape), 0))
    names = [tape.weight(each) for each in (weight, bias) if each is not None and each.ndim == 1]
    if eps == EPSILON and len(names) == 2 and all(names):
        rows = tape.rows(x)
        return tape.apply("layer_norm", rows.shape, tape.node(rows), *map(str, names)).reshape(x.shape)
    return _scaled_rows(tape, fn.subtract(tape, x, fn.mean(tape, x, axes, True)), axes, weight, bias, eps)


def _scaled_rows(tape: Tape, x: Ids, axes: Any, weight: Any, bias: Any, eps: float) -> Ids:
    return _standardised(tape, x, fn.mean(tape, fn.multiply(tape, x, x), axes, True), weight, bias, eps)


def _standardised(tape: Tape, x: Ids, variance: Ids, weight: Any, bias: Any, eps: float) -> Ids:
    x = fn.divide(tape, x, tape.each("square_root", fn.add(tape, variance, eps)))
    x = x if weight is None else fn.multiply(tape, x, weight)
    return x if bias is None else fn.add(tape, x, bias)


def rms_norm(tape: Tape, x: Ids, normalized_shape: Any, weight: Any = None, eps: float | None = None) -> Ids:
    axes = tuple(range(-np.size(normalized_shape), 0))
    return _scaled_rows(tape, x, axes, weight, None, tape.epsilon if eps is None else eps)


def batch_norm(
    tape: Tape,
    x: Ids,
    running_mean: Any,
    running_var: Any,
    weight: Any = None,
    bias: Any = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = EPSILON,
) -> Ids:
    if training:
        raise Unsupported("training=True")
    centred = fn.subtract(tape, np.moveaxis(x, 1, -1), running_mean)
    return np.moveaxis(_standardised(tape, centred, running_var, weight, bias, eps), -1, 1)


def _windows(x: Ids, kernel: int, stride: Any, padding: Any, dilation: Any, filler: Any = 0) -> Ids:
    """[…, channel, position] → […, channel, window, tap]."""
    reach = np.ravel(dilation)[0] * (kernel - 1)
    sides = {"same": (reach // 2, reach - reach // 2), "valid": (0, 0)}.get(str(padding))
    sides = sides or (np.ravel(padding)[0],) * 2
    padded = np.pad(x, [(0, 0)] * (x.ndim - 1) + [sides], constant_values=filler)
    return sliding_window_view(padded, reach + 1, -1)[..., :: np.ravel(stride)[0], :: np.ravel(dilation)[0]]


def conv1d(
    tape: Tape,
    x: Ids,
    weight: Ids,
    bias: Ids | None = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
) -> Ids:
    """A weighted sum of each window, with one row for each position."""
    windows = _windows(x, weight.shape[-1], stride, padding, dilation).swapaxes(-2, -3)
    parts = zip(
        np.split(windows.reshape(*windows.shape[:-2], -1), groups, -1),
        np.split(weight.reshape(len(weight), -1), groups),
        [None] * groups if bias is None else np.split(bias, groups),
        strict=True,
    )
    results = []
    for rows, kernel, offset in parts:
        tape.node(tape.rows(rows), windows=1)  # so that the gather is explained as that
        results.append(linear(tape, rows, kernel, offset))
    return np.concatenate(results, -1).swapaxes(-1, -2)


def max_pool1d(
    tape: Tape,
    x: Ids,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: bool = False,
    return_indices: bool = False,
) -> Ids:
    _refuse(ceil_mode=ceil_mode, return_indices=return_indices)
    lowest = tape.constant(-math.inf)
    windows = _windows(x, np.ravel(kernel_size)[0], stride or kernel_size, padding, dilation, lowest)
    return fn.reduce("row_max", tape, windows, -1)


def avg_pool1d(
    tape: Tape,
    x: Ids,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Ids:
    _refuse(ceil_mode=ceil_mode, count_include_pad=bool(np.any(padding)) and not count_include_pad)
    return fn.mean(tape, _windows(x, np.ravel(kernel_size)[0], stride or kernel_size, padding, 1), -1)


def adaptive_pool1d(
    operation: str, tape: Tape, x: Ids, output_size: Any, return_indices: bool = False
) -> Ids:
    _refuse(return_indices=return_indices)
    length, count = x.shape[-1], int(np.ravel(output_size)[0])
    windows = (x[..., k * length // count : -(-(k + 1) * length // count)] for k in range(count))
    return np.stack([fn.reduce(operation, tape, window, -1) for window in windows], -1)


def _cell_inputs(
    tape: Tape, kind: str, x: Ids, states: Sequence[Ids], weights: Sequence[Any]
) -> dict[str, str]:
    cell, inputs = CELLS[kind], {"x": tape.node(x)}
    for name, ids in zip(cell.STATES, states, strict=True):
        if (values := tape.values(ids)) is None or values.any():
            inputs[name] = tape.node(ids)
    for role, stack in zip(("W_x", "W_h", "b_x", "b_h"), weights, strict=False):
        if stack is None:
            continue
        for gate, rows in zip(cell.GATES, np.split(stack, len(cell.GATES)), strict=True):
            if not (name := tape.weight(rows)):
                raise Unsupported("weight_ih, weight_hh")
            inputs[role + gate] = name
    return inputs


def cell_call(kind: str, tape: Tape, x: Ids, hx: Any, *weights: Any) -> Any:
    states, results = hx if kind == "lstm" else [hx], []
    tape.calls[layer := str(weights[1].flat[0])] += 1
    shapes = {f".{name}": states[0].shape[1:] for name in CELLS[kind].STATES}
    for row, *own in zip(x, *states, strict=True):
        inputs = _cell_inputs(tape, kind, row, own, weights)
        results.append(tape.write(kind, inputs, shapes, options={"call": tape.calls[layer]}))
    return tuple(np.stack(results, 1))


def recurrent(
    kind: str,
    tape: Tape,
    x: Ids,
    hx: Any,
    weights: Sequence[Ids],
    has_biases: bool,
    layers: int,
    rate: float,
    training: bool,
    bidirectional: bool,
    batch_first: bool,
) -> Any:
    states, directions = hx if kind == "lstm" else [hx], (1, -1)[: 1 + bidirectional]
    each, units = 4 if has_biases else 2, states[0].shape[-1]
    _refuse(proj_size=len(weights) != each * layers * len(directions))
    ends = [np.empty_like(state) for state in states]
    outputs = []
    for sample, rows in enumerate(x if batch_first else x.swapaxes(0, 1)):
        shapes = {".H": (len(rows), units)} | ({".c_last": (units,)} if kind == "lstm" else {})
        for layer in range(layers):
            rows, both = fn.dropout(tape, rows, rate, training and layer > 0), []
            for k, direction in enumerate(directions, start=layer * len(directions)):
                own = weights[k * each : (k + 1) * each]
                inputs = _cell_inputs(tape, kind, rows, [state[k, sample] for state in states], own)
                block = (f"layer {layer + 1}",) * (layers > 1)
                block += ("forward" if direction > 0 else "backward",) * bidirectional
                H, *c = tape.write(kind, inputs, shapes, block=block, options={"direction": direction})
                for end, ids in zip(ends, [H[-1 if direction > 0 else 0], *c], strict=True):
                    end[k, sample] = ids
                both.append(H)
            rows = np.concatenate(both, -1)
        outputs.append(rows)
    return np.stack(outputs, 0 if batch_first else 1), *ends


def _attend(tape: Tape, Q: Ids, K: Ids, V: Ids, added: Any, rate: float, scale: Any) -> tuple[Ids, Ids]:
    S = fn.multiply(tape, matmul(tape, Q, K.swapaxes(-1, -2)), scale or Q.shape[-1] ** -0.5)
    A = fn.dropout(tape, fn.softmax(tape, S if added is None else fn.add(tape, S, added), -1), rate)
    return matmul(tape, A, V), A


def _sum_of_masks(tape: Tape, masks: list[Ids]) -> Ids | None:
    if len(masks) < 2:
        return masks[0] if masks else None
    first, second = map(tape.values, masks)
    return fn.add(tape, *masks) if first is None or second is None else tape.constant(first + second)


def scaled_dot_product_attention(
    tape: Tape,
    query: Ids,
    key: Ids,
    value: Ids,
    attn_mask: Ids | None = None,
    dropout_p: float = 0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Ids:
    """A mask arrives as numbers to add: the recorder has turned one of truth values into those."""
    masks = [] if attn_mask is None else [attn_mask]
    if is_causal:
        masks.append(tape.constant(np.where(np.tri(query.shape[-2], key.shape[-2]), 0, -math.inf)))
    if enable_gqa:
        key, value = (each.repeat(query.shape[-3] // each.shape[-3], -3) for each in (key, value))
    return _attend(tape, query, key, value, _sum_of_masks(tape, masks), dropout_p, scale)[0]


def multi_head_attention(
    tape: Tape,
    query: Ids,
    key: Ids,
    value: Ids,
    width: int,
    heads: int,
    in_weight: Any,
    in_bias: Any,
    bias_k: Any,
    bias_v: Any,
    add_zero_attn: bool,
    dropout_p: float,
    out_weight: Ids,
    out_bias: Any,
    **options: Any,
) -> tuple[Ids, Ids]:
    """Its inputs are [token, sample, number], or without the samples."""
    _refuse(add_bias_kv=bias_k, add_zero_attn=add_zero_attn, static_k=options.get("static_k"))
    _refuse(static_v=options.get("static_v"))
    separate = options.get("use_separate_proj_weight")
    weights = [options[f"{letter}_proj_weight"] for letter in "qkv"] if separate else np.split(in_weight, 3)
    biases = [None] * 3 if in_bias is None else np.split(in_bias, 3)

    def by_head(x: Ids, weight: Ids, bias: Any) -> Ids:
        y = linear(tape, x.reshape(len(x), -1, x.shape[-1]).swapaxes(0, 1), weight, bias)
        return y.reshape(*y.shape[:2], heads, -1).swapaxes(1, 2)

    Q, K, V = map(by_head, (query, key, value), weights, biases)
    masks = []
    if (mask := options.get("attn_mask")) is not None:
        masks.append(mask if mask.ndim == 2 else mask.reshape(-1, heads, *mask.shape[1:]))
    if (mask := options.get("key_padding_mask")) is not None:
        masks.append(mask.reshape(-1, 1, 1, len(key)))
    Z, A = _attend(tape, Q, K, V, _sum_of_masks(tape, masks), dropout_p * options.get("training", True), None)
    result = linear(tape, Z.swapaxes(1, 2).reshape(len(Z), -1, width), out_weight, out_bias)
    return result.swapaxes(0, 1), fn.mean(tape, A, 1) if options.get("average_attn_weights", True) else A


LAYERS: dict[str, Callable[..., Any]] = {
    "embedding": embedding,
    "layer_norm": layer_norm,
    "rms_norm": rms_norm,
    "batch_norm": batch_norm,
    "conv1d": conv1d,
    "max_pool1d": max_pool1d,
    "avg_pool1d": avg_pool1d,
    "adaptive_avg_pool1d": partial(adaptive_pool1d, "row_mean"),
    "adaptive_max_pool1d": partial(adaptive_pool1d, "row_max"),
    "scaled_dot_product_attention": scaled_dot_product_attention,
    "multi_head_attention_forward": multi_head_attention,
    **{kind: partial(recurrent, kind) for kind in CELLS},
    **{f"{kind}_cell": partial(cell_call, kind) for kind in CELLS},
}
