"""How a model is trained."""

from typing import Literal

from pydantic import Field

from simulator.models import Record, Signature
from simulator.models.base import Loss


class Training(Record):
    loss: Loss = Field("half_sse", title="Loss")
    over_time: Literal["sum", "mean"] = Field(
        "sum", title="Over time", description="How steps' losses combine"
    )
    optimizer: Literal["sgd", "momentum", "rmsprop", "adam"] = Field("sgd", title="Optimiser")
    learning_rate: float = Field(0.1, ge=0, title="Learning rate")
    momentum: float = Field(0.9, ge=0, lt=1, title="Momentum", description="μ, or Adam's β₁")
    decay: float | None = Field(
        None,
        ge=0,
        lt=1,
        title="Decay",
        description="Of the mean square. Auto is PyTorch's: 0.99 for RMSprop and 0.999 for Adam",
        json_schema_extra={"blank": "Auto"},
    )
    batch_size: int | None = Field(None, ge=1, title="Batch", json_schema_extra={"blank": "All"})
    shuffle: bool = Field(True, title="Shuffle", description="A new order of samples in each epoch")
    clip: float | None = Field(None, gt=0, title="Clip norm", json_schema_extra={"blank": "Off"})
    l1: float = Field(0.0, ge=0, title="L1")
    l2: float = Field(0.0, ge=0, title="L2")
    dropout: float = Field(0.0, ge=0, lt=1, title="Dropout")
    initialiser: Literal["pytorch", "xavier", "he", "orthogonal", "small", "zeros"] = Field(
        "pytorch", title="Initialiser", description="Changing it draws new weights"
    )
    seed: int = Field(0, ge=0, lt=2**32, title="Seed", description="Changing it draws new weights")
    update_early: bool = Field(
        False, title="Update early", description="The mistake of changing weights during the backward pass"
    )
    precision: Literal["float64", "float32"] = Field("float64", title="Precision")
    backend: Literal["auto", "numpy", "torch"] = Field(
        "auto", title="Back end", description="Auto is NumPy, or for a large model Torch if it is installed"
    )
    device: Literal["cpu", "cuda", "mps"] = Field("cpu", title="Device")

    def unused(self, data: Signature) -> set[str]:
        used = {
            "loss": data.outputs,
            "dropout": data.inputs,
            "over_time": data.answers,
            "momentum": self.optimizer in ("momentum", "adam"),
            "decay": self.optimizer in ("rmsprop", "adam"),
            "batch_size": data.inputs and not data.stream,
            "shuffle": self.batch_size and not data.stream,
            "update_early": not (data.length or data.answers),
            "device": self.backend == "torch",
        }
        return {name for name, needed in used.items() if not needed}


NEED_GRADIENTS = {"loss", "optimizer", "momentum", "decay", "clip", "l1", "l2", "dropout", "update_early"}
SELDOM_CHANGED = {
    "l1",
    "l2",
    "dropout",
    "initialiser",
    "seed",
    "update_early",
    "precision",
    "backend",
    "device",
}
