"""One pyqtgraph plot over training steps. A click goes to that step."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from html import escape
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap

from simulator.engine.expression import Array
from simulator.render.theme import colour, font
from simulator.scene.simulation import Simulation
from simulator.training import curves
from simulator.ui.workspace import Workspace

os.environ.setdefault("PYQTGRAPH_QT_LIB", "PySide6")
import pyqtgraph as pg

DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Curve(NamedTuple):
    name: str
    x: Array
    y: Array
    colour: str
    dash: int = 0


class Content(NamedTuple):
    title: str
    curves: list[Curve]
    axis: str = "updates"


class Plot(pg.PlotWidget):
    def __init__(
        self, workspace: Workspace, content: Callable[[Simulation], Content], log: bool = False
    ) -> None:
        super().__init__(background=colour("paper"), enableMenu=False)
        self.workspace, self.content, self.log = workspace, content, log
        self.lines: list[Any] = []
        self._axis = "updates"
        self._layer: QPixmap | None = None
        self._styles: list[tuple[str, str, int]] = []
        self._headings = ("", "")
        self._marker = pg.InfiniteLine(pen=pg.mkPen(colour("wire")))
        self.addItem(self._marker, ignoreBounds=True)
        self._legend = self.addLegend(
            offset=(-6, 2), labelTextColor=colour("ink"), brush=colour("paper", 0.75), verSpacing=-6
        )
        self.setLogMode(y=log)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plotItem.setContentsMargins(4, 4, 14, 4)
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(colour("faint"))
            axis.setTextPen(colour("muted"))
            axis.setStyle(
                tickFont=font("text", 13), maxTickLevel=0 if side == "bottom" else 1, maxTextLevel=0
            )
            axis.enableAutoSIPrefix(False)
        self.getAxis("left").setWidth(58)
        workspace.changed.connect(self.refresh)
        workspace.live_panels.append(self)

    def showEvent(self, event: Any) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            for _ in self.refresh_gradually():
                pass

    def refresh_gradually(self) -> Iterator[None]:
        sim = self.workspace.sim
        title, wanted, self._axis = self.content(sim)
        yield
        if (title, self._axis) != self._headings:
            self._headings = title, self._axis
            self.setTitle(escape(title), color=colour("muted"), size="11pt", bold=True)
            self.setLabel("bottom", self._axis, color=colour("muted").name())
            self.setAccessibleName(title)
        self._restyle([(curve.name, curve.colour, curve.dash) for curve in wanted])
        heights = [np.array([])]
        for line, curve in zip(self.lines, wanted, strict=True):
            usable = np.isfinite(curve.y) & (np.abs(curve.y) < 1e300) & ((curve.y > 0) | (not self.log))
            heights.append(np.log10(curve.y[usable]) if self.log else curve.y[usable])
            line.setData(curve.x[usable], heights[-1])
        every = np.concatenate(heights)
        low, high = (float(every.min()), float(every.max())) if len(every) else (0, 1)
        end = max([float(curve.x[-1]) for curve in wanted if len(curve.x)], default=0) or 1
        margin = max(
            0.05 * (high - low), 0.5 * (1.1 - high + low) if self.log else 1e-9 + 0.5 * (high == low)
        )
        self.setRange(xRange=(0, end), yRange=(low - margin, high + margin), padding=0)
        self._marker.setValue(float(curves.on_axis(sim.run, np.array(sim.step), self._axis)))
        yield
        self._layer = self._painted()
        self.viewport().update()
        yield

    def _restyle(self, styles: list[tuple[str, str, int]]) -> None:
        if styles == self._styles:
            return
        for line in self.lines:
            self.removeItem(line)
        self._legend.clear()
        self._styles = styles
        self.lines = [
            pg.PlotCurveItem(pen=pg.mkPen(colour(tint), width=2, style=DASHES[dash]), skipFiniteCheck=True)
            for _, tint, dash in styles
        ]
        for line, (name, _, _) in zip(self.lines, styles, strict=True):
            self.addItem(line)
            if name and len(self._legend.items) < 8:
                self._legend.addItem(line, escape(name))

    def _painted(self) -> QPixmap:
        """Kept as a picture, since drawing five plots would take most of a frame."""
        layer = QPixmap(self.viewport().size() * self.devicePixelRatioF())
        layer.setDevicePixelRatio(self.devicePixelRatioF())
        layer.fill(colour("paper"))
        self.scene().prepareForPaint()
        with QPainter(layer) as painter:
            self.render(painter, QRectF(self.viewport().rect()), self.viewport().rect())
        return layer

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        self._layer = None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._layer = self._layer or self._painted()
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._layer)

    def mousePressEvent(self, event: Any) -> None:
        sim, where = (
            self.workspace.sim,
            self.plotItem.vb.mapSceneToView(self.mapToScene(event.position().toPoint())),
        )
        self.workspace.interrupted.emit()
        self.workspace.do(sim.go_to_step, curves.step_at(sim.run, where.x(), self._axis))
