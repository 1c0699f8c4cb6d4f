"""What must hold in the chapter "Memory and recurrence"."""

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal

import simulator
from simulator.engine.chain import chain_rule
from simulator.engine.errors import InputError
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor
from simulator.interop.autograd import gradient_errors
from simulator.scene import answers, edits, memories
from simulator.training import reach
from simulator.training.setup import Hold
from simulator.training.surface import weight_path
from tests.course.runs import on_fresh_data, trained
from tests.making import scene
from tests.oracles import optimiser_for, twin_of
from tests.test_models import assert_equals_torch


def answer(sim, question):
    answers.ask(sim, question)
    return answers.answer(sim)


def test_hopfield_example():
    """The example is from the UCLA CS 161 course notes."""
    order = [2, 4, 3, 5, 1, 2, 4]
    data = {"inputs": [[1] * 5] * 2, "targets": [[0, 1, 1, 0, 1], [1, 0, 1, 0, 1]]}
    sim = scene({"kind": "hopfield", "states": "0/1", "order": order}, data)
    memories.store(sim)
    assert sim.weights()["W"].tolist() == [
        [0, -2, 0, 0, 0],
        [-2, 0, 0, 0, 0],
        [0, 0, 0, -2, 2],
        [0, 0, -2, 0, -2],
        [0, 0, 2, -2, 0],
    ]
    assert [sim.trace.value("field_previous", t)[unit - 1] for t, unit in enumerate(order)] == [
        -2,
        -4,
        2,
        2,
        0,
        -2,
        -4,
    ]
    assert sim.trace.value("s_last").tolist() == [1, 0, 1, 0, 1]


@pytest.mark.parametrize("seed", range(3))
def test_hopfield_energy_and_capacity(seed):
    recalled = {}
    for count in (5, 30):
        sim = scene(
            {"kind": "hopfield", "sweeps": 4},
            {"task": "patterns", "look": "random", "samples": count, "damage": 0.1, "seed": seed},
        )
        memories.store(sim)
        assert (np.diff(sim.trace.values["energy"], axis=0) <= 0).all()
        recalled[count] = (sim.trace.values["loss"] == 0).mean()
    assert recalled[5] == 1 and recalled[30] < 0.2


@pytest.mark.parametrize("updates", ["one_at_a_time", "all_at_once"])
def test_hopfield_scene_recalls_its_patterns(updates):
    sim = simulator.load("hopfield")
    sim.change("model", updates=updates)
    before = sim.trace.value("x")
    memories.damage(sim)
    assert (sim.trace.value("x") != before).any() and (
        sim.trace.value("x") != sim.trace.value("target")
    ).sum() == 20
    assert sim.loss == 0


def test_storing_again_changes_nothing():
    sim = simulator.load("hopfield")
    stored = sim.weights()["W"]
    sim.train(5)
    assert_allclose(sim.weights()["W"], stored, atol=1e-12)


def test_rnn_unrolled():
    sim = simulator.load("rnn-unrolled")
    before, loss = sim.weights(), sim.loss
    sim.change("model", joined=True)
    assert sim.loss == loss
    for length in (1, 9, 300):
        sim.change("data", length=length)
        np.testing.assert_equal(sim.weights(), before)
        assert sim.trace.value("h").shape == (length, 2)
        assert_equals_torch(sim)


def test_bptt_by_hand():
    sim = simulator.load("bptt-by-hand")
    twin = twin_of(sim)
    twin(**twin.batch(sim.setup.data.training)).backward()
    assert sim.loss == pytest.approx(sim.trace.value("step_loss").sum())
    for name, parameter in twin.named.items():
        shares = chain_rule(sim.moment, name, 0).shares
        assert len(shares) == 3 and sum(share.value for share in shares) == pytest.approx(
            parameter.grad.item()
        )


def test_the_gradient_of_one_steps_loss_alone():
    sim, parts = simulator.load("bptt-by-hand"), []
    for time in range(3):
        sim.look(only_loss=time)
        parts.append(sim.trace.scopes[0]["g"])
        assert not sim.trace.gradient("h")[time + 1 :].any() and sim.trace.gradient("h")[: time + 1].all()
    assert_allclose(sum(parts), sim.flat_gradient)
    sim.seek(Cursor(len(sim.timeline) - 1))
    sim.forward()
    assert sim.step == 0 and not sim.is_modified


def test_many_to_one():
    sim = simulator.load("many-to-one")
    assert on_fresh_data(sim).accuracy >= 0.9
    questions = {
        "The film was good.": "positive",
        "the film was not good": "negative",
        "I do not hate it!": "positive",
    }
    assert {question: answer(sim, question).split()[0] for question in questions} == questions


@pytest.mark.parametrize(
    ("question", "cause"),
    [(" ", "Type an input"), ("the film was splendid", "“splendid” is not in"), ("it " * 9000, "limit")],
    ids=["empty", "unknown", "long"],
)
def test_a_bad_question_is_refused(question, cause):
    sim = simulator.load("many-to-one")
    with pytest.raises(InputError, match=cause):
        sim.ask(question)
    assert sim.shown is sim.setup


def test_many_to_many():
    sim = simulator.load("many-to-many")
    assert answer(sim, "h") == "ello world■"
    sim.back("phase")
    assert answers.answer(sim) == "…"


def test_sampling_follows_the_temperature():
    sim = simulator.load("many-to-many")
    sim.change("model", temperature=3)
    sim.ask("h")
    drawn = []
    for draw in range(600):
        sim.look(draw=draw)
        drawn.append(sim.trace.value("chosen", 0))
    assert_allclose(
        np.mean(drawn, axis=0), torch.softmax(torch.tensor(sim.trace.value("s_y", 0)) / 3, 0), atol=0.06
    )


def test_one_to_many():
    sim = simulator.load("one-to-many")
    sim.change("model", teacher_forcing=False)
    assert on_fresh_data(sim).exact >= 0.9


@pytest.mark.parametrize("seed", range(3))
def test_bidirectional(seed):
    assert trained("bidirectional", "Both ways", seed).score(held_out=True).exact >= 0.95
    assert trained("bidirectional", "One way", seed).score(held_out=True).exact < 0.7


def test_seq2seq():
    sim = simulator.load("seq2seq")
    assert answer(sim, "fade") == "edaf■"
    sim.change("model", teacher_forcing=False)
    assert on_fresh_data(sim).exact >= 0.9


@pytest.mark.parametrize("name", ["many-to-one", "many-to-many", "one-to-many", "seq2seq"])
def test_a_scene_that_ships_trained_can_be_reset_and_trained_again(name):
    sim = simulator.load(name)
    stored = sim.score().loss
    sim.reset()
    assert sim.score().loss > 20 * stored
    sim.train(sim.view.plan.stop_after)
    assert sim.score().exact >= 0.95


@pytest.mark.parametrize("seed", range(3))
def test_forecast(seed):
    sim = trained("forecast", seed=seed)
    end = sim.setup.data.held_out
    assert sim.score(held_out=True).loss < np.mean((end.targets - end.inputs) ** 2) / 2


@pytest.mark.parametrize("cell", ["rnn", "lstm"])
def test_truncated_bptt(cell):
    sim = simulator.load("truncated-bptt")
    sim.change("model", cell=cell)
    twin, state, data = twin_of(sim), None, sim.setup.data.training
    optimiser = optimiser_for(twin)
    for step in range(130):  # past the stream's end, where it runs on into its start
        batch = twin.batch(data[[step % len(data)]])
        h, state = twin.read(batch["inputs"], None, state)
        state = tuple(each.detach() for each in state) if cell == "lstm" else state.detach()
        optimiser.zero_grad()
        twin.over_time(twin.losses(twin.out(h), batch["targets"])).backward()
        optimiser.step()
    sim.train(130)
    for name, weights in sim.weights().items():
        assert_allclose(weights, twin.named[name].detach(), atol=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_vanishing_gradient(seed):
    sim = simulator.load("vanishing-gradient")
    sim.change("training", seed=seed)
    (cell,), growth = reach.cells(sim.setup.graph), []
    for factor in (1, 7):
        sim.edit("scale", reach.scale_recurrence, cell, factor)
        back, forth = (
            reach.lengths(sim.trace.gradient("h")),
            reach.influence(sim.setup, sim.state, sim.trace, cell),
        )
        growth.append((back[0] / back[-1], forth[np.isfinite(forth)][-1] / forth[0]))
    assert max(growth[0]) < 1e-6 and min(growth[1]) > 10


def test_gradient_clipping():
    thrown, clipped = trained("gradient-clipping", "Not clipped"), trained("gradient-clipping", "Clipped")
    jumps = [
        np.hypot(*np.diff(weight_path(sim.run, sim.view.surface, sim.step)[:, 1:], axis=0).T)
        for sim in (thrown, clipped)
    ]
    assert jumps[0].max() > 2 and thrown.loss > 0.02
    assert jumps[1].max() == pytest.approx(0.05) and clipped.run.losses[-40:].max() < 1e-3


def test_lstm_by_hand():
    """The example is Aidan Gomez's "Backpropogating an LSTM". His gates are in the order g, i, f, o."""
    sim, his_order = simulator.load("lstm-by-hand"), [2, 0, 1, 3]
    gates = [
        [0.8177540779702877, 0.9608342772032357, 0.8519528019683106, 0.8175744761936437],
        [0.8498040223194213, 0.9811839683254171, 0.8703019698552491, 0.8499333428022842],
    ]
    sums = [
        [-0.017024044728865963, -0.0016458818995508842, 0.0, 0.0017648023073026022],
        [-0.019384347507740752, -0.0011156140704460312, -0.006306541742007647, -0.055377831125207104],
    ]
    assert_allclose(np.hstack([sim.trace.value(gate) for gate in "gifo"]), gates)
    assert_allclose(np.hstack([sim.trace.gradient(f"s_{gate}") for gate in "gifo"]), sums)
    assert_allclose(sim.trace.value("c")[:, 0], [0.7857261484365797, 1.5176330976694041])
    assert_allclose(sim.trace.value("h")[:, 0], [0.5363133978820118, 0.7719811057588907])
    assert sim.loss == pytest.approx(0.11491036305861509)
    sim.train(1)
    after = {name: weights[his_order] for name, weights in sim.weights().items()}
    assert_allclose(
        after["W_x"],
        [
            [0.45267162, 0.25922011],
            [0.95022037, 0.80066386],
            [0.70031533, 0.45189196],
            [0.60259241, 0.41626039],
        ],
    )
    assert_allclose(after["W_h"][:, 0], [0.15103961, 0.80005983, 0.10033823, 0.25296999])
    assert_allclose(after["b"], [0.20364084, 0.65027615, 0.15063065, 0.1053613])


def test_lstm_gates():
    sim = simulator.load("lstm-gates")
    sim.edit(
        "hold",
        edits.hold,
        *(Hold(gate, value, time) for gate, value in [("f", 1), ("i", 0)] for time in range(1, 6)),
    )
    c, (cell,) = sim.trace.value("c"), reach.cells(sim.setup.graph)
    assert c[0].all()
    assert_array_equal(c, np.tile(c[0], (6, 1)))
    direct, total = reach.direct_path(sim.setup, sim.state, cell), sim.trace.gradient("c")
    assert_array_equal(direct, np.tile(total[-1], (6, 1)))
    assert_array_equal(sim.trace.share("keep", 3, "b"), total[3])
    assert not np.allclose(total[0], direct[0])
    assert max(gradient_errors(sim).values()) < 1e-12


def test_one_unit_can_be_held_at_one_step():
    sim = simulator.load("gru-gates")
    before = sim.trace.value("z")
    sim.set_numbers(Place("z", 4), {1: 0.25})
    after = sim.trace.value("z")
    assert_array_equal(after[:4], before[:4])
    assert after[4].tolist() == [before[4, 0], 0.25, before[4, 2]] and sim.trace.gradient("s_z", 4)[1] == 0
    assert max(gradient_errors(sim).values()) < 1e-12


def test_gru_gates():
    sim = simulator.load("gru-gates")
    assert_equals_torch(sim)
    loss = sim.loss
    sim.change("model", reset="before")
    assert sim.loss != loss


def test_long_memory():
    losses = {name: trained("long-memory", name).score(held_out=True).loss for name in ("RNN", "LSTM", "GRU")}
    assert losses["RNN"] == pytest.approx(1 / 6, abs=0.03)
    assert losses["LSTM"] < 0.01 and losses["GRU"] < 0.01
