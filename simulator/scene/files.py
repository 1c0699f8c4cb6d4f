"""Writing a file so that it is either whole or untouched."""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from simulator.engine.errors import InputError
from simulator.engine.words import tr


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write to the path that this gives. It takes `path`'s place only if all went well."""
    real = path.expanduser().resolve()
    draft = real.with_name(f".tickgrad-{secrets.token_hex(4)}{real.suffix}")
    try:
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        raise InputError(tr("cannot be written: {strerror}", strerror=error.strerror), str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
