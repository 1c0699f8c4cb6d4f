"""The command that shows how a data file is read, and makes a scene of it."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from simulator.cli.common import Json, refuse_overwriting
from simulator.engine.errors import InputError

if TYPE_CHECKING:
    from simulator.data.files.table import Column, Table

SHOWN_ROWS = 5


def _option(text: str) -> Any:
    return typer.Option(help=text, show_default=False)


def data(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table, a text, a sound or a picture.")],
    out: Annotated[Path | None, _option("Save a scene with this data and a model that fits it.")] = None,
    show: Annotated[bool, typer.Option("--show", help="Open the preview in the window.")] = False,
    form: Annotated[
        str | None, _option("table, series, text, words, pairs, sound, picture or pattern.")
    ] = None,
    target: Annotated[str | None, _option("A column's name, or its number from 1.")] = None,
    inputs: Annotated[list[str] | None, typer.Option("--input", help="A column. Repeat it for more.")] = None,
    predict: Annotated[str | None, _option("number or class.")] = None,
    scaling: Annotated[str | None, _option("standard, range or none.")] = None,
    tokens: Annotated[str | None, _option("characters or words.")] = None,
    vocabulary: Annotated[int | None, _option("The most tokens. Default: 500.")] = None,
    length: Annotated[int | None, typer.Option("--length", "--window", help="The steps in a window.")] = None,
    held_out: Annotated[float | None, _option("The share that is never trained on. Default: 0.2.")] = None,
    seed: Annotated[int | None, _option("Picks the rows that are held out.")] = None,
    separator: Annotated[str | None, _option("comma, semicolon, tab, bar, spaces or none.")] = None,
    header: Annotated[str | None, _option("yes or no.")] = None,
    decimal: Annotated[str | None, _option("point or comma.")] = None,
    dates: Annotated[str | None, _option("day_first or month_first.")] = None,
    encoding: Annotated[str | None, _option("Such as utf-8, cp1252 or cp949.")] = None,
    sheet: Annotated[str | None, _option("The name of a workbook's sheet.")] = None,
    as_json: Json = False,
) -> None:
    """Show how a data file is read. With --out, make a scene that is ready to train."""
    from simulator.data.files.preparing import prepare
    from simulator.data.files.sources import Source, read
    from simulator.scene.importing import new_scene, split_options

    own = ("file", "out", "show", "as_json")
    given = {
        name: value
        for name, value in context.params.items()
        if name not in own and value not in (None, (), [])
    }
    (reading, choices), source = split_options(given), Source.at(file)
    if show:
        from simulator.ui.preview import run_with_preview

        return run_with_preview(source, reading, choices)
    refuse_overwriting(file, "data", out)
    table = read(source, reading)
    report = _report(table)
    try:
        task, samples = prepare(table, choices)
        verdict = f"As {task.form}: {task.summary(samples)}"
        report |= task.model_dump(mode="json", include={"form", "input_columns", "target_column", "notes"})
        report |= {"training": len(samples.training), "held_out": len(samples.held_out or ())}
    except InputError as error:
        if out or given.keys() & type(choices).model_fields.keys():
            raise
        report["untrainable"] = error.cause
        verdict = f"It cannot be trained on as it stands. {error.cause}"
    if out:
        new_scene(task, samples).save(out)
    if as_json:
        print(json.dumps(report))
    else:
        _print(table, [*report["notes"], verdict, *[f"Saved {out}"] * bool(out)])


def _span(column: Column) -> tuple[str, ...]:
    import numpy as np

    if column.is_worded or not len(column.known):
        return ()
    return column.shown(int(np.nanargmin(column.values))), column.shown(int(np.nanargmax(column.values)))


def _report(table: Table) -> dict[str, Any]:
    columns = []
    for column in table.columns:
        found: dict[str, Any] = {"name": column.name, "kind": column.kind}
        for problem, rows in [("missing", column.missing), ("stray", column.stray)]:
            found |= {problem: len(rows), f"{problem}_lines": table.lines[rows].tolist()}
        if span := _span(column):
            found |= dict(
                zip(("min", "max"), span if column.kind == "date" else map(float, span), strict=True)
            )
        if column.kind == "category":
            found["categories"] = column.levels
        columns.append(found)
    return {"rows": len(table), "columns": columns, **table.details, "notes": table.notes}


def _print(table: Table, sentences: list[str]) -> None:
    from rich.console import Console
    from rich.table import Table as Grid

    console = Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 200)
    details = "".join(f", {name}: {value}" for name, value in table.details.items())
    console.print(f"{table.name}: {len(table):,} rows, {len(table.columns):,} columns{details}")
    grid = Grid("Column", "Kind", "Values", "Missing", "Stray", "First rows", box=None, pad_edge=False)
    for column in table.columns:
        first = " | ".join(column.shown(row)[:16] for row in range(min(SHOWN_ROWS, len(table))))
        values = " to ".join(_span(column)) or f"{len(column.levels):,} different"
        grid.add_row(
            column.name, column.kind, values, str(len(column.missing)), str(len(column.stray)), first
        )
    console.print(grid)
    print("", *sentences, sep="\n")
