"""One layer of attention, with nothing else around it."""

from typing import ClassVar, Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph
from simulator.engine.operations.linear import embedding
from simulator.engine.operations.tokens import add_positions
from simulator.engine.words import tr
from simulator.models.base import MOST_UNITS, Model, Objective, Output, Signature, Starter
from simulator.models.figures.head import draw_attention
from simulator.models.figures.parts import Focus, Sheet
from simulator.models.heads import HeadSettings, attend, causal_mask, finish_tokens, padding_mask, read_out


class Attention(HeadSettings, Model):
    kind: Literal["attention"] = "attention"
    queries: Literal["self", "cross"] = Field(
        "self", title="Queries", description="Self: from the inputs. Cross: from the answer so far"
    )
    width: int = Field(4, ge=1, le=MOST_UNITS, title="Width", description="Of all heads together")
    causal: bool = Field(True, title="Causal mask", description="Hide later tokens from earlier ones")
    bias: bool = Field(False, title="Biases")
    readout: bool = Field(True, title="Output layer", description="Off, attention's result is the output")
    output: Output = Field("softmax", title="Output", description="The output layer's activation")

    title: ClassVar[str] = "Attention"

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        n, m, d, cross = data.length, data.answers, self.width, self.queries == "cross"
        if not n or not m or (m != n and not cross):
            raise InputError(
                tr("needs sequences; self-attention needs a target at every position"), "model.queries"
            )
        if not self.readout and d != data.outputs:
            raise InputError(
                tr("with no output layer it must be {outputs}, as the targets are", outputs=data.outputs),
                "model.width",
            )
        asking = X = net.input(
            "tokens" if data.tokens else "X", "inputs", (n, data.inputs), symbol="T" * data.tokens
        )
        with net.within("embedding"):
            if data.tokens:
                asking = X = net.let("X", embedding(net.weight("E", (data.inputs, d), fan_in=1), X))
            if cross:
                before = net.input("before", "previous_targets", (m, data.outputs), symbol="B")
                words = net.let(
                    "words", embedding(net.weight("E_B", (data.outputs, d), "E_{B}", fan_in=1), before), "G"
                )
                asking = net.let("C", add_positions(words, net.weight("P", (m, d), fan_in=1)))
        mask = causal_mask(net, n) if self.causal and not cross else padding_mask(net, data)
        Z = attend(net, self, asking, X, d, mask, self.bias)
        if self.readout:
            return read_out(net, data, objective, Z, self.output, self.bias)
        return finish_tokens(net, data, objective, Z, Z)

    def starter(self) -> Starter:
        task = "objects" if self.queries == "cross" else "next_word"
        return {"data": {"task": task}, "training": {"learning_rate": 0.1, "initialiser": "xavier"}}

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_attention(sheet, focus)

    def unused(self, data: Signature) -> set[str]:
        return {
            name for name, used in [("output", self.readout), ("causal", self.queries == "self")] if not used
        }
