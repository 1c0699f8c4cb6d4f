"""Between key presses, the ticks on either side of the cursor are drawn ahead of time."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace

SLICE_SECONDS = 0.001


class Foresight(QObject):
    def __init__(self, workspace: Workspace, canvases: Sequence[Canvas]) -> None:
        super().__init__(workspace)
        self.workspace, self.canvases = workspace, canvases
        self._work: Generator[None, None, None] | None = None
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._slice)
        workspace.changed.connect(self._restart)
        workspace.camera_moved.connect(lambda: self._restart(delay=300))

    def _restart(self, delay: int = 12) -> None:
        """The delay lets the present tick be painted first."""
        if self._work:
            self._work.close()
        self._work = self._neighbours()
        self._timer.start(delay)

    def _neighbours(self) -> Generator[None, None, None]:
        for by in (1, -1):
            if there := self.workspace.sim.neighbour(by):
                yield
                there.moment  # noqa: B018  (a new step's trace gets a slice to itself)
                yield
                for canvas in self.canvases:
                    if canvas.isVisible():
                        yield from canvas.foresee(there)

    def _slice(self) -> None:
        self._timer.setInterval(0)
        deadline = perf_counter() + SLICE_SECONDS
        is_idle = not (self.workspace.training or self.workspace.dragging)
        for _ in self._work if self._work and is_idle else ():
            if perf_counter() > deadline:
                return
        self._timer.stop()
