"""The task of a model that reads no data, such as a formula."""

from __future__ import annotations

from typing import ClassVar, Literal

import numpy as np

from simulator.data.dataset import Dataset, Samples, Task


class Nothing(Task):
    task: Literal["none"] = "none"

    title: ClassVar[str] = "No data"

    def generate(self, old: Dataset | None = None) -> Dataset:
        """One sample that holds no numbers, so that a training step still has a batch."""
        return Dataset(Samples(np.zeros((1, 0)), np.zeros((1, 0))))
