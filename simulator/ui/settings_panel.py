"""The settings of the model, the data and training, with the legend beneath them."""

from __future__ import annotations

from functools import partial
from html import escape
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QToolButton, QVBoxLayout, QWidget

from simulator.data import TASKS
from simulator.data.imported import Imported
from simulator.data.typed import Typed
from simulator.diagram.charts import legend
from simulator.diagram.shapes import Picture
from simulator.engine.words import tr
from simulator.models import MODELS, Record
from simulator.scene.edits import has_edited_samples
from simulator.scene.validation import validated
from simulator.scene.view import Plan
from simulator.training.settings import NEED_GRADIENTS, SELDOM_CHANGED, Training
from simulator.training.setup import Setup
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.form import Form
from simulator.ui.still import Still
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace


class Legend(Canvas):
    def needs(self) -> object:
        return None

    def draw(self) -> Picture:
        return legend(self.width())


def _section(title: str, content: QWidget, is_open: bool = True) -> QWidget:
    heading = make(QToolButton, objectName="section", checkable=True, focusPolicy=Qt.FocusPolicy.TabFocus)

    def unfold(wanted: bool) -> None:
        heading.setText(f"{title.upper()}  {'−' if wanted else '+'}")
        content.setVisible(wanted)

    section = widgets.column(heading, content, spacing=4)
    heading.setChecked(is_open)
    heading.toggled.connect(unfold)
    unfold(is_open)
    return section


def _ordered(record: Record, first: str) -> list[str]:
    return [first, *(name for name in type(record).model_fields if name != first)]


class SettingsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(minimumWidth=250)
        self.workspace = workspace
        self._shown: tuple[object, ...] = ()
        self.model, self.data, self.training, self.more = (
            Form(workspace, partial(self._change, section))
            for section in ("model", "data", "training", "training")
        )
        self.plan = Form(workspace, self._change_plan)
        self.origin = widgets.label(style="hint", wraps=True)
        self.origin.setMinimumWidth(1)  # a long name must not widen the panel
        self.importing = make(QPushButton, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.importing.clicked.connect(lambda: workspace.command_wanted.emit("import_again"))
        self._for_training = widgets.column(
            _section(tr("Data"), widgets.column(self.data, self.origin, self.importing, spacing=4)),
            _section(tr("Training"), self.training),
            _section(tr("More training"), self.more, is_open=False),
            _section(tr("Pace and stopping"), self.plan, is_open=False),
            spacing=10,
        )
        sections = widgets.column(
            _section(tr("Model"), self.model),
            self._for_training,
            widgets.STRETCH,
            margins=(14, 10, 10, 10),
            spacing=10,
        )
        self.legend = Legend(workspace, tr("Colours"))
        self.legend.setFixedHeight(142)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        area = widgets.scrolling(sections)
        self._still = Still(area)
        area.verticalScrollBar().rangeChanged.connect(self._still.renew)
        area.verticalScrollBar().valueChanged.connect(self._still.renew)
        for form in area.findChildren(Form):
            form.installEventFilter(self._still)
        layout.addWidget(area)
        layout.addWidget(self.legend)
        workspace.changed.connect(self.refresh)

    def _change(self, section: str, **changes: Any) -> str | None:
        sim = self.workspace.sim
        before = sim.setup
        with self.workspace.keeping_up(sim):
            sim.change(section, **changes)
        if isinstance(before.task, Imported) and not isinstance(sim.setup.task, Imported | Typed):
            return tr("This task has taken the place of your data. Ctrl+Z brings it back.")
        if (
            sim.setup.data.training is not before.data.training
            and not isinstance(sim.setup.task, Typed)
            and has_edited_samples(before)
        ):
            return tr("The samples are new, so your edits to the old ones are gone. Ctrl+Z brings them back.")
        return None

    def _change_plan(self, **changes: Any) -> None:
        sim = self.workspace.sim
        sim.look(plan=validated(Plan, dict(sim.view.plan) | changes, "plan"))

    def refresh(self) -> None:
        setup, plan = self.workspace.sim.setup, self.workspace.sim.view.plan
        records = (setup.model, setup.task, setup.training, plan)
        if len(self._shown) and all(new is old for new, old in zip(records, self._shown, strict=True)):
            return
        self._still.renew()
        self._for_training.setVisible(setup.updates)
        self._shown, data = records, setup.data.signature
        kinds = {kind: each for kind, each in MODELS.items() if each.stands_alone or kind == setup.model.kind}
        self.model.show_record(setup.model, _ordered(setup.model, "kind"), setup.model.unused(data), kinds)
        self._show_data(setup)
        hidden = setup.training.unused(data) | (NEED_GRADIENTS if setup.graph.changes else set())
        for form, seldom in [(self.training, False), (self.more, True)]:
            form.show_record(
                setup.training,
                [name for name in Training.model_fields if (name in SELDOM_CHANGED) == seldom],
                hidden,
            )
        self.plan.show_record(plan, list(Plan.model_fields), plan.unused(data))

    def _show_data(self, setup: Setup) -> None:
        task, data = setup.task, setup.data
        self.origin.setVisible(isinstance(task, Imported))
        if isinstance(task, Imported):
            self.data.show_record(task, ["task"], set(), {task.task: Imported} | TASKS)
            self.origin.setText(f"{task.file}\n{task.summary(data)}")
            self.origin.setToolTip("".join(f"<p>{escape(note)}</p>" for note in task.notes))
            self.importing.setText(tr("Change the import…"))
        else:
            self.data.show_record(task, _ordered(task, "task"), task.unused(data.signature), TASKS)
            self.importing.setText(tr("Import your own…"))
