"""A progress bar with Cancel, which appears only if the work takes a while."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from simulator.engine import progress
from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.ui import widgets

T = TypeVar("T")
PATIENCE, BETWEEN_UPDATES = 0.07, 0.03  # seconds
PATIENCE_WITH_THREAD = 0.25  # meanwhile the window answers


class Cancelled(InputError):
    def __init__(self) -> None:
        super().__init__(tr("Cancelled. Nothing was changed."))


class _Bar(QProgressDialog):
    def __init__(self, parent: QWidget, doing: str) -> None:
        super().__init__("", tr("Cancel"), 0, 0, parent)
        self._owner = parent
        self.label = widgets.label(doing)
        self.setLabel(self.label)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setWindowTitle("Tickgrad")
        self.setMinimumWidth(400)
        self.show()

    @property
    def is_dismissed(self) -> bool:
        return self.wasCanceled() or self.isHidden()

    def reach(self, share: float) -> None:
        self.setMaximum(1_000)
        self.setValue(min(999, round(1_000 * share)))  # it would close by itself at its end

    def end(self) -> None:
        had_the_keys = self.isActiveWindow()
        self.hide()
        self.deleteLater()
        if had_the_keys:  # not every window manager hands them back
            self._owner.activateWindow()


@contextmanager
def waiting(parent: QWidget, doing: str) -> Iterator[Callable[[float], None]]:
    """Tell the function that this gives what share is done. It raises if the user has cancelled."""
    bar: _Bar | None = None
    due = perf_counter() + PATIENCE

    def report(share: float) -> None:
        nonlocal bar, due
        if perf_counter() < due:
            return
        bar = bar or _Bar(parent, doing)
        bar.reach(share)
        QCoreApplication.processEvents()
        due = perf_counter() + BETWEEN_UPDATES
        if bar.is_dismissed:
            raise Cancelled

    try:
        yield report
    finally:
        if bar:
            bar.end()


def in_thread(parent: QWidget, doing: str, work: Callable[[Callable[[int, int], None]], T]) -> T:
    """`work` may report how many bytes of how many are done. It must change nothing that the window uses.

    Cancel raises at once, and the work ends when it next reports.
    """
    outcome: Future[T] = Future()
    given_up, reached, began = threading.Event(), [0, 0], perf_counter()
    bar: _Bar | None = None

    def report(done: int, total: int) -> None:
        if given_up.is_set():
            raise Cancelled
        reached[:] = done, total

    def run() -> None:
        try:
            outcome.set_result(work(report))
        except Exception as error:
            outcome.set_exception(error)

    def look() -> None:
        nonlocal bar
        if outcome.done() or (bar and bar.is_dismissed):
            loop.quit()
        elif bar and reached[1]:
            done, total = (count / 1e6 for count in reached)
            bar.label.setText(doing + "\n" + tr("{done:.0f} of {total:.0f} MB", done=done, total=total))
            bar.reach(done / total)
        elif not bar and perf_counter() > began + PATIENCE_WITH_THREAD:
            bar = _Bar(parent, doing)

    threading.Thread(target=run, daemon=True).start()
    if wait([outcome], BETWEEN_UPDATES).not_done:
        loop, timer = QEventLoop(), QTimer(interval=10)
        timer.timeout.connect(look)
        timer.start()
        with progress.told_to(None):  # the window's own work is no part of any change under way
            loop.exec()
        timer.stop()
    given_up.set()
    cancelled = not outcome.done() or (bar and bar.is_dismissed)
    if bar:
        bar.end()
    if cancelled:
        raise Cancelled
    return outcome.result()
