"""Following a token, and what the views of attention models say."""

import numpy as np
import pytest

import simulator
from simulator.diagram.compose import diagram_of, explanation_of
from simulator.diagram.plots import MOST_NAMED, PLOTS
from simulator.diagram.shapes import Grid, Heat, Text
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor, Tick
from simulator.render.panels import PANELS

pytestmark = pytest.mark.usefixtures("qapp")


def texts(picture):
    return [each.text for each in picture.shapes if type(each) is Text]


def go_to(sim, node):
    sim.seek(Cursor(sim.timeline.computed_at(node, None)))


def test_number_steps_keep_to_the_picked_tokens_row_in_both_directions(open_window):
    user = open_window("self-attention")
    sim, visited = user.sim, []
    user.window.workspace.do(go_to, sim, "V")
    user.press("E", "E", "E", "E", "N")
    for _ in range(6 + 6 + 4):
        user.press("Right")
        visited.append((sim.moment.tick.node, sim.cursor.number))
    assert visited == [(name, 3 * n + k) for name, n in [("S", 6), ("A", 6), ("Z", 4)] for k in range(n)]
    assert "What “on” looks at" in texts(user.diagram.picture)
    for expected in visited[-2::-1]:
        user.press("Left")
        assert (sim.moment.tick.node, sim.cursor.number) == expected
    user.press("E")
    assert explanation_of(sim).result == (Place("S"), (24,))
    user.press("Esc", "Left")
    assert sim.cursor.number == 23


def test_a_mean_loss_is_not_drawn_as_a_sum():
    sim = simulator.load("tiny-gpt")
    go_to(sim, sim.setup.graph.loss)
    assert sim.trace.value(sim.setup.graph.loss)[0] == pytest.approx(sim.trace.value("token_loss").mean())
    assert "mean" in texts(diagram_of(sim)) and "Σ" not in texts(diagram_of(sim))


def test_a_winning_score_is_no_percentage():
    sim = simulator.load("hard-vs-soft")
    sim.reset()
    go_to(sim, "Z")
    assert any("%" in text for text in texts(diagram_of(sim)))
    sim.change("model", weighing="best_score")
    assert not any("%" in text for text in texts(diagram_of(sim)))


@pytest.mark.parametrize("heads", [1, 4])
def test_another_number_of_heads_keeps_every_weight(heads):
    sim = simulator.load("tiny-gpt")
    before, loss = sim.weights(), sim.loss
    sim.change("model", heads=heads)
    assert all(np.array_equal(each, before[name]) for name, each in sim.weights().items())
    sim.change("model", heads=2)
    assert sim.loss == loss


@pytest.mark.parametrize("name", ["transformer", "tiny-gpt"])
def test_the_heads_page_has_maps_to_read_in_a_low_window(name):
    shapes = PANELS["heads"].draw(simulator.load(name), 920, 330).shapes
    sides = [each.rect.height for each in shapes if type(each) is Heat]
    assert min(sides) > 20 and max(sides) > 120


def test_sizes_of_many_tensors_are_plotted_layer_by_layer():
    sim = simulator.load("snail-few-shot")
    sim.train(5)
    curves = {each.name: each for each in PLOTS["weight_sizes"](sim).curves}
    numbers = np.concatenate([each.ravel() for name, each in sim.weights().items() if "dense2." in name])
    assert len(curves) <= MOST_NAMED
    assert curves["dense2"].y[-1] == pytest.approx(np.sqrt(np.mean(numbers**2)))


def test_curves_beyond_the_legend_take_no_named_curves_style():
    sim = simulator.load("mlp-xor")
    sim.change("model", layers=(2, *[2] * 9, 1))
    sim.train(5)
    curves = PLOTS["gradient_sizes"](sim).curves
    styles = [(each.colour, each.dash) for each in curves if each.name]
    assert len(curves) == 20 and len(set(styles)) == len(styles) == MOST_NAMED
    assert all(each.colour == "faint" for each in curves if not each.name)


def test_a_long_legend_leaves_its_plot_room(open_window, qtbot):
    user = open_window("transformer", (1280, 720))
    user.window.workspace.do(user.sim.train, 5)
    user.press("Ctrl+2")
    places = user.window.stage.page("plots").places
    qtbot.waitUntil(lambda: all(place.plot and place.plot.isVisible() for place in places))

    def have_room():
        for place in places:
            place.plot.grab()
        plots = [place.plot for place in places]
        return all(
            each.plotItem.vb.height() > 100 and each.plotItem.width() <= each.width() for each in plots
        )

    qtbot.waitUntil(have_room)


def go_to_share(sim, node, slot):
    sim.seek(Cursor(sim.timeline.index[Tick("share", "backward", node, None, slot)]))


def test_a_bias_shared_by_all_tokens_gets_a_sum_and_a_sure_answer_its_small_gradient():
    sim = simulator.load("transformer")
    go_to_share(sim, "O", "b")
    assert r"\sum" in explanation_of(sim).formula
    go_to_share(sim, "token_loss", "x")
    assert "((1 - " in explanation_of(sim).numbers


def test_excerpts_say_that_they_are_parts_and_show_the_same_rows():
    sim = simulator.load("wavenet")
    go_to(sim, sim.setup.graph.loss)
    assert "part of 40 × 1" in texts(diagram_of(sim))
    go_to_share(sim, "layer4.F", "b")
    grids = [each for each in diagram_of(sim).shapes if type(each) is Grid and each.positions is not None]
    shapes = [sim.setup.graph[each.place.node].shape for each in grids]
    first_rows = [
        grid.positions[0] // shape[1] for grid, shape in zip(grids, shapes, strict=True) if shape[0] == 40
    ]
    assert len(first_rows) == 4 and len(set(first_rows)) == 1
