"""A progress bar with Cancel, which appears only if the work takes a while."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from simulator.engine.errors import InputError
from simulator.engine.words import tr

PATIENCE, BETWEEN_UPDATES = 0.07, 0.03  # seconds


@contextmanager
def waiting(parent: QWidget, doing: str) -> Iterator[Callable[[float], None]]:
    """Tell the function that this gives what share is done. It raises if the user has cancelled."""
    dialogs: list[QProgressDialog] = []
    due = perf_counter() + PATIENCE

    def report(share: float) -> None:
        nonlocal due
        if perf_counter() < due:
            return
        if not dialogs:
            dialogs.append(QProgressDialog(doing, tr("Cancel"), 0, 1_000, parent))
            dialogs[0].setWindowModality(Qt.WindowModality.ApplicationModal)
            dialogs[0].setWindowTitle("Tickgrad")
            dialogs[0].setMinimumWidth(360)
            dialogs[0].show()
        dialogs[0].setValue(min(999, round(1_000 * share)))
        QCoreApplication.processEvents()
        due = perf_counter() + BETWEEN_UPDATES
        if dialogs[0].wasCanceled():
            raise InputError(tr("Cancelled. Nothing was changed."))

    try:
        yield report
    finally:
        for dialog in dialogs:
            dialog.hide()
            dialog.deleteLater()
