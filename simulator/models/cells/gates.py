"""What all cells share: their conventions, and the weights of their gates."""

from __future__ import annotations

from typing import Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.graph import Node
from simulator.engine.operation import Application
from simulator.engine.operations.linear import affine
from simulator.models.base import EQUATIONS, MOST_UNITS, Record

_GRU = """r = σ(W_xr x + W_hr h + b_r)
z = σ(W_xz x + W_hz h + b_z)
n = tanh(W_xn x + r*(W_hn h) + b_n)
h = z * h + (1 - z) * n"""


class CellSettings(Record):
    cell: Literal["rnn", "lstm", "gru", "custom"] = Field("lstm", title="Cell")
    equations: str = Field(
        _GRU,
        title="Equations",
        description="One time step, from x and the old h to the new h. Capitals are matrices",
        json_schema_extra=EQUATIONS,
    )
    hidden: int = Field(3, ge=1, le=MOST_UNITS, title="Hidden units")
    activation: Literal["tanh", "relu", "sigmoid", "linear"] = Field("tanh", title="Activation")
    biases: Literal["none", "one", "two"] = Field(
        "one", title="Biases", description="For each gate: textbooks have one, PyTorch has two"
    )
    forget_bias: float = Field(1.0, title="Forget bias", description="Where the forget gate's bias starts")
    z_weighs: Literal["old", "new"] = Field(
        "old", title="z weighs", description="Which state the update gate lets through. PyTorch: the old"
    )
    reset: Literal["after", "before"] = Field(
        "after",
        title="Reset acts",
        description="Before or after h is multiplied by its matrix. PyTorch: after",
    )
    joined: bool = Field(
        False, title="One matrix", description="Write both matrices as one, acting on [h; x]"
    )


class Gates:
    """Weights gate by gate. Each kind is stacked in the order of `letters`, as PyTorch stacks them."""

    def __init__(self, net: Builder, settings: CellSettings, letters: str, inputs: int) -> None:
        self.joined = settings.joined
        units = settings.hidden

        def stack(name: str, subscript: str, shape: tuple[int, ...]) -> dict[str, Node]:
            parts = {}
            for gate in letters:
                start = (
                    {"start": settings.forget_bias * (name == "b")} if gate == "f" and len(shape) == 1 else {}
                )
                part, symbol = f"{name[0]}_{subscript}{gate}", f"{name[0]}_{{{subscript}{gate}}}"
                parts[gate] = net.weight(
                    part, shape, symbol, name if len(letters) > 1 else "", fan_in=units, **start
                )
            return parts

        self.W_x = stack("W_x", "x", (units, inputs))
        self.W_h = stack("W_h", "h", (units, units))
        first = stack("b", "", (units,)) if settings.biases != "none" else {}
        second = stack("b_h", "h", (units,)) if settings.biases == "two" else {}
        self.b = {gate: [first[gate]] if first else [] for gate in letters}
        self.b_h = {gate: [second[gate]] if second else [] for gate in letters}

    def sum(self, gate: str, x: Node, h: Node) -> Application:
        """W_x x + W_h h + b."""
        return affine(
            (self.W_x[gate], x), (self.W_h[gate], h), plus=self.b[gate] + self.b_h[gate], joined=self.joined
        )
