"""Lines targets up with a module's output, and gives PyTorch's own loss for them."""

from __future__ import annotations

from typing import Any, NamedTuple

from torch.nn import functional

from simulator.data.dataset import check_size
from simulator.engine.errors import InputError
from simulator.engine.words import tr

IGNORED = -100  # PyTorch's mark for a class target that does not count


class Targets(NamedTuple):
    values: Any  # shaped like the output; classes are one-hot
    axis: int  # the one along which a row of outputs lies


def lined_up(targets: Any, output: Any, loss: str, units_last: bool) -> Targets:
    """Classes lie along axis 1, as PyTorch has them, or along the last, as sequence models give them.
    Where the shapes allow both, `units_last` says which of the two a layer's units lie along."""
    shape = list(output.shape)
    wrong = InputError(
        tr(
            "the output has shape {output}, which targets of shape {targets} and type {type} do not fit",
            output=shape,
            targets=list(targets.shape),
            type=targets.dtype,
        ),
        "targets",
    )
    axes = [-1] if output.dim() < 3 else [-1, 1] if units_last else [1, -1]
    if list(targets.shape) == shape:
        if loss == "cross_entropy" and shape[1:] and shape[axes[0]] > 1 and not targets.is_floating_point():
            raise wrong
        return Targets(targets.to(output.dtype), axes[0] if loss == "cross_entropy" else -1)
    if loss != "cross_entropy" or targets.is_floating_point() or not shape:
        raise wrong
    fitting = [axis for axis in axes if list(output.movedim(axis, -1).shape[:-1]) == list(targets.shape)]
    if not fitting and not (
        targets.numel() * shape[-1] == output.numel() and (targets.dim() == 1 or output.dim() <= 2)
    ):
        raise wrong
    axis = fitting[0] if fitting else -1
    rows, targets = output.movedim(axis, -1), targets.long().ravel()
    counted, classes = targets != IGNORED, max(2, shape[axis])
    if not counted.any() or targets[counted].min() < 0 or targets[counted].max() >= classes:
        raise InputError(tr("should be classes from 0 to {last}", last=classes - 1), "targets")
    check_size(*shape)
    values = (
        functional.one_hot(targets * counted, classes).double()
        if shape[axis] > 1
        else targets[:, None].double()
    )
    # The mean is over those that count.
    values = values * counted[:, None] * (len(targets) / int(counted.sum()))
    return Targets(values.reshape(rows.shape).movedim(-1, axis), axis)


def torch_loss(output: Any, targets: Targets, loss: str, samples: int, columns: int, squashed: bool) -> Any:
    values = targets.values.to(output.dtype)
    if loss == "mse":
        return functional.mse_loss(output, values)
    if loss == "half_sse":
        return functional.mse_loss(output, values, reduction="sum") / 2 / samples
    if columns == 1:
        binary = functional.binary_cross_entropy if squashed else functional.binary_cross_entropy_with_logits
        return binary(output, values)
    scores, shares = (each.movedim(targets.axis, -1).reshape(-1, columns) for each in (output, values))
    # As with class numbers for targets, a wrong answer adds nothing even if its score is −∞.
    return -(shares * scores.log_softmax(-1).masked_fill(shares == 0, 0)).sum(-1).mean()
