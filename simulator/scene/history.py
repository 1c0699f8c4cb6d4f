"""Runs in a scene file: their edits, checkpoints and losses."""

from __future__ import annotations

from typing import Any

import numpy as np
from pydantic import Field

from simulator.data import Dataset, Task
from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.models import Record
from simulator.scene import arrays
from simulator.scene.sections import Json, read_data, read_setup, write_data, write_setup
from simulator.scene.validation import validated
from simulator.training.run import Checkpoint, Edit, History, Run
from simulator.training.setup import State

SAVED_CHECKPOINT_BYTES = 4_000_000


class _Stretch(Record):
    """An edit, and the checkpoints that follow it, each field with one row for each."""

    note: str = ""
    model: Json
    data: int = Field(ge=0)  # which of the history's datasets
    training: Json
    held: list[Any] = Field(default_factory=list)
    clocks: Any  # step, seconds, samples
    machines: list[tuple[int, str]]  # from which checkpoint on, which machine
    weights: Any
    memory: Json
    readings: Json


class _Run(Record):
    name: str
    compared: bool
    archived: bool = False
    pretrained: bool = False
    record: Any
    stretches: list[_Stretch] = Field(min_length=1)


class _History(Record):
    run: int = Field(ge=0)
    step: int = Field(ge=0)
    datasets: list[Json]
    runs: list[_Run] = Field(min_length=1)


def write_history(
    runs: tuple[Run, ...], current: int, here: Checkpoint, budget: int = SAVED_CHECKPOINT_BYTES
) -> Json:
    datasets: dict[tuple[Task, Dataset], int] = {}
    written = []
    for index, run in enumerate(runs):
        run = run.thinned(budget // len(runs) // (run.checkpoints[-1].size + 100))
        run = run.including(here) if index == current else run
        stretches = []
        for edit, stop in zip(run.edits, [*(edit.step for edit in run.edits[1:]), run.end + 1], strict=True):
            data = datasets.setdefault((edit.setup.task, edit.setup.data), len(datasets))
            points = [each for each in run.checkpoints if edit.step <= each.step < stop]
            stretches.append(
                {"note": edit.note, "data": data} | write_setup(edit.setup) | _write_checkpoints(points)
            )
        record = arrays.encode(run.history.rows, packed=True)
        written.append(
            {
                "name": run.name,
                "compared": run.compared,
                "archived": run.archived,
                "pretrained": run.pretrained,
                "record": record,
                "stretches": stretches,
            }
        )
    data_sections = [write_data(*each, packed=True) for each in datasets]
    return {"run": current, "step": here.step, "datasets": data_sections, "runs": written}


def _write_checkpoints(points: list[Checkpoint]) -> Json:
    def packed(rows: list[Any]) -> Any:
        return arrays.encode(np.array(rows), packed=True)

    taken = [{key: value for key, value in each.readings.items() if not np.isnan(value)} for each in points]
    read = dict.fromkeys(key for each in taken for key in each)
    return {
        "clocks": packed([(each.step, each.seconds, each.samples) for each in points]),
        "machines": [
            (k, each.machine)
            for k, each in enumerate(points)
            if not k or each.machine != points[k - 1].machine
        ],
        "weights": packed([each.state.weights for each in points]),
        "memory": {
            name: packed([each.state.memory[name] for each in points])
            for name in sorted(points[0].state.memory)
        },
        "readings": {key: packed([each.get(key, np.nan) for each in taken]) for key in read},
    }


def read_history(section: Json) -> tuple[tuple[Run, ...], int, int]:
    """The runs, which of them is current, and its step."""
    history = validated(_History, section, "history")
    if any("inputs" not in each and each.get("task") != "none" for each in history.datasets):
        raise InputError(
            tr("is missing"), "history.datasets.inputs"
        )  # or a short file could generate any amount
    try:
        datasets = [read_data(each) for each in history.datasets]
        runs = tuple(_read_run(run, datasets) for run in history.runs)
    except InputError as error:
        raise InputError(str(error), "history") from None
    if history.run >= len(runs) or runs[history.run].checkpoint_before(history.step).step != history.step:
        raise InputError(tr("points at a run or a step that is not there"), "history")
    return runs, history.run, history.step


def _read_run(saved: _Run, datasets: list[tuple[Task, Dataset]]) -> Run:
    edits, points = [], []
    for stretch in saved.stretches:
        if stretch.data >= len(datasets):
            raise InputError(tr("there is no dataset {data}", data=stretch.data))
        setup = read_setup(stretch.model, datasets[stretch.data], stretch.training, stretch.held)
        clocks = arrays.decode(stretch.clocks, "clocks")
        if clocks.ndim != 2 or clocks.shape[1] != 3 or not clocks.size or not np.isfinite(clocks).all():
            raise InputError(tr("should be rows of step, seconds and samples"), "clocks")
        count, precision = len(clocks), setup.training.precision
        weights = arrays.decode(stretch.weights, "weights", (count, setup.graph.weight_count)).astype(
            precision
        )
        memory = {
            name: arrays.decode(stretch.memory.get(name), f"memory.{name}", (count, *empty.shape)).astype(
                precision
            )
            for name, empty in setup.empty_memory().items()
        }
        readings = {
            key: arrays.decode(rows, f"readings.{key}", (count,)) for key, rows in stretch.readings.items()
        }
        machines, machine = dict(stretch.machines), ""
        edits.append(Edit(int(clocks[0, 0]), setup, stretch.note))
        for k, (step, seconds, samples) in enumerate(clocks.tolist()):
            state = State(int(step), weights[k], {name: np.asarray(rows[k]) for name, rows in memory.items()})
            taken = {key: float(rows[k]) for key, rows in readings.items() if not np.isnan(rows[k])}
            if taken:  # NaN marks what was not read, but the loss always is
                taken.setdefault("loss/training", np.nan)
            machine = machines.get(k, machine)
            points.append(Checkpoint(state, seconds, int(samples), taken, machine))
    steps = [each.step for each in points]
    if steps[0] != 0 or steps != sorted(set(steps)):
        raise InputError(tr("steps should rise from 0"), "clocks")
    history = History().extended(arrays.decode(saved.record, "record", (steps[-1], 2)))
    return Run(
        tuple(edits), tuple(points), history, saved.name, saved.compared, saved.archived, saved.pretrained
    )
