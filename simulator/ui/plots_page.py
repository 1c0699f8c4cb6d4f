"""Live plots of the current run."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from simulator.ui import widgets
from simulator.ui.plot_place import PlotPlace, fill
from simulator.ui.workspace import Workspace

_SPOTS = {
    "loss": (0, 0, 1, 3),
    "accuracy": (0, 3, 1, 3),
    "weight_sizes": (1, 0, 1, 2),
    "gradient_sizes": (1, 2, 1, 2),
    "weight_history": (1, 4, 1, 2),
}


class PlotsPage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.places = [PlotPlace(name) for name in _SPOTS]
        fill(self, workspace, self.places)
        grid, layout = QGridLayout(content := widgets.on_paper(QWidget())), QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widgets.scrolling(content))
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for place, spot in zip(self.places, _SPOTS.values(), strict=True):
            grid.addWidget(place, *spot)
        for row in range(2):
            grid.setRowMinimumHeight(row, 300)
            grid.setRowStretch(row, 1)
        for column in range(6):
            grid.setColumnStretch(column, 1)
