"""Rosenblatt's perceptron: one threshold unit, which learns from its mistakes without a gradient."""

from typing import ClassVar, Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Label
from simulator.engine.notation import LOSS
from simulator.engine.operations.activations import step, strict_step
from simulator.engine.operations.arithmetic import outer, same, subtract
from simulator.engine.operations.linear import affine
from simulator.engine.operations.losses import half_sse
from simulator.engine.words import tr
from simulator.models.base import Model, Objective, Signature, Starter
from simulator.models.figures.neuron import draw_neuron
from simulator.models.figures.parts import Focus, Sheet


class Perceptron(Model):
    kind: Literal["perceptron"] = "perceptron"
    threshold: float = Field(0.5, title="Threshold", description="The sum at which the neuron fires")
    fires: Literal["≥", ">"] = Field(
        "≥", title="Fires at", description="Whether reaching the threshold is enough"
    )
    bias: bool = Field(True, title="Bias")

    title: ClassVar[str] = "Perceptron"

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        if data.length or data.answers or data.outputs != 1:
            raise InputError(
                tr("a perceptron needs one row of inputs and one target for each sample"), "data"
            )
        fire = step if self.fires == "≥" else strict_step
        with net.within(labels=LABELS):
            x, target = net.input("x", "inputs", (data.inputs,)), net.input("target", "targets", (1,))
            w = net.weight("w", (1, data.inputs))
            b = [net.weight("b", (1,), fan_in=data.inputs)] if self.bias else []
            with net.within("cell body"):
                z = net.let("z", affine((w, x), plus=b))
                y = net.let("y", fire(z, threshold=self.threshold))
            with net.within("error", phase="loss"):
                loss = net.let("loss", half_sse(y, target))
            with net.within("perceptron rule", phase="update"):
                error = net.let("error", subtract(target, y))
                changes = {"w": net.let("change_w", outer(error, x))}
                if self.bias:
                    changes["b"] = net.let("change_b", same(error))
        return net.finish(loss, y, target, changes)

    def starter(self) -> Starter:
        return {
            "data": {"task": "logic", "gate": "or"},
            "training": {"learning_rate": 0.1, "batch_size": 1, "shuffle": False},
        }

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_neuron(sheet)


LABELS = {
    "target": Label("y"),
    "z": Label(
        "z", "weighted sum", "The cell body adds up what its dendrites bring: each input times its weight."
    ),
    "y": Label(r"\hat{y}"),
    "loss": Label(
        LOSS, "right or wrong", "A mistake costs ½ and a right answer 0. The rule only counts them."
    ),
    "error": Label(
        "e", "error", "The error is +1 if it should have fired, −1 if it should not have, else 0."
    ),
    "change_w": Label(
        r"\Delta w",
        "perceptron rule",
        "Each weight is to move by the error times its input. No mistake, no change.",
    ),
    "change_b": Label(r"\Delta b", "perceptron rule", "The bias is a weight whose input is always 1."),
}
