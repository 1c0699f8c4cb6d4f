"""Every operation. Importing the package fills the registry."""

from simulator.engine.operation import OPERATIONS
from simulator.engine.operations import (
    activations,
    arithmetic,
    attention,
    calculator,
    linear,
    losses,
    memory,
    sequences,
    tokens,
)

__all__ = [
    "OPERATIONS",
    "activations",
    "arithmetic",
    "attention",
    "calculator",
    "linear",
    "losses",
    "memory",
    "sequences",
    "tokens",
]
