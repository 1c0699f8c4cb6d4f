"""All attention heads at once."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from simulator.diagram.shapes import Picture
from simulator.engine.words import tr
from simulator.render.panels import PANELS
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace


class HeadsGrid(Canvas):
    background = "paper"

    def needs(self) -> object:
        return self.sim.moment, self.sim.view.row, self.sim.view.panels, self.workspace.opened

    def draw(self) -> Picture:
        return PANELS["heads"].draw(self.sim, *self.extent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if spot := self.hotspot_of(event):
            self.workspace.do(self.workspace.open_part, spot.meaning)


class HeadsPage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.grid = HeadsGrid(workspace, tr("Attention weights of every head"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        hint = widgets.label(tr("Click a head, a row or a word to follow it."), "hint")
        layout.addWidget(
            widgets.row(hint, None, widgets.button(actions["switch_head"]), margins=(14, 4, 14, 0))
        )
        layout.addWidget(self.grid, 1)
