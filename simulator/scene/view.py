"""Where the user is looking. It is saved with a scene, but changing it is no edit."""

from typing import Annotated, Any, Literal

from pydantic import Field

from simulator.engine.ticks import Level, Tick
from simulator.models import Record, Signature
from simulator.training.surface import Axis

MOST_PANELS = 4
Page = Literal["diagram", "plots", "surface", "compare", "time", "heads", "sound"]
Panel = Literal[
    "diagram", "chain", "numbers", "boundary", "fit", "gradient_bars", "loss", "accuracy", "weight_sizes",
    "gradient_sizes", "weight_history", "surface", "contours", "batch_surface", "batch_contours", "runs",
    "compare", "time", "reach", "heads", "sound",
]  # fmt: skip
_Length = Annotated[float, Field(ge=-1e9, le=1e9)]  # far beyond any diagram, and safe to turn into pixels
_Side = Annotated[float, Field(ge=10, le=1e9)]
_USUAL_PANELS: dict[Page, tuple[Panel, ...]] = {
    "diagram": ("diagram",),
    "plots": ("loss", "accuracy"),
    "surface": ("surface", "contours"),
    "compare": ("runs", "compare"),
    "time": ("time", "reach"),
    "heads": ("heads",),
    "sound": ("sound",),
}


def _limit(title: str, description: str) -> Any:
    return Field(None, gt=0, title=title, description=description, json_schema_extra={"blank": "Off"})


class Plan(Record):
    """How fast Train goes, and when it stops."""

    pace: float | None = Field(
        None, ge=0.1, title="Steps a second", json_schema_extra={"blank": "Full speed"}
    )
    stop_after: int | None = Field(None, ge=1, title="Stop after", json_schema_extra={"blank": "Never"})
    unit: Literal["steps", "epochs"] = Field("steps", title="Counted in")
    loss_below: float | None = _limit("Loss below", "Stop when the mean loss of the last epoch is this low")
    gradient_above: float | None = _limit("Gradient above", "Stop when the gradient is longer than this")
    gradient_below: float | None = _limit("Gradient below", "Stop when the gradient is shorter than this")

    def unused(self, data: Signature) -> set[str]:
        return set() if self.stop_after else {"unit"}


class View(Record):
    tick: Tick = Tick("start", "start")
    number: int | None = Field(None, ge=0)
    level: Level = "operation"
    sample: int = Field(0, ge=0)  # within the batch
    row: int | None = Field(None, ge=0)  # the token that is followed; None is the last
    camera: tuple[_Length, _Length, _Length] | None = None  # centre and zoom; None follows the cursor
    close_up: tuple[_Length, _Length, _Side, _Side] | None = (
        None  # x, y, width and height of all that is shown
    )
    page: Page = "diagram"
    surface: tuple[Axis, Axis] | None = None
    axis: Literal["updates", "samples", "seconds"] = "updates"  # that compared runs share
    question: str | None = None  # a typed input that is shown instead of the training batch
    token: int = Field(0, ge=0)  # which of the answer's tokens is being generated
    only_loss: int | None = Field(None, ge=0)  # the one time step whose loss sends a gradient
    draw: int = Field(0, ge=0, lt=2**32)  # seeds the tokens that are sampled in answer to it
    plan: Plan = Field(default_factory=Plan)
    panels: tuple[Panel, ...] = Field(
        (), max_length=MOST_PANELS
    )  # on stage while presenting; none means the page's
    explained: bool = True  # whether the stage has the tick's formula under a diagram
    predicting: bool = False  # each step forward hides its result, and the next reveals it
    veiled: bool = False  # whether the result at the cursor is hidden

    @property
    def on_stage(self) -> tuple[Panel, ...]:
        return self.panels or _USUAL_PANELS[self.page]

    @property
    def side_by_side(self) -> bool:
        """Whether the page shows all compared runs. Train and Reset then act on them all."""
        return self.page in ("compare", "surface") or not {
            "runs",
            "compare",
            "surface",
            "contours",
        }.isdisjoint(self.panels)
