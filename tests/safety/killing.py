"""Kills a real window while it edits, trains or saves. Run as a program, this file is that window."""

import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import simulator
from simulator.scene.recovery import Spare

ACTIVITIES = ("editing", "training", "saving")


def progress_of(sim):
    """Every activity makes this grow."""
    return sim.run.end + round(float(sim.weights()["b2"][0])) * (sim.run.end == 0)


def killed(activity, folder, delay):
    """The file, the spare copies, and how far the work was known to be safe before the kill."""
    path = folder / "mine.scene.json"
    simulator.load("mlp-xor").save(path)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", __name__, activity, str(path)]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as child:
        try:
            safe = int(child.stdout.readline())
            time.sleep(delay)
        finally:
            child.kill()
    return path, [Spare(each.parent) for each in folder.glob("settings/*/unsaved/*/unsaved.scene.json")], safe


def assert_nothing_is_lost(activity, folder, delay):
    path, spares, safe = killed(activity, folder, delay)
    saved, recovered = simulator.load(path), [spare.read() for spare in spares]
    assert max(map(progress_of, [saved, *recovered])) >= safe > 0
    assert activity == "saving" or (len(recovered) == 1 and not progress_of(saved))
    for sim in recovered:
        assert sim.path == path.resolve() and sim.is_modified
        sim.train(1)


def _work(activity, path):
    from PySide6.QtCore import QSettings, QTimer

    from simulator.engine.operands import Place
    from simulator.ui import application, recovery

    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(path.parent / "settings"))
    recovery.LOOK_MS = recovery.REST = recovery.REST_WHILE_TRAINING = 0  # so that kills meet the writing
    window = application.open_window(sim := simulator.load(path))
    values, told = itertools.count(1), []

    def act():
        if activity == "training" and not window.live.is_running:
            window.commands["train"].trigger()
        elif activity == "editing":
            window.workspace.do(sim.set_numbers, Place("b2"), {0: next(values)})
        elif activity == "saving":
            sim.train(200)
            window.commands["save"].trigger()
        files = [path] if activity == "saving" else recovery.folder().glob("*/unsaved.scene.json")
        for file in () if told else files:
            if safe := progress_of(simulator.load(file)):
                told.append(safe)
                print(safe, flush=True)

    timer = QTimer(window, interval=1)
    timer.timeout.connect(act)
    timer.start()
    QTimer.singleShot(60_000, lambda: os._exit(1))  # in case nobody kills it
    application.application().exec()


if __name__ == "__main__":
    _work(sys.argv[1], Path(sys.argv[2]))
