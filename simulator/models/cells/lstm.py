"""The long short-term memory cell (Hochreiter and Schmidhuber, 1997; forget gate by Gers et al., 2000)."""

from simulator.engine.builder import Builder
from simulator.engine.graph import Label, Node
from simulator.engine.operations.activations import sigmoid, tanh
from simulator.engine.operations.arithmetic import add, multiply
from simulator.models.cells.gates import CellSettings, Gates
from simulator.models.figures.cells import draw_lstm

GATES = "ifgo"
STATES = ("h", "c")
draw = draw_lstm


def step(net: Builder, settings: CellSettings, gates: Gates, x: Node, h: Node, c: Node) -> list[Node]:
    with net.within("forget gate"):
        f = net.let("f", sigmoid(net.let("s_f", gates.sum("f", x, h))))
    with net.within("input gate"):
        i = net.let("i", sigmoid(net.let("s_i", gates.sum("i", x, h))))
    with net.within("candidate"):
        g = net.let("g", tanh(net.let("s_g", gates.sum("g", x, h))))
    with net.within("cell update"):
        c = net.let("c", add(net.let("keep", multiply(f, c)), net.let("write", multiply(i, g))))
    with net.within("output gate"):
        o = net.let("o", sigmoid(net.let("s_o", gates.sum("o", x, h))))
    with net.within("hidden state"):
        h = net.let("h", multiply(o, net.let("read", tanh(c))))
    return [h, c]


_SUM = "The {} weighs the new input and the last hidden state."
LABELS = {
    "s_f": Label("s^{f}", "forget gate's sum", _SUM.format("forget gate")),
    "s_i": Label("s^{i}", "input gate's sum", _SUM.format("input gate")),
    "s_g": Label("s^{g}", "candidate's sum", _SUM.format("candidate")),
    "s_o": Label("s^{o}", "output gate's sum", _SUM.format("output gate")),
    "f": Label(
        "f",
        "forget gate",
        "The forget gate says how much of the old cell state to keep: 0 is none, 1 is all.",
    ),
    "i": Label(
        "i", "input gate", "The input gate says how much of the candidate to write: 0 is none, 1 is all."
    ),
    "g": Label(
        "g", "candidate", "The candidate is what this step would write into the cell, between −1 and 1."
    ),
    "o": Label(
        "o", "output gate", "The output gate says how much of the cell state to show: 0 is none, 1 is all."
    ),
    "keep": Label(
        r"\mathrm{keep}",
        "kept memory",
        "The forget gate scales the old cell state, unit by unit.",
        (
            "The forget gate's gradient is large where there was much to forget.",
            "The gradient reaches the older cell state scaled only by the gate. "
            "No weight matrix is on this path.",
        ),
    ),
    "write": Label(r"\mathrm{write}", "new memory", "The input gate scales the candidate, unit by unit."),
    "c": Label(
        "c",
        "cell state",
        "The long-term memory c is what was kept plus what is written. "
        "Some books call this sum the memory gate.",
    ),
    "read": Label(r"\mathrm{read}", "tanh of the cell state"),
    "h": Label(
        "h",
        "hidden state",
        "The short-term memory h is the part of the cell state that the output gate shows.",
    ),
}
