"""The opened block of a deep model, and the Transformer's settings that GPT-2 needs."""

import numpy as np
import pytest

import simulator
from simulator.diagram.camera import fitting, following
from simulator.diagram.compose import diagram_of
from simulator.diagram.shapes import Line, Text
from simulator.engine.errors import InputError
from simulator.engine.ticks import Cursor
from simulator.interop.autograd import gradient_errors
from simulator.models.figures.equation import terms_of
from simulator.models.figures.parts import Focus
from tests.making import scene


def opened(name, node):
    sim = simulator.load(name)
    sim.seek(Cursor(sim.timeline.computed_at(node, None)))
    return sim, diagram_of(sim)


@pytest.mark.parametrize(
    ("name", "node", "written"),
    [
        ("tiny-gpt", "decoder1.feed.H", r"norm \times W_H' + b_H = H"),
        ("tiny-gpt", "decoder1.feed.R", "ReLU H = R"),
        ("tiny-gpt", "decoder1.feed.norm", r"norm sum \odot gain + shift = norm"),
        ("tiny-gpt", "decoder1.self.joined", "join Z , Z = joined"),
        ("wavenet", "layer1.gated", r"filter \odot gate = gated"),
        ("wavenet", "layer1.X", "X + R = X"),
    ],
)
def test_an_opened_operation_is_an_equation(name, node, written):
    sim, picture = opened(name, node)
    terms = terms_of(sim.setup.graph, sim.setup.graph[node], Focus())
    words = [(each.sign, each.function, each.name.split(".")[-1] + "'" * each.transposed) for each in terms]
    assert " ".join(word for three in words for word in three if word) == written
    assert {each.sign for each in terms[1:]} <= {
        shape.text for shape in picture.shapes if type(shape) is Text
    }


def test_an_embedding_names_its_rows():
    sim, picture = opened("transformer", "encoder.X")
    table = next(shape.rect for shape in picture.shapes if getattr(shape, "place", ("",))[0] == "encoder.E")
    beside = [shape.text for shape in picture.shapes if type(shape) is Text and shape.at[0] == table.x - 8]
    assert beside == list(sim.setup.data.vocabulary)


def test_two_stacks_fit_a_small_window():
    picture, stage = opened("transformer", "decoder1.cross.head1.A")[1], (950, 462)
    assert following(picture, stage, None, False) == fitting(picture.bounds, stage)


def test_the_sine_table_is_drawn_as_waves():
    picture = opened("positional-encoding", "encoder.placed")[1]
    first = next(
        np.array(shape.points) for shape in picture.shapes if type(shape) is Line and len(shape.points) > 99
    )
    assert np.corrcoef(-first[:, 1], np.sin(np.arange(len(first))))[0, 1] == pytest.approx(1)


def test_a_small_tied_model_with_gelu_has_right_gradients():
    model = {"kind": "transformer", "tied": True, "activation": "gelu"}
    sim = scene(model, {"task": "stories", "samples": 4}, {"loss": "cross_entropy"})
    assert "W_O" not in sim.weights() and max(gradient_errors(sim).values()) < 1e-9
    with pytest.raises(InputError, match="same tokens"):
        scene(model | {"form": "encoder_only"}, {"task": "tagging"})
