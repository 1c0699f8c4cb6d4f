"""Themes, the keyboard, accessible names and reduced motion."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from simulator.render import theme
from simulator.ui import preferences
from simulator.ui.canvas import Canvas

THEMES = preferences.CHOICES["theme"]
# Full protanopia, deuteranopia and tritanopia on linear RGB, from Machado, Oliveira and Fernandes (2009)
EYES = [
    np.eye(3),
    [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
]
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(packed):
    rgb = np.array([packed >> 16 & 255, packed >> 8 & 255, packed & 255]) / 255
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    """As WCAG 2 defines it."""
    dark, light = sorted(TO_XYZ[1] @ linear(each) + 0.05 for each in (one, other))
    return light / dark


def lab(role, eye):
    xyz = TO_XYZ @ np.clip(eye @ linear(theme.colour(role).rgb()), 0, 1) / TO_XYZ.sum(1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("name", THEMES)
def test_text_is_readable_on_every_background(name):
    least = 7 if name == "contrast" else 4.5
    with theme.using(name):
        for role in ("ink", "muted", "forward", "backward", "clip", "update", "error"):
            for ground in ("paper", "panel"):
                assert contrast(theme.colour(role).rgb(), theme.colour(ground).rgb()) >= least, (role, ground)
        for scale in ("value", "gradient"):
            for tint in theme.shades(np.linspace(-9, 9, 99), scale).tolist():
                assert contrast(theme.colour("ink").rgb(), tint) >= least, scale


@pytest.mark.parametrize("name", THEMES)
def test_colours_stay_apart_for_colour_blind_viewers(name):
    groups = [
        ("negative", "zero", "positive"),
        ("forward", "backward", "update"),
        [f"series{k}" for k in range(1, 5)],
    ]
    with theme.using(name):
        for one, other in (pair for group in groups for pair in combinations(group, 2)):
            for eye in EYES:
                assert np.linalg.norm(lab(one, eye) - lab(other, eye)) >= 18, (one, other, eye)


def test_a_theme_changes_the_open_window_and_is_remembered(open_window):
    user = open_window("lstm-gates")
    user.press("Down", "Ctrl+A", "Z", "Ctrl+Alt+2")
    image = user.window.grab().toImage()
    assert max(image.pixelColor(x, y).lightness() for x in (4, 284, 1596) for y in (4, 300)) < 70
    user.press("Ctrl+Z")
    assert not user.sim.is_modified and user.sim.cursor.position > 0
    assert open_window("neuron").window.commands["dark"].isChecked()


def test_reduced_motion_leaves_nothing_moving(open_window, qtbot):
    def moves():
        user.press("Right")
        first = user.window.stage.diagram.grab().toImage()
        qtbot.wait(120)
        return first != user.window.stage.diagram.grab().toImage()

    user = open_window("lstm-gates", (1280, 720))
    assert moves()
    user.press("Ctrl+Alt+R")
    assert not any(moves() for _ in range(5))


def test_the_palette_finds_a_command_by_its_words(open_window):
    user = open_window("neuron")

    def answer(palette):
        palette.search.setText("tick last")
        palette.search.returnPressed.emit()

    user.with_dialog(lambda: user.press("Ctrl+P"), answer)
    assert user.sim.cursor.position == len(user.sim.timeline) - 1


def test_tab_reaches_the_controls_and_space_presses_them(open_window):
    user = open_window("mlp-xor")
    bias, reached = user.window.settings.model.fields["bias"], []
    while QApplication.focusWidget() is not bias and len(reached) < 200:
        reached.append(QApplication.focusWidget())
        user.press("Tab")
    user.press("Space")
    assert not user.sim.setup.model.bias and not user.window.player.is_playing


def test_points_can_be_added_and_deleted_with_no_mouse(open_window):
    user = open_window("mlp-xor")
    user.press("Insert")
    assert len(user.sim.setup.data.training) == 5 and user.sim.sample == 4
    user.type("0.25")
    user.press("Shift+S", "Ctrl+Delete")
    assert user.sim.setup.data.training.inputs[3, 0] == 0.25


def test_every_control_and_picture_has_an_accessible_name(open_window):
    user = open_window("lstm-gates")
    user.press(*(f"Ctrl+{page}" for page in range(2, 8)), "F8", "Shift+F8", "Shift+F5", "Esc")
    for widget in user.window.findChildren(QWidget):
        is_control = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
        if (
            is_control or isinstance(widget, Canvas)
        ) and not widget.window().windowFlags() & Qt.WindowType.Popup & ~Qt.WindowType.Window:
            spoken = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            assert widget.accessibleName() if isinstance(widget, QComboBox) else spoken, widget
    user.press("Ctrl+1", "Home", "Down")
    assert "forget gate" in user.window.side.explanation.accessibleDescription()
