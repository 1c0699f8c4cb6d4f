"""Keeps a plot's place until it is made. Loading pyqtgraph would stop the window for a quarter second."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QVBoxLayout, QWidget

from simulator.ui import widgets
from simulator.ui.chore import SLICE_SECONDS, Chore
from simulator.ui.workspace import Workspace

if TYPE_CHECKING:
    from simulator.ui.plot import Plot


class PlotPlace(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.plot: Plot | None = None
        self.column = QVBoxLayout(widgets.on_paper(self))
        self.column.setContentsMargins(0, 0, 0, 0)


def fill(page: QWidget, workspace: Workspace, places: Sequence[PlotPlace]) -> None:
    def one_by_one() -> Generator[None, None, None]:
        loader = ThreadPoolExecutor(1)
        loading = loader.submit(import_module, "simulator.ui.plot")
        loader.shutdown(wait=False)
        while wait([loading], SLICE_SECONDS).not_done:
            yield
        for place in places:
            place.plot = loading.result().Plot(workspace, place.name)
            place.plot.resize(place.size())
            yield
            yield from place.plot.take_curves()
            place.column.addWidget(place.plot)
            yield

    Chore(page).start(one_by_one())
