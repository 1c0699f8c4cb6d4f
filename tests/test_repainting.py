"""The window's short cuts give the same pixels and numbers as doing all the work afresh."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal, assert_equal
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import simulator
from simulator.engine.operands import Cells, Place
from simulator.scene import library, selection
from simulator.training.episodes import play
from tests import invariants
from tests.driver import LEFT, PLAIN


def pixels(canvas):
    canvas.hovered = None
    image = canvas.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def assert_as_if_painted_afresh(canvas, note=None):
    shown, layer = pixels(canvas), canvas._layer
    canvas._layer = None
    assert np.abs(shown - pixels(canvas)).max() <= 2, note
    return layer


def still_window(open_window, name):
    user = open_window(name, size=(1920, 1080))
    user.window.workspace.calm = True
    user.diagram.take_camera(user.diagram.camera)
    return user


@pytest.mark.parametrize("name", ["lstm-gates", "mlp-xor", "self-attention"])
def test_from_tick_to_tick(open_window, name):
    user = still_window(open_window, name)
    for key in ["Right"] * 12 + ["N"] + ["Right"] * 3 + ["End", "Left", "]", "Z"]:
        user.press(key)
        assert_as_if_painted_afresh(user.diagram, key)


@pytest.mark.parametrize("name", ["lstm-gates", "mlp-xor", "tiny-gpt", "transformer"])
def test_in_the_middle_of_a_drag(open_window, name):
    user = still_window(open_window, name)
    user.press("End")
    weight = Cells(selection.inspected(user.sim), (0,))
    start, loss = user.number(weight.place.node), user.sim.loss
    QTest.mousePress(user.diagram, LEFT, PLAIN, start)
    for up in range(10, 200, 30):
        QTest.mouseMove(user.diagram, start - QPoint(0, up))
        QApplication.processEvents()
    assert user.sim.loss != loss
    for canvas in (user.diagram, user.window.side.explanation):
        assert assert_as_if_painted_afresh(canvas, canvas).loose
    QTest.mouseRelease(user.diagram, LEFT, PLAIN, start)
    assert user.window.commands["undo"].isEnabled() and "•" in user.window.windowTitle()


def test_a_key_ends_a_drag_whose_release_never_comes(open_window):
    user = open_window("lstm-gates")
    user.press("End")
    start = user.number(selection.inspected(user.sim).node, canvas=user.window.side.inspector.table)
    QTest.mousePress(user.window.side.inspector.table, LEFT, PLAIN, start)
    user.press("Ctrl+2")
    assert user.window.stage.page("plots").isVisible() and not user.window.workspace.dragging
    QTest.mouseRelease(user.window.side.inspector.table, LEFT)


def test_while_panning_the_diagram_catches_up(open_window, qtbot):
    user = still_window(open_window, "transformer")
    user.diagram.take_camera(user.diagram.camera._replace(zoom=4))
    QApplication.processEvents()
    first = user.diagram._layer.area
    QTest.mousePress(user.diagram, Qt.MouseButton.MiddleButton, PLAIN, QPoint(900, 3))
    QTest.mouseMove(user.diagram, QPoint(100, 3))
    qtbot.waitUntil(lambda: user.diagram._layer.area != first)
    assert user.diagram._layer.area.right >= user.diagram.camera.visible(user.diagram.extent).right
    QTest.mouseRelease(user.diagram, Qt.MouseButton.MiddleButton)


@pytest.mark.parametrize("name", ["snail-bandit", "attention-by-hand"])  # the second can look ahead
def test_episodes_do_not_depend_on_the_game_that_was_played_before(name):
    sim = simulator.load(name)
    sim.change("data", task="bandit")
    first = play(sim.setup, sim.state.weights, np.random.default_rng(0))
    for seed in (1, 2):
        play(sim.setup, -sim.state.weights, np.random.default_rng(seed))
        for again, before in zip(
            play(sim.setup, sim.state.weights, np.random.default_rng(0)), first, strict=True
        ):
            assert_array_equal(again, before)
    arms, paid = first.pulled.argmax(-1)[:, :-1], first.rewards[:, :-1] > 0
    assert_array_equal(first.inputs[:, 1:, 1:].argmax(-1), np.where(paid, arms, arms + 5))


@pytest.mark.parametrize("name", library.names())
def test_after_an_edit_the_trace_has_the_bits_of_a_whole_run(name):
    sim, rng = simulator.load(name), np.random.default_rng(0)
    weights = list(sim.setup.graph.spans)
    for weight in [weights[-1], weights[-1], *rng.choice(weights, 3), weights[0]]:
        before = sim.trace
        sim.set_numbers(Place(weight), {0: rng.uniform(-1, 1)})
        edited, whole = sim.trace, invariants.afresh(sim).trace
        assert edited is not before and edited is not whole
        assert_equal([edited.values, edited.gradients], [whole.values, whole.gradients])
        assert_equal(edited.scopes, whole.scopes)


@pytest.mark.parametrize("name", ["mlp-spiral", "snail-bandit"])
def test_a_step_that_was_worked_out_ahead_is_the_same_step(open_window, qtbot, name):
    user, plain = open_window(name), simulator.load(name)
    for keys in [("End", "Right"), ("End", "Right"), ("Left",), ("Right",)]:
        before = user.sim.journal.now
        for key in keys:
            qtbot.waitUntil(lambda: not user.window.foresight.is_running)
            assert user.sim.journal.now is before
            ready = [layer.picture for _, layer in user.diagram._kept]
            user.press(key)
        assert user.diagram.picture in ready
        invariants.shows_a_fresh_computation(user.window)
    plain.train(2)
    assert_array_equal(user.sim.state.weights, plain.state.weights)
    assert_array_equal(user.sim.run.losses, plain.run.losses)
