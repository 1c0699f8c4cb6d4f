"""Everything random is keyed by the seed and by what it is for, so any step can be replayed alone."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from zlib import crc32

import numpy as np

from simulator.engine.expression import Array, Shape
from simulator.engine.graph import Node


def generator(seed: int, purpose: str, count: int = 0) -> np.random.Generator:
    return np.random.default_rng([seed, crc32(purpose.encode()), count])


@lru_cache(maxsize=8)
def epoch_order(seed: int, epoch: int, samples: int) -> Array:
    return generator(seed, "shuffle", epoch).permutation(samples)


def noise(node: Node, shape: Shape, seed: int, step: int) -> Array:
    rng = generator(seed, node.name, step)
    if "rate" in node.options:
        return (rng.random(shape) >= node.options["rate"]) / (1 - node.options["rate"])
    return rng.random(shape)


def no_noise(node: Node) -> float:
    """For scoring a model: dropout keeps every unit, and sampling takes the middle of the range."""
    return 1.0 if "rate" in node.options else 0.5


def initial_weight(node: Node, initialiser: str, rng: np.random.Generator) -> Array:
    shape, fan_in = node.shape, node.options["fan_in"]
    if "start" in node.options:
        return np.full(shape, node.options["start"])
    if initialiser == "pytorch":
        return rng.uniform(-1, 1, shape) / fan_in**0.5
    if initialiser == "zeros" or node.is_bias:
        return np.zeros(shape)
    if len(shape) == 1:
        return initial_weight(replace(node, shape=(1, *shape)), initialiser, rng)[0]
    if initialiser == "xavier":
        return rng.uniform(-1, 1, shape) * (6 / sum(shape)) ** 0.5
    if initialiser == "orthogonal":
        left, _, right = np.linalg.svd(rng.normal(size=shape), full_matrices=False)
        return left @ right
    return rng.normal(size=shape) * {"he": (2 / shape[1]) ** 0.5, "small": 0.01}[initialiser]
