"""Loading weights into the open scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from simulator.engine.words import tr

if TYPE_CHECKING:
    from simulator.ui.window import Window

SUFFIXES = (".safetensors", ".npz", ".h5", ".keras", ".pt", ".pth")  # the last two get an explanation


def load_weights(window: Window, path: str = "") -> None:
    workspace = window.workspace
    workspace.interrupted.emit()
    kinds = tr("Weights (*.safetensors *.npz *.weights.h5 *.keras);;All files (*)")
    folder = str(window.sim.path.parent) if window.sim.path else ""
    path = path or QFileDialog.getOpenFileName(window, tr("Load weights"), folder, kinds)[0]

    def load() -> None:
        remark = window.sim.load_weights(path)
        workspace.noticed.emit(
            remark or tr("The weights are loaded. Ctrl+Z brings the old ones back."), False
        )

    if path:
        workspace.do(load)
