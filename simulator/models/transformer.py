"""The Transformer (Vaswani et al., 2017)."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Graph, Label, Node
from simulator.engine.operations.activations import ACTIVATIONS, relu
from simulator.engine.operations.arithmetic import add, dropout
from simulator.engine.operations.curves import gelu_tanh
from simulator.engine.operations.linear import affine
from simulator.engine.operations.tokens import add_positions, layer_norm, look_up
from simulator.engine.words import tr
from simulator.models.base import MOST_UNITS, Decoding, Model, Objective, Output, Sampling, Signature, Starter
from simulator.models.figures.blocks import draw_blocks
from simulator.models.figures.parts import Focus, Rect, Sheet
from simulator.models.figures.waves import POSITIONS, draw_waves
from simulator.models.heads import (
    HeadSettings,
    attend,
    causal_mask,
    dense,
    finish_tokens,
    padding_mask,
    read_out,
)


def sine_table(length: int, width: int) -> Array:
    """Columns are sine and cosine in turn, each pair slower than the last."""
    angles = np.arange(length)[:, None] / 10_000 ** (np.arange(width) // 2 * 2 / width)
    return np.where(np.arange(width) % 2, np.cos(angles), np.sin(angles))


class Transformer(Sampling, HeadSettings, Model):
    kind: Literal["transformer"] = "transformer"
    form: Literal["decoder_only", "encoder_decoder", "encoder_only"] = Field("decoder_only", title="Form")
    blocks: int = Field(1, ge=1, le=12, title="Blocks")
    width: int = Field(8, ge=1, le=MOST_UNITS, title="Width")
    hidden: int = Field(16, ge=1, le=MOST_UNITS, title="Feed-forward", description="Its hidden units")
    activation: Literal["relu", "gelu"] = Field(
        "relu", title="Activation", description="Of the feed-forward units"
    )
    norm: Literal["after", "before"] = Field(
        "after", title="Layer norm", description="After each sum, or before each sublayer"
    )
    positions: Literal["sine", "learned", "none"] = Field("sine", title="Positions")
    context: int = Field(
        32, ge=1, le=1024, title="Context", description="The most tokens that it reads at once"
    )
    tied: bool = Field(
        False, title="Tied output", description="The output layer's weights are the embedding's"
    )
    output: Output = Field("softmax", title="Output")

    title: ClassVar[str] = "Transformer"

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        n, m = data.length, data.answers
        if not n or not m or (m != n and self.form != "encoder_decoder"):
            raise InputError(
                tr("needs sequences; with one stack it needs a target at every position"), "model.form"
            )
        if max(n, m) > self.context:
            raise InputError(
                tr(
                    "{count} tokens are more than the context of {context}",
                    count=max(n, m),
                    context=self.context,
                ),
                "model.context",
            )
        x, padding = net.input("tokens", "inputs", (n, data.inputs), symbol="T"), padding_mask(net, data)
        if self.form == "encoder_only":
            y = self._stack(net, objective, "encoder", x, padding)
        elif self.form == "decoder_only":
            y = self._stack(net, objective, "decoder", x, causal_mask(net, n))
        else:
            memory = self._stack(net, objective, "encoder", x, padding)
            before = net.input("before", "previous_targets", (m, data.outputs), symbol="B")
            y = self._stack(net, objective, "decoder", before, causal_mask(net, m), (memory, padding))
        return self._read_out(net, data, objective, y)

    def _read_out(self, net: Builder, data: Signature, objective: Objective, y: Node) -> Graph:
        if not self.tied:
            return read_out(net, data, objective, y, self.output)
        E = net.nodes["encoder.E" if self.form == "encoder_only" else "decoder.E"]
        if E.shape[0] != data.outputs:
            raise InputError(tr("A tied output needs the same tokens going in and coming out."), "model.tied")
        with net.within("output", labels=TIED_LABELS):
            scores = net.let("O", affine((E, y)))
            output = net.let("Y", ACTIVATIONS[self.output](scores))
        return finish_tokens(net, data, objective, scores, output)

    def _stack(
        self,
        net: Builder,
        objective: Objective,
        side: str,
        x: Node,
        mask: Node | None,
        cross: tuple[Node, Node | None] | None = None,
    ) -> Node:
        def norm(x: Node, symbol: str = "") -> Node:
            gain = net.weight("gain", (self.width,), start=1, fan_out=self.width)
            shift = net.weight("shift", (self.width,), start=0)
            return net.let("norm", layer_norm(x, gain, shift), symbol)

        def residual(name: str, title: str, x: Node, sublayer: Callable[[Node], Node]) -> Node:
            with net.within(prefix=f"{net.prefix}{name}."):
                with net.within("norm"):
                    inner = norm(x) if self.norm == "before" else x
                with net.within(title):
                    change = sublayer(inner)
                    if objective.dropout:
                        change = net.let(
                            "dropped",
                            dropout(change, net.noise("mask", change.shape, rate=objective.dropout)),
                        )
                with net.within("add" if self.norm == "before" else "add & norm"):
                    total = net.let("sum", add(x, change))
                    return total if self.norm == "before" else norm(total)

        def attention(asked: Node | None, mask: Node | None) -> Callable[[Node], Node]:
            return lambda x: dense(
                net, "O", attend(net, self, x, asked or x, self.width, mask, bias=True), self.width
            )

        def feed_forward(x: Node) -> Node:
            bend = gelu_tanh if self.activation == "gelu" else relu
            return dense(net, "F", net.let("R", bend(dense(net, "H", x, self.hidden))), self.width)

        with net.within(f"{side} input", prefix=f"{side}.", labels=LABELS):
            x = self._embed(net, x)
        for k in range(1, self.blocks + 1):
            with net.within(f"{side} block {k}", prefix=f"{side}{k}.", labels=LABELS):
                x = residual(
                    "self",
                    "masked self-attention" if side == "decoder" else "self-attention",
                    x,
                    attention(None, mask),
                )
                if cross:
                    x = residual("cross", "cross-attention", x, attention(*cross))
                x = residual("feed", "feed-forward", x, feed_forward)
        with net.within(f"{side} output", prefix=f"{side}.", labels=LABELS), net.within("norm"):
            return norm(x, r"\tilde{N}")  # its input may be another norm's N

    def _embed(self, net: Builder, tokens: Node) -> Node:
        with net.within("embedding"):
            x = net.let("X", look_up(net.weight("E", (tokens.shape[1], self.width), fan_in=1), tokens))
        if self.positions == "none":
            return x
        with net.within("positions"):
            if self.positions == "learned":
                return net.let(
                    "placed", add_positions(x, net.weight("P", (self.context, self.width), fan_in=1))
                )
            return net.let("placed", add_positions(x, net.constant("P", sine_table(*x.shape))))

    def decoding(self, data: Signature) -> Decoding | None:
        decodes = data.classes and (
            self.form == "encoder_decoder" or (self.form == "decoder_only" and data.continues)
        )
        return (
            Decoding(self.context, self.temperature, self.top_k, self.form == "encoder_decoder")
            if decodes
            else None
        )

    def starter(self) -> Starter:
        task = {"decoder_only": "next_word", "encoder_decoder": "reverse", "encoder_only": "tagging"}[
            self.form
        ]
        return {
            "data": {"task": task},
            "training": {"optimizer": "adam", "learning_rate": 0.01, "batch_size": 16},
        }

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        def waves(node: Node) -> Callable[[Rect], None]:
            return lambda area: draw_waves(sheet, sine_table(POSITIONS, self.width), node.shape[0], area)

        placed = [node for node in sheet.graph.with_role("operation") if node.operation is add_positions]
        draw_blocks(sheet, focus, {node.name: waves(node) for node in placed if self.positions == "sine"})


LABELS = {
    "placed": Label("X^{+}"),
    "gain": Label(r"\gamma"),
    "shift": Label(r"\beta"),
    "norm": Label("N"),
    "O": Label("O", "attention's output", "One more weighted sum blends the heads."),
    "H": Label("H", "feed-forward", "The same small network works on each token by itself."),
    "F": Label("F", "feed-forward"),
    "mask": Label(r"\mathrm{mask}"),
    "dropped": Label("D"),
    "sum": Label(
        "U",
        "residual sum",
        "The sublayer's result is added to its input, so it only has to learn a change.",
        ("The residual path hands the gradient down unchanged, past the sublayer.",),
    ),
}
TIED_LABELS = {
    "O": Label(
        "O",
        "output scores",
        "Each token's row is compared with every token's embedding. These are the logits.",
    ),
    "Y": Label(r"\hat{Y}"),
}
