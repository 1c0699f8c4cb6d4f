"""How numbers and symbols are written. Formulas are LaTeX; cells and sentences are plain text."""

from __future__ import annotations

import math
import re
from functools import lru_cache

from simulator.engine.expression import Shape
from simulator.engine.symbols import BINARY, GREEK, RELATIONS

LOSS = r"\loss"  # stands for L, or for ℓ where one sample's loss differs from its batch's
_AS_TEXT = {**GREEK, **BINARY, **RELATIONS}
_FORMATS = {-1: ".1g", 0: ".2g", 1: ".3g"}
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_RAISED = str.maketrans("0123456789+abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}


def plain(value: float, digits: int = 4) -> str:
    """`digits` significant digits, so that a small number never reads as zero."""
    if 1e-3 <= abs(value) < 9:  # most numbers, by the shortest way
        return f"{value:.{digits}g}".replace("-", "−")
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "∞" if value > 0 else "−∞"
    if abs(value) < 1e5 and abs(value) >= 10**digits - 0.5:
        digits = 5
    mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def brief(value: float, narrow: bool = False) -> str:
    """At most six characters and a sign, to fit a cell of the diagram. `narrow` gives up one digit."""
    if 1e-3 <= (size := abs(value)) < 9:  # most numbers, by the shortest way
        return format(value, _FORMATS[(size >= 0.1) - narrow]).replace("-", "−")
    if 0 < abs(value) < 1e-3 or 1e5 <= abs(value) < math.inf:
        mantissa, exponent = f"{value:.{int(1e-9 <= abs(value) < 1e10 and not narrow)}e}".split("e")
        return f"{mantissa.removesuffix('.0')}e{int(exponent)}".replace("-", "−")
    return plain(value, (3 if abs(value) >= 0.1 else 2) - narrow)


def tex(value: float, digits: int = 4) -> str:
    if math.isnan(value):
        return r"\mathrm{NaN}"
    written = plain(value, digits).replace("−", "-").replace("∞", r"\infty")
    mantissa, _, exponent = written.partition("e")
    return rf"{mantissa}{{\times}}10^{{{exponent}}}" if exponent else written


def factor(value: float, digits: int = 4) -> str:
    """A number that is safe inside a larger formula."""
    written = tex(value, digits)
    return f"({written})" if value < 0 or "times" in written else written


def tidy(formula: str) -> str:
    """Drop the brackets that `factor` adds where a function's own already stand."""
    return re.sub(r"\(\(([^()]*)\)\)", r"(\1)", formula) if "((" in formula else formula


@lru_cache(maxsize=1_000)
def text(words: str) -> str:
    """Words inside a formula. Whatever they hold stays text."""
    return r"\text{" + re.sub(r"[\\^~{}$&#_%]", lambda m: _ESCAPES.get(m[0], "\\" + m[0]), words) + "}"


def phrase(words: str, **formulas: str) -> str:
    """Words with formulas where their braces are."""
    parts = enumerate(re.split(r"\{(\w+)\}", words))
    return " ".join(formulas[part] if k % 2 else text(part) for k, part in parts if part)


def element(symbol: str, shape: Shape, flat: int) -> str:
    """The symbol of one number of a tensor, counted from 1 as textbooks do."""
    if math.prod(shape) == 1:
        return symbol
    row, column = divmod(flat, shape[-1])
    index = f"{row + 1},{column + 1}" if len(shape) > 1 and shape[-2] > 1 else f"{column + 1}"
    return f"{symbol}[{index}]" if "_" in symbol else f"{symbol}_{{{index}}}"


def superscript(symbol: str, mark: str) -> str:
    if not mark:
        return symbol
    return symbol.replace("^{", "^{" + mark + ",", 1) if "^{" in symbol else f"{symbol}^{{{mark}}}"


def derivative(of: str, by: str, inline: bool = False) -> str:
    return rf"\partial {of}/\partial {by}" if inline else rf"\frac{{\partial {of}}}{{\partial {by}}}"


@lru_cache(maxsize=1_000)
def readable(symbol: str) -> str:
    """A symbol as plain text, for sentences, menus and the terminal."""
    symbol = re.sub(r"(?<=\)\})_\{([\d,]+)\}|_\{(\d+,\d+)\}", lambda m: f"[{m[1] or m[2]}]", symbol)
    symbol = (
        symbol.replace(r"\hat{Y}", "Ŷ")
        .replace(r"\hat{y}", "ŷ")
        .replace(r"\ell", "ℓ")
        .replace(r"\Delta ", "Δ")
    )
    symbol = symbol.replace(r"\partial ", "∂").replace(r"\bar{z}", "(1−z)").replace(r"\to", "→")
    symbol = re.sub(r"\\frac\{(.*?)\}\{", r"\1/{", symbol)
    symbol = re.sub(r"\\[a-zA-Z]+", lambda command: _AS_TEXT.get(command[0], command[0]), symbol)
    symbol = re.sub(r"\\(mathrm|text)|[{}]", "", symbol.replace(r"\leftarrow", "←"))
    return symbol.replace("^(", "(").replace("\\", "")


def with_scripts(symbol: str) -> str:
    """The same for the window's lists, with such sub- and superscripts as Unicode has."""
    lowered = re.sub(r"_(\d+)\b", lambda m: m[1].translate(_LOWERED), readable(symbol))
    lowered = re.sub(r"(?<=\w)\((\d+)\)", lambda m: f"⁽{m[1].translate(_RAISED)}⁾", lowered)
    return re.sub(r"\^([0-9+a-pr-z]+)", lambda m: m[1].translate(_RAISED), lowered)
