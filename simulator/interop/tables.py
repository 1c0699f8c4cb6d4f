"""Tensors and histories as CSV. Numbers keep every digit, and no text can pass for a formula."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from simulator.scene import references
from simulator.scene.simulation import Simulation

Row = Sequence[object]


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell


def write_csv(path: Path, rows: Iterable[Row], encoding: str = "utf-8") -> Iterator[int]:
    """It yields the number of rows written, now and then."""
    with path.open("w", newline="", encoding=encoding) as file:
        writer = csv.writer(file)
        for count, row in enumerate(rows):
            writer.writerow(map(_as_text, row))
            if not count % 200:
                yield count


def tensor_rows(sim: Simulation, name: str) -> list[list[float]]:
    """With no header, so that it pastes back. Without a time step, a sequence has a row for each."""
    if name in sim.shown.graph.stacks:
        return np.atleast_2d(sim.shown.graph.weight(sim.state.weights, name)).tolist()
    reference = references.parse(name, sim.timeline)
    node = sim.shown.graph[reference.place.node]
    if "=" not in name and reference.flat is None:
        reference = reference._replace(place=reference.place._replace(time=None))
    values = reference.values(sim.moment)
    return values.reshape(-1, min(len(values), node.shape[-1])).tolist()


def history_rows(sim: Simulation) -> Iterator[Row]:
    """Every step of the current run and of those compared with it. Readings are taken at some steps only."""
    runs = [run for run in sim.runs if run.compared or run is sim.run]
    keys = list(dict.fromkeys(key for run in runs for point in run.checkpoints for key in point.readings))
    yield ["run", "step", "batch loss", "gradient length", *(key.replace("/", " ") for key in keys), "edit"]
    for run in runs:
        readings = {point.step: point.readings for point in run.checkpoints}
        notes = {edit.step: edit.note for edit in run.edits}
        for step, record in enumerate([*run.history.rows.tolist(), [None, None]]):
            yield [run.name, step, *record, *map(readings.get(step, {}).get, keys), notes.get(step)]
