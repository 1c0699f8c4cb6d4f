"""Text in the user's language. The layers without Qt ask here, and the window plugs Qt's translator in."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache

language = "en"
_look_up: Callable[[str], str] = str


def use_language(code: str, look_up: Callable[[str], str]) -> None:
    global language, _look_up
    language, _look_up = code, lru_cache(maxsize=4_000)(look_up)


def tr(text: str, /, **values: object) -> str:
    """`values` fill the braces of `text`, and are never translated."""
    translated = _look_up(text) or text
    return translated.format(**values) if values else translated


def later(text: str) -> str:
    """Marks a constant for the translators. It goes through `tr` where it is shown."""
    return text


def path_of(blocks: Iterable[str]) -> str:
    return " › ".join(map(named, blocks))


def named(label: str) -> str:
    """A label that may end in a number, such as "layer 2"."""
    words, _, number = label.rpartition(" ")
    return f"{tr(words)} {number}" if words and number.isdigit() else tr(label)
