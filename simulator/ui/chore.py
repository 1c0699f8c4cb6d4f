"""Work that is done a millisecond at a time, so that keys and frames never wait for it."""

from __future__ import annotations

from collections.abc import Generator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

SLICE_SECONDS = 0.001


class Chore(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Generator[None, None, None] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._slice)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def start(self, work: Generator[None, None, None], delay: int = 0) -> None:
        """It takes the place of any that is unfinished."""
        self.stop()
        self._work = work
        self._timer.start(delay)

    def stop(self) -> None:
        self._timer.stop()
        if self._work:
            self._work.close()
        self._work = None

    def _slice(self) -> None:
        self._timer.setInterval(0)
        deadline = perf_counter() + SLICE_SECONDS
        for _ in self._work or ():
            if perf_counter() > deadline:
                return
        self.stop()
