"""Keeps an error in a paint event from passing through Qt."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def guarded() -> Iterator[None]:
    """PySide holds such an error back for the caller, and can crash if a second one comes meanwhile."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
