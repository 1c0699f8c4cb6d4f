"""Gates, states and gradients over all time steps."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from simulator.diagram import over_time
from simulator.diagram.shapes import Picture
from simulator.engine.operands import Place
from simulator.engine.words import tr
from simulator.models.figures.parts import Opened
from simulator.render.panels import PANELS
from simulator.scene import selection
from simulator.training.reach import cells
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace


class HeatMaps(Canvas):
    background = "paper"

    def needs(self) -> object:
        return self.sim.trace, self.sim.view.veiled, self.sim.moment.tick, self.workspace.opened

    def draw(self) -> Picture:
        return PANELS["time"].draw(self.sim, *self.extent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if spot := self.hotspot_of(event):
            opened = spot.meaning.opened_at((event.position().x() - spot.rect.x) / spot.rect.width)
            self.workspace.open_part(opened)
            self.workspace.do(selection.select_all, self.sim, Place(opened.node, opened.time))


class ReachPlots(Canvas):
    background = "paper"

    def needs(self) -> object:
        return self.sim.trace, self.sim.view.veiled, over_time.cell_in_view(self.sim, self.workspace.opened)

    def draw(self) -> Picture:
        return PANELS["reach"].draw(self.sim, *self.extent)


class TimePage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        self.summary = widgets.ShorteningLabel("")
        self.cells = widgets.Choice(tr("Cell"))
        self.cells.setMinimumWidth(170)
        self.cells.activated.connect(
            lambda: workspace.do(workspace.open_part, Opened(self.cells.chosen + "h"))
        )
        self.maps, self.plots = (
            HeatMaps(workspace, tr("Gates and states over time")),
            ReachPlots(workspace, tr("Reach of memory")),
        )
        buttons = [widgets.button(actions[name]) for name in ("weaken", "strengthen")]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widgets.row(self.cells, self.summary, *buttons, margins=(14, 4, 14, 0)))
        layout.addWidget(self.maps, 1)
        layout.addWidget(self.plots, 1)
        workspace.changed.connect(self.refresh)
        workspace.live_panels.append(self)

    def showEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            sim = self.workspace.sim
            listed, cell = cells(sim.shown.graph), over_time.cell_in_view(sim, self.workspace.opened)
            self.cells.setVisible(len(listed) > 1)
            self.cells.offer(
                [(each.prefix.replace(".", " ").strip(), each.prefix) for each in listed],
                cell and cell.prefix,
            )
            self.summary.show_text(over_time.summary(self.workspace.sim, self.workspace.opened))

    def refresh_gradually(self) -> Iterator[None]:
        self.refresh()
        yield
