"""Parts that show words and time: attention arcs, overviews, and likely tokens."""

from __future__ import annotations

import math
from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from simulator.diagram.context import Context
from simulator.diagram.shapes import Box, Heat, Hotspot, Line, Text
from simulator.engine import notation
from simulator.engine.expression import Array
from simulator.engine.moment import Moment
from simulator.engine.operands import Place
from simulator.models.figures.parts import Arcs, Guess, Opened, Overview, Rect, Series, Thumbnails, Token
from simulator.training.curves import envelope

MOST_WORDS = 12
_TURN = np.linspace(0, math.pi, 33)


class TimeAxis(NamedTuple):
    """A hotspot whose width is a node's time steps."""

    node: str
    length: int

    def opened_at(self, share: float) -> Opened:
        return Opened(self.node, max(0, min(int(share * self.length), self.length - 1)))


def draw_arcs(context: Context, arcs: Arcs) -> None:
    picture, rect, count = context.picture, arcs.rect, len(arcs.words)
    known = context.moment[Place(arcs.node)]
    weights, ready = known.values[arcs.row], known.done - arcs.row * count
    gradient = (
        context.moment[Place(arcs.node, gradient=True)] if arcs.node in context.graph.differentiated else None
    )
    shown = sorted({arcs.row, *np.argsort(-np.nan_to_num(np.abs(weights)))[: MOST_WORDS - 1].tolist()})
    shown = shown if count > MOST_WORDS else list(range(count))
    pitch, base = rect.width / len(shown), rect.bottom - 72
    centres = {word: rect.x + (slot + 0.5) * pitch for slot, word in enumerate(shown)}
    strongest = float(np.nan_to_num(np.abs(weights)).max()) or 1
    heading = f"What “{arcs.words[arcs.row]}” looks at"
    picture.add(Text((rect.centre[0], rect.y + 14), heading, 15, "muted", bold=True, width=rect.width))
    for word, x in centres.items():
        weight, chip = float(weights[word]), Rect(x - pitch / 2 + 1, base, pitch - 2, 30)
        strength = (
            min(1.0, abs(weight) / max(1.0, strongest)) if word < ready and math.isfinite(weight) else 0
        )
        if strength:
            middle, reach = (x + centres[arcs.row]) / 2, abs(x - centres[arcs.row]) / 2
            height = 26 + (base - rect.y - 62) * 2 * reach / rect.width if reach else 22
            points = np.stack([middle + (reach or 9) * np.cos(_TURN), base - height * np.sin(_TURN)], axis=1)
            picture.add(Line(points, "forward", 1 + 7 * strength, alpha=0.35 + 0.6 * strength))
        picture.add(
            Box(chip, "paper"),
            Box(chip, "share" if strength else "blank", alpha=0.15 + 0.85 * strength if strength else 1),
            Box(chip, "", "ink" if word == arcs.row else "", 2),
            Text(chip.centre, arcs.words[word], 16, width=chip.width - 4),
        )
        if word < ready:
            share = 0 <= weight <= 1 and math.isclose(weights.sum(), 1, rel_tol=1e-4)
            text = f"{weight:.0%}" if share and not 0 < weight < 0.005 else notation.brief(weight)
            picture.add(Text((x, base + 43), text, 14, "muted", width=pitch - 2))
        if gradient and arcs.row * count + word < gradient.done:
            text = notation.brief(float(gradient.values[arcs.row, word]))
            picture.add(Text((x, base + 61), text, 13, "backward", width=pitch - 2))
        picture.hotspots.append(Hotspot(chip, Opened(context.moment.tick.node, None, word)))


def through_time(moment: Moment, name: str, gradient: bool = False) -> Array:
    """A node as [time, unit], with NaN at the steps that the cursor has not finished."""
    trace, timeline, loop = moment.trace, moment.timeline, moment.trace.graph[name].loop
    assert loop
    values = (trace.gradient if gradient else trace.value)(name).reshape(loop.length, -1).astype(float)
    times = loop.times[:: -1 if gradient else 1]

    def finished_at(time: int) -> int:
        return (
            max(timeline.shares_of(name, time), default=0) if gradient else timeline.computed_at(name, time)
        )

    values[list(times[bisect_left(times, moment.cursor.position + 1, key=finished_at) :])] = np.nan
    return values


def draw_overview(context: Context, overview: Overview) -> None:
    rect, values = overview.rect, through_time(context.moment, overview.node, overview.gradient)
    context.picture.add(
        Heat(rect, values.T, "gradient" if overview.gradient else "value"), Box(rect, "", "faint", radius=0)
    )
    first, last = max(0, overview.window.start), min(len(values), overview.window.stop)
    if first < last:
        step = rect.width / len(values)
        context.picture.add(
            Box(
                Rect(rect.x + first * step, rect.y, (last - first) * step, rect.height).grown(2),
                "",
                "ink",
                2,
                3,
            )
        )
    context.picture.hotspots.append(Hotspot(rect, TimeAxis(overview.node, len(values))))


def draw_series(context: Context, series: Series) -> None:
    picture, rect = context.picture, series.rect
    values = through_time(context.moment, series.node)[:, 0]
    picture.add(Box(rect.grown(6), "cell", "faint"))
    picture.hotspots.append(Hotspot(rect, TimeAxis(series.node, len(values))))
    picture.add(Text((rect.centre[0], rect.bottom + 18), f"updates 1 to {len(values)}", 13, "muted"))
    times, known = envelope(values[np.isfinite(values)], 200)
    if len(known):
        low, high = float(known.min()), float(known.max())
        points = np.stack(
            [
                rect.x + (times + 0.5) / len(values) * rect.width,
                rect.y + (high - known) / (high - low or 1) * rect.height,
            ],
            axis=1,
        )
        picture.add(Line(points, "forward", 2.5), Box(Rect.dot(points[-1], 10), "forward", radius=5))
        for y, value in [(rect.y, high), (rect.bottom, low)][: 1 + (low < high)]:
            picture.add(Text((rect.x - 12, y), notation.brief(value), 14, "muted", "right"))


class Sample(NamedTuple):
    """A hotspot that stands for one sample of the batch."""

    position: int


def draw_thumbnails(context: Context, part: Thumbnails) -> None:
    sim, rect = context.sim, part.rect
    rows = sim.shown.data.column(part.column)[sim.shown.batch(sim.step)]
    fitting = int(rect.width / 34)
    first = context.trace.sample // fitting * fitting
    side = min(rect.height, rect.width / min(len(rows), fitting) - 6)
    for k, row in enumerate(rows[first : first + fitting]):
        own, chosen = (
            Rect(rect.x + k * (side + 6), rect.centre[1] - side / 2, side, side),
            first + k == context.trace.sample,
        )
        pixels = np.append(row, [np.nan] * (-len(row) % part.columns)).reshape(-1, part.columns)
        context.picture.add(
            Heat(own, pixels), Box(own, "", "ink" if chosen else "faint", 2.5 if chosen else 1, 2)
        )
        context.picture.hotspots.append(Hotspot(own, Sample(first + k)))


def draw_guess(context: Context, guess: Guess) -> None:
    picture, rect, known = context.picture, guess.rect, context.moment[guess.place]
    picture.add(Box(rect, "paper" if known.done else "blank", "border"))
    values = np.nan_to_num(known.values.ravel()[: known.done])
    for row, likely in enumerate(np.argsort(-values, kind="stable")[:3].tolist()):
        y, value = rect.y + 2 + row * 17, float(known.values.flat[likely])
        bar = Rect(rect.x + 2, y, max(0, min(1, values[likely])) * (rect.width - 4), 16)
        picture.add(
            Box(bar, "share", radius=3, alpha=0.55),
            Text(
                (rect.x + 5, y + 8),
                guess.classes[likely],
                13,
                align="left",
                bold=not row,
                width=rect.width - 44,
            ),
            Text((rect.right - 4, y + 8), notation.brief(value), 12, align="right", width=34),
        )


def draw_token(context: Context, token: Token) -> None:
    known = context.moment[token.place]
    if known.done < known.values.size:
        context.picture.add(Box(token.rect, "blank"))
    else:
        word = token.classes[int(known.values.argmax())] if known.values.any() else "·"
        context.picture.add(Text(token.rect.centre, word, 17, width=token.rect.width))
