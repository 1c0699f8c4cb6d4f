"""Turns terms into the nodes of a graph. What a name means is left to the model."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from simulator.engine import notation
from simulator.engine.builder import Builder
from simulator.engine.graph import Label, Node
from simulator.engine.operation import Operation
from simulator.engine.operations import arithmetic, calculator
from simulator.engine.words import tr
from simulator.models.equations.syntax import FUNCTIONS, Term
from simulator.models.equations.tokens import EquationError, Span

MOST_OPERATIONS = 100
NUMBER = "number:"  # begins the name of a constant that is a plain number
Value: TypeAlias = Node | float  # arithmetic on plain numbers is done at once, and makes no node


class Nodes:
    product: Operation = arithmetic.multiply

    def __init__(self, net: Builder, text: str) -> None:
        self.net, self.text = net, text
        self.made = 0  # operations so far

    def named(self, term: Term) -> Value:
        raise NotImplementedError

    def naming(self, operation: Operation, whole_line: bool) -> tuple[str, Label]:
        """For the result of a line, or for a step on the way there."""
        raise NotImplementedError

    def is_defined(self, name: str) -> bool:
        raise NotImplementedError

    def error(self, cause: str, span: Span) -> EquationError:
        return EquationError(cause, self.text, span)

    def line(self, term: Term) -> Node:
        """A line's result is a node of its own, even if it only repeats a name."""
        before, value = self.made, self.value(term, whole_line=True)
        if isinstance(value, float):
            raise self.error(tr("This is a plain number, which nothing can change."), term.span)
        return value if self.made > before else self.apply(arithmetic.same, [value], term.span, True)

    def value(self, term: Term, whole_line: bool = False) -> Value:
        span, parts = term.span, term.parts
        match term.kind:
            case "number":
                return self.finite(float(term.text), span)
            case "name":
                return self.named(term)
            case "negative":
                return self.combine(self.product, [self.value(parts[0]), -1.0], span, whole_line)
            case "function":
                return self.combine(
                    FUNCTIONS[term.text], [self.value(each) for each in parts], span, whole_line
                )
            case "power":
                return self.power(term, whole_line)
        return self.chain(
            self.value(parts[0]), list(zip(term.text, parts, strict=True))[1:], span, whole_line
        )

    def chain(self, result: Value, rest: list[tuple[str, Term]], span: Span, whole_line: bool) -> Value:
        signs = {"+": arithmetic.add, "-": arithmetic.subtract, "*": self.product, "/": calculator.quotient}
        for k, (sign, part) in enumerate(rest, start=1):
            other = self.value(part)
            if sign == "/" and other == 0:
                raise self.error(tr("This divides by zero."), part.span)
            result = self.combine(signs[sign], [result, other], span, whole_line and k == len(rest))
        return result

    def power(self, term: Term, whole_line: bool) -> Value:
        base, exponent = term.parts
        if (base.kind, base.text) == ("name", "e") and not self.is_defined("e"):
            return self.combine(calculator.exponential, [self.value(exponent)], term.span, whole_line)
        x, k = self.value(base), self.value(exponent)
        if isinstance(x, Node) and isinstance(k, float):
            if not k:
                raise self.error(tr("Anything to the power of 0 is 1. Write 1 instead."), term.span)
            return self.apply(calculator.fixed_power, [x], term.span, whole_line, k=k)
        return self.combine(calculator.raised, [x, k], term.span, whole_line)

    def finite(self, number: float, span: Span) -> float:
        if not math.isfinite(number):
            raise self.error(tr("This is not a finite number."), span)
        return number

    def combine(self, operation: Operation, values: list[Value], span: Span, whole_line: bool) -> Value:
        sizes = [each.size for each in values if isinstance(each, Node)]
        if not sizes:
            with np.errstate(all="ignore"):
                number = operation.forward(dict(zip(operation.inputs, np.array(values), strict=True)))
            return self.finite(float(number), span)
        self.check_sizes(sizes, span)
        nodes = [self.number(each, k) if isinstance(each, float) else each for k, each in enumerate(values)]
        return self.apply(operation, nodes, span, whole_line)

    def check_sizes(self, sizes: list[int], span: Span) -> None:
        if min(sizes) != max(sizes):
            cause = tr(
                "Vectors of {fewer} and of {more} numbers meet here. A matrix, as in W x, changes a size.",
                fewer=min(sizes),
                more=max(sizes),
            )
            raise self.error(cause, span)

    def number(self, value: float, position: int) -> Node:
        name = f"{NUMBER}{self.made}:{position}"
        with self.net.within(mark="", labels={name: Label(notation.factor(value, 12))}):
            return self.net.constant(name, np.array([value]))

    def apply(
        self,
        operation: Operation,
        inputs: list[Node],
        span: Span,
        whole_line: bool,
        size: int = 0,
        **options: float,
    ) -> Node:
        self.made += 1
        if self.made > MOST_OPERATIONS:
            raise self.error(
                tr("Equations may have {limit} operations at most.", limit=MOST_OPERATIONS), span
            )
        name, label = self.naming(operation, whole_line)
        with self.net.within(labels={name: label}):
            node = self.net.let(name, operation(*inputs, **options))
        # `let` expects a batch axis, which a result of weights alone does not have.
        node = replace(node, shape=(size or max(each.size for each in inputs),))
        self.net.nodes[node.name] = node
        return node
