"""The command that loads weights into a scene."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from simulator.cli.common import Json, Scene, load_scene, print_json, refuse_overwriting


def load(
    scene: Scene,
    weights: Annotated[
        Path, typer.Argument(metavar="WEIGHTS", help=".safetensors, .npz, .weights.h5 or .keras")
    ],
    out: Annotated[Path | None, typer.Option(help="Save the scene with those weights here.")] = None,
    as_json: Json = False,
) -> None:
    """Load weights from PyTorch, NumPy or Keras into a scene, and print its loss."""
    refuse_overwriting(weights, "weights", out)
    sim = load_scene(scene, out)
    remark = sim.load_weights(weights)
    if out:
        sim.save(out)
    if as_json:
        print_json(loss=sim.loss, weights=sim.weights(), remark=remark)
    else:
        print(f"Loaded {len(sim.state.weights):,} weights. The loss is {sim.loss:.9g}. {remark}".strip())
