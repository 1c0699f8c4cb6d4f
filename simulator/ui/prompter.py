"""What the teacher's display keeps during a presentation: the time, the notes, and the next stop."""

from __future__ import annotations

from contextlib import suppress
from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.render import pages, slides
from simulator.scene import captions, stops
from simulator.scene.lesson import Cue
from simulator.scene.simulation import Simulation
from simulator.ui import widgets
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace

MOST_SECONDS = 0.5


class Prompter(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._began, self._shown = monotonic(), object()
        self.clock, self.coming = widgets.label(style="title"), widgets.label(style="notes", wraps=True)
        self.notes = make(QPlainTextEdit, objectName="notes", readOnly=True, accessibleName=tr("Notes"))
        self.notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.preview = make(QLabel, accessibleName=tr("Next stop"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 10, 10, 10)
        for part in (
            self.clock,
            self.notes,
            widgets.label(tr("Next stop"), "title"),
            self.preview,
            self.coming,
        ):
            layout.addWidget(part)
        self._timer = QTimer(self, interval=1_000)
        self._timer.timeout.connect(self._tell_time)
        self._later = QTimer(self, singleShot=True, interval=150)  # the room's picture comes first
        self._later.timeout.connect(self._look_ahead)
        workspace.changed.connect(self.refresh)

    def showEvent(self, event: object) -> None:
        self._began, self._shown = monotonic(), None
        self._timer.start()
        self._tell_time()
        self.refresh()

    def hideEvent(self, event: object) -> None:
        self._timer.stop()

    def _tell_time(self) -> None:
        minutes, seconds = divmod(int(monotonic() - self._began), 60)
        self.clock.setText(f"{tr('Notes')}   ·   {minutes}:{seconds:02}")

    def refresh(self) -> None:
        sim = self.workspace.sim
        if self.isVisible() and self._shown != (sim.lesson, sim.position):
            self._shown = sim.lesson, sim.position
            cue, there = (sim.stop.cue, captions.prepared(sim)) if sim.stop else (Cue(), sim)
            answer = tr("Revealed: {caption}", caption=captions.spoken(there, cue.caption)) * cue.view.veiled
            self.notes.setPlainText(f"{captions.spoken(there, cue.notes)}\n\n{answer}".strip())
            self._later.start()

    def _look_ahead(self) -> None:
        sim = self.workspace.sim
        position = (sim.position or 0) + 1 if sim.stop else len(sim.lesson.stops)
        self.preview.clear()
        self.coming.setText(
            tr("The scene “{name}”", name=sim.lesson.next) if sim.lesson.next and sim.stop else tr("None")
        )
        if position < len(sim.lesson.stops):
            self.coming.setText(captions.without_numbers(tr(sim.lesson.stops[position].cue.caption)))
            with suppress(InputError):  # it is reported on going there
                self._preview(stops.at_stop(sim, position, _impatient(monotonic() + MOST_SECONDS)))

    def _preview(self, there: Simulation) -> None:
        ratio = self.devicePixelRatioF()
        size = round((self.width() - 24) * ratio), round((self.width() - 24) * ratio * 9 / 16)
        image = pages.image(slides.slide(there, slides.SLIDE).values(), slides.SLIDE)
        small = QPixmap.fromImage(image.scaled(*size, mode=Qt.TransformationMode.SmoothTransformation))
        small.setDevicePixelRatio(ratio)
        self.preview.setPixmap(small)
        self.coming.setText(captions.spoken(there, there.stop.cue.caption if there.stop else ""))


def _impatient(deadline: float) -> stops.Progress:
    """A stop that needs long training gets no picture, or the clicker would have to wait for it."""

    def check(_: float) -> None:
        if monotonic() > deadline:
            raise InputError("")

    return check
