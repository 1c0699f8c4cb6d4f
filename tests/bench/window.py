"""Timings of the real window at 1920×1080. A frame is its pending work and a full repaint."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

import simulator
from simulator.scene import library

SCENES = library.names()
FRAME = 1 / 60
BETWEEN_KEYS = 0.1  # seconds: a very quick finger


def report(name, results, worst=max):
    for case, value in results.items():
        print(f"  {name:<12} {Path(case).name:<40} {value:8.2f}", file=sys.stderr)
    return {name: worst(results.values())}


@contextmanager
def opened(sim, page=None):
    from PySide6.QtCore import QPoint
    from PySide6.QtTest import QTest

    from simulator.ui.application import open_window

    if page:
        sim.look(page=page)
    window = open_window(sim)
    window.resize(1920, 1080)
    QTest.qWaitForWindowActive(window, 1000)
    QTest.qWait(50)
    for corner in (4, 3):  # onto the diagram, as a user's is. Qt drops a move to where the last one went
        QTest.mouseMove(window.windowHandle(), window.stage.diagram.mapTo(window, QPoint(corner, corner)))
    assert not window.menuBar().underMouse()
    yield window
    window.live.close()
    window.hide()
    window.deleteLater()
    QTest.qWait(1)


def timed(window, act):
    """Qt would skip opaque children, so each of those is marked for repainting too."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QWidget

    opaque = [
        each
        for each in window.findChildren(QWidget)
        if each.isVisible()
        and (each.autoFillBackground() or each.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent))
    ]
    began = time.perf_counter()
    act()
    for each in (window, *opaque):
        each.update()
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def frames(window, count, act=lambda k: None):
    """At 60 frames a second, with the window's own timers running."""
    times = []
    for k in range(count):
        times.append(timed(window, lambda k=k: act(k)))
        time.sleep(max(0, FRAME - times[-1] / 1000))
    return np.percentile(times, 95)


def _drag(view, start, to):
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    def act(k):
        if k == 0:
            QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(view, start + QPoint(*map(round, to(k))))

    return act


def _release(view):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    QTest.mouseRelease(view, Qt.MouseButton.LeftButton)


def _moving_frames(window):
    from PySide6.QtCore import QPoint

    view, found = window.stage.diagram, {}
    window.player.toggle()
    found["playing"] = frames(window, 150)
    window.player.pause()
    found["zooming"] = frames(window, 90, lambda k: view.zoom(1.03 if k < 30 or k >= 75 else 1 / 1.03))
    view.zoom(1.4)
    found["panning"] = frames(
        window, 90, _drag(view, QPoint(3, 3), lambda k: (250 * np.sin(k / 14), 120 * np.sin(k / 9)))
    )
    _release(view)
    view.fit()
    return found


def _training_frames(window):
    window.sim.look(plan=window.sim.view.plan.changed(stop_after=None))
    window.live.start()
    frames(window, 40)  # the training process starts
    result = frames(window, 120)
    window.live.stop()
    return result


def frame_ms():
    results = {}
    for name in SCENES:
        sim = simulator.load(name)
        pages = dict.fromkeys(["diagram", sim.view.page, *(["plots"] if name == "mlp-spiral" else [])])
        with opened(sim, "diagram") as window:
            results |= {f"{name} {activity}": value for activity, value in _moving_frames(window).items()}
            for page in pages:
                window.workspace.do(sim.reset)
                window.workspace.do(sim.look, page=page)
                results[f"{name} training, {page}"] = _training_frames(window)
    return report("frame_ms", results)


def tick_ms():
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from simulator.engine.ticks import Cursor

    def press(key):
        _event_loop(BETWEEN_KEYS)
        before = window.sim.moment
        taken = timed(window, lambda: QTest.keyClick(window, key))
        assert window.sim.moment != before
        return taken

    within, across = {}, {}
    for name in SCENES:
        with opened(simulator.load(name), "diagram") as window:
            times, last = [], len(window.sim.timeline) - 1
            for level in ("operation", "number"):
                window.sim.step_by(level)
                for start in np.linspace(0, last - 4, 4).astype(int).tolist():
                    window.workspace.do(window.sim.seek, Cursor(start))
                    _event_loop(BETWEEN_KEYS)
                    times += map(press, [Qt.Key.Key_Right] * 4 + [Qt.Key.Key_Left])
            within[name] = np.percentile(times, 95)
            window.workspace.do(window.sim.seek, Cursor(last))
            across[name] = np.median([press(key) for key in [Qt.Key.Key_Right, Qt.Key.Key_Left] * 2])
    return report("tick_ms", within) | report("next_step_ms", across)


def edit_ms():
    from PySide6.QtCore import QPoint

    from simulator.engine.operands import Cells
    from simulator.engine.ticks import Cursor
    from simulator.scene import selection

    results = {}
    for name in SCENES:
        sim = simulator.load(name)
        sim.seek(Cursor(len(sim.timeline) - 1))  # everything is on show
        with opened(sim, "diagram") as window:
            view, weight = window.stage.diagram, Cells(selection.inspected(sim), (0,))
            window.workspace.do(view.take_camera, view.camera)
            shown = [rect.centre for rect in view.picture.rects_of(weight)]
            shown += [np.average(ends, 0, [0.85, 0.15]) for ends in view.picture.segments_of(weight)]
            if not shown:
                view = window.side.inspector.table
                shown = [view.picture.rects_of(weight)[0].centre]
            start = QPoint(*map(round, view.camera.to_screen(shown[0], view.extent)))
            before = sim.state
            results[name] = frames(window, 80, _drag(view, start, lambda k: (0, -5 - k)))
            _release(view)
            assert not np.array_equal(sim.state.weights, before.weights), name
    return report("edit_ms", results)


def rewind_ms():
    results = {}
    for name in SCENES:
        sim = simulator.load(name)
        sim.train(10_000 - sim.step if sim.step < 10_000 else 0)
        with opened(sim, "diagram") as window:
            steps = np.random.default_rng(0).integers(0, 10_000, 25).tolist()
            results[name] = max(
                timed(window, lambda step=step: window.workspace.do(window.sim.go_to_step, step))
                for step in steps
            )
    return report("rewind_ms", results)


def live_epochs():

    sim = simulator.load("mlp-spiral")
    sim.reset()
    sim.look(plan=sim.view.plan.changed(stop_after=None))
    assert (len(sim.setup.data.training), sim.setup.batch_size, sim.setup.model.layers) == (
        250,
        10,
        (2, 8, 8, 1),
    )
    with opened(sim) as window:
        window.live.start()
        _event_loop(1)
        began, step = time.perf_counter(), sim.step
        _event_loop(5)
        return {"live_epochs": (sim.step - step) / 25 / (time.perf_counter() - began)}


def _event_loop(seconds):
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


def large_open_s():
    sim = simulator.load("lstm-gates")
    sim.change("training", batch_size=4)
    sim.change("data", length=200)
    sim.change("model", hidden=256)
    with tempfile.TemporaryDirectory() as folder, opened(simulator.load("neuron")) as window:
        sim.save(Path(folder) / "large.scene.json")
        seconds = timed(window, lambda: window.documents.open(str(sim.path))) / 1000
        assert window.sim.setup.model.hidden == 256
        return {"large_open_s": seconds} | report("large_frame_ms", _moving_frames(window))


_FIRST_PAINT = """
import os, sys
import simulator.cli
original = simulator.show
def show(sim):
    from simulator.ui.diagram_view import DiagramView
    paint = DiagramView.paintEvent
    DiagramView.paintEvent = lambda view, event: (paint(view, event), os._exit(0))
    sim.look(page="diagram")
    original(sim)
simulator.show = show
simulator.cli.main()
"""


def start_s():
    """With Python's compiled files in place, as they are after an install or a first launch."""
    compiled = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}

    def launch(name):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", _FIRST_PAINT, name], check=True, env=compiled)
        return time.perf_counter() - began

    return report("start_s", {name: np.median([launch(name) for _ in range(3)]) for name in SCENES})


_PEAK = """
import sys
import simulator
from tests.bench import window as bench
sim = simulator.load(sys.argv[1])
sim.look(plan=sim.view.plan.changed(pace=None, stop_after=100_000))
with bench.opened(sim) as window:
    window.live.start()
    while window.live.is_running:
        bench._event_loop(0.2)
    processes = ("self", window.live.worker.process.pid)
    lines = [line for pid in processes for line in open(f"/proc/{pid}/status") if line.startswith("VmHWM")]
    print(sum(int(line.split()[1]) for line in lines) / 1024)
"""


def memory_mb():
    """Linux only. Each process's own peak, added up."""
    return report(
        "memory_mb",
        {name: float(subprocess.check_output([sys.executable, "-c", _PEAK, name])) for name in SCENES},
    )
