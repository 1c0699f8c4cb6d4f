"""The `tickgrad` command."""

from __future__ import annotations

import io
import os
import sys


def main() -> None:
    from simulator.engine.errors import InputError

    # Qt and NumPy start no faster for having a pool of BLAS threads, and training uses one anyway.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may not know every character of a title
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(_run(sys.argv[1:]))
    except InputError as error:
        print("tickgrad:", *str(error).split(), file=sys.stderr)
        sys.exit(2)


def _run(arguments: list[str]) -> int:
    import typer

    from simulator.cli import data  # noqa: F401 (importing it adds its command)
    from simulator.cli.commands import app
    from simulator.engine.errors import InputError

    command = typer.main.get_command(app)
    if not arguments or not (
        arguments[0] in getattr(command, "commands", ()) or arguments[0].startswith("-")
    ):
        arguments = ["open", *arguments]
    if arguments[0] == "open" and len(arguments) > 1:
        from simulator.data.files import is_data_file

        if is_data_file(arguments[1]):
            arguments = ["data", *arguments[1:], "--show"]
    try:
        return command.main(arguments, "tickgrad", standalone_mode=False) or 0
    except typer.TyperException as error:
        raise InputError(error.format_message()) from None
