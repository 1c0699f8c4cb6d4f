"""Slow opening, saving and computing leave the window answering, and Cancel loses nothing."""

import threading

import pytest
from numpy.testing import assert_equal
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressDialog

import simulator
from simulator.engine import program
from simulator.engine.operands import Place
from simulator.scene import document
from simulator.training import compiling
from simulator.ui import waiting
from tests import invariants


@pytest.fixture
def held_up(monkeypatch, qtbot):
    """Makes a function of `document` wait until a progress bar is up and `meanwhile` has had it."""
    timer, go_on, ended = QTimer(interval=10), threading.Event(), threading.Event()

    def hold_up(name, meanwhile):
        real = getattr(document, name)

        def slow(*args):
            assert go_on.wait(20)
            try:
                return real(*args)
            finally:
                ended.set()

        def look():
            if isinstance(bar := QApplication.activeModalWidget(), QProgressDialog):
                timer.stop()
                meanwhile(bar)
                go_on.set()

        monkeypatch.setattr(document, name, slow)
        timer.timeout.connect(look)
        timer.start()
        return ended

    yield hold_up
    timer.stop()


@pytest.fixture
def user(open_window, tmp_path):
    """With a saved scene, and an edit since."""
    simulator.load("neuron").save(tmp_path / "mine.scene.json")
    user = open_window(simulator.load(tmp_path / "mine.scene.json"))
    edit(user, 7.0)
    return user


def edit(user, value):
    user.window.workspace.do(user.sim.set_numbers, Place(next(iter(user.sim.weights()))), {0: value})


def saved_weight(path):
    return next(iter(simulator.load(path).weights().values())).flat[0]


@pytest.mark.parametrize("give_up", [QProgressDialog.cancel, QProgressDialog.close, QProgressDialog.reject])
def test_a_cancelled_opening_keeps_the_open_scene(give_up, open_window, held_up, qtbot):
    user = open_window("neuron")
    before, ended = user.sim, held_up("_parse", give_up)
    user.window.documents.open("mlp-xor")
    qtbot.waitUntil(ended.is_set)
    assert user.sim is before and not QApplication.activeModalWidget()


def test_a_slow_opening_ends_on_the_new_scene(open_window, held_up):
    user, said = open_window("neuron"), []
    held_up("_parse", lambda bar: said.append(bar.labelText()))
    user.window.documents.open("mlp-xor")
    assert said == ["Opening…"] and user.sim.title == simulator.load("mlp-xor").title


def test_a_cancelled_save_leaves_the_file_and_the_work(user, held_up, qtbot):
    path, ended = user.sim.path, held_up("_content", QProgressDialog.cancel)
    before = path.read_bytes()
    assert not user.window.documents.save()
    qtbot.waitUntil(ended.is_set)
    assert path.read_bytes() == before and not list(path.parent.glob(".tickgrad-*"))
    assert user.sim.is_modified and "Cancelled" in user.notice


def test_a_change_made_while_it_saves_is_still_unsaved(user, held_up):
    held_up("_content", lambda bar: edit(user, 9.0))
    assert user.window.documents.save()
    assert user.sim.is_modified and saved_weight(user.sim.path) == 7
    assert user.window.documents.save()
    assert not user.sim.is_modified and saved_weight(user.sim.path) == 9


@pytest.fixture
def large(open_window, monkeypatch):
    """A scene that counts as large. `shares` are those that its bars show, and Cancel comes at `stop_at`."""
    monkeypatch.setattr(program, "LARGE", 0)
    monkeypatch.setattr(compiling, "_kept", {})
    user = open_window("lstm-gates")
    user.shares, user.seen, user.stop_at = [], set(), 1_000

    def show(bar, value):
        user.shares.append(value)
        user.seen.add(user.sim.trace)
        if len(user.shares) % 20 == 0:  # a panel that wakes meanwhile must not disturb the run
            assert simulator.load("lstm-gates").loss > 0
        if value > user.stop_at:
            bar.cancel()

    monkeypatch.setattr(waiting, "PATIENCE", 0)
    monkeypatch.setattr(waiting, "BETWEEN_UPDATES", 0)
    monkeypatch.setattr(QProgressDialog, "setValue", show)
    return user


def test_a_large_models_edit_and_step_show_progress_and_give_the_usual_numbers(large):
    plain, weight = simulator.load("lstm-gates"), Place("W_xf")
    assert large.window.workspace.do(large.sim.set_numbers, weight, {0: 2.0})
    assert large.window.workspace.do(large.sim.next_step)
    plain.set_numbers(weight, {0: 2.0})
    plain.train(1)
    assert len(set(large.shares)) > 20
    assert_equal([large.sim.weights(), large.sim.gradients()], [plain.weights(), plain.gradients()])


@pytest.mark.parametrize(
    "change",
    [
        lambda sim: sim.set_numbers(Place("W_xf"), {0: 2.0}),
        lambda sim: sim.change("model", hidden=5),
        lambda sim: sim.next_step(),
    ],
)
def test_cancel_takes_a_large_models_change_back(large, change):
    sim, large.stop_at = large.sim, 500
    before = sim.journal.now, sim.trace
    assert not large.window.workspace.do(change, sim) and "Cancelled" in large.notice
    assert (sim.journal.now, sim.trace) == before and not sim.journal.undoable and not sim.is_modified
    assert large.seen == {sim.trace}
    large.stop_at = 1_000
    assert large.window.workspace.do(change, sim)
    invariants.shows_a_fresh_computation(large.window)


def test_a_long_compilation_can_be_cancelled(large, monkeypatch):
    for module, name, value in [
        (program, "LARGE", 10**9),
        (program, "LONG", 0),
        (compiling, "MANY_NODES", 0),
    ]:
        monkeypatch.setattr(module, name, value)
    sim, before, large.stop_at = large.sim, large.sim.setup, 500
    assert not large.window.workspace.do(sim.change, "model", hidden=5) and sim.setup is before
    large.stop_at = 1_000
    assert large.window.workspace.do(sim.change, "model", hidden=5)
    invariants.shows_a_fresh_computation(large.window)


def test_cancel_takes_a_typed_setting_back(large):
    form, before, large.stop_at = large.window.settings.model, large.sim.setup, 500
    form.fields["hidden"].selectAll()
    QTest.keyClicks(form.fields["hidden"], "5\r")
    assert large.sim.setup is before and not large.sim.is_modified and "Cancelled" in form.error.text()


def test_a_large_model_trains_live_through_an_edit(large, qtbot, monkeypatch):
    monkeypatch.setattr(waiting, "BETWEEN_UPDATES", 0.03)
    large.sim.look(plan=large.sim.view.plan.changed(stop_after=None))
    large.window.live.start()
    qtbot.waitUntil(lambda: large.sim.step > 3, timeout=30_000)
    assert large.window.workspace.do(large.sim.set_numbers, Place("W_xf"), {0: 2.0})
    edited_at = large.sim.step
    qtbot.waitUntil(lambda: large.sim.step > edited_at and not large.window.live._catching_up, timeout=30_000)
    large.window.live.stop()
    invariants.shows_a_fresh_computation(large.window)
