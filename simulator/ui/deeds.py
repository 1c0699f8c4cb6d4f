"""What the rows of the table of actions do, where that takes more than one call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simulator.diagram.over_time import cell_in_view
from simulator.engine.errors import InputError
from simulator.engine.operands import Cells, Place
from simulator.engine.words import tr
from simulator.scene import points, restarts, selection, sound
from simulator.scene.questions import step_loss
from simulator.training.reach import scale_recurrence

if TYPE_CHECKING:
    from simulator.ui.window import Window


def next_sample(window: Window, by: int) -> None:
    window.sim.look(sample=(window.sim.trace.sample + by) % window.sim.trace.batch)


def nudge(window: Window, by: float) -> None:
    selection.shift(window.sim, selection.values(window.sim, selection.required(window.sim)), by)


def hold(window: Window, value: float) -> None:
    selection.hold(window.sim, value, window.commands["every_step"].isChecked())


def only_this_loss(window: Window) -> None:
    sim, opened = window.sim, window.workspace.opened
    each, time = step_loss(sim.setup.graph), opened.time if opened else sim.moment.tick.time
    if not (each and each.loop):
        raise InputError(tr("This needs a network with a loss at each time step."))
    time = each.loop.length - 1 if time is None else min(time, each.loop.length - 1)
    sim.look(only_loss=time if sim.view.only_loss is None else None)


def scale(window: Window, factor: float) -> None:
    cell = cell_in_view(window.sim, window.workspace.opened)
    assert cell is not None
    window.sim.edit(tr("recurrent weights × {factor}", factor=factor), scale_recurrence, cell, factor)


def follow_token(window: Window, by: int) -> None:
    graph, row = window.sim.shown.graph, window.sim.view.row
    rows = (1, *graph[graph.output].shape)[-2]
    window.sim.follow(((-1 if row is None else row) + by) % rows)


def switch_head(window: Window) -> None:
    opened = window.workspace.opened
    selection.switch_head(window.sim, opened.node if opened else window.sim.moment.tick.node)


def generate_sound(window: Window) -> None:
    window.stage.page("sound").generate()
    window.sim.look(page="sound")


def save_sound(window: Window) -> None:
    generated = window.stage.page("sound").generated()
    if path := window.documents.ask_for_path(tr("Save the sound"), tr("WAV sound (*.wav)"), ".wav"):
        sound.save_wav(path, *generated)


def add_run(window: Window) -> None:
    before = {run.name for run in window.sim.runs if run.compared}
    restarts.add_run(window.sim.journal)
    for name in before - {run.name for run in window.sim.runs if run.compared}:
        message = tr(
            "Four runs can be compared, so {name} has left the comparison. It is still in the list of runs.",
            name=name,
        )
        window.workspace.noticed.emit(message, False)


def copy_picture(window: Window) -> None:
    from simulator.render.export import Request
    from simulator.ui.export_dialog import copy

    copy(
        window,
        window.sim,
        ".png",
        Request("diagram" if window.sim.view.on_stage == ("diagram",) else "stage"),
    )
    window.workspace.noticed.emit(tr("Copied to the clipboard."), False)


def in_the_plane(window: Window) -> bool:
    return window.sim.setup.data.is_plane


def add_point(window: Window) -> None:
    """At the origin, selected, so that its place can be typed."""
    sim = window.sim
    points.add(sim, (0, 0), 1)
    points.follow(sim, points.Which(False, len(sim.setup.data.training) - 1))
    sim.selection = Cells(Place(sim.shown.graph.with_role("input")[0].name), (0,))


def let_go(window: Window) -> None:
    stage = window.lecture.projector if window.lecture.is_presenting else None
    if stage and (stage.marks.tool or stage.marks.is_blank):
        stage.marks.put_away()
    elif stage and not window.sim.selected:
        window.lecture.end()
    elif not window.sim.selected:
        window.sim.follow(None)
    window.sim.selection = None
    window.workspace.focus_wanted.emit()
