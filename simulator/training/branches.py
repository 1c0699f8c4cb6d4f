"""Several runs side by side."""

from dataclasses import replace

from simulator.engine.words import tr
from simulator.training.run import Run

MOST_COMPARED = 4


def with_edit(runs: tuple[Run, ...], current: int, edited: Run) -> tuple[tuple[Run, ...], int]:
    """An edit in the past starts a branch, and the old run stays."""
    if edited.end == runs[current].end:
        return (*runs[:current], edited, *runs[current + 1 :]), current
    return with_run(runs, edited, tr(" (from step {end:,})", end=edited.end)), len(runs)


def with_run(runs: tuple[Run, ...], new: Run, remark: str = "") -> tuple[Run, ...]:
    """The new run is compared. If that makes too many, the oldest leaves the comparison."""
    compared = [run for run in runs if run.compared][1 - MOST_COMPARED :]
    kept = (replace(run, compared=False) if run.compared and run not in compared else run for run in runs)
    number = len(runs) + 1
    while any(run.name.split(" (")[0] == f"Run {number}" for run in runs):
        number += 1
    return (*kept, replace(new, name=f"Run {number}{remark}", compared=True, archived=False))
