"""The insides of the RNN, LSTM and GRU cells, after the figures of Olah's "Understanding LSTM Networks".

Each function returns the height that it used.
"""

from simulator.engine.ticks import Tick
from simulator.engine.words import later, tr
from simulator.models.figures.parts import Frame, Rect, Sheet

WIDTH = 1080
LEFT, RIGHT = 44, 1020  # the cell's walls
COLUMNS = (200, 430, 660, 890)
LINE = 82  # the state's straight path along the top
GATE_NUMBERS, GATE, H_BUS, X_BUS, FLOOR = 262, 348, 388, 404, 418
R = 16  # an operator's radius


def _walls(sheet: Sheet, top: float, bottom: float) -> None:
    sheet.add(Frame(Rect(LEFT, sheet.top + top, RIGHT - LEFT, bottom - top)))


def _gate(sheet: Sheet, x: float, letter: str, title: str, h_from: float | None) -> None:
    """A gate's box, fed from the two buses below it, with its numbers above."""
    total = f"s_{letter}"
    if h_from is not None:
        sheet.wire("h_previous", total, (h_from, H_BUS), (x - 24, H_BUS), (x - 24, GATE + R))
    source = sheet.node(total).inputs["x"]
    sheet.wire(source, total, (545, FLOOR + 12), (545, X_BUS), (x + 24, X_BUS), (x + 24, GATE + R))
    sheet.operator(x, GATE, total, letter, text=f"{tr(title)}  {sheet.node(letter).op.sign}", width=150)
    sheet.pair(letter, x, GATE_NUMBERS)


def _input(sheet: Sheet, total: str, x: float, y: float) -> None:
    sheet.pair(sheet.node(total).inputs["x"], x, y)


def _straight_path(sheet: Sheet, state: str, times_at: float, plus_at: float) -> None:
    """The old state is scaled by a gate, and something is added. No matrix touches it."""
    old = f"{state}_previous"
    sheet.wire(old, "keep", (0, LINE), (times_at - R, LINE), back=-10, heavy=True)
    sheet.wire("keep", state, (times_at + R, LINE), (plus_at - R, LINE), back=-10, heavy=True)
    sheet.wire(state, "", (plus_at + R, LINE), (WIDTH, LINE), back=-10, heavy=True)
    sheet.operator(times_at, LINE, "keep")
    sheet.operator(plus_at, LINE, state)
    share = Tick("share", "backward", sheet.name("keep"), sheet.time, "b")
    sheet.pair(old, 200, 0, via=(share, sheet.name("keep" if state == "h" else state)))
    sheet.pair("keep", 545, 0)
    sheet.pair(state, 980, 0)


def draw_lstm(sheet: Sheet) -> float:
    forget, admit, candidate, output = COLUMNS
    meet, down = 226, 1000
    _walls(sheet, 60, FLOOR)
    _straight_path(sheet, "c", forget, candidate)
    for x, letter, title in zip(
        COLUMNS, "figo", [later("forget"), later("input"), later("candidate"), later("output")], strict=True
    ):
        _gate(sheet, x, letter, title, h_from=0)
    sheet.wire("f", "keep", (forget, GATE - R), (forget, LINE + R), back=9)
    sheet.wire("i", "write", (admit, GATE - R), (admit, meet), (candidate - R, meet), back=-9)
    sheet.wire("g", "write", (candidate, GATE - R), (candidate, meet + R), back=9)
    sheet.wire("write", "c", (candidate, meet - R), (candidate, LINE + R), back=9)
    sheet.wire("c", "read", (output, LINE), (output, 118 - R))
    sheet.wire("read", "h", (output, 118 + R), (output, meet - R), back=-9)
    sheet.wire("o", "h", (output, GATE - R), (output, meet + R), back=9)
    sheet.wire("h", "", (output + R, meet), (down, meet), (down, H_BUS), (WIDTH, H_BUS), back=-9)
    sheet.operator(candidate, meet, "write")
    sheet.operator(output, 118, "read")
    sheet.operator(output, meet, "h")
    sheet.pair("write", candidate - 20, 130)
    sheet.pair("read", output, 141)
    sheet.caption(candidate - 26, LINE + 22, tr("cell update"), align="right")
    sheet.caption(LEFT + 12, LINE + 18, tr("long-term memory"), align="left")
    sheet.caption(LEFT + 12, H_BUS + 17, tr("short-term memory"), align="left")
    sheet.pair("h_previous", 200, FLOOR + 12)
    _input(sheet, "s_f", 545, FLOOR + 12)
    sheet.pair("h", 980, FLOOR + 12)
    return FLOOR + 68


def draw_gru(sheet: Sheet) -> float:
    update, reset, recall, candidate = COLUMNS
    side, upper, lower = LEFT + 16, 186, 232
    _walls(sheet, 60, FLOOR)
    _straight_path(sheet, "h", update, candidate)
    sheet.wire(
        "h_previous", "s_z s_r", (0, LINE), (side, LINE), (side, H_BUS), (side + 30, H_BUS), arrow=False
    )
    _gate(sheet, update, "z", later("update gate"), h_from=side + 30)
    _gate(sheet, reset, "r", later("reset gate"), h_from=side + 30)
    _gate(sheet, candidate, "n", later("candidate"), h_from=None)

    if sheet.node("keep").inputs["a"] == sheet.name("z"):
        sheet.wire("z", "keep", (update, GATE - R), (update, LINE + R), back=9)
        sheet.wire("z", "rest", (update, upper), (300 - R, upper))
        sheet.wire("rest", "write", (300 + R, upper), (candidate - R, upper), back=9)
        sheet.operator(300, upper, "rest")
        sheet.pair("rest", 545, upper - 60)
    else:
        sheet.wire("z", "rest", (update, GATE - R), (update, upper + R), back=9)
        sheet.wire("rest", "keep", (update, upper - R), (update, LINE + R), back=9)
        sheet.wire("z", "write", (update, 214), (250, 214), (250, upper), (candidate - R, upper))
        sheet.operator(update, upper, "rest")
        sheet.pair("rest", update + 10, 112, 150)

    if sheet.has("u"):
        sheet.wire("h_previous", "u", (side, lower), (275, lower))
        sheet.wire("u", "recall", (355, lower), (reset - R, lower))
        sheet.operator(315, lower, "u", text=tr("weigh"), width=80)
        sheet.symbol(378, lower - 16, "u", width=36)
    else:
        sheet.wire("h_previous", "recall", (side, lower), (reset - R, lower))
    sheet.wire("r", "recall", (reset, GATE - R), (reset, lower + R), back=9)
    sheet.wire(
        "recall", "s_n", (reset + R, lower), (recall, lower), (recall, GATE), (candidate - 75, GATE), back=-9
    )
    sheet.wire("n", "write", (candidate, GATE - R), (candidate, upper + R), back=9)
    sheet.wire("write", "h", (candidate, upper - R), (candidate, LINE + R), back=9)
    sheet.operator(reset, lower, "recall")
    sheet.operator(candidate, upper, "write")
    sheet.pair("recall", recall + 10, GATE_NUMBERS, 156)
    sheet.pair("write", candidate, 110)
    _input(sheet, "s_z", 545, FLOOR + 12)
    return FLOOR + 68


def draw_rnn(sheet: Sheet) -> float:
    total, squash, line = 360, 740, 92
    x = sheet.node("s").inputs["x"]
    sheet.add(Frame(Rect(270, sheet.top, 560, 150)))
    sheet.wire("h_previous", "s", (0, line), (total - R, line), back=-10, heavy=True)
    sheet.wire(x, "s", (total, 174), (total, line + R))
    sheet.wire("s", "h", (total + R, line), (squash - 40, line), back=-10, heavy=True)
    sheet.wire("h", "", (squash + 40, line), (WIDTH, line), back=-10, heavy=True)
    sheet.operator(total, line, "s")
    sheet.operator(squash, line, "h", width=80)
    sheet.symbol(306, line + 20, "W_hh")
    sheet.symbol(total + 10, 130, "W_xh", align="left")
    sheet.pair("h_previous", 160, 14)
    sheet.pair("s", 560, 14)
    sheet.pair("h", 990, 14)
    sheet.pair(x, total, 174)
    return 174 + (56 if x in sheet.graph.differentiated else 28)
