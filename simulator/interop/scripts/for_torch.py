"""A scene as a PyTorch script. The model is written out from its graph, so any model can be."""

from __future__ import annotations

from pathlib import Path
from string import Template

from simulator.interop.scripts import common
from simulator.interop.scripts.dialects import TORCH
from simulator.interop.scripts.forward import Forward
from simulator.scene.simulation import Simulation

_SCRIPT = Template('''\
"""Goes on training a Tickgrad scene with PyTorch."""

$heading

$imports
import torch
from torch import nn
from torch.nn import functional as F

DTYPE = torch.$precision
$settings


class Model(nn.Module):
    def __init__(self):
        super().__init__()
$declarations

    def forward(self, batch):
        """The batch's loss, and the model's output."""
$forward
        return $loss.mean(), $output

$batches

def tensors(arrays):
    return {name: torch.tensor(array, dtype=DTYPE) for name, array in arrays.items()}


def train(steps, device="cpu", out=None):
    """Returns the model, and the loss before each update."""
    torch.set_default_dtype(DTYPE)
    with torch.device(device):
        model, data, losses = Model(), stored("data"), []
        model.load_state_dict(tensors(stored("model")))
        weights = dict(model.named_parameters())
        optimiser = torch.optim.$optimiser
$restoring
        for step in range(FIRST_STEP, FIRST_STEP + steps):
$step
            losses.append(loss.item())
            if (step - FIRST_STEP) % max(1, steps // 10) == 0:
                print(f"step {step}, loss {losses[-1]:.9g}")
    if out:
        np.savez(out, **{
$saving
        })
    return model, losses
''')

_OPTIMISERS = {
    "sgd": "SGD(weights.values(), LEARNING_RATE)",
    "momentum": "SGD(weights.values(), LEARNING_RATE, MOMENTUM)",
    "rmsprop": "RMSprop(weights.values(), LEARNING_RATE, DECAY)",
    "adam": "Adam(weights.values(), LEARNING_RATE, (MOMENTUM, DECAY))",
}
_DEVICE = '\n    parser.add_argument("--device", default="cpu", help="such as cuda")'


def _restoring(sim: Simulation) -> list[str]:
    kind, count = sim.setup.training.optimizer, float(sim.state.memory.get("count", sim.step))
    keys = {
        "velocity": "momentum_buffer",
        "mean": "exp_avg",
        "square": "exp_avg_sq" if kind == "adam" else "square_avg",
    }
    lines = []
    for section in common.optimiser_state(sim):
        if section == "free":
            lines.append('free = tensors(stored("free"))  # 0 where a weight is frozen')
        else:
            lines.append(f'for name, array in tensors(stored("{section}")).items():')
            lines.append(f'    optimiser.state[weights[name]]["{keys[section]}"] = array')
    if kind in ("rmsprop", "adam"):
        lines.append("for weight in weights.values():")
        lines.append(f'    optimiser.state[weight]["step"] = torch.tensor({count}, device="cpu")')
    return lines


def _step(sim: Simulation) -> list[str]:
    training, lines = sim.setup.training, []
    if sim.setup.data.played:
        lines.append("data = play(lambda batch: model(tensors(batch))[1].numpy(force=True), step)")
    lines += [
        "loss, output = model(tensors(batch_at(step, data)))",
        "for weight in weights.values():",
        "    weight.grad = torch.zeros_like(weight)",
        "if loss.requires_grad:",
        "    loss.backward()",
    ]
    changes = [
        *["    weight.grad += L1 * weight.detach().sign()"] * bool(training.l1),
        *["    weight.grad += L2 * weight.detach()"] * bool(training.l2),
        *["    weight.grad *= free[name]"] * bool(sim.setup.frozen_flat.any()),
    ]
    lines += ["for name, weight in weights.items():", *changes] * bool(changes)
    lines += [
        "norm = torch.cat([weight.grad.ravel() for weight in weights.values()]).norm()",
        "for weight in weights.values():",
        "    weight.grad *= CLIP / norm.clamp(min=CLIP)",
    ] * bool(training.clip)
    return [*lines, "optimiser.step()"]


def write_torch_script(sim: Simulation, path: str | Path) -> None:
    heading, forward = common.heading(sim), Forward(sim.setup, TORCH)
    weights = forward.arranged(sim.state.weights)
    buffers = forward.buffers(sim.state.memory)
    declarations = [
        f"self.{name} = nn.Parameter(torch.empty({each.shape}))" for name, each in weights.items()
    ]
    declarations += [
        f'self.register_buffer("{name}", torch.empty({each.shape}))' for name, each in buffers.items()
    ]
    saving = [
        f"{stack!r}: model.{name}{forward.reshaping(stack)}.numpy(force=True),"
        for stack, name in forward.attributes.items()
    ]
    text = _SCRIPT.substitute(
        heading=heading,
        imports=common.IMPORTS,
        precision=sim.setup.training.precision,
        settings=common.settings(sim),
        declarations=common.indented(declarations, 2),
        forward=common.indented(forward.lines, 2),
        loss=forward.loss,
        output=forward.output,
        batches=common.batches(sim.setup),
        optimiser=_OPTIMISERS[sim.setup.training.optimizer],
        restoring=common.indented(_restoring(sim), 2),
        step=common.indented(_step(sim), 3),
        saving=common.indented(saving, 3),
    )
    sections = {section: forward.arranged(flat) for section, flat in common.optimiser_state(sim).items()}
    common.write_script(sim, path, text, sections | {"model": weights | buffers}, common.NPZ_HELP, _DEVICE)
