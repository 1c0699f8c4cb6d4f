"""The middle of the window: where we are, any message, and the page that is on show."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import Any, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QToolButton, QVBoxLayout, QWidget

from simulator.engine.words import named, tr
from simulator.models.figures.head import head_prefixes
from simulator.scene.sound import makes_sound
from simulator.scene.view import Page
from simulator.training.reach import cells
from simulator.ui import widgets
from simulator.ui.caption_bar import CaptionBar
from simulator.ui.diagram_view import DiagramView
from simulator.ui.question_bar import QuestionBar
from simulator.ui.still import Still, still
from simulator.ui.timelines import LossTimeline, TickTimeline
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace


class Notice(QWidget):
    """It lies over the foot of the page, so that nothing moves when it comes and goes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = parent
        self.text = widgets.label(wraps=True)
        close = make(
            QToolButton,
            text="×",
            objectName="flat",
            accessibleName=tr("Dismiss"),
            focusPolicy=Qt.FocusPolicy.NoFocus,
        )
        close.clicked.connect(self.hide)
        self._offer = make(
            QToolButton, objectName="train", accessibleName=tr("Accept"), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self._bar = widgets.row(
            widgets.growing(self.text), self._offer, close, margins=(14, 6, 6, 6), style="notice"
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._bar)
        self.hide()

    def say(self, message: str, failed: bool, offer: QAction | None = None) -> None:
        if not message and self.isHidden():
            return
        self.text.setText(message)
        self._offer.setVisible(bool(offer))
        if offer:
            self._offer.setDefaultAction(offer)
        self.setVisible(bool(message))
        if message:
            widgets.set_failed(self._bar, failed)
            self.fit()

    def fit(self) -> None:
        height = self.heightForWidth(self._page.width())
        self.setGeometry(0, self._page.height() - height, self._page.width(), height)
        self.raise_()


class Stage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__(minimumWidth=520)
        self.workspace, self._actions = workspace, actions
        self.diagram = DiagramView(workspace)
        self.pages: dict[str, QWidget] = {"diagram": self.diagram}
        self._stack = QStackedWidget()
        widgets.on_paper(self._stack)
        self._stack.addWidget(self.diagram)
        self.notice = Notice(self._stack)
        self.ticks, self.losses = TickTimeline(workspace), LossTimeline(workspace)
        self.questions = QuestionBar(workspace, actions)
        self.captions = CaptionBar(workspace, actions)
        self.where = widgets.ShorteningLabel("hint")
        self.sample = widgets.label(style="hint")
        previous, following = (
            widgets.button(actions[name], "flat") for name in ("previous_sample", "next_sample")
        )
        self._samples = widgets.row(previous, self.sample, following, spacing=0)
        self._still_samples = Still(self._samples)
        self._camera = widgets.row(
            *(widgets.button(actions[name], "flat") for name in ("fit", "follow")), spacing=2
        )
        self._tabs = {page: widgets.button(actions[page], "flat") for page in get_args(Page)}
        tabs = widgets.row(*self._tabs.values(), spacing=2)
        self._still_tabs = Still(tabs)
        header = widgets.row(
            tabs, self.where, self._samples, still(self._camera), margins=(8, 5, 8, 3), spacing=2
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for part in (
            widgets.on_paper(widgets.column(header, self.questions)),
            self._stack,
            widgets.rule(),
            self.captions,
            self.ticks,
            self.losses,
        ):
            layout.addWidget(part, int(part is self._stack))
        workspace.changed.connect(self.refresh)
        workspace.noticed.connect(self.notice.say)
        workspace.focus_wanted.connect(lambda: self.page(workspace.sim.view.page).setFocus())

    def page(self, name: str) -> Any:
        """Made on first use."""
        if name not in self.pages:
            kind = getattr(import_module(f"simulator.ui.{name}_page"), f"{name.title()}Page")
            self.pages[name] = kind(self.workspace, self._actions)
            self._stack.addWidget(self.pages[name])
        return self.pages[name]

    def pan(self, dx: float, dy: float) -> None:
        """The diagram moves, and the error surface turns."""
        if pan := getattr(self._stack.currentWidget(), "pan", None):
            pan(dx, dy)

    def resizeEvent(self, event: object) -> None:
        self.notice.fit()

    def refresh(self) -> None:
        sim = self.workspace.sim
        if self.workspace.dragging:  # letting go refreshes it
            return
        page = self.page(sim.view.page)
        if page is not self._stack.currentWidget():
            self._stack.setCurrentWidget(page)
            page.setFocus()
            self.notice.raise_()
        graph = sim.setup.graph
        offered = sim.remembered(
            "pages",
            lambda: (
                {"time": cells(graph), "heads": head_prefixes(graph), "sound": makes_sound(sim)}
                | dict.fromkeys(("plots", "surface", "compare"), sim.setup.updates)
            ),
            graph,
        )
        for name, useful in offered.items():
            if self._tabs[name].isHidden() == bool(useful or name == sim.view.page):
                self._tabs[name].setHidden(not self._tabs[name].isHidden())
                self._still_tabs.renew()
        self.losses.setVisible(sim.setup.updates)
        start = named(sim.run.name) if len(sim.runs) > 1 else tr("Network")
        path = "  ›  ".join((start, *map(named, sim.timeline.block(sim.moment.tick))))
        self.where.show_text("    " + (tr("Close-up. Fit shows it all.") if sim.view.close_up else path))
        if (
            followed := tr("Sample {sample} of {batch}", sample=sim.trace.sample + 1, batch=sim.trace.batch)
        ) != self.sample.text():
            self.sample.setText(followed)
            self._still_samples.renew()
        self._samples.setVisible(sim.trace.batch > 1 and page is self.diagram)
        self._camera.setVisible(page is self.diagram)
