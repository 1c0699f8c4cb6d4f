"""Under the diagram while a lesson is under way: the stop's caption, and the way on."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QWidget

from simulator.diagram.shapes import Picture
from simulator.engine.notation import readable
from simulator.engine.words import tr
from simulator.models.figures.parts import Rect
from simulator.render.cards import fitted
from simulator.scene.captions import caption_of
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.workspace import Workspace


class Caption(Canvas):
    def needs(self) -> object:
        return caption_of(self.sim)

    def draw(self) -> Picture:
        whole, caption = Rect(0, 0, *self.extent), caption_of(self.sim)
        self.setAccessibleDescription("".join(readable(text) if maths else text for text, maths in caption))
        return Picture(
            whole, fitted(whole.grown(-4), lambda column, share: column.prose(caption, 19 * share))
        )


class CaptionBar(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.workspace = workspace
        self.caption, self.count = Caption(workspace, tr("Caption")), widgets.label(style="hint")
        self.setFixedHeight(84)
        previous, following = (widgets.button(actions[name], name) for name in ("previous_stop", "next_stop"))
        back, leave = (widgets.button(actions[name], "flat") for name in ("return_to_stop", "leave_lesson"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 2, 10, 2)
        layout.addWidget(self.caption, 1)
        layout.addWidget(
            widgets.column(
                None,
                widgets.row(None, previous, self.count, following),
                widgets.row(None, back, leave, spacing=0),
                None,
                spacing=3,
            )
        )
        workspace.changed.connect(self.refresh)

    def refresh(self) -> None:
        sim = self.workspace.sim
        if self.workspace.dragging:  # letting go refreshes it
            return
        self.setVisible(sim.stop is not None)
        self.count.setText(f"{(sim.position or 0) + 1} / {len(sim.lesson.stops)}")
