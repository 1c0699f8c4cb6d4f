"""The selected tensor as a table, with the ways to change it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSlider, QVBoxLayout, QWidget

from simulator.diagram.shapes import Picture
from simulator.diagram.table import COLUMNS, ROW_HEIGHT, ROWS, table, table_shape
from simulator.engine.graph import Node
from simulator.engine.notation import with_scripts
from simulator.engine.operands import Cells, Place
from simulator.engine.words import tr
from simulator.scene import selection
from simulator.scene.pasting import parse_number
from simulator.ui import widgets
from simulator.ui.numbers import NumberCanvas
from simulator.ui.still import still
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace

SLIDER_STEPS = 300  # to each side of zero


class Table(NumberCanvas):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Table of the selected numbers"))
        self.setFixedHeight(ROWS * ROW_HEIGHT + 20)
        self._corner = (0, 0)
        self._followed: Cells | None = None

    def _place_and_corner(self) -> tuple[Place, tuple[int, int]]:
        place, selected = selection.inspected(self.sim), self.sim.selected
        (height, width), (top, left) = table_shape(self.sim.moment, place), self._corner
        if selected and selected != self._followed and len(selected.flat) < height * width:
            row, column = divmod(selected.flat[-1], width)
            row = row or place.time or 0
            top, left = min(max(top, row - ROWS + 1), row), min(max(left, column - COLUMNS + 1), column)
        self._followed = selected
        self._corner = max(0, min(top, height - ROWS)), max(0, min(left, width - COLUMNS))
        return place, self._corner

    def needs(self) -> object:
        return self.sim.moment, self._place_and_corner()

    def draw(self) -> Picture:
        return table(self.sim.moment, *self._place_and_corner(), self.width(), scrolls=True)

    def wheelEvent(self, event: QWheelEvent) -> None:
        down, right = (-round(delta / 120) for delta in (event.angleDelta().y(), event.angleDelta().x()))
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            down, right = right, down
        before = self._corner
        self._corner = before[0] + down, before[1] + right
        self.refresh()
        event.setAccepted(self._corner != before)


class Inspector(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace, self._actions = workspace, actions
        self.tensors = widgets.Choice(tr("Tensor"))
        self.tensors.setMinimumWidth(176)
        self.tensors.currentTextChanged.connect(self.tensors.setToolTip)  # a long name is cut
        self.remark = widgets.ShorteningLabel("hint")
        self.table = Table(workspace)
        self.value = make(QLineEdit, accessibleName=tr("Value"), maximumWidth=124)
        self.slider = make(
            QSlider,
            Qt.Orientation.Horizontal,
            accessibleName=tr("Value"),
            minimum=-SLIDER_STEPS,
            maximum=SLIDER_STEPS,
        )
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.editing = widgets.row(
            *(widgets.button(actions[name]) for name in ("zero", "randomise", "freeze")), None
        )
        every_step = make(QCheckBox, tr("All steps"), checked=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        every_step.toggled.connect(actions["every_step"].setChecked)
        actions["every_step"].toggled.connect(every_step.setChecked)
        self.holding = widgets.row(
            *(widgets.button(actions[name]) for name in ("shut", "open_gate", "release")),
            every_step,
            None,
            spacing=4,
        )
        self._reach, self._gesture = 3.0, object()
        self._selection: Cells | None = None
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (
            widgets.row(still(self.tensors), self.remark),
            self.table,
            widgets.row(self.value, widgets.growing(self.slider)),
            still(self.editing),
            self.holding,
        ):
            layout.addWidget(part)
        self.tensors.activated.connect(self._choose)
        self.value.editingFinished.connect(self._typed)
        self.slider.sliderPressed.connect(self._grab)
        self.slider.sliderReleased.connect(self._let_go)
        self.slider.actionTriggered.connect(self._slid)
        workspace.changed.connect(self.refresh)
        workspace.live_panels.append(self)

    def _choose(self) -> None:
        sim = self.workspace.sim
        self.workspace.do(
            setattr, sim, "selection", Cells(selection.place_of(sim, self.tensors.chosen), (0,))
        )
        self.workspace.focus_wanted.emit()

    def _set(self, value: float, gesture: object = None) -> None:
        sim = self.workspace.sim
        if selection.is_holdable(sim, selection.required(sim).place):
            selection.hold(sim, value, self._actions["every_step"].isChecked(), gesture)
        else:
            selection.fill(sim, value, gesture)

    def _typed(self) -> None:
        typed, text = self.value.isModified(), self.value.text()
        self.value.setModified(False)
        if (not typed or self.workspace.do(lambda: self._set(parse_number(text)))) and self.value.hasFocus():
            self.workspace.focus_wanted.emit()

    def _grab(self) -> None:
        self.workspace.dragging, self._gesture = True, object()

    def _let_go(self) -> None:
        self._gesture, value = object(), self._slider_value()
        self.workspace.let_go()
        if self.workspace.sim.setup.is_slow:
            self.workspace.do(self._set, value)

    def _slider_value(self) -> float:
        return round(self.slider.sliderPosition() / SLIDER_STEPS * self._reach, 6)

    def _slid(self) -> None:
        value = self._slider_value()
        if self.workspace.dragging and self.workspace.sim.setup.is_slow:
            self.value.setText(f"{value:.9g}")
        else:
            self.workspace.do(self._set, value, self._gesture)

    def refresh_gradually(self) -> Iterator[None]:
        self.refresh()
        yield

    def refresh(self) -> None:
        if not self.workspace.dragging or self._selection is not self.workspace.sim.selection:
            self._selection = self.workspace.sim.selection  # a drag changes only the number
            self._show_controls()
        self._show_number()

    def _show_controls(self) -> None:
        sim = self.workspace.sim
        place, selected = selection.inspected(sim), sim.selected
        node = sim.shown.graph[place.node]
        self.tensors.offer(sim.remembered("tensor names", self._names, sim.shown.graph, self), place.node)
        holdable, editable = selection.is_holdable(sim, place), selection.is_editable(sim, place)
        self.holding.setVisible(holdable)
        self.editing.setVisible(not holdable)
        self._actions["freeze"].setIconText(
            tr("Unfreeze") if selected and selection.is_frozen(sim, selected) else tr("Freeze")
        )
        for widget in (self.value, self.slider):
            widget.setEnabled(selected is not None and (editable or holdable))
        uses = len(sim.timeline.shares_of(node.name, None)) if node.role == "weight" else 0
        remarks = [
            (place.gradient, tr("its gradient")),
            (holdable, tr("set a value to hold it")),
            (
                selected and node.role == "weight" and sim.moment.updated(node.name),
                tr("you edit it before the update"),
            ),
            (
                uses > 1 and sim.shown.graph.with_role("previous"),
                tr("shared by {uses} time steps", uses=uses),
            ),
            (editable, tr("drag, type or paste")),
        ]
        self.remark.show_text(next((text for applies, text in remarks if applies), ""))

    def _show_number(self) -> None:
        sim = self.workspace.sim
        selected = sim.selected
        known = selected and selected.flat[0] < sim.moment[selected.place].done
        value = (
            selection.values(sim, selected._replace(flat=selected.flat[:1]))[0]
            if selected and known
            else None
        )
        if not self.value.isModified():
            self.value.setText("" if value is None else f"{value:.{9 if 0.01 <= abs(value) < 1e9 else 6}g}")
            self.value.setCursorPosition(0)
        if not self.slider.isSliderDown():
            self._reach = max(3.0, round(1.5 * abs(value))) if value and abs(value) < 1e9 else 3.0
            self.slider.setValue(
                round(value / self._reach * SLIDER_STEPS) if value and abs(value) < 1e9 else 0
            )

    def _names(self) -> list[tuple[str, object]]:
        sim = self.workspace.sim
        editable = dict.fromkeys(selection.editable(sim))
        nodes = editable | dict.fromkeys(
            node for node in sim.shown.graph.nodes.values() if node.role not in ("previous", "last")
        )

        def named(node: Node) -> str:
            kind = {
                "weight": tr("biases") if node.is_bias else tr("weights"),
                "operation": tr("computed"),
                "input": tr(node.source.replace("_", " ")),
            }
            symbol = symbols[node]
            where = f", {node.name.rpartition('.')[0]}" if counts[symbol] > 1 and "." in node.name else ""
            return f"{symbol}  ({kind.get(node.role, tr(node.role))}{where})"

        symbols = {node: with_scripts(sim.trace.symbol(Place(node.name))) for node in nodes}
        counts = Counter(symbols.values())
        return [(named(node), node.name) for node in nodes]
