"""The stage as a room sees it: a heading, the panels, and beneath them the caption and the tick's formula.

The projector, a lesson's PDF and videos all lay it out here, for 1280 × 720, and scale it to their own size.
"""

from __future__ import annotations

from typing import NamedTuple

from simulator.diagram.camera import Camera, following
from simulator.diagram.compose import explanation_of
from simulator.diagram.shapes import Box, Picture, Text
from simulator.engine.ticks import Cursor
from simulator.engine.words import named, tr
from simulator.models.figures.head import head_prefixes
from simulator.models.figures.parts import Point, Rect
from simulator.render.cards import Column, fitted, tick_heading, tick_sentence
from simulator.render.cells import SMALLEST_DIGITS, SMALLEST_ON_STAGE
from simulator.render.panels import PANELS, on_stage
from simulator.render.text import extent
from simulator.scene import answers
from simulator.scene.captions import Piece, caption_of, has_moved_on
from simulator.scene.simulation import Simulation

SLIDE = (1280, 720)
HEADING, BAND, CAPTION_BAND = 44, 176, 112
PANEL_TYPE, DIAGRAM_TYPE = 1.4, 1.3  # how much larger than in the window


class Placed(NamedTuple):
    picture: Picture
    area: Rect  # on the device
    camera: Camera
    background: str = "paper"
    smallest_digits: float = SMALLEST_DIGITS


def scale_for(size: Point, page: Point = SLIDE) -> float:
    return min(size[0] / page[0], size[1] / page[1])


def _explains(sim: Simulation) -> bool:
    return sim.view.explained and "diagram" in on_stage(sim)


def layout(sim: Simulation, size: Point) -> dict[str, Rect]:
    """Where the heading, each panel and the band go."""
    scale, (width, height), names = scale_for(size), size, on_stage(sim)
    band = round(scale * (BAND if _explains(sim) else CAPTION_BAND * bool(caption_of(sim))))
    top, margin = round(HEADING * scale), round(10 * scale)
    areas = {"heading": Rect(0, 0, width, top)} | (
        {"band": Rect(0, height - band, width, band)} if band else {}
    )
    rows = [names[:2], names[2:]] if len(names) == 4 else [names]
    high = (height - top - band - margin) // len(rows)
    for k, row in enumerate(rows):
        x, unit = margin, (width - margin * (len(row) + 1)) / sum(PANELS[name].share for name in row)
        for name in row:
            areas[name] = Rect(x, top + margin // 2 + k * high, round(unit * PANELS[name].share), high)
            x += round(unit * PANELS[name].share) + margin
    return areas


def type_size(sim: Simulation, name: str) -> float:
    """Three or four panels have no room for the largest type."""
    if name in ("heading", "band"):
        return 1
    if name == "heads" and len(head_prefixes(sim.shown.graph)) > 2:
        return 1  # their maps need the room more than their labels do
    if on_stage(sim) in (["chain"], ["numbers"]):
        return 2.2
    return (DIAGRAM_TYPE if name == "diagram" else PANEL_TYPE) * (1 if len(on_stage(sim)) < 3 else 0.82)


def heading(sim: Simulation, width: float, height: float) -> Picture:
    details = [named(sim.run.name)] * (
        sum(run.compared for run in sim.runs) > 1 and not sim.view.side_by_side
    )
    details += [tr("step {step}", step=f"{sim.step:,}")] * bool(sim.step)
    if not sim.shown.learns:
        details = [f"{sim.view.question[:40] if sim.view.question else ''}  →  {answers.answer(sim)}"]
    if sim.stop and sim.position is not None:
        details.append(f"{sim.position + 1} / {len(sim.lesson.stops)}")
    right = Text((width - 20, height / 2), "   ·   ".join(details), 20, "muted", "right", width=width * 0.55)
    title = Text(
        (20, height / 2), tr(sim.title), 22, align="left", bold=True, width=width - 70 - extent(right).width
    )
    return Picture(Rect(0, 0, width, height), [title, right])


def band(sim: Simulation, width: float, height: float) -> Picture:
    picture, caption = Picture(Rect(0, 0, width, height)), caption_of(sim)
    words = Rect(24, 10, width - 48, height - 20)
    if _explains(sim) and has_moved_on(sim):
        caption = []
    if _explains(sim) and not (caption and sim.cursor == Cursor()):
        words, explanation = words._replace(width=width * 0.5 - 36), explanation_of(sim)
        card = Rect(width * 0.5, 8, width * 0.5 - 14, height - 16)

        def formulas(column: Column, share: float) -> None:
            if not explanation.extra:  # three lines would be too small to read
                column.maths(explanation.formula, 31 * share)
            column.maths(explanation.numbers, 27 * share)
            if explanation.extra:
                column.maths(explanation.extra, 22 * share, "muted")

        picture.add(Box(card, "paper", sim.moment.tick.phase, 2, 10), *fitted(card.grown(-8), formulas))
        if not caption:
            picture.add(*tick_heading(sim, words._replace(y=14, height=36)))
            words, caption = words._replace(y=56, height=height - 66), [Piece(tick_sentence(sim))]
    picture.add(*fitted(words, lambda column, share: column.prose(caption, 26 * share)))
    return picture


def drawn(sim: Simulation, name: str, room: Point) -> Picture:
    return {"heading": heading, "band": band}.get(name, PANELS[name].draw if name in PANELS else band)(
        sim, *room
    )


def camera_on(picture: Picture, size: Point, magnify: float) -> Camera:
    """A card of text may have come out taller than its room."""
    zoom = min(magnify, size[1] / picture.bounds.height)
    return Camera(*picture.bounds.centre, zoom)


def placed(sim: Simulation, name: str, area: Rect, magnify: float, before: Camera | None = None) -> Placed:
    size = area.width, area.height
    picture = drawn(sim, name, (area.width / magnify, area.height / magnify))
    if name != "diagram":
        return Placed(
            picture, area, camera_on(picture, size, magnify), "panel" if name == "band" else "paper"
        )
    camera = (
        Camera.restored(sim.view.camera, size)
        if sim.view.camera
        else following(picture, size, before, sim.cursor.number is not None, magnify)
    )
    return Placed(picture, area, camera, smallest_digits=SMALLEST_ON_STAGE * magnify)


def slide(sim: Simulation, size: Point, before: Camera | None = None) -> dict[str, Placed]:
    """`before` is where the diagram's camera was, so that it moves no more than it must."""
    scale = scale_for(size)
    return {
        name: placed(sim, name, area, scale * type_size(sim, name), before)
        for name, area in layout(sim, size).items()
    }
