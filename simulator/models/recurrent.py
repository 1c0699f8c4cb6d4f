"""Recurrent networks: any cell, in any shape, stacked or not."""

from __future__ import annotations

from typing import ClassVar, Literal, Self

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.graph import Graph
from simulator.models.base import MOST_UNITS, Model, Objective, Output, Signature, Starter, Tempered
from simulator.models.cells.gates import CellSettings
from simulator.models.figures.parts import Focus, Sheet
from simulator.models.figures.unrolled import draw_unrolled
from simulator.models.heads import Score
from simulator.models.shapes import LABELS, Shapes, cell_of

_STARTING_TASKS = {
    "many_to_one": "recall_first",
    "many_to_many": "running_sum",
    "one_to_many": "captions",
    "bidirectional": "tagging",
    "encoder_decoder": "reverse",
}


class Recurrent(Tempered, CellSettings, Model):
    kind: Literal["recurrent"] = "recurrent"
    shape: Literal["many_to_one", "many_to_many", "one_to_many", "bidirectional", "encoder_decoder"] = Field(
        "many_to_one", title="Shape"
    )
    layers: int = Field(1, ge=1, le=8, title="Layers")
    embedding: int = Field(
        0, ge=0, le=MOST_UNITS, title="Embedding", description="Numbers per token. 0 feeds tokens one-hot"
    )
    teacher_forcing: bool = Field(
        True,
        title="Teacher forcing",
        description="Feed the right token to the next step, not the model's own",
    )
    attention: Literal["none", Score] = Field(
        "none", title="Attention", description="Lets the decoder look back at every encoder step"
    )
    readout: bool = Field(True, title="Output layer", description="Off, the hidden state is the output")
    output: Output = Field("linear", title="Output", description="The output layer's activation")

    title: ClassVar[str] = "Recurrent"
    room_to_answer: ClassVar[int] = 24

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        with net.within(labels=LABELS):
            return getattr(Shapes(self, net, data, objective), self.shape)()

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_unrolled(
            sheet, focus, "cell" if self.cell == "custom" else self.cell.upper(), cell_of(self).draw
        )

    def starter(self) -> Starter:
        return {"data": {"task": _STARTING_TASKS[self.shape]}, "training": {"learning_rate": 0.1}}

    def answering(self) -> Self:
        return self.changed(teacher_forcing=False)

    def unused(self, data: Signature) -> set[str]:
        own = {"rnn": {"activation"}, "lstm": {"forget_bias"}, "gru": {"z_weighs", "reset"}}
        own["custom"] = {"equations"}
        unused = set().union(*own.values()) - own[self.cell]
        feeds_back = self.shape in ("one_to_many", "encoder_decoder") or (
            self.shape == "many_to_many" and data.continues
        )
        conditions = {
            "forget_bias": self.biases != "none",
            "joined": self.cell != "custom",
            "embedding": data.tokens or (data.classes and feeds_back),
            "teacher_forcing": feeds_back,
            "temperature": feeds_back and data.classes,
            "output": self.readout,
            "attention": self.shape == "encoder_decoder",
        }
        return unused | {name for name, used in conditions.items() if not used}
