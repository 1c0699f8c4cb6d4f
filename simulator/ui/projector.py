"""The stage, in large type, filling a screen. Its diagram takes the mouse and the keys as usual."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QAction, QCloseEvent, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget

from simulator.diagram.camera import Camera
from simulator.diagram.shapes import Picture
from simulator.engine.words import tr
from simulator.models.figures.parts import Opened
from simulator.render import slides
from simulator.render.cells import SMALLEST_ON_STAGE
from simulator.render.panels import PANELS
from simulator.ui import widgets
from simulator.ui.boundary import Boundary
from simulator.ui.canvas import Canvas
from simulator.ui.diagram_view import DiagramView
from simulator.ui.foresight import Foresight
from simulator.ui.marks import Marks
from simulator.ui.reliefs import Contours, Solid
from simulator.ui.stage import Notice
from simulator.ui.workspace import Workspace


class PanelView(Canvas):
    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(
            workspace, tr(PANELS[name].title if name in PANELS else "Caption" if name == "band" else "Title")
        )
        self.name, self.background = name, "panel" if name == "band" else "paper"

    def needs(self) -> object:
        sim = self.sim
        seen = sim.moment, sim.view, sim.selection, sim.opened
        return seen, sim.runs, sim.run, sim.lesson, sim.position, sim.title

    def draw(self) -> Picture:
        return slides.drawn(self.sim, self.name, self.room)

    def camera_for(self, picture: Picture) -> Camera:
        return slides.camera_on(picture, self.extent, self.magnify)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (spot := self.hotspot_of(event)) and isinstance(spot.meaning, Opened):
            self.workspace.do(self.sim.open_part, spot.meaning)


def _view_of(workspace: Workspace, name: str) -> Canvas:
    if name.endswith(("surface", "contours")):
        return (Solid if name.endswith("surface") else Contours)(workspace, name.startswith("batch"))
    if name == "boundary":
        view = Boundary(workspace, tr("Decision boundary"))
        view.background, view.hint = "paper", ""
        return view
    return PanelView(workspace, name)


class Projector(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__(accessibleName=tr("Stage"), windowTitle=tr("Stage"))
        self.workspace, self._actions = workspace, actions
        self.diagram = DiagramView(workspace, buttons=False)
        self.diagram.smallest_digits = SMALLEST_ON_STAGE
        self.views: dict[str, Canvas] = {"diagram": self.diagram}
        self.views |= {name: PanelView(workspace, name) for name in ("heading", "band")}
        for view in self.views.values():
            view.setParent(self)
        self._foresight = Foresight(workspace, list(self.views.values()))
        self.marks, self.notice = Marks(self), Notice(self)
        widgets.on_paper(self)
        self.addActions(list(actions.values()))
        # Clickers send B for a blank screen. Stepping by block gives that key up while this is visible.
        QShortcut(Qt.Key.Key_B, self, actions["blank"].trigger, Qt.ShortcutContext.ApplicationShortcut)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        workspace.changed.connect(self.arrange)
        workspace.noticed.connect(self._say)
        workspace.focus_wanted.connect(self._take_focus)

    def _say(self, message: str, failed: bool) -> None:
        """On a second display, messages are for the teacher alone."""
        self.notice.say("" if self.isWindow() else message, failed)

    def _take_focus(self) -> None:
        if self.isVisible():
            (self.diagram if self.diagram.isVisible() else self).setFocus()

    def arrange(self) -> None:
        if not self.isVisible():
            return
        sim, size = self.workspace.sim, (self.width(), self.height())
        areas = slides.layout(sim, size)
        for name in areas.keys() - self.views.keys():
            self.views[name] = _view_of(self.workspace, name)
            self.views[name].setParent(self)
            self.views[name].lower()
        for name, view in self.views.items():
            if name in areas:
                view.set_magnification(slides.scale_for(size) * slides.type_size(sim, name))
                view.setGeometry(QRect(*map(round, areas[name])))
            view.setVisible(name in areas)
        self.marks.setGeometry(self.rect())

    def showEvent(self, event: object) -> None:
        self.arrange()

    def resizeEvent(self, event: object) -> None:
        self.arrange()
        self.notice.fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self._actions["present"].trigger()

    def pan(self, dx: float, dy: float) -> None:
        for view in self.views.values():
            if view.isVisible() and isinstance(view, DiagramView | Solid):
                view.pan(dx, dy)

    def toggle_spotlight(self) -> None:
        """It starts on the current operation, so it is of use with no mouse too."""
        view, spot = self.diagram, self.rect().center()
        if view.isVisible() and view.picture.action:
            x, y = view.camera.to_screen(view.picture.action.centre, view.extent)
            spot = view.pos() + QPoint(round(x), round(y))
        self.marks.spot = QPointF(spot)
        self.marks.toggle("spotlight")
