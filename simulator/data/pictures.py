"""Small generated pictures, with words to say about them."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.data.dataset import SOFTMAX_OUTPUT, Drawn, Samples
from simulator.data.language import END, one_hot

SHAPES = {"cross": "010111010", "ring": "111101111", "bar": "000111000", "pole": "010010010"}
_PIXELS = np.array([list(map(int, pixels)) for pixels in SHAPES.values()])


class Captions(Drawn):
    task: Literal["captions"] = "captions"
    noise: float = Field(0.1, ge=0, le=1, title="Noise")

    title: ClassVar[str] = "Captions"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {"shape": "one_to_many"}
    words: ClassVar[tuple[str, ...]] = (*SHAPES, "top", "bottom", "left", "right", END)

    def draw(self, rng: np.random.Generator) -> Samples:
        pictures, captions = rng.normal(0, self.noise, (self.samples, 6, 6)), []
        for picture in pictures:
            shape, (row, column) = rng.integers(len(SHAPES)), rng.integers(2, size=2)
            picture[3 * row : 3 * row + 3, 3 * column : 3 * column + 3] += _PIXELS[shape].reshape(3, 3)
            captions.append([self.words[shape], ("top", "bottom")[row], ("left", "right")[column], END])
        return Samples(pictures.reshape(self.samples, -1).round(2), one_hot(captions, self.words)[0])

    def details(self) -> dict[str, Any]:
        return {"classes": self.words}


class Objects(Drawn):
    """Nine regions, with one shape in each column. The caption names them from left to right.
    A region's inputs are its nine pixels, then its column, one-hot."""

    task: Literal["objects"] = "objects"

    title: ClassVar[str] = "Three objects"
    suggests: ClassVar[dict[str, Any]] = SOFTMAX_OUTPUT | {
        "shape": "encoder_decoder",
        "form": "encoder_decoder",
        "queries": "cross",
    }

    def draw(self, rng: np.random.Generator) -> Samples:
        shapes, rows = (
            rng.integers(len(SHAPES), size=(self.samples, 3)),
            rng.integers(3, size=(self.samples, 3)),
        )
        regions = np.zeros((self.samples, 3, 3, 12))
        regions[..., 9:] = np.eye(3)
        regions[np.arange(self.samples)[:, None], rows, np.arange(3), :9] = _PIXELS[shapes]
        return Samples(regions.reshape(self.samples, 9, 12), np.eye(len(SHAPES))[shapes])

    def details(self) -> dict[str, Any]:
        return {"classes": tuple(SHAPES), "regions": 9}
