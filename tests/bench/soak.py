"""An hour of playing and training one scene, to see whether anything piles up."""

import gc
import sys
from itertools import cycle

import numpy as np

import simulator
from tests.bench.window import _event_loop, opened

MINUTES, WARMING_UP = 60, 15
STEPS_A_SECOND = 200  # so that the run's own record of losses stays at a few megabytes


def soak():
    import psutil
    from PySide6.QtWidgets import QApplication

    sim, own, readings = simulator.load("lstm-gates"), psutil.Process(), []
    sim.look(plan=sim.view.plan.changed(pace=STEPS_A_SECOND, stop_after=None))
    with opened(sim) as window:
        window.player.set_speed(99)
        for minute, page in zip(range(MINUTES), cycle(["plots", "time", "surface", "compare", "diagram"])):
            for shown, activity in [("diagram", "play"), (page, "train")]:
                window.commands[shown].trigger()
                window.commands[activity].trigger()
                _event_loop(30)
                assert window.player.is_playing or window.live.is_running
                window.workspace.interrupted.emit()
            gc.collect()
            family = [own, *own.children(recursive=True)]
            megabytes = sum(each.memory_info().rss for each in family) / 1e6
            readings.append((megabytes, len(QApplication.allWidgets()), len(family)))
            print(f"  minute {minute + 1}, step {sim.step:,}: {readings[-1]}", file=sys.stderr, flush=True)
    growth = np.mean(readings[-5:], axis=0) - np.mean(readings[WARMING_UP - 5 : WARMING_UP], axis=0)
    return dict(zip(("soak_mb", "soak_widgets", "soak_processes"), growth, strict=True))
