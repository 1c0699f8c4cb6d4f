"""Live plots of the current run."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

import numpy as np
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QWidget

from simulator.engine.notation import element, readable
from simulator.scene.simulation import Simulation
from simulator.training import curves
from simulator.training.episodes import reward_readings
from simulator.training.surface import Axis, weight_path
from simulator.ui.plot import Content, Curve, Plot
from simulator.ui.workspace import Workspace

MOST_WEIGHTS = 6


def _styled(named: dict[str, tuple]) -> list[Curve]:
    return [
        Curve(name, x, y, f"series{k % 6 + 1}", k // 6 % 3) for k, (name, (x, y)) in enumerate(named.items())
    ]


def _readings(kind: str, title: str, sim: Simulation) -> Content:
    found = _styled(curves.readings(sim.run, kind))
    return Content(title if found or not sim.run.end else f"{title}: none for this task", found)


def _success(sim: Simulation) -> Content:
    if not sim.setup.data.played:
        return _readings("accuracy", "Accuracy", sim)
    if sim.run.end:
        return _readings("reward", "Reward of an episode", sim)
    now = sim.remembered(
        "rewards", lambda: reward_readings(sim.setup, sim.state.weights), sim.setup, sim.state
    )
    levels = {name: (np.arange(2), np.full(2, reward)) for name, reward in now.items()}
    return Content("Reward of an episode, with these weights", _styled(levels))


def _losses(sim: Simulation) -> Content:
    batches = Curve("each batch", *curves.batch_losses(sim.run), "faint")
    return Content("Loss", [batches, *_styled(curves.readings(sim.run, "loss"))])


def _selected_weights(sim: Simulation) -> Content:
    graph, selected = sim.setup.graph, sim.selected
    if selected and selected.place.node in graph.spans:
        node, flats = graph[selected.place.node], selected.flat[:MOST_WEIGHTS]
    else:
        node = graph[next(iter(graph.spans))]
        flats = tuple(range(min(node.size, MOST_WEIGHTS)))
    path = weight_path(sim.run, tuple(Axis(node.name, flat, 0, 0) for flat in flats), sim.run.end)
    names = [readable(element(node.label.symbol, node.shape, flat)) for flat in flats]
    return Content(
        "Selected weights" if selected and selected.place.node == node.name else "Select a weight",
        _styled({name: (path[:, 0], path[:, k + 1]) for k, name in enumerate(names)}),
    )


class PlotsPage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.plots = [
            Plot(workspace, _losses, log=True),
            Plot(workspace, _success),
            Plot(workspace, partial(_readings, "weights", "Weight size (RMS)")),
            Plot(workspace, partial(_readings, "gradients", "Gradient size (RMS)"), log=True),
            Plot(workspace, _selected_weights),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for plot, spot in zip(
            self.plots, [(0, 0, 1, 3), (0, 3, 1, 3), (1, 0, 1, 2), (1, 2, 1, 2), (1, 4, 1, 2)], strict=True
        ):
            grid.addWidget(plot, *spot)
        for column in range(6):
            grid.setColumnStretch(column, 1)
