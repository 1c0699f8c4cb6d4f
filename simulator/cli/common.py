"""What the commands share."""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import simulator
from simulator.engine.errors import InputError

if TYPE_CHECKING:
    from rich.progress import Progress

    from simulator.scene.simulation import Simulation

Scene = Annotated[str, typer.Argument(metavar="SCENE", help="A scene file, or the name of a bundled scene.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def print_json(**content: Any) -> None:
    from simulator.scene.arrays import listed

    print(json.dumps(listed(content), allow_nan=False))


def refuse_overwriting(file: str | Path, kind: str, out: Path | None) -> None:
    with suppress(OSError):  # if either is missing, nothing can be lost
        if out and out.expanduser().samefile(Path(file).expanduser()):
            raise InputError(f"is the {kind} file itself. Save under another name.", str(out))


def load_scene(scene: str, out: Path | None) -> Simulation:
    """`out` may replace a scene, but not a data file that stands in for one."""
    from simulator.data.files import is_data_file

    if is_data_file(scene):
        refuse_overwriting(scene, "data", out)
    return simulator.load(scene)


def progress_bar(quiet: bool) -> Progress:
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, disable=quiet or not sys.stderr.isatty())
