"""A recurrent network: the loop unfolded into time steps, one cell opened, and that cell's weights."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from simulator.engine.graph import Graph, Node
from simulator.engine.words import tr
from simulator.models.figures.cells import LEFT, RIGHT, WIDTH
from simulator.models.figures.head import draw_head, head_weights
from simulator.models.figures.matrices import Matrices
from simulator.models.figures.parts import (
    Focus,
    Opened,
    Outline,
    Part,
    Rect,
    Sheet,
    lowered,
)
from simulator.models.figures.strip import Run, Strip, find_runs
from simulator.models.figures.weighing import draw_weighing, nearest_sum


def opened_run(graph: Graph, focus: Focus) -> tuple[Run, int]:
    """The cell and the time step that the focus is on, or else the nearest before it."""
    runs, name = find_runs(graph), focus.opened.node
    order = {name: position for position, name in enumerate(graph.nodes)}
    own = (
        runs[-1:]
        if name.startswith("attention.")
        else [run for run in runs if run.prefix and name.startswith(run.prefix)]
    )
    earlier = [run for run in runs if order[run.name("h_previous")] <= order.get(name, 0)]
    run = own[0] if own else earlier[-1] if earlier else runs[0]
    if focus.opened.time is not None:
        return run, min(focus.opened.time, run.loop.length - 1)
    return run, run.loop.times[-1 if earlier and name not in graph.spans else 0]


def draw_unrolled(sheet: Sheet, focus: Focus, title: str, draw_cell: Callable[[Sheet], float]) -> None:
    run, time = opened_run(sheet.graph, focus)
    if focus.opened.node.startswith("attention."):
        sheet.prefix, sheet.time = "attention.", time
        draw_head(sheet, focus)
        Matrices(sheet, focus).in_a_row(head_weights(sheet), Rect(0, 480, WIDTH, 110))
        strip = Sheet(sheet.graph)
        below = Strip(strip, focus, run, time).draw(title) + 56
        sheet.parts = strip.parts + [lowered(part, below) for part in sheet.parts]
        sheet.bounds = Rect(0, 0, max(WIDTH, sheet.bounds.width), below + 600)
        return
    parts, width, bottom = _strip_and_cell(
        sheet.graph, focus._replace(opened=Opened()), run, time, title, draw_cell
    )
    sheet.add(*parts)
    if opened := _opened_sum(sheet.graph, focus.opened.node):
        sheet.time = min(time, opened.loop.length - 1) if opened.loop else time
        bottom = draw_weighing(sheet, opened, bottom + 8, width)
    sheet.bounds = Rect(0, 0, width, bottom)


@lru_cache(maxsize=256)
def _opened_sum(graph: Graph, name: str) -> Node | None:
    """A typed cell may also use a weight outside any sum. The cell's own figure shows that one."""
    sums = [node for node in graph.with_role("operation") if node.inputs.keys() & {"W", "E"}]
    return (nearest if (nearest := nearest_sum(graph, name)) in sums else sums[0]) if sums else None


@lru_cache(maxsize=16)
def _strip_and_cell(
    graph: Graph, focus: Focus, run: Run, time: int, title: str, draw_cell: Callable[[Sheet], float]
) -> tuple[list[Part], float, float]:
    sheet = Sheet(graph)
    strip = Strip(sheet, focus, run, time)
    bottom, box = strip.draw(title), strip.box(run, time)
    funnel = ((box.x, box.bottom), (box.right, box.bottom), (RIGHT, bottom + 76), (LEFT, bottom + 76))
    if not focus.staged:  # a stage seldom shows both of its ends
        sheet.parts.insert(0, Outline(funnel, "funnel"))
    sheet.prefix, sheet.time, sheet.top = run.prefix, time, bottom + 16
    height = draw_cell(sheet)
    if graph.is_cut(run.name("h_previous"), time):
        sheet.add(Outline(((22, sheet.top + 60), (22, sheet.top + height - 60)), "cut"))
        note = tr(
            "The state on the left ends the window before. It crosses the cut, and its gradient does not."
        )
        sheet.caption(8, height + 8, note, align="left")
    height += 16 * bool(graph.with_role("carried"))
    return sheet.parts, max(WIDTH, sheet.bounds.width), sheet.top + height
