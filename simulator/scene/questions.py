"""Variants of a setup that are only there to be looked at: a typed input, one step's loss, one sample."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from simulator.data.dataset import Samples
from simulator.data.language import END
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Node
from simulator.engine.words import tr
from simulator.training import decoding, stepper
from simulator.training.setup import Hold, Setup, State

MOST_DECODED = 32


def _has_same_weights(variant: Setup, setup: Setup) -> bool:
    """A model with weights for each position has other weights at another length."""
    own = setup.graph.nodes
    return all(node.shape == own.get(node.name, node).shape for node in variant.graph.with_role("weight"))


def asked(setup: Setup, question: str, draw: int) -> Setup:
    model = setup.model.answering()
    data = setup.data.asking(setup.task.read(question, setup.data), model.room_to_answer)
    if (how := model.decoding(data.signature)) and how.separate:
        data = decoding.so_far(data, how, [])
    training = setup.training.changed(seed=draw)
    try:
        aside = replace(setup, model=model, data=data, training=training, learns=False, updates=False)
    except InputError as error:  # it is the input that is at fault, and no setting
        raise InputError(error.cause) from None
    if not how and not _has_same_weights(aside, setup):
        cause = tr(
            "This model has weights for each position, so it takes inputs of length {length} only.",
            length=setup.data.signature.length,
        )
        raise InputError(cause)
    return aside


def decode(setup: Setup, state: State) -> list[int]:
    how, tokens = setup.model.decoding(setup.data.signature), []
    for token in (
        decoding.generate(setup, state.weights, how, MOST_DECODED, setup.training.seed) if how else ()
    ):
        tokens.append(token)
        if setup.data.classes[token] == END:
            break
    return tokens


def fed_back(graph: Graph) -> Node | None:
    """The output that a graph reads again at its next step, if there is one."""
    return graph[graph["fed_previous"].inputs["source"]] if "fed_previous" in graph.nodes else None


def answering(setup: Setup, state: State, tokens: list[int]) -> Setup:
    """A model that decodes reads the `tokens` so far. One that feeds itself stops at its end mark."""
    data, own = setup.data, fed_back(setup.graph)
    if how := setup.model.decoding(data.signature):
        return replace(setup, data=decoding.so_far(data, how, tokens))
    if own is None or END not in data.classes:
        return setup
    first = data.prompt - 1 if data.continues else 0
    ends = np.flatnonzero(stepper.record(setup, state).value(own.name)[first:, data.classes.index(END)])
    kept = slice(first + int(ends[0]) + 1 if len(ends) else None)
    inputs = data.training.inputs[:, kept] if data.continues else data.training.inputs
    return replace(setup, data=replace(data, training=Samples(inputs, data.training.targets[:, kept])))


def step_loss(graph: Graph) -> Node | None:
    """The loss of one time step, if the whole loss is made of those."""
    return graph[graph[graph.loss].inputs["x"]] if graph[graph.loss].op.spans_time else None


def with_one_loss(setup: Setup, only: int | None) -> Setup:
    each = step_loss(setup.graph)
    if not (each and each.loop) or only is None or only >= each.loop.length:
        return setup
    silenced = (Hold(each.name, 0, time) for time in each.loop.times if time != only)
    return replace(setup, holds=(*setup.holds, *silenced), updates=False)


def alone(setup: Setup, sample: int) -> Setup:
    one = setup.data.training[[sample]]
    pairs = [(one.inputs, one.input_lengths), (one.targets, one.target_lengths)]
    samples = Samples(*(array if lengths is None else array[:, : lengths[0]] for array, lengths in pairs))
    if (
        setup.data.signature.length == setup.data.signature.answers
        and samples.inputs.shape[:2] != samples.targets.shape[:2]
    ):
        samples = one if samples.inputs.ndim == 3 else samples  # the model may need them equally long
    plain = replace(setup, training=setup.training.changed(dropout=0), updates=False)
    trimmed, padded = (
        replace(plain, data=replace(setup.data, training=each, held_out=None)) for each in (samples, one)
    )
    return trimmed if _has_same_weights(trimmed, setup) else padded
