"""How each library spells an operation, and the primitives that all other operations are made of."""

from __future__ import annotations

from typing import NamedTuple


class Dialect(NamedTuple):
    module: str  # a primitive that is not listed is this module's function of the same name
    primitives: dict[str, str]
    operations: dict[str, str]  # those with a well-known name, or whose own rule has a poor slope


TORCH = Dialect(
    "torch",
    {
        "number": "torch.tensor({0})",
        "constant": "torch.full({shape}, {0})",
        "swap": "{0}.transpose({1}, {2})",
        "reshape": "{0}.reshape({shape})",
        "broadcast": "{0}.expand({shape})",
        "join": "torch.cat([{0}], {1})",
        "stack": "torch.stack({0}, {1})",
        "split": "{0}.split({sizes})",
        "sum": "{0}.sum({1}, keepdim=True)",
        "amax": "{0}.amax({1}, keepdim=True)",
        "greater": "({0} > {1}).to(DTYPE)",
        "greater_equal": "({0} >= {1}).to(DTYPE)",
        "where": "torch.where({0} != 0, {1}, {2})",
        "take": "{0}.index_select({2}, {1}.long())",
        "detach": "{0}.detach()",
        "linear": "F.linear({x}, {W})",
        "affine": "F.linear({x}, {W}, {b})",
        "carried": "self.{0}",
        "carry": "self.{0} = {1}.detach()",
    },
    {
        "sigmoid": "torch.sigmoid({x})",
        "relu": "torch.relu({x})",
        "softmax": "torch.softmax({x}, -1)",
        "tempered": "torch.softmax({x} / {tau}, -1)",
        "pick": "F.one_hot({x}.argmax(-1), {width}).to(DTYPE)",
        "concatenate": "torch.cat([{a}, {b}], -1)",
        "layer_norm": "F.layer_norm({x}, ({width},), {gain}, {shift})",
        "log_softmax": "torch.log_softmax({x}, -1)",
        "gelu": "F.gelu({x})",
        "gelu_tanh": 'F.gelu({x}, approximate="tanh")',
        "silu": "F.silu({x})",
        "table_rows": "F.embedding({index}.long(), {x})",
        "padded_table_rows": "F.embedding({index}.long(), {x}, int({padding}))",
        "one_step": "{x}.take_along_dim({index}.long()[..., None], -2)[..., 0, :]",
        "half_sse": "0.5 * ({x} - {t}).square().sum(-1, keepdim=True)",
        "mse": "({x} - {t}).square().mean(-1, keepdim=True)",
        "cross_entropy": "-({t} * torch.log_softmax({x}, -1)).sum(-1, keepdim=True)",
        "binary_cross_entropy": (
            'F.binary_cross_entropy_with_logits({x}, {t}, reduction="none").mean(-1, keepdim=True)'
        ),
    },
)

KERAS = Dialect(
    "ops",
    {
        "number": "{0}",
        "constant": "ops.full({shape}, {0})",
        "swap": "ops.swapaxes({0}, {1}, {2})",
        "reshape": "ops.reshape({0}, {shape})",
        "broadcast": "ops.broadcast_to({0}, {shape})",
        "join": "ops.concatenate([{0}], {1})",
        "stack": "ops.stack({0}, {1})",
        "split": "ops.split({0}, {cuts})",
        "sum": "ops.sum({0}, {1}, keepdims=True)",
        "amax": "ops.max({0}, {1}, keepdims=True)",
        "greater": 'ops.cast({0} > {1}, "float32")',
        "greater_equal": 'ops.cast({0} >= {1}, "float32")',
        "where": "ops.where({0} != 0, {1}, {2})",
        "take": 'ops.take({0}, ops.cast({1}, "int32"), {2})',
        "detach": "ops.stop_gradient({0})",
        "linear": "{x} @ ops.transpose({W})",
        "affine": "{x} @ ops.transpose({W}) + {b}",
        "carried": "ops.copy(self.{0})",
        "carry": "self.{0}.assign({1})",
    },
    {
        "sigmoid": "ops.sigmoid({x})",
        "relu": "ops.relu({x})",
        "softmax": "ops.softmax({x})",
        "tempered": "ops.softmax({x} / {tau})",
        "pick": "ops.one_hot(ops.argmax({x}, -1), {width})",
        "concatenate": "ops.concatenate([{a}, {b}], -1)",
        "half_sse": "0.5 * ops.sum(ops.square({x} - {t}), -1, keepdims=True)",
        "mse": "ops.mean(ops.square({x} - {t}), -1, keepdims=True)",
        "cross_entropy": "-ops.sum({t} * ops.log_softmax({x}), -1, keepdims=True)",
        "binary_cross_entropy": "ops.mean(ops.softplus({x}) - {x} * {t}, -1, keepdims=True)",
    },
)

for _dialect in (TORCH, KERAS):
    _dialect.operations["policy_loss"] = _dialect.operations["cross_entropy"]
