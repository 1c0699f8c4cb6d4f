"""A graph as the body of a function: one line for each operation, and a `for` for each loop."""

from __future__ import annotations

import keyword
import re
from collections.abc import Mapping
from itertools import accumulate, groupby

import numpy as np

from simulator.engine.expression import Array
from simulator.engine.graph import Loop, Node
from simulator.interop.scripts.dialects import Dialect
from simulator.interop.scripts.formulas import BATCH, Code, Formulas, number, shape_code
from simulator.models.equations.nodes import NUMBER
from simulator.training.setup import Setup

# What the scripts use themselves.
_RESERVED = {
    "self",
    "batch",
    "size",
    "t",
    "torch",
    "nn",
    "F",
    "ops",
    "np",
    "keras",
    "float",
    "range",
    "DTYPE",
}


def printable(text: str) -> str:
    """For a comment, which nothing in a user's text may end."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


class Forward:
    """`lines` compute `loss` and `output` from `batch`, whose samples come first and time second."""

    def __init__(self, setup: Setup, dialect: Dialect) -> None:
        self.setup, self.graph, self.spelled = setup, setup.graph, dialect.primitives
        self.formulas = Formulas(dialect, lambda array: self._table("table", array))
        self.tables: dict[str, Array] = {}  # attributes of the model that training does not change
        self._taken = set(_RESERVED)
        self._names: dict[object, str] = {}
        self._body: set[str] = set()  # of the loop that is being written
        self._kept: set[str] = set()  # nodes whose every step is read later
        self._block: tuple[str, ...] = ()
        self.attributes = {stack: self._attribute(stack) for stack in self.graph.stacks}
        self.carried = {node.name: self._attribute(node.name) for node in self.graph.with_role("carried")}
        groups = [
            list(each) for _, each in groupby(self.graph.with_role("operation"), lambda node: node.loop)
        ]
        lines = [self._group(group) for group in groups]
        self.loss, self.output = self.read(self.graph.loss).within(), self._whole(self.graph.output, axis=1)
        carrying = [
            self.spelled["carry"].format(attribute, self._at_end(self.graph[self.graph[name].source]))
            for name, attribute in self.carried.items()
        ]
        body: list[str] = []
        for group, own in zip(groups, lines, strict=True):
            body += self._looped(group, own) if group[0].loop else own
        if carrying:
            body += ["# The state crosses to the next window, and its gradient does not.", *carrying]
        self.lines = self._given(needs_size=any(re.search(r"[( ]size\b", line) for line in body)) + body

    def name(self, node: str, suffix: str = "") -> str:
        """Made only of ASCII letters, digits and underscores, so that no text of a user's becomes code."""
        if (node, suffix) not in self._names:
            word = re.sub(r"[^A-Za-z0-9]+", "_", node + suffix).strip("_")
            word = word if word[:1].isalpha() else f"v_{word}"
            while word in self._taken or keyword.iskeyword(word):
                word += "_"
            self._taken.add(word)
            self._names[node, suffix] = word
        return self._names[node, suffix]

    def arranged(self, flat: Array) -> dict[str, Array]:
        """By the attributes that hold the weights, each a vector or a matrix as its operations see it."""
        return {
            self.attributes[stack]: self.graph.weight(flat, stack).reshape(-1, *parts[0].shape[1:])
            for stack, parts in self.graph.stacks.items()
        }

    def reshaping(self, stack: str) -> str:
        """From its attribute back to the shape that files have, where that is another."""
        shape = self.graph.weight(np.empty(self.graph.weight_count, bool), stack).shape
        return "" if shape[1:] == self.graph.stacks[stack][0].shape[1:] and shape else f".reshape({shape})"

    def buffers(self, memory: Mapping[str, Array]) -> dict[str, Array]:
        return self.tables | {attribute: memory[name] for name, attribute in self.carried.items()}

    def _attribute(self, name: str) -> str:
        """A plain word might be one of the base class's own attributes, such as `train` or `state_dict`."""
        is_safe = re.fullmatch(r"[A-Za-z]|.*[A-Z0-9.].*|[bw]_\w{1,3}", name) and name != "T_destination"
        return self.name(name, "" if is_safe else "_value")

    def _table(self, name: str, array: Array) -> str:
        attribute = self.name(name, f"_{len(self.tables) + 1}")
        self.tables[attribute] = array
        return f"self.{attribute}"

    def _given(self, needs_size: bool) -> list[str]:
        graph = self.graph
        lines = [
            f"{self.name(node.name)} = batch[{node.name!r}]" for node in graph.with_role("input", "noise")
        ]
        if needs_size:
            first = graph.with_role("input")[:1]
            lines.append(f"size = {self.name(first[0].name)}.shape[0]" if first else "size = 1")
        for stack, parts in graph.stacks.items():
            if len(parts) > 1:
                sizes = [part.shape[0] for part in parts]
                whole = f"self.{self.attributes[stack]}"
                split = self.spelled["split"].format(whole, sizes=sizes, cuts=list(accumulate(sizes[:-1])))
                lines.append(f"{', '.join(self.name(part.name, '_') for part in parts)} = {split}")
        return lines

    def read(self, name: str, time: str | None = None) -> Code:
        """A node at the time step that `time` is the code for, or else at all of them."""
        node = self.graph[name]
        if node.role == "last":
            return self.read(node.inputs["source"], str(self.graph.resolve(name, None)[1]))
        if node.loop and time is None:
            return Code(self._whole(name, axis=0))
        if node.role == "weight":
            alone = len(self.graph.stacks[node.source]) == 1
            return Code(f"self.{self.attributes[node.source]}" if alone else self.name(name, "_"))
        if node.role == "carried":
            return Code(self.spelled["carried"].format(self.carried[name]))
        if node.role == "constant":
            return self._constant(node, time)
        if not node.loop:
            return Code(self.name(name))
        if node.role in ("input", "noise"):
            return Code(f"{self.name(name)}[:, {time}]")
        if name in self._body and time == "t":
            return Code(self.name(name))
        if node.role == "previous":  # of a state that an earlier loop computed
            first, source = self.read(node.inputs["first"]), node.inputs["source"]
            before = self.read(source, f"{time} - {node.loop.direction}")
            return Code(f"({first.text} if {time} == {node.loop.times[0]} else {before.text})")
        self._kept.add(name)
        return Code(f"{self.name(name, '_steps')}[{time}]")

    def _constant(self, node: Node, time: str | None) -> Code:
        shape = shape_code((BATCH, *node.shape))
        if node.values is None:
            return Code(self.spelled["constant"].format("0.0", shape=shape))
        if node.name.rpartition(".")[2].startswith(NUMBER):
            return number(node.values.item())
        if node.name not in self._names:
            self._names[node.name] = self._table(node.name, node.values)
        table = self._names[node.name] + f"[{time}]" * bool(node.loop)
        return Code(self.spelled["broadcast"].format(table, shape=shape))

    def _whole(self, name: str, axis: int) -> str:
        loop = self.graph[name].loop
        if not loop:
            return self.read(name).text
        steps = self.read(name, "step").text
        listed = steps.removesuffix("[step]") if steps.endswith("_steps[step]") else None
        return self.spelled["stack"].format(listed or f"[{steps} for step in range({loop.length})]", axis)

    def _at_end(self, previous: Node) -> str:
        assert previous.loop
        return self.read(previous.inputs["source"], str(previous.loop.times[-1])).text

    def _states(self, group: list[Node]) -> list[Node]:
        names = {node.name for node in group}
        return [node for node in self.graph.with_role("previous") if node.inputs["source"] in names]

    def _group(self, group: list[Node]) -> list[str]:
        states = self._states(group)
        for state in states:
            self.read(state.inputs["first"])  # so that it is kept, if an earlier loop makes it
        self._body = {node.name for node in group + states}
        lines = [line for node in group for line in self._operation(node)]
        self._body = set()
        return lines

    def _looped(self, group: list[Node], lines: list[str]) -> list[str]:
        loop: Loop = group[0].loop or Loop(1)
        states, kept = self._states(group), [node.name for node in group if node.name in self._kept]
        before = [f"{self.name(each.name)} = {self.read(each.inputs['first']).text}" for each in states]
        before += [f"{self.name(name, '_steps')} = [None] * {loop.length}" for name in kept]
        after = [f"{self.name(name, '_steps')}[t] = {self.name(name)}" for name in kept]
        after += [f"{self.name(each.name)} = {self.name(each.inputs['source'])}" for each in states]
        times = f"range({loop.length})" + "[::-1]" * (loop.direction < 0)
        return [*before, f"for t in {times}:", *(f"    {line}" for line in lines + after)]

    def _operation(self, node: Node) -> list[str]:
        graph, time = self.graph, "t" if node.loop else None
        inputs, shapes = {}, {}
        for slot, name in node.inputs.items():
            inputs[slot] = self.read(name, time)
            shapes[slot] = graph[name].full_shape(BATCH)[bool(time and graph[name].loop) :]
            if slot not in node.op.backward and name in graph.differentiated:
                inputs[slot] = Code(self.spelled["detach"].format(inputs[slot].within()))
        name = self.name(node.name)
        lines = [f"{name} = {self.formulas.of(node, inputs, shapes)}"]
        if node.name in self.setup.held:
            free, held = (
                self._table(node.name + word, array) + "[t]" * bool(time)
                for word, array in zip(("_free", "_held"), self.setup.held[node.name], strict=True)
            )
            lines.append(f"{name} = {name} * {free} + {held}")
        if node.block != self._block and (title := printable(", ".join(node.block))):
            lines.insert(0, f"# {title}")
        self._block = node.block
        return lines
