"""Opening GPT-2 from the window: which weights, and whether to download them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene.gpt2 import hub, reading
from simulator.scene.gpt2.simulation import Gpt2Simulation
from simulator.ui import widgets
from simulator.ui.waiting import Cancelled, in_thread
from simulator.ui.widgets import make

if TYPE_CHECKING:
    from simulator.ui.documents import Documents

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

    if box.clickedButton() is not agree:
        return False
    doing = tr("Downloading {name}…", name=name)
    try:
        in_thread(parent, doing, lambda progress: hub.download(name, progress, reading.read_config))
    except Cancelled:
        return False
    return True


def choose(documents: Documents) -> None:
    workspace, chooser = documents.workspace, Chooser(documents.window)
    workspace.interrupted.emit()
    agreed, source = chooser.exec(), chooser.source.currentText()
    chooser.deleteLater()
    try:
        sim = documents.read(lambda: Gpt2Simulation.from_source(source)) if agreed else None
    except InputError as error:
        workspace.noticed.emit(str(error), True)
        return
    if sim and documents.may_discard():
        workspace.replace(sim)
        workspace.command_wanted.emit("ask")
