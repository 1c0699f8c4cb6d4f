"""GPT-2 in the window, by keys and mouse."""

import json

import numpy as np
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

import simulator
from simulator.diagram.compose import diagram_of, explanation_of
from simulator.diagram.shapes import Heat
from simulator.engine.errors import InputError
from simulator.engine.ticks import Cursor
from simulator.models.figures.parts import Opened
from simulator.ui import waiting
from simulator.ui.gpt2 import Chooser
from tests.gpt2.conftest import NAME, PROMPT
from tests.test_layout import assert_tidy


@pytest.fixture
def user(open_window, folder):
    return open_window(simulator.from_gpt2(folder, PROMPT))


def answering(act, source, button, waiting=lambda dialog: None):
    """Answers each dialog that `act` opens. Returns the questions that were asked."""
    questions = []

    def respond():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, Chooser):
            dialog.source.setCurrentText(source)
            dialog.accept()
        elif isinstance(dialog, QMessageBox):
            questions.append(dialog.text())
            next(each for each in dialog.buttons() if button in each.text()).click()
        elif isinstance(dialog, QProgressDialog):
            waiting(dialog)

    timer = QTimer(interval=10)
    timer.timeout.connect(respond)
    timer.start()
    act()
    timer.stop()
    return questions


def test_a_download_is_asked_for_shows_progress_and_can_be_cancelled(open_window, hub, qtbot, tmp_path):
    user = open_window("neuron")
    first, choose, shown = user.sim, user.window.commands["gpt2"].trigger, []
    assert NAME in answering(choose, NAME, "Cancel")[0]
    assert user.sim is first and not hub.asked

    def cancel_halfway(dialog):
        if 0.4 < dialog.value() / max(1, dialog.maximum()) < 0.6:
            shown.append(dialog.labelText())
            dialog.close()

    hub.flowing.clear()
    answering(choose, NAME, "Download", cancel_halfway)
    assert user.sim is first and "MB" in shown[0]
    hub.flowing.set()
    qtbot.wait(200)
    with pytest.raises(InputError, match="not on this computer"):
        simulator.from_gpt2(NAME)

    path = tmp_path / "a.scene.json"
    path.write_text(json.dumps({"format": 1, "gpt2": {"name": NAME}, "prompt": PROMPT}))
    assert len(answering(lambda: user.window.documents.open(str(path)), "", "Download")) == 1
    assert user.sim.prompt == PROMPT
    assert not answering(choose, NAME, "Cancel") and user.sim.title == "tiny"
    answering(choose, "no such thing", "Cancel")
    assert "neither a folder nor a hub name" in user.notice


def test_typing_stepping_and_editing(user, folder):
    sim, bar = user.sim, user.window.stage.questions
    user.fill(bar.question, "the mat sat")
    assert np.array_equal(sim.logits(), simulator.from_gpt2(folder, "the mat sat").logits())
    assert sim.next_tokens(1)[0][0] in bar.answer.whole
    user.press("Home", "N", "Right", "Right", "Right", "Left")
    assert sim.cursor == Cursor(1, 1)
    before, position = sim.loss, sim.token_ids[0] * 108 + 1
    user.click(
        user.on_screen(user.diagram, user.diagram.picture.rects_of(explanation_of(sim).sources[0])[-1].centre)
    )
    user.type("4")
    assert sim.weights()["decoder.E"].flat[position] == 4 and sim.loss != before
    user.drag(user.on_screen(user.diagram, user.diagram.picture.rects_of(sim.selected)[-1].centre), (50, 0))
    assert sim.weights()["decoder.E"].flat[position] == 4.5
    user.press("Ctrl+Z", "Ctrl+Z")
    assert sim.loss == before


def test_a_long_computation_shows_progress_and_cancel_takes_it_back(user, folder, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE", 0)
    monkeypatch.setattr(waiting, "BETWEEN_UPDATES", 0)
    sim, shares = user.sim, []
    before, weight = sim.trace, sim.weights()["decoder.E"].flat[3]

    def cancel_halfway(dialog, value):
        shares.append(value)
        if value > 500:
            dialog.cancel()

    with monkeypatch.context() as patch:
        patch.setattr(QProgressDialog, "setValue", cancel_halfway)
        user.fill(user.window.stage.questions.question, "the mat sat")
        assert "Cancelled" in user.notice and shares == sorted(shares) and len(set(shares)) > 2
        assert not user.window.workspace.do(sim.set_weight, "decoder.E", (0, 3), 9.0)
    assert sim.prompt == PROMPT and sim.trace is before and not sim.journal.undoable
    assert sim.weights()["decoder.E"].flat[3] == weight
    assert user.window.workspace.do(sim.ask, "the mat sat")
    assert np.array_equal(sim.logits(), simulator.from_gpt2(folder, "the mat sat").logits())


def test_every_head_is_shown_and_can_be_switched_off(user):
    user.press("Ctrl+6")
    grid = user.window.stage.page("heads").grid
    maps = [shape.values for shape in grid.picture.shapes if type(shape) is Heat]
    np.testing.assert_allclose(np.square(maps[:18]), user.sim.attention().reshape(18, 6, 6), atol=1e-6)
    user.click_hotspot(grid, lambda meaning: meaning == Opened("decoder1.self.head7.A"))
    user.press("Y")
    assert list(user.sim.setup.held) == ["decoder1.self.head7.Z"]


def test_what_needs_training_says_why_not(user):
    user.press("End")
    for key in (
        "Right",
        "T",
        "K",
        "Ctrl+D",
        "Ctrl+Shift+R",
        "Ctrl+2",
        "Ctrl+3",
        "Ctrl+4",
        "Ctrl+5",
        "Ctrl+7",
    ):
        user.window.stage.notice.say("", False)
        user.press(key)
        assert "train" in user.notice, key
    user.fill(user.window.settings.model.fields["width"], "12")
    assert "own settings" in user.window.settings.model.error.text()
    assert not (user.sim.is_modified or user.window.live.is_running) and user.sim.view.page == "diagram"


def test_no_command_fails(user):
    user.press("Right", "Ctrl+Right")
    for name, action in user.window.commands.items():
        if not action.text().endswith("…") and name not in ("quit", "save", "full_screen", "keys", "play"):
            action.trigger()
            QApplication.processEvents()
    assert np.isfinite(user.sim.loss) and user.sim.journal.undoable


@pytest.mark.parametrize("prompt", ["The", PROMPT, " the cat" * 16])
def test_the_figure_is_tidy_and_shows_each_worked_number(folder, fonts, prompt):
    sim = simulator.from_gpt2(folder, prompt)
    assert_tidy(sim, 12)
    for index in range(1, len(sim.timeline), 13):
        sim.seek(Cursor(index, sim.timeline.size(index) // 2))
        assert diagram_of(sim).rects_of(explanation_of(sim).result), sim.moment.tick
