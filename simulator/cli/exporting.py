"""The commands that write files for a class: `export` and `mark`."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

import simulator
from simulator.cli.common import Json, Scene, load_scene, print_json, progress_bar
from simulator.engine.errors import InputError


def _pair(text: str | None, between: str, example: str, option: str) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(rf"\s*(\d{{1,9}})\s*(?:{between})\s*(\d{{1,9}})\s*", text)
    if not found:
        raise InputError(f"should look like {example}, not “{text}”", option)
    return int(found[1]), int(found[2])


def _start_qt(drawn: bool, theme_name: str, language_name: str) -> None:
    if drawn:
        from PySide6.QtGui import QGuiApplication

        from simulator.render import theme

        if sys.platform == "linux":  # elsewhere a display is always there, and the offscreen one lacks fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication.instance() or QGuiApplication(["tickgrad"])
        theme.use(theme_name)
    if language_name != "en":
        from PySide6.QtCore import QCoreApplication

        from simulator.render import language

        QCoreApplication.instance() or QCoreApplication(["tickgrad"])  # without one, translators warn
        language.use(language_name)


def export(
    scene: Scene,
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT", help="Ends in .png .svg .pdf .mp4 .gif .tex .md .csv .safetensors .npz or .py."
        ),
    ],
    what: Annotated[
        str, typer.Option(help="A panel, lesson, training, worksheet, key, keras, or for a CSV a tensor.")
    ] = "",
    tick: Annotated[
        int | None, typer.Option(help="As `trace` numbers them. Default: the scene's cursor.")
    ] = None,
    ticks: Annotated[str | None, typer.Option(metavar="A-B", help="For a video or the worked step.")] = None,
    stop: Annotated[int | None, typer.Option(help="Show this stop of the lesson, counted from 1.")] = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="Default: 1920x1080, or 960x540 for a GIF.")
    ] = None,
    speed: Annotated[float, typer.Option(help="Ticks a second, in a video.")] = 1.5,
    student: Annotated[
        list[str] | None, typer.Option(help="Whose worksheet or key. May be repeated.")
    ] = None,
    theme: Literal["light", "dark", "contrast"] = "light",
    language: Literal["en", "ko"] = "en",
    as_json: Json = False,
) -> None:
    """Write what OUT's extension names. It needs no display."""
    from contextlib import closing

    from simulator.engine.ticks import Cursor
    from simulator.render import export as exporting
    from simulator.scene import stops

    sim = load_scene(scene, out)
    sides, span = _pair(size, "[xX×]", "1920x1080", "--size"), _pair(ticks, r"[-–:]|\.\.", "10-40", "--ticks")
    _start_qt(out.suffix.lower() in exporting.DRAWN, theme, language)
    if stop is not None:
        if not 0 < stop <= len(sim.lesson.stops):
            raise InputError(f"this scene's lesson has {len(sim.lesson.stops)} stops", "--stop")
        sim = stops.at_stop(sim, stop - 1)
    if tick is not None:
        if tick not in range(len(sim.timeline)):
            raise InputError(f"this step's ticks run from 0 to {len(sim.timeline) - 1}", "--tick")
        sim.seek(Cursor(tick))
    request = exporting.Request(what, sides, span, speed, tuple(student or ()))
    with progress_bar(as_json) as bar, closing(exporting.export(sim, out, request)) as work:
        task = bar.add_task("Exporting", total=1)
        for done in work:
            bar.update(task, completed=done)
    if as_json:
        print_json(path=str(out), tick=sim.cursor.position)


def mark(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The scenes that students handed in.")],
    out: Annotated[Path, typer.Argument(metavar="OUT.csv")],
    key: Annotated[
        str | None, typer.Option(metavar="SCENE", help="Your copy. With it, changing a file gains nothing.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Mark a folder of exercises into a CSV."""
    from simulator.interop.marks import write_marks

    found = write_marks(folder, out, simulator.load(key) if key else None)
    if as_json:
        print_json(path=str(out), marks=[each._asdict() for each in found])
    else:
        problems = sum(bool(each.problem) for each in found)
        print(f"Files marked: {len(found)}. With a problem: {problems}. The marks are in {out}")
