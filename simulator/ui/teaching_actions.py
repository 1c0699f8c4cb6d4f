"""The rows of the table of actions that are for a teacher: presenting, lessons and exercises."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from simulator.engine.words import tr
from simulator.scene import exercises, stops
from simulator.scene.library import SUFFIX
from simulator.ui.command import Command, aside, step

if TYPE_CHECKING:
    from simulator.ui.projector import Projector
    from simulator.ui.window import Window


def _on_stage(name: str, text: str, keys: str, run: Callable[[Projector], object]) -> Command:
    return aside(
        name,
        text,
        keys,
        lambda w: w.lecture.mark(run),
        when=lambda w: w.lecture.is_presenting,
    )


def _toggle_predicting(window: Window) -> None:
    wanted = not window.sim.view.predicting
    window.sim.look(predicting=wanted, veiled=False)
    if wanted:
        window.workspace.noticed.emit(
            tr("Each step forward now hides its result, and the next reveals it."), False
        )


def _open_lesson(window: Window) -> None:
    window.toggle_left("lesson")
    if (
        window.left == "lesson"
        and window.sim.lesson.stops
        and not window.sim.stop
        and not window.sim.is_modified
    ):
        window.lecture.go_to(0)


def _record(window: Window) -> None:
    stops.record(window.sim)
    if not window.lecture.is_presenting:
        window.show_left("lesson")
        window.workspace.changed.emit()
        window.left_panel("lesson").caption.setFocus()


def _choose_stage(window: Window) -> None:
    from simulator.ui.choosers import StageChooser

    window.ask(StageChooser(window, window.workspace))


def _make_blank(window: Window) -> None:
    exercises.add_selected(window.sim)
    window.show_left("exercise")


def _hand_out(window: Window) -> None:
    copy = exercises.handed_out(window.sim)
    if path := window.documents.ask_for_path(
        tr("Save the students' copy"), tr("Scenes (*.json)"), SUFFIX, Path("exercise" + SUFFIX)
    ):
        exercises.save_copy(window.sim, copy, path)
        window.workspace.noticed.emit(tr("Saved {path}. It opens as the exercise.", path=path), False)


def _mark(window: Window) -> None:
    from simulator.interop.marks import write_marks

    folder = QFileDialog.getExistingDirectory(window, tr("The folder of students' scenes"))
    if folder and (path := window.documents.ask_for_path(tr("Save the marks"), "CSV (*.csv)", ".csv")):
        found = write_marks(Path(folder), path, window.sim if window.sim.exercise.blanks else None)
        problems = sum(bool(mark.problem) for mark in found)
        window.workspace.noticed.emit(
            tr("Files marked: {count}. With a problem: {problems}.", count=len(found), problems=problems),
            False,
        )


PRESENT = [
    step(
        "present",
        "Present the lesson",
        "F5",
        lambda w: w.lecture.present(True),
        "Present",
        checked=lambda w: w.lecture.is_presenting,
    ),
    step("present_here", "Present what is on show", "Shift+F5", lambda w: w.lecture.present(False)),
    step("next_stop", "Next stop or tick", "PgDown", lambda w: w.lecture.next(), "Next ›"),
    step("previous_stop", "Previous stop or tick", "PgUp", lambda w: w.lecture.previous(), "‹"),
    step(
        "return_to_stop",
        "Return to the prepared stop",
        "Backspace",
        lambda w: w.lecture.return_to_stop(),
        "Return",
    ),
    Command(
        "predict", "Predict, then reveal", "Q", _toggle_predicting, checked=lambda w: w.sim.view.predicting
    ),
    aside("choose_stage", "Choose what is on stage…", "F7", _choose_stage, short="On stage…"),
    _on_stage("pen", "Pen", "F3", lambda stage: stage.marks.toggle("pen")),
    _on_stage("wipe", "Wipe the pen's marks", "Shift+F3", lambda stage: stage.marks.wipe()),
    _on_stage("spotlight", "Spotlight", "F6", lambda stage: stage.toggle_spotlight()),
    _on_stage("blank", "Blank screen", ".", lambda stage: stage.marks.toggle_blank()),
    Command(
        "swap_displays",
        "Swap the two displays",
        "Ctrl+F5",
        lambda w: w.lecture.swap_displays(),
        when=lambda w: w.lecture.is_presenting,
    ),
]

TEACH = [
    Command("lesson", "Lesson panel", "F8", _open_lesson, "Lesson", lambda w: w.left == "lesson"),
    step("record", "Record a stop", "F12", _record),
    step(
        "record_again", "Record this stop again", "Shift+F12", lambda w: stops.record_again(w.sim), "Update"
    ),
    Command("stop_earlier", "Move this stop earlier", "Alt+PgUp", lambda w: stops.move(w.sim, -1), "↑"),
    Command("stop_later", "Move this stop later", "Alt+PgDown", lambda w: stops.move(w.sim, 1), "↓"),
    Command("delete_stop", "Delete this stop", "Ctrl+Shift+F12", lambda w: stops.delete(w.sim), "Delete"),
    Command(
        "leave_lesson",
        "Leave the lesson",
        "Shift+Backspace",
        lambda w: setattr(w.sim, "position", None),
        "Leave",
    ),
    aside(
        "exercise",
        "Exercise panel",
        "Shift+F8",
        lambda w: w.toggle_left("exercise"),
        checked=lambda w: w.left == "exercise",
    ),
    Command("make_blank", "Make the selection a blank", "Ctrl+B", _make_blank, "Make a blank"),
    step("try_exercise", "Try the exercise, or go back", "Ctrl+Shift+B", lambda w: w.toggle_trial()),
    step("hand_out", "Save the students' copy…", "Ctrl+Alt+B", _hand_out),
    step("print_exercise", "Worksheet and answer key…", "Ctrl+Alt+W", lambda w: w.export("worksheet")),
    step("mark", "Mark a folder…", "Ctrl+Alt+M", _mark),
]
