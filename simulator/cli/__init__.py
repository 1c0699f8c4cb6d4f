"""The `tickgrad` command."""

from __future__ import annotations

import gc
import io
import os
import sys

import simulator
from simulator.engine.errors import InputError
from simulator.scene import library

FIRST_SCENE = "lstm-gates"


def main() -> None:
    # Qt and NumPy start no faster for having a pool of BLAS threads, and training uses one anyway.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading makes no garbage, and looking for some would take a tenth of the start.
    gc.set_threshold(200_000)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may not know every character of a title
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(_run(sys.argv[1:]))
    except InputError as error:
        print("tickgrad:", *str(error).split(), file=sys.stderr)
        sys.exit(2)


def _run(arguments: list[str]) -> int:
    scene, *more = arguments or [FIRST_SCENE]
    if not more and not scene.startswith("-") and (scene.endswith(".json") or scene in library.names()):
        # The usual start has nothing to parse, and need not wait for typer.
        simulator.show(simulator.load(scene))
        return 0

    import typer

    from simulator.cli.commands import app

    command = typer.main.get_command(app)
    if not (scene in getattr(command, "commands", ()) or scene.startswith("-")):
        arguments = ["open", *arguments]
    if arguments[0] == "open" and len(arguments) > 1:
        from simulator.data.files import is_data_file

        if is_data_file(arguments[1]):
            arguments = ["data", *arguments[1:], "--show"]
    try:
        return command.main(arguments, "tickgrad", standalone_mode=False) or 0
    except typer.TyperException as error:
        raise InputError(error.format_message()) from None
