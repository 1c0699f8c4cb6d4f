"""What the scripts for both libraries share: their numbers, their batches and their command line."""

from __future__ import annotations

import base64
import io
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Node
from simulator.engine.words import tr
from simulator.interop.scripts.forward import printable
from simulator.interop.weights import pack
from simulator.scene.files import replacing
from simulator.scene.simulation import Simulation
from simulator.training import optimisers
from simulator.training.setup import Setup

IMPORTS = "import argparse\nimport base64\nimport io\nfrom zlib import crc32\n\nimport numpy as np"
NPZ_HELP = "an .npz file for the weights, which Tickgrad can load"

_BATCHES = Template('''
def generator(purpose, count):
    """All that is random is keyed by the seed, so batches and noise are those that the scene would use."""
    return np.random.default_rng([SEED, crc32(purpose.encode()), count])


def batch_at(step, data):
    """Samples come first in each array, and time steps second."""
    epoch, position = divmod(step, -(-SAMPLES // BATCH_SIZE))
    order = $order
    chosen = order[position * BATCH_SIZE : (position + 1) * BATCH_SIZE]
    batch = {name: array[chosen] for name, array in data.items()}$noise
    return batch
''')

_EPISODES = Template('''

def play(predict, step):
    """New bandit episodes. Each target is the pulled arm times its advantage: that is policy gradient."""
    rng, everyone = generator("episodes", step), np.arange(SAMPLES)
    pulls, arms = $pulls, $arms
    chances = rng.random((SAMPLES, arms))
    seen, pulled = np.zeros((SAMPLES, pulls, 1 + 2 * arms)), np.zeros((SAMPLES, pulls, arms))
    rewards = np.zeros((SAMPLES, pulls))
    seen[..., 0] = np.arange(pulls) / pulls
    for t in range(pulls):
        policy = predict({$seen: seen, $target: pulled$silence})[:, t]
        arm = (policy.cumsum(1) < rng.random((SAMPLES, 1))).sum(1).clip(max=arms - 1)
        paid = rng.random(SAMPLES) < chances[everyone, arm]
        pulled[everyone, t, arm], rewards[:, t] = 1, paid
        if t + 1 < pulls:
            seen[everyone, t + 1, 1 + arm + arms * ~paid] = 1
    baseline = (chances.mean(1) + chances.max(1))[:, None] / 2
    advantage = (rewards - baseline)[:, ::-1].cumsum(1)[:, ::-1]
    return {$seen: seen, $target: pulled * (advantage - advantage.mean(0))[..., None]}
''')

_ENDING = Template('''

def stored(section):
    """Some of the arrays in NUMBERS, by name."""
    with np.load(io.BytesIO(base64.b64decode(NUMBERS))) as arrays:
        return {name.partition("/")[2]: arrays[name] for name in arrays if name.startswith(section + "/")}


# The scene's weights, data and optimiser state, as an .npz file in base64.
NUMBERS = """
$numbers"""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100, help="how many updates to make")
    parser.add_argument("--out", help="$out")$more
    train(**vars(parser.parse_args()))
''')


def indented(lines: Iterable[str], depth: int) -> str:
    return "\n".join("    " * depth + line for line in lines)


def heading(sim: Simulation) -> str:
    sim.setup.check_trainable()
    if sim.setup.graph.changes:
        raise InputError(tr("This model learns by a rule of its own, so it has no gradients to train by."))
    lines = [
        f"# {printable(sim.title)}",
        f"# Written by Tickgrad at step {sim.step}, where the loss is {sim.loss:.9g}.",
    ]
    lines += ["# The scene updates too early on purpose. This script does not."] * sim.setup.updates_early
    return "\n".join(lines)


def settings(sim: Simulation) -> str:
    setup, training = sim.setup, sim.setup.training
    values: dict[str, float | None] = {
        "FIRST_STEP": sim.step,
        "SEED": training.seed,
        "SAMPLES": len(setup.data.training),
        "BATCH_SIZE": setup.batch_size,
        "LEARNING_RATE": training.learning_rate,
    }
    rates = optimisers.rates(training)
    values |= {"MOMENTUM": rates["mu"]} if training.optimizer in ("momentum", "adam") else {}
    values |= {"DECAY": rates["beta"]} if training.optimizer in ("rmsprop", "adam") else {}
    values |= {
        name: value
        for name, value in [("L1", training.l1), ("L2", training.l2), ("CLIP", training.clip)]
        if value
    }
    return "\n".join(f"{name} = {value!r}" for name, value in values.items())


def _shape(node: Node) -> tuple[int, ...]:
    return (node.loop.length, *node.shape) if node.loop else node.shape


def _noise(node: Node) -> str:
    shape = ", ".join(map(str, [*([node.loop.length] if node.loop else []), "len(chosen)", *node.shape]))
    drawn = f"generator({node.name!r}, step).random(({shape}))" + ".swapaxes(0, 1)" * bool(node.loop)
    rate = node.options.get("rate")
    return f"batch[{node.name!r}] = " + (drawn if rate is None else f"({drawn} >= {rate!r}) / (1 - {rate!r})")


def batches(setup: Setup) -> str:
    graph, noises = setup.graph, setup.graph.with_role("noise")
    shuffles = setup.training.shuffle and setup.steps_per_epoch > 1 and not setup.data.stream
    text = _BATCHES.substitute(
        order='generator("shuffle", epoch).permutation(SAMPLES)' if shuffles else "np.arange(SAMPLES)",
        noise="".join(f"\n    {_noise(node)}" for node in noises),
    )
    if not setup.data.played:
        return text
    _, pulls, arms = setup.data.training.targets.shape
    silence = "".join(f", {node.name!r}: np.ones((SAMPLES, *{_shape(node)}))" for node in noises)
    seen = next(node.name for node in graph.with_role("input") if node.source == "inputs")
    return text + _EPISODES.substitute(
        pulls=pulls, arms=arms, seen=repr(seen), target=repr(graph.target), silence=silence
    )


def optimiser_state(sim: Simulation) -> dict[str, Array]:
    """Flat vectors, by section. "free" is 0 for a frozen weight."""
    state = {
        name: sim.state.memory[name] for name in ("velocity", "mean", "square") if name in sim.state.memory
    }
    return state | (
        {"free": (~sim.setup.frozen_flat).astype(np.float32)} if sim.setup.frozen_flat.any() else {}
    )


def write_script(
    sim: Simulation,
    path: str | Path,
    text: str,
    sections: Mapping[str, Mapping[str, Array]],
    out: str,
    more: str = "",
) -> None:
    """`text` defines `train`. The data is added to `sections`, and all of them go at the end."""
    data = {node.name: sim.setup.data.column(node.source) for node in sim.setup.graph.with_role("input")}
    arrays = {
        f"{section}/{name}": array
        for section, each in {**sections, "data": data}.items()
        for name, array in each.items()
    }
    pack(arrays, packed := io.BytesIO(), zipfile.ZIP_DEFLATED)
    numbers = base64.encodebytes(packed.getbuffer()).decode()
    with replacing(Path(path)) as draft:
        draft.write_text(text + _ENDING.substitute(numbers=numbers, out=out, more=more), encoding="utf-8")
