"""Going through a lesson and on to the next scene, and putting the stage on a projector."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QScreen

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene import library, stops
from simulator.scene.document import read_file
from simulator.scene.simulation import Simulation
from simulator.ui.waiting import waiting

if TYPE_CHECKING:
    from simulator.ui.projector import Projector
    from simulator.ui.window import Window

TOUR = library.RESOURCES / "tour.scene.json"


class Lecture(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window.workspace)
        self.window, self.workspace = window, window.workspace
        self.projector: Projector | None = None
        self.is_presenting = False
        self._earlier: list[Simulation] = []  # the scenes that led to this one
        self._state_before = Qt.WindowState.WindowNoState
        self._settled: object = None  # a lesson that the user has chosen not to save
        self.workspace.replaced.connect(self._scene_changed)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._screen_removed)

    # Stops

    def _scene_changed(self) -> None:
        self._earlier = []

    def go_to(self, position: int, carry_on: bool = True) -> None:
        sim = self.workspace.sim
        if not sim.lesson.stops:
            raise InputError(tr("This scene has no lesson. Record some stops first."))
        self.workspace.interrupted.emit()
        has_own_work = sim.is_modified and not (sim.has_visited or sim.stop)
        with waiting(self.window, tr("Training up to this stop…")) as progress:
            stops.visit(sim, position, progress)
        if has_own_work:
            self.workspace.noticed.emit(
                tr("The lesson has its own settings. Ctrl+Z brings yours back."), False
            )
        self._arrived(carry_on)

    def _arrived(self, carry_on: bool) -> None:
        stop = self.workspace.sim.stop
        if self.projector:
            self.projector.marks.wipe()
        if carry_on and stop and stop.cue.then != "wait":
            self.workspace.command_wanted.emit(stop.cue.then)

    def next(self) -> None:
        """Outside a lesson, the clicker steps through the ticks."""
        sim, position = self.workspace.sim, self.workspace.sim.position
        if self.projector and self.projector.marks.is_blank:
            self.projector.marks.toggle_blank()
        elif sim.stop is None:
            sim.forward()
        else:
            with waiting(self.window, tr("Training up to this stop…")) as progress:
                went_on = stops.advance(sim, progress)
            if not went_on:
                self._next_scene()
            elif sim.position != position:
                self._arrived(carry_on=True)

    def previous(self) -> None:
        sim = self.workspace.sim
        if self.projector and self.projector.marks.is_blank:
            self.projector.marks.toggle_blank()
        elif sim.stop is None or stops.is_walking(sim):
            sim.back()
        elif sim.position or not self._earlier:
            self.go_to(max(0, (sim.position or 0) - 1), carry_on=False)
        else:
            self._change_scene(self._earlier[-1], self._earlier[:-1], -1)

    def return_to_stop(self) -> None:
        sim = self.workspace.sim
        self.go_to((sim.position or 0) if sim.stop else 0, carry_on=False)

    def _next_scene(self) -> None:
        sim = self.workspace.sim
        if not sim.lesson.next:
            self.workspace.noticed.emit(tr("That was the last stop."), False)
            return
        beside = (sim.path.parent if sim.path else Path.cwd()) / sim.lesson.next
        bundled = sim.lesson.next in library.names() and not (sim.path and beside.is_file())
        following = Simulation.open(
            library.SCENES / (sim.lesson.next + library.SUFFIX) if bundled else beside
        )
        self._change_scene(following, [*self._earlier, sim], 0)

    def _change_scene(self, sim: Simulation, earlier: list[Simulation], position: int) -> None:
        self.return_to_stop()  # so that improvising raises no question in front of the class
        self.workspace.changed.emit()  # the window is painted behind a question
        if self._settled is self.workspace.sim.journal.teaching or self.window.documents.may_discard():
            self.workspace.replace(sim)
            self._earlier = earlier
            if sim.lesson.stops:
                self.go_to(position % len(sim.lesson.stops), carry_on=position == 0)

    def take_tour(self) -> None:
        if self.window.documents.may_discard():
            self.workspace.replace(Simulation(read_file(TOUR)))
            self.go_to(0)

    # The projector

    def present(self, from_start: bool) -> None:
        if self.is_presenting:
            self.end()
            return
        sim = self.workspace.sim
        if sim.lesson.next and sim.stop and sim.is_modified:  # ask now, and not in front of the class
            if not self.window.documents.may_discard():
                return
            self._settled = sim.journal.teaching
        if (
            from_start
            and sim.lesson.stops
            and not sim.stop
            and (not sim.is_modified or any(sim.runs == stop.runs for stop in sim.lesson.stops))
        ):
            self.go_to(0)
        self._state_before = self.window.windowState()
        self.show_on(self._other_screen(self.window.screen()))

    @staticmethod
    def _other_screen(than: QScreen) -> QScreen | None:
        """A display that mirrors another is no second display."""
        return next(
            (each for each in QGuiApplication.screens() if not each.geometry().intersects(than.geometry())),
            None,
        )

    def show_on(self, screen: QScreen | None) -> None:
        """With no second `screen`, the stage fills this window. With one, this window keeps the notes."""
        from simulator.ui.projector import Projector

        self.projector = projector = self.projector or Projector(self.workspace, self.window.commands)
        self.is_presenting = True
        self.window.show_page(None if screen else projector)
        if screen:
            projector.setParent(self.window, Qt.WindowType.Window)
            projector.setScreen(screen)
            projector.setGeometry(screen.geometry())
            projector.showFullScreen()
            self.window.show_left("notes")
            self.window.activateWindow()
        else:
            self.window.showFullScreen()
        self.workspace.focus_wanted.emit()

    def swap_displays(self) -> None:
        if not (self.is_presenting and self.projector and self.projector.isWindow()):
            raise InputError(tr("This needs a presentation on a second display."))
        own, other = self.window.screen(), self.projector.screen()
        self.projector.showNormal()
        self.window.showNormal()
        self.window.setGeometry(other.availableGeometry())
        self.show_on(own)

    def mark(self, act: Callable[[Projector], object]) -> None:
        """With a second display, the teacher is told its state, and the pointer goes where it is needed."""
        assert self.projector
        had_tool, marks = self.projector.marks.tool, self.projector.marks
        act(self.projector)
        if self.projector.isWindow():
            if bool(had_tool) != bool(marks.tool):
                home = self.projector if marks.tool else self.window
                QCursor.setPos(home.screen(), home.geometry().center())
            note = tr("The pointer is on the other display. Esc brings it back.") * bool(marks.tool)
            self.workspace.noticed.emit(tr("The room's screen is blank.") if marks.is_blank else note, False)

    def _screen_removed(self) -> None:
        if self.is_presenting and len(QGuiApplication.screens()) == 1:
            self.end()

    def end(self) -> None:
        if self.is_presenting and self.projector:
            self.is_presenting = False
            self.projector.marks.put_away()
            self.projector.hide()
            if self.projector.isWindow():
                self.window.show_left("lesson")
            self.window.show_page(None)
            self.window.setWindowState(self._state_before)
            self.workspace.focus_wanted.emit()
