"""Diagrams, without pixels."""

from itertools import combinations

import numpy as np
import pytest

import simulator
from simulator.diagram.compose import diagram_of
from simulator.diagram.shapes import Grid, Text
from simulator.engine.explain import explain
from simulator.engine.ticks import Cursor
from simulator.models.figures.parts import Rect
from simulator.render.cards import explanation_card
from simulator.render.text import extent, lay
from simulator.render.typeset import Glyphs
from simulator.scene import library
from tests.making import scene
from tests.test_models import SHAPES, random_recurrent


def overlap(a, b, slack=2.5):
    return min(a.right, b.right) - max(a.x, b.x) > slack and min(a.bottom, b.bottom) - max(a.y, b.y) > slack


def assert_tidy(sim, ticks=7):
    for index in np.linspace(0, len(sim.timeline) - 1, ticks).astype(int).tolist():
        sim.seek(Cursor(index))
        picture = diagram_of(sim)
        shapes = picture.shapes[: len(picture.shapes) - len(picture.callouts)]
        texts = [(shape.text, extent(shape)) for shape in shapes if type(shape) is Text and shape.text]
        grids = [(shape.place, shape.rect) for shape in shapes if type(shape) is Grid]
        for (first, a), (second, b) in combinations(texts, 2):
            assert not overlap(a, b), (index, first, second)
        for label, rect in texts:
            assert not [place for place, other in grids if overlap(rect, other)], (index, label)
        for label, rect in texts + grids:
            assert Rect.covering([picture.bounds.grown(14), rect]) == pytest.approx(
                picture.bounds.grown(14)
            ), (index, label)
        for shape in shapes + explanation_card(sim, 360).shapes:
            if type(shape) is Text and shape.maths:
                glyphs = [
                    item.text for line in lay(shape).lines for item in line.items if isinstance(item, Glyphs)
                ]
                assert not [each for each in glyphs if each.startswith("\\")], shape.text


@pytest.mark.parametrize("name", library.names())
def test_labels_neither_overlap_nor_leave_the_picture(name, fonts):
    assert_tidy(simulator.load(name))


@pytest.mark.parametrize("name", library.names())
def test_every_kind_of_tick_has_a_card_that_fits(name, fonts):
    sim = simulator.load(name)
    kinds = {
        tick._replace(time=None, node=tick.node.rpartition(".")[2]): index
        for index, tick in enumerate(sim.timeline.ticks)
    }
    for index in kinds.values():
        sim.seek(Cursor(index, 0))
        for text in (shape for shape in explanation_card(sim, 300).shapes if type(shape) is Text):
            assert extent(text).x > -1 and extent(text).right < 301 and lay(text).size > 0.55 * text.size, (
                text.text
            )


@pytest.mark.parametrize("cell", ["rnn", "lstm", "gru"])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", [2, 5])
def test_every_cell_in_every_shape_is_tidy(cell, shape, seed, fonts):
    assert_tidy(scene(*random_recurrent(cell, shape, seed, padded=seed > 2)), ticks=5)


@pytest.mark.parametrize("name", ["mlp-xor", "lstm-gates", "self-attention"])
def test_a_model_with_no_figure_is_laid_out_automatically(name, fonts, monkeypatch):
    sim = simulator.load(name)
    sim.change(
        "model",
        **{"mlp-xor": {"layers": (2, 40, 1)}, "lstm-gates": {"hidden": 7}, "self-attention": {"width": 7}}[
            name
        ],
    )
    monkeypatch.setattr(type(sim.setup.model), "draw", lambda *_: None)
    assert_tidy(sim)
    sim.seek(Cursor(3))
    assert diagram_of(sim).rects_of(explain(sim.moment).result)


@pytest.mark.parametrize(
    "name", ["backprop-by-hand", "lstm-by-hand", "gru-gates", "attention-by-hand", "neuron", "rnn-unrolled"]
)
def test_the_number_that_a_tick_computes_is_in_the_picture(name):
    sim = simulator.load(name)
    for index, tick in enumerate(sim.timeline.ticks):
        sim.seek(Cursor(index, 0))
        result, picture = explain(sim.moment).result, diagram_of(sim)
        if (
            tick.node
            and result
            and not (result.place.gradient and sim.setup.graph[result.place.node].phase == "loss")
        ):
            assert picture.rects_of(result) or list(picture.segments_of(result)), tick


@pytest.mark.parametrize("name", ["backprop-by-hand", "update-too-early"])
def test_a_small_network_has_every_weight_written_on_its_edge(name):
    sim = simulator.load(name)
    written = [
        shape for shape in diagram_of(sim).shapes if type(shape) is Grid and shape.place.node in sim.weights()
    ]
    assert len(written) == 2 * sim.setup.graph.weight_count  # and its gradient beneath it
