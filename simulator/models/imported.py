"""A PyTorch module, as `simulator.from_torch` recorded it."""

from __future__ import annotations

from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Node
from simulator.engine.notation import LOSS
from simulator.engine.operations import losses
from simulator.engine.operations.activations import sigmoid
from simulator.engine.words import tr
from simulator.models.base import Model, Objective, Signature
from simulator.models.figures.modules import draw_modules
from simulator.models.figures.parts import Focus, Sheet
from simulator.models.recorded.building import Building
from simulator.models.recorded.network import Network


class Imported(Model):
    kind: Literal["imported"] = "imported"
    dropout: bool = Field(True, title="Dropout", description="Off, the module runs as in eval mode")
    network: Network | None = Field(None, title="Network")

    title: ClassVar[str] = "PyTorch module"
    hides_frozen_gradients: ClassVar[bool] = True
    stands_alone: ClassVar[bool] = False

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        network = self.network
        if network is None:
            raise InputError(
                tr("a PyTorch module is brought in from Python, with simulator.from_torch"), "model"
            )
        if objective.dropout:
            raise InputError(tr("an imported module has only its own dropout layers"), "training.dropout")
        output = Building(net, network, self.dropout).output()
        given = (
            tuple(filter(None, (data.length, data.inputs))),
            tuple(filter(None, (data.answers, data.outputs))),
        )
        if given != (network.input, output.shape) or data.padded or data.stream:
            raise InputError(
                tr(
                    "this module needs inputs of shape {inputs} "
                    "and targets of shape {targets}, with no padding",
                    inputs=list(network.input),
                    targets=list(output.shape),
                ),
                "data",
            )
        with net.within("loss", phase="loss"):
            target = net.input("target", "targets", output.shape, symbol="y")
            graph = net.finish(self._loss(net, objective, output, target), output, target)
        return replace(graph, shapes={weight.name: weight.shape for weight in network.weights})

    @staticmethod
    def _loss(net: Builder, objective: Objective, output: Node, target: Node) -> Node:
        """As in PyTorch, several outputs are the scores of a cross-entropy, whatever made them."""
        name, symbol = ("loss", LOSS) if len(output.shape) == 1 else ("row_loss", LOSS + r"^{\text{row}}")
        if output.shape[-1] > 1:
            loss = net.let(name, getattr(losses, objective.loss)(output, target), symbol)
        else:
            scores = net.nodes[output.inputs["x"]] if output.operation is sigmoid else output
            loss = objective.score(net, name, scores, output, target, symbol)
        if len(output.shape) == 1:
            return loss
        return net.let("loss", losses.OVER_TOKENS[objective.averaged](loss, count=loss.shape[0]), LOSS)

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        assert self.network
        draw_modules(sheet, focus, self.network)

    def unused(self, data: Signature) -> set[str]:
        drops = self.network and any("rate" in step.options for step in self.network.steps)
        return {"network"} if drops else {"network", "dropout"}
