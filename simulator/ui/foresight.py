"""Between key presses, the ticks on either side of the cursor are drawn ahead of time."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from simulator.ui.canvas import Canvas
from simulator.ui.chore import Chore
from simulator.ui.workspace import Workspace


class Foresight(Chore):
    def __init__(self, workspace: Workspace, canvases: Sequence[Canvas]) -> None:
        super().__init__(workspace)
        self.workspace, self.canvases = workspace, canvases
        workspace.changed.connect(self._restart)
        workspace.camera_moved.connect(lambda: self._restart(delay=300))

    def _restart(self, delay: int = 12) -> None:
        """The delay lets the present tick be painted first."""
        if self.workspace.dragging:
            self.stop()
        else:
            self.start(self._neighbours(), delay)

    def _neighbours(self) -> Generator[None, None, None]:
        for by in () if self.workspace.training or self.workspace.is_busy else (1, -1):
            if there := self.workspace.sim.neighbour(by):
                yield
                there.moment  # noqa: B018  (a new step's trace gets a slice to itself)
                yield
                for canvas in self.canvases:
                    if canvas.isVisible():
                        yield from canvas.foresee(there)
