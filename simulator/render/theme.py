"""Colours by name, colour scales for numbers, and fonts."""

from __future__ import annotations

import json
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from string import Template

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPalette

from simulator.engine.expression import Array
from simulator.scene.library import RESOURCES

COLOURS: dict[str, str] = json.loads((RESOURCES / "themes" / "light.json").read_bytes())
SCHEME = Qt.ColorScheme.Light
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
        lambda v: np.sign(v) * np.clip(1 + np.log10(np.abs(v)) / 6, 0, 1) ** 2,
    ),
}


@cache
def colour(name: str, alpha: float = 1.0) -> QColor:
    found = QColor(COLOURS[name])
    found.setAlphaF(alpha)
    return found


@cache
def _table(scale: str) -> Array:
    """63 colours as 0xAARRGGBB, and one for blanks."""
    stops = np.array([[each.red(), each.green(), each.blue()] for each in map(colour, _SCALES[scale][0])])
    red, green, blue = (
        np.interp(np.linspace(-1, 1, 63), [-1, 0, 1], channel).astype(np.uint32) for channel in stops.T
    )
    return np.append(0xFF000000 | red << 16 | green << 8 | blue, np.uint32(colour("blank").rgba()))


def shades(values: Array, scale: str) -> Array:
    with np.errstate(all="ignore"):
        position = np.minimum(np.maximum(_SCALES[scale][1](values) * 31 + 31.5, 0), 62)
    return _table(scale).take(np.fmin(position, 63).astype(np.intp))  # fmin takes NaN to the blank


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
    """`face` is "text", "bold" or "maths". Without hinting, widths scale with the size."""
    made = QFont(_maths_family() if face == "maths" else text_family())
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.DemiBold if face == "bold" else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


@cache
def _metrics(face: str) -> QFontMetricsF:
    return QFontMetricsF(font(face, 200))


@lru_cache(maxsize=20_000)
def advance(face: str, text: str) -> float:
    """The width of text, in ems."""
    return _metrics(face).horizontalAdvance(text) / 200


def palette(background: str = "panel") -> QPalette:
    made = QPalette(colour("paper"), colour(background))
    made.setColor(QPalette.ColorRole.Highlight, colour("forward"))
    made.setColor(QPalette.ColorRole.PlaceholderText, colour("wire"))
    return made


def style_sheet() -> str:
    sheet = Template((RESOURCES / "themes" / "widgets.qss").read_text(encoding="utf-8"))
    return sheet.substitute(COLOURS, icons=(RESOURCES / "icons").as_posix())
