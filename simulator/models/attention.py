"""One head of self-attention."""

from typing import ClassVar, Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Label, Node
from simulator.engine.notation import LOSS
from simulator.engine.operations.activations import ACTIVATIONS, softmax
from simulator.engine.operations.attention import SCORES, mix, zero_future
from simulator.engine.operations.linear import affine, embedding
from simulator.engine.operations.losses import OVER_TOKENS
from simulator.models.base import MOST_UNITS, Model, Objective, Output, Signature, Starter
from simulator.models.figures.head import draw_head
from simulator.models.figures.parts import Focus, Sheet


class Attention(Model):
    kind: Literal["attention"] = "attention"
    width: int = Field(4, ge=1, le=MOST_UNITS, title="Width", description="Of queries, keys and values")
    causal: bool = Field(True, title="Causal mask", description="Hide later words from earlier ones")
    scaled: bool = Field(True, title="Scale by √d")
    softmax: bool = Field(True, title="Softmax", description="Off, the raw scores are the weights")
    bias: bool = Field(False, title="Biases")
    readout: bool = Field(True, title="Output layer", description="Off, the head's result is the output")
    output: Output = Field("softmax", title="Output", description="The output layer's activation")

    title: ClassVar[str] = "Attention head"

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        n, d = data.length, self.width
        if n is None or data.answers != n or data.padded:
            raise InputError(
                "attention needs sequences of one length, with a target at every position", "data"
            )
        if not self.readout and d != data.outputs:
            raise InputError(
                f"with no output layer it must be {data.outputs}, as the targets are", "model.width"
            )

        def project(name: str, units: int, source: Node) -> Node:
            W = net.weight(f"W_{name}", (units, source.shape[-1]), f"W_{{{name}}}")
            b = (
                [net.weight(f"b_{name}", (units,), f"b_{{{name}}}", fan_in=source.shape[-1])]
                if self.bias
                else []
            )
            return net.let(name, affine((W, source), plus=b))

        with net.within(labels=LABELS):
            X = net.input("tokens" if data.tokens else "X", "inputs", (n, data.inputs))
            with net.within("projections"):
                if data.tokens:
                    X = net.let("X", embedding(net.weight("E", (data.inputs, d), fan_in=1), X))
                Q, K, V = project("Q", d, X), project("K", d, X), project("V", d, X)
            with net.within("attention weights"):
                A = S = net.let("S", SCORES[self.causal and self.softmax, self.scaled](Q, K, d=d))
                if self.softmax or self.causal:
                    A = net.let("A", softmax(S) if self.softmax else zero_future(S))
            with net.within("mixing"):
                y = scores = net.let("Z", mix(A, V))
            if self.readout:
                with net.within("output"):
                    scores = project("O", data.outputs, y)
                    y = net.let("Y", ACTIVATIONS[self.output](scores))
            with net.within("loss", phase="loss"):
                target = net.input("target", "targets", y.shape)
                each = objective.score(net, "token_loss", scores, y, target, LOSS + r"^{\text{tok}}")
                return net.finish(
                    net.let("loss", OVER_TOKENS[objective.averaged](each, count=n), LOSS), y, target
                )

    def starter(self) -> Starter:
        return {
            "data": {"task": "next_word"},
            "training": {"loss": "cross_entropy", "learning_rate": 0.1, "initialiser": "xavier"},
        }

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_head(sheet, focus)

    def unused(self, data: Signature) -> set[str]:
        return set() if self.readout else {"output"}


LABELS = {
    "tokens": Label("T"),
    "Q": Label("Q", "queries", "Each word asks a question: its query is a weighted sum of its own numbers."),
    "K": Label("K", "keys", "Each word says what it has to offer: that is its key."),
    "V": Label("V", "values", "Each word's value is what it will hand to the words that attend to it."),
    "A": Label("A", "attention weights"),
    "O": Label("O", "output scores", "The output layer turns each word's result into scores."),
    "Y": Label(r"\hat{Y}"),
    "target": Label("Y"),
}
