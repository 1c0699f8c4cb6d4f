"""Layers of neurons joined by weighted edges. Each unit reads left to right: sum, activation, output."""

from collections.abc import Mapping

from simulator.engine.operands import Place
from simulator.engine.words import tr
from simulator.models.figures.parts import CELL, Button, Edges, Focus, Neurons, Numbers, Point, Rect, Sheet

MOST_NEURONS = 12  # wider layers are laid out automatically, as matrices
BODY, TOP = 56, 142
WIDE, HIGH = CELL


def draw_layers(
    sheet: Sheet, layers: tuple[int, ...], focus: Focus, names: Mapping[str, str] | None = None
) -> None:
    """`names` is for a network whose nodes are not called W1, z1, a1 and so on. Its sizes are fixed."""
    if max(layers) > MOST_NEURONS:
        return
    tallest = max(layers) + 1
    pitch = max(66, min(620 / tallest, 190) if focus.corrected else min(500 / tallest, 162))
    to_bias = min(pitch, 170 if focus.corrected else 128)
    heading = 44 if focus.staged else 12  # on a stage it takes the buttons' place
    height = tallest * pitch
    gap = 230 if len(layers) <= 3 else 150

    def named(role: str, k: int) -> str:
        return names.get(f"{role}{k}", "") if names else f"{role}{k}"

    def rows(count: int) -> list[float]:
        return [TOP + (height - 2 * pitch) / 2 + (k - (count - 1) / 2) * pitch for k in range(count)]

    def column(name: str, x: float, count: int) -> None:
        """A node's values, each with its gradient beneath, under a heading that names both."""
        top, paired = rows(count)[0], name in sheet.graph.differentiated
        sheet.add(
            Numbers(Place(name), (x, top - (HIGH + 1 if paired else HIGH / 2)), 1, label="", pitch=pitch)
        )
        sheet.symbol(x + WIDE / 2, top - (72 if paired else 46), name)
        if paired:
            sheet.add(Numbers(Place(name, gradient=True), (x, top + 1), 1, label="", pitch=pitch))
            sheet.symbol(x + WIDE / 2, top - 46, name, gradient=True, width=WIDE + 30)

    def points(x: float, count: int) -> tuple[Point, ...]:
        return tuple((x, y) for y in rows(count))

    sheet.caption(BODY, heading, tr("Input"), "heading")
    sheet.add(Neurons("x", points(BODY / 2, layers[0]), BODY))
    column("x", BODY + 3, layers[0])
    x = BODY + 3.0 + WIDE
    for k, units in enumerate(layers[1:], start=1):
        left, last = x + gap, k == len(layers) - 1
        W, b, z, a, dropped = (named(role, k) for role in "Wbzad")
        sheet.add(Edges(W, z, points(x, layers[k - 1]), points(left, units)))
        if sheet.has(b):
            below = rows(layers[k - 1])[-1] + to_bias
            sheet.caption(x - 16, below, "+1", "word")
            sheet.add(Edges(b, z, ((x, below),), points(left, units)))
        centre = left + WIDE + 3 + BODY / 2
        column(z, left, units)
        sheet.add(Neurons(a or z, points(centre, units), BODY))
        x = centre + BODY / 2
        if a:
            column(a, x + 3, units)
            x += 3 + WIDE
        if sheet.has(dropped):
            column(dropped, x + 24, units)
            x += WIDE + 24
        title = tr("Output") if last else tr("Hidden {number}", number=k)
        sheet.caption(centre, heading, f"{title} · {tr(sheet.node(a or z).op.sign)}", "heading")
        if not names:
            _buttons(sheet, layers, k, centre, left - gap / 2)

    middle, ys = rows(1)[0], rows(layers[-1])
    for y in ys:
        sheet.wire("", "loss", (x, y), (x + 106, y), (x + 106, middle), (x + 134, middle))
    if not focus.answering:
        column("target", x + 30, layers[-1])
    sheet.caption(x + 57, heading, tr("Target"), "heading")
    sheet.caption(x + 162, heading, tr("Loss"), "heading")
    sheet.vector("loss", x + 162, middle - HIGH / 2, label="top")
    margin = min(220, 9.5 * max(map(len, focus.inputs), default=0))  # for a table's column names
    for y, name in zip(rows(layers[0]), focus.inputs, strict=False):
        sheet.caption(-8, y, name, "word", align="right", width=margin)
    for y, name in zip(ys, focus.targets if len(focus.targets) == len(ys) else (), strict=False):
        sheet.caption(x + 100, y + 24, name, align="right", width=100)
    top = heading - 12
    sheet.bounds = Rect(-margin, top, margin + x + 192, rows(tallest - 1)[-1] + to_bias + 40 - top)


def _buttons(sheet: Sheet, layers: tuple[int, ...], k: int, centre: float, between: float) -> None:
    def button(x: float, y: float, width: float, text: str, *middle: int, replacing: int = 1) -> None:
        changed = (*layers[:k], *middle, *layers[k + replacing :])
        sheet.add(Button(Rect.around(x, y, width, 22), text, {"layers": changed}))

    button(between, 12, 64, tr("+ layer"), max(2, min(layers[k - 1], 4)), replacing=0)
    if k < len(layers) - 1:
        button(centre - 14, 40, 24, "−", *[layers[k] - 1] * (layers[k] > 1))
        button(centre + 14, 40, 24, "+", layers[k] + 1)
