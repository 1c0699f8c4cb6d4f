"""Up to four runs side by side, over one shared axis."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from simulator.diagram.comparison import run_cards
from simulator.diagram.shapes import Picture
from simulator.engine.words import later, named, tr
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.plot_place import PlotPlace, fill
from simulator.ui.workspace import Workspace

_AXES: list[tuple[str, object]] = [
    (later("Updates"), "updates"),
    (later("Samples seen"), "samples"),
    (later("Time"), "seconds"),
]


class RunCards(Canvas):
    background = "paper"

    def needs(self) -> object:
        return self.sim.runs, self.sim.run, self.sim.step, self.workspace.training

    def draw(self) -> Picture:
        return run_cards(self.sim, *self.extent, self.workspace.training)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if spot := self.hotspot_of(event):
            self.workspace.do(self.sim.switch_run, spot.meaning)


class ComparePage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        self.axis = widgets.Choice(tr("Shared axis"))
        self.axis.setMinimumWidth(110)
        self.axis.activated.connect(self._choose_axis)
        self.cards = RunCards(workspace, tr("Compared runs"))
        self.place = PlotPlace("compare")
        fill(self, workspace, [self.place])
        hint = widgets.ShorteningLabel("hint")
        hint.show_text(tr("Click a run, then change it under Settings."))
        buttons = [widgets.button(actions[name]) for name in ("compared", "add_run", "remove_run")]
        self.runs = widgets.Choice(tr("Run"))
        self.runs.setMinimumWidth(110)
        self.runs.activated.connect(lambda index: workspace.do(workspace.sim.switch_run, index))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(
            widgets.row(
                self.runs,
                *buttons,
                hint,
                widgets.label(tr("Axis"), "hint"),
                self.axis,
                margins=(12, 4, 14, 0),
            )
        )
        layout.addWidget(self.cards)
        layout.addWidget(self.place, 1)
        workspace.changed.connect(self.refresh)
        self.refresh()

    def _choose_axis(self) -> None:
        self.workspace.do(self.workspace.sim.look, axis=self.axis.chosen)
        self.workspace.focus_wanted.emit()

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        sim = self.workspace.sim
        self.runs.offer(
            [(named(run.name), index) for index, run in enumerate(sim.runs)], sim.journal.now.current
        )
        self.axis.offer([(tr(title), axis) for title, axis in _AXES], sim.view.axis)
        self.cards.setFixedHeight(self.height() // 2 if sim.setup.data.is_plane else 150)
