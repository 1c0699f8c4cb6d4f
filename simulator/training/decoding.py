"""Generating one token at a time: run forward, draw the next token, append it, and run again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from simulator.data import Dataset
from simulator.data.dataset import Samples
from simulator.engine.backends import reproducible
from simulator.engine.expression import Array
from simulator.models.base import Decoding
from simulator.training import randomness
from simulator.training.scoring import prepared
from simulator.training.setup import Setup


def chances(scores: Array, how: Decoding) -> Array:
    """softmax(scores / temperature) among the top k, and 0 for the others."""
    allowed = np.argsort(-scores, kind="stable")[: how.top_k if how.temperature else 1]
    found = np.zeros(len(scores))
    with np.errstate(all="ignore"):
        found[allowed] = np.exp((scores[allowed] - scores[allowed[0]]) / (how.temperature or 1))
        return found / found.sum()


def draw_token(scores: Array, how: Decoding, rng: np.random.Generator) -> int:
    return int(np.argmax(chances(scores, how).cumsum() > rng.random()))


def so_far(asked: Dataset, how: Decoding, tokens: Sequence[int], length: int = 0) -> Dataset:
    """The one sample from which the next token is predicted, padded at its end to `length` rows."""
    prompt, classes = asked.training.inputs[0], asked.signature.outputs
    made = np.eye(classes)[list(tokens)]
    if how.separate:
        targets = np.vstack([made, np.zeros((max(1, length - len(made)), classes))])
        return replace(asked, training=Samples(prompt[None], targets[None]))
    inputs = np.vstack([prompt, made])[-how.window :]
    inputs = np.vstack([inputs, np.zeros((max(0, length - len(inputs)), classes))])[None]
    return replace(asked, training=Samples(inputs, np.zeros_like(inputs)))


def generate(setup: Setup, weights: Array, how: Decoding, most: int, seed: int) -> Iterator[int]:
    """`setup` holds the prompt. Later rows cannot affect earlier ones, so one program serves for all."""
    given = 1 if how.separate else setup.data.training.inputs.shape[1]
    length, position = min(how.window, given + most - 1), min(given, how.window) - 1
    padded = replace(setup, data=so_far(setup.data, how, [], length))
    step, graph = prepared(padded, weights, np.arange(1), own=True), padded.graph
    read = next(
        node
        for node in graph.with_role("input")
        if node.source == ("previous_targets" if how.separate else "inputs")
    )
    rows, scores = (
        step.program[step.passes.values[name]][0] for name in (read.name, graph[graph.output].inputs["x"])
    )
    rng = randomness.generator(seed, "decoding")
    for _ in range(min(most, length) if how.separate else most):
        with reproducible():
            step.program.run()
            token = draw_token(scores[position], how, rng)
        yield token
        if position + 1 < length:
            position += 1
        else:  # the window slides on
            rows[:-1] = rows[1:].copy()
        rows[position] = np.arange(rows.shape[1]) == token
