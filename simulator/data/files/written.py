"""Samples from writing: a text, a list of words, or pairs of sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np

from simulator.data.dataset import Samples
from simulator.data.files.choices import Choices
from simulator.data.files.guessing import is_label
from simulator.data.files.splitting import MOST_ONE_HOT, Made, continuing, held_at_random, mixed, one_hot
from simulator.data.files.table import Column, Table, some
from simulator.data.imported import RARE, Tokens, cut
from simulator.data.language import END
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

LONGEST = {"words": 12, "characters": 32}  # unless the user chooses a window
MOST_CHARACTERS = 5_000_000  # of a text; more could not be used with any vocabulary
MOST_SENTENCES = 50_000
Sentences = Sequence[Sequence[str]]


def _column(table: Table, name: str | None) -> Column:
    column = table.column(name or "")
    if not column.is_worded:
        raise InputError(tr("“{name}” holds no text.", name=column.name))
    return column


def _vocabulary(sentences: Sentences, most: int, notes: list[str]) -> tuple[str, ...]:
    counts = Counter(chain.from_iterable(sentences))
    if len(counts) <= most:
        return tuple(sorted(counts))
    kept = {token for token, _ in counts.most_common(most - 1)} | ({END} & counts.keys())
    notes.append(
        tr(
            "The {kept:,} commonest of {all:,} tokens are kept. "
            "The others, {share:.1%} of the text, become {rare}.",
            kept=len(kept),
            all=len(counts),
            share=1 - sum(counts[token] for token in kept) / counts.total(),
            rare=RARE,
        )
    )
    return tuple(sorted(kept | {RARE}))


def _coded(sentences: Sentences, vocabulary: Sequence[str]) -> tuple[Array, Array]:
    """Each token's place in the vocabulary, padded with −1, and the sentences' lengths."""
    places = {token: k for k, token in enumerate(vocabulary)}
    lengths, rare = np.array([len(sentence) for sentence in sentences]), places.get(RARE, -1)
    codes = np.full((len(sentences), lengths.max()), -1)
    codes[np.arange(lengths.max()) < lengths[:, None]] = [
        places.get(token, rare) for token in chain.from_iterable(sentences)
    ]
    return codes, lengths


def _padded(sentences: Sentences, vocabulary: Sequence[str]) -> tuple[Array, Array | None]:
    codes, lengths = _coded(sentences, vocabulary)
    return one_hot(codes, len(vocabulary)), lengths if np.ptp(lengths) else None


def from_text(table: Table, choices: Choices, notes: list[str]) -> Made:
    column = _column(table, choices.target)
    kind = "characters" if choices.tokens == "auto" else choices.tokens
    text = " ".join(filter(None, column.cells))
    tokens = cut(text[:MOST_CHARACTERS], kind)
    if len(tokens) < 2:
        raise InputError(tr("A text needs at least two tokens."))
    room = MOST_ONE_HOT // min(choices.vocabulary + 1, len(set(tokens)))
    if len(tokens) > room or len(text) > MOST_CHARACTERS:
        share = min(1, room / len(tokens)) * min(1, MOST_CHARACTERS / len(text))
        tokens = tokens[:room]
        notes.append(
            tr(
                "Only its first {count:,} tokens ({share:.0%}) are used, to stay within memory.",
                count=len(tokens),
                share=share,
            )
        )
    vocabulary = _vocabulary([tokens], choices.vocabulary, notes)
    length = choices.length or max(1, min(16, len(tokens) // 6))
    data = continuing(_coded([tokens], vocabulary)[0][0], vocabulary, length, choices, notes)
    return data, {"tokens": kind, "predicts": "class"}


def _tokens_for(column: Column, choices: Choices) -> Tokens:
    """Single words, and scripts that use no spaces, are spelled out."""
    spaced = 10 * sum(" " in cell for cell in column.cells) > len(column.cells)
    return choices.tokens if choices.tokens != "auto" else "words" if spaced else "characters"


def _usable(
    table: Table, sides: Sequence[tuple[Column, Tokens | None]], choices: Choices, notes: list[str]
) -> list[list[list[str]]]:
    """The tokens of each side, in the rows that fit the window and the memory. A label is one token."""
    rng = np.random.default_rng(choices.seed)
    rows = np.sort(rng.permutation(len(table))[:MOST_SENTENCES])
    found = [
        [
            [] if np.isnan(column.values[k]) else cut(column.cells[k], kind) if kind else [column.shown(k)]
            for k in rows.tolist()
        ]
        for column, kind in sides
    ]
    lengths = np.array([list(map(len, side)) for side in found])
    usual = [
        max(LONGEST[kind or "words"], int(np.median(each)))
        for (_, kind), each in zip(sides, lengths, strict=True)
    ]
    limits = np.array([choices.length or min(200, each) for each in usual])
    empty, long = (lengths == 0).any(axis=0), (lengths > limits[:, None]).any(axis=0)
    if empty.any():
        notes.append(
            tr(
                "Rows left out for having no text: {count:,} (line {lines}).",
                count=empty.sum(),
                lines=some(table.lines[rows[empty]]),
            )
        )
    if long.any():
        notes.append(
            tr(
                "Rows left out for being longer than the window of {length:,}: {count:,} (line {lines}).",
                length=limits.max(),
                count=long.sum(),
                lines=some(table.lines[rows[long]]),
            )
        )
    kept = np.flatnonzero(~empty & ~long)
    if not len(kept):
        raise InputError(
            tr("Every row is empty, or longer than the window of {length:,}.", length=limits.max())
        )
    widths = [min(choices.vocabulary, len(set(chain.from_iterable(side)))) + 1 for side in found]
    room = max(1, MOST_ONE_HOT // int(((lengths[:, kept].max(axis=1) + 1) * widths).max()))
    if len(kept) > room or len(rows) < len(table):
        kept = np.sort(rng.permutation(kept)[:room])
        notes.append(
            tr(
                "{count:,} of its {rows:,} rows were drawn at random, to stay within memory.",
                count=len(kept),
                rows=len(table),
            )
        )
    return [[side[k] for k in kept.tolist()] for side in found]


def _held(sentences: Sentences, choices: Choices) -> Array:
    """Repeats stay together, or a held-out sample would have been trained on."""
    first: dict[tuple[str, ...], int] = {}
    groups = [first.setdefault(tuple(sentence), len(first)) for sentence in sentences]
    return held_at_random(np.zeros(len(first)), choices)[groups]


def from_words(table: Table, choices: Choices, notes: list[str]) -> Made:
    """Each row is a sample of its own, which ends with the end mark."""
    kind = "characters" if choices.tokens == "auto" else choices.tokens
    (words,) = _usable(table, [(_column(table, choices.target), kind)], choices, notes)
    vocabulary = _vocabulary([[*word, END] for word in words], choices.vocabulary, notes)
    (inputs, lengths), (targets, _) = (
        _padded(each, vocabulary) for each in (words, [[*word[1:], END] for word in words])
    )
    samples = Samples(inputs, targets, lengths, lengths)
    data = mixed(samples, _held(words, choices), vocabulary=vocabulary, classes=vocabulary, continues=True)
    return data, {"tokens": kind, "predicts": "class"}


def from_pairs(table: Table, choices: Choices, notes: list[str]) -> Made:
    """A sentence, and either another sentence or a label."""
    if len(choices.inputs or ()) != 1 or choices.inputs == (choices.target,):
        raise InputError(tr("Pairs need one column as the input, and another as the target."))
    source, target = _column(table, (choices.inputs or ())[0]), table.column(choices.target or "")
    labelled = is_label(target) and (source.kind == "text" or not target.is_worded)
    target = target if labelled else _column(table, target.name)
    if unused := [each.name for each in table.columns if each not in (source, target)]:
        notes.append(tr("Columns that are not used: {names}.", names=some(unused)))
    kind = _tokens_for(source, choices)
    sides = [(source, kind), (target, None if labelled else _tokens_for(target, choices))]
    questions, answers = _usable(table, sides, choices, notes)
    answers = answers if labelled else [[*answer, END] for answer in answers]
    vocabulary, classes = (_vocabulary(side, choices.vocabulary, notes) for side in (questions, answers))
    inputs, input_lengths = _padded(questions, vocabulary)
    targets, target_lengths = _padded(answers, classes)
    samples = Samples(inputs, targets[:, 0] if labelled else targets, input_lengths, target_lengths)
    data = mixed(samples, _held(questions, choices), vocabulary=vocabulary, classes=classes)
    return data, {"tokens": kind, "predicts": "class" if labelled else "sentence"}
