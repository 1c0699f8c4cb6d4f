"""Unsaved work comes back after the program is killed."""

import pytest
from PySide6.QtWidgets import QMessageBox

import simulator
from simulator.scene.document import write_scene
from simulator.scene.recovery import Spare
from simulator.ui import recovery
from tests.safety import killing
from tests.safety.fixtures import content_of, placed


@pytest.fixture
def start(open_window, monkeypatch):
    monkeypatch.setattr(recovery, "LOOK_MS", 5)
    monkeypatch.setattr(recovery, "REST", 0)
    users = []

    def started(scene):
        users.append(open_window(scene))
        users[-1].window.recovery.start()
        return users[-1]

    yield started
    for user in users:
        user.window.recovery.close()


def copies():
    return [Spare(file.parent) for file in recovery.folder().glob("*/unsaved.scene.json")]


def answer(user, text):
    def click(box):
        next(button for button in box.buttons() if button.text() == text).click()

    user.with_dialog(user.window.recovery.offer, click)


def test_a_kill_while_saving_damages_no_file(tmp_path):
    killing.assert_nothing_is_lost("saving", tmp_path, 0.1)


def test_training_that_was_killed_is_offered_until_it_is_saved(start, tmp_path, qtbot):
    path, _, safe = killing.killed("training", tmp_path, 0.1)
    user = start("neuron")
    answer(user, "Ask next time")
    assert not user.sim.step
    answer(user, "Recover")
    assert user.sim.step >= safe and user.window.windowTitle().startswith("• mine") and len(copies()) == 1
    user.press("Ctrl+S")
    assert simulator.load(path).step == user.sim.step
    qtbot.waitUntil(lambda: not list(recovery.folder().iterdir()))


@pytest.mark.parametrize("name", ["mlp", "exercise", "gpt2"])
def test_lessons_and_answers_come_back_even_after_a_change_of_theme(name, start, tmp_path, qtbot):
    user = start(str(placed(content_of(name), tmp_path)))
    user.window.prefer("motion", "reduced")
    user.activate()
    if name == "exercise":
        user.fill(user.window.exercise.fields[1], "0.125")
    else:
        user.window.commands["record"].trigger()
    qtbot.waitUntil(
        lambda: [write_scene(each.read().scene) for each in copies()] == [write_scene(user.sim.scene)]
    )
    back, saved = copies()[0].read(), simulator.load(user.sim.path)
    if name == "exercise":
        assert 0.125 in back.exercise.answers.values() and len(back.exercise.attempts) == 2
    else:
        assert len(back.lesson.stops) == len(saved.lesson.stops) + 1


def test_running_windows_keep_their_own_copies_and_clear_them(start, qtbot):
    first, second = start("mlp-xor"), start("mlp-xor")
    first.sim.train(1)
    second.sim.train(2)
    qtbot.waitUntil(lambda: sorted(each.read().step for each in copies()) == [1, 2])
    asked, third = [], start("neuron")
    third.window.ask = asked.append
    third.window.recovery.offer()
    assert not asked and len(copies()) == 2
    first.with_dialog(first.window.close, lambda box: box.button(QMessageBox.StandardButton.Discard).click())
    assert [each.read().step for each in copies()] == [2]
    second.window.workspace.do(second.sim.undo)
    qtbot.waitUntil(lambda: not list(recovery.folder().iterdir()))


def left_behind(sim):
    (spare := Spare(recovery.folder() / "1-a")).folder.mkdir(parents=True)
    spare.write(sim.scene, recovery.Origin.of(sim))
    return spare


def test_recovered_work_does_not_overwrite_a_file_that_has_changed_since(start, tmp_path):
    user, sim = start("neuron"), simulator.load("mlp-xor")
    sim.save(tmp_path / "a.json")
    left_behind(sim)
    sim.train(4)
    sim.save(sim.path)
    answer(user, "Recover")
    user.press("Ctrl+S")
    assert "a-2.json" in user.notice and simulator.load(sim.path).step == 4


def test_a_copy_that_cannot_be_read_stays_until_it_is_discarded(start):
    user = start("neuron")
    left_behind(user.sim).file.write_text("{")
    answer(user, "Recover")
    assert "could not be recovered" in user.notice and copies()
    answer(user, "Discard")
    assert not list(recovery.folder().iterdir())


def test_the_user_hears_if_no_copy_can_be_kept(start, qtbot):
    user = start("mlp-xor")
    recovery.folder().parent.mkdir(parents=True, exist_ok=True)
    recovery.folder().write_text("in the way")
    user.sim.train(1)
    qtbot.waitUntil(lambda: "save often" in user.notice)
    recovery.folder().unlink()
    qtbot.waitUntil(lambda: bool(copies()))
