"""Pictures that are mostly text, and so need fonts to be laid out: explanations and the chain rule."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from simulator.diagram.compose import chain_of, explanation_of
from simulator.diagram.networks import curve_shapes
from simulator.diagram.shapes import Box, Line, Picture, Shape, Text
from simulator.engine import notation
from simulator.engine.explain import workings
from simulator.engine.moment import Moment
from simulator.engine.notation import brief, factor, plain, tex
from simulator.engine.operands import Cells
from simulator.engine.words import path_of, tr
from simulator.models.figures.parts import Point, Rect
from simulator.render.prose import flowed
from simulator.render.text import extent, from_top
from simulator.scene.captions import Piece
from simulator.scene.simulation import Simulation

_SHRINKING = (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5, 0.4)


class Column:
    """Things stacked from the top down."""

    def __init__(self, width: float, y: float = 0, left: float = 0) -> None:
        self.width, self.y, self.left = width, y, left
        self.shapes: list[Shape] = []

    def words(self, text: str, size: float = 15, colour: str = "muted", x: float = 0, **more: Any) -> None:
        self._put(
            Text(
                (self.left + x, self.y),
                text,
                size,
                colour,
                "left",
                width=self.width - 2 * x,
                wraps=True,
                **more,
            )
        )

    def maths(self, formula: str, size: float, colour: str = "ink", align: str = "centre") -> None:
        x = self.left + self.width / 2 * (align == "centre")
        self._put(
            Text(
                (x, self.y),
                formula,
                size,
                colour,
                align,
                maths=True,
                width=self.width - 20,
                wraps=True,
            )
        )

    def prose(self, pieces: Sequence[Piece], size: float, colour: str = "ink") -> None:
        """Words with maths among them."""
        shapes, bottom = flowed(pieces, (self.left, self.y), self.width, size, colour)
        self.shapes += shapes
        self.y = bottom + 12

    def _put(self, text: Text) -> None:
        placed, bottom = from_top(text)
        self.shapes.append(placed)
        self.y = bottom + 12

    def card_since(self, top: float) -> None:
        self.shapes.insert(0, Box(Rect(0.5, top, self.width - 1, self.y - top), "paper", "border", radius=8))

    def picture(self) -> Picture:
        return Picture(Rect(0, 0, self.width, self.y + 1), self.shapes)


def fitted(area: Rect, write: Callable[[Column, float], object]) -> list[Shape]:
    """In the largest type that leaves nothing cut off, halfway down `area`."""
    for share in _SHRINKING:
        column = Column(area.width, left=area.x)
        write(column, share)
        if column.y - 12 <= area.height:
            break
    column = Column(area.width, area.y + max(0, area.height - column.y + 12) / 2, area.x)
    write(column, share)
    return column.shapes


def tick_heading(sim: Simulation, rect: Rect) -> list[Shape]:
    """The phase on a pill, and what the tick does. The type is sized to `rect`."""
    moment, scale = sim.moment, rect.height / 26
    phase, pill, title = moment.tick.phase, rect._replace(width=92 * scale), explanation_of(sim).title
    if len(moment.active) > 1:
        title = (moment.level == "block" and path_of(sim.timeline.block(moment.tick))) or tr(
            "the whole phase"
        )
    at = pill.right + 10 * scale, rect.centre[1]
    return [
        Box(pill, phase, radius=13 * scale),
        Text(pill.centre, tr(phase.title()), 14 * scale, "paper", bold=True, width=pill.width - 8),
        Text(at, title, 16 * scale, align="left", bold=True, width=rect.right - at[0]),
    ]


def tick_sentence(sim: Simulation) -> str:
    moment, sentence = sim.moment, explanation_of(sim).sentence
    if moment.tick.phase == "start" and sim.description and not sim.step:
        return tr(sim.description)
    several = tr("{count} operations; the last is shown.", count=f"{len(moment.active):,}")
    return f"{several} {sentence}" if len(moment.active) > 1 else sentence


def explanation_card(sim: Simulation, width: float) -> Picture:
    explanation, moment = explanation_of(sim), sim.moment
    phase, column = moment.tick.phase, Column(width, 38)
    column.shapes += tick_heading(sim, Rect(0, 0, width, 26))
    column.words(tick_sentence(sim))
    top = column.y
    column.y += 14
    column.maths(explanation.formula, 23)
    if moment.cursor.number is not None and explanation.symbols not in ("", explanation.formula):
        column.maths(explanation.symbols, 16, "muted")
    column.y += 3
    column.maths(explanation.numbers, 19)
    if explanation.extra:
        column.maths(explanation.extra, 16, "muted")
    if curve := explanation.curve:
        rect = Rect(width / 2 - 130, column.y + 6, 150, 46)
        column.shapes += curve_shapes(curve, rect, phase, point=True, tangent=True)
        column.shapes.append(
            Text(
                (rect.right + 22, rect.centre[1]),
                tr("slope {slope}", slope=plain(curve.slope, 3)),
                14,
                "muted",
                "left",
            )
        )
        column.y = rect.bottom + 18
    if explanation.clipping:
        _draw_clipping(column, *explanation.clipping)
    column.card_since(top)
    return column.picture()


def _draw_clipping(column: Column, length: float, limit: float) -> None:
    """The gradient before and after, as arrows along its own direction."""
    left, scale = 64, (column.width - 140) / max(length, limit) if math.isfinite(length) else 0
    for name, size, colour in [(tr("before"), length, "backward"), (tr("after"), min(length, limit), "clip")]:
        y, end = column.y + 6, left + max(2, size * scale if scale else 0)
        column.shapes += [
            Text((12, y), name, 14, "muted", "left"),
            Line(((left, y), (end, y)), colour, 3, arrow=True),
            Text((max(end, left + limit * scale) + 8, y), plain(size, 3), 14, colour, "left"),
        ]
        column.y += 24
    column.shapes.append(
        Line(
            ((left + limit * scale, column.y - 52), (left + limit * scale, column.y - 8)),
            "ink",
            1.2,
            dashed=True,
        )
    )


def chain_card(sim: Simulation, width: float) -> Picture:
    column, chain = Column(width, 12), chain_of(sim)
    if chain is None:
        hint = tr("Click one weight to see the chain rule from the loss to it, and each use's share.")
        if sim.shown.graph.changes:
            hint = tr("This model learns by a rule of its own, without the chain rule.")
        column.words(hint, 14, x=12)
        column.card_since(0.5)
        return column.picture()
    others = (" + " + notation.text(tr("other paths"))) * bool(chain.other_paths)
    numbers = " + ".join(r" \times ".join(factor(link.value, 3) for link in path) for path in chain.paths)
    numbers += f" + {factor(chain.other_paths, 3)}" * bool(chain.other_paths)
    symbols = " + ".join(r" \cdot ".join(link.symbol for link in path) for path in chain.paths)
    column.maths(f"{chain.symbol} = {symbols}{others}", 15)
    column.maths(f"= {numbers} = {tex(chain.gradient)}", 16, "backward")
    if len(chain.shares) > 1:
        column.words(tr("Each use's share"), 13, x=12, bold=True)
        longest = max(abs(share.value) for share in chain.shares)
        middle, reach = width / 2, width / 2 - 90
        for share in chain.shares:
            length, y = share.value / longest * reach if 0 < longest < math.inf else 0, column.y + 3
            bar = Rect(middle + min(0, length), y - 7, max(1, abs(length)), 14)
            column.shapes += [
                Text((12, y), share.label, 13, "muted", "left", width=74),
                Box(bar, "backward", radius=0, alpha=1 if share.reached else 0.3),
                Text((width - 12, y), brief(share.value), 13, align="right"),
            ]
            column.y += 19
    column.card_since(0.5)
    return column.picture()


def hover_card(moment: Moment, cells: Cells, pointer: Point, size: Point) -> list[Shape]:
    """A number's name and value, and the sums that made it. It goes beside the pointer, inside `size`."""
    place, flat = cells.place, cells.flat[0]
    known, is_weight = moment[place], place.node in moment.trace.graph.spans
    symbol = moment.trace.symbol(place, flat, inline=True, mean=moment.averaged and is_weight)
    lines = [notation.phrase(tr("{name} is not computed yet"), name=symbol)]
    if flat < known.done:
        lines = [
            f"{symbol} = {tex(float(known.values.flat[flat]), 8)}"
            + notation.text(" " + tr("so far")) * (not known.complete)
        ]
        lines += workings(moment, place, flat)
    texts = [
        Text(
            (0, 0),
            line,
            16 if k else 18,
            "muted" if k else "ink",
            "left",
            maths=True,
            width=min(440, size[0] - 30),
            wraps=True,
        )
        for k, line in enumerate(lines)
    ]
    width = max(extent(text).width for text in texts) + 22
    height = sum(extent(text).height + 8 for text in texts) + 12
    x = max(2, min(pointer[0] + 18, size[0] - width - 2))
    y = pointer[1] + 24 if pointer[1] + 26 + height < size[1] else max(2, pointer[1] - 18 - height)
    shapes: list[Shape] = [Box(Rect(x, y, width, height), "paper", "wire")]
    for text in texts:
        placed, y = from_top(text._replace(at=(x + 11, y + 8 + 2 * (text is texts[0]))))
        shapes.append(placed)
    return shapes
