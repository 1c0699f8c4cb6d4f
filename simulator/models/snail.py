"""SNAIL (Mishra et al., 2018): causal convolutions gather the past, and attention picks from it."""

from typing import ClassVar, Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Label
from simulator.engine.operations.sequences import concatenate
from simulator.engine.words import tr
from simulator.models import wavenet
from simulator.models.base import MOST_UNITS, Model, Objective, Output, Signature, Starter
from simulator.models.figures.blocks import draw_blocks
from simulator.models.figures.parts import Focus, Sheet
from simulator.models.heads import HeadSettings, attend, causal_mask, read_out


class Snail(HeadSettings, Model):
    kind: Literal["snail"] = "snail"
    blocks: int = Field(3, ge=0, le=10, title="Dense blocks", description="Their dilations are 1, 2, 4, …")
    channels: int = Field(8, ge=1, le=MOST_UNITS, title="Channels", description="That each dense block adds")
    width: int = Field(8, ge=1, le=MOST_UNITS, title="Width", description="Of the attention block")
    output: Output = Field("softmax", title="Output")

    title: ClassVar[str] = "SNAIL"
    is_causal: ClassVar[bool] = True

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        if not data.length or data.answers != data.length:
            raise InputError(tr("SNAIL needs sequences with a target at every position"), "data")
        x = net.input("X", "inputs", (data.length, data.inputs))
        for k in range(1, self.blocks + 1):
            with net.within(f"dense block {k}", prefix=f"dense{k}.", mark=f"({k})", labels=LABELS):
                found = wavenet.gated_convolution(net, x, self.channels, kernel=2, dilation=2 ** (k - 1))
                with net.within("join"):
                    x = net.let("grown", concatenate(x, found))
        with net.within("attention block", prefix="attention.", labels=LABELS):
            with net.within("causal attention"):
                read = attend(net, self, x, x, self.width, causal_mask(net, data.length), bias=True)
            with net.within("join"):
                x = net.let("grown", concatenate(x, read), "C")
        return read_out(net, data, objective, x, self.output)

    def starter(self) -> Starter:
        return {
            "data": {"task": "few_shot"},
            "training": {"optimizer": "adam", "learning_rate": 0.01, "batch_size": 32},
        }

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_blocks(sheet, focus)


LABELS = wavenet.LABELS | {
    "grown": Label("X", "join", "What the block found is joined onto its input, so nothing is overwritten."),
}
