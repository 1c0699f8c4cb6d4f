"""The plain recurrent cell (Elman, 1990)."""

from simulator.engine.builder import Builder
from simulator.engine.graph import Label, Node
from simulator.engine.operations.activations import ACTIVATIONS
from simulator.models.cells.gates import CellSettings, Gates
from simulator.models.figures.cells import draw_rnn

GATES = "h"
STATES = ("h",)
draw = draw_rnn


def step(net: Builder, settings: CellSettings, gates: Gates, x: Node, h: Node) -> list[Node]:
    with net.within("hidden state"):
        s = net.let("s", gates.sum("h", x, h))
        return [net.let("h", ACTIVATIONS[settings.activation](s))]


LABELS = {
    "s": Label(
        "s",
        "weighted sum",
        "The new input and the old state are weighed together. Every time step uses the same weights.",
        (
            "This step adds its share to the gradient of a matrix that all steps use.",
            "",
            "This step adds its share to the gradient of a matrix that all steps use.",
            "The gradient goes one step back in time, multiplied by the recurrent matrix once more.",
        ),
    ),
}
