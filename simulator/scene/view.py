"""Where the user is looking. It is saved with a scene, but changing it is no edit."""

from typing import Literal

from pydantic import Field

from simulator.engine.ticks import Level, Tick
from simulator.models import Record
from simulator.training.surface import Axis

Page = Literal["diagram", "plots", "surface", "compare", "time"]


class View(Record):
    tick: Tick = Tick("start", "start")
    number: int | None = Field(None, ge=0)
    level: Level = "operation"
    sample: int = Field(0, ge=0)  # within the batch
    camera: tuple[float, float, float] | None = None  # centre and zoom; None follows the cursor
    page: Page = "diagram"
    surface: tuple[Axis, Axis] | None = None
    axis: Literal["updates", "samples", "seconds"] = "updates"  # that compared runs share
    question: str | None = None  # a typed input that is shown instead of the training batch
    draw: int = Field(0, ge=0, lt=2**32)  # seeds the tokens that are sampled in answer to it
    pace: float | None = Field(None, gt=0)  # steps a second of live training
    stop_after: int | None = Field(None, ge=1)  # steps of live training
