"""Builds a recorded network's graph. It may come from any file, so every step is checked first."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.expression import Shape
from simulator.engine.graph import Label, Loop, Node
from simulator.engine.operation import Application, Operation
from simulator.engine.operations import OPERATIONS
from simulator.engine.operations.activations import softmax
from simulator.engine.operations.arithmetic import dropout
from simulator.engine.operations.arranging import gather, one_step
from simulator.engine.operations.attention import mix, softmax_of_seen
from simulator.engine.operations.linear import affine
from simulator.engine.operations.tokens import all_steps
from simulator.engine.words import tr
from simulator.models import heads
from simulator.models.cells.gates import CellSettings, Gates
from simulator.models.recorded.network import INPUT, MOST_POSITIONS, Network, Step, from_runs
from simulator.models.recorded.weights import CELLS, add_weights, symbol_marks

# Of the operations that work on a matrix, these take a vector just as well.
_ROW_BY_ROW = {"softmax", "log_softmax", "layer_norm", "times_weights", "pick"}
_ROW_BY_ROW |= {"row_sum", "row_mean", "row_max", "row_max_shared"}
_FIXED_SHAPES = {"matrix_product", "table_rows", "padded_table_rows", "picked_rows"}
_FIXED_SHAPES |= {f"affine_{layout}_1_{biases}" for layout in ("rows", "columns") for biases in (0, 1)}
_AROUND_LOOPS = {
    "time": Label("t"),
    "H": Label("H", "stacked states", "The states of all time steps are kept, one row each."),
}


def is_elementwise(operation: Operation) -> bool:
    by_number = operation.curve or operation.name == "where" or not operation.forward.worked
    return by_number and set(operation.inputs.values()) == {"*n"}


def _require(holds: object) -> None:
    if not holds:
        raise InputError(tr("its inputs, options or shapes do not fit its operation"))


def _fit(operation: Operation, nodes: Mapping[str, Node]) -> None:
    """Checks shapes against the axes that the operation declares."""
    _require(nodes.keys() == operation.inputs.keys())
    shapes = [node.shape for node in nodes.values()]
    if is_elementwise(operation):
        largest = tuple(map(max, zip(*shapes, strict=False)))
        _require(any(node.role != "weight" for node in nodes.values()))
        for shape in shapes:
            _require(len(shape) == len(shapes[0]))
            _require(all(size in (1, most) for size, most in zip(shape, largest, strict=True)))
        return
    sizes: dict[str, int] = {}
    for slot, node in nodes.items():
        axes, is_weight = operation.inputs[slot].removeprefix("*"), "*" not in operation.inputs[slot]
        any_rank = operation.name in _ROW_BY_ROW and not is_weight
        _require(is_weight == (node.role == "weight") and (any_rank or len(node.shape) == len(axes)))
        for letter, size in zip(axes[::-1], node.shape[::-1], strict=False):
            _require(sizes.setdefault(letter, size) == size or (slot in ("M", "B") and size == 1))


class _SharedGates(Gates):
    """Gates whose weights exist already, since several calls of a cell may share them."""

    def __init__(self, nodes: Mapping[str, Node], letters: str) -> None:
        self.joined = False
        self.W_x, self.W_h = ({gate: nodes[kind + gate] for gate in letters} for kind in ("W_x", "W_h"))
        self.b, self.b_h = (
            {gate: [nodes[kind + gate]] if kind + gate in nodes else [] for gate in letters}
            for kind in ("b_x", "b_h")
        )


class Building:
    def __init__(self, net: Builder, network: Network, with_dropout: bool) -> None:
        self.net, self.network, self.with_dropout = net, network, with_dropout
        self.room = MOST_POSITIONS

    def output(self) -> Node:
        net, network = self.net, self.network
        marks = symbol_marks(network)
        net.input("x", "inputs", network.input)
        known = add_weights(net, network, marks) | {INPUT: net.nodes["x"]}
        for k, step in enumerate(network.steps):
            try:
                nodes = {slot: self._known(known, name) for slot, name in step.inputs.items()}
                with net.within(mark=marks[step.name][1]), net.inside(step.block):
                    known |= {node.name: node for node in self._build(step, nodes, marks[step.name][0])}
            except InputError as error:
                raise InputError(error.cause, f"model.network.steps[{k}]") from None
        output = known.get(network.output)
        if not (output and output.operation):
            raise InputError(tr("should name the result of a step"), "model.network.output")
        return output

    @staticmethod
    def _known(known: Mapping[str, Node], name: str) -> Node:
        if name not in known:
            raise InputError(tr("“{name}” is neither a weight nor an earlier step", name=name))
        return known[name]

    def _build(self, step: Step, nodes: dict[str, Node], symbol: str) -> list[Node]:
        """Returns the nodes that later steps may read."""
        net = self.net
        if step.operation == "head":
            with net.within(prefix=f"{step.name}.", labels=heads.LABELS):
                return [self._head(step, nodes)]
        if step.operation in CELLS:
            return self._cell(step, nodes)
        if step.operation == "constant":
            _require(step.shape and math.prod(step.shape) == len(step.values))
            with net.within(labels={step.name: Label(symbol)}):
                return [net.constant(step.name, np.array(step.values, float).reshape(step.shape))]
        if step.operation == "dropout":
            _require(nodes.keys() == {"x"} and nodes["x"].role != "weight")
            return [self._dropped(step.name, nodes["x"], step.options.get("rate", 0), symbol)]
        if step.operation == "gather":
            return [
                net.let(
                    step.name,
                    self._gather(step.shape, step.runs, list(nodes.values()), "windows" in step.options),
                    symbol,
                )
            ]
        operation = OPERATIONS.get(step.operation)
        if not operation or not (is_elementwise(operation) or operation.name in _ROW_BY_ROW | _FIXED_SHAPES):
            raise InputError(tr("unknown operation “{name}”", name=step.operation))
        return [net.let(step.name, self._applied(operation, nodes, step.options), symbol)]

    @staticmethod
    def _applied(
        operation: Operation, nodes: Mapping[str, Node], options: Mapping[str, float]
    ) -> Application:
        _fit(operation, nodes)
        _require(options.keys() <= operation.options.keys())
        return operation(*(nodes[slot] for slot in operation.inputs), **options)

    def _gather(
        self, shape: Shape, runs: tuple[int, ...], sources: list[Node], windows: bool = False
    ) -> Application:
        size, available = math.prod(shape), sum(node.size for node in sources)
        self.room -= size
        if self.room < 0 or available > MOST_POSITIONS:
            raise InputError(tr("a sample's numbers are moved more than {most:,} times", most=MOST_POSITIONS))
        counts = runs[2::3]
        _require(shape and len(runs) % 3 == 0 and sum(counts) == size and min(counts) > 0)
        positions = from_runs(runs).reshape(shape)
        _require(positions.min() >= 0 and positions.max() < available)
        return gather([node.shape for node in sources], positions, windows)(*sources)

    def _dropped(self, name: str, x: Node, rate: float, symbol: str) -> Node:
        _require(0 <= rate < 1)
        mask = self.net.noise(f"{name}.mask", x.shape, symbol="m", rate=rate * self.with_dropout)
        return self.net.let(name, dropout(x, mask), symbol)

    def _head(self, step: Step, nodes: dict[str, Node]) -> Node:
        net, options = self.net, dict(step.options)

        def projected(letter: str) -> Node:
            x, W, b = (nodes.pop(kind + letter, None) for kind in ("", "W_", "b_"))
            _require(x and len(x.shape) == 2 and x.role != "weight")
            assert x
            if not W:
                return net.let(letter, self._gather(x.shape, (0, 1, x.size), [x]))
            operation = affine((W, x), plus=[b] if b else []).operation
            return net.let(letter, self._applied(operation, {"W": W, "x": x} | ({"b": b} if b else {}), {}))

        with net.within("projections"):
            Q, K, V = map(projected, "QKV")
        rate, variant = options.pop("rate", 0), "scores" + "_masked" * ("M" in nodes)
        variant += (
            "_scaled" * ("d" in options) + "_finite" * ("hidden" in options) + "_biased" * ("B" in nodes)
        )
        _require(variant in OPERATIONS and options.get("d", 1) > 0)
        with net.within("attention weights"):
            S = net.let("S", self._applied(OPERATIONS[variant], {"Q": Q, "K": K} | nodes, options))
            A = net.let("A", (softmax_of_seen if nodes else softmax)(S))
            A = self._dropped("dropped", A, rate, "D") if rate else A
        with net.within("mixing"):
            return net.let("Z", self._applied(mix, {"A": A, "V": V}, {}))

    def _cell(self, step: Step, nodes: dict[str, Node]) -> list[Node]:
        """With a direction it runs over the rows of x. Without, it is one call in a loop of the user's."""
        net, cell, direction = self.net, CELLS[step.operation], step.options.get("direction")
        _require({"x", "W_h" + cell.GATES[0]} <= nodes.keys() and direction in (None, 1, -1))
        x, units = nodes["x"], nodes["W_h" + cell.GATES[0]].shape[0]
        shapes: dict[str, Shape] = {"W_x": (units, x.shape[-1]), "W_h": (units, units)}
        _require(len(x.shape) == (2 if direction else 1) and x.role != "weight")
        _require({kind + gate for kind in shapes for gate in cell.GATES} <= nodes.keys())
        for slot, node in nodes.items():
            _require(slot == "x" or node.shape == shapes.get(slot[:3], (units,)))
            _require((node.role == "weight") == ("_" in slot))
        gates = _SharedGates(nodes, cell.GATES)
        settings = CellSettings(activation="relu" if step.operation == "rnn_relu" else "tanh")
        labels = {name: Label(name) for name in ("x", *cell.STATES)} | cell.LABELS
        if not direction:
            call = f"_{{{step.options.get('call', 1):g}}}"
            labels = {name: label._replace(symbol=label.symbol + call) for name, label in labels.items()}
        with net.within(prefix=f"{step.name}.", labels=labels | _AROUND_LOOPS):
            first = {
                name: nodes.get(name) or net.zeros(f"{name}0", (units,), f"{name}_{{0}}")
                for name in cell.STATES
            }
            if not direction:
                return cell.step(net, settings, gates, x, *first.values())
            loop = Loop(x.shape[0], int(direction), " › ".join(step.block))
            times = net.constant("time", np.arange(float(loop.length))[:, None], loop)
            with net.inside(()):
                with net.within("input"):
                    row = net.let("x", one_step(x, times))
                h, *rest = net.scan(lambda *old: cell.step(net, settings, gates, row, *old), first, loop)
            return [net.let("H", all_steps(h)), *map(net.last, rest)]
