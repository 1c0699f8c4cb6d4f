"""The open scene, as the panels share it. They talk to it, and never to each other."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any, Protocol, cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models.figures.parts import Opened
from simulator.scene.simulation import Simulation
from simulator.ui.waiting import waiting


class LivePanel(Protocol):
    def isVisible(self) -> bool: ...

    def refresh_gradually(self) -> Iterator[None]:
        """Catch up with the scene, yielding often so that frames can be painted in between."""


class Workspace(QObject):
    changed = Signal()
    replaced = Signal()  # by another scene
    noticed = Signal(str, bool)  # a message, and whether it reports a failure
    interrupted = Signal()  # the user has taken over, so playing and training stop
    command_wanted = Signal(str)
    camera_moved = Signal()
    focus_wanted = Signal()  # a field is done with the keyboard

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self.sim = sim
        self.live_panels: list[LivePanel] = []
        self.tick_seconds = 0.7  # while playing
        self.training = False
        self.calm = False  # reduced motion: no pulses, and the camera does not glide
        self.dragging = False  # live training waits meanwhile
        self.is_busy = False  # with a long change, for which playing and live training wait

    def follow_training(self, panel: Any) -> None:
        self.live_panels.append(panel)
        panel.destroyed.connect(partial(self.live_panels.remove, panel))

    def replace(self, sim: Simulation) -> None:
        self.sim = sim
        self.noticed.emit("", False)
        self.replaced.emit()
        self.changed.emit()

    def do(self, change: Callable[..., Any], *args: Any, **options: Any) -> bool:
        """Make a change and show it. If it is refused, say why."""
        self.noticed.emit("", False)
        try:
            with nullcontext() if self.dragging else self.keeping_up(self.sim):
                change(*args, **options)
        except InputError as error:
            self.noticed.emit(str(error), True)
            return False
        finally:
            self.changed.emit()
        return True

    @contextmanager
    def keeping_up(self, sim: Simulation) -> Iterator[None]:
        """A slow model's step is worked out under a progress bar, and Cancel takes the change back."""
        with waiting(cast(QWidget, self.parent()).window(), tr("Computing…")) as report:

            def pause(share: float) -> None:
                self.is_busy = True
                try:
                    report(share)
                finally:
                    self.is_busy = False

            with sim.reporting(pause):
                yield

    def let_go(self) -> None:
        if self.dragging:
            self.dragging = False
            self.changed.emit()

    @property
    def opened(self) -> Opened | None:
        return self.sim.opened

    def open_part(self, part: Opened) -> None:
        self.sim.open_part(part)
