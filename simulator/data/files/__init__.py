"""Users' files. `sources` reads any of them as a `Table`, and `preparing` turns that into samples."""

from contextlib import suppress
from pathlib import Path

TABLES = (".csv", ".tsv", ".tab", ".data", ".dat")
TEXTS = (".txt", ".text", ".md")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SOUNDS = (".wav", ".flac")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
SUFFIXES = (*TABLES, *TEXTS, *WORKBOOKS, *SOUNDS, *PICTURES)


def is_data_file(name: str | Path) -> bool:
    """A scene may have been saved under any name, so one that begins as JSON does is not data."""
    path = Path(name).expanduser()
    if path.suffix.lower() not in SUFFIXES:
        return False
    with suppress(OSError), path.open("rb") as file:
        return not file.read(64).lstrip().startswith(b"{")
    return True
