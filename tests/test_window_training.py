"""The real window: live training, time travel, surfaces, comparisons and typed inputs."""

import gc
import wave
import weakref
from typing import get_args

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMessageBox

import simulator
from simulator.diagram.compose import explanation_of
from simulator.models.figures.parts import Button
from simulator.scene.view import Page
from tests.driver import RIGHT, SHIFT
from tests.test_window import choose_file


def planned(name, **plan):
    sim = simulator.load(name)
    sim.look(plan=sim.view.plan.changed(**{"pace": None, "stop_after": None, **plan}))
    return sim


def test_live_training_gives_the_same_bits_and_a_click_rewinds(open_window):
    user, reference = (
        open_window(planned("mlp-spiral", stop_after=200, unit="epochs")),
        simulator.load("mlp-spiral"),
    )
    user.train()
    assert user.sim.step == 5000
    user.click_hotspot(user.window.stage.losses, lambda _: True)
    assert user.sim.step == pytest.approx(2500, abs=10)
    reference.train(user.sim.step)
    assert_array_equal(user.sim.state.weights, reference.state.weights)
    user.press("Home", "N", "Right", "Right")
    assert user.sim.cursor == (1, 1) and user.sim.loss == pytest.approx(user.sim.run.losses[user.sim.step])


def test_a_change_while_it_trains_is_marked_and_can_be_replayed(open_window, qtbot):
    user, reference = open_window(planned("mlp-xor", pace=400)), simulator.load("mlp-xor")
    user.press("T")
    qtbot.waitUntil(lambda: user.sim.step > 10, timeout=20_000)
    user.fill(user.window.settings.training.fields["learning_rate"], "0.3")
    edit = user.sim.run.edits[-1]
    qtbot.waitUntil(lambda: user.sim.step > edit.step + 10)
    user.press("T")
    assert "learning rate = 0.3" in edit.note and edit in [
        spot.meaning for spot in user.window.stage.losses.picture.hotspots
    ]
    reference.train(edit.step)
    reference.change("training", learning_rate=0.3)
    reference.train(user.sim.step - edit.step)
    assert_array_equal(user.sim.state.weights, reference.state.weights)


def test_it_says_why_it_stopped(open_window):
    user = open_window(planned("mlp-xor", loss_below=0.01))
    user.train()
    assert "The loss has reached" in user.notice and user.sim.loss <= 0.01
    user.choose(user.window.settings.model.fields["output"], "Linear")
    user.choose(user.window.settings.training.fields["loss"], "MSE")
    user.fill(user.window.settings.training.fields["learning_rate"], "100")
    user.train()
    assert "became ∞" in user.notice and user.sim.moment.tick.node == "loss"
    for page in "2341":
        user.press(f"Ctrl+{page}")
        assert not user.window.grab().isNull()


def test_a_dead_training_process_is_reported_and_none_outlives_the_window(open_window, qtbot):
    user = open_window(planned("mlp-xor"))
    user.press("T")
    qtbot.waitUntil(lambda: user.sim.step > 0, timeout=20_000)
    user.window.live.worker.process.kill()
    qtbot.waitUntil(lambda: not user.window.live.is_running)
    kept = user.sim.step
    assert f"kept up to step {kept:,}" in user.notice and user.sim.run.end == kept
    user.press("T")
    qtbot.waitUntil(lambda: user.sim.step > kept, timeout=20_000)
    process = user.window.live.worker.process
    user.with_dialog(user.window.close, lambda box: box.button(QMessageBox.StandardButton.Discard).click())
    assert process.poll() is not None


def test_plots_show_the_run(open_window, qtbot):
    user = open_window(planned("mlp-spiral", stop_after=500))
    user.press("]", "Ctrl+2")
    user.train()
    places = user.window.stage.page("plots").places
    qtbot.waitUntil(lambda: places[-1].plot is not None and bool(places[-1].plot.lines), timeout=30_000)
    loss, accuracy, weights, gradients, selected = (place.plot for place in places)
    assert 10 ** loss.lines[2].yData[-1] == pytest.approx(user.sim.score(held_out=True).loss)
    assert accuracy.lines[0].yData[-1] == user.sim.score().accuracy
    assert weights.lines[0].yData[-1] == pytest.approx(np.sqrt(np.mean(user.sim.weights()["W1"] ** 2)))
    assert len(gradients.lines) == 6 and selected.lines[0].yData[-1] == user.sim.weights()["b1"][0]
    user.click(loss.rect().center(), loss.viewport())
    assert 150 < user.sim.step < 300


def test_points_are_added_moved_and_deleted(open_window):
    user = open_window("mlp-xor")
    boundary = user.window.side.boundary
    middle = user.on_screen(boundary, boundary.picture.hotspots[0].rect.centre)
    user.click(middle, boundary, held=SHIFT)
    samples = user.sim.setup.data.training
    assert samples.inputs[4] == pytest.approx([0.5, 0.5], abs=0.01) and samples.targets[4] == 0
    user.drag(middle, (30, 0), boundary)
    assert user.sim.setup.data.training.inputs[4, 0] > 0.6
    user.click(middle + QPoint(30, 0), boundary, RIGHT)
    assert len(user.sim.setup.data.training) == 4


def test_layers_and_neurons_are_added_and_removed_in_the_diagram(open_window):
    user = open_window("mlp-xor")
    for text, layers in [("+", (2, 5, 1)), ("+ layer", (2, 2, 5, 1)), ("−", (2, 1, 5, 1)), ("−", (2, 5, 1))]:
        user.click_hotspot(
            user.diagram, lambda part, text=text: isinstance(part, Button) and part.text == text
        )
        assert user.sim.setup.model.layers == layers


def test_the_surface_turns_and_a_click_sets_the_start(open_window, qtbot):
    user = open_window("batch-sgd-minibatch")
    page = user.window.stage.page("surface")
    qtbot.waitUntil(lambda: all(view.source.shown for view in page.solids))
    assert [len(view.source.shown.samples) for view in page.solids] == [
        11,
        1,
    ] and "whole surface" in page.remark.text()
    user.click_hotspot(page.contours[0], lambda _: True)
    for run in user.sim.runs:
        assert run.checkpoints[0].state.weights[2:4] == pytest.approx([0, -1.5], abs=0.05)
    before = page.solids[0].grab().toImage()
    user.drag(QPoint(100, 100), (60, 10), page.solids[0])
    assert page.solids[0].grab().toImage() != before
    user.choose(page.choices[0], "W⁽¹⁾[1,1]")
    assert "slice" in page.remark.text()


def test_runs_are_compared_from_the_same_start(open_window, qtbot):
    user = open_window(planned("mlp-spiral", stop_after=50))
    user.press("Ctrl+4", "Ctrl+D")
    user.fill(user.window.settings.training.fields["batch_size"], "50")
    user.press("Ctrl+D")
    user.fill(user.window.settings.model.fields["layers"], "2, 8, 1")
    user.train()
    starts = [run.checkpoints[0].state.weights[:16] for run in user.sim.runs]
    assert [run.end for run in user.sim.runs] == [50] * 3 and (starts == starts[0]).all()
    page = user.window.stage.page("compare")
    qtbot.waitUntil(lambda: page.place.plot is not None and page.place.plot.isVisible(), timeout=30_000)
    user.choose(page.axis, "Samples seen")
    assert [line.xData[-1] for line in page.place.plot.lines[1::2]] == [500, 2500, 2500]
    user.press("Ctrl+D", "Ctrl+D")
    assert [run.compared for run in user.sim.runs] == [False, True, True, True, True]


def test_typing_an_input_shows_the_answer(open_window):
    user = open_window("many-to-one")
    bar = user.window.stage.questions
    user.press("I")
    user.type("the book was not bad")
    assert "positive" in bar.answer.whole
    user.fill(bar.question, "zzz")
    assert "“zzz” is not in the vocabulary" in user.notice
    user.press("Esc", "Shift+I")
    assert user.sim.shown is user.sim.setup and not user.sim.is_modified


def test_a_drawn_pattern_is_stored_and_recalled(open_window):
    user = open_window("hopfield")
    before = user.sim.trace.value("target").copy()
    user.drag(user.number("target", 44), ((user.number("target", 46) - user.number("target", 44)).x(), 0))
    assert (
        np.flatnonzero(user.sim.trace.value("target") != before).tolist() == [44, 45, 46]
        and user.sim.loss > 0
    )
    for command in ("store", "damage"):
        user.click_hotspot(
            user.diagram, lambda part, command=command: isinstance(part, Button) and part.command == command
        )
    assert user.sim.loss == 0


def test_scaling_the_recurrent_matrix_moves_its_spectral_radius(open_window):
    user = open_window("vanishing-gradient")
    radius = np.abs(np.linalg.eigvals(user.sim.weights()["W_hh"])).max()
    user.press("*", "*")
    assert f"W_hh {radius * 1.25**2:.3g}" in user.window.stage.page("time").summary.whole


def test_a_long_sequence_is_paged_under_an_overview(open_window):
    user = open_window("rnn-unrolled")
    user.fill(user.window.settings.data.fields["length"], "2000")
    user.click_hotspot(user.diagram, lambda meaning: getattr(meaning, "length", 0) == 2000)
    times = [part.time for _, part in user.diagram.picture.hotspots if getattr(part, "style", "") == "step"]
    assert len(times) == 8 and abs(times[0] - 1000) < 10


def test_a_token_is_picked_and_followed_through_the_ticks(open_window):
    user = open_window("self-attention")
    user.press("Down", "Down", "Down")
    user.click_hotspot(user.diagram, lambda meaning: getattr(meaning, "row", None) == 2)
    user.press("Right")
    texts = {getattr(shape, "text", "") for shape in user.diagram.picture.shapes}
    largest = np.abs(user.sim.trace.value("Z")[2]).argmax()
    assert "What “sat” looks at" in texts and explanation_of(user.sim).result.flat == (2 * 4 + largest,)


def test_a_head_is_chosen_in_the_grid_and_switched_off(open_window):
    user = open_window("transformer")
    user.press("Ctrl+6")
    grid = user.window.stage.page("heads").grid
    assert len({meaning.node for _, meaning in grid.picture.hotspots}) == 3 * 2 * 2
    user.click_hotspot(grid, lambda meaning: meaning.node == "decoder2.cross.head1.A")
    user.press("Y")
    assert list(user.sim.setup.held) == ["decoder2.cross.head1.Z"]


def test_sound_is_generated_and_saved(open_window, qtbot, tmp_path):
    user = open_window("wavenet")
    user.press("Ctrl+L")
    assert "Generate a sound first" in user.notice
    user.press("Ctrl+K")
    page = user.window.stage.page("sound")
    assert user.window.commands["generate"].iconText() == "Stop"
    qtbot.waitUntil(lambda: not page.is_generating, timeout=60_000)
    assert user.window.commands["generate"].iconText() == "Generate"
    user.press("Ctrl+L")
    assert user.notice == "" or "can still be saved" in user.notice
    user.with_dialog(lambda: user.press("Ctrl+Shift+E"), choose_file(tmp_path / "tone.wav"))
    with wave.open(str(tmp_path / "tone.wav")) as file:
        saved = np.frombuffer(file.readframes(file.getnframes()), np.int16) / file.getframerate()
    np.testing.assert_allclose(saved * 8000 / 32_767, page.waveform.amplitudes, atol=1e-4)
    assert len(saved) == 8000 and not page.waveform.is_outdated
    user.sim.change("model", kernel=3)
    assert page.waveform.is_outdated


def test_a_new_start_keeps_the_trained_run(open_window, qtbot):
    user = open_window(planned("error-surface", stop_after=30))
    user.train()
    page = user.window.stage.page("surface")
    qtbot.waitUntil(lambda: bool(page.contours[0].picture.hotspots))
    user.click_hotspot(page.contours[0], lambda _: True)
    assert [run.end for run in user.sim.runs] == [0, 30]


def test_a_theme_change_lets_go_of_every_page(open_window, qtbot):
    user = open_window("batch-sgd-minibatch")
    user.press("Ctrl+1", "Ctrl+Alt+2")
    for page in get_args(Page):
        user.window.stage.page(page)  # made, but never shown
    old = weakref.ref(user.window.workspace)
    user.window.prefer("theme", "light")
    qtbot.waitUntil(lambda: gc.collect() >= 0 and old() is None, timeout=10_000)
