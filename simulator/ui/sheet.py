"""A data file's cells as they were understood, and a sketch of it."""

from __future__ import annotations

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen
from PySide6.QtWidgets import QWidget

from simulator.data.files.choices import Choices
from simulator.data.files.guessing import in_time_order
from simulator.data.files.splitting import first_held
from simulator.data.files.table import Table
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.render import theme

Role = Qt.ItemDataRole


class Cells(QAbstractTableModel):
    """Rows are numbered by their line in the file."""

    def __init__(self, table: Table, choices: Choices | None) -> None:
        super().__init__()
        self.table, self.choices = table, choices or Choices()

    def rowCount(self, parent: Any = None) -> int:
        return len(self.table)

    def columnCount(self, parent: Any = None) -> int:
        return len(self.table.columns)

    def _use(self, name: str) -> str:
        if self.choices.form in ("text", "words"):
            return tr("used") if name == self.choices.target else ""
        is_input = name in (self.choices.inputs or ())
        if name == self.choices.target:
            return tr("input and target") if is_input else tr("target")
        return tr("input") if is_input else ""

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.table.lines[section])
        column = self.table.columns[section]
        kinds = {"number": tr("number"), "category": tr("category"), "date": tr("date"), "text": tr("text")}
        return f"{column.name}\n" + " · ".join(filter(None, (kinds[column.kind], self._use(column.name))))

    def data(self, index: Any, role: int = Role.DisplayRole) -> Any:
        column, row = self.table.columns[index.column()], index.row()
        is_bad = np.isnan(column.values[row])
        if role == Role.DisplayRole:
            return f"{column.shown(row)[:300]} ✕" if is_bad else column.shown(row)[:300]
        if role == Role.ForegroundRole:
            unused = self.choices.target and not self._use(column.name)
            return theme.colour("error" if is_bad else "muted" if unused else "ink")
        if role == Role.BackgroundRole and is_bad:
            return theme.colour("error", 0.1)
        if role == Role.TextAlignmentRole and column.kind == "number":
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None


class Sketch(QWidget):
    """A picture as it was read, or a series with its held-out end shaded."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(130)
        self._pixels: Array = np.zeros(0)
        self._series: Array = np.zeros(0)
        self._trained = 1.0

    def show_table(self, table: Table, choices: Choices | None) -> None:
        self._pixels = np.zeros(0) if table.pixels is None else (table.pixels * 255).astype(np.uint8)
        self._series = np.zeros(0)
        if choices and choices.form in ("series", "sound"):
            self._series = table.column(choices.target or "1").values[in_time_order(table, [])]
            self._trained = first_held(len(table), choices) / len(table)
        self.setVisible(bool(self._pixels.size or np.isfinite(self._series).any()))
        self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            if self._pixels.size:
                height, width = self._pixels.shape
                image = QImage(self._pixels.tobytes(), width, height, width, QImage.Format.Format_Grayscale8)
                painter.drawImage(0, 0, image.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
            else:
                self._draw_series(painter, QRectF(self.rect()))

    def _draw_series(self, painter: QPainter, rect: QRectF) -> None:
        held = rect.adjusted(rect.width() * self._trained, 0, 0, 0)
        painter.fillRect(rect, theme.colour("paper"))
        painter.fillRect(held, theme.colour("border"))
        painter.setPen(theme.colour("muted"))
        for part, title in [(rect, tr("training")), (held, tr("held out"))]:
            if part.width() > painter.fontMetrics().horizontalAdvance(title) + 12:
                painter.drawText(part.adjusted(6, 2, 0, 0), title)
        starts = np.unique(np.linspace(0, len(self._series) - 1, 600).astype(int))
        ends = np.stack([pick.reduceat(self._series, starts) for pick in (np.fmin, np.fmax)], axis=1)
        low, high = np.nanmin(ends), np.nanmax(ends)
        xs = np.repeat(starts + 0.5, 2) / len(self._series) * rect.width()
        ys = rect.bottom() - 6 - (ends.ravel() - low) / (high - low or 1) * (rect.height() - 30)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.colour("forward"), 1))
        painter.drawPolyline([QPointF(x, y) for x, y in zip(xs, ys, strict=True) if np.isfinite(y)])
