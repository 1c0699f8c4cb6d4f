"""Built-in tasks, and the numbers that they or users supply."""

from simulator.data import plane  # first, since tasks are offered in the order in which they are defined

# isort: split
from simulator.data import language, meta, nothing, patterns, pictures, series, sound, typed
from simulator.data.dataset import TASKS, Dataset, Task

__all__ = [
    "TASKS",
    "Dataset",
    "Task",
    "language",
    "meta",
    "nothing",
    "patterns",
    "pictures",
    "plane",
    "series",
    "sound",
    "typed",
]
