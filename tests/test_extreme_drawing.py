"""Whatever the numbers, every page, panel and export can be drawn, stays in its place and tells no lie."""

import re

import numpy as np
import pytest

import simulator
from simulator.diagram.compose import explanation_of
from simulator.diagram.shapes import Box, Dots, Facets, Grid, Line, Text
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor
from simulator.render.cards import explanation_card
from simulator.render.export import Request, export
from simulator.render.panels import PANELS
from simulator.scene import selection
from simulator.ui.canvas import Canvas
from tests.extremes import EXTREMES, extreme

WORST = [
    *(
        (name, kind)
        for name in ("perceptron-or", "lstm-by-hand", "attention-by-hand")
        for kind in ("1e308 weights", "NaN weights")
    ),
    ("masked row", "PyTorch's"),
    ("masked row", "by hand"),
]
CASES = [
    *(
        (name, kind)
        for name in ("perceptron-or", "mlp-xor", "error-surface", "bptt-by-hand")
        for kind in EXTREMES
    ),
    *(("attention-by-hand", kind) for kind in ("zero weights", "huge logits", "1e308 data")),
    ("formula", "NaN weights"),
    *WORST[2:],
]


def at_the_end(name, kind):
    sim = extreme(name, kind)
    selection.cycle(sim, 1)
    sim.seek(Cursor(len(sim.timeline) - 1))
    return sim


def assert_sensible(picture, name):
    room = picture.bounds.grown(200)
    for shape in picture.shapes:
        spots = {
            Box: lambda box: [box.rect[:2], (box.rect.right, box.rect.bottom)],
            Line: lambda line: line.points,
            Dots: lambda dots: dots.points,
            Facets: lambda facets: facets.corners,
            Text: lambda text: text.at,
        }.get(type(shape), lambda _: [])(shape)
        x, y = np.reshape(spots, (-1, 2)).T
        assert ((room.x <= x) & (x <= room.right) & (room.y <= y) & (y <= room.bottom)).all(), (name, shape)
        assert not (isinstance(shape, Text) and re.search(r"\b(nan|inf)\b|\d{12}", shape.text)), (name, shape)


@pytest.mark.parametrize(("name", "kind"), CASES)
def test_every_panel_stays_in_its_frame(fonts, name, kind):
    sim = at_the_end(name, kind)
    for title, panel in PANELS.items():
        if panel.suits(sim):
            assert_sensible(panel.draw(sim, 600, 400), title)


@pytest.mark.parametrize(
    ("name", "panel"),
    [
        *(("mlp-xor", panel) for panel in ("diagram", "numbers", "boundary", "surface", "contours")),
        *(("lstm-by-hand", panel) for panel in ("gradient_bars", "time", "reach")),
    ],
)
def test_nan_is_named_and_not_drawn_as_a_number(fonts, name, panel):
    shapes = PANELS[panel].draw(at_the_end(name, "NaN weights"), 600, 400).shapes
    words = " ".join(shape.text for shape in shapes if isinstance(shape, Text))
    cells = [shape.values[: shape.known] for shape in shapes if isinstance(shape, Grid)]
    assert "NaN" in words or any(np.isnan(each).any() for each in cells)


def test_the_update_of_a_weight_that_is_almost_nothing(fonts):
    sim = simulator.load("backprop-by-hand")
    sim.change("training", learning_rate=1e30)
    sim.set_numbers(Place("W2"), {0: 1e-320})
    sim.seek(Cursor(len(sim.timeline) - 2, 0))
    assert explanation_of(sim).result.place.node == "W2"


@pytest.mark.parametrize("value", [1e30, -1e30, 700, -2])
def test_curves_that_overflow_or_are_undefined(fonts, value):
    sim = simulator.load("formula")
    sim.change("model", equations="f = exp(x) + ln(x) + sqrt(x) + sigmoid(x)")
    sim.set_numbers(Place("x"), {0: value})
    for index in range(len(sim.timeline)):
        sim.seek(Cursor(index))
        assert_sensible(explanation_card(sim, 360), index)


def test_a_step_function_with_a_huge_threshold(fonts):
    sim = simulator.load("neuron")
    sim.change("model", threshold=1e30)
    sim.set_numbers(Place("w"), {0: 1e30})
    assert_sensible(PANELS["diagram"].draw(sim, 600, 400), "diagram")


@pytest.mark.parametrize(("name", "kind"), WORST[::2] + WORST[3:4])
def test_every_page_of_the_window(open_window, name, kind):
    driver = open_window(at_the_end(name, kind), (1280, 720))
    for key in ["P", *["Left"] * 3, *(f"Ctrl+{page}" for page in range(2, 8)), "Ctrl+1", "Shift+F5"]:
        driver.press(key)
        for canvas in driver.window.findChildren(Canvas):
            if canvas.isVisible():
                assert_sensible(canvas.picture, type(canvas).__name__)


@pytest.mark.parametrize(("name", "kind"), WORST[1:3] + WORST[5:])
def test_exports(fonts, tmp_path, name, kind):
    sim = at_the_end(name, kind)
    drawn = [(what, ".svg") for what, panel in PANELS.items() if panel.suits(sim) and "surface" not in what]
    for what, suffix in [*drawn, ("tick", ".png"), ("stage", ".pdf"), ("step", ".tex"), ("step", ".md")]:
        path = tmp_path / (what + suffix)
        list(export(sim, path, Request(what, (640, 360))))
        assert path.stat().st_size > 200
        if suffix in (".svg", ".tex", ".md"):
            assert not re.search(r"\b(nan|inf)\b", path.read_text()), what
