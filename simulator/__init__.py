"""Tickgrad's Python API. Importing it is quick: NumPy and Qt load on first use."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from simulator.scene.simulation import Simulation

__all__ = ["load", "show"]


def load(scene: str | Path) -> Simulation:
    """Open a scene file, or a bundled scene by name."""
    from simulator.scene.simulation import Simulation

    return Simulation.open(scene)


def show(simulation: Simulation) -> None:
    """Open the window, and return when it closes."""
    from simulator.ui.application import run

    run(simulation)
