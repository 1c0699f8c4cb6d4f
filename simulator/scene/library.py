"""The files that ship with Tickgrad."""

from __future__ import annotations

import difflib
import json
import os
from pathlib import Path
from typing import NamedTuple

from simulator.engine.errors import InputError
from simulator.engine.words import tr

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
RESOURCES, SCENES = _ROOT / "resources", _ROOT / "scenes"
SUFFIX = ".scene.json"


class Entry(NamedTuple):
    name: str
    chapter: str
    title: str
    description: str


def chapters() -> dict[str, list[str]]:
    return json.loads((SCENES / "course.json").read_bytes())


def names() -> list[str]:
    return [name for chapter in chapters().values() for name in chapter]


def entries() -> list[Entry]:
    return [
        Entry(name, chapter, scene["title"], scene["description"])
        for chapter, listed in chapters().items()
        for name in listed
        for scene in [json.loads((SCENES / (name + SUFFIX)).read_bytes())]
    ]


def locate(scene: str | Path) -> Path:
    """A path, or the name of a bundled scene."""
    path = Path(os.path.expanduser(scene))
    if not os.path.isfile(path) and str(scene) in names():
        return SCENES / f"{scene}{SUFFIX}"
    if not os.path.exists(path):
        close = difflib.get_close_matches(str(scene), names(), 1)
        hint = (
            tr("Did you mean {close}?", close=close[0])
            if close
            else tr("`tickgrad scenes` lists the bundled ones.")
        )
        raise InputError(tr("no such file or bundled scene. {hint}", hint=hint), str(scene))
    return path


def is_bundled(path: Path) -> bool:
    """Folders are compared by identity, since some disks ignore the case of a name."""
    try:
        return any(map(path.resolve().parent.samefile, (SCENES, RESOURCES)))
    except OSError:
        return False
