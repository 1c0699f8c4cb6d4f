"""A scene for a user's data, with a model that fits it."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import Any

from simulator.data import Dataset
from simulator.data.files.choices import Choices, Reading
from simulator.data.files.preparing import prepare
from simulator.data.files.sources import Source, read
from simulator.data.imported import Imported
from simulator.models import MODELS, Signature
from simulator.scene import edits
from simulator.scene.document import Scene
from simulator.scene.simulation import Simulation
from simulator.scene.validation import chosen, unknown, validated
from simulator.scene.view import Plan, View
from simulator.training.run import Run
from simulator.training.settings import Training

_STEPS = {"table": 1_000, "series": 600, "picture": 10_000}  # after which Train stops; otherwise 2,000


def _model_for(form: str, data: Signature) -> dict[str, Any]:
    """Small enough to read in the diagram, and large enough to learn."""
    if form == "table":
        return {"kind": "mlp", "layers": (1, 8 if max(data.inputs, data.outputs) <= 32 else 32, 1)}
    if form == "picture":
        return {"kind": "mlp", "layers": (2, 12, 12, 12, 1), "activation": "relu"}
    if form == "pattern":
        return {"kind": "hopfield"}
    if form == "sound":
        return {"kind": "wavenet", "channels": 12, "dilations": (1, 2, 4, 8, 16), "temperature": 0.7}
    if form == "series":
        return {"kind": "recurrent", "cell": "lstm", "hidden": 6}
    temperature = 0.0 if form == "pairs" else 0.7
    return {"kind": "recurrent", "cell": "gru", "hidden": 32, "embedding": 12, "temperature": temperature}


def new_scene(task: Imported, data: Dataset) -> Simulation:
    model = chosen(MODELS, "kind", _model_for(task.form, data.signature), "model")
    training = Training()
    if task.form != "pattern":
        batch = 64 if task.form == "picture" else 16 if task.form == "sound" else 32
        clip = 5.0 if data.signature.length else None
        training = Training(
            optimizer="adam", learning_rate=0.01, batch_size=batch, clip=clip, over_time="mean"
        )
    setup = edits.fitting(model, task, data, training)
    run = Run.starting(setup, setup.first_state())
    title = Path(task.file).stem[:200]
    view = View(plan=Plan(stop_after=_STEPS.get(task.form, 2_000)))
    return Simulation(Scene(title, task.summary(data), (run,), 0, run.checkpoints[0], view))


def split_options(options: dict[str, Any]) -> tuple[Reading, Choices]:
    known = [*Reading.model_fields, *Choices.model_fields]
    for name in options.keys() - known:
        raise unknown("option", name, known, "")
    if isinstance(options.get("inputs"), str):
        options = options | {"inputs": [options["inputs"]]}
    reading = {name: value for name, value in options.items() if name in Reading.model_fields}
    others = {name: value for name, value in options.items() if name not in reading}
    return validated(Reading, reading, ""), validated(Choices, others, "")


def from_file(file: str | Path, **options: Any) -> Simulation:
    reading, choices = split_options(options)
    task, data = prepare(read(Source.at(file), reading), choices)
    sim = new_scene(task, data)
    for note in task.notes:  # there is no preview to show them in
        logging.getLogger("tickgrad").warning("%s: %s", task.file, note)
    return sim
