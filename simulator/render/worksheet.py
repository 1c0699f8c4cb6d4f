"""An exercise on paper: what is given, the equations, and the blanks. The key has them filled in."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from simulator.diagram.camera import Camera
from simulator.diagram.compose import diagram_of
from simulator.diagram.highlights import number_blanks
from simulator.diagram.shapes import Box, Picture, Text
from simulator.engine import notation
from simulator.engine.explain import explain, workings
from simulator.engine.moment import Moment
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor, Tick
from simulator.engine.words import tr
from simulator.models.figures.parts import Rect
from simulator.render import pages
from simulator.render.cards import Column
from simulator.render.slides import Placed
from simulator.scene import captions, exercises
from simulator.scene.exercises import Question
from simulator.scene.simulation import Simulation

A4 = (595.28, 841.89)  # points
WIDTH, MARGIN = 880, 60  # in the picture's units
MOST_GIVEN, MOST_EQUATIONS = 120, 80  # numbers of one tensor; lines


def _line(width: float, formula: str, size: float = 17, colour: str = "ink") -> Picture:
    column = Column(width)
    column.maths(formula, size, colour, "left")
    return column.picture()


def _title(width: float, words: str, size: float = 17) -> Picture:
    column = Column(width, 10)
    column.words(words, size, "ink", bold=True)
    return column.picture()


def _given(own: Simulation) -> Iterator[str]:
    graph, trace = own.shown.graph, own.trace
    for node in graph.with_role("input", "constant", "noise", "weight"):
        values, symbol = trace.value(node.name), trace.symbol(Place(node.name))
        if values.size > MOST_GIVEN:
            yield symbol + notation.text(" " + tr("has too many numbers to list"))
            continue
        rows = (
            ", ".join(notation.tex(each, 6) for each in row)
            for row in values.reshape(-1, node.shape[-1]).tolist()
        )
        if node.loop and len(node.shape) == 1:
            yield r", \; ".join(
                f"{trace.symbol(Place(node.name, time))} = [{row}]" for time, row in enumerate(rows)
            )
        elif len(node.shape) == 2 and 1 < node.shape[0] <= 8 and node.shape[1] <= 6:
            cells = r" \\ ".join(row.replace(",", " &") for row in rows)
            yield rf"{symbol} = \begin{{bmatrix}} {cells} \end{{bmatrix}}"
        else:
            yield f"{symbol} = [" + "; ".join(rows) + "]"
    used = {
        name
        for stage in trace.stages
        if stage.title
        for name in re.findall(r"\$\{?(\w+)", stage.rule.formula)
    }
    for name in sorted(used & trace.scopes[0].keys() - {"w", "g"}):
        setting = float(np.ravel(trace.scopes[0][name])[0])
        yield f"{trace.symbols.get(name, name)} = {notation.tex(setting, 6)}"
    for name, value, time, unit in own.setup.holds:
        yield f"{trace.symbol(Place(name, time), unit)} = {notation.tex(value)}" + notation.text(
            " " + tr("(held)")
        )


def _equations(own: Simulation, asked: list[Question]) -> list[str]:
    """Of the operations up to the last blank. One time step stands for them all."""
    last = max(question.reference.ticks(own.timeline)[-1] for question in asked)
    updated = {question.reference.place.node for question in asked if question.reference.updated}
    first_of: dict[Tick, int] = {}
    for index, tick in enumerate(own.timeline.ticks[1 : last + 1], start=1):
        if tick.kind != "stage" or not tick.node or tick.node in updated:
            first_of.setdefault(tick._replace(time=None), index)
    return [exercises.formula_at(own.moment, index) for index in list(first_of.values())[:MOST_EQUATIONS]]


def givens(own: Simulation, asked: list[Question], width: float) -> list[Picture]:
    return [
        _title(width, tr("Given")),
        *(_line(width, formula) for formula in _given(own)),
        _title(width, tr("Equations")),
        *(_line(width, formula) for formula in _equations(own, asked)),
    ]


def tolerance_note(own: Simulation) -> str:
    exercise = own.exercise
    note = tr(
        "An answer is right within {amount} or {percent}%.",
        amount=f"{exercise.tolerance:g}",
        percent=f"{exercise.percent:g}",
    )
    asks_for_update = any(blank.startswith("updated") for blank in exercise.blanks)
    return f"{note} {tr('A new weight needs enough digits to show its change.') * asks_for_update}".strip()


def _blank(own: Simulation, number: int, question: Question, key: bool) -> Picture:
    column = Column(WIDTH, 8)
    answer = notation.tex(question.answer, 6) if key else ""
    column.maths(rf"\text{{{number}.}} \; {question.symbol} = {answer}", 20, align="left")
    if key:
        place, flat, updated = question.reference
        end = Moment(own.trace, own.timeline, Cursor(question.reference.ticks(own.timeline)[-1]))
        for line in [explain(end, flat).numbers] if updated else workings(end, place, flat or 0):
            column.maths(line, 16, "muted", "left")
    else:
        column.shapes.append(Box(Rect(260, column.y - 8, WIDTH - 260, 1), "wire", radius=0))
        column.y += 22
    return column.picture()


def _blocks(sim: Simulation, student: str, key: bool) -> Iterator[tuple[Picture, float]]:
    """Each with the height that it takes."""
    own = exercises.for_student(sim, student)
    asked = exercises.questions(own)
    exercises.show_what_is_earned(own, asked, {each.name: each.answer for each in asked if key})
    top = Column(WIDTH)
    top.words(tr("Answer key: {title}", title=tr(sim.title)) if key else tr(sim.title), 26, "ink", bold=True)
    top.words(tr("Name: {name}", name=student or "_" * 40), 17, "ink")
    top.prose(captions.pieces(sim.exercise.instructions), 17)
    top.words(tolerance_note(own))
    diagram = diagram_of(own, buttons=False)
    if not key:
        number_blanks(diagram, own.shown.graph, {k: each.reference for k, each in enumerate(asked, 1)})
    yield top.picture(), top.y
    yield diagram, min(640, diagram.bounds.height * WIDTH / diagram.bounds.width) + 20
    blanks = [_blank(own, number, each, key) for number, each in enumerate(asked, 1)]
    for block in [*([] if key else givens(own, asked, WIDTH)), _title(WIDTH, tr("Answers")), *blanks]:
        yield block, block.bounds.height


def sheets(sim: Simulation, student: str, key: bool) -> Iterator[list[Placed]]:
    size = pages.vector_size(A4)
    scale = size[0] / (WIDTH + 2 * MARGIN)
    page: list[Placed] = []
    y: float = MARGIN
    number = 1

    def footer(number: int) -> Placed:
        line = Text(
            (0, 0),
            "  ·  ".join(filter(None, [student, tr(sim.title), str(number)])),
            14,
            "muted",
            width=WIDTH,
        )
        area = Rect(0, size[1] - MARGIN * scale, size[0], MARGIN * scale)
        return Placed(Picture(area, [line]), area, Camera(0, 0, scale))

    for picture, height in _blocks(sim, student, key):
        if page and y + height > size[1] / scale - MARGIN:
            yield [*page, footer(number)]
            page, y, number = [], MARGIN, number + 1
        area = Rect((MARGIN - 6) * scale, (y - 4) * scale, (WIDTH + 12) * scale, (height + 4) * scale)
        is_text = picture.bounds.height <= height + 1 and picture.bounds.width == WIDTH
        page.append(
            Placed(picture, area, Camera(WIDTH / 2, height / 2 - 2, scale))
            if is_text
            else pages.whole(picture, area)
        )
        y += height
    yield [*page, footer(number)]
