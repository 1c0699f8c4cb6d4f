"""Finding a model's folder. Only `download` ever uses the network."""

from __future__ import annotations

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from simulator.engine.errors import InputError
from simulator.engine.words import tr

CONFIG, TOKENIZER, WEIGHTS = FILES = "config.json", "tokenizer.json", "model.safetensors"
MEGABYTES = {"distilbert/distilgpt2": 354, "openai-community/gpt2": 550}
_SHORT_NAMES = {name.partition("/")[2]: name for name in MEGABYTES}
_HUB_NAME = re.compile(r"\w[\w.-]{0,95}/\w[\w.-]{0,95}", re.ASCII)

# It is told the bytes so far and in all. Whatever it raises ends the work, and is passed on.
Progress = Callable[[int, int], object]


class NotDownloaded(InputError):
    def __init__(self, name: str) -> None:
        super().__init__(
            tr(
                "{name} is not on this computer yet. To fetch it, run: tickgrad gpt2 {name} --download",
                name=name,
            )
        )
        self.name = name


def library(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise InputError(
            tr('GPT-2 needs {name}, which is not installed. Run: pip install "tickgrad[gpt2]"', name=name)
        ) from None


def is_name(text: str) -> bool:
    return bool(_HUB_NAME.fullmatch(text)) and not ("--" in text or ".." in text or text.endswith((".", "-")))


def identified(source: str | Path) -> str | Path:
    """A folder as a `Path`, or a hub name as text. A file stands for the folder that it is in."""
    text = str(source).strip().strip("\"'")
    path = Path(text).expanduser()
    try:
        if text and path.exists():
            return (path if path.is_dir() else path.parent).resolve()
    except OSError as error:
        raise InputError(tr("cannot be read: {cause}", cause=error.strerror), text[:80]) from None
    name = text.removeprefix("https://").removeprefix("huggingface.co/").rstrip("/")
    name = _SHORT_NAMES.get(name.lower(), name)
    if isinstance(source, Path) or not is_name(name):
        raise InputError(
            tr(
                "“{source}” is neither a folder nor a hub name such as distilbert/distilgpt2.",
                source=text[:200],
            )
        )
    return name


def folder_of(source: str | Path) -> Path:
    if isinstance(source, Path):
        return source
    found = [library("huggingface_hub").try_to_load_from_cache(source, file) for file in FILES]
    if not all(isinstance(path, str) for path in found):
        raise NotDownloaded(source)
    return Path(found[0]).parent


def ensure(source: str | Path, check: Callable[[Path], object]) -> None:
    try:
        folder_of(source)
    except NotDownloaded as missing:
        download(missing.name, None, check)


def download(name: str, progress: Progress | None, check: Callable[[Path], object]) -> None:
    """Into the hub's own cache. `check` sees the settings first, so unusable weights are never fetched.
    Without `progress`, the client shows its own bar."""
    hub, stopped = library("huggingface_hub"), []

    class Bar(library("tqdm").tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})

        def update(self, count: int = 1) -> None:
            self.n += count
            assert progress
            try:
                progress(int(self.n), int(self.total or 0))
            except Exception as reason:
                stopped.append(reason)
                raise

    def fetch(file: str) -> Path:
        try:
            return Path(hub.hf_hub_download(name, file, tqdm_class=Bar if progress else None))
        except Exception as error:  # the client passes on those of its own libraries, which vary by version
            raise stopped[0] if stopped else InputError(_why_not(hub.errors, error, name, file)) from None

    # The client's other way of transferring files cannot be stopped from a progress bar.
    usual, hub.constants.HF_HUB_DISABLE_XET = hub.constants.HF_HUB_DISABLE_XET, True
    try:
        check(fetch(CONFIG).parent)
        fetch(TOKENIZER)
        fetch(WEIGHTS)
    finally:
        hub.constants.HF_HUB_DISABLE_XET = usual


def _why_not(errors: Any, error: Exception, name: str, file: str) -> str:
    if isinstance(error, errors.LocalEntryNotFoundError):
        return tr(
            "The hub could not be reached, so {name} was not downloaded. Check the connection.", name=name
        )
    if isinstance(error, errors.RepositoryNotFoundError):
        return tr("The hub has no public model named {name}.", name=name)
    if isinstance(error, errors.EntryNotFoundError):
        return tr("On the hub, {name} has no {file}.", name=name, file=file)
    return tr("{name} could not be downloaded: {cause}", name=name, cause=str(error).strip()[:200])
