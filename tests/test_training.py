"""Optimisers against torch.optim, stopping, and time travel."""

import errno
import gc
import subprocess
import sys
import tempfile
import time
import weakref

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal

import simulator
from simulator.data import TASKS
from simulator.engine.errors import InputError
from simulator.engine.operands import Cells, Place
from simulator.models import MODELS
from simulator.scene import edits, library, selection
from simulator.scene.simulation import Diverged, Simulation
from simulator.training import compiling, stepper
from simulator.training import run as runs
from tests.making import scene
from tests.oracles import optimiser_for, twin_of


def moons(**training):
    settings = {"loss": "cross_entropy", "learning_rate": 0.05, "batch_size": 7} | training
    return scene({"kind": "mlp", "layers": [2, 5, 3, 1]}, {"task": "moons", "samples": 40}, settings)


@pytest.mark.parametrize("optimizer", ["sgd", "momentum", "rmsprop", "adam"])
@pytest.mark.parametrize(
    "more", [{}, {"batch_size": None, "l2": 0.01}, {"batch_size": 1, "l1": 0.003}, {"clip": 0.05}], ids=str
)
def test_training_equals_torch_optim(optimizer, more):
    sim = moons(optimizer=optimizer, learning_rate=0.01, **more)
    twin = twin_of(sim)
    optimiser = optimiser_for(twin)
    for step in range(40):
        optimiser.zero_grad()
        loss = twin(**twin.batch(sim.setup.data.training[sim.setup.batch(step)]))
        (loss + more.get("l1", 0) * sum(each.abs().sum() for each in twin.named.values())).backward()
        if "clip" in more:
            torch.nn.utils.clip_grad_norm_(twin.named.values(), more["clip"])
        optimiser.step()
    sim.train(40)
    for name, weights in sim.weights().items():  # PyTorch's clipping adds 1e-6 to the length
        assert_allclose(weights, twin.named[name].detach(), atol=1e-5 if "clip" in more else 1e-10)


def test_each_epoch_uses_every_sample_once_in_a_new_order():
    setup = moons().setup
    epochs = [np.concatenate([setup.batch(5 * epoch + k) for k in range(5)]).tolist() for epoch in range(2)]
    assert sorted(epochs[0]) == sorted(epochs[1]) == list(range(30)) and epochs[0] != epochs[1]


def test_dropout_is_fresh_at_each_step_and_off_for_scoring():
    sim = moons(dropout=0.4, batch_size=None)
    masks = []
    for _ in range(20):
        masks.append(sim.trace.values["mask1"])
        sim.train(1)
    assert set(np.unique(masks)) == {0, 1 / 0.6} and np.mean(masks) == pytest.approx(1, abs=0.05)
    assert not np.array_equal(masks[0], masks[1])
    scored = sim.score().loss
    sim.change("training", dropout=0)
    assert scored == pytest.approx(sim.loss)


@pytest.mark.parametrize(
    ("initialiser", "spread"),
    [
        ("pytorch", 300**-0.5),
        ("xavier", 0.1),
        ("he", 0.02**0.5),
        ("orthogonal", 0.1),
        ("small", 0.01),
        ("zeros", 0),
    ],
)
def test_initialisers(initialiser, spread):
    sim = scene({"kind": "mlp", "layers": [2, 100, 100, 1]}, {"task": "blobs"}, {"initialiser": initialiser})
    assert sim.weights()["W2"].std() == pytest.approx(spread, rel=0.03)


@pytest.mark.parametrize("name", library.names())
def test_the_trace_and_both_back_ends_agree(name):
    sim = simulator.load(name)
    sim.train(2)
    loss, traced = sim.loss, sim.trace.scopes[-1]["w"]
    sim.train(1)
    assert_allclose(sim.state.weights, traced, rtol=1e-12, atol=1e-14)
    assert sim.run.losses[-1] == pytest.approx(loss)
    other = simulator.load(name)
    other.change("training", backend="torch")
    other.train(3)
    assert_allclose(other.state.weights, sim.state.weights, atol=1e-9)


@pytest.mark.parametrize("cell", ["rnn", "lstm", "gru"])
def test_torch_agrees_and_rewinds_exactly_where_it_sums_a_long_batch_in_pieces(cell):
    plain, sim = (simulator.load("lstm-gates") for _ in range(2))
    for each, backend in [(plain, "numpy"), (sim, "torch")]:
        each.change("data", length=30)
        each.change("model", cell=cell)
        each.change("training", batch_size=24, backend=backend)
        each.train(4)
    reached = sim.state.weights
    assert_allclose(reached, plain.state.weights, atol=1e-10)
    assert_array_equal(stepper.advance(sim.setup, sim.run.at(0).state, 4).state.weights, reached)


def test_a_trace_that_is_prepared_in_pieces_survives_another_in_between():
    sim = simulator.load("transformer")
    other = sim.state._replace(weights=sim.state.weights / 2)
    expected = stepper.record(sim.setup, sim.state)
    for interrupted_at in (None, 0, 3):
        for piece, _ in enumerate(stepper.prepare_record(sim.setup, sim.state)):
            if piece == interrupted_at:
                assert stepper.record(sim.setup, other).loss != expected.loss
        assert_array_equal(stepper.record(sim.setup, sim.state).scopes[0]["g"], expected.scopes[0]["g"])


def test_a_large_program_is_let_go_once_it_is_idle(monkeypatch):
    sim = simulator.load("transformer")
    sim.change("training", batch_size=400)
    large = weakref.ref(compiling.compiled(compiling.structure(sim.setup, 400, "trace")))
    moons().train(1)
    assert large()
    monkeypatch.setattr(compiling, "monotonic", lambda: time.monotonic() + 61)
    moons().train(1)
    assert not large()


def test_float32_stays_float32():
    sim, exact = moons(precision="float32", optimizer="adam"), moons(optimizer="adam")
    sim.train(20), exact.train(20)
    assert sim.weights()["W1"].dtype == sim.gradients()["W1"].dtype == np.float32
    assert_allclose(sim.state.weights, exact.state.weights, atol=1e-4)


def test_without_torch_the_message_says_how_to_install_it():
    program = "import sys; sys.modules['torch'] = None; from simulator.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "train", "mlp-xor", "--steps", "1", "--backend", "torch"],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "pip install torch" in done.stderr


@pytest.mark.skipif(torch.cuda.is_available(), reason="it has one")
def test_a_missing_device_is_named():
    with pytest.raises(InputError, match="no CUDA device"):
        moons(backend="torch", device="cuda").train(1)


def test_stopping_conditions_stop_at_the_first_step_that_meets_them():
    sim = simulator.load("mlp-xor")
    assert "loss has reached" in sim.train(5000, loss_below=0.05)
    assert sim.loss <= 0.05 < sim.run.losses.min()
    assert "fallen" in sim.train(50_000, gradient_below=1e-3)
    assert np.linalg.norm(sim.flat_gradient) < 1e-3 <= sim.run.history.rows[:, 1].min()
    sim = simulator.load("learning-rate")
    sim.go_to_step(0, 2)
    assert "risen" in sim.train(5000, gradient_above=100)
    assert np.linalg.norm(sim.flat_gradient) > 100 >= sim.run.history.rows[:, 1].max()


def test_with_batches_the_loss_to_reach_is_an_epochs_mean():
    sim = moons(optimizer="adam")
    sim.train(5000, loss_below=0.1)
    means = np.convolve([*sim.run.losses, sim.loss], np.ones(5) / 5, "valid")
    assert means[-1] <= 0.1 < means[:-1].min()


def test_overflow_stops_at_the_operation_that_made_it():
    sim = simulator.load("learning-rate")
    sim.change("training", learning_rate=50)
    with pytest.raises(Diverged, match=r"became ∞ \(loss.*lower the learning rate"):
        sim.train(1000)
    assert np.isfinite(sim.state.weights).all() and np.isfinite(sim.run.losses).all() and sim.loss == np.inf
    assert sim.moment.tick.node == "loss" and np.isfinite(sim.trace.values["a1"]).all()


@pytest.mark.parametrize("disk_is_full", [False, True])
def test_large_checkpoints_are_rebuilt_and_leave_no_file_open(monkeypatch, disk_is_full):
    files, real = [], tempfile.TemporaryFile

    def temporary_file():
        if disk_is_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        files.append(real())
        return files[-1]

    monkeypatch.setattr(tempfile, "TemporaryFile", temporary_file)
    monkeypatch.setattr(runs, "MOST_CHECKPOINTS", 10)  # so that slots are used again
    sim, seen = moons(optimizer="adam"), []
    sim.change("model", layers=[2, 23, 19, 1])
    for _ in range(60):
        seen.append(sim.state.weights.copy())
        sim.train(1)
    for step in reversed(range(60)):
        sim.go_to_step(step)
        assert_array_equal(sim.state.weights, seen[step])
    del sim
    gc.collect()
    assert [file.closed for file in files] == ([] if disk_is_full else [True])


def test_any_step_is_rebuilt_bit_for_bit(monkeypatch):
    monkeypatch.setattr(runs, "MOST_CHECKPOINTS", 12)
    sim, slow, seen = moons(optimizer="adam", dropout=0.2), moons(optimizer="adam", dropout=0.2), []
    for step in range(300):
        if step == 120:
            slow.change("training", learning_rate=0.01, batch_size=4)
        seen.append(slow.state.weights)
        slow.train(1)
    sim.train(120)
    sim.change("training", learning_rate=0.01, batch_size=4)
    sim.train(180)
    assert len(sim.run.checkpoints) <= 12 and [edit.step for edit in sim.run.edits] == [0, 120]
    assert_array_equal(sim.run.losses, slow.run.losses)
    for step in np.random.default_rng(0).permutation(300)[:60].tolist():
        sim.go_to_step(step)
        assert_array_equal(sim.state.weights, seen[step])


@pytest.mark.parametrize(
    "make",
    [
        lambda: moons(optimizer="adam", dropout=0.2),
        lambda: moons(precision="float32"),
        lambda: simulator.load("truncated-bptt"),
    ],
)
def test_saving_mid_run_gives_the_same_bits(make, tmp_path):
    whole, first = make(), make()
    whole.train(200)
    first.train(83)
    first.save(tmp_path / "half.json")
    resumed = simulator.load(tmp_path / "half.json")
    resumed.train(117)
    assert_array_equal(resumed.state.weights, whole.state.weights)
    assert_array_equal(resumed.run.losses, whole.run.losses)


def test_steps_between_another_machines_checkpoints_are_labelled(tmp_path):
    sim, path = moons(), tmp_path / "run.json"
    sim.train(500)
    sim.save(path)
    path.write_text(path.read_text().replace(runs.this_machine(), "another"))
    steps = {each.step for each in sim.run.checkpoints}
    foreign = simulator.load(path).run
    assert [foreign.is_recomputed(step) for step in range(501)] == [step not in steps for step in range(501)]
    assert not any(map(sim.run.is_recomputed, range(501)))


def test_editing_the_past_branches_and_keeps_the_old_run():
    sim = moons()
    sim.train(100)
    old = sim.run
    sim.go_to_step(40)
    sim.set_numbers(Place("W1"), {0: 3.0})
    sim.train(30)
    assert sim.runs[0] is old and sim.run.end == 70
    assert_array_equal(sim.run.losses[:40], old.losses[:40])
    assert sim.run.losses[40] != old.losses[40]
    sim.undo(), sim.undo()
    assert sim.runs == (old,) and sim.step == 40


def test_training_from_the_past_loses_nothing():
    sim = moons()
    sim.train(100)
    sim.go_to_step(10)
    sim.train(20)
    assert (len(sim.runs), sim.step, sim.run.end) == (1, 30, 100)
    sim.go_to_step(100)
    sim.change("training", learning_rate=1)
    sim.go_to_step(10)
    sim.train(20)
    assert [run.end for run in sim.runs] == [100, 30]


def test_reset_keeps_the_initial_weights_or_draws_new_ones():
    sim = moons(optimizer="adam")
    first = sim.state.weights
    sim.train(30)
    losses = sim.run.losses
    sim.reset()
    assert_array_equal(sim.state.weights, first)
    sim.train(30)
    assert_array_equal(sim.run.losses, losses)
    sim.reset(new_weights=True)
    assert sim.step == 0 and (sim.state.weights != first).all()


def test_a_frozen_weight_does_not_coast():
    sim = moons(optimizer="momentum", l2=0.1)
    sim.train(10)
    sim.edit("freeze", edits.freeze, Cells(Place("W1"), (0, 3)), True)
    before = sim.weights()["W1"]
    sim.train(10)
    assert np.flatnonzero(sim.weights()["W1"] == before).tolist() == [0, 3]


def test_a_change_keeps_the_weights_that_still_fit():
    sim = simulator.load("lstm-gates")
    sim.train(5)
    before = sim.weights()
    sim.change("model", hidden=5)
    assert_array_equal(sim.weights()["W_h"].reshape(4, 5, 5)[:, :3, :3], before["W_h"].reshape(4, 3, 3))
    sim.change("model", cell="gru")
    assert_array_equal(sim.weights()["W_hy"][:, :3], before["W_hy"])


@pytest.mark.parametrize("kind", [kind for kind, model in MODELS.items() if model.stands_alone])
def test_any_task_can_be_chosen_for_any_model(kind):
    for task in TASKS:
        sim = Simulation.new(kind)
        sim.change("data", task=task)
        sim.train(1)
        assert sim.setup.task.task == task and np.isfinite(sim.loss)
        sim.change("model", kind=kind)
        assert sim.setup.model.kind == kind and selection.editable(sim)


def test_features_are_computed_from_the_points():
    sim = moons(batch_size=None)
    sim.change("data", squares=True, product=True, sines=True)
    x, y = sim.setup.data.training.inputs[0]
    assert_allclose(sim.trace.value("x"), [x, y, x * x, y * y, x * y, np.sin(np.pi * x), np.sin(np.pi * y)])
