"""Flows words and maths into lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from simulator.diagram.shapes import Shape, Text
from simulator.models.figures.parts import Point
from simulator.render.text import LEADING, baseline_of, lay
from simulator.render.theme import advance
from simulator.scene.captions import Piece

MATHS_SIZE = 1.12  # its letters are smaller than the text's
_PARTS = r"\s+|(?:\[[^\[\]\n]{,16}\]|\S)+"  # a short vector stays in one piece


def _words(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """What stands between two spaces, which may be part maths."""
    word: list[Piece] = []
    for piece in pieces:
        for part in [piece.text] if piece.maths else re.findall(_PARTS, piece.text):
            if not part.isspace():
                word.append(piece._replace(text=part))
            elif word:
                yield word
                word = []
    yield from [word] * bool(word)


def flowed(
    pieces: Sequence[Piece], corner: Point, width: float, size: float, colour: str
) -> tuple[list[Shape], float]:
    """The shapes, and the y of their bottom."""

    def set_(piece: Piece, x: float = 0) -> Text:
        own = size * (MATHS_SIZE if piece.maths else 1)
        return Text((x, 0), piece.text, own, colour, "left", maths=piece.maths, width=width)

    lines: list[list[Text]] = []
    x, space = width, advance("text", " ") * size
    for word in _words(pieces):
        if x + sum(lay(set_(piece)).width for piece in word) > width:
            lines.append([])
            x = 0
        for piece in word:
            line = lines[-1]
            if line and not (
                line[-1].maths or piece.maths
            ):  # one run, so that it is spaced and copied as text
                line[-1] = line[-1]._replace(text=f"{line[-1].text} {piece.text}")
            else:
                line.append(set_(piece, x))
            x = line[-1].at[0] + lay(line[-1]).width
        x += space
    shapes: list[Shape] = []
    y = corner[1]
    for line in lines:
        sets = [(lay(text).lines[0], lay(text).size) for text in line]
        y += max(each.above * own for each, own in sets)
        shapes += [
            text._replace(at=(corner[0] + text.at[0], y - baseline_of(text) * lay(text).size))
            for text in line
        ]
        y += max(each.below * own for each, own in sets) + 0.8 * LEADING * size
    return shapes, y - 0.8 * LEADING * size * bool(lines)
