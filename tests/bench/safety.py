"""The long versions of the tests in tests/safety. Each raises if it finds a fault."""

import random
import sys
import tempfile
from pathlib import Path

import simulator


def kills(count=100):
    from tests.safety import killing

    rng = random.Random(0)
    for k in range(count):
        with tempfile.TemporaryDirectory() as folder:
            killing.assert_nothing_is_lost(killing.ACTIVITIES[k % 3], Path(folder), rng.uniform(0, 0.5))
    return {"kills": count}


def refuse_s():
    from tests.safety import oversized

    with tempfile.TemporaryDirectory() as folder:
        oversized.write_all(Path(folder))
        return {"refuse_s": max(seconds for _, seconds in oversized.refusals(folder).values())}


def fuzzed_scenes(count=5_000):
    from simulator.ui.application import open_window
    from tests.safety import fuzzing

    window, opened, errors = open_window(simulator.load("neuron")), 0, []
    usual, sys.excepthook = sys.excepthook, lambda _, error, __: errors.append(error)
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(count):
            opened += fuzzing.try_scene(seed, window, Path(folder))
            if errors:
                sys.excepthook = usual
                raise AssertionError(f"seed {seed}") from errors[0]
    sys.excepthook = usual
    window.hide()
    return {"fuzzed_scenes": count, "fuzzed_scenes_opened": opened}
