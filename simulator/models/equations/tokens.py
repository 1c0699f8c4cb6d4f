"""Cuts typed text into numbers, names and signs, each of which remembers where it stood."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from simulator.engine.errors import InputError
from simulator.engine.words import tr

MOST_CHARACTERS, LONGEST_NAME = 2_000, 24
PI = "π"
Span = tuple[int, int]

# Signs as books, web pages and programs write them.
_SIGNS = {"**": "^", "\n": ";", "\r": ";", "\u2029": ";", "{": "(", "}": ")"}
_SIGNS |= dict.fromkeys("×·⋅∗⊙∘", "*") | dict.fromkeys("−–", "-") | dict.fromkeys("÷∕", "/")
_LETTERS = "A-Za-zα-ωΑ-Ω\U0001d400-\U0001d6a3ℎ"
_TIME = r"t(?:\s*[-−–]\s*1)?"
_TOKEN = re.compile(
    rf"""(?P<skip> [^\S\r\n\u2029] | [\ufeff\u200b] | \#[^\r\n]* | (?:np|numpy|math|torch)\.)
    | (?P<number> (?:[0-9]+\.?[0-9]*|\.[0-9]+) (?:[eE][-+]?[0-9]+)?)
    | (?P<name> (?P<stem> [{_LETTERS}] (?: [{_LETTERS}0-9₀-₉]
            | _(?!t\b|prev\b|\{{\s*{_TIME}\s*\}})(?:\{{\w+\}})? )* )
        (?P<time> _t\b(?:-1\b)? | _prev\b | _\{{\s*{_TIME}\s*\}} | \[\s*{_TIME}\s*\] | ['′’])? )
    | (?P<exponent> ⁻?[⁰¹²³⁴-⁹]+)
    | (?P<sign> \*\* | [-+*/^@=(),;\[\]√] | [{"".join(sign for sign in _SIGNS if len(sign) == 1)}])
    """,
    re.VERBOSE,
)


class EquationError(InputError):
    """`span` is the stretch of the text that is to blame."""

    def __init__(self, cause: str, text: str, span: Span) -> None:
        lines = re.split(r"\r\n|[\r\n]", text[: span[0]])
        where = {"line": len(lines), "column": len(lines[-1]) + 1}
        super().__init__(tr("Line {line}, column {column}: {cause}", cause=cause, **where), "model.equations")
        self.span = span


class Token(NamedTuple):
    kind: str  # "number", "name", "end", or the sign itself
    span: Span
    text: str = ""
    time: str = ""  # how a name is marked: "t", "t-1", "'" or not at all


def _time(mark: str) -> str:
    return "t-1" if "1" in mark or "prev" in mark else "t" if "t" in mark else "'" * bool(mark)


def tokens_of(text: str) -> list[Token]:
    if len(text) > MOST_CHARACTERS:
        cause = tr("Equations may be {limit:,} characters long at most.", limit=MOST_CHARACTERS)
        raise EquationError(cause, text, (MOST_CHARACTERS, len(text)))
    tokens, position = [], 0
    while position < len(text):
        found = _TOKEN.match(text, position)
        if not found:
            cause = tr("“{sign}” has no meaning here.", sign=repr(text[position])[1:-1])
            raise EquationError(cause, text, (position, position + 1))
        span, position = found.span(), found.end()
        plain = unicodedata.normalize("NFKC", found["stem"] or found[0])
        if found[0] in ("pi", "π"):
            tokens.append(Token("name", span, PI))
        elif found["number"]:
            tokens.append(Token("number", span, plain))
        elif found["exponent"]:
            tokens += [Token("^", span), Token("number", span, plain.replace("−", "-"))]
        elif found["sign"]:
            tokens.append(Token(_SIGNS.get(found[0], found[0]), span))
        elif found["name"] and len(plain) > LONGEST_NAME:
            cause = tr("A name may be {limit} characters long at most.", limit=LONGEST_NAME)
            raise EquationError(cause, text, span)
        elif found["name"]:
            tokens.append(Token("name", span, re.sub("[{}]", "", plain), _time(found["time"] or "")))
    return [*tokens, Token("end", (len(text), len(text)))]
