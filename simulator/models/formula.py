"""A typed expression. Its variables are the weights, and its value is the loss."""

from __future__ import annotations

from typing import ClassVar, Literal

from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.graph import Graph, Label, Node
from simulator.engine.notation import LOSS
from simulator.engine.operation import Operation
from simulator.engine.operations import arithmetic, calculator
from simulator.engine.words import tr
from simulator.models.base import EQUATIONS, Model, Objective, Signature, Starter
from simulator.models.equations.nodes import Nodes, Value
from simulator.models.equations.symbols import latex_of, symbol_of
from simulator.models.equations.syntax import Line, Term, parse
from simulator.models.figures.circuit import draw_formula
from simulator.models.figures.parts import Focus, Sheet

_SENTENCES = {
    arithmetic.add: "The two are added.",
    arithmetic.subtract: "One is taken from the other.",
    arithmetic.same: "The number is passed on unchanged.",
}


class Formula(Model):
    kind: Literal["formula"] = "formula"
    equations: str = Field(
        "x = -2; y = 5; z = -4\n(x + y) * z",
        title="Formula",
        description="The last line is differentiated. A line such as x = 2 gives a variable its value",
        json_schema_extra=EQUATIONS,
    )

    title: ClassVar[str] = "Formula"
    reads_data: ClassVar[bool] = False

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        result = _FormulaNodes(net, self.equations).result()
        return net.finish(result, result, result)

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        *steps, last = (line for line in parse(self.equations) if not _states_a_value(line))
        sides = [(symbol_of(line.name.text), line.term) for line in steps if line.name]
        names = dict.fromkeys(["L", symbol_of(last.name.text) if last.name else "L"])
        sides.append((" = ".join(names), last.term))
        draw_formula(sheet, [f"{left} = {latex_of(term)}" for left, term in sides])

    def starter(self) -> Starter:
        return {"data": {"task": "none"}, "training": {}}


def _names(term: Term) -> set[str]:
    return {term.text} if term.kind == "name" else set().union(*map(_names, term.parts))


def _states_a_value(line: Line) -> bool:
    return line.name is not None and not _names(line.term)


class _FormulaNodes(Nodes):
    product = calculator.times

    def __init__(self, net: Builder, text: str) -> None:
        super().__init__(net, text)
        self.lines = parse(text)
        self.defined: dict[str, Line] = {}
        for line in self.lines:
            if line.name and self.defined.setdefault(line.name.text, line) is not line:
                raise self.error(tr("“{name}” is defined twice.", name=line.name.text), line.name.span)
        self.steps = [line for line in self.lines if not _states_a_value(line)]
        self.read: set[str] = set()
        taken = {name[0] for name in self.defined.keys() | set().union(*(_names(t) for _, t in self.lines))}
        self.letter = next((letter for letter in "qusvpr" if letter not in taken), r"\rho")
        self.unnamed = 0

    def result(self) -> Node:
        if not self.steps:
            raise self.error(tr("Add a line that computes something from this."), self.lines[-1].term.span)
        for line in self.steps:
            name, term = self.current = line
            if not name and line is not self.steps[-1]:
                raise self.error(tr("Only the last line may go without a name and “=”."), term.span)
            with self.net.within(name.text if name and len(self.steps) > 1 else ""):
                result = self.line(term)
        for name, _ in self.steps[:-1]:
            if name and name.text not in self.read:
                raise self.error(tr("“{name}” is never used.", name=name.text), name.span)
        return result

    def is_defined(self, name: str) -> bool:
        return name in self.defined

    def named(self, term: Term) -> Value:
        name, line = term.text, self.defined.get(term.text)
        if term.time:
            raise self.error(tr("A formula has no time steps. Give this a plain name."), term.span)
        self.read.add(name)
        if name in self.net.nodes:
            return self.net.nodes[name]
        if line and not _states_a_value(line):
            raise self.error(tr("“{name}” is used before it is defined.", name=name), term.span)
        stated = self.value(line.term) if line else 1.0
        assert isinstance(stated, float)
        with self.net.within(labels={name: Label(symbol_of(name), "variable")}):
            return self.net.weight(name, (1,), start=stated, stated=bool(line), fan_out=1)

    def naming(self, operation: Operation, whole_line: bool) -> tuple[str, Label]:
        name, sentence = self.current.name, _SENTENCES.get(operation, "")
        if whole_line and name:
            return name.text, Label(symbol_of(name.text), forward=sentence)
        if whole_line:
            return "result:", Label(LOSS, forward=sentence)
        self.unnamed += 1
        return f"q:{self.unnamed}", Label(f"{self.letter}_{{{self.unnamed}}}", forward=sentence)
