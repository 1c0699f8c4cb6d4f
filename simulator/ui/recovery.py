"""Keeps a spare copy of a window's unsaved work, and offers the copies that a killed window left behind."""

from __future__ import annotations

import secrets
import shutil
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLockFile, QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene.document import Scene
from simulator.scene.recovery import Origin, Spare
from simulator.scene.simulation import Simulation
from simulator.ui import preferences

if TYPE_CHECKING:
    from simulator.ui.window import Window

LOOK_MS = 1_000
REST = 30  # times as long as a copy took to write, so that a large scene is copied seldom
LONGEST_REST, REST_WHILE_TRAINING = 120, 5  # seconds
_Role = QMessageBox.ButtonRole


def folder() -> Path:
    return Path(preferences.settings().fileName()).parent / "unsaved"


def _locked(spare: Spare) -> QLockFile | None:
    """A running window holds the lock on its copy. Qt breaks the lock of a process that is gone."""
    lock = QLockFile(f"{spare.folder}.lock")
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None


def _remove(spare: Spare, lock: QLockFile) -> None:
    shutil.rmtree(spare.folder, ignore_errors=True)
    lock.unlock()


def _left_behind() -> Iterator[tuple[Spare, QLockFile]]:
    """The newest first."""
    for spare in map(Spare, sorted({each.with_suffix("") for each in folder().glob("*-*")}, reverse=True)):
        if lock := _locked(spare):
            if spare.file.is_file():
                yield spare, lock
            else:
                _remove(spare, lock)


class Recovery(QObject):
    """It outlives the workspace, which a change of theme replaces, so it looks at the scene by the clock."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window
        self._own: tuple[Spare, QLockFile] | None = None
        self._sim: Simulation | None = None  # whose work the copy holds
        self._copied: object = None
        self._writer = ThreadPoolExecutor(1)  # one, so that a copy is never cleared before it is written
        self._job: Future[None] | None = None
        self._began, self._rest, self._has_warned = 0.0, 0.0, False
        self._timer = QTimer(self, interval=LOOK_MS)
        self._timer.timeout.connect(self._look)

    def start(self) -> None:
        self._timer.start()

    def _look(self) -> None:
        if self._job:
            if not self._job.done():
                return
            self._collect()
        self.tidy()
        rest = max(self._rest, REST_WHILE_TRAINING * self.window.live.is_running)
        if monotonic() - self._began >= rest and not self.window.workspace.dragging:
            self._copy()

    def _collect(self) -> None:
        job, self._job = self._job, None
        error = job.exception() if job else None
        if error:
            self._copied = None
        had_warned, self._has_warned = self._has_warned, bool(error)
        if error and not had_warned:
            if not isinstance(error, InputError | OSError):
                raise error
            message = tr("No spare copy of your work can be kept, so save often. {reason}", reason=error)
            self.window.workspace.noticed.emit(message, True)

    def _copy(self) -> None:
        sim = self.window.sim
        work = (sim.content, sim.step, sim.journal.now.current)
        if sim.is_modified and work != self._copied:
            scene, origin = sim.scene, Origin.of(sim)  # immutable, so the other thread may take its time
            self._sim, self._copied, self._began = sim, work, monotonic()
            self._job = self._writer.submit(self._write, scene, origin)

    def _write(self, scene: Scene, origin: Origin) -> None:
        began = monotonic()
        if self._own is None:
            spare = Spare(folder() / f"{QDateTime.currentMSecsSinceEpoch()}-{secrets.token_hex(4)}")
            folder().mkdir(0o700, parents=True, exist_ok=True)
            if not (lock := _locked(spare)):
                raise InputError(tr("cannot be written to"), str(folder()))
            self._own = spare, lock
        self._own[0].folder.mkdir(parents=True, exist_ok=True)
        try:
            self._own[0].write(scene, origin)
        finally:
            self._rest = min(LONGEST_REST, REST * (monotonic() - began))

    def _release(self) -> None:
        if self._own:
            _remove(*self._own)
        self._own, self._rest = None, 0.0

    def tidy(self) -> None:
        """The copy goes as soon as its work is saved, undone or discarded."""
        if self._sim and not (self._sim is self.window.sim and self._sim.is_modified):
            self._sim = self._copied = None
            self._writer.submit(self._release)

    def close(self, keep: bool = False) -> None:
        """With `keep`, unsaved work is left for the next start."""
        self._timer.stop()
        self.tidy()
        if keep:
            self._copy()
        else:
            self._sim = self._copied = None
        self._writer.submit(bool if keep else self._release).result()

    def offer(self) -> None:
        with suppress(OSError):  # a folder that cannot be read has nothing to offer
            for spare, lock in _left_behind():
                answer = self._ask(spare)
                if answer == _Role.DestructiveRole:
                    _remove(spare, lock)
                elif answer == _Role.AcceptRole and self._recover(spare, lock):
                    return
                lock.unlock()

    def _ask(self, spare: Spare) -> QMessageBox.ButtonRole:
        when = QDateTime.fromSecsSinceEpoch(int(spare.file.stat().st_mtime)).toString("yyyy-MM-dd HH:mm")
        question = tr(
            "Tickgrad ended before the changes to “{title}” were saved. Recover them, as of {when}?",
            title=Path(spare.origin.path).name or tr(spare.origin.title),
            when=when,
        )
        box = QMessageBox(QMessageBox.Icon.Question, tr("Unsaved work"), question, parent=self.window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(box.addButton(tr("Recover"), _Role.AcceptRole))
        box.addButton(tr("Discard"), _Role.DestructiveRole)
        box.addButton(tr("Ask next time"), _Role.RejectRole)
        self.window.ask(box)
        return box.buttonRole(box.clickedButton())

    def _recover(self, spare: Spare, lock: QLockFile) -> bool:
        """The window takes the copy over, so a second crash loses nothing either."""
        try:
            sim = spare.read()
        except InputError as error:
            message = tr(
                "The work could not be recovered, and stays in {folder}. {reason}",
                folder=spare.folder,
                reason=error,
            )
            self.window.workspace.noticed.emit(message, True)
            return False
        if not self.window.documents.may_discard():
            return False
        self.window.workspace.replace(sim)
        self._writer.submit(self._release).result()
        self._own, self._sim = (spare, lock), sim
        self.window.workspace.noticed.emit(tr("Your work is back. It is not saved yet."), False)
        return True
