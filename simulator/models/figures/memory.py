"""A Hopfield network as pictures: the pattern, the probe, the state, the weights, and the energy."""

from simulator.engine.operands import Place
from simulator.engine.words import tr
from simulator.models.figures.parts import (
    Button,
    Focus,
    Numbers,
    Rect,
    Ring,
    Series,
    Sheet,
    Thumbnails,
    picture_columns,
)

SIDE, PITCH, TOP = 230, 275, 112


def draw_memory(sheet: Sheet, focus: Focus) -> None:
    graph = sheet.graph
    units, loop = graph["s"].size, graph["s"].loop
    assert loop
    columns = picture_columns(units)
    finished = focus.opened.node not in ("", "s0", "field0")
    time = focus.opened.time if focus.opened.time is not None else loop.length - 1 if finished else 0

    small = 150 if focus.staged else SIDE

    def square(
        place: Place, column: int, across: int, heading: str, y: float = TOP, paint: bool = False
    ) -> None:
        cell, x = min(60, (SIDE if y == TOP else small) / across), column * PITCH
        sheet.caption(x + SIDE / 2, y - 42, heading, "heading", width=PITCH - 10)
        sheet.add(
            Numbers(
                place,
                (x + (SIDE - across * cell) / 2, y),
                across,
                (cell, cell),
                "top",
                paint=(-1, 1) if paint else None,
            )
        )

    sheet.caption(0, 26, tr("Patterns"), "heading", align="left")
    sheet.add(Thumbnails("targets", Rect(80, 4, 3 * PITCH + SIDE - 80, 44), columns))
    square(
        Place("target"), 0, columns, tr("Pattern") if focus.staged else tr("Pattern: draw on it"), paint=True
    )
    square(Place("x"), 1, columns, tr("Probe") if focus.staged else tr("Probe: draw on it"), paint=True)
    square(
        Place("s", time),
        2,
        columns,
        tr("State, update {time} of {length}", time=time + 1, length=loop.length),
    )
    square(Place("field", time), 3, columns, tr("Fields"))
    middle = TOP + min(SIDE, -(-units // columns) * min(60, SIDE / columns)) / 2
    turn = graph["turn"].values
    if turn is not None and turn[time].sum() == 1:
        (row, column), cell = divmod(int(turn[time].argmax()), columns), min(60, SIDE / columns)
        corner = (2 * PITCH + (SIDE - columns * cell) / 2 + column * cell, TOP + row * cell)
        sheet.add(Ring(Rect(*corner, cell, cell)))
    sheet.time = time
    sheet.wire("s_previous", "s", (PITCH + SIDE + 4, middle), (2 * PITCH - 4, middle))
    sheet.wire("s", "field", (2 * PITCH + SIDE + 4, middle), (3 * PITCH - 4, middle))
    buttons = 2 * middle - TOP + 12
    sheet.add(
        Button(Rect(15, buttons, SIDE - 30, 30), tr("Store all patterns"), command="store"),
        Button(Rect(PITCH + 15, buttons, SIDE - 30, 30), tr("Damage the pattern"), command="damage"),
    )
    lower = buttons + (56 if focus.staged else 96)
    square(Place("W"), 0, units, tr("Weights"), lower)
    sheet.caption(PITCH + 50, lower - 42, tr("Energy"), "heading", align="left")
    sheet.add(Series("energy", Rect(PITCH + 50, lower, 2 * PITCH + 70, small - 20)))
    sheet.vector("energy", 3 * PITCH + SIDE - 27, lower + 20, label="top")
    sheet.vector("loss", 3 * PITCH + SIDE - 27, lower + 110, label="top")
    sheet.bounds = Rect(-8, 0, 3 * PITCH + SIDE + 16, lower + small + 6)
