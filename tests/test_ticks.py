"""Stepping, what is known at each tick, and what each tick says."""

import numpy as np
import pytest

import simulator
from simulator.engine.chain import chain_rule
from simulator.engine.explain import explain, origins
from simulator.engine.notation import brief, plain
from simulator.engine.operands import Cells, Place
from simulator.engine.ticks import Cursor
from simulator.scene import library
from tests.arithmetic import sides

LEVELS = ["phase", "block", "operation", "number"]


def at_end(name):
    sim = simulator.load(name)
    sim.seek(Cursor(len(sim.timeline) - 1))
    return sim


@pytest.mark.parametrize("name", library.names())
def test_every_tick_shows_a_sum_that_adds_up(name):
    sim, checked = simulator.load(name), 0
    for index in range(1, len(sim.timeline), 1 + len(sim.timeline) // 300):
        sim.seek(Cursor(index, sim.timeline.size(index) - 1 if index % 2 else None))
        found = explain(sim.moment, digits=17)
        assert found.title and found.sentence.endswith(".") and found.formula
        if r"\text" not in found.numbers.partition("=")[2] and (worked := sides(found.numbers)):
            assert worked[0] == pytest.approx(worked[1], rel=1e-7, abs=1e-11), found.numbers
            checked += 1
    assert checked


@pytest.mark.parametrize("optimizer", ["momentum", "rmsprop", "adam"])
def test_update_ticks_show_the_optimisers_state(optimizer):
    sim = simulator.load("backprop-by-hand")
    sim.change("training", optimizer=optimizer, l1=0.01, l2=0.02, clip=0.05)
    sim.train(3)
    titles = []
    for index, tick in enumerate(sim.timeline.ticks):
        if tick.kind == "stage" and tick.node in ("", "W1"):
            sim.seek(Cursor(index))
            found = explain(sim.moment, digits=17)
            titles.append(found.title)
            worked = sides(found.numbers)
            assert worked is None or worked[0] == pytest.approx(worked[1])
    state = {"momentum": ["velocity"], "rmsprop": ["mean square"], "adam": ["mean gradient", "mean square"]}[
        optimizer
    ]
    assert titles[:-1] == ["L1 penalty", "L2 penalty", "the gradient's length", "clipping", *state]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["backprop-by-hand", "lstm-by-hand", "attention-by-hand", "perceptron-or"])
def test_stepping_back_retraces_stepping_forward(name, level):
    sim = simulator.load(name)
    sim.step_by(level)
    visited = []
    while sim.step < 2:
        visited.append((sim.step, sim.cursor, sim.loss))
        sim.forward()
    for expected in reversed(visited):
        sim.back()
        assert (sim.step, sim.cursor, sim.loss) == expected


def test_phases_come_in_order():
    sim = simulator.load("many-to-one")
    assert [phase for phase, _ in sim.timeline.phases()] == [
        "start",
        "forward",
        "loss",
        "backward",
        "clip",
        "update",
    ]


def test_numbers_are_blank_until_their_tick_and_weights_wait_for_the_update():
    sim = simulator.load("backprop-by-hand")
    before = sim.weights()["W2"]
    assert sim.moment[Place("z1")].done == 0
    sim.forward("number")
    assert (sim.moment[Place("z1")].done, sim.moment[Place("a1")].done) == (1, 0)
    while sim.moment.tick.phase != "update":
        np.testing.assert_array_equal(sim.moment[Place("W2")].values, before)
        sim.forward("number")
    sim.forward("phase")
    shown = sim.moment[Place("W2")].values
    sim.forward()
    assert sim.step == 1 and not np.array_equal(shown, before)
    np.testing.assert_allclose(sim.weights()["W2"], shown, rtol=1e-15)


def test_a_gradient_grows_share_by_share():
    sim = simulator.load("bptt-by-hand")
    seen = []
    for index in sim.timeline.shares_of("h", 1):
        sim.seek(Cursor(index))
        seen.append(sim.moment[Place("h", 1, gradient=True)])
    from_future, from_above = sim.trace.share("s", 2, "h"), sim.trace.share("y", 1, "x")
    assert [known.complete for known in seen] == [False, True]
    np.testing.assert_allclose([known.values for known in seen], [from_future, from_future + from_above])


def test_a_number_names_exactly_what_it_came_from():
    (found,) = origins(at_end("backprop-by-hand").moment, Place("z2"), 1)
    assert {Cells(cells.place, tuple(sorted(cells.flat))) for cells in found.sources} == {
        Cells(Place("W2"), (2, 3)),
        Cells(Place("a1"), (0, 1)),
        Cells(Place("b2"), (1,)),
    }


def test_the_chain_rule_has_the_textbooks_factors():
    """The figures are Matt Mazur's."""
    chain = chain_rule(at_end("backprop-by-hand").moment, "W2", 0)
    assert [link.value for link in chain.paths[0]] == pytest.approx([0.74136507, 0.186815602, 0.593269992])
    assert (chain.gradient, chain.other_paths) == (pytest.approx(0.082167041), 0)


def test_a_few_paths_are_all_written_out():
    chain = chain_rule(at_end("backprop-by-hand").moment, "W1", 0)
    assert (len(chain.paths), chain.other_paths) == (2, 0)
    assert sum(np.prod([link.value for link in path]) for path in chain.paths) == pytest.approx(0.000438568)


def test_a_small_update_keeps_enough_digits_to_be_seen():
    assert explain(at_end("bptt-by-hand").moment).numbers.endswith("= 1.500113")


def test_the_shares_of_a_long_sequence_add_up():
    sim = at_end("vanishing-gradient")
    sim.change("training", batch_size=1)
    chain = chain_rule(sim.moment, "W_hh", 5)
    assert sum(share.value for share in chain.shares) == pytest.approx(sim.gradients()["W_hh"].flat[5])


@pytest.mark.parametrize(
    ("value", "cell", "formula"),
    [
        (3e-9, "3e−9", "3e−9"),
        (-0.004321, "−0.0043", "−0.004321"),
        (0.0, "0", "0"),
        (12345.6, "12346", "12346"),
    ],
)
def test_small_numbers_keep_their_digits(value, cell, formula):
    assert (brief(value), plain(value)) == (cell, formula)
