"""Finds which axis of each tensor counts the samples, by trying the module on one sample at a time."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

import torch

from simulator.engine.errors import InputError
from simulator.interop.importing.running import copies, mapped, run, tensors_in, working_copy

MOST_TRIES = 48


class Batching(NamedTuple):
    count: int  # type: ignore[assignment]
    axes: tuple[int | None, ...]  # of each input; None if all samples share it, as they do a causal mask
    output_axis: int = 0
    interleaved: bool = False  # whether that axis is [step × sample], and not [sample × step]
    is_whole: bool = False  # whether the samples could not be told apart

    def one(self, inputs: list[Any], sample: int) -> list[Any]:
        axes = iter(self.axes)

        def own(tensor: Any) -> Any:
            axis = next(axes)
            return tensor if axis is None or self.count == 1 else tensor.narrow(axis, sample, 1).contiguous()

        return copies(mapped(own, inputs))

    def by_sample(self, output: Any) -> Any:
        """Something shaped like the output, with one row for each sample."""
        if self.count == 1:
            return output.reshape(1, -1)
        split = output.unflatten(self.output_axis, (-1, self.count) if self.interleaved else (self.count, -1))
        return split.movedim(self.output_axis + self.interleaved, 0).reshape(self.count, -1)


def _candidates(tensors: list[Any]) -> Iterator[tuple[int, tuple[int | None, ...]]]:
    for lead in range(min(2, tensors[0].dim())):
        count = tensors[0].shape[lead]
        others = (
            [axis for axis in (lead, 1 - lead) if axis < each.dim() and each.shape[axis] == count] + [None]
            for each in tensors[1:]
        )
        for axes in islice(product(*others), MOST_TRIES):
            yield count, (lead, *axes)


def _agree(found: Any, expected: Any) -> bool:
    slack = math.sqrt(torch.finfo(expected.dtype).eps) / 10
    size = float(expected.nan_to_num(0, 0, 0).abs().max())
    return found.numel() == expected.numel() and torch.allclose(
        found.ravel(), expected, 0, slack * size, True
    )


def find_batching(module: Any, inputs: list[Any]) -> Batching:
    """If the samples cannot be told apart, because they affect each other or the code fixes their
    number, the whole batch counts as one sample."""
    tensors, shaken = list(tensors_in(inputs)), working_copy(module)
    generator = torch.Generator().manual_seed(0)
    for weight in shaken.parameters():  # weights that start at 0 could hide how samples affect each other
        weight.data += (
            (torch.rand(weight.shape, generator=generator) - 0.5)
            * 0.2
            / math.sqrt(weight.shape[-1] if weight.dim() > 1 else 1)
        )
    whole = run(working_copy(shaken), copies(inputs)).detach()
    for count, axes in _candidates(tensors):
        if count == 1:
            return Batching(1, axes)
        try:
            alone = {
                sample: run(working_copy(shaken), Batching(count, axes).one(inputs, sample)).detach()
                for sample in {0, count // 2, count - 1}
            }
        except InputError:
            continue
        for interleaved, axis in product((False, True), range(whole.dim())):
            batching = Batching(count, axes, axis, interleaved)
            if whole.shape[axis] % count == 0 and all(
                _agree(output, batching.by_sample(whole)[sample]) for sample, output in alone.items()
            ):
                return batching
    return Batching(1, (0,) * len(tensors), is_whole=tensors[0].dim() > 1)
