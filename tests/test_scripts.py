"""Exported scripts are run, and have to take the same steps as the scene."""

import os
import random
import runpy
import subprocess
import sys

import numpy as np
import pytest
import torch

import simulator
from simulator.engine.errors import InputError
from simulator.models import MODELS
from simulator.scene.simulation import Simulation
from tests.making import scene
from tests.test_equations import cell, formula, random_cell, random_expression
from tests.test_models import SHAPES, random_recurrent

os.environ["KERAS_BACKEND"] = "torch"
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")
libraries = pytest.mark.parametrize("keras", [False, True], ids=["torch", "keras"])


@pytest.fixture
def assert_goes_on(tmp_path):
    def check(sim, keras=False, steps=3):
        """Returns the script's text."""
        path, tolerance = tmp_path / "a.py", 1e-3 if keras or sim.state.weights.dtype == "float32" else 1e-8
        sim.save_script(path, keras)
        text = path.read_text(encoding="utf-8")
        out = tmp_path / ("a.weights.h5" if "save_weights" in text else "a.npz")
        _, losses = runpy.run_path(str(path))["train"](steps, out=str(out))
        for loss in losses:
            assert loss == pytest.approx(sim.loss, rel=tolerance, abs=tolerance / 100)
            sim.train(1)
        expected = sim.state.weights
        sim.load_weights(out)
        assert np.allclose(sim.state.weights, expected, tolerance, tolerance)
        return text

    yield check
    torch.set_default_dtype(torch.float32)


@pytest.mark.parametrize(
    "name",
    [
        *("bptt-by-hand", "many-to-one", "bidirectional", "truncated-bptt"),
        *("attention-by-hand", "hard-vs-soft", "snail-bandit", "custom-cell"),
    ],
)
def test_bundled_scenes(name, assert_goes_on):
    sim = simulator.load(name)
    sim.train(2)
    assert_goes_on(sim)


def test_a_transformer_with_padding_and_dropout(assert_goes_on):
    model = {"kind": "transformer", "form": "encoder_decoder", "heads": 2, "positions": "learned"}
    assert_goes_on(scene(model, {"task": "reverse"}, {"batch_size": 3, "dropout": 0.2}))


@pytest.mark.parametrize("kind", [kind for kind, model in MODELS.items() if model.stands_alone])
def test_every_model_that_has_gradients(kind, assert_goes_on, tmp_path):
    sim = Simulation.new(kind)
    if not sim.setup.graph.changes:
        assert "tickgrad" not in assert_goes_on(sim).partition("NUMBERS = ")[0]
        return
    with pytest.raises(InputError, match="no gradients"):
        sim.save_script(tmp_path / "a.py")
    assert not list(tmp_path.iterdir())


@libraries
@pytest.mark.parametrize("optimizer", ["sgd", "momentum", "rmsprop", "adam"])
def test_the_optimiser_goes_on_with_penalties_clipping_and_frozen_weights(optimizer, keras, assert_goes_on):
    training = {"optimizer": optimizer, "l1": 0.02, "l2": 0.05, "clip": 0.2, "frozen": ["b1", "W2[1, 2]"]}
    training |= {"loss": "cross_entropy", "batch_size": 7, "momentum": 0.7, "decay": 0.9}
    sim = scene({"kind": "mlp"}, {"task": "moons", "samples": 30, "held_out": 0}, training)
    sim.train(3)
    assert ("layers.Dense" in assert_goes_on(sim, keras, steps=4)) == keras


@libraries
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "model",
    [
        {"cell": "rnn", "biases": "none"},
        {"cell": "lstm", "biases": "one", "layers": 2},
        {"cell": "gru", "biases": "one", "z_weighs": "new"},
        {"cell": "gru", "biases": "one", "reset": "before"},
    ],
    ids=["rnn", "lstm", "gru", "gru_before"],
)
def test_every_cell_in_every_shape(model, shape, keras, assert_goes_on):
    drawn, data, training = random_recurrent("rnn", shape, 4 + len(shape), padded=True)
    sim = scene(drawn | model | {"teacher_forcing": True}, data, training | {"optimizer": "momentum"})
    sim.train(1)
    assert ("keras.Input" in assert_goes_on(sim, keras, steps=2)) == keras


@libraries
@pytest.mark.parametrize(
    ("model", "task", "more"),
    [
        ({"cell": "gru", "biases": "two", "shape": "encoder_decoder"}, "reverse", {}),
        ({"shape": "encoder_decoder", "attention": "additive", "teacher_forcing": False}, "reverse", {}),
        ({"shape": "many_to_many", "teacher_forcing": False, "temperature": 1}, "next_word", {}),
        ({"shape": "many_to_many"}, "stream", {}),
        ({}, "reviews", {"held": [{"node": "f", "value": 1, "time": 2}]}),
    ],
)
def test_tokens_feedback_streams_and_held_gates(model, task, more, keras, assert_goes_on):
    training = {"batch_size": 3, "dropout": 0.3 * bool(more)}
    sim = scene({"kind": "recurrent", "embedding": 2, **model}, {"task": task}, training, **more)
    sim.train(1)
    assert_goes_on(sim, keras, steps=2)


def test_keras_keeps_the_sum_of_two_biases(tmp_path):
    sim = simulator.load("lstm-gates")
    sim.change("model", biases="two")
    sim.train(5)
    sim.save_script(tmp_path / "a.py", keras=True)
    assert runpy.run_path(str(tmp_path / "a.py"))["train"](1)[1] == pytest.approx([sim.loss], rel=1e-5)


@libraries
@pytest.mark.parametrize("seed", range(4))
def test_typed_equations(seed, keras, assert_goes_on):
    rng = random.Random(seed)
    names = ["self", "lambda", "train", "torch", "t", "size", "α", "weights"]
    if not keras:
        assert_goes_on(formula(f"{'+'.join(names)} + {random_expression(rng, names)}"), steps=2)
    assert_goes_on(cell(random_cell(rng)), keras, steps=2)


def test_a_script_runs_by_itself_and_a_title_stays_text(tmp_path):
    sim = simulator.load("mlp-xor")
    sim.title = '"""\nraise SystemExit(3)\r\0 $steps \\ coding: rot13'
    sim.save_script(tmp_path / "a.py")
    command = [sys.executable, "-I", "a.py", "--steps", "1", "--out", "a.npz"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert printed == f"step 0, loss {sim.loss:.9g}\n" and (tmp_path / "a.npz").exists()
