"""An unexpected error leaves the window as it is, and offers a report. No dialog ever opens for it."""

from __future__ import annotations

import platform
import re
import sys
import threading
import traceback
from importlib import import_module
from pathlib import Path
from time import monotonic
from types import TracebackType
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.ui.stage import Notice

if TYPE_CHECKING:
    from simulator.ui.window import Window

QUIET_SECONDS = 2  # an error that returns sooner is still the same mishap
MOST_REPORTED = 5
INTERRUPTED = 130  # the exit status after Ctrl+C


def _versions() -> str:
    metadata, found = import_module("importlib.metadata"), []
    for name in ("tickgrad", "PySide6-Essentials", "numpy"):
        found += [f"{name} {each.version}" for each in metadata.distributions(name=name)][:1]
    return ", ".join([*found, f"Python {platform.python_version()}", platform.platform()])


def _without_home(text: str) -> str:
    """However the path is written: with either slash, or doubled ones as in a Python string."""
    for home in (Path.home().resolve(), Path.home()):
        if home.name:
            parts = map(re.escape, re.split(r"[\\/]", str(home)))
            text = re.sub(r"[\\/]{1,2}".join(parts), "~", text, flags=re.IGNORECASE)
    return text


class Mishaps(QObject):
    _happened = Signal(str, bool)  # what to say if it was a refusal, and whether it came while painting

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window
        self.notice: Notice | None = None
        self._seen: dict[object, float] = {}
        self._tracebacks: list[str] = []
        self._is_due = False
        self._usual_hooks: tuple[Any, Any] | None = None
        # Queued, since no widget may change in the middle of a paint event or from another thread.
        self._happened.connect(self._respond, Qt.ConnectionType.QueuedConnection)

    def watch(self) -> None:
        self._usual_hooks = self._usual_hooks or (sys.excepthook, threading.excepthook)
        sys.excepthook, threading.excepthook = self._caught, lambda failure: self._caught(*failure[:3])

    def stop_watching(self) -> None:
        if self._usual_hooks:
            sys.excepthook, threading.excepthook = self._usual_hooks
        self._usual_hooks = None

    def _caught(self, kind: type[BaseException], error: Any, trace: TracebackType | None) -> None:
        if issubclass(kind, KeyboardInterrupt):
            QCoreApplication.exit(INTERRUPTED)
            return
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        painting = any(code.co_name in ("paintEvent", "paint") for code, _ in frames)
        where = (kind, *frames[-1:])
        last, self._seen[where] = self._seen.get(where), monotonic()
        if last is None and not isinstance(error, InputError):
            text = "".join(traceback.format_exception(kind, error, trace, limit=-30))
            self._tracebacks = [*self._tracebacks[: MOST_REPORTED - 1], text]  # the first ones tell the cause
            print(text, file=sys.stderr)
        # Showing or dismissing a message repaints what lies under it, so such an error is told only once.
        if last is None or (not painting and monotonic() - last > QUIET_SECONDS):
            self._happened.emit(str(error) if isinstance(error, InputError) else "", painting)

    def _respond(self, refusal: str, painting: bool) -> None:
        workspace = self.window.workspace
        if not painting:
            workspace.interrupted.emit()  # or playing and training would meet it again at every frame
        if refusal:
            workspace.noticed.emit(refusal, True)
            return
        self._is_due = True
        if self._is_on_stage:
            workspace.noticed.emit(tr("Something went wrong. A report waits after the presentation."), True)
        self.show_what_is_due()

    @property
    def _is_on_stage(self) -> bool:
        lecture = self.window.lecture
        return bool(lecture.is_presenting and lecture.projector and not lecture.projector.isWindow())

    def show_what_is_due(self) -> None:
        """The offer stays until it is dismissed, but never where the class would see it."""
        if self.notice and (self._is_due or self._is_on_stage):
            self._is_due |= not self.notice.isHidden()
            self.notice.hide()
            self.notice.deleteLater()
            self.notice = None
        if self._is_due and not self._is_on_stage:
            self._is_due, self.notice = False, Notice(self.window)
            copy = QAction(tr("Copy the report"), self.notice)
            copy.triggered.connect(self._copy)
            self.notice.say(tr("Something went wrong inside Tickgrad. Your scene is still here."), True, copy)
        if self.notice:
            self.notice.fit()

    def _copy(self) -> None:
        sim = self.window.sim
        state = f"Model {sim.setup.model.kind}, page {sim.view.page}, step {sim.step}, {sim.view.tick}"
        QGuiApplication.clipboard().setText(
            _without_home("\n".join([_versions(), state, "", *self._tracebacks]))
        )
        if self.notice:
            self.notice.say(tr("The report is on the clipboard. Nothing has been sent anywhere."), False)
