"""The window: it puts the panels together, and gives way to the projector or to an exercise."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QInputDialog, QMainWindow, QMenu, QSplitter, QStackedWidget, QWidget

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models import MODELS
from simulator.scene import answers, exercises, library
from simulator.scene.simulation import Simulation
from simulator.ui import menus, preferences, weights, widgets
from simulator.ui.actions import ON_NUMBERS
from simulator.ui.canvas import Canvas
from simulator.ui.diagram_view import DiagramView
from simulator.ui.documents import Documents
from simulator.ui.foresight import Foresight
from simulator.ui.keyboard import ControlKeys
from simulator.ui.lecture import Lecture
from simulator.ui.live import LiveTraining
from simulator.ui.mishaps import Mishaps
from simulator.ui.player import Player
from simulator.ui.recovery import Recovery
from simulator.ui.settings_panel import SettingsPanel
from simulator.ui.side_panel import SidePanel
from simulator.ui.stage import Stage
from simulator.ui.still import still
from simulator.ui.toolbar import Toolbar
from simulator.ui.workspace import Workspace

if TYPE_CHECKING:
    from simulator.ui.exercise_view import ExerciseView

LEFT_WIDTHS = {"settings": 280, "lesson": 300, "exercise": 300, "notes": 420, "": 0}
NARROW = 1400


class Window(QMainWindow):
    workspace: Workspace
    player: Player
    live: LiveTraining
    documents: Documents
    lecture: Lecture
    settings: SettingsPanel
    stage: Stage
    side: SidePanel
    recent: QMenu
    exercise: ExerciseView | None
    left: str  # which panel is on that side, if any
    preferred: dict[str, str]

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self.left, self._is_narrow = "settings", False
        self.setAcceptDrops(True)
        self.setWindowIcon(widgets.icon("tickgrad"))
        ControlKeys(self)
        self.recovery, self.mishaps = Recovery(self), Mishaps(self)
        self._build(sim)

    def _build(self, sim: Simulation) -> None:
        preferences.apply()
        self.preferred = {name: preferences.chosen(name) for name in preferences.CHOICES}
        self.workspace = workspace = Workspace(sim)
        workspace.setParent(self)
        workspace.calm = self.preferred["motion"] == "reduced"
        self.player, self.live = Player(workspace), LiveTraining(workspace)
        self.documents, self.lecture, self.exercise = Documents(workspace, self), Lecture(self), None
        self.commands = menus.make_menus(self)
        still(self.menuBar())
        self.title = widgets.ShorteningLabel("title")
        self.settings = SettingsPanel(workspace)
        self.stage = Stage(workspace, self.commands)
        self.side = SidePanel(workspace, self.commands)
        for canvas in (self.stage.diagram, self.side.inspector.table):
            canvas.addActions([self.commands[name] for name in ON_NUMBERS])
        self._lefts: dict[str, QWidget] = {"settings": self.settings}
        self._panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        for pane in (self.settings, self.stage, self.side):
            self._panes.addWidget(pane)
        self._panes.setStretchFactor(1, 1)
        bar = Toolbar(self.commands, self.player, self.title)
        self._pages = QStackedWidget()
        self._pages.addWidget(widgets.column(bar, widgets.rule(), widgets.growing(self._panes)))
        self.setCentralWidget(self._pages)
        self.foresight = Foresight(
            workspace, [self.stage.diagram, self.stage.ticks, *self.side.findChildren(Canvas)]
        )
        for signal in (workspace.changed, workspace.camera_moved, self.live.toggled):
            signal.connect(self.refresh)
        workspace.replaced.connect(self._begin_scene)
        workspace.command_wanted.connect(lambda name: self.commands[name].trigger())
        self.show_left(self.left)
        workspace.replace(sim)
        workspace.focus_wanted.emit()

    def prefer(self, name: str, value: str) -> None:
        """Every widget is made afresh, in the new colours and words."""
        preferences.choose(name, value)
        old, was_presenting, chart = self.workspace, self.lecture.is_presenting, self.side.chart
        self.lecture.end()
        self.live.close()
        old.blockSignals(True)
        for action in self.commands.values():
            self.removeAction(action)
            action.setEnabled(False)
        self.menuBar().clear()
        for gone in filter(None, (self.lecture.projector, old)):
            gone.deleteLater()
        self._build(old.sim)
        gc.unfreeze()  # the old panels hold pictures and traces, and refer to each other
        QTimer.singleShot(100, self, gc.collect)
        self._pages.show()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # before anything is painted
        self.side.tabs[chart].setChecked(True)
        self.mishaps.show_what_is_due()
        if was_presenting:
            self.workspace.do(self.lecture.present, False)

    @property
    def sim(self) -> Simulation:
        return self.workspace.sim

    def refresh(self) -> None:
        sim = self.sim
        if self.workspace.dragging:  # letting go refreshes it
            return
        self.title.show_text(tr(sim.title))
        self.setWindowTitle(
            f"{'• ' * sim.is_modified}{sim.path.name if sim.path else tr(sim.title)} – Tickgrad"
        )
        menus.refresh_actions(self)
        self.recovery.tidy()

    # What fills the window

    def show_page(self, page: QWidget | None) -> None:
        """None is the usual panels."""
        if page:
            page.setWindowFlag(Qt.WindowType.Window, False)
            self._pages.addWidget(page)
        self._pages.setCurrentIndex(self._pages.indexOf(page) if page else 0)
        self.menuBar().setVisible(page is None or page is self.exercise)
        self.mishaps.show_what_is_due()

    @property
    def diagram(self) -> DiagramView:
        """The one that the keys move."""
        page: Any = self._pages.currentWidget()
        return getattr(page, "diagram", self.stage.diagram)

    def pan(self, dx: float, dy: float) -> None:
        page: Any = self._pages.currentWidget()
        (page if hasattr(page, "pan") else self.diagram if self.exercise else self.stage).pan(dx, dy)

    def _begin_scene(self) -> None:
        try:
            self._show_exercise(self.sim if self.sim.exercise.handed_out else None)
        except InputError as error:
            self.workspace.noticed.emit(str(error), True)

    def _show_exercise(self, scene: Simulation | None) -> None:
        if old := self.exercise:
            self.exercise = None
            self.show_page(None)
            self._pages.removeWidget(old)
            old.deleteLater()
            menus.allow_only_exercise(self.commands, False)
        if scene:
            from simulator.ui.exercise_view import ExerciseView

            self.lecture.end()
            self.exercise = ExerciseView(self.workspace, self.commands, scene)
            self.show_page(self.exercise)
            menus.allow_only_exercise(self.commands, True)
            self.commands["try_exercise"].setEnabled(scene is not self.sim)
        self.commands["try_exercise"].setIconText(
            tr("Back to the scene") if scene else tr("Try it as a student")
        )
        if old or scene:
            self.workspace.focus_wanted.emit()

    def toggle_trial(self) -> None:
        self._show_exercise(None if self.exercise else exercises.handed_out(self.sim))

    def left_panel(self, name: str) -> Any:
        """Made on first use."""
        if name not in self._lefts:
            from simulator.ui import exercise_panel, lesson_panel, prompter

            self._lefts[name] = {
                "lesson": lambda: lesson_panel.LessonPanel(self.workspace, self.commands, self.lecture),
                "exercise": lambda: exercise_panel.ExercisePanel(self.workspace, self.commands),
                "notes": lambda: prompter.Prompter(self.workspace),
            }[name]()
            self._panes.insertWidget(0, self._lefts[name])
        return self._lefts[name]

    def show_left(self, name: str) -> None:
        self.left, shown = name, name and self.left_panel(name)
        for panel in self._lefts.values():
            panel.setHidden(panel is not shown)
        left, side = LEFT_WIDTHS[name], max(350, min(420, self.width() // 5))
        self._panes.setSizes([left] * len(self._lefts) + [self.width() - left - side, side])

    def toggle_left(self, name: str) -> None:
        self.show_left("" if self.left == name else name)

    def resizeEvent(self, event: object) -> None:
        """In a narrow window the diagram needs the room. Settings brings them back."""
        crossed, self._is_narrow = self._is_narrow != (self.width() < NARROW), self.width() < NARROW
        hides_or_shows = crossed and self.left in ("", "settings")
        self.show_left(("" if self._is_narrow else "settings") if hides_or_shows else self.left)
        self.mishaps.show_what_is_due()
        self.refresh()

    # Dialogs

    def ask(self, dialog: QDialog) -> None:
        self.workspace.interrupted.emit()
        dialog.exec()
        dialog.deleteLater()

    def export(self, subject: str = "") -> None:
        from simulator.ui.export_dialog import ExportDialog

        if subject:
            exercises.handed_out(self.sim)  # which says why, if there is nothing to print
        self.ask(ExportDialog(self, self.documents, subject))

    def offer_tour(self) -> None:
        """Once, at the first launch."""
        if preferences.chosen("tour") == "new" and not self.exercise:
            preferences.choose("tour", "offered")
            self.stage.notice.say(
                tr("New to Tickgrad? The tour is also in the Help menu."), False, self.commands["tour"]
            )

    def show_palette(self) -> None:
        from simulator.ui.choosers import Palette

        self.ask(palette := Palette(self, self.commands))
        if palette.chosen:
            palette.chosen.trigger()

    def ask_for_input(self) -> None:
        if self.stage.questions.question.isVisible():
            self.stage.questions.question.setFocus()
            self.stage.questions.question.selectAll()
            return
        text, agreed = QInputDialog.getText(
            self, tr("Type an input"), tr("Input"), text=self.sim.view.question or ""
        )
        if agreed:
            self.workspace.do(answers.ask, self.sim, text)

    def show_gallery(self) -> None:
        from simulator.ui.gallery import Gallery

        self.ask(gallery := Gallery(self))
        if gallery.chosen:
            self.documents.open(str(library.SCENES / (gallery.chosen + library.SUFFIX)))

    def choose_new(self) -> None:
        kinds = {tr(model.title): kind for kind, model in MODELS.items() if model.stands_alone}
        title, agreed = QInputDialog.getItem(
            self, tr("New scene"), tr("Model"), list(kinds), list(kinds.values()).index("mlp"), editable=False
        )
        if agreed:
            self.documents.new(kinds[title])

    def ask_for_step(self) -> None:
        end = self.sim.run.end
        step, agreed = QInputDialog.getInt(
            self, tr("Go to step"), tr("Step, from 0 to {end:,}", end=end), self.sim.step, 0, end
        )
        if agreed:
            self.workspace.do(self.sim.go_to_step, step)

    def show_keys(self) -> None:
        from simulator.ui.choosers import keys_dialog

        dialog = keys_dialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        content = event.mimeData()
        event.setAccepted(any(url.isLocalFile() for url in content.urls()) or not content.hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls()]
        if files and files[0].lower().endswith(weights.SUFFIXES) and not self.exercise:
            weights.load_weights(self, files[0])
        else:
            self.documents.drop(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # so that an error while saving leaves the window open
        event.setAccepted(self.documents.may_discard())
        if event.isAccepted():
            self.recovery.close()
            self.lecture.end()
            self.live.close()
