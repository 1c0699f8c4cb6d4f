"""Typed names and terms as LaTeX."""

from __future__ import annotations

import math
import re

from simulator.engine import notation
from simulator.models.equations.syntax import Term
from simulator.models.equations.tokens import PI

_GREEK = {"eta", "mu", "beta", "lambda", "epsilon", "tau", "rho", "gamma"}  # those that can be typeset
_BINDING = {"sum": 1, "product": 2, "negative": 2, "power": 3}


def symbol_of(name: str, script: str = "_") -> str:
    """w0 and w_0 both become w with a subscript 0. Where time takes that place, `script` is "^"."""
    stem, rest = re.split(r"_|(?=\d)|$", name, maxsplit=1)
    stem = stem if len(stem) == 1 else "\\" + stem if stem in _GREEK else rf"\mathrm{{{stem}}}"
    return f"{stem}{script}{{{rest.replace('_', ',')}}}" if rest else stem


def latex_of(term: Term, binding: int = 0, small: bool = False) -> str:
    """In brackets if it binds less than `binding`. Where it is `small`, a fraction has a slash."""
    parts = term.parts
    match term.kind:
        case "number":
            written = PI if float(term.text) == math.pi else notation.tex(float(term.text), 12)
        case "name":
            written = symbol_of(term.text)
        case "negative":
            written = "-" + latex_of(parts[0], 3, small)
        case "power":
            written = f"{latex_of(parts[0], 4, small)}^{{{latex_of(parts[1], 0, True)}}}"
        case "sum":
            signed = zip(term.text, parts, strict=True)
            written = " ".join(f"{sign} {latex_of(part, 2, small)}" for sign, part in signed)[2:]
        case "product" if term.text[1:] == "/" and not small:
            written = rf"\frac{{{latex_of(parts[0], 0, True)}}}{{{latex_of(parts[1], 0, True)}}}"
        case "product":
            written = latex_of(parts[0], 2, small)
            for sign, part in zip(term.text[1:], parts[1:], strict=True):
                between = " / " if sign == "/" else r" \cdot "
                written += between + latex_of(part, 3, small)
        case _:
            inside = ", ".join(latex_of(part, 0, small) for part in parts)
            name = r"\sigma" if term.text == "sigmoid" else rf"\mathrm{{{term.text}}}"
            written = rf"\sqrt{{{inside}}}" if term.text == "sqrt" else f"{name}({inside})"
    return f"({written})" if _BINDING.get(term.kind, 4) < binding else written
