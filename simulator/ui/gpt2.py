"""Opening GPT-2 from the window: which weights, whether to download them, and how far that has come."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QProgressDialog,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene.gpt2 import hub, reading
from simulator.scene.gpt2.simulation import Gpt2Simulation
from simulator.scene.simulation import Simulation
from simulator.ui import widgets
from simulator.ui.widgets import make

if TYPE_CHECKING:
    from simulator.ui.documents import Documents

T = TypeVar("T")
_Button = QDialogButtonBox.StandardButton


class Chooser(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open GPT-2"))
        self.source = make(
            QComboBox, editable=True, accessibleName=tr("Hub name or folder"), minimumWidth=340
        )
        self.source.addItems(list(hub.MEGABYTES))
        browse = make(QPushButton, tr("Folder…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        buttons = QDialogButtonBox(_Button.Open | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        hint = tr("A name on the Hugging Face hub, or a folder. You are asked before anything is downloaded.")
        layout = QVBoxLayout(self)
        for part in (
            widgets.label(hint, wraps=True),
            widgets.row(widgets.growing(self.source), browse),
            buttons,
        ):
            layout.addWidget(part)

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Folder with model.safetensors")):
            self.source.setCurrentText(folder)


def _waiting(parent: QWidget, text: str, work: Callable[[hub.Progress], T]) -> T | None:
    """`work` runs in a thread. Cancel returns None at once, and the work ends when it next reports."""
    outcome: Future[T] = Future()
    cancelled, reached = threading.Event(), [0, 0]

    def report(done: int, total: int) -> None:
        if cancelled.is_set():
            raise CancelledError
        reached[:] = done, total

    def run() -> None:
        try:
            outcome.set_result(work(report))
        except Exception as error:
            outcome.set_exception(error)

    def look() -> None:
        done, total = reached
        if total:
            label.setText(
                text + "\n" + tr("{done:.0f} of {total:.0f} MB", done=done / 1e6, total=total / 1e6)
            )
            dialog.setMaximum(1001)  # it would close by itself at its end
            dialog.setValue(min(1000, 1000 * done // total))
        if outcome.done():
            loop.quit()

    dialog, loop, label = QProgressDialog("", tr("Cancel"), 0, 0, parent), QEventLoop(), widgets.label(text)
    dialog.setLabel(label)
    dialog.setWindowTitle(tr("Open GPT-2"))
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumWidth(420)
    dialog.canceled.connect(loop.quit)
    dialog.rejected.connect(loop.quit)
    timer = QTimer(dialog, interval=30)
    timer.timeout.connect(look)
    timer.start()
    dialog.show()
    threading.Thread(target=run, daemon=True).start()
    loop.exec()
    cancelled.set()
    timer.stop()
    finished = outcome.done() and not dialog.wasCanceled()
    dialog.hide()
    dialog.deleteLater()
    return outcome.result() if finished else None


def downloaded(parent: QWidget, name: str) -> bool:
    """Asks first. False if the user declines or cancels."""
    question = (
        tr("Download {name} from Hugging Face? It takes {size} MB.", name=name, size=hub.MEGABYTES[name])
        if name in hub.MEGABYTES
        else tr("Download {name} from Hugging Face? It may take several hundred MB.", name=name)
    )
    box = QMessageBox(QMessageBox.Icon.Question, tr("Open GPT-2"), question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    agree = box.addButton(tr("Download"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()

    def fetch(progress: hub.Progress) -> bool:
        hub.download(name, progress, reading.read_config)
        return True

    text = tr("Downloading {name}…", name=name)
    return box.clickedButton() is agree and bool(_waiting(parent, text, fetch))


def opened(parent: QWidget, load: Callable[[], Simulation]) -> Simulation | None:
    """What `load` gives, after any download that it needs. None if the user gives up."""

    def ready(progress: hub.Progress) -> Simulation:
        sim = load()
        progress(0, 0)
        _ = sim.moment
        return sim

    text = tr("Reading the weights…")
    try:
        return _waiting(parent, text, ready)
    except hub.NotDownloaded as missing:
        name = missing.name
    return _waiting(parent, text, ready) if downloaded(parent, name) else None


def choose(documents: Documents) -> None:
    workspace, chooser = documents.workspace, Chooser(documents.window)
    workspace.interrupted.emit()
    agreed, source = chooser.exec(), chooser.source.currentText()
    chooser.deleteLater()
    try:
        sim = opened(documents.window, lambda: Gpt2Simulation.from_source(source)) if agreed else None
    except InputError as error:
        workspace.noticed.emit(str(error), True)
        return
    if sim and documents.may_discard():
        workspace.replace(sim)
        workspace.command_wanted.emit("ask")
