"""A module, its inputs and its targets → a scene, which is first checked against autograd."""

from __future__ import annotations

import math
import random
import warnings
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch

from simulator.data.dataset import MOST_STEPS, check_size
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.interop.importing.recorder import Recorder
from simulator.interop.importing.running import copies, line_of, run, tensors_in, users_line, working_copy
from simulator.interop.importing.samples import Batching, find_batching
from simulator.interop.importing.tape import Ids, Tape
from simulator.interop.importing.targets import Targets, lined_up, torch_loss
from simulator.models.recorded.network import INPUT, Step, rows_named
from simulator.scene import arrays
from simulator.scene.document import read_scene
from simulator.scene.simulation import Simulation
from simulator.scene.validation import validated
from simulator.training import stepper
from simulator.training.settings import Training
from simulator.training.setup import MOST_WEIGHTS

MOST_SAMPLES, MOST_COLUMNS = 1_000_000, 100_000
TOLERANCE = {torch.float32: 5e-3, torch.float64: 1e-5}  # of the final check, relative to the whole gradient


class _Recording(NamedTuple):
    steps: list[Step]
    output: str
    targets: Targets
    rows: Array  # the targets as [sample, number] or [sample, row, number]


def import_module(module: Any, inputs: Any, targets: Any, loss: str, learning_rate: float) -> Simulation:
    validated(Training, {"loss": loss, "learning_rate": learning_rate}, "")
    precision = _precision(module)
    with (
        torch.random.fork_rng(devices=[]),
        torch.inference_mode(False),
        torch.enable_grad(),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")  # runs on one sample would warn of things that the user never did
        given = inputs if isinstance(inputs, tuple | list) else [inputs]
        inputs = copies(torch.as_tensor(each) if isinstance(each, np.ndarray) else each for each in given)
        if not (tensors := list(tensors_in(inputs))) or not all(each.numel() for each in tensors):
            raise InputError(tr("should be a tensor or a tuple of tensors, none of them empty"), "inputs")
        if not isinstance(targets, torch.Tensor | np.ndarray):
            raise InputError(tr("should be a tensor"), "targets")
        check_size(sum(each.numel() for each in tensors))
        (targets,) = copies([torch.as_tensor(targets)])

        reference = working_copy(module)
        output = _repeatable_output(reference, inputs)
        batching = find_batching(module, inputs)
        if batching.is_whole and loss == "half_sse":
            raise InputError(
                tr("half_sse averages over samples, which this module does not keep apart"), "loss"
            )
        packed = _packed(tensors, batching)
        recording = _record(module, inputs, packed.shape[1:], batching, targets, output, loss)
        content = {
            "format": 1,
            "title": type(module).__name__[:200],
            "description": _description(batching),
            "model": {"kind": "imported", "network": _network(module, packed, recording)},
            "data": {"inputs": arrays.encode(packed, True), "targets": arrays.encode(recording.rows, True)},
            "training": {
                "loss": loss,
                "over_time": "sum" if loss == "half_sse" else "mean",
                "learning_rate": learning_rate,
                "precision": str(precision).removeprefix("torch."),
                "frozen": [name for name, weight in module.named_parameters() if not weight.requires_grad],
            },
            "weights": {
                name: arrays.encode(weight.detach().cpu().numpy(), True)
                for name, weight in module.named_parameters()
            },
        }
        sim = Simulation(read_scene(content))
        _check(sim, reference, output, recording, batching.count, TOLERANCE[precision])
    return sim


def _precision(module: Any) -> Any:
    if not isinstance(module, torch.nn.Module):
        raise InputError(tr("should be an nn.Module, not {type}", type=type(module).__name__), "module")
    for part in module.modules():
        if isinstance(part, torch.jit.ScriptModule) or hasattr(part, "_orig_mod"):
            raise InputError(tr("is scripted or compiled. Give the plain module instead."), "module")
    weights = dict(module.named_parameters())
    for name, weight in weights.items():
        if (
            torch.nn.parameter.is_lazy(weight)
            or weight.is_meta
            or not weight.numel()
            or weight._backward_hooks
        ):
            raise InputError(
                tr("“{name}” has no numbers yet, or has a hook on its gradient", name=name), "module"
            )
    kinds = {weight.dtype for weight in weights.values()}
    if len(kinds) != 1 or not kinds <= TOLERANCE.keys():
        found = ", ".join(sorted(map(str, kinds))) or "0"
        raise InputError(
            tr("needs parameters that are all float32 or all float64, but has {found}", found=found), "module"
        )
    if (count := sum(weight.numel() for weight in weights.values())) > MOST_WEIGHTS:
        raise InputError(
            tr("has {count:,} weights; the limit is {most:,}", count=count, most=MOST_WEIGHTS), "module"
        )
    return kinds.pop()


def _forward_line(module: Any) -> str:
    code = getattr(module.forward, "__code__", None)
    is_users = code and not type(module).__module__.startswith("torch.")
    return line_of(code.co_filename, code.co_firstlineno) if code and is_users else users_line()[0]


def _repeatable_output(module: Any, inputs: list[Any]) -> Any:
    """PyTorch's own random functions are left for the recorder, which can name them."""
    before = random.getstate(), np.random.get_state()
    random_state, outputs = torch.get_rng_state(), []
    for _ in range(2):
        torch.set_rng_state(random_state)
        outputs.append(run(module, copies(inputs)))
    drew = random.getstate() != before[0] or repr(np.random.get_state()) != repr(before[1])
    random.setstate(before[0])
    np.random.set_state(before[1])
    if drew:
        raise InputError(
            tr(
                "random and numpy.random are not supported inside a module. {place}",
                place=_forward_line(module),
            )
        )
    if outputs[0].shape != outputs[1].shape or not torch.allclose(*outputs, equal_nan=True):
        raise InputError(
            tr(
                "The module keeps a state from one call to the next, which is not supported. {place}",
                place=_forward_line(module),
            )
        )
    return outputs[0]


def _packed(tensors: list[Any], batching: Batching) -> Array:
    """One array with the samples first. Several inputs are laid end to end."""
    own = [
        tensor[None] if batching.count == 1 else tensor.movedim(axis, 0)
        for tensor, axis in zip(tensors, batching.axes, strict=True)
        if axis is not None
    ]
    packed = torch.cat([each.reshape(batching.count, -1).double() for each in own], 1).numpy()
    if len(own) == 1 and own[0].dim() > 2 and 1 < packed.shape[1] // own[0].shape[-1] <= MOST_STEPS:
        packed = packed.reshape(batching.count, -1, own[0].shape[-1])
    if len(packed) > MOST_SAMPLES or packed.shape[-1] > MOST_COLUMNS:
        raise InputError(
            tr(
                "the limits are {samples:,} samples and {numbers:,} numbers in a row",
                samples=MOST_SAMPLES,
                numbers=MOST_COLUMNS,
            ),
            "inputs",
        )
    return packed


def _traced(tape: Tape, module: Any, inputs: list[Any], shape: Any, batching: Batching) -> Ids:
    """Runs the module on its first sample, and gives the ids of the output."""
    copy, sample = working_copy(module), batching.one(inputs, 0)
    recorder, rest = Recorder(tape, copy, module), tape.source(INPUT, shape).ravel()
    for tensor, axis in zip(tensors_in(sample), batching.axes, strict=True):
        if axis is not None:
            recorder.assign(tensor, rest[: tensor.numel()])
            rest = rest[tensor.numel() :]
    output = run(copy, sample, recorder)
    recorder.check_backward(output)
    return recorder.ids(output)


def _record(
    module: Any, inputs: list[Any], shape: Any, batching: Batching, targets: Any, output: Any, loss: str
) -> _Recording:
    uncut: set[str] = set()
    while True:
        tape = Tape(uncut, torch.finfo(output.dtype).eps)
        ids = _traced(tape, module, inputs, shape, batching).ravel()
        tape.needed([source.name for source in tape.owners(ids)])
        # Which place of the whole output holds each number of each sample's.
        places = batching.by_sample(torch.arange(output.numel()).view(output.shape))
        side_by_side = output.dim() and output.shape[-1] > 1 and len(ids) > 1 and ids[1] - ids[0] == 1
        lined = lined_up(targets, output, loss, bool(side_by_side))
        order = _in_rows(places[0].numpy(), tuple(output.shape), lined.axis, loss)
        name = tape.node(ids[order])
        if name == INPUT or name.endswith(".c_last") or tape.values(ids) is not None:  # no operation made it
            name = tape.owner(tape.each("same", ids[order]).min()).name
        steps = tape.needed([name])
        if not (overlapping := _overlapping(steps)):
            return _Recording(steps, name, lined, lined.values.ravel()[places].numpy()[:, order])
        uncut |= overlapping


def _in_rows(places: Array, shape: tuple[int, ...], axis: int, loss: str) -> Array:
    """The order that lays one sample's outputs out with `axis` along each row."""
    shape = shape or (1,)
    along = np.unravel_index(places, shape)[axis]
    stride, columns = math.prod(shape[axis:][1:]), len(np.unique(along))
    rows = np.lexsort((along, places - along * stride)).reshape(-1, columns)
    if loss != "cross_entropy" and len(rows) > MOST_STEPS:
        return rows.ravel()
    if rows.shape[1] > MOST_COLUMNS:
        raise InputError(tr("the limit is {numbers:,} numbers in a row", numbers=MOST_COLUMNS), "targets")
    return rows[0] if len(rows) == 1 else rows


def _overlapping(steps: list[Step]) -> set[str]:
    """The weights that steps cut up in more than one way."""
    used = defaultdict(set)
    for step in steps:
        for weight, rows in map(rows_named, step.inputs.values()):
            used[weight].add((rows.start, rows.stop) if rows else (0, math.inf))
    return {name for name, parts in used.items() if any(a[1] > b[0] for a, b in pairwise(sorted(parts)))}


def _network(module: Any, packed: Array, recording: _Recording) -> dict[str, Any]:
    return {
        "name": type(module).__name__,
        "input": packed.shape[1:],
        "weights": [
            {"name": name, "shape": tuple(weight.shape)} for name, weight in module.named_parameters()
        ],
        "steps": recording.steps,
        "output": recording.output,
    }


def _description(batching: Batching) -> str:
    if not batching.is_whole:
        return tr("Imported from PyTorch. Step forward to run it, or click a box to open it.")
    return tr(
        "Imported from PyTorch. The module does not treat the rows of its input one by one, "
        "so all of it is shown as one sample."
    )


def _check(
    sim: Simulation, module: Any, output: Any, recording: _Recording, samples: int, tolerance: float
) -> None:
    """Whatever the recording may have missed shows up here, as another loss or another gradient."""
    setup, graph = sim.setup, sim.setup.graph
    if graph.with_role("noise"):
        trace = stepper.record(replace(setup, model=setup.model.changed(dropout=False)), sim.state)
    else:
        trace = sim.trace
    squashed = graph[graph.output].op.name == "sigmoid"
    loss = torch_loss(
        output, recording.targets, setup.training.loss, samples, recording.rows.shape[-1], squashed
    )
    weights = list(module.parameters())
    found = (
        torch.autograd.grad(loss, weights, materialize_grads=True)
        if loss.requires_grad
        else map(torch.zeros_like, weights)
    )
    expected = np.concatenate([each.to_dense().double().numpy().ravel() for each in found])
    if not (loss.isfinite() and np.isfinite(expected).all()):
        raise InputError(
            tr(
                "In PyTorch the loss or its gradient is not finite. "
                "Look for NaN in the inputs, the targets and the weights."
            )
        )
    slack = 100 * torch.finfo(output.dtype).eps
    same_loss = math.isclose(trace.loss, loss.item(), rel_tol=tolerance / 10, abs_tol=slack)
    if not (
        same_loss
        and np.linalg.norm(trace.scopes[0]["g"] - expected) <= tolerance * np.linalg.norm(expected) + slack
    ):
        raise InputError(
            tr(
                "The recorded module does not give PyTorch's loss and gradient, "
                "so it does something that is not supported. {place}",
                place=_forward_line(module),
            )
        )
