"""The grammar of equations, read by recursive descent:

line    = [name "="] sum
sum     = product {("+" | "-") product}
product = factor {["*" | "/"] factor}
factor  = ("-" | "+" | "√") factor | matrix ["*" | "@"] factor | atom ["^" factor]
atom    = number | name | function "(" sum {"," sum} ")" | "(" sum ")" | "[" sum {"," sum} "]"
"""

from __future__ import annotations

import math
from typing import NamedTuple

from simulator.engine.operations import activations, calculator
from simulator.engine.words import tr
from simulator.models.equations.tokens import PI, EquationError, Span, Token, tokens_of

MOST_NESTING = 30

FUNCTIONS = {
    "sigmoid": activations.sigmoid,
    "tanh": activations.tanh,
    "relu": activations.relu,
    "exp": calculator.exponential,
    "ln": calculator.logarithm,
    "sqrt": calculator.square_root,
    "abs": calculator.magnitude,
    "sin": calculator.sine,
    "cos": calculator.cosine,
    "max": calculator.larger,
    "min": calculator.smaller,
}
_ALIASES = {"σ": "sigmoid", "sigma": "sigmoid", "log": "ln", "maximum": "max", "minimum": "min"}
_CLOSING = {"(": ")", "[": "]"}


class Term(NamedTuple):
    kind: str  # number, name, sum, product, negative, power, function, matrix or join
    span: Span
    text: str = ""  # digits or a name; of a sum or a product, the sign before each part
    parts: tuple[Term, ...] = ()
    time: str = ""


class Line(NamedTuple):
    name: Token | None
    term: Term


def parse(text: str, matrices: bool = False) -> list[Line]:
    """With `matrices`, a name that begins with a capital multiplies what follows it."""
    return _Parser(text, matrices).lines()


def _function(token: Token) -> str:
    name = _ALIASES.get(token.text, token.text.lower())
    return name if token.kind == "name" and name in FUNCTIONS else ""


class _Parser:
    def __init__(self, text: str, matrices: bool) -> None:
        self.text, self.matrices = text, matrices
        self.waiting = tokens_of(text)[::-1]
        self.taken = self.next
        self.depth = 0

    @property
    def next(self) -> Token:
        return self.waiting[-1]

    def take(self, *kinds: str) -> bool:
        if found := self.next.kind in kinds:
            self.taken = self.waiting.pop()
        return found

    def since(self, first: Token | Term) -> Span:
        return first.span[0], self.taken.span[1]

    def error(self, cause: str, span: Span) -> EquationError:
        return EquationError(cause, self.text, span)

    def unexpected(self) -> EquationError:
        token = self.next
        if token.kind == "," and self.taken.kind == "number":
            return self.error(tr("A comma cannot stand here. Write decimals with a point."), token.span)
        if token.kind == "=":
            return self.error(tr("Only a single name can stand before “=”."), token.span)
        return self.error(tr("“{sign}” cannot stand here.", sign=self.text[slice(*token.span)]), token.span)

    def lines(self) -> list[Line]:
        lines = []
        while self.next.kind != "end":
            if self.take(";"):
                continue
            name = None
            if self.next.kind == "name" and self.waiting[-2].kind == "=":
                name, self.taken = self.waiting.pop(), self.waiting.pop()
                if _function(name) or name.text == PI:
                    raise self.error(tr("The name “{name}” is already taken.", name=name.text), name.span)
            lines.append(Line(name, self.sum()))
            if self.next.kind not in (";", "end"):
                raise self.unexpected()
        if not lines:
            raise self.error(tr("There is no equation here."), (0, 0))
        return lines

    def chained(self, kind: str, signs: str, parts: list[Term]) -> Term:
        """Chains stay flat, so that only brackets make a term deep."""
        return Term(kind, self.since(parts[0]), signs, tuple(parts)) if len(parts) > 1 else parts[0]

    def sum(self) -> Term:
        signs, parts = "+", [self.product()]
        while self.take("+", "-"):
            signs += self.taken.kind
            parts.append(self.product())
        return self.chained("sum", signs, parts)

    def product(self) -> Term:
        signs, parts = "*", [self.factor()]
        while True:
            if self.take("*", "/"):
                signs += self.taken.kind
            elif self.next.kind not in ("name", "number", "(", "√"):
                return self.chained("product", signs, parts)
            elif self.next.kind == "number":
                raise self.error(tr("A sign such as + or * is missing before this number."), self.next.span)
            elif signs[-1] == "/":
                cause = tr("It is unclear whether this belongs to the denominator. Add brackets, or a *.")
                raise self.error(cause, self.next.span)
            else:
                signs += "*"
            parts.append(self.factor())

    def factor(self) -> Term:
        self.depth += 1
        if self.depth > MOST_NESTING:
            cause = tr("Terms may be nested {limit} deep at most.", limit=MOST_NESTING)
            raise self.error(cause, self.next.span)
        term = self._factor(self.next)
        self.depth -= 1
        return term

    def _factor(self, first: Token) -> Term:
        if self.take("+"):
            return self.factor()
        if self.take("-", "√"):
            inner = (self.factor(),)
            kind = "negative" if first.kind == "-" else "function"
            return Term(kind, self.since(first), "sqrt" * (first.kind == "√"), inner)
        if self.matrices and first.text[:1].isupper() and not _function(first):
            self.take("name")
            self.take("*", "@")
            if self.next.kind not in ("name", "(", "[", "-", "√") or first.time:
                cause = tr("A name with a capital is a matrix, so a vector must follow it, as in W h.")
                raise self.error(cause, first.span)
            inner = (self.factor(),)
            return Term("matrix", self.since(first), first.text, inner)
        base = self.atom(first)
        if not self.take("^"):
            return base
        parts = base, self.factor()
        return Term("power", self.since(first), "", parts)

    def atom(self, first: Token) -> Term:
        if self.take("number"):
            return Term("number", first.span, first.text)
        if first.kind in _CLOSING:
            parts = self.bracketed(several=self.matrices and first.kind == "[")
            whole = parts[0] if len(parts) == 1 else Term("join", first.span, "", parts)
            return whole._replace(span=self.since(first))
        if not self.take("name"):
            if first.kind in (";", "end"):
                raise self.error(tr("A number or a name is missing after this."), self.taken.span)
            raise self.unexpected()
        if first.text == PI:
            return Term("number", first.span, repr(math.pi))
        if name := _function(first):
            parts = self.bracketed(several=True) if self.next.kind == "(" else ()
            if len(parts) != len(FUNCTIONS[name].inputs):
                form = f"{first.text}({', '.join('ab'[: len(FUNCTIONS[name].inputs)])})"
                raise self.error(tr("This function is written {form}.", form=form), self.since(first))
            return Term("function", self.since(first), name, parts)
        if self.next.kind == "(" and self.next.span[0] == first.span[1]:
            cause = tr(
                "There is no function “{name}”. To multiply, write a *. The functions are {known}.",
                name=first.text,
                known=", ".join(FUNCTIONS),
            )
            raise self.error(cause, first.span)
        return Term("name", first.span, first.text, time=first.time)

    def bracketed(self, several: bool) -> tuple[Term, ...]:
        opening = self.next
        self.take(opening.kind)
        parts = [self.sum()]
        while several and self.text[self.next.span[0] :][:1] in (",", ";") and self.take(",", ";"):
            parts.append(self.sum())
        if self.take(_CLOSING[opening.kind]):
            return tuple(parts)
        if self.next.kind in (";", "end", ")", "]"):
            raise self.error(tr("This bracket is never closed."), opening.span)
        raise self.unexpected()
