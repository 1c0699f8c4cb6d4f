"""The long run of the property test: `python -m tests.bench.wander 100000 --seed 0`."""

import argparse
import gc
import os
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from pathlib import Path

ACTIONS_A_SEED = 100
SEEDS_A_REPORT = 10


def resources():
    import psutil
    from PySide6.QtWidgets import QApplication

    gc.collect()
    own = psutil.Process()
    return (
        f"{own.memory_info().rss / 1e6:.0f} MB, {len(QApplication.allWidgets())} widgets, "
        f"{len(gc.get_objects()):,} objects, {len(own.children(recursive=True))} child processes"
    )


def wander(count, first_seed, folder):
    """In one window throughout, so that leaks add up. Returns how often each fault was met."""
    import simulator
    from simulator.ui.application import open_window
    from tests.wander import Wanderer

    window = open_window(simulator.load("neuron"))
    wanderer, faults, seed = Wanderer(window, folder), Counter(), first_seed
    while wanderer.count < count:
        try:
            wanderer.walk(seed, min(ACTIONS_A_SEED, count - wanderer.count))
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__} at {where.filename}:{where.lineno}: {str(error)[:20]}"
            faults[kind] += 1
            print(f"Seed {seed}: {kind}", flush=True)
            if faults[kind] == 1:
                traceback.print_exception(error, limit=-7, file=sys.stdout)
        seed += 1
        if seed % SEEDS_A_REPORT == 0 or wanderer.count >= count:
            print(f"{wanderer.count:,} actions, {faults.total()} faults, {resources()}", flush=True)
    window.live.close()
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Random actions in the window. Status 1 if any is faulty.")
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=0, help="the first; each makes 100 actions")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    warnings.simplefilter("error", RuntimeWarning)
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["XDG_CONFIG_HOME"] = temporary
        sys.exit(bool(wander(options.count, options.seed, Path(temporary))))
