"""Generating sound sample by sample, with its waveform."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from time import perf_counter

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from simulator.diagram.charts import waveform
from simulator.diagram.shapes import Picture
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.scene import sound
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace

SLICE_SECONDS = 0.003
SLOW_START = 80  # samples that come one a frame, to be seen arriving


class Waveform(Canvas):
    background = "paper"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Waveform"))
        self.amplitudes: list[float] = []
        self.made_by: tuple[object, object] = (None, None)  # the setup and the state

    @property
    def is_outdated(self) -> bool:
        return self.made_by[0] is not self.sim.setup or self.made_by[1] is not self.sim.state

    def needs(self) -> object:
        return len(self.amplitudes), self.sim.setup, self.is_outdated

    def draw(self) -> Picture:
        return waveform(np.array(self.amplitudes), self.sim.setup.data.rate, self.is_outdated, *self.extent)


class SoundPage(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        self.waveform = Waveform(workspace)
        self._coming: Iterator[float] = iter(())
        self._next_redraw, self._action = 0.0, actions["generate"]
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(
            widgets.row(
                *(widgets.button(actions[name]) for name in ("generate", "listen", "save_sound")),
                None,
                margins=(14, 4, 14, 0),
            )
        )
        layout.addWidget(self.waveform, 1)
        workspace.replaced.connect(self._forget)

    @property
    def is_generating(self) -> bool:
        return self._timer.isActive()

    def _stop(self) -> None:
        self._timer.stop()
        self._action.setIconText(tr("Generate"))

    def _forget(self) -> None:
        self._stop()
        self.waveform.amplitudes = []

    def generate(self) -> None:
        """A second press stops it."""
        if self.is_generating:
            self._stop()
            return
        self._coming = sound.samples(self.workspace.sim)
        self._forget()
        self.waveform.made_by = self.workspace.sim.setup, self.workspace.sim.state
        self._timer.start(16)
        self._action.setIconText(tr("Stop"))

    def generated(self) -> tuple[Array, int]:
        if not self.waveform.amplitudes or not self.workspace.sim.setup.data.rate:
            raise InputError(tr("Generate a sound first."))
        return np.array(self.waveform.amplitudes), self.workspace.sim.setup.data.rate

    def _work(self) -> None:
        made, deadline = self.waveform.amplitudes, perf_counter() + SLICE_SECONDS
        for amplitude in self._coming:
            made.append(amplitude)
            if len(made) < SLOW_START or perf_counter() > deadline:
                self._timer.setInterval(16 * (len(made) < SLOW_START))
                break
        else:
            self._stop()
        if len(made) <= SLOW_START or not self.is_generating or perf_counter() > self._next_redraw:
            self._next_redraw = perf_counter() + 0.1
            self.waveform.refresh()
