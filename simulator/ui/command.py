"""One row of the table of actions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from simulator.scene.simulation import Simulation
    from simulator.ui.window import Window


class Need(NamedTuple):
    """In a scene without it, a command is grey in its menu, and its key gives the reason."""

    is_met: Callable[[Simulation], object]
    reason: str


class Command(NamedTuple):
    name: str
    text: str
    keys: str  # alternatives have " | " between them
    run: Callable[[Window], object]
    short: str = ""  # on a button
    checked: Callable[[Window], bool] | None = None
    interrupts: bool = False  # whether it stops playing and training first
    edits: bool = True  # false if it leaves the scene alone, or reports by itself
    when: Callable[[Window], bool] | None = None  # it can be used, if not always
    needs: Need | None = None


def step(
    name: str, text: str, keys: str, run: Callable[[Window], object], short: str = "", **more: Any
) -> Command:
    return Command(name, text, keys, run, short, interrupts=True, **more)


def aside(name: str, text: str, keys: str, run: Callable[[Window], object], **more: Any) -> Command:
    return Command(name, text, keys, run, edits=False, **more)
