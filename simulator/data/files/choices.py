"""What a user may choose about a file. Whatever is left on "auto" is worked out from the file."""

from typing import Literal

from pydantic import ConfigDict, Field

from simulator.data.dataset import MOST_STEPS
from simulator.data.imported import Form, Tokens
from simulator.models import Record


class Reading(Record):
    """How the file is cut into cells, and how those are understood."""

    separator: Literal["auto", "comma", "semicolon", "tab", "bar", "spaces", "none"] = Field(
        "auto", title="Separator", description="With none, each line is one cell"
    )
    header: Literal["auto", "yes", "no"] = Field(
        "auto", title="Header", description="Whether a row names the columns"
    )
    decimal: Literal["auto", "point", "comma"] = Field("auto", title="Decimal mark")
    dates: Literal["auto", "day_first", "month_first"] = Field("auto", title="Dates")
    encoding: str = Field(
        "",
        title="Encoding",
        description="Such as utf-8, cp1252 or cp949",
        json_schema_extra={"blank": "Auto"},
    )
    sheet: str = Field(
        "", title="Sheet", description="Its name. Auto takes the largest", json_schema_extra={"blank": "Auto"}
    )


class Choices(Record):
    """How a table becomes samples."""

    model_config = ConfigDict(coerce_numbers_to_str=True)  # a column may be given by its number

    form: Literal["auto", Form] = Field("auto", title="Read as")
    target: str | None = None
    inputs: tuple[str, ...] | None = None
    predict: Literal["auto", "number", "class"] = Field(
        "auto", title="Predict", description="Whether the target is a quantity, or names a class"
    )
    scaling: Literal["standard", "range", "none"] = Field(
        "standard",
        title="Scaling",
        description="To mean 0 and deviation 1, or to the range 0 to 1. Fitted on the training part only",
    )
    tokens: Literal["auto", Tokens] = Field("auto", title="Tokens")
    vocabulary: int = Field(
        500, ge=3, le=4_000, title="Vocabulary", description="The most tokens. The rarest share one"
    )
    length: int | None = Field(
        None,
        ge=1,
        le=MOST_STEPS,
        title="Window",
        description="The most steps in one sample",
        json_schema_extra={"blank": "Auto"},
    )
    held_out: float | None = Field(
        None,
        ge=0,
        le=0.9,
        title="Held out",
        description="The share that is never trained on",
        json_schema_extra={"blank": "Auto"},
    )
    seed: int = Field(0, ge=0, lt=2**32, title="Data seed", description="Picks the rows that are held out")


USED_BY = {
    "table": {"target", "inputs", "predict", "scaling", "held_out", "seed"},
    "series": {"target", "inputs", "scaling", "length", "held_out"},
    "text": {"target", "tokens", "vocabulary", "length", "held_out"},
    "words": {"target", "tokens", "vocabulary", "length", "held_out", "seed"},
    "pairs": {"target", "inputs", "tokens", "vocabulary", "length", "held_out", "seed"},
    "sound": {"length", "held_out"},
    "picture": {"held_out", "seed"},
    "pattern": {"seed"},
}
