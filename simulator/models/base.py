"""What every model has: a record of settings, a graph built from them, and perhaps a figure."""

from __future__ import annotations

from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Node
from simulator.engine.operations import losses
from simulator.engine.operations.activations import ACTIVATIONS
from simulator.engine.words import tr
from simulator.models.figures.parts import Focus, Sheet

Activation = Literal["sigmoid", "tanh", "relu", "linear", "step"]
Output = Literal["sigmoid", "tanh", "relu", "linear", "softmax", "step"]
Loss = Literal["half_sse", "mse", "cross_entropy"]
Starter = dict[str, dict[str, Any]]

MODELS: dict[str, type[Model]] = {}
MOST_UNITS = 4096
EQUATIONS: dict[str, Any] = {"equations": True}  # marks a setting that needs the equation editor


class Record(BaseModel):
    """Typed settings. The settings panel and the scene format both come from these fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def unused(self, data: Signature) -> set[str]:
        """The settings that have no effect as things stand, which the panel leaves out."""
        return set()

    def changed(self, **changes: Any) -> Self:
        return self.model_validate(dict(self) | changes)


class Signature(NamedTuple):
    """All that a model needs to know about the data."""

    inputs: int
    outputs: int
    length: int | None = None  # the steps of an input, if it is a sequence
    answers: int | None = None  # the steps of a target, if it is a sequence
    padded: bool = False  # whether some sequences are shorter than that
    tokens: bool = False  # whether inputs are one-hot tokens
    classes: bool = False  # whether targets are
    continues: bool = False  # whether each target is the next input
    stream: bool = False  # whether each sample follows on from the one before


class Objective(NamedTuple):
    loss: Loss = "half_sse"
    averaged: bool = False  # over time steps; otherwise summed
    dropout: float = 0.0
    rewarded: bool = False  # whether targets are advantages, and not right answers

    def score(self, net: Builder, name: str, scores: Node, output: Node, target: Node, symbol: str) -> Node:
        """The loss of one output. Cross-entropy reads the scores that come before a sigmoid or softmax."""
        if self.loss != "cross_entropy":
            return net.let(name, getattr(losses, self.loss)(output, target), symbol)
        squashed = output.operation in (ACTIVATIONS["sigmoid"], ACTIVATIONS["softmax"])
        binary = output.operation is ACTIVATIONS["sigmoid"] or output.shape[-1] == 1
        entropy = losses.binary_cross_entropy if binary else losses.cross_entropy
        entropy = losses.policy_loss if self.rewarded and not binary else entropy
        return net.let(name, entropy(scores if squashed else output, target), symbol)


class Tempered(Record):
    temperature: float = Field(
        0.0,
        ge=0,
        le=100,
        title="Temperature",
        description="For the model's own tokens. 0 picks the likeliest",
    )


class Sampling(Tempered):
    top_k: int | None = Field(
        None,
        ge=1,
        title="Top k",
        description="Only this many of the likeliest can be drawn",
        json_schema_extra={"blank": "All"},
    )

    def decoding(self, data: Signature) -> Decoding | None:
        raise NotImplementedError

    def unused(self, data: Signature) -> set[str]:
        return set() if self.decoding(data) else {"temperature", "top_k"}


class Decoding(NamedTuple):
    """How a model generates by being run once for each token."""

    window: int  # the most tokens that it reads
    temperature: float
    top_k: int | None
    separate: bool = False  # whether the answer is a sequence of its own, or goes on from the prompt


class Model(Record):
    kind: str
    title: ClassVar[str]
    room_to_answer: ClassVar[int] = 0  # steps after a typed prompt, for a graph that feeds its output back
    reads_data: ClassVar[bool] = True
    hides_frozen_gradients: ClassVar[bool] = False  # as PyTorch does
    stands_alone: ClassVar[bool] = True  # false if a new scene cannot start with it
    is_causal: ClassVar[bool] = False  # whether no setting lets an output depend on a later input

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        MODELS[cls.model_fields["kind"].default] = cls

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        """The equations. Data that does not fit is an `InputError`."""
        raise NotImplementedError

    def check_data(self, data: Signature) -> None:
        if self.reads_data and not data.inputs:
            raise InputError(tr("This model needs samples to learn from."), "data")
        if data.inputs and not self.reads_data:
            raise InputError(tr("This model reads no data, so its task has to be “none”."), "data")

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        """Place the parts of the textbook figure. A sheet left empty is laid out automatically."""

    def fitted(self, data: Signature) -> Self:
        """These settings, with any sizes that the data dictates."""
        return self

    def answering(self) -> Self:
        """These settings, for an input that comes with no target."""
        return self

    def decoding(self, data: Signature) -> Decoding | None:
        return None

    def ends(self) -> tuple[int, int] | None:
        """The numbers of inputs and outputs, where they are settings of the model."""
        return None

    def starter(self) -> Starter:
        """The data and training that a new scene with these settings starts with."""
        return {"data": {"task": "circles"}, "training": {}}
