"""The bundled scenes, chapter by chapter. Each thumbnail is the scene's own diagram."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from html import escape
from itertools import groupby

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QToolButton, QVBoxLayout, QWidget

from simulator.diagram.landscape import source_of
from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.models.figures.parts import Rect
from simulator.render import pages
from simulator.render.panels import PANELS
from simulator.render.theme import themed
from simulator.scene import library
from simulator.scene.simulation import Simulation
from simulator.training import stepper
from simulator.ui import widgets
from simulator.ui.chore import Chore
from simulator.ui.widgets import make

THUMBNAIL = QSize(244, 150)
COLUMNS = 4


@themed(1)
def _thumbnails() -> dict[str, QIcon]:
    return {}


def _draw_thumbnail(name: str) -> Iterator[None]:
    sim = Simulation.open(name)
    yield
    sim.seek(Cursor(len(sim.timeline) * 2 // 3))
    yield from stepper.prepare_record(sim.shown, sim.state)
    if is_surface := sim.view.page == "surface":
        (source := source_of(sim, of_batch=False)).want(sim, patient=False)
        while not source.work():
            yield
    picture = PANELS["surface" if is_surface else "diagram"].draw(sim, 640, 480)
    yield
    size = THUMBNAIL.width() * 3, THUMBNAIL.height() * 3
    image = pages.image([pages.whole(picture, Rect(0, 0, *size))], size)
    _thumbnails()[name] = QIcon(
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
        self.drawing = Chore(self)
        self.drawing.start(self._draw_thumbnails())
        self.finished.connect(self.drawing.stop)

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

    def _draw_thumbnails(self) -> Generator[None, None, None]:
        for name, card in self.cards.items():
            if name not in _thumbnails():
                yield from _draw_thumbnail(name)
            card.setIcon(_thumbnails()[name])
            yield
