"""Playing ticks one after another."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from simulator.ui.workspace import Workspace

SPEEDS = (0.25, 0.4, 0.6, 1, 1.5, 2.5, 4, 7, 12, 20)  # ticks a second
USUAL_SPEED = 4


class Player(QObject):
    toggled = Signal(bool)
    speed_changed = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace, self.speed = workspace, USUAL_SPEED
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.advance)
        self.set_speed(USUAL_SPEED)
        workspace.interrupted.connect(self.pause)
        workspace.replaced.connect(self.pause)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def set_speed(self, speed: int) -> None:
        self.speed = max(0, min(speed, len(SPEEDS) - 1))
        self._timer.setInterval(round(1000 / SPEEDS[self.speed]))
        self.speed_changed.emit(self.speed)

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
            return
        self.workspace.interrupted.emit()
        self._timer.start()
        self.toggled.emit(True)
        self.advance()

    def pause(self) -> None:
        self.workspace.tick_seconds = 1 / SPEEDS[0]
        if self.is_playing:
            self._timer.stop()
            self.toggled.emit(False)

    def advance(self) -> None:
        if self.workspace.is_busy:
            return
        sim = self.workspace.sim
        self.workspace.tick_seconds, before = 1 / SPEEDS[self.speed], sim.moment
        if not self.workspace.do(sim.forward) or sim.moment.cursor == before.cursor:
            self.pause()
