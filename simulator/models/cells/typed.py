"""A cell that the user types. Its lines run in order, so a name that is read before its line is a state."""

from __future__ import annotations

import re
from collections.abc import Iterator

from simulator.engine.builder import Builder
from simulator.engine.graph import Label, Node
from simulator.engine.operation import Operation
from simulator.engine.operations.activations import sigmoid
from simulator.engine.operations.linear import affine
from simulator.engine.operations.sequences import concatenate
from simulator.engine.words import tr
from simulator.models.cells.gates import CellSettings, Gates
from simulator.models.equations.nodes import Nodes, Value
from simulator.models.equations.symbols import symbol_of
from simulator.models.equations.syntax import Term, parse
from simulator.models.equations.tokens import EquationError, Token
from simulator.models.figures.circuit import draw_cell

_PADDING = "On padding (m = 0) the old state passes on untouched, so padding changes no loss and no gradient."


def _terms(term: Term) -> Iterator[Term]:
    yield term
    for part in term.parts:
        yield from _terms(part)


class TypedCell:
    GATES = ""  # it makes its own weights
    draw = staticmethod(draw_cell)

    def __init__(self, text: str, taken: frozenset[str]) -> None:
        self.text, self.taken = text, taken
        self.lines: dict[str, tuple[Token, Term]] = {}
        for name, term in parse(text, matrices=True):
            if not name:
                raise EquationError(tr("Each line of a cell begins with a name and “=”."), text, term.span)
            if name.time == "t-1" or name.text[0].isupper():
                cause = tr("Only a vector of this time step can be defined. Capitals are matrices.")
                raise EquationError(cause, text, name.span)
            if name.text in self.lines:
                raise EquationError(tr("“{name}” is defined twice.", name=name.text), text, name.span)
            self.lines[name.text] = name, term
        if "h" not in self.lines:
            raise EquationError(tr("A line has to define h, the cell's output."), text, term.span)
        self.read = [each for _, term in self.lines.values() for each in _terms(term) if each.kind == "name"]
        self.STATES = tuple(dict.fromkeys(["h", *(each.text for each in self.read if self.is_old(each))]))
        self.LABELS = {
            f"{name}_on": Label(rf"\bar{{{symbol_of(name, '^')}}}", "padding mask", _PADDING)
            for name in self.STATES
        }
        for name, _ in self.lines.values():
            self.check_free(name)

    def is_old(self, term: Term) -> bool:
        """Whether a name means the value from the time step before. Beside c', a plain c does."""
        if term.text not in self.lines:
            return False
        name, line = self.lines[term.text]
        unmarked = not term.time and (name.time == "'" or term.span[0] < line.span[1])
        return unmarked or term.time == "t-1"

    def _check_all_is_used(self) -> None:
        needed, waiting = set(), ["h"]
        while waiting:
            if (word := waiting.pop()) not in needed:
                needed.add(word)
                line = self.lines[word][1]
                waiting += [
                    each.text for each in _terms(line) if each.text in self.lines and each.kind == "name"
                ]
        for name, _ in self.lines.values():
            if name.text not in needed:
                raise EquationError(tr("“{name}” has no effect on h.", name=name.text), self.text, name.span)
        if not any(term.text == "x" for term in self.read):
            raise EquationError(tr("No line reads x, the cell's input."), self.text, self.lines["h"][0].span)

    def check_free(self, name: Token | Term) -> None:
        of_a_state = rf"({'|'.join(self.STATES)})(0|_previous|_on|_last|_on_last)"
        if name.text in self.taken or re.fullmatch(of_a_state, name.text):
            cause = tr("The network around the cell already uses the name “{name}”.", name=name.text)
            raise EquationError(cause, self.text, name.span)

    def step(self, net: Builder, settings: CellSettings, gates: Gates, x: Node, *old: Node) -> list[Node]:
        nodes = _CellNodes(net, self, settings.hidden, x, dict(zip(self.STATES, old, strict=True)))
        for name, (token, term) in self.lines.items():
            with net.within(f"equation for {name}"):
                size = nodes.define(name, term).size
            if name in self.STATES and size != settings.hidden:
                cause = tr("A state needs {units} numbers, not {size}.", units=settings.hidden, size=size)
                raise nodes.error(cause, token.span)
        self._check_all_is_used()  # last, since a misspelt name is the likelier cause
        if not nodes.weights:
            raise nodes.error(tr("The cell has no weights. Add a matrix, as in W x."), term.span)
        return [nodes.new[name] for name in self.STATES]


class _CellNodes(Nodes):
    def __init__(self, net: Builder, cell: TypedCell, units: int, x: Node, old: dict[str, Node]) -> None:
        super().__init__(net, cell.text)
        self.cell, self.units, self.x, self.old = cell, units, x, old
        self.new: dict[str, Node] = {}
        self.weights: dict[str, Node] = {}
        self.joins: dict[tuple[Node, Node], Node] = {}  # every gate may read the same [h, x]

    def define(self, name: str, term: Term) -> Node:
        self.defining, self.unnamed = name, 0
        self.new[name] = self.line(term)
        return self.new[name]

    def naming(self, operation: Operation, whole_line: bool) -> tuple[str, Label]:
        name = self.defining
        if whole_line:
            title = "state" if name in self.old else "gate" if operation is sigmoid else operation.title
            return name, Label(symbol_of(name, "^"), "hidden state" if name == "h" else title)
        self.unnamed += 1
        mark = name.replace("_", ",") + str(self.unnamed) * (self.unnamed > 1)
        return f"s_{name}:{self.unnamed}", Label(f"s^{{{mark}}}", operation.title)

    def is_defined(self, name: str) -> bool:
        return name in self.cell.lines

    def named(self, term: Term) -> Value:
        name = term.text
        if self.cell.is_old(term):
            return self.old[name]
        if name in self.new:
            return self.new[name]
        if name in self.cell.lines:
            raise self.error(tr("“{name}” is used before it is defined.", name=name), term.span)
        if name == "x" and term.time in ("", "t"):
            return self.x
        if name[0] in "bw" and not term.time:
            return self.weight(term, (self.units,), **({"fan_out": self.units} if name[0] == "w" else {}))
        cause = tr(
            "“{name}” is not defined. The input is x, a matrix begins with a capital, and a learned vector "
            "with b or w.",
            name=self.text[slice(*term.span)],
        )
        raise self.error(cause, term.span)

    def weight(self, term: Term, shape: tuple[int, ...], **options: float) -> Node:
        if term.text not in self.weights:
            self.cell.check_free(term)
            symbol = symbol_of(term.text)
            self.weights[term.text] = self.net.weight(
                term.text, shape, symbol, "", fan_in=self.units, **options
            )
        weight = self.weights[term.text]
        self.check_sizes([weight.shape[-1], shape[-1]], term.span)
        return weight

    def vector(self, term: Term) -> Node:
        value = self.value(term)
        if isinstance(value, float) or value.role == "weight":
            raise self.error(tr("This has to be x, a state, or something computed from them."), term.span)
        return value

    def value(self, term: Term, whole_line: bool = False) -> Value:
        if term.kind == "join":
            joined = self.vector(term.parts[0])
            for part in term.parts[1:]:
                other, last = self.vector(part), whole_line and part is term.parts[-1]
                if last or (joined, other) not in self.joins:
                    size = joined.size + other.size
                    self.joins[joined, other] = self.apply(
                        concatenate, [joined, other], term.span, last, size
                    )
                joined = self.joins[joined, other]
            return joined
        signed = list(zip(term.text, term.parts, strict=True)) if term.kind == "sum" else [("+", term)]
        products = [part for sign, part in signed if sign == "+" and part.kind == "matrix"][:2]
        if not products:
            return super().value(term, whole_line)
        # W x + U h + b is one operation, as in the built-in cells.
        vectors = [self.vector(each.parts[0]) for each in products]
        pairs = [(self.weight(W, (self.units, x.size)), x) for W, x in zip(products, vectors, strict=True)]
        rest = [(sign, part) for sign, part in signed if part not in products]
        added = [part for sign, part in rest if sign == "+" and self.is_vector(part)][:2]
        rest = [(sign, part) for sign, part in rest if part not in added]
        plus = [value for value in map(self.value, added) if isinstance(value, Node)]
        self.check_sizes([self.units, *(each.size for each in plus)], term.span)
        operation, inputs, _ = affine(*pairs, plus=plus)
        total = self.apply(operation, list(inputs), term.span, whole_line and not rest, self.units)
        return self.chain(total, rest, term.span, whole_line)

    @staticmethod
    def is_vector(term: Term) -> bool:
        return any(each.kind == "name" and each.text != "e" for each in _terms(term))
