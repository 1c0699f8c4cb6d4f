"""Tasks on words and characters. All their text is generated here or typed by the user."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import (
    MOST_STEPS,
    SOFTMAX_OUTPUT,
    Dataset,
    Drawn,
    Samples,
    Task,
    check_size,
    split,
)
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

END = "■"
Words = Sequence[str]


def one_hot(sentences: Sequence[Words], vocabulary: Words) -> tuple[Array, Array | None]:
    """Sentences padded with zeros to one length, and their own lengths if those differ."""
    lengths = np.array([len(sentence) for sentence in sentences])
    check_size(len(sentences), lengths.max(), len(vocabulary))
    encoded = np.zeros((len(sentences), lengths.max(), len(vocabulary)))
    position = {word: k for k, word in enumerate(vocabulary)}
    for rows, sentence in zip(encoded, sentences, strict=True):
        rows[np.arange(len(sentence)), [position[word] for word in sentence]] = 1
    return encoded, lengths if lengths.min() < lengths.max() else None


class Worded(Task):
    def cut(self, text: str) -> list[str]:
        return re.findall(r"[^\s.,;:!?]+", text.lower())

    def read(self, text: str, data: Dataset) -> Array:
        words = self.cut(text)
        if not words:
            raise InputError(tr("Type an input first."))
        if len(words) > MOST_STEPS:
            raise InputError(
                tr("That is {count:,} tokens; the limit is {most:,}.", count=len(words), most=MOST_STEPS)
            )
        for word in words:
            if word not in data.vocabulary:
                known = " ".join(word for word in data.vocabulary[:40] if word != END) + " …" * (
                    len(data.vocabulary) > 40
                )
                raise InputError(
                    tr("“{word}” is not in the vocabulary, which is: {known}", word=word[:30], known=known)
                )
        return one_hot([words], data.vocabulary)[0][0]


class NextWord(Worded):
    task: Literal["next_word"] = "next_word"
    text: str = Field("the cat sat on the mat", max_length=100_000, title="Text")

    title: ClassVar[str] = "Next word"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {"shape": "many_to_many"}

    def generate(self, old: Dataset | None = None) -> Dataset:
        words = self.cut(self.text)
        if not 1 <= len(words) <= MOST_STEPS:
            raise InputError(
                tr("needs 1 to {most:,} tokens, and has {count:,}", most=MOST_STEPS, count=len(words)),
                "data.text",
            )
        vocabulary = (*dict.fromkeys(words), END)
        inputs, targets = (one_hot([each], vocabulary)[0] for each in (words, [*words[1:], END]))
        return Dataset(Samples(inputs, targets), None, vocabulary, vocabulary, continues=True)


class NextCharacter(NextWord):
    task: Literal["next_character"] = "next_character"  # type: ignore[assignment]
    text: str = Field("hello world", max_length=100_000, title="Text")

    title: ClassVar[str] = "Next character"

    def cut(self, text: str) -> list[str]:
        return list(re.sub(r"\s", "␣", text))


class Sentences(Worded, Drawn):
    """Distinct random examples, so that none of those held out has been trained on."""

    continues: ClassVar[bool] = False

    def example(self, rng: np.random.Generator) -> tuple[Words, Words | str]:
        raise NotImplementedError

    def generate(self, old: Dataset | None = None) -> Dataset:
        check_size(self.samples, getattr(self, "length", 10), 30)
        rng = np.random.default_rng(self.seed)
        examples: dict[tuple[str, ...], Words | str] = {}
        for _ in range(self.samples * 3):
            words, answer = self.example(rng)
            examples[tuple(words)] = answer
            if len(examples) == self.samples:
                break
        answers = [[answer] if isinstance(answer, str) else answer for answer in examples.values()]
        vocabulary, classes = (
            tuple(sorted({word for each in side for word in each})) for side in (examples, answers)
        )
        if self.continues:
            vocabulary = classes = tuple(sorted({*vocabulary, *classes}))
        inputs, input_lengths = one_hot(list(examples), vocabulary)
        targets, target_lengths = one_hot(answers, classes)
        samples = Samples(
            inputs, targets[:, 0] if isinstance(answer, str) else targets, input_lengths, target_lengths
        )
        return split(
            samples[rng.permutation(len(samples))],
            self.held_out,
            vocabulary=vocabulary,
            classes=classes,
            continues=self.continues,
        )


def _any(rng: np.random.Generator, choices: str) -> list[str]:
    """One of the phrases between the bars, as words."""
    phrases = choices.split("|")
    return phrases[rng.integers(len(phrases))].split()


class Reviews(Sentences):
    task: Literal["reviews"] = "reviews"

    title: ClassVar[str] = "Short reviews"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {"shape": "many_to_one"}

    def example(self, rng: np.random.Generator) -> tuple[Words, str]:
        liked, negated = rng.random() < 0.5, rng.random() < 0.4
        negation = _any(rng, "not|never") * negated
        if rng.random() < 0.25:
            verb = _any(rng, "love|like|enjoy" if liked else "hate|dislike|regret")
            words = ["i", *_any(rng, "|really"), *(["do", "not"] * negated), *verb, *_any(rng, _SUBJECTS)]
        else:
            quality = _any(rng, "good|great|fun|lovely|nice" if liked else "bad|awful|boring|dull|terrible")
            opening = [*_any(rng, _SUBJECTS), *_any(rng, "is|was")] if rng.random() < 0.85 else []
            words = [*opening, *negation, *_any(rng, "||very|really|so"), *quality]
        return words, "positive" if liked != negated else "negative"


_SUBJECTS = "it|this|the film|the movie|the book|the food|this film|this movie|this book|the story"


class Tagging(Sentences):
    """The words "bank" and "bat" each have two meanings, and only a later word says which."""

    task: Literal["tagging"] = "tagging"

    title: ClassVar[str] = "Word meanings"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {"shape": "bidirectional"}

    def example(self, rng: np.random.Generator) -> tuple[Words, Words]:
        noun, tag, ending = _any(
            rng,
            "bank place flooded|bank place eroded|bank firm lent|bank firm paid|"
            "bat animal flew|bat animal slept|bat tool broke|bat tool cracked",
        )
        before = [*_any(rng, "the|a|that|my"), *_any(rng, "|old|big|small")]
        after = [*_any(rng, "|then|soon|never"), ending, *_any(rng, "|today|again")]
        return [*before, noun, *after], ["–"] * len(before) + [tag] + ["–"] * len(after)


class Roles(Sentences):
    """Only the order says who does what to whom."""

    task: Literal["roles"] = "roles"

    title: ClassVar[str] = "Who does what"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {"shape": "many_to_many", "form": "encoder_only"}

    def example(self, rng: np.random.Generator) -> tuple[Words, Words]:
        first, second = rng.permutation(["dog", "man", "cat", "girl", "fox", "boy"])[:2].tolist()
        return [first, *_any(rng, "bites|sees|chases|likes|feeds"), second], ["subject", "verb", "object"]


class Stories(Sentences):
    """Later words repeat or agree with earlier ones, which pairs of neighbours cannot show."""

    task: Literal["stories"] = "stories"

    title: ClassVar[str] = "Tiny stories"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {"shape": "many_to_many", "form": "decoder_only"}
    continues: ClassVar[bool] = True

    def example(self, rng: np.random.Generator) -> tuple[Words, Words]:
        name, pronoun = _any(rng, "anna she|mia she|eve she|ben he|tom he|sam he")
        thing, verb = _any(rng, "ball kicked|apple ate|book read|cake ate|song sang|hat wore")
        found = [*_any(rng, "found|got|wanted|chose"), "the", *_any(rng, "new|old|big|small"), thing]
        words = [name, *found, *_any(rng, "and|so|then"), pronoun, verb, "the", thing]
        return words, [*words[1:], END]


class Reverse(Sentences):
    task: Literal["reverse"] = "reverse"
    length: int = Field(4, ge=1, le=200, title="Longest")

    title: ClassVar[str] = "Reverse letters"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {
        "shape": "encoder_decoder",
        "form": "encoder_decoder",
        "queries": "cross",
    }

    def cut(self, text: str) -> list[str]:
        return re.findall(r"\S", text.lower())

    def example(self, rng: np.random.Generator) -> tuple[Words, Words]:
        letters = ["abcdef"[k] for k in rng.integers(6, size=rng.integers(1, self.length + 1))]
        return letters, [*letters[::-1], END]
