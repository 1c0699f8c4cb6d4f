"""One operation as a line of Python, written from its forward rule."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from simulator.engine import expression as ex
from simulator.engine.errors import InputError
from simulator.engine.expression import Array, Expr, Shape
from simulator.engine.graph import Node
from simulator.engine.words import tr
from simulator.interop.scripts.dialects import Dialect

BATCH = 100_003  # rules are traced at this prime, so a size that it divides depends on the batch
SUM, PRODUCT, SIGN, POWER, ATOM = range(5)
_INFIX = {
    "add": ("+", SUM),
    "subtract": ("-", SUM),
    "multiply": ("*", PRODUCT),
    "divide": ("/", PRODUCT),
    "matmul": ("@", PRODUCT),
    "pow": ("**", POWER),
}


class Code(NamedTuple):
    text: str
    binding: int = ATOM
    number: bool = False  # a Python float, where all else is a tensor

    def within(self, binding: int = ATOM) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def number(value: float) -> Code:
    text = repr(float(value)) if math.isfinite(value) else f'float("{value}")'
    return Code(text, SIGN if text.startswith("-") else ATOM, number=True)


def shape_code(shape: Shape, batch: str = "size") -> str:
    sizes = [
        str(size) if size % BATCH or not size else batch + f" * {size // BATCH}" * (size > BATCH)
        for size in shape
    ]
    return f"({', '.join(sizes)}{',' * (len(sizes) == 1)})"


class Formulas:
    def __init__(self, dialect: Dialect, table: Callable[[Array], str]) -> None:
        """`table` keeps an array for the script, and returns the code that reads it."""
        self.dialect, self.table = dialect, table

    def of(self, node: Node, inputs: Mapping[str, Code], shapes: Mapping[str, Shape]) -> str:
        name, primitives = node.op.name, self.dialect.primitives
        named = {slot: code.within() for slot, code in inputs.items()}
        if name.startswith("affine_"):
            first = primitives["affine" if "b" in inputs and len(shapes["b"]) == 1 else "linear"]
            terms = [first.format(**named)]
            terms += [primitives["linear"].format(x=named["h"], W=named["U"])] if "U" in inputs else []
            added = [slot for slot in "bc" if slot in inputs and f"{{{slot}}}" not in first]
            return " + ".join(terms + [named[slot] for slot in added])
        ranks = {len(shape) for shape in shapes.values()}
        if name in self.dialect.operations and (name != "concatenate" or len(ranks) == 1):
            return self.dialect.operations[name].format(**named, **node.options, width=node.shape[-1])
        stand_ins = {slot: ex.placeholder(shape) for slot, shape in shapes.items()}
        given = {stand_ins[slot]: code for slot, code in inputs.items()}
        return self._code(ex.lift(node.op.forward(stand_ins | node.options)), given).text

    def tensor(self, code: Code) -> Code:
        return Code(self.dialect.primitives["number"].format(code.text)) if code.number else code

    def _array(self, array: Array) -> Code:
        """One with a row for each sample can be written only if its rows go up in equal steps."""
        if BATCH not in array.shape:
            return Code(self.table(array))
        if len(array) != BATCH or np.diff(array, 2, axis=0).any():
            raise InputError(tr("This model has an operation that cannot be written for any size of batch."))
        counting = f"{self.dialect.module}.arange(size)[:{', None' * (array.ndim - 1)}]"
        return Code(f"{self.table(array[0])} + {counting} * {self.table(array[1] - array[0])}", SUM)

    def _code(self, expr: Expr, given: Mapping[Expr, Code]) -> Code:
        """One rule's expression is only ever a few levels deep."""
        if expr in given:
            return given[expr]
        primitive, options, spelled = expr.primitive, expr.options, self.dialect.primitives
        args = [self._code(arg, given) for arg in expr.args]
        if primitive == "constant":
            if isinstance(options[0], np.ndarray):
                return self._array(options[0])
            filled = spelled["constant"].format(number(options[0]).text, shape=shape_code(expr.shape))
            return Code(filled) if expr.shape else number(options[0])
        if primitive in _INFIX:
            sign, binding = _INFIX[primitive]
            if (sign, args[1].text) == ("/", "1.0"):
                return args[0]
            return Code(
                f"{args[0].within(binding + (sign == '**'))} {sign} {args[1].within(binding + 1)}", binding
            )
        if primitive == "negative":
            return Code(f"-{args[0].within(POWER)}", SIGN)
        if primitive == "copy":
            return Code(spelled["detach"].format(args[0].within())) if options else args[0]
        if primitive == "section":
            axis, start, stop = options
            after = ", :" * (len(expr.shape) - axis - 1)
            return Code(f"{args[0].within()}[..., {start}:{stop}{after}]")
        if primitive == "join":
            return Code(spelled["join"].format(", ".join(arg.text for arg in args), *options))
        if primitive not in spelled:
            return Code(
                f"{self.dialect.module}.{primitive}({', '.join(self.tensor(arg).text for arg in args)})"
            )
        first, *rest = args
        written = [self.tensor(first).within(), *(arg.within() for arg in rest), *options]
        return Code(spelled[primitive].format(*written, shape=shape_code(expr.shape)))
