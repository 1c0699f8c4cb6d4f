"""What the captions of the bundled lessons say is so. Stops count from 1, as on the stage."""

import re
from functools import cache

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import simulator
from simulator.diagram.attending import receptive_field
from simulator.scene import answers, stops
from simulator.scene.simulation import Simulation
from simulator.training import reach
from simulator.training.episodes import reward_readings
from simulator.training.surface import weight_path

opened = cache(simulator.load)


def at(name, *numbers):
    found = [stops.at_stop(opened(name), number - 1) for number in numbers]
    return found if len(found) > 1 else found[0]


def every_stop(name):
    return [at(name, k + 1) for k in range(len(opened(name).lesson.stops))]


def each_run(sim):
    others = [Simulation(sim.scene) for _ in sim.runs]
    for index, other in enumerate(others):
        other.go_to_step(sim.step, index)
        assert other.step == sim.step
    return others


def held_out(sim):
    return sim.score(held_out=True)


def reaching_back(sim, state="h"):
    """The gradient's length at the first time step, as a share of that at the last."""
    lengths = np.linalg.norm(sim.trace.gradient(state), axis=1)
    return lengths[0] / lengths[-1]


def path(sim):
    return weight_path(sim.run, sim.view.surface, sim.step)[:, 1:]


# Neurons and backpropagation


def test_neuron():
    assert [sim.trace.value("y") for sim in at("neuron", 3, 6)] == [1, 0]


def test_perceptron_or():
    missed, overdone, done = at("perceptron-or", 2, 3, 5)
    assert (missed.trace.value("error"), overdone.trace.value("error"), done.score().accuracy) == (1, -1, 1)


def test_bias_unit():
    stuck, end = at("bias-unit", 3, 5)
    assert stuck.trace.value("error") == 1 and not stuck.flat_gradient.any()
    assert [sim.score().accuracy for sim in each_run(end)] == [1, 0.75]


def test_perceptron_xor():
    sim = at("perceptron-xor", 3)
    before = sim.state.weights
    sim.train(4)
    assert sim.run.losses[-4:].any()
    assert_allclose(sim.state.weights, before)


def test_perceptron_image():
    first, end = at("perceptron-image", 2, 5)
    assert first.trace.value("error") == -1 and held_out(end).accuracy >= 0.95


def test_backprop_by_hand():
    sim = at("backprop-by-hand", 11)
    assert_allclose(sim.trace.value("a2"), sim.trace.value("target"), atol=0.01)


def test_mlp_xor():
    four, one = at("mlp-xor", 3, 4)
    assert one.score().accuracy < four.score().accuracy == 1


def test_mlp_spiral():
    early, end = at("mlp-spiral", 2, 4)
    assert early.score().loss > 0.6 and held_out(early).accuracy < 0.7 and held_out(end).accuracy >= 0.95


def test_why_nonlinear():
    end, flat = at("why-nonlinear", 3, 5)
    linear, step, sigmoid = (held_out(sim).accuracy for sim in each_run(end))
    assert max(linear, step) < 0.75 and sigmoid >= 0.95
    assert flat.trace.gradient("a1").all() and not flat.trace.gradient("z1").any()


def test_update_too_early():
    wrong, right = (sim.gradients() for sim in at("update-too-early", 4, 5))
    assert_allclose(wrong["W2"], right["W2"])
    assert wrong["W1"][0, 0] < 0 < right["W1"][0, 0]


# Gradient descent


def test_error_surface():
    start, end = at("error-surface", 1, 4)
    assert end.loss < start.loss / 100 and np.linalg.norm(end.flat_gradient) < 1e-5


def test_learning_rate():
    start, first, end = at("learning-rate", 1, 2, 4)
    small, right, large = each_run(end)
    assert 100 * right.loss < start.loss / 2 < small.loss < start.loss < large.loss
    best = right.weights()["W1"]
    assert [(sim.weights()["W1"] > best).item() for sim in each_run(first)] == [False, False, True]


def test_local_minima():
    low, high = at("local-minima", 3, 4)
    assert low.loss > 3 * high.loss and np.abs(low.gradients()["b1"]).max() < 1e-6


def test_batch_sgd_minibatch():
    single, _, full = each_run(at("batch-sgd-minibatch", 5))
    assert single.score().loss < 0.7 * full.loss and np.abs(full.gradients()["b1"]).max() < 1e-4


def test_optimizers():
    sgd, rmsprop, end = at("optimizers", 2, 4, 6)
    across = np.diff(path(sgd)[:, 0])
    assert (across[1:] * across[:-1] < 0).all()
    assert np.ptp(path(rmsprop)[1] - path(rmsprop)[0]) < 1e-6
    assert [sim.loss for sim in each_run(end)] == pytest.approx([end.loss] * 4, rel=0.1)


# Memory and recurrence


def test_hopfield():
    few, many = at("hopfield", 4, 5)
    assert_array_equal(few.trace.value("s_last"), few.trace.value("target"))
    assert all((np.diff(sim.trace.value("energy"), axis=0) <= 0).all() for sim in (few, many))
    assert np.abs(many.setup.data.training.targets @ many.trace.value("s_last")).max() < 100


def test_rnn_unrolled():
    short, long, joined, end = at("rnn-unrolled", 3, 4, 5, 6)
    assert len(long.trace.value("h")) == 2 * len(short.trace.value("h"))
    assert_array_equal(long.state.weights, short.state.weights)
    assert joined.loss == short.loss and held_out(end).loss < 0.01


def test_bptt_by_hand():
    first, second, third = np.abs(at("bptt-by-hand", 7).trace.gradient("h"))
    assert 0 < first < second < third


def test_many_to_one():
    verdicts = [answers.answer(sim).split()[0] for sim in at("many-to-one", 2, 3, 4)]
    assert verdicts == ["positive", "negative", "positive"]
    plain = at("many-to-one", 4)
    answers.ask(plain, "the film was bad")
    assert answers.answer(plain).startswith("negative")


def test_many_to_many():
    unforced, greedy, drawn = at("many-to-many", 3, 4, 5)
    assert answers.answer(greedy) == "ello world■" != answers.answer(drawn)
    assert not np.array_equal(unforced.trace.value("chosen", 0), unforced.trace.value("target", 0))


def test_one_to_many():
    seeing, blind = at("one-to-many", 4, 5)
    assert held_out(seeing).exact >= 0.9 and held_out(blind).exact < 0.2


def test_bidirectional():
    first, end = at("bidirectional", 1, 4)
    assert first.shown.data.tokens("inputs", first.sample)[first.view.tick.time] == "bank"
    both, one = (held_out(sim).exact for sim in each_run(end))
    assert both >= 0.95 and one < 0.7


def test_seq2seq():
    short, long = at("seq2seq", 3, 5)
    assert answers.answer(short) == "dab■" and answers.answer(long) != "edaced■"


def test_forecast():
    sim = at("forecast", 4)
    end = sim.setup.data.held_out
    assert held_out(sim).loss < np.mean((end.targets - end.inputs) ** 2) / 2


def test_truncated_bptt():
    before, after, end = at("truncated-bptt", 1, 2, 4)
    assert_allclose(after.trace.value("h0"), before.trace.value("h", 3))
    assert_allclose(end.trace.value("y"), end.trace.value("target"), atol=0.05)


def test_vanishing_gradient():
    small, large, gated = at("vanishing-gradient", 2, 3, 5)
    assert reaching_back(small) < 1e-6 and reaching_back(large) > 1e3 and 0.2 < reaching_back(gated, "c") < 5
    assert (np.abs(large.trace.value("h")) > 0.95).mean() > 0.3


def test_gradient_clipping():
    start, cliff, thrown, clipping, end = every_stop("gradient-clipping")
    usual, steep, flat, cut = (np.linalg.norm(sim.flat_gradient) for sim in (start, cliff, thrown, clipping))
    assert flat < usual / 10 and min(steep, cut) > 10 * usual
    assert np.linalg.norm(path(thrown)[-1] - path(cliff)[-1]) > 2
    clipped, unclipped = each_run(end)
    assert clipped.loss < 1e-3 and unclipped.loss > 0.02


def test_lstm_gates():
    held, shut, end = at("lstm-gates", 4, 6, 7)
    (cell,) = reach.cells(held.setup.graph)
    for unchanged in (held.trace.value("c"), reach.direct_path(held.setup, held.state, cell)):
        assert unchanged.all() and (unchanged == unchanged[0]).all()
    assert reaching_back(shut, "c") < 1e-2
    opening, keeping = (end.trace.value(gate)[:, 2] for gate in "if")
    assert opening[0] > 0.5 and opening[1:].max() < 0.1 and keeping.min() > 0.9


def test_gru_gates():
    kept, replaced, end = at("gru-gates", 3, 4, 5)
    assert (kept.trace.value("h") == kept.trace.value("h", 0)).all() and reaching_back(replaced) < 1e-2
    keeping = end.trace.value("z")[:, 1]
    assert keeping[0] < 0.7 and keeping[1:].min() > 0.9


def test_long_memory():
    """That the LSTM follows, at the last stop, is in test_recurrence."""
    start, rnn, gru = at("long-memory", 2, 3, 5)
    assert reaching_back(start) < 1e-6 and held_out(rnn).loss == pytest.approx(1 / 6, abs=0.03)
    assert reaching_back(gru) > 1e-2 and held_out(gru).loss < 0.01


# Attention and after


def test_attention_by_hand():
    plain, scaled, raw = at("attention-by-hand", 4, 6, 7)
    assert scaled.trace.value("A")[0, 0] > plain.trace.value("A")[0, 0]
    assert raw.trace.value("Z")[0, 1] > raw.trace.value("V").max()


def test_self_attention():
    masked, end = at("self-attention", 4, 5)
    assert masked.trace.value("A")[2, 3] == masked.trace.gradient("S")[2, 3] == 0
    assert end.score().accuracy == 1 and end.trace.value("A")[4, 1:4].sum() > 0.3


def test_hard_vs_soft():
    soft, hard, stuck, scored = at("hard-vs-soft", 3, 4, 5, 6)
    assert held_out(hard).exact >= 0.95
    reached = [(sim.trace.gradient("S") != 0).sum(axis=1).tolist() for sim in (soft, stuck, scored)]
    assert reached == [[9] * 3, [0] * 3, [1] * 3]


def test_seq2seq_attention():
    attending, without = each_run(at("seq2seq-attention", 4))
    length = attending.setup.data.training.input_lengths[attending.sample]
    looked_at = attending.trace.value("attention.A")[:length, 0].argmax(axis=1)
    assert_allclose(looked_at, np.arange(length)[::-1], atol=2)
    assert held_out(attending).exact > held_out(without).exact + 0.3


def test_positional_encoding():
    biting, bitten, placed, end = at("positional-encoding", 1, 2, 4, 5)
    assert_allclose(biting.trace.value("Y"), bitten.trace.value("Y")[::-1])
    assert biting.setup.data.classes[1] == "subject" and 0.3 < biting.trace.value("Y")[0, 1] < 0.7
    assert answers.answer(placed) == "subject verb object"
    with_table, without = (held_out(sim).exact for sim in each_run(end))
    assert with_table >= 0.95 and without < 0.5


def test_transformer():
    crossing, partway, done = at("transformer", 5, 6, 7)
    assert crossing.trace.value(crossing.view.tick.node)[:4].argmax(axis=1).tolist() == [3, 2, 1, 0]
    assert (answers.answer(partway), answers.answer(done)) == ("dec…", "decaf■")


def test_tiny_gpt():
    story, looking, hot = at("tiny-gpt", 3, 4, 5)
    assert answers.answer(story).endswith("she ate the cake ■")
    assert looking.trace.value(looking.view.tick.node)[-1, 0] > 0.9
    assert not re.search(r"she \w+ the \w+ ■$", answers.answer(hot))


def test_wavenet():
    taps = tuple(f"layer{k}.taps" for k in (1, 2, 3, 4))
    fields = [receptive_field(sim.setup.graph, taps, 39)[-1] for sim in at("wavenet", 2, 3)]
    assert [len({lower for _, lower in field}) for field in fields] == [16, 5]


def test_snail_few_shot():
    looking, trained, untrained = at("snail-few-shot", 3, 4, 5)
    alike = looking.trace.value("attention.A")[-1, :5].argmax()
    assert_array_equal(looking.trace.value("X")[alike, -5:], looking.trace.value("target")[-1])
    assert held_out(trained).accuracy >= 0.9 and held_out(untrained).accuracy == pytest.approx(0.2, abs=0.05)


def test_snail_bandit():
    playing, *ends = at("snail-bandit", 2, 4, 5)
    first, second, *later = playing.trace.value("Y").argmax(axis=1)
    assert first != second and set(later) == {second}
    untrained, trained = (reward_readings(sim.setup, sim.state.weights) for sim in ends)
    assert untrained["model"] == pytest.approx(untrained["random"], abs=0.2)
    assert trained["model"] > trained["optimal"] - 0.4
