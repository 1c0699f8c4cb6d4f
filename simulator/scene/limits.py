"""The limits on a scene file as a whole. Each is checked before the memory that it guards is taken."""

from __future__ import annotations

import math
import stat
from pathlib import Path
from typing import Any

from simulator.data.dataset import MOST_NUMBERS
from simulator.engine.errors import InputError
from simulator.engine.words import tr

MOST_BYTES = 500_000_000
MOST_NESTING = 32
MOST_PACKED = 250_000_000  # numbers, in all packed arrays together


def check_file(path: Path) -> None:
    """Parsed, a short entry such as "[]," takes twenty times its room in the file, so they are counted."""
    status, entries = path.stat(), 0
    if not stat.S_ISREG(status.st_mode):
        raise InputError(tr("cannot be read: it is a folder or a device, not a file"))
    if status.st_size > MOST_BYTES:
        raise InputError(tr("is larger than the limit of {most} MB", most=MOST_BYTES // 10**6))
    if status.st_size > MOST_NUMBERS:
        with path.open("rb") as file:
            while entries <= MOST_NUMBERS and (chunk := file.read(1 << 20)):
                entries += sum(map(chunk.count, b",[{"))
    if entries > MOST_NUMBERS:
        raise InputError(tr("lists more entries than the limit of {most:,}", most=MOST_NUMBERS))


def too_deep() -> InputError:
    return InputError(tr("is nested too deeply; the limit is {most} levels", most=MOST_NESTING))


def check_content(content: Any) -> None:
    """A small file can unpack to a thousand times its size, so the shapes that it claims are added up."""
    level, packed = [content] if isinstance(content, list | dict) else [], 0
    for _ in range(MOST_NESTING):
        packed += sum(
            _claimed(each.get("shape")) for each in level if isinstance(each, dict) and "zlib" in each
        )
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inside for each in values if isinstance(each, (list, dict))]
    if level:
        raise too_deep()
    if packed > MOST_PACKED:
        raise InputError(tr("holds more packed numbers than the limit of {most:,}", most=MOST_PACKED))


def _claimed(shape: Any) -> int:
    """An array that is damaged, or too large by itself, is refused where it is read, with its place."""
    size = math.prod(shape) if is_shape(shape) else 0
    return size if size <= MOST_PACKED else 0


def is_shape(shape: Any) -> bool:
    return isinstance(shape, list) and len(shape) <= 8 and all(type(n) is int and n >= 0 for n in shape)
