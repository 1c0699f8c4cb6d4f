"""One neuron, with the parts of the nerve cell that it is named after."""

from simulator.engine.operands import Place
from simulator.engine.words import tr
from simulator.models.figures.parts import CELL, Edges, Frame, Neurons, Numbers, Rect, Sheet

MOST_DENDRITES = 9
BODY = 520


def draw_neuron(sheet: Sheet) -> None:
    inputs = sheet.node("x").size
    lines = inputs + sheet.has("b")
    height = max(340, lines * 60) if inputs <= MOST_DENDRITES else 420
    middle = 50 + height / 2
    sheet.add(Frame(Rect.around(BODY + 60, middle, 290, 190), 95))
    for x, part, meaning in [
        (250, tr("Dendrites"), tr("inputs × weights")),
        (BODY + 60, tr("Cell body"), tr("sum and threshold")),
        (830, tr("Axon"), tr("output")),
    ]:
        sheet.caption(x, 10, part, "heading")
        sheet.caption(x, 32, meaning)
    (_dendrites if inputs <= MOST_DENDRITES else _retina)(sheet, middle, height)

    sheet.wire("z", "y", (BODY - 14, middle), (BODY + 96, middle))
    sheet.operator(BODY - 30, middle, "z")
    sheet.vector("z", BODY + 36, middle - 13, label="top")
    sheet.add(Neurons("y", ((BODY + 132, middle),), 72))
    sheet.caption(
        BODY + 60, middle + 60, tr("threshold {value:g}", value=sheet.node("y").options["threshold"])
    )
    sheet.wire("y", "", (BODY + 168, middle), (850, middle), heavy=True)
    sheet.vector("y", 880, middle - 13, label="top")
    for row, (name, meaning) in enumerate(
        [("target", tr("target")), ("error", tr("error")), ("loss", tr("loss"))]
    ):
        sheet.vector(name, 880, middle + 50 + 34 * row)
        sheet.caption(916, middle + 63 + 34 * row, meaning, align="left")
    sheet.bounds = Rect(0, 0, 970, 60 + height)


def _dendrites(sheet: Sheet, middle: float, height: float) -> None:
    inputs = sheet.node("x").size
    pitch = min(110, height / (inputs + sheet.has("b")))
    top = middle - pitch * (inputs + sheet.has("b") - 1) / 2
    end = ((BODY - 46, middle),)
    sheet.add(
        Numbers(Place("x"), (20, top - CELL[1] / 2), 1, label="top", pitch=pitch),
        Edges("w", "z", tuple((76, top + k * pitch) for k in range(inputs)), end),
    )
    if sheet.has("b"):
        sheet.caption(47, top + inputs * pitch, "+1", "word")
        sheet.add(Edges("b", "z", ((76, top + inputs * pitch),), end))


def _retina(sheet: Sheet, middle: float, height: float) -> None:
    """Many inputs are a picture, and so are their weights."""
    inputs = sheet.node("x").size
    columns = round(inputs**0.5)
    cell = (180 / columns, 180 / -(-inputs // columns))
    sheet.caption(200, middle, r"\times", "maths")
    sheet.wire("", "z", (404, middle), (BODY - 46, middle), heavy=True)
    sheet.add(
        Numbers(Place("x"), (0, middle - 90), columns, cell, "top", paint=(0, 1)),
        Numbers(Place("w"), (220, middle - 90), columns, cell, "top"),
        Numbers(Place("change_w"), (265, middle + 124), columns, (cell[0] / 2, cell[1] / 2), "left"),
    )
    if sheet.has("b"):
        sheet.vector("b", 310, middle - 160)
