"""Applying typed equations, and writing a script."""

import tempfile
import time
from pathlib import Path

import simulator
from simulator.diagram.compose import diagram_of
from tests.bench.window import report
from tests.making import scene


def _seconds(work, *details):
    began = time.perf_counter()
    work(*details)
    return time.perf_counter() - began


def equations_ms():
    """From new text to its diagram's shapes, at the limit of 100 operations."""

    def apply(sim, text):
        sim.change("model", equations=text)
        diagram_of(sim)

    texts = {
        "formula": "+".join(f"x{k}*y{k}" for k in range(50)),
        "custom-cell": "h = W x + " + "+".join(f"tanh(U{k} h)" for k in range(33)),
    }
    times = {name: 1000 * _seconds(apply, simulator.load(name), text) for name, text in texts.items()}
    return report("equations_ms", times)


def script_s():
    """A million weights, with Adam's state."""
    sim = scene({"kind": "mlp", "layers": [2, 1000, 1000, 1]}, {"task": "moons"}, {"optimizer": "adam"})
    sim.train(1)
    with tempfile.TemporaryDirectory() as folder:
        return report("script_s", {"mlp": _seconds(sim.save_script, Path(folder) / "train.py")})
