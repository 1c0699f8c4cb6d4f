"""Keeps an error in a paint event from passing through Qt."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any


def guarded(paint: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
    """PySide holds such an error back for the caller, and can crash if a second one comes meanwhile."""

    def paint_safely(widget: Any, event: Any) -> None:
        try:
            paint(widget, event)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return paint_safely
