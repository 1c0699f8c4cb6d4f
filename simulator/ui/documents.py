"""Opening and saving scenes, and importing data. Whatever goes wrong, the open scene stays as it was."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QBuffer, QMimeData, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMenu, QMessageBox, QWidget

from simulator.data.files import SUFFIXES, is_data_file
from simulator.engine.errors import InputError
from simulator.engine.words import later, tr
from simulator.scene import selection
from simulator.scene.gpt2.hub import NotDownloaded
from simulator.scene.library import SUFFIX
from simulator.scene.simulation import Simulation
from simulator.ui import preferences
from simulator.ui.waiting import Cancelled, in_thread
from simulator.ui.workspace import Workspace

if TYPE_CHECKING:
    from simulator.data.files.choices import Choices, Reading
    from simulator.data.files.sources import Source

MOST_RECENT = 10
_FILTER = later("Scenes (*.json);;All files (*)")
_Answer = QMessageBox.StandardButton


class Documents:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self.workspace, self.window = workspace, window
        self.settings = preferences.settings()
        self._imported: tuple[object, Source, Reading, Choices] | None = None  # the task, and what made it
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
            menu.addAction(tr("No recent files")).setEnabled(False)

    def _folder(self) -> Path:
        return Path(self.recent[0]).parent if self.recent else Path.cwd()

    def may_discard(self) -> bool:
        self.workspace.interrupted.emit()
        self.workspace.focus_wanted.emit()  # so that a field hands in what has been typed
        if not self.workspace.sim.is_modified:
            return True
        question = tr("Save the changes to “{title}”?", title=tr(self.workspace.sim.title))
        if changes := self.workspace.sim.journal.undoable:
            question += "\n" + tr("The last was: {change}", change=tr(changes[-1].note))
        box = QMessageBox(
            QMessageBox.Icon.Question,
            tr("Unsaved changes"),
            question,
            _Answer.Save | _Answer.Discard | _Answer.Cancel,
            self.window,
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.button(_Answer.Discard).setText(tr("Discard"))  # Qt's own Korean says "ignore"
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        answer = box.exec()
        if answer == _Answer.Save:
            return self.save() and not self.workspace.sim.is_modified  # the window answers while it saves
        return answer == _Answer.Discard

    def new(self, kind: str) -> None:
        if self.may_discard():
            self.workspace.replace(Simulation.new(kind))

    def open(self, scene: str = "") -> None:
        scene = scene or self._ask_for_file(tr("Open a scene or data"), tr("Scenes and data"), ".json")
        if not scene:
            return
        if is_data_file(scene):
            return self.import_file(scene)
        try:
            sim = self.read(partial(Simulation.open, scene))
        except InputError as error:
            self.workspace.noticed.emit(tr("Could not open {error}", error=error), True)
            return
        was_modified = self.workspace.sim.is_modified
        if sim and self.may_discard():
            just_saved = (
                was_modified and not self.workspace.sim.is_modified and self.workspace.sim.path == sim.path
            )
            self.workspace.replace(self.workspace.sim if just_saved else sim)
            self._remember()

    def read(self, load: Callable[[], Simulation]) -> Simulation | None:
        """What `load` gives, after any download that it needs. None if the user gives up."""
        try:
            sim = in_thread(self.window, tr("Opening…"), lambda report: load())
            with self.workspace.keeping_up(sim):
                return sim
        except Cancelled:
            return None
        except NotDownloaded as missing:
            from simulator.ui import gpt2

            return self.read(load) if gpt2.downloaded(self.window, missing.name) else None

    def open_gpt2(self) -> None:
        from simulator.ui import gpt2

        gpt2.choose(self)

    def _ask_for_file(self, title: str, kind: str, *more: str) -> str:
        patterns = " ".join(f"*{suffix}" for suffix in (*more, *SUFFIXES))
        kinds = f"{kind} ({patterns});;{tr('All files')} (*)"
        hidden = QFileDialog.Option.HideNameFilterDetails
        return QFileDialog.getOpenFileName(self.window, title, str(self._folder()), kinds, options=hidden)[0]

    def import_file(self, file: str = "") -> None:
        from simulator.data.files.sources import Source

        if file := file or self._ask_for_file(tr("Import data"), tr("Data")):
            try:
                self.preview(Source.at(file))
            except InputError as error:
                self.workspace.noticed.emit(tr("Could not open {reason}", reason=error), True)

    def import_again(self) -> None:
        """Returns to the preview of the scene's data. A scene does not know where its file lies."""
        if self._imported and self._imported[0] is self.workspace.sim.setup.task:
            self.preview(*self._imported[1:])
        else:
            self.import_file()

    def paste(self) -> None:
        """Into the selected numbers, or with none selected as data for a scene."""
        sim, clipboard = self.workspace.sim, QGuiApplication.clipboard()
        content = clipboard.mimeData()
        is_data = content and (content.hasUrls() or content.hasImage() or "\n" in clipboard.text().strip())
        if sim.selected is None and is_data:
            self.paste_data()
        else:
            self.workspace.do(selection.paste, sim, clipboard.text())

    def paste_data(self) -> None:
        self._opener(QGuiApplication.clipboard().mimeData() or QMimeData())()

    def drop(self, content: QMimeData) -> None:
        """The program that it was dragged from waits until this returns, so a preview opens afterwards."""
        if content.hasUrls() and not is_data_file(content.urls()[0].toLocalFile()):
            self._opener(content)()
        else:
            QTimer.singleShot(0, self.window, self._opener(content))

    def _opener(self, content: QMimeData) -> Callable[[], None]:
        """Spreadsheets offer a picture of their cells too, so text comes first."""
        if files := [url.toLocalFile() for url in content.urls() if url.isLocalFile()]:
            return partial(self.open, files[0])
        from simulator.data.files.sources import Source

        if content.text().strip() and not (content.hasUrls() and content.hasImage()):
            return partial(self.preview, Source(tr("Pasted data"), content.text()))
        if content.hasImage():
            buffer = QBuffer()
            QImage(content.imageData()).save(buffer, "PNG")  # type: ignore[call-overload]
            return partial(self.preview, Source(tr("Pasted picture") + ".png", bytes(buffer.data().data())))
        return partial(self.workspace.noticed.emit, tr("That holds no file, text or picture."), True)

    def preview(self, source: Source, reading: Reading | None = None, choices: Choices | None = None) -> None:
        from simulator.data.files.choices import Choices, Reading
        from simulator.ui.preview import Preview

        self.workspace.interrupted.emit()
        dialog = Preview(self.workspace, self.window, source, reading or Reading(), choices or Choices())
        while dialog.exec():
            if not dialog.scene:
                self.workspace.changed.emit()
            elif self.may_discard():
                self.workspace.replace(dialog.scene)
            else:
                continue
            self._imported = (self.workspace.sim.setup.task, source, dialog.reading, dialog.choices)
            break
        dialog.stop()
        dialog.deleteLater()
        self.workspace.focus_wanted.emit()

    def save(self) -> bool:
        self.workspace.focus_wanted.emit()
        path = self.workspace.sim.path
        return self._save_to(path) if path else self.save_as()

    def save_as(self) -> bool:
        path = self.ask_for_path(tr("Save the scene"), tr(_FILTER), SUFFIX, self.workspace.sim.path)
        return path is not None and self._save_to(path)

    def _save_to(self, path: Path) -> bool:
        def patiently(work: Callable[[], Any]) -> Any:
            return in_thread(self.window, tr("Saving…"), lambda report: work())

        saved = self.workspace.do(self.workspace.sim.save, path, patiently)
        self._remember()  # under its new name, if both versions had to be kept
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

    def rename(self) -> None:
        sim = self.workspace.sim
        title, agreed = QInputDialog.getText(self.window, tr("Rename the scene"), tr("Title"), text=sim.title)
        if agreed and title.strip():
            self.workspace.do(sim.journal.rename, title.strip()[:200])
