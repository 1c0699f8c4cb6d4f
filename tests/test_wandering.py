"""Random actions in the real window, with the invariants of `invariants.py` checked after each."""

import pytest

import simulator
from simulator.engine.errors import InputError
from simulator.engine.operands import Place
from simulator.ui.canvas import Canvas
from tests import invariants
from tests.wander import Wanderer


@pytest.mark.parametrize("seed", range(5))
def test_any_actions_in_any_order(open_window, tmp_path, seed):
    wanderer = Wanderer(open_window("neuron").window, tmp_path)
    wanderer.walk(seed, 80)
    assert wanderer.count == 80


def test_a_picture_that_is_out_of_date_is_noticed(open_window, tmp_path, monkeypatch):
    wanderer = Wanderer(open_window("neuron").window, tmp_path)
    monkeypatch.setattr(Canvas, "refresh", Canvas.update)
    with pytest.raises(AssertionError, match="out of date"):
        wanderer.walk(0, 80)


def test_renaming_can_be_undone(open_window):
    driver = open_window("neuron")
    title = driver.sim.title
    driver.with_dialog(
        lambda: driver.press("Ctrl+Shift+N"), lambda box: (box.setTextValue("Mine"), box.accept())
    )
    driver.press("Ctrl+Z")
    assert driver.sim.title == title and not driver.sim.is_modified
    driver.press("Ctrl+Y")
    assert driver.sim.title == "Mine"


def test_a_hold_that_could_not_be_saved_is_refused():
    sim = simulator.load("lstm-gates")
    sim.ask("1 " * 40)
    with pytest.raises(InputError, match="Only the typed input"):
        sim.set_numbers(Place("h", 39), {0: 1})
    assert not sim.setup.holds


def test_a_typed_input_that_the_new_task_cannot_read_is_set_aside():
    sim = simulator.load("tiny-gpt")
    sim.ask("anna")
    sim.change("data", task="tagging")
    assert sim.shown.learns and sim.decoded == []


def test_the_settings_are_laid_out_when_the_window_first_shows(open_window, qtbot):
    window = open_window("mlp-xor").window
    qtbot.wait(50)
    invariants.still_images_are_fresh(window)
