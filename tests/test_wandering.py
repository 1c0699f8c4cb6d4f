"""Random actions in the real window, with the invariants of `invariants.py` checked after each."""

import pytest

from simulator.ui.canvas import Canvas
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
