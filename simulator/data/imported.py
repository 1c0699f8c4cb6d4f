"""The task of a scene whose samples came from a user's file. It keeps what the numbers mean."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import MOST_STEPS, Dataset
from simulator.data.language import END, Worded
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.notation import plain
from simulator.engine.words import tr
from simulator.models import Record

Form = Literal["table", "series", "text", "words", "pairs", "sound", "picture", "pattern"]
Tokens = Literal["characters", "words"]
RARE = "◇"  # stands for every token that the vocabulary has no room for
_WORD = re.compile(rf'[^\s.,;:!?"“”„«»()\[\]…—¿¡।。、，！？{END}{RARE}]+')


def cut(text: str, tokens: Tokens) -> list[str]:
    if tokens == "words":
        return _WORD.findall(text.lower().replace("’", "'"))
    return list(re.sub(r"\s", "␣", text).replace(END, RARE))


def place_among(names: Sequence[str], wanted: str) -> int | None:
    """Case counts only where it tells two names apart."""
    if wanted in names:
        return names.index(wanted)
    return next((k for k, name in enumerate(names) if name.casefold() == wanted.casefold()), None)


class Variable(Record):
    """A column as the model sees it: (value − shift) / scale, or one input for each category."""

    name: str
    shift: float = 0.0
    scale: float = Field(1.0, gt=0)
    categories: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """Of two categories, the second is 1 and the first 0."""
        named = self.categories[len(self.categories) == 2 :]
        return tuple(f"{self.name} = {category}" for category in named) or (self.name,)

    def encoded(self, values: Array) -> Array:
        """`values` are numbers, or places among the categories."""
        if self.categories:
            return (values[:, None] == np.arange(len(self.categories))[-len(self.names) :]) * 1.0
        return (values[:, None] - self.shift) / self.scale

    def typed(self, word: str) -> float:
        if self.categories:
            if (place := place_among(self.categories, word)) is not None:
                return place
            raise InputError(
                tr("“{name}” is one of: {known}", name=self.name, known=", ".join(self.categories[:40]))
            )
        try:
            if np.isfinite(value := float(word.replace("−", "-"))):
                return value
        except ValueError:
            pass
        raise InputError(tr("“{name}” needs a number, not “{word}”.", name=self.name, word=word[:30]))


class Imported(Worded):
    task: Literal["imported"]  # with no default, it is not among the tasks that can be chosen
    file: str = Field("", title="File")
    form: Form = "table"
    input_columns: tuple[Variable, ...] = ()
    target_column: Variable | None = None
    tokens: Tokens = "characters"
    length: int = Field(1, ge=1)
    predicts: Literal["number", "yes_or_no", "class", "sentence"] = "number"
    notes: tuple[str, ...] = ()

    title: ClassVar[str] = "Your data"

    @property
    def suggests(self) -> dict[str, Any]:  # type: ignore[override]
        output = {"number": "linear", "yes_or_no": "sigmoid"}.get(self.predicts, "softmax")
        whole = "encoder_decoder" if self.predicts == "sentence" else "many_to_one"
        return {
            "output": output,
            "loss": "mse" if output == "linear" else "cross_entropy",
            "readout": True,
            "shape": whole if self.form == "pairs" else "many_to_many",
            "form": "encoder_decoder" if self.form == "pairs" else "decoder_only",
            "queries": "cross" if self.form == "pairs" else "self",
            "context": min(1024, max(32, self.length)),
        }

    def generate(self, old: Dataset | None = None) -> Dataset:
        if old is None:
            raise InputError(tr("Imported data needs its inputs and targets."), "data")
        return old

    def unused(self, data: Any) -> set[str]:
        return set(type(self).model_fields) - {"task", "file"}

    def summary(self, data: Dataset) -> str:
        counts = {"training": len(data.training), "held": len(data.held_out or ())}
        if self.target_column:
            return tr(
                "{training:,} samples for training and {held:,} held out. "
                "The target is “{target}”, from: {inputs}.",
                target=self.target_column.name,
                inputs=", ".join(column.name for column in self.input_columns[:12])
                + ", …" * (len(self.input_columns) > 12),
                **counts,
            )
        if data.vocabulary:
            return tr(
                "{training:,} samples for training and {held:,} held out, of up to {length:,} steps. "
                "The vocabulary has {tokens:,} tokens.",
                length=self.length,
                tokens=len(data.vocabulary),
                **counts,
            )
        return tr("{training:,} samples for training and {held:,} held out.", **counts)

    @property
    def takes_input(self) -> bool:
        return self.form in ("text", "words", "pairs") or bool(self.input_columns)

    def cut(self, text: str) -> list[str]:
        return cut(unicodedata.normalize("NFC", text), self.tokens)

    def read(self, text: str, data: Dataset) -> Array:
        if data.vocabulary:
            has_capitals = any(token != token.lower() for token in data.vocabulary)
            return super().read(text if has_capitals else text.lower(), data)
        columns = self.input_columns
        separator = next((sign for sign in "\t;," if sign in text), " ")
        cells = next(
            csv.reader(
                [" ".join(text.strip().splitlines())[:100_000]], delimiter=separator, skipinitialspace=True
            )
        )
        words = [word.strip() for word in cells if word.strip()]
        # In "1,5 2,5" the commas may be decimal marks, so it must not pass for four numbers.
        if not any(column.categories for column in columns) and not re.search(r"\d,\d", text):
            words = " ".join(words).split()
        steps, over = divmod(len(words), len(columns) or 1)
        if over or not columns or not 1 <= steps <= (MOST_STEPS if data.signature.length else 1):
            raise InputError(
                tr("Type a value for each of: {names}", names=", ".join(column.name for column in columns))
            )
        rows = np.hstack(
            [
                column.encoded(np.array([column.typed(word) for word in words[k :: len(columns)]]))
                for k, column in enumerate(columns)
            ]
        )
        return rows if data.signature.length else rows[0]

    def said(self, output: Array) -> str:
        """In the file's own units."""
        target, value = self.target_column, float(output[0])
        if target is None:
            return super().said(output)
        if len(target.categories) == 2:
            return f"{target.categories[value >= 0.5]} ({plain(max(value, 1 - value), 3)})"
        value = value * target.scale + target.shift
        return f"{value:.0f}" if 1e4 <= abs(value) < 1e12 else plain(value, 4)
