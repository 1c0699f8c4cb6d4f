"""Every operation. Importing the package fills the registry."""

from simulator.engine.operation import OPERATIONS
from simulator.engine.operations import (
    activations,
    arithmetic,
    arranging,
    attention,
    calculator,
    curves,
    linear,
    losses,
    memory,
    rows,
    sequences,
    tokens,
)

__all__ = [
    "OPERATIONS",
    "activations",
    "arithmetic",
    "arranging",
    "attention",
    "calculator",
    "curves",
    "linear",
    "losses",
    "memory",
    "rows",
    "sequences",
    "tokens",
]
