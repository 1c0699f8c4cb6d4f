"""Right of the diagram: the tick's explanation, the selected numbers, and one small chart."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QStackedWidget, QToolButton, QVBoxLayout, QWidget

from simulator.diagram import charts
from simulator.diagram.camera import Camera
from simulator.diagram.compose import chain_of
from simulator.diagram.shapes import Picture
from simulator.models.figures.parts import Rect
from simulator.render.cards import chain_card, explanation_card
from simulator.ui import widgets
from simulator.ui.boundary import Boundary
from simulator.ui.canvas import Canvas
from simulator.ui.inspector import Inspector
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace


class Card(Canvas):
    """Text that is too tall is set wider and drawn smaller, so that none of it is cut off."""

    def card(self, width: float) -> Picture:
        raise NotImplementedError

    def needs(self) -> object:
        return self.sim.moment, self.sim.selection, self.sim.view.row

    def draw(self) -> Picture:
        for widen in (1, 1.15, 1.32, 1.55, 1.9):
            picture = self.card(self.width() * widen)
            if picture.bounds.height <= self.height() * widen:
                break
        return picture

    def camera_for(self, picture: Picture) -> Camera:
        zoom = self.width() / picture.bounds.width
        return Camera(picture.bounds.width / 2, self.height() / zoom / 2, zoom)


class ExplanationCard(Card):
    def card(self, width: float) -> Picture:
        return explanation_card(self.sim, width)


class ChainCard(Card):
    def card(self, width: float) -> Picture:
        hint = "Click one weight to see the chain rule from the loss to it, and each use's share."
        return chain_card(
            chain_of(self.sim),
            width,
            hint
            if self.sim.shown.graph.differentiated
            else "There is no gradient here, and so no chain rule.",
        )


class Fit(Canvas):
    def needs(self) -> object:
        return self.sim.trace

    def draw(self) -> Picture:
        return (
            charts.fit(self.sim, *self.extent) if self.sim.setup.data.is_curve else Picture(Rect(0, 0, 1, 1))
        )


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
        super().__init__(minimumWidth=330)
        self.workspace = workspace
        self.explanation = ExplanationCard(workspace, "Explanation of the tick")
        self.inspector = Inspector(workspace, actions)
        self.boundary = Boundary(workspace, "Decision boundary")
        self.charts = {
            "Boundary": self.boundary,
            "Fit": Fit(workspace, "Fitted curve"),
            "Gradient through time": GradientBars(workspace, "Gradient through time"),
            "Chain rule": ChainCard(workspace, "Chain rule"),
        }
        self._stack = make(QStackedWidget, minimumHeight=230)
        self.tabs = {}
        for title, chart in self.charts.items():
            self._stack.addWidget(chart)
            self.tabs[title] = tab = make(
                QToolButton, text=title, objectName="flat", checkable=True, autoExclusive=True
            )
            tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            tab.toggled.connect(partial(self._switch, chart))
        self._parts = widgets.column(
            self.inspector,
            (widgets.row(*self.tabs.values(), None, spacing=2)),
            widgets.growing(self._stack),
            margins=(14, 0, 12, 10),
            spacing=8,
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widgets.column(self.explanation, margins=(14, 12, 12, 0)))
        layout.addWidget(widgets.scrolling(self._parts), 1)
        self._state: object = None
        workspace.changed.connect(self.refresh)

    def resizeEvent(self, event: object) -> None:
        self.explanation.setFixedHeight(max(250, min(340, int(self.height() * 0.33))))

    def _switch(self, chart: QWidget, chosen: bool) -> None:
        if chosen:
            self._stack.setCurrentWidget(chart)

    def next_chart(self) -> None:
        tabs = [tab for tab in self.tabs.values() if not tab.isHidden()]
        tabs[(next(k for k, tab in enumerate(tabs) if tab.isChecked()) + 1) % len(tabs)].setChecked(True)

    def refresh(self) -> None:
        """Selecting a weight brings up its chain rule, and letting go of it brings the chart back."""
        sim = self.workspace.sim
        offered = [
            sim.setup.data.is_plane,
            sim.setup.data.is_curve,
            bool(charts.state_names(sim)),
            bool(sim.shown.graph.differentiated),
        ]
        state = (offered, chain_of(sim) is not None)
        if state != self._state:
            self._state, tabs = state, list(self.tabs.values())
            for tab, wanted in zip(tabs, offered, strict=True):
                tab.setVisible(wanted or (tab is tabs[-1] and not any(offered)))
            tabs[-1 if state[1] or not any(offered) else offered.index(True)].setChecked(True)
