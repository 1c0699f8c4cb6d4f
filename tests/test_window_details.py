"""Small things that a teacher meets in front of a class."""

import json

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

import simulator
from simulator.diagram.comparison import run_cards
from simulator.diagram.heads import heads_grid
from simulator.diagram.plots import PLOTS
from simulator.diagram.shapes import Text
from simulator.engine.errors import InputError
from simulator.engine.notation import plain
from simulator.engine.operands import Cells, Place
from simulator.render.text import lay
from simulator.scene import library, stops
from simulator.scene.document import read_scene

WEIGHT = Cells(Place("W1"), (0,))


def test_a_drag_leaves_the_boundary_on_show_and_a_click_brings_the_chain_rule(open_window):
    user = open_window("mlp-xor")
    user.drag(user.number("W1"), (30, 0))
    assert user.sim.is_modified and user.window.side.boundary.isVisible()
    user.click(user.number("W2"))
    assert user.window.side.charts["Chain rule"].isVisible()


def test_the_table_stays_while_it_is_used_in_a_low_window(open_window):
    user = open_window("lstm-gates", (1280, 720))
    table = user.window.side.inspector.table
    user.window.side.tabs["Numbers"].click()
    grid = table.picture.shapes[0]
    user.click(user.on_screen(table, grid.slot_rect(0).centre), table)
    user.type("5")
    assert table.isVisible() and user.sim.moment[grid.place].values.flat[0] == 5


def test_a_drag_ends_at_a_command_even_if_the_release_never_comes(open_window):
    user = open_window("mlp-xor")
    spot = user.number("W1")
    QTest.mousePress(user.diagram, Qt.MouseButton.LeftButton, pos=spot)
    QTest.mouseMove(user.diagram, spot + QPoint(20, 0))
    user.press("V")
    reached = user.sim.state.weights
    QTest.mouseMove(user.diagram, spot + QPoint(90, 0))
    QTest.mouseRelease(user.diagram, Qt.MouseButton.LeftButton)
    assert user.sim.is_modified and np.array_equal(user.sim.state.weights, reached)


def test_a_command_for_another_kind_of_model_is_grey_and_its_key_says_why(open_window):
    user = open_window("mlp-xor")
    action = user.window.commands["stop_asking"]
    menu = next(each for each in user.window.findChildren(QMenu) if action in each.actions())
    menu.aboutToShow.emit()
    assert not action.isEnabled()
    menu.aboutToHide.emit()
    user.press("Right", "Shift+I")
    assert "typed input" in user.notice and user.sim.cursor.position == 1


def test_the_same_value_again_is_no_change():
    sim = simulator.load("mlp-xor")
    for _ in range(2):
        sim.set_numbers(WEIGHT.place, {0: 9.0})
    assert len(sim.journal.undoable) == 1


def card(sim):
    return " ".join(each.text for each in run_cards(sim, 900, 400).shapes if type(each) is Text)


def test_cards_and_plots_give_the_loss_after_an_edit_and_at_an_earlier_step():
    sim = simulator.load("mlp-xor")
    sim.train(200)
    sim.set_numbers(WEIGHT.place, {0: 9.0})
    assert plain(sim.loss, 3) in card(sim)
    for name in ("loss", "compare"):
        assert PLOTS[name](sim).curves[-1].y[-1] == pytest.approx(sim.loss)
    sim.go_to_step(57)
    assert plain(sim.loss, 3) in card(sim)


def test_a_card_names_the_step_of_its_loss_if_training_stopped_between_readings():
    sim = simulator.load("mlp-xor")
    sim.train(200)
    loss = sim.loss
    assert "measured" not in card(sim)
    sim.train(1)  # a single step takes no reading
    assert "step 201, measured at 200" in card(sim) and plain(loss, 3) in card(sim)


def test_a_large_models_card_gives_an_earlier_reading_and_never_one_from_before_an_edit(monkeypatch):
    monkeypatch.setattr("simulator.training.trainer.QUICK_VALUES", 0)
    sim = simulator.load("mlp-xor")
    sim.train(200)
    sim.train(1)
    sim.train(99)
    sim.go_to_step(201)
    assert "step 201, measured at 200" in card(sim)
    sim.go_to_step(300)
    sim.set_numbers(WEIGHT.place, {0: 9.0})
    assert "loss" not in card(sim)


def test_a_new_theme_keeps_the_chart_on_show(open_window):
    user = open_window("mlp-xor")
    user.click(user.number("W2"))
    user.window.side.tabs["Boundary"].click()
    user.window.prefer("theme", "dark")
    assert user.window.side.boundary.isVisible()


def test_the_heads_page_writes_every_word_above_its_column_in_full(qapp):
    shapes = heads_grid(simulator.load("tiny-gpt"), None, 1260, 720).shapes
    words = [each for each in shapes if type(each) is Text and each.size == 13 and each.align != "right"]
    assert {"found", "apple"} <= {each.text for each in words}
    assert all(lay(each) == lay(each._replace(width=999)) for each in words)


def test_compared_curves_reach_the_last_step_with_the_loss_of_all_the_data():
    sim = stops.at_stop(simulator.load("batch-sgd-minibatch"), 5)
    curve = next(each for each in PLOTS["compare"](sim).curves if each.name == sim.run.name)
    assert (curve.x[-1], curve.y[-1]) == (sim.step, pytest.approx(sim.score().loss))


def test_an_unknown_key_is_compared_with_the_keys_of_its_own_place():
    content = json.loads(library.locate("neuron").read_bytes())
    content["lesson"]["stops"][0]["edits"] = [{"trainng": {}}]
    with pytest.raises(InputError, match="Did you mean “training”"):
        read_scene(content)
