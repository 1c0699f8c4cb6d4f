"""Turns the table of commands into menus, and keeps each action's state up to date."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from simulator.engine.words import tr
from simulator.ui.actions import IN_AN_EXERCISE, MENUS
from simulator.ui.command import Command

if TYPE_CHECKING:
    from simulator.ui.window import Window

_COMMANDS = [command for commands in MENUS.values() for command in commands]
_CHANGING = [command for command in _COMMANDS if command.checked or command.when]


def _run(window: Window, command: Command, *_: object) -> None:
    window.workspace.let_go()  # a dialog or another page would swallow the mouse's release
    if command.needs and not command.needs.is_met(window.sim):
        window.workspace.noticed.emit(tr(command.needs.reason), True)
        window.refresh()
        return
    if command.interrupts:
        window.workspace.interrupted.emit()
    if command.edits:
        window.workspace.do(command.run, window)
    else:
        command.run(window)
        window.refresh()


def _grey_unsuited(window: Window, commands: list[Command], grey: bool) -> None:
    for command in () if window.exercise else commands:
        if command.needs:
            window.commands[command.name].setEnabled(not grey or bool(command.needs.is_met(window.sim)))


def make_menus(window: Window) -> dict[str, QAction]:
    actions = {}
    for title, commands in MENUS.items():
        window.menuBar().addMenu(menu := QMenu(tr(title), window.menuBar()))
        window.workspace.destroyed.connect(menu.deleteLater)
        menu.aboutToShow.connect(partial(_grey_unsuited, window, commands, True))
        menu.aboutToHide.connect(partial(_grey_unsuited, window, commands, False))
        for command in commands:
            action = actions[command.name] = QAction(
                tr(command.text), window.workspace, checkable=bool(command.checked)
            )
            action.setShortcuts([QKeySequence(key) for key in command.keys.split(" | ")])
            action.setIconText(tr(command.short or command.text))
            action.setToolTip(f"{tr(command.text).rstrip('…')} ({command.keys.split(' | ')[0]})")
            action.triggered.connect(partial(_run, window, command))
            menu.addAction(action)
            if command.name == "open":
                window.recent = QMenu(tr("Open recent"), menu)
                menu.addMenu(window.recent)
                window.recent.aboutToShow.connect(lambda: window.documents.fill_recent(window.recent))
    window.addActions(list(actions.values()))  # so that keys work while the menus are hidden
    actions["every_step"].setChecked(True)
    return actions


def allow_only_exercise(actions: dict[str, QAction], only: bool) -> None:
    for name, action in actions.items():
        action.setEnabled(not only or name in IN_AN_EXERCISE)


def refresh_actions(window: Window) -> None:
    actions, journal, running = window.commands, window.sim.journal, window.live.is_running
    for command in _CHANGING:
        if command.checked:
            actions[command.name].setChecked(command.checked(window))
        if command.when and (not window.exercise or command.name in IN_AN_EXERCISE):
            actions[command.name].setEnabled(command.when(window))
    actions["train"].setIconText(tr("Stop") if running else tr("Train"))
    for name, changes in [("undo", journal.undoable), ("redo", journal.redoable)]:
        actions[name].setEnabled(not window.exercise and (bool(changes) or (name == "undo" and running)))
        note = tr(changes[-1].note).replace("&", "&&") if changes else ""
        actions[name].setText(
            (tr("Undo {change}", change=note) if name == "undo" else tr("Redo {change}", change=note)).strip(
                ": "
            )
        )
