"""One pyqtgraph plot over training steps. A click goes to that step."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from html import escape
from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPixmap

from simulator.diagram.plots import PLOTS, Frame, log_ticks
from simulator.engine.words import tr
from simulator.render.theme import colour, font
from simulator.training import curves
from simulator.ui.guard import guarded
from simulator.ui.workspace import Workspace

os.environ.setdefault("PYQTGRAPH_QT_LIB", "PySide6")
import pyqtgraph as pg

DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Plot(pg.PlotWidget):
    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(background=colour("paper"), enableMenu=False)
        self.workspace, self.content = workspace, PLOTS[name]
        self.lines: list[Any] = []
        self._axis = "updates"
        self._layer: QPixmap | None = None
        self._styles: list[tuple[str, str, int]] = []
        self._headings = ("", "")
        self._axes: QPixmap | None = None
        self._range, self._position = Frame(1, 0, 0, False), 0.0
        self._legend = pg.LegendItem(labelTextColor=colour("ink"), colCount=4, verSpacing=-4, horSpacing=14)
        self.plotItem.layout.addItem(self._legend, 4, 1)
        self.destroyed.connect(self.plotItem.ctrlMenu.deleteLater)  # pyqtgraph gives it no parent
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plotItem.layout.setContentsMargins(4, 10, 18, 4)
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(colour("faint"))
            axis.setTextPen(colour("muted"))
            axis.setStyle(
                tickFont=font("text", 13), maxTickLevel=0 if side == "bottom" else 1, maxTextLevel=0
            )
            axis.enableAutoSIPrefix(False)
        self.getAxis("left").setWidth(54)
        self.getAxis("bottom").setHeight(46)
        workspace.changed.connect(self.refresh)
        workspace.live_panels.append(self)

    def showEvent(self, event: Any) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            list(self.take_curves())
            self._layer = None  # it may yet be resized, so painting waits for the frame
            self.viewport().update()

    def refresh_gradually(self) -> Iterator[None]:
        yield from self.take_curves()
        yield from self._paint()
        self.viewport().update()

    def take_curves(self) -> Iterator[None]:
        sim = self.workspace.sim
        content = self.content(sim)
        title, self._axis = content.title, content.axis
        frame, wanted = content.framed()
        yield
        if (title, self._axis) != self._headings:
            self._headings, self._axes = (title, self._axis), None
            self.setLabel("bottom", tr(self._axis), color=colour("muted").name())
            self.setAccessibleName(title)
        self._restyle([(curve.name, curve.colour, curve.dash) for curve in wanted])
        self._position = float(curves.on_axis(sim.run, np.array(sim.step), self._axis))
        for line, curve in zip(self.lines, wanted, strict=True):
            line.setData(curve.x, curve.y)
        if frame != self._range:
            self._range, self._axes = frame, None
            self.setRange(xRange=(0, frame.end), yRange=(frame.low, frame.high), padding=0)
        yield

    def _restyle(self, styles: list[tuple[str, str, int]]) -> None:
        if styles == self._styles:
            return
        for line in self.lines:
            self.removeItem(line)
        self._legend.clear()
        self._styles, self._axes, self.lines = styles, None, []
        for name, tint, dash in styles:
            pen = pg.mkPen(colour(tint), width=1 if tint == "faint" else 2, style=DASHES[dash])
            line = pg.PlotCurveItem(pen=pen, skipFiniteCheck=True, antialias=True)
            line.setSegmentedLineMode("off" if dash or tint == "faint" else "on")  # faster for thick lines
            line.setFlag(line.GraphicsItemFlag.ItemHasNoContents)  # `_paint` paints it
            self.lines.append(line)
            self.addItem(line)
            if name:
                self._legend.addItem(line, escape(name))

    def _arrange_legend(self) -> None:
        """A tall legend makes the plot taller, or it would leave the curves no room."""
        names = [name for name, _, _ in self._styles if name]
        fitting = (self.width() - 80) // (64 + 7 * max(map(len, names), default=0))
        columns = max(1, min(len(names), fitting))
        self._legend.setColumnCount(columns)
        rows = math.ceil(len(names) / columns)
        self.setMinimumHeight(240 + 20 * rows if rows > 3 else 0)

    def _mark_heights(self) -> None:
        """A low plot has room for only some of a log axis's labels."""
        _, low, high, log = self._range
        ticks = log_ticks(low, high) if log else []
        every = 1 + int(len(ticks) * 13 / max(1, self.plotItem.vb.height()))
        self.getAxis("left").setTicks([ticks[::every]] if log else None)

    def _paint(self) -> Iterator[None]:
        """The axes once, and then curve by curve. All at once, five plots would take several frames."""
        axes, whole = self._axes, self.viewport().rect()
        if axes is None:
            title = QFontMetrics(font("bold", 15)).elidedText(
                self._headings[0], Qt.TextElideMode.ElideRight, whole.width() - 90
            )
            self.setTitle(escape(title), color=colour("muted"), size="11pt", bold=True)
            self._arrange_legend()
            self.plotItem.layout.activate()
            self.plotItem.setGeometry(self.range)  # a legend that was too wide has stretched it
            self._mark_heights()
            self.scene().prepareForPaint()
            axes = QPixmap(whole.size() * self.devicePixelRatioF())
            axes.setDevicePixelRatio(self.devicePixelRatioF())
            axes.fill(colour("paper"))
            middle = whole.center()
            for corner in (whole.topLeft(), whole.topRight(), whole.bottomLeft(), whole.bottomRight()):
                yield
                with QPainter(axes) as painter:
                    self.render(painter, QRectF(part := QRect.span(corner, middle)), part)
        layer = axes.copy()
        with QPainter(layer) as painter:
            painter.setTransform(self.plotItem.vb.childGroup.sceneTransform() * self.viewportTransform())
            painter.setPen(pg.mkPen(colour("wire")))
            painter.drawLine(QLineF(self._position, self._range[1], self._position, self._range[2]))
            for line in self.lines:
                yield
                line.paint(painter, None, None)
        if whole == self.viewport().rect():  # it may have been resized meanwhile
            self._axes, self._layer = axes, layer

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        self._layer = self._axes = None

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._layer is None:
            list(self._paint())
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._layer or QPixmap())

    def mousePressEvent(self, event: Any) -> None:
        sim, where = (
            self.workspace.sim,
            self.plotItem.vb.mapSceneToView(self.mapToScene(event.position().toPoint())),
        )
        self.workspace.interrupted.emit()
        self.workspace.do(sim.go_to_step, curves.step_at(sim.run, where.x(), self._axis))
