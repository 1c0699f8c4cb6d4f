"""From a table and a user's choices to samples."""

from __future__ import annotations

from simulator.data.dataset import Dataset
from simulator.data.files import measured, written
from simulator.data.files.choices import Choices
from simulator.data.files.guessing import completed
from simulator.data.files.table import Table
from simulator.data.imported import Imported
from simulator.engine.errors import InputError

_MAKERS = {
    "table": measured.from_rows,
    "series": measured.from_series,
    "sound": measured.from_sound,
    "picture": measured.from_picture,
    "pattern": measured.from_pattern,
    "text": written.from_text,
    "words": written.from_words,
    "pairs": written.from_pairs,
}


def prepare(table: Table, choices: Choices) -> tuple[Imported, Dataset]:
    """The task's notes say all that was left out, in reading the file or here."""
    notes = list(table.notes)
    try:
        choices = completed(table, choices)
        data, meaning = _MAKERS[choices.form](table, choices, notes)
    except InputError as error:
        raise InputError(error.cause, table.name) from None
    length = max(data.signature.length or 1, data.signature.answers or 1)
    settings = {
        "task": "imported",
        "file": table.name,
        "form": choices.form,
        "length": length,
        "notes": notes,
    }
    return Imported.model_validate(settings | meaning), data
