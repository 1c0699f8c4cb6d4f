"""Writing a file so that it is whole or untouched, and noticing that another program has changed it."""

from __future__ import annotations

import hashlib
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.scene import library
from simulator.scene.limits import MOST_BYTES


class KeptBoth(InputError):
    """The scene is saved, but under a new name, since its file holds someone else's changes."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write to the path that this gives. It takes `path`'s place only if all went well."""
    real = Path(os.path.realpath(path.expanduser()))
    draft = real.parent / f".tickgrad-{secrets.token_hex(4)}{real.suffix}"
    try:
        if reason := _why_it_must_stay(real):
            raise InputError(reason, str(path))
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        cause = tr(
            "cannot be written: {strerror}. Nothing was changed; save it elsewhere.", strerror=error.strerror
        )
        raise InputError(cause, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _why_it_must_stay(path: Path) -> str:
    """Renaming would replace any of these without complaint."""
    if library.is_bundled(path):
        return tr("is among the bundled scenes, which stay as they are. Save it elsewhere.")
    if path.exists() and not path.is_file():
        return tr("cannot be written: it is a folder or a device, not a file.")
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        return tr("cannot be written: it is read-only. Save it under another name.")
    return ""


def digest(path: Path) -> str:
    """Of the content, since backup programs touch the date. It is empty if there is no file to lose."""
    try:
        if not path.is_file():
            return ""
        if path.stat().st_size > MOST_BYTES:
            return "too large"
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "unreadable"


def unused_name(path: Path) -> Path:
    """For a.scene.json, the first of a-2.scene.json, a-3.scene.json, … that is free."""
    suffix = library.SUFFIX if path.name.endswith(library.SUFFIX) else path.suffix
    names = (path.with_name(f"{path.name.removesuffix(suffix)}-{number}{suffix}") for number in count(2))
    return next(name for name in names if not os.path.lexists(name))
