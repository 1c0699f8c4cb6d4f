"""The error surface over two weights: the whole data's, and beside it the current batch's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QVBoxLayout, QWidget

from simulator.diagram.landscape import TILT, TURN, axes_of, axis_around, relief_of
from simulator.diagram.relief import Relief
from simulator.diagram.shapes import Picture, Text
from simulator.engine.errors import InputError
from simulator.engine.notation import element, readable
from simulator.models.figures.parts import Rect
from simulator.scene import restarts
from simulator.scene.pasting import parse_number
from simulator.training.surface import SIDE, Axis, Surface, others_move
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace

MOST_LISTED = 400


class Source:
    """One surface, which stays on show until the next is finished."""

    def __init__(self, of_batch: bool) -> None:
        self.of_batch = of_batch
        self.shown: Surface | None = None
        self.coming: Surface | None = None
        self.title = self._next_title = ""
        self._wanted: object = None

    def want(self, workspace: Workspace, patient: bool) -> None:
        """A `patient` call lets the surface that is under way finish first."""
        sim = workspace.sim
        setup, axes = sim.setup, axes_of(sim)
        others = np.delete(sim.state.weights, np.array([axis.position(setup) for axis in axes]))
        samples = setup.batch(sim.step) if self.of_batch else None
        wanted = (
            setup.graph,
            setup.data,
            setup.holds,
            axes,
            others.tobytes(),
            None if samples is None else samples.tobytes(),
        )
        if wanted == self._wanted or (patient and self.coming):
            return
        if self.shown and (
            self.shown.axes != axes
            or not isinstance(self._wanted, tuple)
            or self._wanted[0] is not setup.graph
        ):
            self.shown = None
        self._wanted, self.coming = wanted, Surface(setup, sim.state.weights, axes, samples)
        count, every = len(self.coming.samples), len(setup.data.training)
        part = (
            f"The batch of step {sim.step:,}"
            if self.of_batch
            else "All the data"
            if count == every
            else f"The first {count:,} samples"
        )
        self._next_title = part + ", a slice" * (others_move(setup, axes) and not self.of_batch)

    def work(self) -> bool:
        """Whether that finished a surface."""
        if self.coming:
            self.coming.work(0.002)
            if self.coming.is_finished:
                self.shown, self.title, self.coming = self.coming, self._next_title, None
                return True
        return False


class _ReliefView(Canvas):
    background = "paper"

    def __init__(self, workspace: Workspace, source: Source, name: str) -> None:
        super().__init__(workspace, name)
        self.source = source

    def needs(self) -> object:
        waiting = self.source.coming.done // 100 if self.source.coming and not self.source.shown else None
        return self.source.shown, waiting, self.sim.runs, self.sim.run, self.sim.step

    def draw(self) -> Picture:
        source, sim = self.source, self.sim
        if source.shown and source.shown.axes == sim.view.surface:
            arrow = source.of_batch or sim.setup.steps_per_epoch == 1
            return self.draw_relief(
                relief_of(sim, source.shown, source.title, arrow and not sim.setup.graph.changes)
            )
        rect = Rect(0, 0, *self.extent)
        return Picture(
            rect,
            [
                Text(
                    rect.centre,
                    f"Computing… {source.coming.done / SIDE**2:.0%}" if source.coming else "",
                    15,
                    "muted",
                )
            ],
        )

    def draw_relief(self, relief: Relief) -> Picture:
        raise NotImplementedError


class Solid(_ReliefView):
    _grabbed: QPointF | None = None
    turn, tilt = TURN, TILT

    def needs(self) -> object:
        return super().needs(), self.turn, self.tilt, self._grabbed is None

    def draw_relief(self, relief: Relief) -> Picture:
        return relief.solid(*self.extent, self.turn, self.tilt, coarse=self._grabbed is not None)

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
    def draw_relief(self, relief: Relief) -> Picture:
        return relief.contours(*self.extent)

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


class SurfacePage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        workspace.live_panels.append(self)
        workspace.changed.connect(self.refresh)
        self.sources = Source(of_batch=False), Source(of_batch=True)
        self.solids = [Solid(workspace, source, "Error surface; drag to rotate") for source in self.sources]
        self.contours = [
            Contours(workspace, source, "Contours of the error surface") for source in self.sources
        ]
        self.choices = [widgets.Choice(name) for name in ("First weight", "Second weight")]
        self.ranges = [
            [make(QLineEdit, accessibleName=end, maximumWidth=64) for end in ("From", "To")] for _ in range(2)
        ]
        controls: list[QWidget | None] = []
        for k, (choice, (low, high)) in enumerate(zip(self.choices, self.ranges, strict=True)):
            choice.setMinimumWidth(128)
            choice.activated.connect(lambda _, k=k: workspace.do(self._choose, k))
            for field in (low, high):
                field.editingFinished.connect(
                    lambda k=k, field=field: field.isModified() and workspace.do(self._set_range, k)
                )
            controls += [
                widgets.label(("Across", "Up")[k], "hint"),
                choice,
                low,
                widgets.label("to", "hint"),
                high,
            ]
        self.remark = widgets.label("", "hint", wraps=True)
        self._grid = QGridLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(
            widgets.column(widgets.row(*controls, None), self.remark, margins=(14, 4, 14, 0), spacing=4)
        )
        layout.addLayout(self._grid, 1)
        self._grid.setSpacing(0)
        self._batched: bool | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.work)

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
            raise InputError("A range must go from a lower number to a higher one, both within ±1e12.")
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
            (readable(element(graph[name].label.symbol, graph[name].shape, flat)), (name, flat))
            for name, flat in dict.fromkeys(listed)
        ]

    def pan(self, dx: float, dy: float) -> None:
        for solid in self.solids:
            solid.rotate(dx / 3, dy / 3)

    def showEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        sim = self.workspace.sim
        if not self.isVisible():
            return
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
        sliced = "This is a slice: other weights move too, and the surface changes as they do."
        self.remark.setText(
            sliced
            if others_move(sim.setup, axes)
            else "Only these two weights move, so this is the whole surface. Drag it to turn it."
        )
        self._arrange(sim.setup.steps_per_epoch > 1)
        self._want(patient=False)

    def _arrange(self, batched: bool) -> None:
        if batched != self._batched:
            self._batched = batched
            spots = [(0, 0), (0, 1), (1, 0), (1, 1)] if batched else [(0, 0), (1, 0), (0, 1), (1, 1)]
            for view, spot in zip([*self.solids, *self.contours], spots, strict=True):
                self._grid.addWidget(view, *spot)
                view.setVisible(batched or not view.source.of_batch)

    def _want(self, patient: bool) -> None:
        for source in self.sources[: 1 + bool(self._batched)]:
            source.want(self.workspace, patient)
        self._timer.start()

    def refresh_gradually(self) -> Iterator[None]:
        if self.workspace.sim.view.surface:
            self._want(patient=True)
        yield

    def work(self) -> None:
        busy = [source for source in self.sources if source.coming]
        if not busy or not self.isVisible():
            self._timer.stop()
        elif busy[0].work() or not busy[0].shown:
            for view in (*self.solids, *self.contours):
                if view.source is busy[0] and not self.workspace.training:
                    view.refresh()
