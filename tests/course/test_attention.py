"""What must hold in the chapter "Attention and after"."""

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal

import simulator
from simulator.data.sound import mu_law
from simulator.diagram.attending import receptive_field
from simulator.diagram.compose import diagram_of
from simulator.diagram.shapes import Text
from simulator.engine.errors import InputError
from simulator.engine.operands import Place
from simulator.models.base import Decoding
from simulator.scene import answers, edits, selection, sound
from simulator.training.decoding import draw_token
from simulator.training.episodes import best_reward, mean_reward
from simulator.training.setup import Hold
from tests.course.runs import on_fresh_data, trained
from tests.making import scene
from tests.test_models import assert_equals_torch


def test_attention_by_hand():
    """The example is Raimi Karim's "Illustrated: Self-Attention", without his rounding of the weights."""
    sim = simulator.load("attention-by-hand")
    value, scores = sim.trace.value, np.array([[2, 4, 4], [4, 16, 12], [4, 12, 10]])
    assert value("Q").tolist() == [[1, 0, 2], [2, 2, 2], [2, 1, 3]]
    assert value("K").tolist() == [[0, 1, 1], [4, 4, 0], [2, 3, 1]]
    assert value("V").tolist() == [[1, 2, 3], [2, 8, 0], [2, 6, 3]]
    assert_array_equal(value("S"), scores)
    assert_allclose(
        value("A"),
        [[0.063379, 0.46831, 0.46831], [6.0337e-06, 0.98201, 0.017986], [0.00029539, 0.88054, 0.11917]],
        rtol=1e-4,
    )
    assert_allclose(
        value("Z"),
        [
            [1.93662106, 6.68310531, 1.59506841],
            [1.99999397, 7.9639916, 0.05397641],
            [1.99970461, 7.75989225, 0.35838929],
        ],
        atol=1e-8,
    )
    sim.change("model", score="scaled_dot", weighing="raw_scores")
    assert_allclose(sim.trace.value("Z"), scores / 3**0.5 @ value("V"))


def test_self_attention():
    sim = simulator.load("self-attention")
    sim.change("data", text="A dog saw a bird, and the bird flew.")
    later = ~np.tri(9, dtype=bool)
    for weighing in ("softmax", "raw_scores"):
        sim.change("model", weighing=weighing)
        assert not sim.trace.value("A")[later].any() and sim.trace.value("A")[~later].all()
        assert not sim.trace.gradient("S")[later].any() and sim.trace.gradient("S")[1:, 0].all()


def test_a_head_can_be_switched_off_and_a_weight_held():
    sim = simulator.load("tiny-gpt")
    loss = sim.loss
    selection.switch_head(sim, "decoder1.self.head2.A")
    assert not sim.trace.value("decoder1.self.joined")[:, 6:].any() and sim.loss != loss
    assert (
        not sim.gradients()["decoder1.self.W_V"][6:].any() and sim.gradients()["decoder1.self.W_V"][:6].all()
    )
    selection.switch_head(sim, "decoder1.self.head2.Q")
    assert sim.loss == loss
    sim.set_numbers(Place("decoder2.self.head1.A"), {20: 0.9})
    assert sim.trace.value("decoder2.self.head1.A")[2, 0] == 0.9 and sim.loss != loss


def test_hard_vs_soft():
    sim = simulator.load("hard-vs-soft")
    sim.change("data", seed=99)
    sim.change("training", batch_size=None)
    regions, best = sim.trace.values["X"], sim.trace.values["A"].argmax(-1)
    assert (best % 3 == np.arange(3)).all() and np.take_along_axis(regions[..., :9].any(-1), best, 1).all()
    sim.change("model", weighing="best_only")
    assert sim.score().exact == 1 and sim.trace.gradient("A").any() and not sim.trace.gradients["S"].any()
    sim.reset()
    sim.change("model", weighing="best_score")
    winners = np.eye(9)[sim.trace.value("S").argmax(-1)]
    assert_array_equal(sim.trace.gradient("S") != 0, winners)
    assert_array_equal(sim.trace.value("A"), winners * sim.trace.value("S"))


@pytest.mark.parametrize("seed", range(2))
def test_seq2seq_attention(seed):
    exact = {}
    for name in ("Attention", "No attention"):
        exact[name] = on_fresh_data(trained("seq2seq-attention", name, seed), shortest=8).exact
    assert exact["Attention"] > exact["No attention"] + 0.4


def test_positional_encoding():
    moved = {}
    for name in ("Sine table", "No positions"):
        sim, outputs = trained("positional-encoding", name), []
        for question in ("dog bites man", "man dog bites"):
            sim.ask(question)
            outputs.append(sim.trace.value("Y"))
        moved[name] = np.abs(outputs[0][[2, 0, 1]] - outputs[1]).max()
    assert moved["No positions"] < 1e-12 and moved["Sine table"] > 0.5


@pytest.mark.parametrize("norm", ["after", "before"])
def test_transformer_equals_torch(norm):
    sim = simulator.load("transformer")
    sim.change("model", norm=norm)
    assert_equals_torch(sim)


def test_transformer_reverses_unseen_sequences():
    sim = simulator.load("transformer")
    assert on_fresh_data(sim).exact >= 0.95
    answers.ask(sim, "faced")
    assert answers.answer(sim) == "decaf■"
    sim.ask("faced")
    sim.step_by("phase")
    said = []
    for _ in range(5):
        sim.forward()
        said.append((answers.answer(sim), len(sim.trace.value("Y"))))
    assert said == [("d…", 1), ("d…", 2), ("de…", 2), ("de…", 3), ("dec…", 3)]


def test_sizes_that_do_not_fit_are_refused():
    sim = simulator.load("tiny-gpt")
    with pytest.raises(InputError, match="5 heads do not divide the width of 12"):
        sim.change("model", heads=5)
    with pytest.raises(InputError, match="13 tokens are more than the context of 12"):
        sim.ask("the " * 13)


def test_tiny_gpt():
    sim = simulator.load("tiny-gpt")
    data = sim.setup.data
    pairs = np.einsum("nti,ntj->ij", data.training.inputs, data.training.targets) + 0.01
    bigram = data.held_out.inputs @ (pairs / pairs.sum(axis=1, keepdims=True))
    assert on_fresh_data(sim).loss < -0.75 * np.log((bigram * data.held_out.targets).sum(-1)).mean()
    answers.ask(sim, "anna found the old cake")
    assert answers.answer(sim).endswith("she ate the cake ■")


def test_temperature_and_top_k():
    scores, rng = np.array([1.0, 3, 0, 2]), np.random.default_rng(0)
    drawn = np.bincount([draw_token(scores, Decoding(1, 2.0, 3), rng) for _ in range(4000)]) / 4000
    assert_allclose(drawn, torch.softmax(torch.tensor([1, 3, -np.inf, 2]) / 2, 0), atol=0.025)
    assert draw_token(scores, Decoding(1, 0, None), rng) == 1


def test_the_drawn_token_is_shown_with_its_tempered_chance():
    sim = simulator.load("tiny-gpt")
    sim.change("model", temperature=5, top_k=2)
    answers.ask(sim, "anna found the")
    best = torch.tensor(sim.trace.value("O")[-1]).topk(2).values
    texts = [shape.text for shape in diagram_of(sim).shapes if isinstance(shape, Text)]
    card = texts[texts.index("drawn at T = 5, top 2") + 1 :][:6]
    assert_allclose([float(each) for each in card[3:]], [*(best / 5).softmax(0), 0], atol=1e-3)
    assert sim.shown.data.classes[sim.decoded[-1]] in card[:2]


def test_additive_scores_do_not_start_at_zero():
    sim = simulator.load("self-attention")
    sim.change("model", score="additive")
    assert np.ptp(sim.trace.value("S")[-1]) > 0.1


def test_mu_law():
    """The test vector of ibab/tensorflow-wavenet."""
    amplitudes = np.array([-1.0, 1.0, 0.6, -0.25, 0.01, 0.33, -0.9999, 0.42, 0.1, -0.45])
    assert mu_law(amplitudes, 256).tolist() == [0, 255, 243, 32, 157, 230, 0, 235, 203, 18]


@pytest.mark.parametrize(("kernel", "dilations"), [(2, [1, 2, 4, 8]), (3, [1, 2, 4]), (2, [1, 1, 2])])
def test_wavenets_gradient_reaches_exactly_its_receptive_field(kernel, dilations):
    sim = scene(
        {"kind": "wavenet", "kernel": kernel, "dilations": dilations, "channels": 16},
        {"task": "tone", "length": 40},
        {"batch_size": 1},
    )
    sim.edit("one output", edits.hold, *(Hold("token_loss", 0, None, row) for row in range(40) if row != 30))
    expected = list(range(30 - (kernel - 1) * sum(dilations), 31))
    assert np.flatnonzero(sim.trace.gradient("X").any(axis=1)).tolist() == expected
    drawn = receptive_field(sim.setup.graph, tuple(f"layer{k + 1}.taps" for k in range(len(dilations))), 30)
    assert sorted({lower for _, lower in drawn[-1]}) == expected


def test_wavenet_generates_the_trained_pitch():
    amplitudes = np.array(list(sound.samples(simulator.load("wavenet"), seconds=0.5)))
    rising = ((amplitudes[:-1] < 0) & (amplitudes[1:] >= 0)).sum()
    assert 2 * rising == pytest.approx(440, abs=6) and sound.pitch_of(amplitudes, 8000) == pytest.approx(
        440, abs=6
    )


def test_snail_few_shot():
    sim = simulator.load("snail-few-shot")
    assert on_fresh_data(sim).accuracy >= 0.9
    before = sim.trace.value("O")
    sim.set_numbers(Place("X"), {3 * 13: 5.0})
    assert (sim.trace.value("O") != before).any(axis=1).tolist() == [False] * 3 + [True] * 3


def test_snail_bandit():
    sim = simulator.load("snail-bandit")
    sim.change("data", samples=1000)
    assert mean_reward(sim.setup, sim.state.weights, rounds=10) >= 6.4
    assert best_reward(((0, 0),) * 5, 10) == pytest.approx(6.66, abs=0.005)
    sim.reset()
    assert mean_reward(sim.setup, sim.state.weights, rounds=10) == pytest.approx(5, abs=0.08)


def test_an_input_that_does_not_fit_the_learned_positions_is_refused():
    sim, fresh = simulator.load("self-attention"), simulator.load("self-attention")
    answers.ask(sim, "the cat")
    for each in (sim, fresh):
        each.change("model", queries="cross")
    assert sim.loss == fresh.loss
    with pytest.raises(InputError, match="length 6 only"):
        answers.ask(sim, "the cat sat")
    answers.ask(sim, "the cat sat on the mat")
    assert not sim.shown.learns
