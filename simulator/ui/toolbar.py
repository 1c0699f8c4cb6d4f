"""The bar along the top."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSlider, QWidget

from simulator.ui import widgets
from simulator.ui.player import SPEEDS, Player
from simulator.ui.still import still
from simulator.ui.widgets import make


def toolbar(actions: Mapping[str, QAction], player: Player, title: QWidget) -> QWidget:
    def buttons(*names: str, style: str = "") -> list[QWidget]:
        return [widgets.button(actions[name], style or name) for name in names]

    for name in ("first", "back", "play", "forward", "last"):
        actions[name].setIcon(widgets.icon(name, "paper" if name == "play" else "ink"))
        actions[name].setIconVisibleInMenu(False)
    player.toggled.connect(
        lambda playing: actions["play"].setIcon(widgets.icon("pause" if playing else "play", "paper"))
    )
    speed = make(
        QSlider,
        Qt.Orientation.Horizontal,
        maximum=len(SPEEDS) - 1,
        value=player.speed,
        pageStep=1,
        accessibleName="Speed",
    )
    speed.setFixedWidth(84)
    speed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    speed.valueChanged.connect(player.set_speed)
    player.speed_changed.connect(speed.setValue)
    controls = widgets.row(
        widgets.row(*buttons("first", "back", "play", "forward", "last"), spacing=3),
        widgets.row(
            widgets.label("Step by ", "hint"),
            *buttons("phase", "block", "operation", "number", style="flat"),
            spacing=0,
        ),
        widgets.row(widgets.label("Speed", "hint"), speed),
        widgets.row(*buttons("train", "reset", "export", "present")),
        spacing=12,
    )
    return widgets.row(
        still(widgets.row(*buttons("gallery", "settings", "lesson"))),
        title,
        still(controls),
        margins=(10, 6, 10, 8),
        spacing=8,
    )
