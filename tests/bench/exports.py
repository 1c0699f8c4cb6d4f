"""Each export, on a small scene and on an LSTM of 256 units over 200 steps."""

import tempfile
import time
from pathlib import Path

import simulator
from tests.bench.window import report

CASES = {
    "png": ("tick", ".png"),
    "svg": ("tick", ".svg"),
    "pdf": ("tick", ".pdf"),
    "lesson pdf": ("lesson", ".pdf"),
    "worksheet": ("worksheet", ".pdf"),
    "latex": ("step", ".tex"),
    "markdown": ("step", ".md"),
    "tensor csv": ("W_h", ".csv"),
    "history csv": ("history", ".csv"),
}


def _scenes():
    from simulator.engine.ticks import Cursor
    from simulator.scene import stops
    from simulator.scene.lesson import Lesson
    from simulator.ui.application import application

    application()
    for size in ("small", "large"):
        sim = simulator.load("lstm-gates")
        sim.teach("", Lesson(), sim.exercise.changed(blanks=("h[1] t=1", "gradient c[1] t=2")))
        if size == "large":
            sim.change("training", batch_size=4, learning_rate=0.01)
            sim.change("data", length=200)
            sim.change("model", hidden=256)
        sim.train(100)
        for share in (0.1, 0.3, 0.5, 0.7, 0.9):
            sim.seek(Cursor(int(share * len(sim.timeline))))
            stops.record(sim)
        yield size, sim


def _seconds(sim, path, **request):
    from simulator.render.export import Request, export

    began = time.perf_counter()
    list(export(sim, path, Request(**request)))
    return time.perf_counter() - began


def export_s():
    with tempfile.TemporaryDirectory() as folder:
        return report(
            "export_s",
            {
                f"{size} {name}": _seconds(sim, Path(folder) / f"out{suffix}", what=what)
                for size, sim in _scenes()
                for name, (what, suffix) in CASES.items()
            },
        )


def video_speed():
    """Seconds of 1080p video made in a second."""
    import av

    results = {}
    with tempfile.TemporaryDirectory() as folder:
        for size, sim in _scenes():
            for what, suffix in (
                (what, suffix) for what in ("ticks", "lesson", "training") for suffix in (".mp4", ".gif")
            ):
                path = Path(folder) / f"out{suffix}"
                taken = _seconds(sim, path, what=what, size=(1920, 1080), ticks=(150, 170))
                with av.open(path) as video:
                    results[f"{size} {what}{suffix}"] = video.duration / av.time_base / taken
    return report("video_speed", results, worst=min)
