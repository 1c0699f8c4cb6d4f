"""Sets the small part of LaTeX that formulas use. It is quick enough to set every tick's numbers afresh.

All lengths are in ems, and y points down from the baseline.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from simulator.engine.symbols import (
    ALPHABETS,
    BINARY,
    COMMAND,
    FUNCTIONS,
    LETTERS,
    MATRICES,
    RELATIONS,
    SPACES,
)
from simulator.render.theme import advance

SCRIPT, AXIS, RULE = 0.72, 0.26, 0.05
SQUEEZE = 1.25
_TOKENS = re.compile(
    r"\\text\{(?:\\[a-z]+\{\}|\\.|[^}\\])*\}|" + COMMAND + r"|\d+(?:\.\d+)?(?:\{\\times\}10)?|\S"
)
_PUNCTUATION = {"(": "open", "[": "open", ")": "close", "]": "close", ",": "comma", ";": "comma"}
_LEANING = "𝑓𝑊𝑉𝑌𝑇𝐾𝑈"  # italics that lean out of their box
_ACCENTS = {r"\hat": "ˆ", r"\bar": "¯", r"\tilde": "˜"}
_UNESCAPES = {"textbackslash{}": "\\", "textasciicircum{}": "^", "textasciitilde{}": "~"}


class Glyphs(NamedTuple):
    x: float
    y: float
    text: str
    size: float
    face: str = "maths"
    stretch: float = 1  # upwards and downwards, for brackets around fractions


class Bar(NamedTuple):
    x: float
    y: float
    width: float


class Set(NamedTuple):
    """Something that has been set. Its kind decides the space around it."""

    items: tuple[Glyphs | Bar, ...] = ()
    width: float = 0
    above: float = 0
    below: float = 0
    kind: str = "ordinary"
    is_raised: bool = False  # it ends in a superscript

    def moved(self, dx: float, dy: float) -> tuple[Glyphs | Bar, ...]:
        return tuple(
            [tuple.__new__(type(item), (item[0] + dx, item[1] + dy, *item[2:])) for item in self.items]
        )


@lru_cache(maxsize=4_000)
def _glyphs(text: str, size: float, kind: str = "ordinary", face: str = "maths", stretch: float = 1) -> Set:
    overhang = 0.1 if text in _LEANING else 0
    item = Glyphs(0, (stretch - 1) * AXIS * size, text, size, face, stretch)
    reach = 0.46 * size * stretch
    return Set(
        (item,), (advance(face, text) + overhang) * size, AXIS * size + reach, reach - AXIS * size, kind
    )


def _italic(letter: str) -> str:
    return chr(ord(letter) + (0x1D434 - ord("A") if letter.isupper() else 0x1D44E - ord("a")))


def _row(atoms: list[Set], size: float = 1) -> Set:
    items: list[Glyphs | Bar] = []
    if len(atoms) == 1 and atoms[0].kind == "ordinary":
        return atoms[0]
    x, gaps = 0.0, {"binary": 0.22, "relation": 0.28} if size > 0.8 else {}
    for position, atom in enumerate(atoms):
        gap = gaps.get(atom.kind, 0) * size
        x += gap if position else 0
        items += atom.moved(x, 0)
        bare_function = (
            atom.kind == "function" and position + 1 < len(atoms) and atoms[position + 1].kind != "open"
        )
        x += atom.width + gap + (0.15 * size if bare_function or (atom.kind == "comma" and gaps) else 0)
    return Set(
        tuple(items), x, max((a.above for a in atoms), default=0), max((a.below for a in atoms), default=0)
    )


def _fraction(top: Set, bottom: Set, size: float) -> Set:
    width, axis = max(top.width, bottom.width) + 0.3 * size, -AXIS * size
    up, down = axis - 0.12 * size - top.below, axis + 0.14 * size + bottom.above
    items = (*top.moved((width - top.width) / 2, up), *bottom.moved((width - bottom.width) / 2, down))
    return Set(
        (*items, Bar(0.08 * size, axis, width - 0.16 * size)), width, top.above - up, down + bottom.below
    )


def _root(inside: Set, size: float) -> Set:
    top = inside.above + 0.14 * size
    stretch = (top + inside.below) / (1.19 * size)  # the sign is 0.92 em high and 0.27 deep
    sign = Glyphs(0, 0.92 * size * stretch - top - RULE / 2, "√", size, stretch=stretch)
    start = advance("maths", "√") * size
    items = (sign, Bar(start - 0.04 * size, -top, inside.width + 0.1 * size), *inside.moved(start, 0))
    return Set(items, start + inside.width + 0.1 * size, top + RULE, inside.below)


def _scripted(base: Set, up: Set, down: Set, size: float) -> Set:
    rise = max(0.46 * size if down.items else 0.4 * size, base.above - 0.45 * size)
    drop = (0.3 if up.items else 0.2) * size
    leans = len(base.items) == 1 and isinstance(base.items[0], Glyphs) and base.items[0].text in _LEANING
    items = (
        *base.items,
        *up.moved(base.width + 0.02 * size, -rise),
        *down.moved(base.width - (0.17 if leans else 0.04) * size, drop),
    )
    above = max(base.above, rise + up.above if up.items else 0)
    below = max(base.below, drop + down.below if down.items else 0)
    return Set(
        items,
        base.width + max(up.width, down.width - 0.13 * size * leans) + 0.04 * size,
        above,
        below,
        base.kind,
        bool(up.items),
    )


def _matrix(rows: list[list[Set]], brackets: str, size: float) -> Set:
    widths = [
        max(cell.width for cell in column) + 0.7 * size for column in zip_longest(*rows, fillvalue=Set())
    ]
    pitch = max(1.25 * size, *(cell.above + cell.below + 0.15 * size for row in rows for cell in row))
    items = tuple(
        item
        for r, row in enumerate(rows)
        for c, cell in enumerate(row)
        for item in cell.moved(
            sum(widths[:c]) + (widths[c] - cell.width) / 2, (r - (len(rows) - 1) / 2) * pitch
        )
    )
    left, right = (_glyphs(each, size, stretch=len(rows) * pitch / size) for each in brackets)
    return _row([left, Set(items, sum(widths)), right])


class _Parser:
    def __init__(self, tex: str) -> None:
        self.tokens = _TOKENS.findall(tex)[::-1]

    def atoms(self, size: float, upright: bool = False) -> list[Set]:
        """Up to the closing brace, or the end."""
        found: list[Set] = []
        opened: list[int] = []
        while self.tokens and (token := self.tokens.pop()) != "}":
            atom = self.atom(token, size, upright)
            if atom.kind == "binary" and (
                not found or found[-1].kind in ("binary", "relation", "open", "comma")
            ):
                atom = atom._replace(kind="ordinary")  # a sign, not an operator
            if atom.kind == "open":
                opened.append(len(found))
            elif token in ")]" and opened:
                start = opened.pop()
                tallest = max((each.above + each.below for each in found[start:]), default=0) / size
                if tallest > 1.7:
                    found[start] = _glyphs("(" if token == ")" else "[", size, "open", stretch=tallest)
                    atom = _glyphs(token, size, "close", stretch=tallest)
            scripts = {}
            while self.tokens and self.tokens[-1] in "^_":
                which = self.tokens.pop()
                scripts[which] = self.argument(max(0.55, size * SCRIPT))
            if "^" in scripts and atom.is_raised:  # or a⁽²⁾ squared would read a⁽²⁾²
                atom = _row([_glyphs("(", size), atom, _glyphs(")", size)], size)._replace(
                    above=atom.above - 0.2 * size
                )
            found.append(
                _scripted(atom, scripts.get("^", Set()), scripts.get("_", Set()), size) if scripts else atom
            )
        return found

    def cells(self, size: float) -> list[list[Set]]:
        """A matrix's rows, up to its end."""
        rows: list[list[str]] = [[""]]
        while self.tokens and not (token := self.tokens.pop()).startswith(r"\end{"):
            if token == r"\\":
                rows.append([""])
            elif token == "&":
                rows[-1].append("")
            else:
                rows[-1][-1] += f" {token}"
        return [[_row(_Parser(cell).atoms(size), size) for cell in row] for row in rows]

    def argument(self, size: float, upright: bool = False) -> Set:
        return self.atom(self.tokens.pop(), size, upright) if self.tokens else Set()

    def atom(self, token: str, size: float, upright: bool) -> Set:
        if token[0].isdigit():
            return _glyphs(token.replace(r"{\times}", "×"), size)
        if token == "{":
            return _row(self.atoms(size, upright), size)
        if token.startswith(r"\text{"):
            words = re.sub(r"\\([a-z]+\{\}|.)", lambda m: _UNESCAPES.get(m[1], m[1]), token[6:-1])
            return _glyphs(words, size * 0.82, face="text")
        if token == r"\frac":
            return _fraction(self.argument(size), self.argument(size), size)
        if token.startswith(r"\begin{") and token[7:-1] in MATRICES:
            return _matrix(self.cells(size), MATRICES[token[7:-1]], size)
        if token in ALPHABETS:
            self.tokens[-2:] = [ALPHABETS[token].get(each, each) for each in self.tokens[-2:]]
            return self.argument(size, upright=True)
        if token == r"\sqrt":
            return _root(self.argument(size), size)
        if token in (r"\mathrm", r"\operatorname", r"\mathbf"):
            return self.argument(size, upright=True)
        if token == r"\mathrel":  # only "+=", which is one relation
            self.argument(size)
            return _glyphs("+" + (self.tokens.pop() if self.tokens else ""), size, "relation")
        if token in _ACCENTS:
            base = self.argument(size)
            mark = _ACCENTS[token]
            tall = any(
                isinstance(item, Glyphs) and (item.text == "ℎ" or item.text < "𝑎") for item in base.items
            )
            x = (base.width - advance("maths", mark) * size) / 2 + 0.04 * size
            return base._replace(items=(*base.items, Glyphs(x, -0.2 * size * tall, mark, size)))
        if token in SPACES:
            return Set(width=SPACES[token] * size)
        if token in FUNCTIONS:
            return _glyphs(FUNCTIONS[token], size, "function")
        for kind, table in [("binary", BINARY), ("relation", RELATIONS)]:
            if token in table:
                return _glyphs(table[token], size, kind)
        if token in LETTERS and not (upright and token.isalpha()):
            return _glyphs(LETTERS[token], size)
        if token.isascii() and token.isalpha() and not upright:
            return _glyphs(_italic(token), size)
        return _glyphs(token, size, _PUNCTUATION.get(token, "ordinary"))


def _is_one_of(signs: str, atom: Set) -> bool:
    return bool(atom.items) and isinstance(sign := atom.items[0], Glyphs) and sign.text in signs


@lru_cache(maxsize=1_000)
def typeset(tex: str, width: float = float("inf")) -> tuple[Set, ...]:
    """Lines of about `width` at most. It breaks best at a comma, a relation or a plus, outside brackets."""
    atoms, lines = _Parser(tex).atoms(1), []
    while (whole := _row(atoms)).width > width:
        used, depth, breaks = 0.0, 0, []
        for position, atom in enumerate(atoms):
            if position and (atom.kind in ("binary", "relation") or atoms[position - 1].kind == "comma"):
                merit = (
                    2 * (atom.kind == "relation")
                    + 3 * (atoms[position - 1].kind == "comma" and not depth)
                    + _is_one_of("+−", atom)
                    - 2 * (_is_one_of("×·⋅", atom) and atoms[position - 2].kind == "relation")
                    - 2 * depth
                    + 2.5 * used / width
                    - 9 * (used < 0.12 * width)
                )
                breaks.append((merit, position))
            used += atom.width + {"binary": 0.44, "relation": 0.56, "comma": 0.15}.get(atom.kind, 0)
            depth += (atom.kind == "open") - (atom.kind == "close")
            if used > width and breaks:
                break
        if not breaks:
            break
        cut = max(breaks)[1]
        if _is_one_of(
            "×·⋅", atoms[cut]
        ):  # "a − b" on a line of its own would look finished, so it may shrink a little
            end = next((k for k in range(cut, len(atoms)) if atoms[k].kind == "relation"), len(atoms))
            cut = end if _row(atoms[:end]).width < SQUEEZE * width else cut
        if cut == len(atoms):
            break
        lines.append(_row(atoms[:cut]))
        atoms = atoms[cut:]
    return (*lines, whole)
