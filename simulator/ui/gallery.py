"""The bundled scenes, chapter by chapter. Each thumbnail is the scene's own diagram."""

from __future__ import annotations

from html import escape
from itertools import groupby

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QToolButton, QVBoxLayout, QWidget

from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.models.figures.parts import Rect
from simulator.render import pages
from simulator.render.panels import PANELS
from simulator.render.theme import themed
from simulator.scene import library
from simulator.scene.simulation import Simulation
from simulator.ui import widgets
from simulator.ui.widgets import make

THUMBNAIL = QSize(244, 150)
COLUMNS = 4


@themed(None)
def thumbnail(name: str) -> QIcon:
    sim = Simulation.open(name)
    sim.seek(Cursor(len(sim.timeline) * 2 // 3))
    picture = PANELS["surface" if sim.view.page == "surface" else "diagram"].draw(sim, 640, 480)
    size = THUMBNAIL.width() * 3, THUMBNAIL.height() * 3
    image = pages.image([pages.whole(picture, Rect(0, 0, *size))], size)
    return QIcon(
        QPixmap.fromImage(image.scaled(THUMBNAIL * 2, mode=Qt.TransformationMode.SmoothTransformation))
    )


class Gallery(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Scenes"))
        self.chosen = ""
        self.cards: dict[str, QToolButton] = {}
        parts: list[QWidget] = []
        blank = QPixmap(THUMBNAIL)
        blank.fill(Qt.GlobalColor.transparent)
        for chapter, entries in groupby(library.entries(), key=lambda entry: entry.chapter):
            parts += [widgets.label(tr(chapter), "title"), QWidget()]
            grid = QGridLayout(parts[-1])
            grid.setContentsMargins(0, 0, 0, 12)
            grid.setColumnStretch(COLUMNS, 1)
            for k, entry in enumerate(entries):
                self.cards[entry.name] = card = self._card(entry, QIcon(blank))
                grid.addWidget(card, *divmod(k, COLUMNS))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widgets.scrolling(widgets.column(*parts, None, margins=(18, 14, 12, 8), spacing=8)))
        self.resize(COLUMNS * (THUMBNAIL.width() + 24) + 44, min(860, parent.height() - 40))
        self.waiting = list(self.cards)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._draw_next)
        self._timer.start()

    def _card(self, entry: library.Entry, icon: QIcon) -> QToolButton:
        card = make(
            QToolButton, objectName="card", icon=icon, iconSize=THUMBNAIL, accessibleName=tr(entry.title)
        )
        card.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        card.setText(
            card.fontMetrics().elidedText(tr(entry.title), Qt.TextElideMode.ElideRight, THUMBNAIL.width() - 8)
        )
        card.setFixedWidth(THUMBNAIL.width() + 18)
        card.setToolTip(f"<b>{escape(tr(entry.title))}</b><br>{escape(tr(entry.description))}")
        card.clicked.connect(lambda: self._choose(entry.name))
        return card

    def keyPressEvent(self, event: QKeyEvent) -> None:
        card = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(card, QToolButton):
            card.click()
        else:
            super().keyPressEvent(event)

    def _choose(self, name: str) -> None:
        self.chosen = name
        self.accept()

    def _draw_next(self) -> None:
        """One at a time, so that the gallery opens at once."""
        name = self.waiting.pop(0)
        self.cards[name].setIcon(thumbnail(name))
        if not self.waiting:
            self._timer.stop()
