"""A scene as a Keras 3 script: with Keras's layers where they fit, and else written out from the graph."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import Template
from typing import NamedTuple

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.interop.keras_names import keras_layout
from simulator.interop.layout import arranged, own_layout, take_cells
from simulator.interop.scripts import common
from simulator.interop.scripts.dialects import KERAS
from simulator.interop.scripts.forward import Forward
from simulator.interop.scripts.keras_layers import Layers, fits_layers
from simulator.models.recurrent import Recurrent
from simulator.scene.simulation import Simulation

_SCRIPT = Template('''\
"""Goes on training a Tickgrad scene with Keras 3, in float32. KERAS_BACKEND chooses the back end."""

$heading

import keras
from keras import layers, ops

$settings

$model

class Optimiser(keras.optimizers.$base):
    """Adds the penalties, leaves frozen weights alone, and clips, in that order."""

    def apply(self, grads, weights):
        grads = [ops.zeros_like(w) if g is None else g for g, w in zip(grads, weights)]
$changes
        super().apply(grads, weights)

$batches

def tensors(arrays):
    return {name: ops.convert_to_tensor(array.astype("float32")) for name, array in arrays.items()}


def train(steps, out=None):
    """Returns the model, and the loss before each update."""
    keras.utils.set_random_seed(SEED)
    model, data, losses = Model(), stored("data"), []
    variables = model.named()
    for name, array in stored("model").items():
        variables[name].assign(array)
    names = [next(name for name in variables if variables[name] is w) for w in model.trainable_weights]
    optimiser = Optimiser($arguments)
    optimiser.build(model.trainable_weights)
$restoring
    model.compile(optimiser)
    for step in range(FIRST_STEP, FIRST_STEP + steps):$playing
        model.reset_metrics()
        losses.append(float(model.train_on_batch(tensors(batch_at(step, data)))))
        if (step - FIRST_STEP) % max(1, steps // 10) == 0:
            print(f"step {step}, loss {losses[-1]:.7g}")
    if out:
$saving
    return model, losses
''')

_LAYERED = Template('''
def network():
$lines
    return keras.Model({$inputs}, {"scores": scores, "output": output})


class Model(keras.Model):
    """The network with its loss."""

    def __init__(self):
        super().__init__()
        self.network = network()
        self.built = True

    def call(self, batch, training=False):
        result = self.network({name: batch[name] for name in self.network.input}, training=training)
        scores, output = result["scores"], result["output"]
$loss
        self.add_loss(ops.mean(loss))
        return output

    def named(self):
        return {
            f"{layer.name}/{k}": weight
            for layer in self.network.layers
            for k, weight in enumerate(layer.weights)
        }
''')

_WRITTEN_OUT = Template("""
class Model(keras.Model):
    def __init__(self):
        super().__init__()
$declarations
        self.built = True

    def call(self, batch):
$forward
        self.add_loss(ops.mean($loss))
        return $output

    def named(self):
        return {weight.name: weight for weight in self.weights}
""")

# Keras adds ε inside RMSprop's root, and before Adam's correction for the start.
_OPTIMISERS = {
    "sgd": ("SGD", "LEARNING_RATE"),
    "momentum": ("SGD", "LEARNING_RATE, MOMENTUM"),
    "rmsprop": ("RMSprop", "LEARNING_RATE, DECAY, epsilon=1e-16"),
    "adam": ("Adam", "LEARNING_RATE, MOMENTUM, DECAY, epsilon=1e-8"),
}


class _Written(NamedTuple):
    code: str
    arrange: Callable[[Array], dict[str, Array]]  # a flat vector, by the names that the model's `named` gives
    values: dict[str, Array]
    saving: list[str]
    out: str


def _layered(sim: Simulation) -> _Written:
    setup, layers, layout, counts = sim.setup, Layers(sim.setup), {}, dict[str, int]()
    for path, at in (keras_layout(setup) or {}).items():
        layer = path.partition("/")[0]
        counts[layer] = counts.get(layer, -1) + 1
        layout[f"{layer}/{counts[layer]}"] = at
    weights = sim.state.weights.copy()
    if isinstance(setup.model, Recurrent):
        placed = np.concatenate([np.abs(at).ravel() for at in layout.values()])
        for cell in take_cells(setup.model, own_layout(setup.graph)):
            if (
                cell.b_x is not None
                and cell.b_h is not None
                and cell.b_h.all()
                and abs(cell.b_h[0]) not in placed
            ):
                weights[np.abs(cell.b_x) - 1] += weights[np.abs(cell.b_h) - 1]  # Keras keeps only their sum
    code = _LAYERED.substitute(
        lines=common.indented(layers.lines, 1),
        inputs=", ".join(f'"{name}": {name}' for name in layers.inputs),
        loss=common.indented(layers.loss(), 2),
    )
    saving, out = ["model.network.save_weights(out)"], "a .weights.h5 file, which Tickgrad can load"
    return _Written(code, partial(arranged, layout), arranged(layout, weights), saving, out)


def _written_out(sim: Simulation) -> _Written:
    forward = Forward(sim.setup, KERAS)
    weights, buffers = forward.arranged(sim.state.weights), forward.buffers(sim.state.memory)
    declarations = [
        f'self.{name} = self.add_weight({each.shape}, "zeros", name="{name}", trainable={name in weights})'
        for name, each in (weights | buffers).items()
    ]
    code = _WRITTEN_OUT.substitute(
        declarations=common.indented(declarations, 2),
        forward=common.indented(forward.lines, 2),
        loss=forward.loss,
        output=forward.output,
    )
    each = [
        f"    {stack!r}: model.{name}.numpy(){forward.reshaping(stack)},"
        for stack, name in forward.attributes.items()
    ]
    saving = ["np.savez(out, **{", *each, "})"]
    return _Written(code, forward.arranged, weights | buffers, saving, common.NPZ_HELP)


def _changes(sim: Simulation, freezes: bool) -> list[str]:
    training = sim.setup.training
    lines = ["grads = [g + L1 * ops.sign(w) for g, w in zip(grads, weights)]"] * bool(training.l1)
    lines += ["grads = [g + L2 * w for g, w in zip(grads, weights)]"] * bool(training.l2)
    lines += ["grads = [g * free for g, free in zip(grads, self.free)]"] * freezes
    return lines + [
        "norm = ops.sqrt(sum(ops.sum(g * g) for g in grads))",
        "grads = [g * CLIP / ops.maximum(norm, CLIP) for g in grads]",
    ] * bool(training.clip)


def _restoring(sim: Simulation, sections: list[str]) -> list[str]:
    lines = [f"optimiser.iterations.assign({int(sim.state.memory.get('count', sim.step))})"]
    for section in sections:
        lines.append(f'{section} = tensors(stored("{section}"))')
    if "free" in sections:
        lines.append("optimiser.free = [free[name] for name in names]  # 0 where a weight is frozen")
    slots = [section for section in sections if section != "free"]
    # Keras's momentum is the step itself. Its variables are the count, the rate, and then weight by weight.
    listed = ", ".join(f"{'-LEARNING_RATE * ' * (slot == 'velocity')}{slot}[name]" for slot in slots)
    return lines + [
        f"state = [each for name in names for each in [{listed}]]",
        "for variable, array in zip(optimiser.variables[2:], state):",
        "    variable.assign(array)",
    ] * bool(slots)


def write_keras_script(sim: Simulation, path: str | Path) -> None:
    heading, setup = common.heading(sim), sim.setup
    if not setup.model.reads_data:
        raise InputError(tr("Keras needs samples to train on. Export this scene for PyTorch instead."))
    written = (_layered if fits_layers(setup) else _written_out)(sim)
    sections = {name: written.arrange(flat) for name, flat in common.optimiser_state(sim).items()}
    if "square" in sections:  # whose sign never flips
        sections["square"] = {name: np.abs(array) for name, array in sections["square"].items()}
    free = {name: np.abs(each) for name, each in written.arrange(1.0 - setup.frozen_flat).items()}
    if not all(each.all() for each in free.values()):  # a bias that only Keras has stays at 0
        sections["free"] = free
    else:
        sections.pop("free", None)
    base, arguments = _OPTIMISERS[setup.training.optimizer]
    playing = "\n        data = play(lambda batch: ops.convert_to_numpy(model(tensors(batch))), step)"
    text = _SCRIPT.substitute(
        heading=f"{heading}\n\n{common.IMPORTS}",
        settings=common.settings(sim),
        model=written.code,
        base=base,
        changes=common.indented(_changes(sim, "free" in sections), 2),
        batches=common.batches(setup),
        arguments=arguments,
        restoring=common.indented(_restoring(sim, list(sections)), 1),
        playing=playing * setup.data.played,
        saving=common.indented(written.saving, 2),
    )
    common.write_script(sim, path, text, sections | {"model": written.values}, written.out)
