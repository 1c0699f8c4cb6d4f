"""From typed text to tokens, and from tokens to a sample whose target at each place is the next token."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

import numpy as np

from simulator.data.dataset import Dataset, Samples, Task
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.scene.gpt2 import hub

MOST_TOKENS = 128
MOST_CHARACTERS = 20_000
FIRST_PROMPT = "The cat sat on the"
END_OF_TEXT = "<|endoftext|>"
_VISIBLE = {byte: f"\\x{byte:02x}" for byte in (*range(0x20), 0x7F)} | {0x20: "␣", 0x0A: "↵", 0x09: "⇥"}
# In the tokenizer's alphabet a printable byte stands for itself, and these follow on from 256.
_UNPRINTABLE = [*range(0x21), *range(0x7F, 0xA1), 0xAD]
_BYTES = {
    letter: _VISIBLE[byte].encode().decode("latin-1") if byte in _VISIBLE else chr(byte)
    for letter, byte in enumerate(_UNPRINTABLE, start=256)
}


def _labels(tokens: list[str]) -> tuple[str, ...]:
    """A token may hold only some of a character's bytes. Those are shown by number."""
    joined = "\0".join(token.replace("\0", "") for token in tokens)  # one long text converts faster
    text = joined.translate(_BYTES).encode("latin-1", "replace").decode(errors="backslashreplace")
    return tuple(text.replace("\xa0", r"\u00a0").split("\0"))  # a no-break space would look like nothing


class Tokenizer:
    def __init__(self, folder: Path, known: int, context: int) -> None:
        tokenizers, self.most = hub.library("tokenizers"), min(context, MOST_TOKENS)
        older = [str(folder / name) for name in ("vocab.json", "merges.txt")]
        try:
            if (folder / hub.TOKENIZER).exists() or not Path(older[0]).exists():
                self._own = tokenizers.Tokenizer.from_file(str(folder / hub.TOKENIZER))
            else:
                self._own = tokenizers.ByteLevelBPETokenizer(*older)
                self._own.add_special_tokens([END_OF_TEXT] * (self._own.token_to_id(END_OF_TEXT) is not None))
        except Exception as error:  # the library raises nothing narrower
            raise InputError(
                tr("needs a readable tokenizer.json, or vocab.json and merges.txt ({cause})", cause=error),
                str(folder),
            ) from None
        self._own.no_padding()
        self._own.no_truncation()
        self.labels = _labels([self._own.id_to_token(k) or f"#{k}" for k in range(known)])

    def encode(self, text: str) -> list[int]:
        if len(text) > MOST_CHARACTERS:
            raise InputError(tr("The prompt is too long. The limit is {limit} tokens.", limit=self.most))
        try:
            ids = self._own.encode(text).ids
        except (TypeError, UnicodeError):
            raise InputError(tr("The prompt is not valid text.")) from None
        if not ids:
            raise InputError(tr("Type a prompt, such as “{prompt}”.", prompt=FIRST_PROMPT))
        if len(ids) > self.most:
            raise InputError(
                tr("The prompt has {count:,} tokens. The limit is {limit}.", count=len(ids), limit=self.most)
            )
        if max(ids) >= len(self.labels):
            raise InputError(
                tr("The tokenizer gives token {token}, which the model does not have.", token=max(ids))
            )
        return ids


class Prompt(Task):
    """It is not among the tasks to choose from, since only published weights come with a tokenizer."""

    title: ClassVar[str] = "Prompt"

    def read(self, text: str, data: Dataset) -> Array:
        raise InputError(tr("A prompt is read by the model's own tokenizer."))


def samples_of(ids: list[int], tokenizer: Tokenizer) -> Dataset:
    """Nothing follows the last token, so its target is all zeros, and counts as padding."""
    count, labels = len(ids), tokenizer.labels
    rows = np.zeros((1, count + 1, len(labels)), np.float32)
    rows[0, range(count), ids] = 1
    samples = Samples(rows[:, :-1], rows[:, 1:], target_lengths=np.array([max(1, count - 1)]))
    return Dataset(samples, vocabulary=labels, classes=labels, prompt=count)
