"""The bar along the top."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSlider, QToolButton, QWidget

from simulator.engine.words import tr
from simulator.ui import widgets
from simulator.ui.player import SPEEDS, Player
from simulator.ui.still import still
from simulator.ui.widgets import make


class Toolbar(QWidget):
    """In a narrow window it leaves out what the menus also have, to keep room for the title."""

    def __init__(self, actions: Mapping[str, QAction], player: Player, title: QWidget) -> None:
        super().__init__(minimumWidth=1100)
        self._labels = [widgets.label(text, "hint") for text in (tr("Step by") + " ", tr("Speed"))]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 6, 10, 8)
        layout.setSpacing(8)
        layout.addWidget(
            still(widgets.row(*(widgets.button(actions[name]) for name in ("gallery", "settings", "lesson"))))
        )
        layout.addWidget(title, 1)
        layout.addWidget(still(_controls(actions, player, *self._labels)))

    def resizeEvent(self, event: object) -> None:
        for part in (*self._labels, *self.findChildren(QSlider), *self.findChildren(QToolButton, "export")):
            part.setVisible(self.width() >= 1500)


def _controls(
    actions: Mapping[str, QAction], player: Player, step_by: QWidget, speed_label: QWidget
) -> QWidget:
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
        accessibleName=tr("Speed"),
        toolTip=tr("Speed"),
    )
    speed.setFixedWidth(84)
    speed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    speed.valueChanged.connect(player.set_speed)
    player.speed_changed.connect(speed.setValue)
    return widgets.row(
        widgets.row(*buttons("first", "back", "play", "forward", "last"), spacing=3),
        widgets.row(
            step_by,
            *buttons("phase", "block", "operation", "number", style="flat"),
            spacing=0,
        ),
        widgets.row(speed_label, speed),
        widgets.row(*buttons("train", "reset", "export", "present")),
        spacing=12,
    )
