"""Built-in tasks, and the numbers that they or users supply."""

from simulator.data import language, patterns, plane, series, typed
from simulator.data.dataset import TASKS, Dataset, Task

__all__ = ["TASKS", "Dataset", "Task", "language", "patterns", "plane", "series", "typed"]
