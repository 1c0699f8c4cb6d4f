"""Parts that show words and time: overviews and likely tokens."""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from simulator.diagram.context import Context
from simulator.diagram.shapes import Box, Heat, Hotspot, Line, Shape, Text
from simulator.engine import notation
from simulator.engine.expression import Array
from simulator.engine.moment import Moment
from simulator.engine.words import tr
from simulator.models.figures.matrices import START
from simulator.models.figures.parts import Guess, Opened, Overview, Rect, Series, Thumbnails, Token
from simulator.training.curves import envelope
from simulator.training.decoding import chances

BAR_PITCH = 17


class TimeAxis(NamedTuple):
    """A hotspot whose width is a node's time steps."""

    node: str
    length: int

    def opened_at(self, share: float) -> Opened:
        return Opened(self.node, max(0, min(int(share * self.length), self.length - 1)))


def through_time(moment: Moment, name: str, gradient: bool = False) -> Array:
    """A node as [time, unit], with NaN at the steps that the cursor has not finished."""
    trace, timeline, loop = moment.trace, moment.timeline, moment.trace.graph[name].loop
    assert loop
    values = (trace.gradient if gradient else trace.value)(name).reshape(loop.length, -1).astype(float)
    times = loop.times[:: -1 if gradient else 1]

    def is_open(time: int) -> bool:
        made = timeline.shares_of(name, time) if gradient else [timeline.computed_at(name, time)]
        return not moment.progress(max(made, default=0), 1)

    values[list(times[bisect_left(times, True, key=is_open) :])] = np.nan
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
    picture.add(
        Text((rect.centre[0], rect.bottom + 18), tr("updates 1 to {count}", count=len(values)), 13, "muted")
    )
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
    if len(rows) > fitting:
        fitting, rect = fitting - 1, rect._replace(width=rect.width - 34)
        context.picture.add(Text((rect.right + 14, rect.centre[1]), "…", 18, "muted"))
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
    whole = known.values.reshape(-1, known.values.shape[-1])[guess.row]
    sim, decoded = context.sim, context.sim.decoded
    if guess.tempered:
        how = sim.shown.model.decoding(sim.shown.data.signature)
        if not (how and decoded):
            return
        scores = context.trace.value(context.graph[guess.place.node].inputs["x"])
        whole = chances(scores[guess.row], how)
        heading = tr("drawn at T = {temperature:g}", temperature=how.temperature) + tr(
            ", top {top_k}", top_k=how.top_k
        ) * bool(how.top_k)
        picture.add(
            Text((rect.centre[0], rect.y - 14), heading, 15, "forward", bold=True, width=rect.width + 20)
        )
    values = np.fmax(whole[: max(0, known.done - guess.row * len(whole))], 0)  # NaN ranks last
    listed, drawn = (-values).argsort(kind="stable")[:3].tolist(), None
    if guess.chosen and (chosen := context.moment[guess.chosen]).done == len(whole):
        drawn = int(chosen.values.argmax())
    elif decoded and len(values) == len(whole):
        token = min(sim.view.token, len(decoded) - 1) - (len(known.values) - 1 - guess.row)
        drawn = decoded[token] if token >= 0 else None
    if drawn is not None and drawn not in listed:
        listed[-1] = drawn
    bars = tuple(
        [(guess.classes[k], round(min(1, values.item(k)) * (rect.width - 4)), k == drawn) for k in listed]
    )
    picture.add(*_named_bars(rect, bars))
    for row, likely in enumerate(listed):
        at = rect.right - 4, rect.y + 10 + row * BAR_PITCH
        picture.add(Text(at, notation.brief(whole.item(likely)), 12, align="right", width=34))


@lru_cache(maxsize=200)
def _named_bars(rect: Rect, bars: tuple[tuple[str, int, bool], ...]) -> list[Shape]:
    """Each has a name, a length, and whether it is the one that was drawn."""
    boxes: list[Shape] = [Box(rect, "paper" if bars else "blank", "border")]
    names, boldest = [], next((row for row, (*_, drawn) in enumerate(bars) if drawn), 0)
    for row, (name, length, drawn) in enumerate(bars):
        bar = Rect(rect.x + 2, rect.y + 2 + row * BAR_PITCH, length, 16)
        boxes.append(Box(bar, "share", radius=0, alpha=0.55))
        boxes += [Box(bar._replace(width=rect.width - 4), "", "ink", 1.4, 3)] * drawn
        names.append(
            Text((rect.x + 5, bar.y + 8), name, 13, align="left", bold=row == boldest, width=rect.width - 44)
        )
    return [*boxes, *names]


def draw_token(context: Context, token: Token) -> None:
    known = context.moment[token.place]
    if known.done < known.values.size:
        context.picture.add(Box(token.rect, "blank"))
    else:
        nothing = "·" if context.graph[token.place.node].source.startswith("target") else START
        word = token.classes[int(known.values.argmax())] if known.values.any() else nothing
        context.picture.add(Text(token.rect.centre, word, 17, width=token.rect.width))
