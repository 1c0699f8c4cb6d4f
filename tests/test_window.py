"""The real window, driven with keys and the mouse: stepping, editing and files."""

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

import simulator
from simulator.diagram.highlights import sources_in
from simulator.engine.operands import Cells, Place
from simulator.engine.ticks import Cursor
from simulator.models.figures.parts import Operator
from simulator.scene import library
from simulator.ui.actions import MENUS
from tests.driver import SHIFT


def choose_file(path):
    def answer(dialog):
        dialog.findChild(object, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


def press_button(which):
    return lambda box: box.button(which).click()


def test_step_drag_save_and_reopen_at_the_same_tick(open_window, tmp_path):
    user = open_window("lstm-gates")
    phases = []
    user.press("P")
    for _ in range(4):
        user.press("Right")
        phases.append(user.sim.moment.tick.phase)
    assert phases == ["forward", "loss", "backward", "update"]
    user.press("Left", "Left", "O", *["Right"] * 9)
    cursor, loss, before = user.sim.cursor, user.sim.loss, user.sim.trace.value("W_ho")[0, 1]
    user.drag(user.number("W_ho", 1), (0, -50))
    assert user.sim.trace.value("W_ho")[0, 1] == pytest.approx(before + 0.5)
    assert user.sim.cursor == cursor and user.sim.loss != loss

    user.with_dialog(lambda: user.press("Ctrl+S"), choose_file(tmp_path / "mine.scene.json"))
    again = open_window(str(tmp_path / "mine.scene.json"))
    assert (again.sim.cursor, again.sim.loss) == (cursor, user.sim.loss)
    assert again.window.documents.recent == [str(tmp_path / "mine.scene.json")]


def test_stepping_past_the_last_update_begins_the_next_step(open_window):
    user = open_window("backprop-by-hand")
    user.press("End", "Right")
    assert (user.sim.step, user.sim.cursor, user.sim.loss) == (1, Cursor(), pytest.approx(0.29102777))
    user.press("Left")
    assert (user.sim.step, user.sim.moment.tick.phase) == (0, "update")


def test_playing_and_scrubbing(open_window, qtbot):
    user = open_window("gru-gates")
    user.press(*[">"] * 5, "Space")
    qtbot.waitUntil(lambda: user.sim.cursor.position >= 3)
    user.press("Space")
    assert not user.window.player.is_playing
    bar = user.window.stage.ticks
    user.click_hotspot(bar, lambda _: True)
    assert user.sim.cursor.position == pytest.approx(len(user.sim.timeline) / 2, abs=1)


def test_hovering_lights_what_a_number_came_from(open_window):
    user = open_window("lstm-gates")
    user.press(*["Down"] * 10)
    QTest.mouseMove(user.diagram, user.number("keep", 2, time=1))
    assert user.diagram.hovered == Cells(Place("keep", 1), (2,))
    lit = sources_in(user.diagram.picture, user.sim.moment, user.diagram.hovered)
    assert lit == [Cells(Place("f", 1), (2,)), Cells(Place("c", 0), (2,))]
    assert sum(getattr(shape, "stroke", "") == "source" for shape in user.diagram.marks()) == 2


def test_selecting_a_shared_weight_lights_every_copy_and_shows_its_chain(open_window):
    user = open_window("bptt-by-hand")
    user.click(user.number("W_hh"))
    assert sum(getattr(shape, "stroke", "") == "source" for shape in user.diagram.marks()) == 3 + 1
    chain = user.window.side.charts["Chain rule"]
    assert chain.isVisible() and {"t = 1", "t = 2", "t = 3"} <= {
        getattr(shape, "text", "") for shape in chain.picture.shapes
    }


def test_every_edit_undoes_and_redoes(open_window):
    user, table = (user := open_window("backprop-by-hand")), user.window.side.inspector.table
    states = []

    def note():
        states.append((user.sim.state.weights.tolist(), user.sim.setup.frozen_flat.tolist(), user.sim.loss))

    note()
    user.click(user.number("W1", 0))
    user.type("-0,5")
    assert user.sim.weights()["W1"][0, 0] == -0.5
    note()
    QApplication.clipboard().setText("1\t2\r\n3\t4\r\n")
    user.press("Ctrl+V")
    assert user.sim.weights()["W1"].tolist() == [[1, 2], [3, 4]]
    note()
    user.click(user.number("W1", 2, canvas=table), table, held=SHIFT)
    user.press("Z")
    assert user.sim.weights()["W1"].tolist() == [[0, 2], [0, 4]]
    note()
    user.press("R")
    assert user.sim.weights()["W1"][:, 0].all() and user.sim.weights()["W1"][:, 1].tolist() == [2, 4]
    note()
    user.press("L")
    assert user.sim.setup.frozen_flat[:4].tolist() == [True, False, True, False]
    note()
    for name in ("x", "target"):
        before = user.sim.trace.value(name)[1]
        user.drag(user.number(name, 1), (20, 0))
        assert user.sim.trace.value(name)[1] == pytest.approx(before + 0.2)
        note()
    for key, expected in [("Ctrl+Z", states[-2::-1]), ("Ctrl+Y", states[1:])]:
        for state in expected:
            user.press(key)
            note()
            assert states.pop() == state


def test_editing_from_the_keyboard_alone(open_window):
    user = open_window("bptt-by-hand")
    user.press("]", "]", "]")
    assert user.sim.selected.place == Place("x", 0)
    QApplication.clipboard().setText("7\n8\n9")
    user.press("Ctrl+V", "Ctrl+Down", "Alt+Up", "Ctrl+C")
    assert (
        user.sim.trace.value("x")[:, 0].tolist() == [7, 8.1, 9] and QApplication.clipboard().text() == "8.1"
    )
    user.type("1x")
    assert "“1x” is not a number" in user.notice and user.sim.trace.value("x", 1) == 8.1


def test_a_gate_is_held_open_and_released(open_window):
    user = open_window("lstm-gates")
    user.click_hotspot(
        user.diagram, lambda part: isinstance(part, Operator) and part.text.startswith("forget")
    )
    user.press("Shift+H")
    assert (user.sim.trace.value("f") == 1).all()
    assert "held" in {getattr(shape, "text", "") for shape in user.diagram.picture.shapes}
    user.press("X")
    assert (user.sim.trace.value("f") < 1).all()


def test_settings_change_the_model_and_a_bad_one_is_explained_beside_its_field(open_window):
    user = open_window("lstm-gates")
    panel = user.window.settings
    user.press(*["Right"] * 30)
    tick = user.sim.moment.tick
    user.fill(panel.model.fields["hidden"], "5")
    assert user.sim.weights()["W_h"].shape == (20, 5) and user.sim.moment.tick == tick
    user.choose(panel.model.fields["cell"], "GRU")
    assert panel.model.fields["reset"].isVisible() and not panel.model.fields["forget_bias"].isVisible()
    user.fill(panel.training.fields["learning_rate"], "-1")
    assert panel.training.error.isVisible() and "greater than or equal to 0" in panel.training.error.text()
    assert user.sim.setup.training.learning_rate == 0.5


def test_every_choice_in_the_settings_gives_a_working_scene_or_a_reason(open_window):
    user = open_window("lstm-gates")
    form = user.window.settings.model
    for name in ("shape", "cell", "output", "biases", "kind"):
        for text, value in list(form.fields[name].offered):
            user.choose(form.fields[name], text)
            assert getattr(user.sim.setup.model, name) == value, form.error.text()
            user.press("End")
            assert np.isfinite(user.sim.loss) and not user.window.grab().isNull()


def test_pan_zoom_and_fit(open_window):
    user = open_window("lstm-gates", size=(1920, 1080))
    whole, spot = user.diagram.camera, QPointF(300, 200)
    under = whole.to_picture((300, 200), user.diagram.extent)
    wheel = QWheelEvent(
        spot,
        spot,
        QPoint(),
        QPoint(0, 240),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(user.diagram, wheel)
    zoomed = user.diagram.camera
    assert zoomed.zoom > whole.zoom and zoomed.to_picture((300, 200), user.diagram.extent) == pytest.approx(
        under
    )
    user.drag(QPoint(3, 3), (60, 0))
    user.press("Right")
    assert user.diagram.camera == pytest.approx((zoomed.x - 60 / zoomed.zoom, *zoomed[1:]))
    user.press("F")
    user.qtbot.waitUntil(lambda: user.diagram.camera == whole)


def test_the_camera_follows_when_the_picture_is_too_large(open_window, qtbot):
    user = open_window("forecast", size=(1280, 720))
    for key in ("Right", "End"):
        user.press(key)
        qtbot.waitUntil(
            lambda: user.diagram.camera.visible(user.diagram.extent).holds(
                *user.diagram.picture.action.centre
            )
        )
        qtbot.waitUntil(
            lambda: (
                user.diagram.camera.visible(user.diagram.extent).height < user.diagram.picture.bounds.height
            )
        )


def test_the_loop_folds_and_unfolds(open_window, qtbot):
    user = open_window("rnn-unrolled")

    def steps():
        return sum(
            isinstance(part, Operator) and part.style == "step" for _, part in user.diagram.picture.hotspots
        )

    for expected in (1, 4):
        user.press("U")
        qtbot.waitUntil(lambda expected=expected: steps() == expected)


def test_a_bad_file_leaves_the_open_scene_alone_and_a_good_one_can_be_dropped(open_window, tmp_path):
    user = open_window("neuron")
    sim = user.sim
    (tmp_path / "bad.json").write_text('{"format": 1, "model": ')
    user.with_dialog(lambda: user.press("Ctrl+O"), choose_file(tmp_path / "bad.json"))
    assert user.sim is sim and "bad.json: line 1" in user.notice
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(library.locate("mlp-xor")))])
    user.window.dropEvent(
        QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            dropped,
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    assert user.sim.setup.model.kind == "mlp" and user.notice == ""


def test_closing_with_unsaved_changes_asks_first(open_window, tmp_path):
    sim = simulator.load("neuron")
    sim.save(tmp_path / "mine.json")
    user = open_window(sim)
    user.press("Ctrl+A", "Z")
    user.with_dialog(user.window.close, press_button(QMessageBox.StandardButton.Cancel))
    assert user.window.isVisible()
    user.with_dialog(user.window.close, press_button(QMessageBox.StandardButton.Save))
    assert not user.window.isVisible() and not simulator.load(tmp_path / "mine.json").weights()["w"].any()


def test_a_setting_that_is_typed_but_not_entered_is_saved(open_window, tmp_path):
    sim = simulator.load("mlp-xor")
    sim.save(tmp_path / "mine.json")
    user = open_window(sim)
    field = user.window.settings.training.fields["learning_rate"]
    field.setFocus()
    QTest.keyClicks(field, ".5")
    user.press("Ctrl+S")
    assert simulator.load(tmp_path / "mine.json").setup.training.learning_rate in (1.5, 0.51)


def test_the_gallery_and_new(open_window, qtbot):
    user = open_window("neuron")

    def pick(gallery):
        qtbot.waitUntil(lambda: not gallery.drawing.is_running, timeout=60_000)
        pictures = {bytes(card.icon().pixmap(60).toImage().constBits()) for card in gallery.cards.values()}
        gallery.cards["gru-gates" if len(pictures) == len(library.names()) else "neuron"].click()

    user.with_dialog(lambda: user.press("Ctrl+G"), pick)
    assert user.sim.setup.model.cell == "gru" and user.sim.path is None
    user.with_dialog(lambda: user.press("Ctrl+N"), lambda dialog: dialog.accept())
    assert (user.sim.title, user.sim.setup.model.kind) == ("Untitled", "mlp")


def test_every_command_has_its_own_key(fonts):
    keys = [
        QKeySequence(key).toString()
        for commands in MENUS.values()
        for each in commands
        for key in each.keys.split(" | ")
    ]
    assert all(keys) and len(set(keys)) == len(keys)


@pytest.mark.parametrize("name", library.names())
def test_every_page_of_every_scene_paints_in_a_small_window(open_window, name):
    user = open_window(name, size=(1280, 720))
    user.press("End", "Right", "Down", "]")
    for page in "1234675":
        user.press(f"Ctrl+{page}")
        assert user.window.grab().size().toTuple() == (1280, 720)
    assert (user.sim.step, user.sim.view.page, user.notice) == (1, "time", "")
