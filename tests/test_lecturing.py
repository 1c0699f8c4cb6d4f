"""Presenting, and recording lessons, through the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor

import simulator
from simulator.engine.errors import InputError
from simulator.render import slides
from simulator.render.panels import PANELS
from simulator.scene import captions, stops
from tests.teaching import at, numbers_of, scene_with, words_of

# Matt Mazur's figures
FIRST_SUM, FIRST_LOSS, SECOND_LOSS = 0.3775, 0.298371109, 0.291027924
STOPS = [
    {"caption": "It starts at {{loss}}.", "notes": "Ask about {{W1[1, 2]}}."},
    {"caption": "Guess $z = {{z1[1]}}$.", "view": at("value", "forward", "z1", veiled=True)},
    {"walk": True, "view": at("value", "forward", "a2")},
    {"caption": "Now {{loss}}.", "step": 1, "view": {"page": "plots"}},
    {"caption": "{{z1[1]}}", "edits": [{"set": {"W1[1, 1]": 2}}]},
]


@pytest.fixture
def lesson(tmp_path):
    return scene_with(tmp_path, "backprop-by-hand", lesson={"stops": STOPS, "next": "neuron"})


def band(user):
    return words_of(user.window.lecture.projector.views["band"].picture)


def test_a_clicker_drives_a_lecture_across_scenes(open_window, lesson):
    user = open_window(lesson)
    user.press("F5")
    stage = user.window.lecture.projector
    assert user.window.isFullScreen() and "It starts at 0.2984." in band(user)
    user.press("PgDown")
    assert "0.3775" not in band(user) and "?" in band(user)
    assert pytest.approx(FIRST_SUM) not in numbers_of(stage.diagram.picture)
    user.press("PgDown")
    assert "z = 0.3775" in band(user) and pytest.approx(FIRST_SUM) in numbers_of(stage.diagram.picture)
    user.press("PgDown", "PgDown", "PgUp")
    assert (user.sim.position, user.sim.moment.tick.node) == (1, "a1")
    user.press("PgDown", "PgDown")
    assert (user.sim.position, user.sim.moment.tick.node) == (2, "a2")
    user.press("PgDown")
    assert user.sim.loss == pytest.approx(SECOND_LOSS, abs=1e-6)
    assert stage.views["loss"].isVisible() and not stage.diagram.isVisible()
    user.press("PgDown")
    assert "0.47" in band(user)
    user.press("K", "PgDown")  # improvising raises no question about saving
    assert user.sim.title == simulator.load("neuron").title and user.sim.position == 0
    user.press("PgUp")
    assert (user.sim, user.sim.position) == (lesson, 4) and not user.sim.is_modified
    user.press("Esc")
    assert not user.window.isFullScreen() and user.diagram.isVisible()


def test_one_key_returns_from_improvising_and_undo_brings_it_back(open_window, lesson):
    user = open_window(lesson)
    user.press("F5", "Ctrl+A", "Z", "End", "K", "Ctrl+3")
    improvised = user.sim.loss
    assert improvised != pytest.approx(FIRST_LOSS)
    user.press("Backspace")
    assert (user.sim.loss, user.sim.step, user.sim.view.page) == (pytest.approx(FIRST_LOSS), 0, "diagram")
    user.press("Ctrl+Z")
    assert user.sim.loss == improvised


def test_work_from_before_a_lesson_is_kept(lesson, tmp_path):
    lesson.train(7)
    trained = lesson.state.weights
    stops.visit(lesson, 0)
    stops.visit(lesson, 3)
    assert lesson.is_modified
    lesson.save(tmp_path / "again.scene.json")
    assert np.array_equal(simulator.load(tmp_path / "again.scene.json").runs[-1].at(7).state.weights, trained)


def test_recorded_stops_survive_reordering_later_edits_and_saving(open_window, tmp_path):
    user = open_window(scene_with(tmp_path, "lstm-gates"))
    seen = {}
    for name, keys in [
        ("one", ["Down", "Down", "+"]),
        ("two", ["K", "K", "Ctrl+A", "R"]),
        ("three", ["J", "Ctrl+5"]),
    ]:
        user.press(*keys, "F12")
        user.type(name)
        user.press("Backspace")
        seen[name] = user.sim.loss, user.sim.step, user.sim.view
        user.window.workspace.focus_wanted.emit()
    user.press("Alt+PgUp", "Ctrl+Shift+R", "Ctrl+S")
    reopened = simulator.load(user.sim.path)
    assert [stop.cue.caption for stop in reopened.lesson.stops] == ["one", "three", "two"]
    for position, stop in enumerate(reopened.lesson.stops):
        there = stops.at_stop(reopened, position)
        assert (there.loss, there.step, there.view) == seen[stop.cue.caption]
    user.press("Ctrl+Shift+F12")
    assert len(user.sim.lesson.stops) == 2
    user.press("Ctrl+Z")
    assert len(user.sim.lesson.stops) == 3


def test_a_close_up_fills_the_stage_and_is_kept_in_a_stop(open_window, tmp_path):
    user = open_window(scene_with(tmp_path, "backprop-by-hand"))
    user.press("End")
    corner, other = user.number("z2") - QPoint(45, 30), user.number("a2", gradient=True) + QPoint(45, 30)
    user.drag(corner, (other - corner).toTuple(), held=Qt.KeyboardModifier.ControlModifier)
    user.press("F12")
    user.activate()
    user.diagram.setFocus()
    user.press("O", "Left")
    assert user.sim.view.close_up is None and len(numbers_of(user.diagram.picture)) > 30
    user.press("Ctrl+S")
    stop = stops.at_stop(simulator.load(user.sim.path), 0)
    picture, _, camera, *_ = slides.slide(stop, slides.SLIDE)["diagram"]
    shown = numbers_of(picture)  # Matt Mazur's first output: its sum, its value and their gradients
    assert sorted(shown) == pytest.approx([0.138498562, 0.74136507, 0.75136507, 1.105905967])
    assert camera.zoom > 2
    user.press("Backspace", "F")
    assert user.sim.view.close_up is None


@pytest.mark.parametrize("area", [(1e9, 1e9, 10, 10), (-1e9, -1e9, 1e9, 1e9), (-5e8, -5e8, 1e9, 1e9)])
def test_a_close_up_far_beyond_the_figure_does_no_harm(open_window, tmp_path, area):
    user = open_window(scene_with(tmp_path, "mlp-xor", view={"close_up": area}))
    assert not user.diagram.grab().isNull() and 0.5 < user.diagram.camera.zoom < 5


def test_predicting_hides_each_number_until_the_next_press(open_window):
    user = open_window("backprop-by-hand")
    user.press("Q", "Right")
    card = user.window.side.explanation
    assert "0.3775" not in words_of(card.picture) and "?" in words_of(user.diagram.picture)
    assert "0.2984" not in words_of(user.window.stage.losses.picture)
    user.press("Right")
    assert "0.3775" in words_of(card.picture) and user.sim.cursor == (1, 0)


@pytest.mark.parametrize("name", ["mlp-spiral", "forecast", "self-attention", "wavenet"])
def test_any_panel_takes_the_stage_in_large_type(open_window, qtbot, name):
    user = open_window(name)
    user.press("K", "K", "Shift+F5", "End")
    stage = user.window.lecture.projector
    for panel in (panel for panel, each in PANELS.items() if each.suits(user.sim)):
        if name == "mlp-spiral" or not panel.endswith(("surface", "contours")):
            user.window.workspace.do(user.sim.look, panels=(panel,))
            view = stage.views[panel]
            qtbot.waitUntil(
                lambda view=view: view.picture.shapes and "Computing" not in words_of(view.picture),
                timeout=30_000,
            )
            assert view.isVisible() and view.width() > 0.95 * stage.width()
            assert view.magnify > 1.25 * stage.width() / 1280 and not stage.grab().isNull()


def test_pen_spotlight_and_blank_screen(open_window):
    user = open_window("neuron")
    user.press("Shift+F5")
    stage, spot = user.window.lecture.projector, QPoint(40, 70)

    def seen():
        return stage.grab().toImage().pixelColor(spot)

    plain = seen()
    user.press("F3")
    user.drag(spot - QPoint(20, 0), (40, 0), stage.marks)
    assert seen().red() > 150 > seen().green()
    user.press("Shift+F3", "F6")
    assert seen().lightness() < plain.lightness() * 0.6
    user.press("Esc", "B")
    assert seen() == QColor("black")
    user.press("PgDown")
    assert seen() == plain and user.sim.cursor.position == 0 and user.window.lecture.is_presenting


def test_notes_and_the_next_stop_stay_on_the_teachers_display(open_window, qtbot, lesson):
    user = open_window(lesson)
    user.press("Backspace")
    user.window.lecture.show_on(user.window.screen())
    user.activate()
    prompter = user.window.left_panel("notes")
    qtbot.waitUntil(lambda: "Guess" in prompter.coming.text())
    assert prompter.notes.toPlainText() == "Ask about 0.2." and not prompter.preview.pixmap().isNull()
    assert user.window.lecture.projector.isWindow() and "Ask about" not in band(user)
    user.press("PgDown")
    assert "Guess" in band(user) and user.diagram.isVisible()


def test_the_tour_runs_into_the_course(open_window):
    user = open_window("mlp-xor")
    user.press("Shift+F1")
    for _ in user.sim.lesson.stops:
        assert captions.filled(user.sim, user.sim.stop.cue.caption, strict=True)
        assert user.window.stage.captions.isVisible()
        user.press("PgDown")
    assert user.sim.title == simulator.load("neuron").title


@pytest.mark.parametrize(
    ("stop", "cause"),
    [
        ({"captoin": ""}, "Did you mean “caption”"),
        ({"runs": [3]}, r"stops\[0\].runs"),
        ({"view": {"panels": ["lose"]}}, "panels"),
        ({"edits": [{"set": {"W1[9, 9]": 1}}]}, "Stop 1: .*outside W1"),
        ({"select": "W9"}, "Stop 1: unknown node"),
    ],
)
def test_a_bad_stop_names_its_cause(tmp_path, stop, cause):
    with pytest.raises(InputError, match=cause):
        stops.visit(scene_with(tmp_path, "backprop-by-hand", lesson={"stops": [stop]}), 0)
