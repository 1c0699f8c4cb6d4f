"""The gated recurrent unit (Cho et al., 2014)."""

from simulator.engine.builder import Builder
from simulator.engine.graph import Label, Node
from simulator.engine.operations.activations import sigmoid, tanh
from simulator.engine.operations.arithmetic import add, multiply, one_minus
from simulator.engine.operations.linear import affine
from simulator.models.cells.gates import CellSettings, Gates
from simulator.models.figures.cells import draw_gru

GATES = "rzn"
STATES = ("h",)
draw = draw_gru


def step(net: Builder, settings: CellSettings, gates: Gates, x: Node, h: Node) -> list[Node]:
    with net.within("update gate"):
        z = net.let("z", sigmoid(net.let("s_z", gates.sum("z", x, h))))
    with net.within("reset gate"):
        r = net.let("r", sigmoid(net.let("s_r", gates.sum("r", x, h))))
    with net.within("candidate"):
        if settings.reset == "before":
            s_n = gates.sum("n", x, net.let("recall", multiply(r, h)))
        else:
            u = net.let("u", affine((gates.W_h["n"], h), plus=gates.b_h["n"]))
            s_n = affine((gates.W_x["n"], x), plus=[*gates.b["n"], net.let("recall", multiply(r, u))])
        n = net.let("n", tanh(net.let("s_n", s_n)))
    with net.within("hidden state"):
        rest = net.let("rest", one_minus(z))
        old, new = (z, rest) if settings.z_weighs == "old" else (rest, z)
        return [net.let("h", add(net.let("keep", multiply(old, h)), net.let("write", multiply(new, n))))]


_SUM = "The {} weighs the new input and the last hidden state."
LABELS = {
    "s_z": Label("s^{z}", "update gate's sum", _SUM.format("update gate")),
    "s_r": Label("s^{r}", "reset gate's sum", _SUM.format("reset gate")),
    "s_n": Label(
        "s^{n}", "candidate's sum", "The candidate weighs the new input, and what the reset gate let through."
    ),
    "z": Label(
        "z", "update gate", "The update gate sets the balance between the old state and the candidate."
    ),
    "r": Label("r", "reset gate", "The reset gate says how much of the old state the candidate may see."),
    "u": Label("u", "weighed old state", "The old state goes through the candidate's recurrent matrix."),
    "recall": Label(
        r"\mathrm{recall}", "reset", "The reset gate scales what the candidate recalls of the past."
    ),
    "n": Label("n", "candidate", "The candidate is the state that this step proposes, between −1 and 1."),
    "rest": Label(r"\bar{z}", "other share", "The two shares add up to 1."),
    "keep": Label(
        r"\mathrm{keep}",
        "kept state",
        "The old state's share of the new one.",
        (
            "",
            "The gradient reaches the older state scaled only by the gate. No weight matrix is on this path.",
        ),
    ),
    "write": Label(r"\mathrm{write}", "new state", "The candidate's share of the new state."),
    "h": Label("h", "hidden state", "The new state is a weighted mean of the old state and the candidate."),
}
