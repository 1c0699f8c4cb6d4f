"""Tickgrad's Python API. Importing it is quick: NumPy and Qt load on first use."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from simulator.scene.simulation import Simulation

__all__ = ["from_torch", "load", "show"]


def load(scene: str | Path) -> Simulation:
    """Open a scene file, or a bundled scene by name."""
    from simulator.scene.simulation import Simulation

    return Simulation.open(scene)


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
