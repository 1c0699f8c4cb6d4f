"""Opening and saving scenes. Whatever goes wrong, the open scene stays as it was."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMenu, QMessageBox, QWidget

from simulator.engine.errors import InputError
from simulator.scene.gpt2.hub import NotDownloaded
from simulator.scene.library import SUFFIX
from simulator.scene.simulation import Simulation
from simulator.ui.workspace import Workspace

MOST_RECENT = 10
_FILTER = "Scenes (*.json);;All files (*)"
_Answer = QMessageBox.StandardButton


class Documents:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self.workspace, self.window = workspace, window
        self.settings = QSettings(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "tickgrad", "tickgrad"
        )
        self._remember()

    @property
    def recent(self) -> list[str]:
        return cast(list[str], self.settings.value("recent", [], list))

    def _remember(self) -> None:
        if path := self.workspace.sim.path:
            self.settings.setValue("recent", list(dict.fromkeys([str(path), *self.recent]))[:MOST_RECENT])

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self.recent:
            menu.addAction(path.replace("&", "&&"), partial(self.open, path))
        if not self.recent:
            menu.addAction("No recent files").setEnabled(False)

    def _folder(self) -> Path:
        return Path(self.recent[0]).parent if self.recent else Path.cwd()

    def may_discard(self) -> bool:
        self.workspace.interrupted.emit()
        self.workspace.focus_wanted.emit()  # so that a field hands in what has been typed
        if not self.workspace.sim.is_modified:
            return True
        question = f"Save the changes to “{self.workspace.sim.title}”?"
        box = QMessageBox(
            QMessageBox.Icon.Question,
            "Unsaved changes",
            question,
            _Answer.Save | _Answer.Discard | _Answer.Cancel,
            self.window,
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        answer = box.exec()
        return self.save() if answer == _Answer.Save else answer == _Answer.Discard

    def new(self, kind: str) -> None:
        if self.may_discard():
            self.workspace.replace(Simulation.new(kind))

    def open(self, scene: str = "") -> None:
        scene = (
            scene or QFileDialog.getOpenFileName(self.window, "Open a scene", str(self._folder()), _FILTER)[0]
        )
        if not scene:
            return
        try:
            sim = self._read(scene)
        except InputError as error:
            self.workspace.noticed.emit(f"Could not open {error}", True)
            return
        was_modified = self.workspace.sim.is_modified
        if sim and self.may_discard():
            just_saved = (
                was_modified and not self.workspace.sim.is_modified and self.workspace.sim.path == sim.path
            )
            self.workspace.replace(self.workspace.sim if just_saved else sim)
            self._remember()

    def _read(self, scene: str) -> Simulation | None:
        try:
            return Simulation.open(scene)
        except NotDownloaded:
            from simulator.ui import gpt2

            return gpt2.opened(self.window, partial(Simulation.open, scene))

    def open_gpt2(self) -> None:
        from simulator.ui import gpt2

        gpt2.choose(self)

    def save(self) -> bool:
        self.workspace.focus_wanted.emit()
        path = self.workspace.sim.path
        return self._save_to(path) if path else self.save_as()

    def save_as(self) -> bool:
        path = self.ask_for_path("Save the scene", _FILTER, SUFFIX, self.workspace.sim.path)
        return path is not None and self._save_to(path)

    def _save_to(self, path: Path) -> bool:
        saved = self.workspace.do(self.workspace.sim.save, path)
        if saved:
            self._remember()
        return saved

    def ask_for_path(self, title: str, kinds: str, suffix: str, now: Path | None = None) -> Path | None:
        self.workspace.interrupted.emit()
        name = re.sub(r"\W+", "-", self.workspace.sim.title.lower()).strip("-")[:60] or "scene"
        dialog = QFileDialog(self.window, title, str(now or self._folder() / (name + suffix)), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix.lstrip("."))
        path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return path

    def export(self) -> None:
        from simulator.render.export import export

        path = self.ask_for_path("Export a picture", "PNG pictures (*.png)", ".png")
        if path and self.workspace.do(export, self.workspace.sim, path):
            self.workspace.noticed.emit(f"Exported {path}", False)

    def rename(self) -> None:
        sim = self.workspace.sim
        title, agreed = QInputDialog.getText(self.window, "Rename the scene", "Title", text=sim.title)
        if agreed and title.strip():
            self.workspace.do(setattr, sim, "title", title.strip()[:200])
