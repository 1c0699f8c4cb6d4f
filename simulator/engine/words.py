"""Text in the user's language. The layers without Qt ask here, and the window plugs Qt's translator in."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

language = "en"
_look_up: Callable[[str], str] = str


def use_language(code: str, look_up: Callable[[str], str]) -> None:
    global language, _look_up
    language, _look_up = code, lru_cache(maxsize=4_000)(look_up)


def tr(text: str, /, **values: object) -> str:
    """`text` is a literal, so that it can be collected. `values` fill its braces, and are never translated."""
    translated = _look_up(text) or text
    return translated.format(**values) if values else translated
