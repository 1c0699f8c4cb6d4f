"""Any file, or anything pasted, as a table. Each library is loaded when its kind of file first comes."""

from __future__ import annotations

import gc
import io
import re
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from simulator.data.files import PICTURES, SOUNDS, TABLES, WORKBOOKS
from simulator.data.files.choices import Reading
from simulator.data.files.columns import tidied, worded
from simulator.data.files.layout import MOST_CELLS, MOST_ROWS, arrange, check_extent
from simulator.data.files.numbers import is_number
from simulator.data.files.separators import SEPARATORS, Rows, find_separator, split_rows
from simulator.data.files.table import Column, Table, some
from simulator.engine.errors import InputError
from simulator.engine.words import tr

MOST_BYTES = 100_000_000
MOST_UNPACKED = 500_000_000
MOST_SECONDS = 60
MOST_PIXELS = 50_000_000
PICTURE_SIDE = 48
# Tables hold too little language to tell rarer encodings from these. Any other can be chosen by name.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_ENCODINGS = [*_UNICODE, "cp1252", "cp1251", "cp1253", "cp932", "cp949", "gb18030", "big5"]


class Source(NamedTuple):
    name: str  # its suffix says what it is
    content: bytes | str

    @classmethod
    def at(cls, file: str | Path) -> Source:
        path = Path(file).expanduser()
        try:
            _check_length(path.stat().st_size)
            with path.open("rb") as opened:
                return cls(path.name, opened.read(MOST_BYTES + 1))
        except OSError as error:
            raise InputError(tr("It cannot be read: {cause}.", cause=error.strerror), str(path)) from None
        except InputError as error:
            raise InputError(error.cause, path.name) from None


def _check_length(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(tr("It is larger than the limit of {limit} MB.", limit=MOST_BYTES // 10**6))


def _is_workbook(source: Source) -> bool:
    """By its first bytes too, since workbooks get renamed to .csv."""
    signed = source.content[:4] in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
    return signed or Path(source.name).suffix.lower() in WORKBOOKS


def settings_for(source: Source) -> set[str]:
    """Those of `Reading` that apply."""
    if Path(source.name).suffix.lower() in (*SOUNDS, *PICTURES):
        return set()
    own = {"sheet"} if _is_workbook(source) else {"separator", "encoding"}
    return {"header", "decimal", "dates", *own} - ({"encoding"} if isinstance(source.content, str) else set())


def read(source: Source, reading: Reading) -> Table:
    name, content = source
    suffix, was_collecting = Path(name).suffix.lower(), gc.isenabled()
    gc.disable()  # it would walk through a million cells again and again, and find no garbage
    try:
        _check_length(len(content))
        if not content:
            raise InputError(tr("The file is empty."))
        if isinstance(content, str):
            return _text(name, content, reading)
        if suffix in SOUNDS:
            return _sound(name, content)
        if suffix in PICTURES:
            return _picture(name, content)
        if _is_workbook(source):
            return _workbook(name, content, reading)
        text, encoding = _decoded(content, reading.encoding)
        table = _text(name, text, reading)
        guess = tr(
            "It was read as {encoding}. If letters look wrong, choose the encoding.", encoding=encoding
        )
        remarks = (guess,) * (encoding not in (*_UNICODE, reading.encoding)) + table.remarks
        return replace(table, details=table.details | {"encoding": encoding}, remarks=remarks)
    except InputError as error:
        raise InputError(error.cause, name) from None
    finally:
        if was_collecting:
            gc.enable()


def _decoded(content: bytes, encoding: str) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    if encoding:
        try:
            return content.decode(encoding), encoding
        except (LookupError, ValueError):
            raise InputError(tr("It is not text in an encoding called “{name}”.", name=encoding)) from None
    found = from_bytes(content, threshold=1.0, cp_isolation=_ENCODINGS).best()
    if found is None or len(re.findall(r"[\x00-\x08\x0e-\x19]", str(found)[:2_000])) > 20:
        raise InputError(tr("It is not text, or its encoding is unclear. Choose the encoding."))
    return str(found), found.encoding


def _text(name: str, text: str, reading: Reading) -> Table:
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise InputError(tr("The file is empty."))
    if (count := text.count("\n")) > 2 * MOST_ROWS:
        check_extent(count, 1)
    lines, is_table = text.split("\n"), Path(name).suffix.lower() in TABLES
    separator = SEPARATORS.get(reading.separator) or find_separator(lines, is_table)
    if (size := len(lines) + text.count(separator) * (separator not in " \n")) > 2 * MOST_CELLS:
        check_extent(len(lines), size // len(lines))  # before any cell is made
    sample = [line.strip() for line in lines[:: len(lines) // 200 + 1] if line.strip()]
    is_prose = not is_table and 2 * sum(map(is_number, sample)) <= len(sample)
    if separator == "\n" and is_prose and reading.header != "yes":
        cells = tidied(lines)
        kept = np.flatnonzero([bool(cell) for cell in cells])
        table = Table(
            name, (worded("text", [cells[k] for k in kept], set(), "text"),), kept + 1, {"header": "no"}
        )
    else:
        table = arrange(name, *split_rows(lines, separator), reading, separator)
    spelled = next(word for word, sign in SEPARATORS.items() if sign == separator)
    return replace(table, details={"separator": spelled} | table.details)


def _workbook(name: str, content: bytes, reading: Reading) -> Table:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if content.startswith(b"PK"):
            _check_unpacked(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = book.sheet_names
        if reading.sheet not in ("", *names):
            raise InputError(
                tr(
                    "There is no sheet “{name}”. The sheets are: {known}",
                    name=reading.sheet,
                    known=some(names),
                )
            )
        wanted = [reading.sheet] if reading.sheet in names else names
        sheets = (book.get_sheet_by_name(each, load_merged_cells=False) for each in wanted)
        sheet = max(sheets, key=lambda each: each.height * each.width)
        check_extent(sheet.height, sheet.width)
        found = sheet.to_python()
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(tr("It cannot be read as a workbook: {cause}", cause=error)) from None
    rows: Rows = [
        [
            str(cell).removesuffix(".0") if type(cell) is float else unicodedata.normalize("NFC", str(cell))
            for cell in row
        ]
        for row in found
    ]
    top = (sheet.start or (0, 0))[0] + 1
    table = arrange(name, rows, range(top, top + len(rows)), reading, "")
    others = [each for each in names if each != sheet.name]
    remark = tr(
        "The sheet “{name}” was read. The others are: {others}.", name=sheet.name, others=some(others)
    )
    return replace(
        table, details=table.details | {"sheet": sheet.name}, remarks=(remark,) * bool(others) + table.remarks
    )


def _check_unpacked(archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        raise InputError(
            tr("Unpacked, it is larger than the limit of {limit} MB.", limit=MOST_UNPACKED // 10**6)
        )


def _sound(name: str, content: bytes) -> Table:
    import soundfile

    try:
        with soundfile.SoundFile(io.BytesIO(content)) as file:
            rate, whole = file.samplerate, file.frames
            channels = file.read(MOST_SECONDS * min(rate, 192_000), "float32", always_2d=True)
    except soundfile.SoundFileError:
        raise InputError(tr("It is not a sound file, or it is damaged.")) from None
    if not len(channels) or not np.isfinite(channels).all():
        raise InputError(tr("It holds no sound, or samples that are not finite numbers."))
    remarks = []
    if channels.shape[1] > 1:
        remarks.append(tr("Its {count} channels were mixed into one.", count=channels.shape[1]))
    if whole > len(channels):
        remarks.append(
            tr(
                "The first {read:.0f} of its {whole:,.0f} seconds were read.",
                read=len(channels) / rate,
                whole=whole / rate,
            )
        )
    column = Column.of_numbers("amplitude", channels.mean(axis=1, dtype=float))
    return Table(name, (column,), np.arange(len(channels)) + 1, remarks=tuple(remarks), rate=rate)


def _picture(name: str, content: bytes) -> Table:
    from PIL import Image, ImageOps

    try:
        opened = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP"))
        if opened.width * opened.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        picture = ImageOps.exif_transpose(opened)
        if picture.mode.startswith("I"):  # 16 bits a pixel
            picture = Image.fromarray(np.asarray(picture) / np.float32(257))
        size, picture = picture.size, picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(tr("It has more than the limit of {limit:,} pixels.", limit=MOST_PIXELS)) from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(tr("It is not a picture, or it is damaged.")) from None
    picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    pixels = np.asarray(on_paper.convert("L")) / 255
    remarks = []
    if picture.size != size:
        remarks.append(
            tr(
                "It was shrunk from {before} to {after} pixels.",
                before=f"{size[0]} × {size[1]}",
                after=f"{picture.width} × {picture.height}",
            )
        )
    rows, columns = np.indices(pixels.shape) + 1.0
    found = {"column": columns, "row": rows, "brightness": pixels}
    return Table(
        name,
        tuple(Column.of_numbers(title, values.ravel()) for title, values in found.items()),
        np.arange(pixels.size) + 1,
        remarks=tuple(remarks),
        pixels=pixels,
    )
