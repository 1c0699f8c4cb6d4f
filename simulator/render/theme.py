"""Colours by name, colour scales for numbers, and fonts."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Any, ParamSpec, TypeVar

import numpy as np
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPalette

from simulator.engine.expression import Array
from simulator.scene.library import RESOURCES

P = ParamSpec("P")
R = TypeVar("R")
COLOURS: dict[str, str] = {}
_coloured: list[Any] = []  # caches of things that have a theme's colours
name = ""

# Each scale's colours at −1, 0 and 1, and how it takes a number to that range.
_SCALES = {
    # 0 × ∞ is NaN, which leaves a masked score blank.
    "value": (("negative", "zero", "positive"), lambda v: 0.82 * np.tanh(v / 1.2) + 0 * v),
    "map": (("negative", "zero", "positive"), lambda v: 0.85 * v),
    "class": (
        ("negative", "zero", "positive"),
        lambda v: np.minimum(np.maximum(1.3 * v - 0.65, -0.65), 0.65),
    ),
    "dot": (("negative", "zero", "positive"), lambda v: 2 * v - 1),
    "share": (("negative", "zero", "share"), lambda v: v),
    "height": (("valley", "slope", "peak"), lambda v: 2 * v - 1),
    "gradient": (
        ("gradient_negative", "gradient_zero", "gradient_positive"),
        lambda v: np.copysign(np.maximum(1 + np.log10(np.abs(v)) / 6, 0) ** 2, v),
    ),
}


def themed(most: int | None) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """A cache that is emptied when the theme changes."""

    def cached(function: Callable[P, R]) -> Callable[P, R]:
        _coloured.append(lru_cache(most)(function))
        return _coloured[-1]

    return cached


def use(theme: str) -> None:
    global name
    if theme != name:
        name = theme
        COLOURS.update(json.loads((RESOURCES / "themes" / f"{theme}.json").read_bytes()))
        for each in _coloured:
            each.cache_clear()


@contextmanager
def using(theme: str) -> Iterator[None]:
    before = name
    use(theme)
    try:
        yield
    finally:
        use(before)


use("light")


@themed(None)
def colour(role: str, alpha: float = 1.0) -> QColor:
    found = QColor(COLOURS[role])
    found.setAlphaF(alpha)
    return found


@themed(None)
def _table(scale: str) -> Array:
    """63 colours as 0xAARRGGBB, and one for blanks."""
    stops = np.array([[each.red(), each.green(), each.blue()] for each in map(colour, _SCALES[scale][0])])
    red, green, blue = (
        np.interp(np.linspace(-1, 1, 63), [-1, 0, 1], channel).astype(np.uint32) for channel in stops.T
    )
    return np.append(0xFF000000 | red << 16 | green << 8 | blue, np.uint32(colour("blank").rgba()))


@np.errstate(all="ignore")
def shades(values: Array, scale: str) -> Array:
    position = np.minimum(np.maximum(_SCALES[scale][1](values) * 31 + 31.5, 0), 62)
    return _table(scale).take(np.fmin(position, 63).astype(np.intp))  # fmin takes NaN to the blank


@themed(1)
def gif_colours() -> list[int]:
    """Every named colour, the colour scales, and the edges of letters and lines."""
    found = [colour(role).rgb() for role in COLOURS]
    found += [
        tint for scale in ("value", "gradient", "share", "height") for tint in _table(scale)[1:-1:3].tolist()
    ]
    paper, shares = np.array(colour("paper").getRgb()), [0.05, 0.12, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    for role in ("ink", "muted", "wire", "forward", "backward", "update", "negative", "positive", "source"):
        own = np.array(colour(role).getRgb())
        found += [
            QColor(*(paper + share * (own - paper)).round().astype(int).tolist()).rgb() for share in shares
        ]
    return list(dict.fromkeys(found))[:255]  # the encoder needs one more, for "unchanged"


@cache
def _maths_family() -> str:
    spec = find_spec("ziamath")
    assert spec and spec.origin
    loaded = QFontDatabase.addApplicationFont(
        str(Path(spec.origin).parent / "fonts" / "STIXTwoMath-Regular.ttf")
    )
    return QFontDatabase.applicationFontFamilies(loaded)[0]


@cache
def text_family() -> str:
    return "Inter" if QFontDatabase.hasFamily("Inter") else QFont().family()


@lru_cache(maxsize=512)
def font(face: str, pixels: int) -> QFont:
    """`face` is "text", "bold", "digits" or "maths". Without hinting, widths scale with the size."""
    made = QFont(_maths_family() if face == "maths" else text_family())
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.DemiBold if face == "bold" else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setFeature(QFont.Tag("calt"), 0)  # Inter would turn a user's "->" into an arrow
    strategy = QFont.StyleStrategy.NoSubpixelAntialias
    if face in ("digits", "maths"):  # they have no ligatures, and looking for some takes a third of the time
        strategy |= QFont.StyleStrategy.PreferNoShaping
        made.setKerning(False)
    made.setStyleStrategy(strategy)
    return made


@cache
def _metrics(face: str) -> QFontMetricsF:
    return QFontMetricsF(font(face, 200))


@lru_cache(maxsize=5_000)
def advance(face: str, text: str) -> float:
    """The width of text, in ems."""
    return _metrics(face).horizontalAdvance(text) / 200


def palette(background: str = "panel") -> QPalette:
    made = QPalette(colour("paper"), colour(background))
    for role in (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text, QPalette.ColorRole.ButtonText):
        made.setColor(role, colour("ink"))
    for role in (QPalette.ColorRole.Base, QPalette.ColorRole.HighlightedText):
        made.setColor(role, colour("paper"))
    made.setColor(QPalette.ColorRole.Highlight, colour("forward"))
    made.setColor(QPalette.ColorRole.PlaceholderText, colour("wire"))
    return made


def style_sheet() -> str:
    sheet = Template((RESOURCES / "themes" / "widgets.qss").read_text(encoding="utf-8"))
    return sheet.substitute(COLOURS, icons=(RESOURCES / "icons").as_posix())
