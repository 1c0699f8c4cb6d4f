"""Turns pydantic's findings into one sentence that names the place and the cause."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError

from simulator.engine.errors import InputError
from simulator.engine.words import tr

R = TypeVar("R", bound=BaseModel)


def unknown(what: str, word: object, known: Iterable[str], place: str) -> InputError:
    names = list(known)
    close = difflib.get_close_matches(str(word)[:80], names, 1) or [
        name for name in names if name.lower() == str(word).lower()
    ]
    hint = (
        tr("Did you mean “{close}”?", close=close[0])
        if close
        else tr("Known: {names}.", names=", ".join(names[:30]))
    )
    return InputError(tr("unknown {what} “{word}”. {hint}", what=what, word=str(word)[:40], hint=hint), place)


def _keys_at(record: type[BaseModel], path: Iterable[int | str]) -> list[str]:
    """Those of the record that lies at `path` inside this one."""
    for part in path:
        kinds = [field.annotation] if (field := record.model_fields.get(str(part))) else []
        for kind in kinds:
            if isinstance(kind, type) and not get_args(kind) and issubclass(kind, BaseModel):
                record = kind
                break
            kinds += get_args(kind)
    return list(record.model_fields)


def validated(record: type[R], values: Any, place: str) -> R:
    try:
        return record.model_validate(values)
    except ValidationError as error:
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    where = place + "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
    if first["type"] == "extra_forbidden":
        raise unknown(
            "key", first["loc"][-1], _keys_at(record, first["loc"][:-1]), where.rpartition(".")[0].lstrip(".")
        )
    cause = tr("is missing") if first["type"] == "missing" else first["msg"].removeprefix("Input ")
    if first["type"] == "model_type":
        cause = tr("should be an object with keys")
    cause = cause.replace("Tuple ", "").replace(" after validation", "").split(", unable to")[0]
    if isinstance(first["input"], str | int | float):
        cause += tr(", not {given}", given=repr(first["input"])[:40])
    raise InputError(cause, where.lstrip("."))


def chosen(registry: Mapping[str, type[R]], key: str, values: Mapping[str, Any], place: str) -> R:
    """The record that `values[key]` names, such as a model by its kind."""
    if key not in values:
        raise InputError(
            tr("needs a “{key}”: one of {registry}", key=key, registry=", ".join(registry)), place
        )
    if not isinstance(values[key], str) or values[key] not in registry:
        for name, record in registry.items():
            for setting, field in record.model_fields.items():
                if get_origin(field.annotation) is Literal and values[key] in get_args(field.annotation):
                    raise InputError(
                        tr(
                            'write "{key}": "{name}" with "{setting}": "{key2}"',
                            key=key,
                            name=name,
                            setting=setting,
                            key2=values[key],
                        ),
                        f"{place}.{key}",
                    )
        raise unknown(key, values[key], registry, f"{place}.{key}")
    return validated(registry[values[key]], values, place)
