"""How long each feature keeps the window from answering, at a classroom size and at ten times that."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import simulator
from tests.bench.window import _event_loop, opened, report


def longest_pause(act, seconds=0.3):
    """In ms, between two turns of the event loop, from `act` until `seconds` after it."""
    from PySide6.QtCore import Qt, QTimer

    turns = [time.perf_counter()]
    heartbeat = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heartbeat.timeout.connect(lambda: turns.append(time.perf_counter()))
    heartbeat.start()
    act()
    _event_loop(seconds)
    heartbeat.stop()
    return np.diff(turns).max() * 1000


def _scenes():
    """The larger of each pair has about ten times the weights."""
    for size, units, hidden, width in [("classroom", 7, 5, 10), ("ten times", 26, 18, 32)]:
        mlp, lstm, gpt = (
            simulator.load(name).without_history() for name in ("mlp-spiral", "lstm-gates", "tiny-gpt")
        )
        mlp.change("model", layers=(2, units, units, 1))
        lstm.change("model", hidden=hidden)
        gpt.change("model", width=width, hidden=2 * width)
        for name, sim in [("mlp", mlp), ("lstm", lstm), ("gpt", gpt)]:
            sim.train(500)
            yield f"{size} {name}", sim


def _features(window, folder):
    from PySide6.QtCore import QPoint, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from simulator.diagram.shapes import Grid
    from simulator.scene import answers

    def press(*names):
        for name in names:
            window.commands[name].trigger()
            QApplication.processEvents()

    def hover():
        view = window.stage.diagram
        for grid in [shape for shape in view.picture.shapes if isinstance(shape, Grid)][::3]:
            QTest.mouseMove(
                view, QPoint(*map(round, view.camera.to_screen(grid.slot_rect(0).centre, view.extent)))
            )
            _event_loop(0.01)

    def gallery():
        QTimer.singleShot(2_500, lambda: QApplication.activeModalWidget().reject())
        press("gallery")

    def compare():
        press("compare", "add_run", "add_run", "add_run", "train")
        _event_loop(2)
        press("train", "diagram")

    do, path = window.workspace.do, Path(folder) / "mine.scene.json"
    yield "hover", lambda: (press("last"), hover())
    yield "number ticks", lambda: press("number", *["back"] * 30)
    yield "save", lambda: window.documents._save_to(path)
    yield "open", lambda: window.documents.open(str(path))
    yield "a setting", lambda: do(window.sim.change, "training", optimizer="momentum", batch_size=7)
    yield "surface", lambda: (press("surface"), _event_loop(1))
    yield "plots", lambda: press("plots")
    yield "four runs", compare
    if window.sim.setup.data.vocabulary:
        yield "generation", lambda: do(answers.ask, window.sim, "anna")
    yield "present", lambda: press("present_here", "forward", "present_here")
    yield "gallery", gallery


def pause_ms():
    results = {}
    for name, sim in _scenes():
        with tempfile.TemporaryDirectory() as folder, opened(sim, "diagram") as window:
            results |= {f"{name} {feature}": longest_pause(act) for feature, act in _features(window, folder)}
    return report("pause_ms", results)


def command_s():
    def seconds(command):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "simulator", *command.split()], check=True, capture_output=True)
        return time.perf_counter() - began

    commands = ["--help", "scenes", "trace lstm-gates", "trace transformer", "train mlp-spiral --steps 10000"]
    return report("command_s", {command: min(seconds(command) for _ in range(2)) for command in commands})
