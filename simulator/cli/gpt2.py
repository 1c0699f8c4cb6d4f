"""The `gpt2` command."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from simulator.cli.common import print_json, refuse_overwriting


def _download(name: str) -> None:
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    from simulator.scene.gpt2 import hub, reading

    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        DownloadColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("Downloading", total=None)
        hub.download(
            name, lambda done, total: bar.update(task, completed=done, total=total), reading.read_config
        )


def _agrees(name: str) -> bool:
    from simulator.scene.gpt2.hub import MEGABYTES

    size = f" ({MEGABYTES[name]} MB)" if name in MEGABYTES else ""
    try:
        return sys.stdin.isatty() and typer.confirm(f"Download {name}{size} from Hugging Face?", err=True)
    except typer.Abort:
        return False


def gpt2(
    source: Annotated[
        str, typer.Argument(metavar="SOURCE", help="A hub name, or a folder.")
    ] = "distilbert/distilgpt2",
    prompt: Annotated[str | None, typer.Option(help="The text that the model reads.")] = None,
    download: Annotated[
        bool, typer.Option("--download", help="Fetch missing weights without asking.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(help="Save a scene here, instead of opening the window.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object, instead of opening the window.")
    ] = False,
) -> None:
    """Open real GPT-2 weights."""
    from simulator.scene.gpt2 import hub
    from simulator.scene.gpt2.simulation import Gpt2Simulation

    try:
        hub.folder_of(hub.identified(source))
    except hub.NotDownloaded as missing:
        if not (download or _agrees(missing.name)):
            raise
        _download(missing.name)
    for file in (*hub.FILES, "vocab.json", "merges.txt"):
        refuse_overwriting(hub.folder_of(hub.identified(source)) / file, "model's", out)
    sim = Gpt2Simulation.from_source(source, prompt)
    if out:
        sim.save(out)
    if as_json:
        following = [{"token": token, "probability": chance} for token, chance in sim.next_tokens()]
        print_json(tokens=sim.tokens, ids=sim.token_ids, loss=sim.loss, next=following)
    elif not out:
        sim.show()
