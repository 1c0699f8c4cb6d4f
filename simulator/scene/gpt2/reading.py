"""A GPT-2 folder as transformers saves it, read into the Transformer's own settings and weights."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple
from zlib import crc32

import numpy as np
from pydantic import ConfigDict, Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Graph
from simulator.engine.words import tr
from simulator.models import Objective, Record
from simulator.models.transformer import Transformer
from simulator.scene.gpt2 import hub
from simulator.scene.gpt2.prompts import Prompt, Tokenizer, samples_of
from simulator.scene.validation import validated
from simulator.training.published import Published, PublishedSetup
from simulator.training.settings import Training

MOST_WEIGHTS = 130_000_000
PREFIX = "transformer."  # which some files leave out
_TRAINING = Training(loss="cross_entropy", over_time="mean", precision="float32")


class Origin(NamedTuple):
    source: str | Path
    fingerprint: str
    tokenizer: Tokenizer


class _Config(Record):
    """The defaults are transformers' own. A setting with one allowed value is one that Tickgrad lacks."""

    model_config = ConfigDict(extra="ignore")

    model_type: Literal["gpt2"]
    vocab_size: int = Field(50257, ge=2, le=100_000)
    n_positions: int = Field(1024, ge=1, le=1024)
    n_embd: int = Field(768, ge=1)
    n_layer: int = Field(12, ge=1)
    n_head: int = Field(12, ge=1)
    n_inner: int | None = Field(None, ge=1)
    activation_function: Literal["gelu_new", "gelu_pytorch_tanh", "gelu_fast", "relu"] = "gelu_new"
    layer_norm_epsilon: float = Field(1e-5, ge=1e-5, le=1e-5)
    scale_attn_weights: bool = True
    scale_attn_by_inverse_layer_idx: Literal[False] = False
    tie_word_embeddings: Literal[True] = True


def read_config(folder: Path) -> tuple[Transformer, int]:
    """The model, and how many tokens it knows."""
    place = str(folder / hub.CONFIG)
    try:
        content = json.loads((folder / hub.CONFIG).read_bytes())
    except OSError as error:
        raise InputError(tr("cannot be read: {cause}", cause=error.strerror), place) from None
    except (ValueError, RecursionError):
        raise InputError(tr("is not valid JSON"), place) from None
    config = validated(_Config, content, hub.CONFIG)
    width, hidden = config.n_embd, config.n_inner or 4 * config.n_embd
    count = width * (config.vocab_size + config.n_positions + config.n_layer * (4 * width + 2 * hidden))
    if count > MOST_WEIGHTS:
        raise InputError(
            tr(
                "This model has about {count:,} million weights. The limit is {limit} million.",
                count=count // 10**6,
                limit=MOST_WEIGHTS // 10**6,
            )
        )
    settings = {
        "blocks": config.n_layer,
        "heads": config.n_head,
        "width": width,
        "hidden": hidden,
        "context": config.n_positions,
        "activation": "relu" if config.activation_function == "relu" else "gelu",
        "score": "scaled_dot" if config.scale_attn_weights else "dot",
    }
    shared = {"norm": "before", "positions": "learned", "tied": True}
    return validated(Transformer, settings | shared, "model"), config.vocab_size


def tensors(blocks: int) -> Iterator[tuple[str, list[str]]]:
    """Each of transformers' tensors, and the weights that lie side by side in it."""
    yield "wte.weight", ["decoder.E"]
    yield "wpe.weight", ["decoder.P"]
    for k in range(blocks):
        for theirs, ours in [("ln_1", "self"), ("ln_2", "feed")]:
            yield f"h.{k}.{theirs}.weight", [f"decoder{k + 1}.{ours}.gain"]
            yield f"h.{k}.{theirs}.bias", [f"decoder{k + 1}.{ours}.shift"]
        for theirs, ours, letters in [
            ("attn.c_attn", "self", "QKV"),
            ("attn.c_proj", "self", "O"),
            ("mlp.c_fc", "feed", "H"),
            ("mlp.c_proj", "feed", "F"),
        ]:
            yield f"h.{k}.{theirs}.weight", [f"decoder{k + 1}.{ours}.W_{letter}" for letter in letters]
            yield f"h.{k}.{theirs}.bias", [f"decoder{k + 1}.{ours}.b_{letter}" for letter in letters]
    yield "ln_f.weight", ["decoder.gain"]
    yield "ln_f.bias", ["decoder.shift"]


def _turned(name: str, array: Array) -> Array:
    """Their weighted sums have matrices of [in, out], and ours of [out, in]."""
    return array.T if ".W_" in name else array


def as_transformers(arrays: Mapping[str, Array], blocks: int) -> dict[str, Array]:
    return {
        PREFIX + theirs: np.concatenate([_turned(name, arrays[name]) for name in ours], axis=-1)
        for theirs, ours in tensors(blocks)
    }


def _read_weights(file: Any, graph: Graph, blocks: int) -> Array:
    flat = np.empty(graph.weight_count, np.float32)
    stored = {key.removeprefix(PREFIX): key for key in file.keys()}  # noqa: SIM118
    for theirs, ours in tensors(blocks):
        parts = [_turned(name, graph.weight(flat, name)) for name in ours]
        shape = [*parts[0].shape[:-1], parts[0].shape[-1] * len(parts)]
        if theirs not in stored:
            raise InputError(tr("has no tensor {name}", name=theirs))
        found = file.get_slice(stored[theirs])
        if found.get_shape() != shape:
            raise InputError(
                tr(
                    "{name} has shape {found}, but config.json calls for {shape}",
                    name=theirs,
                    found=found.get_shape(),
                    shape=shape,
                )
            )
        if found.get_dtype() not in ("F16", "F32", "F64"):
            raise InputError(
                tr(
                    "{name} holds {kind} numbers. Save the model as float32.",
                    name=theirs,
                    kind=found.get_dtype(),
                )
            )
        band = 256 if len(shape) > 1 else shape[0]  # bands of rows transpose faster, and need less room
        for rows in (slice(start, min(start + band, shape[0])) for start in range(0, shape[0], band)):
            for part, values in zip(parts, np.split(found[rows], len(parts), -1), strict=True):
                part[rows if len(shape) > 1 else ...] = values
    return flat


def read(source: str | Path) -> PublishedSetup:
    """A hub name is looked for in the cache only. The setup's sample stands in for a prompt."""
    safetensors, folder = hub.library("safetensors"), hub.folder_of(source)
    model, known = read_config(folder)
    path = folder / hub.WEIGHTS
    if not path.is_file():
        raise InputError(
            tr("has no model.safetensors. Other kinds of weights are not read, as they can hold code."),
            str(folder),
        )
    tokenizer = Tokenizer(folder, known, model.context)
    data = samples_of([0], tokenizer)
    graph = model.build(Builder(), data.signature, Objective())
    try:
        with safetensors.safe_open(path, "numpy") as file:
            flat = _read_weights(file, graph, model.blocks)
    except (safetensors.SafetensorError, OSError) as error:
        raise InputError(tr("is damaged or cut short ({cause})", cause=error), str(path)) from None
    except InputError as error:
        raise InputError(str(error), str(path)) from None
    origin = Origin(source, f"{crc32(flat[::101].astype('<f4').tobytes()):08x}", tokenizer)
    return PublishedSetup(
        model, Prompt(task="prompt"), data, _TRAINING, published=Published(graph, flat, origin)
    )
