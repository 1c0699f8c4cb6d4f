"""The window: it puts the panels together and turns the table of commands into menus."""

from __future__ import annotations

from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QInputDialog, QMainWindow, QSplitter, QTextBrowser, QVBoxLayout

from simulator.models import MODELS
from simulator.scene import library
from simulator.scene.simulation import Simulation
from simulator.ui import widgets
from simulator.ui.actions import MENUS, MOUSE, ON_NUMBERS, Command
from simulator.ui.canvas import Canvas
from simulator.ui.documents import Documents
from simulator.ui.foresight import Foresight
from simulator.ui.live import LiveTraining
from simulator.ui.player import Player
from simulator.ui.settings_panel import SettingsPanel
from simulator.ui.side_panel import SidePanel
from simulator.ui.stage import Stage
from simulator.ui.toolbar import toolbar
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace

SETTINGS_WIDTH, NARROW = 272, 1400


class Window(QMainWindow):
    player: Player
    live: LiveTraining
    documents: Documents
    settings: SettingsPanel
    stage: Stage
    side: SidePanel

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(sim)
        workspace.setParent(self)
        self.player, self.live = Player(workspace), LiveTraining(workspace)
        self.documents = Documents(workspace, self)
        self.commands: dict[str, QAction] = {}
        self._is_narrow = False
        self._make_menus()
        self.title = widgets.ShorteningLabel("title")
        self.settings = SettingsPanel(workspace)
        self.stage = Stage(workspace, self.commands)
        self.side = SidePanel(workspace, self.commands)
        for canvas in (self.stage.diagram, self.side.inspector.table):
            canvas.addActions([self.commands[name] for name in ON_NUMBERS])
        self._panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        for pane in (self.settings, self.stage, self.side):
            self._panes.addWidget(pane)
        self._panes.setStretchFactor(1, 1)
        self.setCentralWidget(
            widgets.column(
                (toolbar(self.commands, self.player, self.title)),
                widgets.rule(),
                widgets.growing(self._panes),
            )
        )
        self.foresight = Foresight(
            workspace, [self.stage.diagram, self.stage.ticks, *self.side.findChildren(Canvas)]
        )
        self.setAcceptDrops(True)
        self.setWindowIcon(widgets.icon("tickgrad"))
        for signal in (workspace.changed, workspace.camera_moved, self.live.toggled):
            signal.connect(self._refresh)
        workspace.command_wanted.connect(lambda name: self.commands[name].trigger())
        workspace.replace(sim)
        workspace.focus_wanted.emit()

    @property
    def sim(self) -> Simulation:
        return self.workspace.sim

    def _make_menus(self) -> None:
        for title, commands in MENUS.items():
            menu = self.menuBar().addMenu(title)
            for command in commands:
                action = self.commands[command.name] = QAction(
                    command.text, self, checkable=command.checked is not None
                )
                action.setShortcuts([QKeySequence(key) for key in command.keys.split(" | ")])
                action.setIconText(command.short or command.text)
                action.setToolTip(f"{command.text.rstrip('…')} ({command.keys.split(' | ')[0]})")
                action.triggered.connect(partial(self._run, command))
                menu.addAction(action)
                if command.name == "open":
                    self.recent = menu.addMenu("Open recent")
                    self.recent.aboutToShow.connect(lambda: self.documents.fill_recent(self.recent))
        self.commands["every_step"].setChecked(True)

    def _run(self, command: Command, *_: object) -> None:
        if command.interrupts:
            self.workspace.interrupted.emit()
        if command.edits:
            self.workspace.do(command.run, self)
        else:
            command.run(self)
            self._refresh()

    def _refresh(self) -> None:
        sim, journal = self.sim, self.sim.journal
        self.title.show_text(sim.title)
        self.setWindowTitle(f"{'• ' * sim.is_modified}{sim.path.name if sim.path else sim.title} – Tickgrad")
        for command in (command for commands in MENUS.values() for command in commands if command.checked):
            self.commands[command.name].setChecked(bool(command.checked and command.checked(self)))
        self.commands["train"].setIconText("Stop" if self.live.is_running else "Train")
        for name, changes in [("undo", journal.undoable), ("redo", journal.redoable)]:
            self.commands[name].setEnabled(bool(changes) or (name == "undo" and self.live.is_running))
            self.commands[name].setText(
                f"{name.title()} {changes[-1].note.replace('&', '&&')}" if changes else name.title()
            )

    def resizeEvent(self, event: object) -> None:
        side = max(330, min(420, self.width() // 5))
        self._panes.setSizes([SETTINGS_WIDTH, self.width() - SETTINGS_WIDTH - side, side])
        if self._is_narrow != (
            self.width() < NARROW
        ):  # the diagram needs the room; Settings brings them back
            self._is_narrow = not self._is_narrow
            self.settings.setHidden(self._is_narrow)
            self._refresh()

    def show_gallery(self) -> None:
        from simulator.ui.gallery import Gallery

        self.workspace.interrupted.emit()
        gallery = Gallery(self)
        gallery.exec()
        gallery.deleteLater()
        if gallery.chosen:
            self.documents.open(str(library.SCENES / (gallery.chosen + library.SUFFIX)))

    def choose_new(self) -> None:
        kinds = {model.title: kind for kind, model in MODELS.items()}
        title, agreed = QInputDialog.getItem(
            self, "New scene", "Model", list(kinds), list(kinds).index("MLP"), editable=False
        )
        if agreed:
            self.documents.new(kinds[title])

    def ask_for_step(self) -> None:
        end = self.sim.run.end
        step, agreed = QInputDialog.getInt(
            self, "Go to step", f"Step, from 0 to {end:,}", self.sim.step, 0, end
        )
        if agreed:
            self.workspace.do(self.sim.go_to_step, step)

    def show_keys(self) -> None:
        sections = {"Mouse": list(MOUSE.items())} | {
            title.replace("&", ""): [
                (command.keys.replace(" | ", " or "), command.text) for command in commands
            ]
            for title, commands in MENUS.items()
        }
        rows = "".join(
            f"<tr><td colspan=2><h3>{title}</h3></td></tr>"
            + "".join(f"<tr><td>{escape(keys)}</td><td>{escape(text)}</td></tr>" for keys, text in listed)
            for title, listed in sections.items()
        )
        dialog = make(QDialog, self, windowTitle="Keys and mouse")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        QVBoxLayout(dialog).addWidget(make(QTextBrowser, html=f"<table cellspacing=6>{rows}</table>"))
        dialog.resize(600, min(760, self.height()))
        dialog.show()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.documents.open(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.documents.may_discard())
        if event.isAccepted():
            self.live.close()
