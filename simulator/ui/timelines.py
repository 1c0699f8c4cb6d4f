"""The two timelines. Click or drag on either to go there."""

from __future__ import annotations

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from simulator.diagram.shapes import Picture
from simulator.diagram.timelines import loss_timeline, tick_timeline
from simulator.engine.ticks import Cursor
from simulator.engine.words import path_of, tr
from simulator.training.run import Edit
from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace


class _Scrubber(Canvas):
    def __init__(self, workspace: Workspace, name: str, height: int) -> None:
        super().__init__(workspace, name)
        self.setFixedHeight(height)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def position_of(self, event: QMouseEvent) -> float:
        rect, length = self.picture.hotspots[0]
        return max(0, min(1, (event.position().x() - rect.x) / rect.width)) * length

    def scrub(self, event: QMouseEvent) -> None:
        raise NotImplementedError

    def tip(self, event: QMouseEvent) -> str:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().x() > self.picture.hotspots[0].rect.x - 12:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.workspace.interrupted.emit()
            self.workspace.do(self.scrub, event)
        else:
            self.setToolTip(f"<span>{escape(self.tip(event))}</span>")


class TickTimeline(_Scrubber):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Ticks of this step"), 56)

    def needs(self) -> object:
        return self.sim.timeline, self.sim.cursor

    def draw(self) -> Picture:
        return tick_timeline(self.sim, *self.extent)

    def _index(self, event: QMouseEvent) -> int:
        return min(int(self.position_of(event)), len(self.sim.timeline) - 1)

    def scrub(self, event: QMouseEvent) -> None:
        index = self._index(event)
        number = int(self.position_of(event) % 1 * self.sim.timeline.size(index))
        whole = (
            self.sim.view.level != "number" or not index or self.position_of(event) >= len(self.sim.timeline)
        )
        self.sim.seek(Cursor(index, None if whole else number))

    def tip(self, event: QMouseEvent) -> str:
        tick = self.sim.timeline.ticks[self._index(event)]
        return path_of((tick.phase, *self.sim.timeline.block(tick)))


class LossTimeline(_Scrubber):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Loss at each training step"), 62)

    def needs(self) -> object:
        return self.sim.runs, self.sim.run, self.sim.step, self.sim.view.predicting or self.sim.view.veiled

    def draw(self) -> Picture:
        return loss_timeline(self.sim, *self.extent)

    def _edit_at(self, event: QMouseEvent) -> Edit | None:
        spot = self.hotspot_of(event)
        return spot.meaning if spot and isinstance(spot.meaning, Edit) else None

    def scrub(self, event: QMouseEvent) -> None:
        edit = self._edit_at(event)
        self.sim.go_to_step(edit.step if edit else round(self.position_of(event)))

    def tip(self, event: QMouseEvent) -> str:
        edit = self._edit_at(event)
        return (
            tr("Step {step:,}: {note}", step=edit.step, note=edit.note)
            if edit
            else tr("Step {step:,}", step=min(round(self.position_of(event)), self.sim.run.end))
        )
