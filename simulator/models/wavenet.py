"""WaveNet (van den Oord et al., 2016): causal dilated convolutions that predict the next sample."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Label, Node
from simulator.engine.operations.activations import relu, sigmoid, tanh
from simulator.engine.operations.arithmetic import add, multiply
from simulator.engine.operations.tokens import look_up, taps
from simulator.engine.words import tr
from simulator.models.base import MOST_UNITS, Decoding, Model, Objective, Output, Sampling, Signature, Starter
from simulator.models.figures.blocks import draw_blocks
from simulator.models.figures.parts import Focus, Sheet
from simulator.models.heads import dense, read_out


def gated_convolution(net: Builder, x: Node, channels: int, kernel: int, dilation: int) -> Node:
    with net.within("causal convolution"):
        past = net.let("taps", taps(x, kernel=kernel, dilation=dilation))
        F, G = dense(net, "F", past, channels), dense(net, "G", past, channels)
    with net.within("gated unit"):
        return net.let("gated", multiply(net.let("filter", tanh(F)), net.let("gate", sigmoid(G))))


class WaveNet(Sampling, Model):
    kind: Literal["wavenet"] = "wavenet"
    channels: int = Field(8, ge=1, le=MOST_UNITS, title="Channels")
    kernel: int = Field(2, ge=2, le=8, title="Kernel size")
    dilations: tuple[Annotated[int, Field(ge=1, le=1024)], ...] = Field(
        (1, 2, 4, 8), min_length=1, max_length=30, title="Dilations", description="One for each layer"
    )
    output: Output = Field("softmax", title="Output")

    title: ClassVar[str] = "WaveNet"

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        if not data.length or data.answers != data.length:
            raise InputError(tr("WaveNet needs sequences with a target at every position"), "data")
        samples, skips = net.input("samples", "inputs", (data.length, data.inputs), symbol="T"), None
        with net.within("embedding"):
            x = net.let("X", look_up(net.weight("E", (data.inputs, self.channels), fan_in=1), samples))
        for k, dilation in enumerate(self.dilations, start=1):
            with net.within(f"layer {k}", prefix=f"layer{k}.", mark=f"({k})", labels=LABELS):
                gated = gated_convolution(net, x, self.channels, self.kernel, dilation)
                if k < len(self.dilations):  # nothing would read the last layer's
                    with net.within("residual"):
                        x = net.let("X", add(x, dense(net, "R", gated, self.channels)))
                with net.within("skip"):
                    skip = dense(net, "S", gated, self.channels)
                    skips = net.let("skips", add(skips, skip)) if skips else skip
        assert skips
        with net.within("after the skips", labels=LABELS):
            hidden = net.let("bent", relu(dense(net, "H", net.let("rectified", relu(skips)), self.channels)))
        return read_out(net, data, objective, hidden, self.output)

    def decoding(self, data: Signature) -> Decoding | None:
        receptive_field = (self.kernel - 1) * sum(self.dilations) + 1
        return (
            Decoding(receptive_field, self.temperature, self.top_k)
            if data.continues and data.classes
            else None
        )

    def starter(self) -> Starter:
        return {
            "data": {"task": "tone"},
            "training": {"optimizer": "adam", "learning_rate": 0.01, "batch_size": 4, "over_time": "mean"},
        }

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_blocks(sheet, focus)


LABELS = {
    "taps": Label("P"),
    "F": Label("F", "filter convolution"),
    "G": Label("G", "gate convolution"),
    "filter": Label(r"\mathrm{filter}"),
    "gate": Label(r"\mathrm{gate}"),
    "gated": Label("Z", "gated unit", "The gate decides how much of the filter's result gets through."),
    "X": Label("X", "residual sum", "The layer's result is added to its input, for the next layer to read."),
    "skips": Label(
        "K", "skip sum", "Every layer also sends its result straight to the output, where they add up."
    ),
    "rectified": Label("U"),
    "bent": Label("V"),
}
