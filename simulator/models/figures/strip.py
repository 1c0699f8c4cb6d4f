"""The row of time steps of a recurrent network."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from simulator.engine.graph import Graph, Loop
from simulator.engine.notation import text
from simulator.engine.words import tr
from simulator.models.figures.cells import WIDTH
from simulator.models.figures.matrices import PADDING
from simulator.models.figures.parts import (
    Focus,
    Guess,
    Numbers,
    Operator,
    Outline,
    Overview,
    Point,
    Rect,
    Sheet,
    Token,
    picture_columns,
)

MOST_STEPS = 8  # more are shown a page at a time, under an overview of them all
CELL_HEIGHT, ROW_PITCH = 84, 108
FOLDED_X, FIRST_X = 50, 196


class Run(NamedTuple):
    """One cell, unrolled."""

    prefix: str
    loop: Loop
    row: int
    column: int  # of its first step

    def name(self, name: str) -> str:
        return self.prefix + name


@lru_cache(maxsize=8)
def find_runs(graph: Graph) -> list[Run]:
    runs: list[Run] = []
    for node in graph.with_role("previous"):
        if node.name.rpartition(".")[2] == "h_previous" and node.loop:
            encoded = runs and node.loop.name == "decoder" and runs[0].loop.name == "encoder"
            column = runs[0].loop.length if encoded else 0
            row = sum(run.column == column for run in runs)
            runs.append(Run(node.name.removesuffix("h_previous"), node.loop, row, column))
    return runs


@lru_cache(maxsize=64)
def cell_nodes(graph: Graph, prefix: str, loop: Loop | None) -> tuple[str, ...]:
    return tuple(
        node.name
        for node in graph.with_role("operation")
        if node.loop == loop and node.name.startswith(prefix) and node.block[0] not in _OUTSIDE_CELLS
    )


@dataclass
class Strip:
    """The row of time steps: inputs below the cells, and outputs and losses above them."""

    sheet: Sheet
    focus: Focus
    opened: Run
    time: int

    def __post_init__(self) -> None:
        graph = self.sheet.graph
        self.runs = find_runs(graph)
        self.answers_each_step = graph[graph.target].loop is not None
        self.columns = max(run.column + run.loop.length for run in self.runs)
        page = MOST_STEPS - (not self.answers_each_step)
        first = max(0, min((self.opened.column + self.time) // page * page, self.columns - page))
        self.window = range(first, min(self.columns, first + page))
        self.top = 58 if len(self.window) < self.columns else 0
        self.pitch = min(230, (WIDTH - FIRST_X - (110 if self.answers_each_step else 196)) / len(self.window))
        self.room = min(168, self.pitch - 32)  # for a vector
        self.rows = max(run.row for run in self.runs) + 1
        self.output_y = self.top + (0 if self.focus.answering else 62)
        self.cells_y = self.output_y + 80 if self.answers_each_step else self.top
        self.inputs_y = self.cells_y + self.rows * ROW_PITCH - 2

    def x(self, column: int) -> float:
        unfolded = FIRST_X + (column - self.window[0] + 0.5) * self.pitch
        return FIRST_X + self.pitch / 2 + (unfolded - FIRST_X - self.pitch / 2) * self.focus.unfolded

    def box(self, run: Run, time: int) -> Rect:
        y = self.cells_y + (self.rows - 1 - run.row) * ROW_PITCH
        return Rect(self.x(run.column + time) - self.room / 2 - 5, y, self.room + 10, CELL_HEIGHT)

    def steps(self, run: Run) -> list[int]:
        """Those on this page. While the loop is folded they lie on each other, so one will do."""
        visible = [
            column - run.column for column in self.window if 0 <= column - run.column < run.loop.length
        ]
        return visible if self.focus.unfolded else [self.time] * (run.column == self.opened.column)

    @cached_property
    def sources(self) -> dict[Run, str]:
        """The node that each cell reads at every step."""
        graph = self.sheet.graph
        return {
            run: next(
                name
                for node in map(graph.__getitem__, inside)
                for name in node.inputs.values()
                if graph[name].loop and name not in inside and graph[name].inputs.get("source") not in inside
            )
            for run in self.runs
            for inside in [cell_nodes(graph, run.prefix, run.loop)]
        }

    def draw(self, title: str) -> float:
        sheet = self.sheet
        if sheet.has("context"):
            self._single_input()
        else:
            self._folded(title)
        for run in self.runs:
            if self.top and run.row == self.opened.row:
                width = (WIDTH - FIRST_X) / self.columns
                rect = Rect(FIRST_X + run.column * width, 4, run.loop.length * width - 2, 40)
                sheet.add(
                    Overview(
                        run.name("h"), rect, range(self.window[0] - run.column, self.window.stop - run.column)
                    )
                )
            for sheet.time in self.steps(run):
                self._cell(run, sheet.time)
        if self.top:
            sheet.caption(FIRST_X - 10, 24, tr("all {columns} steps", columns=self.columns), align="right")
        if self.answers_each_step:
            self._answers()
        else:
            self._one_answer()
        return self.inputs_y + 28

    def _folded(self, title: str) -> None:
        """The loop as textbooks first draw it."""
        sheet, x = self.sheet, FOLDED_X
        y = self.cells_y + (self.rows - 1) * ROW_PITCH + CELL_HEIGHT / 2 + 8
        sheet.add(
            Outline(
                ((x + 32, y), (x + 48, y), (x + 48, y - 38), (x - 48, y - 38), (x - 48, y), (x - 32, y)),
                "arrow",
            ),
            Outline(((x, self.inputs_y - 16), (x, y + 19)), "arrow"),
            Operator(Rect.around(x, y, 64, 38), title, (), style="gate"),
        )
        sheet.caption(x + 66, y - 22, "=", "maths")
        sheet.caption(x, self.inputs_y - 7, "x_t", "maths")
        sheet.caption(
            x,
            self.inputs_y + 17,
            tr("{weight_count:,} weights", weight_count=sheet.graph.weight_count),
            width=120,
        )

    def _single_input(self) -> None:
        sheet, size = self.sheet, self.sheet.node("x").size
        columns = picture_columns(size)
        cell = min(40, 90 / columns)
        top = max(self.top + 22, self.cells_y - 60 - cell * -(-size // columns))
        paint = (0, 1) if size >= 16 else None
        sheet.add(
            Numbers(
                sheet.place("x"), (57 - columns * cell / 2, top), columns, (cell, cell), "top", paint=paint
            )
        )
        sheet.wire("x", "s_v", (57, top + cell * -(-size // columns) + 2), (57, self.cells_y - 14))
        sheet.operator(57, self.cells_y + 2, "s_v", "context", text=tr("context"), width=100)
        sheet.pair("context", 57, self.cells_y + 25, 110, label="")

    def _context(self, x: float) -> None:
        """The same vector goes to every step of the decoder."""
        sheet, y = self.sheet, self.inputs_y - 9
        encoders = [run for run in self.runs if run.column < self.runs[-1].column]
        start: Point = (57, self.cells_y + 80)
        if encoders:
            box = self.box(encoders[-1], encoders[-1].loop.length - 1)
            start = (box.right + 6, box.centre[1] - 2) if box.x > FIRST_X - 20 else (FIRST_X - 10, y - 12)
        bend = x + self.room / 4
        sheet.wire(
            sheet.node("decoder.joined").inputs["b"],
            "decoder.joined",
            start,
            (start[0], y),
            (bend, y),
            (bend, y - 13),
        )

    def _cell(self, run: Run, time: int) -> None:
        sheet, graph = self.sheet, self.sheet.graph
        box, (x, y) = self.box(run, time), self.box(run, time).centre
        inside = cell_nodes(graph, run.prefix, run.loop)
        into, direction = " ".join(inside), run.loop.direction
        edge = x - direction * box.width / 2
        if self.focus.unfolded:
            before = edge - direction * max(0, min(self.pitch * self.focus.unfolded - box.width, 60))
            first_on_page = run.column + time == self.window[0 if direction > 0 else -1]
            start = edge - direction * 22 if first_on_page else edge - direction * (self.pitch - box.width)
            sheet.wire(
                run.name("h_previous"),
                into,
                (start if self.focus.unfolded == 1 else before, y - 2),
                (edge, y - 2),
                back=12 * direction,
            )
        if sheet.has(run.name("h0")) and graph[run.name("h0")].role == "carried" and time == 0:
            sheet.add(Outline(((edge - 11, box.y - 6), (edge - 11, box.bottom + 6)), "cut"))
            sheet.caption(edge - 11, box.y - 15, tr("cut"))
        if not self.focus.unfolded:
            loop = (
                (box.right, y),
                (box.right + 16, y),
                (box.right + 16, box.y - 10),
                (box.x - 16, box.y - 10),
                (box.x - 16, y),
                (box.x, y),
            )
            sheet.wire(run.name("h_previous"), into, *loop, heavy=True)
        if direction > 0:
            sheet.wire(self.sources[run], into, (x, box.bottom + 22), (x, box.bottom))
        else:  # the backward direction reads the same input, from beside the forward cell
            beside, below = box.right + 7, box.bottom + ROW_PITCH + 12
            sheet.wire(
                self.sources[run],
                into,
                (x, below),
                (beside, below),
                (beside, box.bottom + 12),
                (x + 16, box.bottom + 12),
                (x + 16, box.bottom),
            )
        chosen = (run, time) == (self.opened, self.time)
        if direction > 0 and sheet.has(both := run.prefix.removesuffix("forward.") + "both"):
            beside, above = box.x - 7, box.y - ROW_PITCH - 12
            sheet.wire(
                graph[both].inputs["a"],
                both,
                (x - 16, box.y),
                (x - 16, box.y - 12),
                (beside, box.y - 12),
                (beside, above),
                (x, above),
                arrow=False,
            )
        name = text({"encoder": tr("enc") + " ", "decoder": tr("dec") + " "}.get(run.loop.name, "")) * (
            self.runs[-1].column > 0
        )
        sheet.add(Operator(box, f"{name} t = {time + 1}", inside, time, "step", chosen))
        sheet.pair(graph[run.name("h_previous")].inputs["source"], x, box.y + 25, self.room, label="")
        if time == self.steps(run)[0] and run.column + time == (
            self.window[0] if self.focus.unfolded else run.column + time
        ):
            self._row_label(run.name("h"), box.y + 20)
            self._row_label(run.name("h"), box.y + 66, gradient=True)
        if run.row == 0:
            self._input(run, time, x)

    def _row_label(self, name: str, y: float, gradient: bool = False) -> None:
        time, self.sheet.time = self.sheet.time, None
        if not gradient or name in self.sheet.graph.differentiated:
            self.sheet.symbol(FIRST_X - 6, y, name, gradient, align="right", width=66)
        self.sheet.time = time

    def _input(self, run: Run, time: int, x: float) -> None:
        sheet, focus = self.sheet, self.focus
        rect = Rect(x - self.room / 2, self.inputs_y, self.room, 26)
        decoding = run.loop.name == "decoder"
        name = next(filter(sheet.has, ["before", "fed_previous"] if decoding else ["used", "x"]))
        if decoding and focus.unfolded:
            self._context(x)
        if focus.classes and (decoding or name == "used"):
            sheet.add(Token(sheet.place(name), rect, focus.classes))
        elif focus.inputs and not decoding:
            word = tr(PADDING) if focus.inputs[time] == PADDING else focus.inputs[time]
            sheet.caption(x, self.inputs_y + 13, word, "word", width=self.pitch - 8)
        else:
            sheet.vector(name, x, self.inputs_y, self.room, label="")
        if run.column + time == self.window[0] and not decoding:
            self._row_label(name, self.inputs_y + 13)
        if sheet.has("fed_previous") and run == self.runs[-self.rows] and time > self.steps(run)[0]:
            gap, above = x - self.pitch * focus.unfolded / 2, self.output_y + 50
            points = (gap - 8, above), (gap, above), (gap, self.inputs_y + 13), (rect.x, self.inputs_y + 13)
            readers = [
                node.name
                for node in sheet.graph.with_role("operation")
                if "fed_previous" in node.inputs.values()
            ]
            sheet.wire("fed_previous", " ".join(readers), *points)

    def _output(self, x: float, y: float, room: float, label: str = "") -> None:
        sheet, graph = self.sheet, self.sheet.graph
        if self.focus.classes:
            shown, chosen = (
                sheet.place("tempered" if sheet.has("tempered") else graph.output),
                sheet.place("chosen") if sheet.has("chosen") else None,
            )
            sheet.add(
                Guess(shown, Rect(x - room / 2 - 6, y, room + 12, 54), self.focus.classes, chosen=chosen)
            )
        else:
            sheet.pair(graph.output, x, y, room, label=label)

    def _target(self, x: float, y: float, room: float, label: str = "") -> None:
        sheet = self.sheet
        if self.focus.classes:
            sheet.add(Token(sheet.place("target"), Rect(x - room / 2, y, room, 26), self.focus.classes))
        else:
            sheet.vector("target", x, y, room, label=label)

    def _readers(self) -> str:
        outside = [node.name for node in self.sheet.graph.with_role("operation") if node.block[0] == "output"]
        return " ".join(outside[:1] or ["step_loss" if self.answers_each_step else "loss"])

    def _answers(self) -> None:
        sheet, run, y = self.sheet, self.runs[-1], self.output_y
        each = "counted" if sheet.has("counted") else "step_loss"
        for sheet.time in self.steps(run):
            x = self.x(run.column + sheet.time)
            sheet.wire("", self._readers(), (x, self.cells_y), (x, y + 56), back=10)
            self._output(x, y, self.room)
            if not self.focus.answering:
                self._target(x, y - 30, self.room)
                sheet.vector(each, x, self.top, label="")
        if not self.focus.classes:
            self._row_label(sheet.graph.output, y + 41, gradient=True)
        self._row_label(sheet.graph.output, y + 13)
        if self.steps(run) and not self.focus.answering:
            self._row_label("target", y - 17)
            self._row_label(each, self.top + 13)
            sheet.time, start = None, self.x(run.column + self.steps(run)[0])
            sheet.wire("", "loss", (start, self.top + 13), (WIDTH - 96, self.top + 13))
            sheet.operator(WIDTH - 80, self.top + 16, "loss")
            sheet.vector("loss", WIDTH - 29, self.top + 3, label="below")

    def _one_answer(self) -> None:
        sheet, run = self.sheet, self.runs[-1]
        sheet.time, x, y = None, WIDTH - 44, self.cells_y
        last = self.box(run, self.window[-1])
        sheet.wire(
            "",
            self._readers(),
            (last.right, y + 40),
            (x - (54 if self.focus.classes else 100), y + 40),
            back=12,
        )
        self._output(x, y + 25, 88, "left")
        if not self.focus.answering:
            self._target(x, y - 4, 88, "left")
            sheet.wire("", "loss", (x, y + 80), (x, y + 106))
            sheet.vector("loss", x, y + 106)


_OUTSIDE_CELLS = ("input", "output", "loss", "both directions")
