"""Weights to and from torch.nn and Keras."""

import json
import os
import pickle
import subprocess
import sys
import zipfile

import numpy as np
import pytest
import torch
from PySide6.QtWidgets import QFileDialog
from safetensors.torch import load_file, save_file
from torch import nn

import simulator
from simulator.engine.errors import InputError
from simulator.interop import tensor_files
from simulator.scene import library
from tests.making import random_data, scene
from tests.oracles import twin_of

os.environ["KERAS_BACKEND"] = "torch"
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")
ROWS = random_data(np.random.default_rng(0), (4, 3), (4, 2))
STEPS = random_data(np.random.default_rng(0), (4, 5, 3), (4, 5, 2))


def mlp(**training):
    return scene({"kind": "mlp", "layers": [3, 4, 4, 4, 2]}, ROWS, {"loss": "mse", **training})


def recurrent(**model):
    model = {"kind": "recurrent", "shape": "many_to_many", "hidden": 4, "layers": 2, **model}
    return scene(model, STEPS, {"loss": "mse", "over_time": "mean"})


def sequential(sizes=(3, 4, 4, 4, 2), between=()):
    torch.manual_seed(0)
    layers = [
        each for k in range(len(sizes) - 1) for each in (nn.Linear(*sizes[k : k + 2]), *between, nn.Tanh())
    ]
    return nn.Sequential(*layers[:-1], nn.Sigmoid()).double().eval()


def error_of(output, data):
    return float(np.mean((torch.as_tensor(output).detach().numpy() - data["targets"]) ** 2))


def inputs(data):
    return torch.tensor(data["inputs"], dtype=torch.float64)


def test_an_mlp_goes_to_and_from_a_sequential(tmp_path):
    sim, module = mlp(), sequential()
    sim.save_weights(tmp_path / "a.safetensors")
    module.load_state_dict(load_file(tmp_path / "a.safetensors"))
    assert sim.loss == pytest.approx(error_of(module(inputs(ROWS)), ROWS), rel=1e-12)
    other = sequential(between=[nn.Dropout(), nn.Identity()])  # its layers are 0, 4, 8 and 12
    np.savez(tmp_path / "b.npz", **other.state_dict())
    sim.load_weights(tmp_path / "b.npz")
    assert sim.loss == pytest.approx(error_of(other(inputs(ROWS)), ROWS), rel=1e-12)


@pytest.mark.parametrize("both", [False, True])
@pytest.mark.parametrize("biases", ["none", "one", "two"])
@pytest.mark.parametrize(("cell", "z"), [("rnn", "old"), ("lstm", "old"), ("gru", "old"), ("gru", "new")])
def test_cells_go_to_and_from_torch(cell, z, biases, both, tmp_path):
    sim = recurrent(cell=cell, biases=biases, z_weighs=z, shape="bidirectional" if both else "many_to_many")
    path, biased = tmp_path / "a.safetensors", biases != "none"

    def made(*names):
        rnn = getattr(nn, cell.upper())(3, 4, 2, bias=biased, batch_first=True, bidirectional=both)
        return nn.ModuleDict(
            dict(zip(names, [rnn, nn.Linear(4 + 4 * both, 2, biased)], strict=True))
        ).double()

    def assert_same_loss(rnn, out):
        assert sim.loss == pytest.approx(error_of(out(rnn(inputs(STEPS))[0]), STEPS), rel=1e-12)

    sim.save_weights(path)
    (module := made("rnn", "output")).load_state_dict(load_file(path))
    assert_same_loss(*module.values())
    assert not sim.load_weights(path)
    save_file((module := made("memory", "fc")).state_dict(), path)
    assert bool(sim.load_weights(path)) == (biases == "one")
    assert_same_loss(*module.values())


def test_a_lone_cell_has_no_prefix(tmp_path):
    sim = recurrent(hidden=2, layers=1, readout=False)
    sim.save_weights(tmp_path / "a.safetensors")
    nn.LSTM(3, 2).load_state_dict(load_file(tmp_path / "a.safetensors"))
    cell = nn.LSTMCell(3, 2).bfloat16()
    save_file(cell.state_dict(), tmp_path / "a.safetensors")
    sim.load_weights(tmp_path / "a.safetensors")
    np.testing.assert_array_equal(sim.weights()["b_h"], cell.bias_hh.detach().double())


def test_a_gru_that_resets_first_is_not_mistaken_for_torchs(tmp_path):
    recurrent(cell="gru").save_weights(tmp_path / "a.npz")
    with pytest.raises(InputError, match="which the file lacks"):
        recurrent(cell="gru", reset="before").load_weights(tmp_path / "a.npz")


def test_a_transformer_has_the_names_of_torchs(tmp_path):
    sim = scene(
        {"kind": "transformer", "form": "encoder_decoder", "blocks": 2, "heads": 2}, {"task": "reverse"}
    )
    sim.train(2)
    sim.save_weights(tmp_path / "a.safetensors")
    saved = load_file(tmp_path / "a.safetensors")
    for name, tensor in twin_of(sim).whole.state_dict().items():
        assert torch.equal(saved[name], tensor), name


@pytest.mark.parametrize("suffix", [".npz", ".safetensors"])
def test_every_scene_gets_its_own_weights_back(suffix, tmp_path):
    for name in library.names():
        sim = simulator.load(name)
        before = sim.state.weights
        sim.save_weights(tmp_path / f"a{suffix}")
        sim.edit("zero", lambda setup, state: (setup, state._replace(weights=0 * state.weights)))
        sim.load_weights(tmp_path / f"a{suffix}")
        np.testing.assert_array_equal(sim.state.weights, before, name)
        assert sim.state.weights.dtype == before.dtype


def test_loading_is_an_edit_that_undoes_and_rewinds(tmp_path):
    sim, other = mlp(optimizer="adam"), mlp(seed=1)
    sim.train(5)
    before = sim.state
    np.savez(tmp_path / "a.npz", **other.weights())
    sim.load_weights(tmp_path / "a.npz")
    assert (sim.step, sim.loss) == (5, other.loss) and not sim.state.memory["mean"].any()
    sim.undo()
    assert sim.state is before
    sim.redo()
    sim.train(3)
    sim.save(tmp_path / "a.json")
    sim = simulator.load(tmp_path / "a.json")
    sim.go_to_step(5)
    assert sim.loss == other.loss


def refused(path, sim=None):
    sim = sim or mlp()
    with pytest.raises(InputError) as caught:
        sim.load_weights(path)
    assert not sim.is_modified and str(caught.value).startswith(path.name)
    return str(caught.value)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            {"2.weight": np.ones((4, 5))},
            "“2.weight” has shape [4, 5] in the file, but the model needs [4, 4]",
        ),
        ({"4.bias": None}, "needs “4.bias”, of shape [4], which the file lacks"),
        ({"8.weight": np.ones((2, 2))}, "“8.weight” has shape [2, 2] in the file, but the model has no such"),
        ({"0.bias": np.full(4, np.nan)}, "“0.bias” holds something that is not a finite number"),
        ({"0.bias": np.array(list("abcd"))}, "“0.bias” holds something that is not a finite number"),
    ],
)
def test_a_mismatch_is_named(change, cause, tmp_path):
    tensors = sequential().state_dict() | change
    np.savez(tmp_path / "a.npz", **{name: each for name, each in tensors.items() if each is not None})
    assert cause in refused(tmp_path / "a.npz")


def test_layers_that_could_be_in_either_order_are_not_guessed(tmp_path):
    layers = dict(zip(["first", "second", "middle", "last"], list(sequential())[::2], strict=True))
    save_file(nn.ModuleDict(layers).state_dict(), tmp_path / "a.safetensors")
    assert "which the file lacks" in refused(tmp_path / "a.safetensors")


def test_nothing_is_unpickled(tmp_path, monkeypatch):
    torch.save(sequential().state_dict(), tmp_path / "a.safetensors")
    (tmp_path / "b.npz").write_bytes(pickle.dumps({}))
    np.savez(tmp_path / "c.npz", W1=np.array([{}]))
    for name in ("load", "loads", "Unpickler"):
        monkeypatch.delattr(pickle, name)
    assert all("holds a pickle" in refused(path) for path in tmp_path.iterdir())


def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tensor_files, "MOST_BYTES", 10**6)
    with zipfile.ZipFile(tmp_path / "a.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("W1.npy", bytes(2 * 10**6))
    assert "limit of 1 MB" in refused(tmp_path / "a.npz")


@pytest.mark.parametrize("suffix", [".npz", ".safetensors"])
def test_damage_never_crashes(suffix, tmp_path):
    sim, path, rng = mlp(), tmp_path / f"a{suffix}", np.random.default_rng(0)
    sim.save_weights(path)
    whole, refusals = path.read_bytes(), 0
    for k, at in enumerate(rng.integers(len(whole), size=300).tolist()):
        path.write_bytes(whole[:at] if k % 3 == 0 else whole[:at] + rng.bytes(1) + whole[at + 1 :])
        try:
            sim.load_weights(path)
        except InputError:
            refusals += 1
    assert refusals >= 100


@pytest.mark.parametrize(
    ("model", "layer", "options"),
    [
        ({"cell": "rnn"}, "SimpleRNN", {}),
        ({"cell": "lstm", "biases": "two"}, "LSTM", {}),
        ({"cell": "lstm", "shape": "bidirectional"}, "LSTM", {}),
        ({"cell": "gru"}, "GRU", {}),
        ({"cell": "gru", "reset": "before", "z_weighs": "new"}, "GRU", {"reset_after": False}),
    ],
)
def test_keras_cells_load(model, layer, options, tmp_path):
    import keras

    wrap = keras.layers.Bidirectional if "shape" in model else lambda each: each
    cells = [wrap(getattr(keras.layers, layer)(4, return_sequences=True, **options)) for _ in range(2)]
    network = keras.Sequential(
        [keras.Input((5, 3)), *cells, keras.layers.TimeDistributed(keras.layers.Dense(2))]
    )
    rng = np.random.default_rng(0)
    network.set_weights([rng.normal(size=each.shape) / 2 for each in network.weights])
    network.save_weights(tmp_path / "a.weights.h5")
    (sim := recurrent(**model)).load_weights(tmp_path / "a.weights.h5")
    assert sim.loss == pytest.approx(error_of(network(np.array(STEPS["inputs"])), STEPS), rel=1e-5)
    assert "vars/0” has shape [3, " in refused(tmp_path / "a.weights.h5", recurrent(**model, hidden=5))


def test_a_trained_keras_model_loads_from_its_whole_file(tmp_path):
    import keras

    hidden = [keras.layers.Dense(4, "tanh", name=name) for name in "cba"]
    network = keras.Sequential(
        [keras.Input((3,)), *hidden, keras.layers.Dropout(0.1), keras.layers.Dense(2, "sigmoid")]
    )
    network.compile("adam", "mse", metrics=["mae"])
    network.train_on_batch(np.array(ROWS["inputs"]), np.array(ROWS["targets"]))
    network.save(tmp_path / "a.keras")
    (sim := mlp()).load_weights(tmp_path / "a.keras")
    assert sim.loss == pytest.approx(error_of(network(np.array(ROWS["inputs"])), ROWS), rel=1e-5)


def test_the_command_loads_weights(tmp_path):
    trained = simulator.load("mlp-xor")
    trained.train(20)
    trained.save_weights(tmp_path / "a.safetensors")

    def run(scene):
        command = ["load", scene, tmp_path / "a.safetensors", "--out", tmp_path / "a.json", "--json"]
        return subprocess.run([sys.executable, "-m", "simulator", *command], capture_output=True, text=True)

    failed = run("mlp-spiral")
    assert failed.returncode == 2 and failed.stderr.count("\n") == 1 and not (tmp_path / "a.json").exists()
    assert (
        json.loads(run("mlp-xor").stdout)["loss"] == simulator.load(tmp_path / "a.json").loss == trained.loss
    )


def test_the_window_loads_weights(open_window, tmp_path, monkeypatch):
    user, other = open_window(mlp()), mlp(seed=1)
    before = user.sim.loss
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "a.npz"), ""))
    user.press("Ctrl+Shift+L")
    assert "cannot be read" in user.notice
    other.save_weights(tmp_path / "a.npz")
    user.press("Ctrl+Shift+L")
    assert user.sim.loss == other.loss and "are loaded" in user.notice
    user.press("Ctrl+Z")
    assert user.sim.loss == before
