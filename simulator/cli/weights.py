"""The command that loads weights into a scene."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

import simulator


def load(
    scene: Annotated[
        str, typer.Argument(metavar="SCENE", help="A scene file, or the name of a bundled scene.")
    ],
    weights: Annotated[
        Path, typer.Argument(metavar="WEIGHTS", help=".safetensors, .npz, .weights.h5 or .keras")
    ],
    out: Annotated[Path | None, typer.Option(help="Save the scene with those weights here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")] = False,
) -> None:
    """Load weights from PyTorch, NumPy or Keras into a scene, and print its loss."""
    from simulator.scene.arrays import listed

    sim = simulator.load(scene)
    remark = sim.load_weights(weights)
    if out:
        sim.save(out)
    if as_json:
        print(json.dumps(listed({"loss": sim.loss, "weights": sim.weights(), "remark": remark})))
    else:
        print(f"Loaded {len(sim.state.weights):,} weights. The loss is {sim.loss:.9g}. {remark}".strip())
