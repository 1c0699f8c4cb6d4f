"""Small dialogs: the command palette, what is on stage, and the list of keys."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QTextBrowser,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from simulator.engine.words import tr
from simulator.render.panels import PANELS, on_stage
from simulator.scene.view import MOST_PANELS
from simulator.ui import widgets
from simulator.ui.actions import MENUS, MOUSE
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace


def _menu_name(title: str) -> str:
    return tr(title).partition("(")[0].replace("&", "")


class Palette(QDialog):
    """It finds a command by any words of its name or its menu, in English too."""

    def __init__(self, parent: QWidget, actions: Mapping[str, QAction]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Find a command"))
        self.chosen: QAction | None = None
        self._known = [
            (actions[command.name], _menu_name(title), f"{command.text} {title.replace('&', '')}")
            for title, commands in MENUS.items()
            for command in commands
            if actions[command.name].isEnabled()
        ]
        self._listed: list[QAction] = []
        self.search = make(
            QLineEdit, placeholderText=tr("Find a command"), accessibleName=tr("Find a command")
        )
        self.found = make(
            QTreeWidget,
            columnCount=3,
            headerHidden=True,
            rootIsDecorated=False,
            accessibleName=tr("Commands"),
        )
        self.found.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.found.header().setStretchLastSection(False)
        self.found.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.found.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        layout = QVBoxLayout(self)
        layout.addWidget(self.search)
        layout.addWidget(self.found)
        self.resize(620, 420)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._choose)
        self.found.itemClicked.connect(self._choose)
        self._filter("")

    def _filter(self, typed: str) -> None:
        wanted = typed.casefold().split()
        matches = [
            (action, menu)
            for action, menu, english in self._known
            if all(word in f"{action.text()} {menu} {english}".casefold() for word in wanted)
        ]
        matches.sort(key=lambda match: not match[0].text().casefold().startswith(typed.casefold()))
        self._listed = [action for action, _ in matches]
        self.found.clear()
        for action, menu in matches:
            QTreeWidgetItem(
                self.found, [action.text().replace("&&", "&"), menu, action.shortcut().toString()]
            )
        if first := self.found.topLevelItem(0):
            self.found.setCurrentItem(first)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.found.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if self._listed:
            self.chosen = self._listed[self.found.currentIndex().row()]
            self.accept()


class StageChooser(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("On stage"))
        self.workspace, sim = workspace, workspace.sim
        self._order = on_stage(sim)
        self.boxes = {name: QCheckBox(tr(panel.title)) for name, panel in PANELS.items() if panel.suits(sim)}
        self.explained = make(
            QCheckBox, tr("The tick's formula, under the diagram"), checked=sim.view.explained
        )
        self.explained.toggled.connect(lambda wanted: workspace.do(sim.look, explained=wanted))
        grid, rows = QGridLayout(self), (len(self.boxes) + 1) // 2
        grid.addWidget(
            widgets.label(tr("The room sees up to four panels, in the order that you tick them."), "hint"),
            0,
            0,
            1,
            2,
        )
        for k, (name, box) in enumerate(self.boxes.items()):
            box.setChecked(name in self._order)
            box.clicked.connect(lambda _, name=name: self._toggle(name))
            grid.addWidget(box, 1 + k % rows, k // rows)
        grid.addWidget(
            widgets.row(self.explained, None, widgets.push(tr("Done"), self.accept, "train")),
            rows + 1,
            0,
            1,
            2,
        )

    def _toggle(self, name: str) -> None:
        kept = [each for each in self._order if each != name]
        self._order = kept if name in self._order else [*kept, name][-MOST_PANELS:]
        for each, box in self.boxes.items():
            box.setChecked(each in self._order)
        self.workspace.do(self.workspace.sim.look, panels=tuple(self._order))


def keys_dialog(parent: QWidget) -> QDialog:
    sections = {tr("Mouse"): [(tr(does), tr(gives)) for does, gives in MOUSE.items()]} | {
        _menu_name(title): [(command.keys.replace(" | ", ",  "), tr(command.text)) for command in commands]
        for title, commands in MENUS.items()
    }
    rows = "".join(
        f"<tr><td colspan=2><h3>{title}</h3></td></tr>"
        + "".join(f"<tr><td>{escape(keys)}</td><td>{escape(text)}</td></tr>" for keys, text in listed)
        for title, listed in sections.items()
    )
    dialog = make(QDialog, parent, windowTitle=tr("Keys and mouse"))
    QVBoxLayout(dialog).addWidget(
        make(QTextBrowser, html=f"<table cellspacing=6>{rows}</table>", accessibleName=tr("Keys and mouse"))
    )
    dialog.resize(600, min(760, parent.height()))
    return dialog
