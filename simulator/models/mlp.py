"""The multilayer perceptron."""

from itertools import pairwise
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph
from simulator.engine.notation import LOSS
from simulator.engine.operations.activations import ACTIVATIONS
from simulator.engine.operations.arithmetic import dropout
from simulator.engine.operations.linear import affine
from simulator.engine.words import tr
from simulator.models.base import MOST_UNITS, Activation, Model, Objective, Output, Signature, Starter
from simulator.models.figures.layers import draw_layers
from simulator.models.figures.parts import Focus, Sheet


class MLP(Model):
    kind: Literal["mlp"] = "mlp"
    layers: tuple[Annotated[int, Field(ge=1, le=MOST_UNITS)], ...] = Field(
        (2, 4, 1), min_length=2, max_length=200, title="Layers", description="Units per layer, inputs first"
    )
    activation: Activation = Field("tanh", title="Activation", description="Of the hidden layers")
    output: Output = Field("sigmoid", title="Output", description="The last layer's activation")
    bias: bool = Field(True, title="Biases")

    title: ClassVar[str] = "MLP"

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        if data.length or data.answers:
            raise InputError(tr("an MLP needs one row of inputs for each sample, not a sequence"), "data")
        if self.ends() != (data.inputs, data.outputs):
            raise InputError(
                tr(
                    "must start with {inputs} and end with {outputs} to fit the data",
                    inputs=data.inputs,
                    outputs=data.outputs,
                ),
                "model.layers",
            )
        a = net.input("x", "inputs", (data.inputs,))
        for k, (fan_in, units) in enumerate(pairwise(self.layers), start=1):
            last = k == len(self.layers) - 1
            with net.within("output layer" if last else f"hidden layer {k}", mark=f"({k})"):
                W = net.weight(f"W{k}", (units, fan_in), "W")
                b = [net.weight(f"b{k}", (units,), "b", fan_in=fan_in)] if self.bias else []
                z = net.let(f"z{k}", affine((W, a), plus=b), "z")
                a = net.let(f"a{k}", ACTIVATIONS[self.output if last else self.activation](z), "a")
                if objective.dropout and not last:
                    a = net.let(
                        f"d{k}",
                        dropout(a, net.noise(f"mask{k}", a.shape, symbol="m", rate=objective.dropout)),
                        "d",
                    )
        with net.within("loss", phase="loss"):
            target = net.input("target", "targets", a.shape, symbol="y")
            return net.finish(objective.score(net, "loss", z, a, target, LOSS), a, target)

    def starter(self) -> Starter:
        return {
            "data": {"task": "circles"},
            "training": {"loss": "cross_entropy", "learning_rate": 0.3, "batch_size": 10},
        }

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_layers(sheet, self.layers, focus)

    def fitted(self, data: Signature) -> Self:
        return self.changed(layers=(data.inputs, *self.layers[1:-1], data.outputs))

    def ends(self) -> tuple[int, int]:
        return self.layers[0], self.layers[-1]

    def unused(self, data: Signature) -> set[str]:
        return {"activation"} if len(self.layers) == 2 else set()
