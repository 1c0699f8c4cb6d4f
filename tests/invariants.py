"""What must hold of the window, whatever was done with it."""

import difflib
import math
from dataclasses import fields, is_dataclass
from itertools import islice

import numpy as np
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel, QLineEdit

from simulator.diagram.compose import diagram_of
from simulator.scene.document import write_scene
from simulator.scene.simulation import Simulation
from simulator.scene.view import View
from simulator.training import compiling
from simulator.ui.canvas import Canvas
from simulator.ui.diagram_view import DiagramView
from simulator.ui.form import Form
from simulator.ui.reliefs import Contours, Solid
from simulator.ui.still import DEEPEST_LAYOUT, Still
from simulator.ui.widgets import Choice


def same(a, b):
    if a is b:
        return True
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return np.array_equal(a, b, equal_nan=np.asarray(a).dtype.kind == "f")
    if isinstance(a, tuple | list):
        try:
            if a == b:
                return True
        except ValueError:  # it holds an array
            pass
        return isinstance(b, tuple | list) and len(a) == len(b) and all(map(same, a, b))
    if is_dataclass(a) and type(a) is type(b):
        return all(same(getattr(a, each.name), getattr(b, each.name)) for each in fields(a))
    return a == b or (isinstance(a, float) and math.isnan(a) and math.isnan(b))


def assert_same_picture(shown, fresh, name):
    for old, new in zip(shown.shapes + shown.callouts, fresh.shapes + fresh.callouts, strict=False):
        assert same(old, new), f"{name} is out of date: it shows {old!s:.300} for {new!s:.300}"
    assert len(shown.shapes) == len(fresh.shapes), f"{name} is out of date"


def assert_same_text(before, after, fault):
    if before != after:
        changed = difflib.unified_diff(before.splitlines(), after.splitlines(), n=1, lineterm="")
        raise AssertionError("\n".join([fault, *(line[:200] for line in islice(changed, 14))]))


def afresh(sim):
    """The same scene with nothing remembered, and its step replayed from a checkpoint."""
    for step, _ in compiling._kept.values():
        step.program._last_read = None
    fresh = Simulation.of(sim.scene._replace(here=sim.run.at(sim.step)), sim.path)
    fresh.selection, fresh.position = sim.selection, sim.position
    fresh.open_part(sim.opened and sim.opened._replace(row=None))
    return fresh


def shows_a_fresh_computation(window):
    workspace, sim, fresh = window.workspace, window.sim, afresh(window.sim)
    assert same(sim.state.weights, fresh.state.weights), "the weights differ from a replay"
    for canvas in workspace.live_panels:
        if isinstance(canvas, Canvas) and canvas.isVisible():
            if isinstance(canvas, Solid | Contours) and canvas.findChild(QTimer).isActive():
                continue
            if isinstance(canvas, DiagramView):
                canvas.animate()  # the next frame of a fold
            shown = canvas.picture
            workspace.sim = sim if isinstance(canvas, Solid | Contours) else fresh  # heights come gradually
            try:
                assert_same_picture(shown, canvas.draw(), type(canvas).__name__)
            finally:
                workspace.sim = sim
        elif hasattr(canvas, "lines") and canvas.isVisible():
            curves = canvas.content(fresh).framed()[1]
            assert same([each.getData() for each in canvas.lines], [(each.x, each.y) for each in curves]), (
                "a plot is out of date"
            )
    panel, setup = window.settings, fresh.setup
    for form, record in [(panel.model, setup.model), (panel.data, setup.task), (panel.more, setup.training)]:
        _shows_its_record(form, record)
    before = _words_in(window)
    workspace.changed.emit()
    assert_same_text(before, _words_in(window), "a label is out of date")


def still_images_are_fresh(window):
    def settled(still):
        still._settling.stop()  # until then the widget itself is drawn, not its image
        return still.parent().grab().toImage()

    for _ in range(DEEPEST_LAYOUT):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    for still in window.findChildren(Still):
        if (widget := still.parent()).isVisible():
            before = settled(still)
            still.renew()
            assert before == settled(still), f"an image in {type(widget.parent()).__name__} is out of date"


def _words_in(window):
    labels = [each.text() for each in window.findChildren(QLabel) if each.isVisible()]
    return "\n".join([window.windowTitle(), *labels])


def _shows_its_record(form: Form, record):
    for name, field in form.fields.items():
        value = getattr(record, name)
        if isinstance(field, Choice):
            assert field.chosen == value, f"the form shows {field.chosen} for {name} = {value}"
        elif isinstance(field, QCheckBox):
            assert field.isChecked() == value, f"the form is wrong about {name}"
        elif isinstance(field, QLineEdit) and type(value) is int and form.error.isHidden():
            assert field.text() == str(value), f"the form shows {field.text()} for {name} = {value}"


def work_in(sim):
    """All that a scene holds, as text, but for where the user is looking."""
    _, description = sim._description  # which is hidden while a run of another kind of model is on show
    start = sim.runs[0].checkpoints[0]
    return write_scene(sim.scene._replace(description=description, current=0, here=start, view=View()))


def undoes_to(sim, start):
    journal, now, count = sim.journal, work_in(sim), len(sim.journal.undoable)
    here = journal.now.current, sim.step
    for _ in range(count):
        sim.undo()
    assert_same_text(start, work_in(sim), "undoing everything does not restore the start")
    for _ in range(count):
        sim.redo()
    assert_same_text(now, work_in(sim), "redoing everything does not restore the end")
    assert (journal.now.current, sim.step) == here


def reopens_unchanged(sim, reopened):
    assert_same_text(write_scene(sim.scene), write_scene(reopened.scene), "the reopened scene differs")
    assert same(reopened.state.weights, sim.state.weights), "the reopened scene has other weights"
    assert same(reopened.loss, sim.loss), "the reopened scene has another loss"
    assert same(reopened.flat_gradient, sim.flat_gradient), "the reopened scene has other gradients"
    reopened.selection = sim.selection
    assert_same_picture(diagram_of(reopened, None), diagram_of(sim, None), "the reopened diagram")
