"""Right of the diagram: the tick's explanation, the selected numbers, and one small chart."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QToolButton, QVBoxLayout, QWidget

from simulator.diagram import charts
from simulator.diagram.camera import Camera
from simulator.diagram.compose import chain_of, explanation_of
from simulator.diagram.shapes import Picture
from simulator.engine.words import later, tr
from simulator.render.cards import chain_card, explanation_card, tick_sentence
from simulator.scene import selection
from simulator.ui import widgets
from simulator.ui.boundary import Boundary
from simulator.ui.canvas import Canvas
from simulator.ui.inspector import Inspector
from simulator.ui.still import Still
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace

WIDENINGS = (1.0, 1.15, 1.32, 1.55, 1.9)
SHORT = 800  # pixels


class Card(Canvas):
    """Text that is too tall is set wider and drawn smaller, so that none of it is cut off."""

    def card(self, width: float) -> Picture:
        raise NotImplementedError

    def needs(self) -> object:
        return self.sim.moment, self.sim.selection, self.sim.view.row, self.workspace.dragging

    def draw(self) -> Picture:
        shown = self._drawn if self.workspace.dragging else None  # a drag keeps its size, or it would jump
        first = bisect_left(WIDENINGS[:-1], shown.bounds.width / self.width() - 0.01) if shown else 0
        for widen in WIDENINGS[first:]:
            picture = self.card(self.width() * widen)
            if picture.bounds.height <= self.height() * widen:
                break
        return picture

    def camera_for(self, picture: Picture) -> Camera:
        zoom = self.width() / picture.bounds.width
        return Camera(picture.bounds.width / 2, self.height() / zoom / 2, zoom)


class ExplanationCard(Card):
    _described: Picture | None = None

    def card(self, width: float) -> Picture:
        return explanation_card(self.sim, width)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._described is not self.picture:
            self._described = self.picture
            self.setAccessibleDescription(f"{explanation_of(self.sim).title}. {tick_sentence(self.sim)}")


class ChainCard(Card):
    def card(self, width: float) -> Picture:
        return chain_card(self.sim, width)


class Fit(Canvas):
    def needs(self) -> object:
        return self.sim.moment

    def draw(self) -> Picture:
        return charts.fitted(self.sim, *self.extent)


class GradientBars(Canvas):
    def needs(self) -> object:
        return self.sim.moment

    def draw(self) -> Picture:
        return charts.gradient_bars(self.sim, *self.extent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if spot := self.hotspot_of(event):
            self.workspace.do(
                self.workspace.open_part,
                spot.meaning.opened_at((event.position().x() - spot.rect.x) / spot.rect.width),
            )


class SidePanel(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        self.explanation = ExplanationCard(workspace, tr("Explanation of the tick"))
        self.inspector = Inspector(workspace, actions)
        self.boundary = Boundary(workspace, tr("Decision boundary"))
        self.charts = {
            later("Boundary"): self.boundary,
            later("Fit"): Fit(workspace, tr("Fitted curve")),
            later("Gradients"): GradientBars(workspace, tr("Gradient through time")),
            later("Chain rule"): ChainCard(workspace, tr("Chain rule")),
        }
        self._stack = QStackedWidget()
        for chart in self.charts.values():
            self._stack.addWidget(chart)
        self.tabs = {title: self._tab(title, chart) for title, chart in self.charts.items()}
        self._above_tabs = widgets.column(self.inspector)
        self._numbers_tab = widgets.column(None)
        self._stack.addWidget(self._numbers_tab)
        self.tabs["Numbers"] = self._tab(later("Numbers"), self._numbers_tab)
        self._is_short = False
        tabs = widgets.row(*self.tabs.values(), None, spacing=2)
        self._still_tabs = Still(tabs)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 12, 12, 8)
        for part in (self.explanation, self._above_tabs, tabs, self._stack):
            layout.addWidget(part, int(part is self._stack))
        self._state: object = None
        self._grabbed_at: object = None
        self._without_chain: object = None  # the selection that left the chart as it was
        workspace.changed.connect(self.refresh)

    def _tab(self, title: str, page: QWidget) -> QToolButton:
        tab = make(QToolButton, text=tr(title), objectName="flat", checkable=True, autoExclusive=True)
        tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tab.toggled.connect(partial(self._switch, page))
        return tab

    def minimumSizeHint(self) -> QSize:
        return QSize(330, 400)

    def resizeEvent(self, event: object) -> None:
        """In a short window the table shares its room with the charts, as one more tab."""
        self.explanation.setFixedHeight(max(270, min(340, int(self.height() * 0.33))))
        if self._is_short != (self.height() < SHORT):
            self._is_short = not self._is_short
            home = (self._numbers_tab if self._is_short else self._above_tabs).layout()
            assert isinstance(home, QBoxLayout)
            home.insertWidget(0, self.inspector)
            self._above_tabs.setHidden(self._is_short)
            self.refresh()

    def _switch(self, chart: QWidget, chosen: bool) -> None:
        if chosen:
            self._stack.setCurrentWidget(chart)

    @property
    def chart(self) -> str:
        return next(title for title, tab in self.tabs.items() if tab.isChecked())

    def next_chart(self) -> None:
        tabs = [tab for tab in self.tabs.values() if not tab.isHidden()]
        tabs[(next(k for k, tab in enumerate(tabs) if tab.isChecked()) + 1) % len(tabs)].setChecked(True)

    def refresh(self) -> None:
        """Selecting a weight brings up its chain rule, unless it is dragged or picked in the table."""
        sim = self.workspace.sim
        if self.workspace.dragging:  # letting go refreshes it
            self._grabbed_at = self._grabbed_at or sim.journal.now
            return
        was_dragged = self._grabbed_at is not None and self._grabbed_at is not sim.journal.now
        self._grabbed_at = None
        stays = was_dragged or (self._is_short and self.inspector.table.hasFocus())
        if stays and not self.tabs["Chain rule"].isChecked():
            self._without_chain = sim.selection
        has_chain = sim.selection is not self._without_chain and chain_of(sim) is not None
        offered = [
            sim.setup.data.is_plane,
            charts.has_fit(sim),
            bool(charts.state_names(sim)),
        ]
        holding = sim.selected is not None and selection.is_holdable(sim, sim.selected.place)
        state = (offered, has_chain, self._is_short, holding and self._is_short)
        if state != self._state:
            self._state, (*charts_tabs, chain, numbers) = state, self.tabs.values()
            for tab, wanted in zip(self.tabs.values(), [*offered, True, self._is_short], strict=True):
                tab.setVisible(wanted)
            self._still_tabs.renew()
            usual = next(
                (tab for tab, wanted in zip(charts_tabs, offered, strict=True) if wanted),
                numbers if self._is_short else chain,
            )
            if not (stays and any(tab.isChecked() and not tab.isHidden() for tab in self.tabs.values())):
                (chain if state[1] else numbers if state[3] else usual).setChecked(True)
