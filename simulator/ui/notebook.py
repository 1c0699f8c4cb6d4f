"""The window beside an IPython prompt or a Jupyter notebook, which then drives Qt's events."""

from __future__ import annotations

import gc
import sys
from typing import Any

from simulator.scene.simulation import Simulation
from simulator.ui.application import application, open_window


def _prompt() -> Any:
    """The running shell, if it will wait for more input and can run Qt meanwhile."""
    shell: Any = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    waits = getattr(shell, "kernel", None) or (
        getattr(shell, "pt_app", None) and getattr(shell.parent, "interact", False)
    )
    return shell if waits and (shell.active_eventloop or "qt").startswith("qt") else None


def show_beside_prompt(sim: Simulation) -> bool:
    """False, with nothing shown, if there is no such prompt."""
    shell = _prompt()
    if shell is None:
        return False
    application()  # if there is no display it says so, where IPython's own Qt would abort
    if not shell.active_eventloop:
        shell.enable_gui("qt")
    window = open_window(sim)
    gc.unfreeze()  # what the user's cells made must stay collectable

    # A cell may train or edit the scene. So the window rests while one runs, and catches up afterwards.
    def before(_: object) -> None:
        window.mishaps.stop_watching()
        if window.isVisible():
            window.workspace.interrupted.emit()

    def after(_: object) -> None:
        if window.isVisible():
            window.mishaps.watch()
            window.workspace.changed.emit()
        else:
            shell.events.unregister("pre_run_cell", before)
            shell.events.unregister("post_run_cell", after)
            window.deleteLater()

    shell.events.register("pre_run_cell", before)
    shell.events.register("post_run_cell", after)
    return True
