"""Starting Qt and opening the window."""

from __future__ import annotations

import ctypes
import gc
import os
import sys
from typing import TYPE_CHECKING

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene.simulation import Simulation

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from simulator.ui.window import Window

_LIBRARIES = (
    "Qt's system libraries are missing ({}). On Debian or Ubuntu, run .scripts/install from the checkout."
)


def _check_display() -> None:
    """Where Qt would abort, say what is wrong instead."""
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY"):
        return
    if not os.environ.get("DISPLAY"):
        raise InputError(
            tr("There is no display to open the window on. `tickgrad export` works without one.")
        )
    try:
        ctypes.CDLL("libxcb-cursor.so.0")
    except OSError:
        raise InputError(_LIBRARIES.format("libxcb-cursor0")) from None


def application() -> QApplication:
    try:
        from PySide6.QtWidgets import QApplication

        from simulator.render import theme
        from simulator.ui import preferences
    except ImportError as error:
        raise InputError(_LIBRARIES.format(error)) from None

    app = QApplication.instance()
    if not isinstance(app, QApplication):
        _check_display()
        app = QApplication(["tickgrad"])
    if not app.styleSheet():
        app.setStyle("Fusion")
        app.setFont(theme.font("text", 14))
        preferences.apply()
    return app


def open_window(sim: Simulation) -> Window:
    app = application()
    from simulator.ui.window import Window

    window = Window(sim)
    room = app.primaryScreen().availableSize()
    window.resize(min(room.width(), 1920), min(room.height(), 1080))
    window.show()
    window.recovery.start()
    sys.setswitchinterval(0.0005)  # or a helping thread could hold up a frame for 5 ms at each call into Qt
    gc.set_threshold(2_000, 20, 50)  # small collections, and seldom a large one
    gc.freeze()  # or the collector would stall a frame to walk through all that start-up made
    return window


def run(sim: Simulation) -> None:
    window = open_window(sim)
    from PySide6.QtCore import QTimer

    if window.height() >= window.screen().availableSize().height():
        window.showMaximized()  # or its title bar would push its foot off the screen
    window.offer_tour()
    window.mishaps.watch()
    QTimer.singleShot(0, window, window.recovery.offer)
    try:
        interrupted = application().exec()
    finally:
        window.mishaps.stop_watching()
        window.recovery.close(keep=window.isVisible())  # then nobody was asked about unsaved work
        window.live.close()
        gc.unfreeze()  # a script may go on
    if interrupted:
        raise KeyboardInterrupt
