"""Tickgrad's Python API. Importing it is quick: NumPy and Qt load on first use."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from simulator.scene.gpt2.simulation import Gpt2Simulation
    from simulator.scene.simulation import Simulation

__all__ = ["from_data", "from_gpt2", "from_torch", "load", "show"]


def load(scene: str | Path) -> Simulation:
    """Open a scene file, or a bundled scene by name. A data file gets the scene that `from_data` makes."""
    from simulator.data.files import is_data_file
    from simulator.scene.simulation import Simulation

    return from_data(scene) if is_data_file(scene) else Simulation.open(scene)


def from_data(file: str | Path, **choices: Any) -> Simulation:
    """A table, text, sound or picture with a model that fits it. The choices are those of `tickgrad data`."""
    from simulator.scene.importing import from_file

    return from_file(file, **choices)


def from_gpt2(source: str | Path, prompt: str | None = None, download: bool = False) -> Gpt2Simulation:
    """Open GPT-2 weights by hub name or from a folder. Nothing is fetched unless `download` says so."""
    from simulator.scene.gpt2.simulation import Gpt2Simulation

    return Gpt2Simulation.from_source(source, prompt, download)


def from_torch(
    module: Any, inputs: Any, targets: Any, loss: str = "mse", learning_rate: float = 0.1
) -> Simulation:
    """A scene that trains a copy of an nn.Module, by plain SGD on the whole batch.

    `inputs` is a tensor or a tuple of them. `loss` is "mse", "cross_entropy" or "half_sse".
    """
    from simulator.engine.backends import import_torch

    import_torch()
    from simulator.interop.importing.scene import import_module

    return import_module(module, inputs, targets, loss, learning_rate)


def show(simulation: Simulation) -> None:
    """Open the window. A script waits until it closes; IPython and Jupyter go on beside it."""
    from simulator.ui.application import run
    from simulator.ui.notebook import show_beside_prompt

    if not show_beside_prompt(simulation):
        run(simulation)
