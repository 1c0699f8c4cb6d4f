"""The error surface over two weights: the whole data's, and beside it the current batch's."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QVBoxLayout, QWidget

from simulator.diagram.landscape import axes_of, axis_around
from simulator.engine.errors import InputError
from simulator.engine.notation import element, with_scripts
from simulator.engine.words import tr
from simulator.scene.pasting import parse_number
from simulator.training.surface import Axis, others_move
from simulator.ui import widgets
from simulator.ui.reliefs import Contours, Solid
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace

MOST_LISTED = 400
LOWEST_FOR_TWO_ROWS = 640  # pixels


class SurfacePage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        workspace.changed.connect(self.refresh)
        self.solids = [Solid(workspace, of_batch) for of_batch in (False, True)]
        self.contours = [Contours(workspace, of_batch) for of_batch in (False, True)]
        self.choices = [widgets.Choice(name) for name in (tr("First weight"), tr("Second weight"))]
        self.ranges = [
            [make(QLineEdit, accessibleName=end, maximumWidth=64) for end in (tr("From"), tr("To"))]
            for _ in range(2)
        ]
        controls: list[QWidget | None] = []
        for k, (choice, (low, high)) in enumerate(zip(self.choices, self.ranges, strict=True)):
            choice.setMinimumWidth(110)
            choice.activated.connect(lambda _, k=k: workspace.do(self._choose, k))
            for field in (low, high):
                field.editingFinished.connect(
                    lambda k=k, field=field: field.isModified() and workspace.do(self._set_range, k)
                )
            controls += [
                widgets.label((tr("Across"), tr("Up"))[k], "hint"),
                choice,
                low,
                widgets.label("–", "hint"),
                high,
            ]
        self.remark = widgets.label("", "hint", wraps=True)
        self.flat = make(QCheckBox, tr("Contours"), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.flat.toggled.connect(self.refresh)
        self._grid = QGridLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        self._controls = widgets.row(*controls, None)
        layout.addWidget(
            widgets.column(
                self._controls,
                widgets.row(widgets.growing(self.remark), self.flat),
                margins=(14, 4, 14, 0),
                spacing=4,
            )
        )
        layout.addLayout(self._grid, 1)
        self._grid.setSpacing(0)
        self._arranged: object = None
        self._arrange(batched=False)  # a view without a parent would never be freed

    def _replace_axis(self, k: int, axis: Axis) -> None:
        sim = self.workspace.sim
        own, other = axes_of(sim)[k], axes_of(sim)[1 - k]
        pair = (axis, own if axis[:2] == other[:2] else other)
        sim.look(surface=pair[::-1] if k else pair)
        self.workspace.focus_wanted.emit()

    def _choose(self, k: int) -> None:
        self._replace_axis(k, axis_around(self.workspace.sim, *self.choices[k].chosen))

    def _set_range(self, k: int) -> None:
        texts = [field.text() for field in self.ranges[k]]
        for field in self.ranges[k]:
            field.setModified(False)
        low, high = map(parse_number, texts)
        if not -1e12 < low < high < 1e12:
            raise InputError(tr("A range must go from a lower number to a higher one, both within ±1e12."))
        self._replace_axis(k, axes_of(self.workspace.sim)[k]._replace(low=low, high=high))

    def _numbers(self, axes: tuple[Axis, Axis]) -> list[tuple[str, object]]:
        """The first few hundred weights. Any other is offered once it is selected."""
        sim = self.workspace.sim
        graph, selected = sim.setup.graph, sim.selected
        listed = [graph.weight_at(k) for k in range(min(graph.weight_count, MOST_LISTED))] + [
            axis[:2] for axis in axes
        ]
        listed += (
            [(selected.place.node, selected.flat[0])]
            if selected and selected.place.node in graph.spans
            else []
        )
        return [
            (with_scripts(element(graph[name].label.symbol, graph[name].shape, flat)), (name, flat))
            for name, flat in dict.fromkeys(listed)
        ]

    def pan(self, dx: float, dy: float) -> None:
        for solid in self.solids:
            solid.pan(dx, dy)

    def showEvent(self, event: object) -> None:
        self.refresh()

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        sim = self.workspace.sim
        if not self.isVisible():
            return
        self._controls.setVisible(sim.setup.graph.weight_count > 1)
        try:
            axes = axes_of(sim)
        except InputError as error:
            self.remark.setText(str(error))
            sim.look(surface=None)
            return
        numbers = self._numbers(axes)
        for choice, fields, axis in zip(self.choices, self.ranges, axes, strict=True):
            choice.offer(numbers, axis[:2])
            for field, value in zip(fields, axis[2:], strict=True):
                field.setText(f"{value:g}")
        sliced = tr("This is a slice: other weights move too, and the surface changes as they do.")
        self.remark.setText(
            sliced
            if others_move(sim.setup, axes)
            else tr("Only these two weights move, so this is the whole surface. Drag it to turn it.")
        )
        self._arrange(sim.setup.steps_per_epoch > 1)

    def _arrange(self, batched: bool) -> None:
        """Four views take two rows. In a low window there is one, and the user chooses which."""
        one_row, flat = batched and self.height() < LOWEST_FOR_TWO_ROWS, self.flat.isChecked()
        if (batched, one_row, flat) != self._arranged:
            self._arranged = batched, one_row, flat
            self.flat.setVisible(one_row)
            spots = [(0, 0), (0, 1), (1, 0), (1, 1)] if batched else [(0, 0), (1, 0), (0, 1), (1, 1)]
            for view, spot in zip([*self.solids, *self.contours], spots, strict=True):
                self._grid.addWidget(view, *spot)
                view.setVisible(flat == (view in self.contours) if one_row else batched or not view.of_batch)
