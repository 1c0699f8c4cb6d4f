"""The `tickgrad` command, as a shell runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import simulator
from simulator.interop.autograd import gradient_errors
from simulator.scene import library

NO_DISPLAY = {
    key: value
    for key, value in os.environ.items()
    if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
}


def tickgrad(*arguments, python=("-m", "simulator"), **options):
    command = [sys.executable, *python, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **{"env": NO_DISPLAY, **options})


def test_scenes():
    assert [line.split()[0] for line in tickgrad("scenes").stdout.splitlines()] == library.names()


def test_trace():
    found = json.loads(tickgrad("trace", "backprop-by-hand", "--json").stdout)
    assert found["loss"] == pytest.approx(0.298371109)
    assert found["gradients"]["W2"][0][0] == pytest.approx(0.082167041)
    assert found["weights_after"]["W2"][0][0] == pytest.approx(0.35891648) and found["weights_after"][
        "b2"
    ] == [0.6, 0.6]
    assert list(dict.fromkeys(tick["phase"] for tick in found["ticks"])) == [
        "forward",
        "loss",
        "backward",
        "update",
    ]
    assert "z(1) = 0.3775 0.3925" in tickgrad("trace", "backprop-by-hand").stdout


@pytest.mark.parametrize("backend", ["numpy", "torch"])
def test_train(backend, tmp_path):
    found = json.loads(
        tickgrad(
            "train",
            "backprop-by-hand",
            "--steps",
            1,
            "--backend",
            backend,
            "--out",
            tmp_path / "a.json",
            "--json",
        ).stdout
    )
    saved = simulator.load(tmp_path / "a.json")
    assert found["loss"] == pytest.approx(0.2910277737) and (saved.step, saved.weights()["W1"].tolist()) == (
        1,
        found["weights"]["W1"],
    )


@pytest.mark.parametrize(("name", "status"), [("lstm-gates", 0), ("update-too-early", 1)])
def test_check(name, status):
    done = tickgrad("check", name, "--json")
    assert (done.returncode, json.loads(done.stdout)["max_error"] > 1e-9) == (status, status)


@pytest.mark.parametrize("name", [name for name in library.names() if name != "update-too-early"])
def test_every_scenes_gradients_equal_autograds(name):
    sim = simulator.load(name)
    assert sim.setup.graph.changes or max(gradient_errors(sim).values()) < 1e-11


def test_export_needs_no_display(tmp_path):
    for tick in (0, 40):
        assert (
            tickgrad(
                "export", "lstm-gates", tmp_path / f"{tick}.png", "--tick", tick, "--size", "800x450"
            ).returncode
            == 0
        )
    first, later = (QImage(str(tmp_path / f"{tick}.png")) for tick in (0, 40))
    assert (first.width(), first.height()) == (800, 450) and first != later


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("lstm-gate", "Did you mean lstm-gates?"),
        ("train neuron", "--steps"),
        ("train neuron --steps -1", "--steps"),
        ("train neuron --steps 1 --out nowhere/a.json", "folder does not exist"),
        ("export neuron a.bmp", "PNG"),
        ("export neuron a.png --tick 99", "from 0 to 8"),
        ("export neuron a.png --size big", "1920x1080"),
        ("export neuron a.png --size 99999x99999", "10,000"),
        ("trace .", "cannot be read"),
        pytest.param(
            "neuron",
            "no display",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="there always is one"),
        ),
    ],
)
def test_an_error_is_one_line_with_status_2(arguments, cause, tmp_path):
    done = tickgrad(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1) and cause in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "arguments",
    [
        "train a.csv --steps 1 --out a.csv",
        "export a.csv a.csv",
        "data a.csv --out a.csv",
        "load neuron w.npz --out w.npz",
        "load a.csv w.npz --out a.csv",
    ],
)
def test_no_command_writes_over_the_data_or_weights_that_it_reads(arguments, tmp_path):
    (tmp_path / "a.csv").write_text("a,y\n1,2\n2,5\n3,4\n")
    simulator.load("neuron").save_weights(tmp_path / "w.npz")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = tickgrad(*arguments.split(), cwd=tmp_path)
    assert done.returncode == 2 and "file itself" in done.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_scene_can_be_trained_in_place(tmp_path):
    simulator.load("neuron").save(path := tmp_path / "a.json")
    assert tickgrad("train", path, "--steps", 2, "--out", path).returncode == 0
    assert simulator.load(path).step == 2


def test_korean_text_is_exported_without_a_warning(tmp_path):
    done = tickgrad("export", "neuron", tmp_path / "a.md", "--language", "ko")
    assert (done.returncode, done.stderr) == (0, "") and "가중치" in (tmp_path / "a.md").read_text("utf-8")


def test_training_loads_neither_qt_nor_torch():
    program = "import sys, simulator; simulator.load('mlp-xor').train(2)"
    program += "; print({'PySide6', 'torch'} & set(sys.modules))"
    assert tickgrad(python=("-c", program)).stdout == "set()\n"


def test_the_wheel_carries_its_scenes_and_resources(tmp_path):
    checkout, site = Path(__file__).parent.parent, tmp_path / "site"
    installed = tickgrad(
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--target",
        site,
        checkout,
        python=("-m", "pip"),
    )
    assert installed.returncode == 0, installed.stderr
    elsewhere = {"cwd": tmp_path, "env": NO_DISPLAY | {"PYTHONPATH": str(site)}}
    assert (
        str(site)
        in tickgrad(
            python=("-c", "from simulator.scene.library import SCENES; print(SCENES)"), **elsewhere
        ).stdout
    )
    assert (
        tickgrad("export", "lstm-gates", "a.png", **elsewhere).returncode == 0
        and (tmp_path / "a.png").exists()
    )
