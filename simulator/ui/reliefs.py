"""The error surface in three dimensions and as contours. Its heights are computed between frames."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QMouseEvent

from simulator.diagram.landscape import TILT, TURN, Source, source_of
from simulator.diagram.relief import Relief
from simulator.diagram.shapes import Picture, Text
from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models.figures.parts import Rect
from simulator.scene import restarts
from simulator.training.surface import SIDE
from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace


class _ReliefView(Canvas):
    background = "paper"
    title: str

    def __init__(self, workspace: Workspace, of_batch: bool) -> None:
        super().__init__(workspace, tr(self.title))
        self.of_batch = of_batch
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def source(self) -> Source:
        return source_of(self.sim, self.of_batch)

    def _want(self, patient: bool) -> None:
        with suppress(InputError):  # the page says why there is no surface
            self.source.want(self.sim, patient)
            self._timer.start()

    def _work(self) -> None:
        source = self.source
        if not (source.coming and self.isVisible()):
            self._timer.stop()
        elif not source.work() and source.shown:
            return
        if not self.workspace.training:
            super().refresh()

    def showEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._want(patient=False)
        super().refresh()

    def refresh_gradually(self) -> Iterator[None]:
        self._want(patient=True)
        yield from super().refresh_gradually()

    def needs(self) -> object:
        source = self.source
        waiting = source.coming.done // 100 if source.coming and not source.shown else None
        return source.shown, waiting, self.sim.runs, self.sim.run, self.sim.step

    def draw(self) -> Picture:
        if relief := self.source.relief(self.sim):
            return self.draw_relief(relief)
        rect, coming = Rect(0, 0, *self.room), self.source.coming
        note = tr("Computing… {share}", share=f"{coming.done / SIDE**2:.0%}") if coming else ""
        return Picture(rect, [Text(rect.centre, note, 15, "muted")])

    def draw_relief(self, relief: Relief) -> Picture:
        raise NotImplementedError


class Solid(_ReliefView):
    title = "Error surface; drag to rotate"
    _grabbed: QPointF | None = None
    turn, tilt = TURN, TILT

    def needs(self) -> object:
        return super().needs(), self.turn, self.tilt, self._grabbed is None

    def draw_relief(self, relief: Relief) -> Picture:
        return relief.solid(*self.room, self.turn, self.tilt, coarse=self._grabbed is not None)

    def pan(self, dx: float, dy: float) -> None:
        self.rotate(dx / 3, dy / 3)

    def rotate(self, dx: float, dy: float) -> None:
        self.turn, self.tilt = self.turn + dx / 120, max(0.05, min(1.5, self.tilt + dy / 160))
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None:
            moved, self._grabbed = event.position() - self._grabbed, event.position()
            self.rotate(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None
        self.refresh()


class Contours(_ReliefView):
    title = "Contours of the error surface"

    def draw_relief(self, relief: Relief) -> Picture:
        return relief.contours(*self.room, tr("{title}. Click to set the start", title=relief.title))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if spot := self.hotspot_of(event):
            (x, y), (rect, axes) = self.point_of(event), spot
            shares = (x - rect.x) / rect.width, (rect.bottom - y) / rect.height
            self.workspace.interrupted.emit()
            self.workspace.do(
                restarts.start_from,
                self.sim.journal,
                axes,
                [axis.at(share) for axis, share in zip(axes, shares, strict=True)],
            )
