"""The parts that figures are made of. One unit is one pixel at normal zoom, and y points down."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from simulator.engine.expression import Array
from simulator.engine.graph import Graph, Node
from simulator.engine.operands import Place
from simulator.engine.ticks import Tick

Point: TypeAlias = tuple[float, float]
CELL = (54.0, 26.0)  # room for one number


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Rect:
        return cls(x - width / 2, y - height / 2, width, height)

    @classmethod
    def dot(cls, at: Sequence[float] | Array, size: float) -> Rect:
        return cls.around(at[0], at[1], size, size)

    @classmethod
    def covering(cls, rects: Sequence[Rect]) -> Rect:
        x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
        return cls(x, y, max(rect.right for rect in rects) - x, max(rect.bottom for rect in rects) - y)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Rect:
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def within(self, other: Rect) -> Rect:
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(
            x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y)
        )

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom


class Opened(NamedTuple):
    """The part of a figure that is shown in detail."""

    node: str = ""
    time: int | None = None
    row: int | None = None  # the token being followed


class Focus(NamedTuple):
    opened: Opened = Opened()
    unfolded: float = 1.0  # 0 is the folded loop and 1 the row of time steps
    inputs: tuple[str, ...] = ()  # the followed sample's tokens, if it has any
    targets: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()  # what each output stands for
    returning: bool = False  # whether the backward pass has begun
    answering: bool = False  # the input was typed in, so there is no target and no loss
    regions: int = 0  # if inputs are the regions of a picture, the pixels of each
    vocabulary: tuple[str, ...] = ()  # what each one-hot input stands for
    language: str = ""  # figures are remembered by their focus, and have words in them
    corrected: bool = False  # whether right gradients stand beneath wrong ones, which takes more room
    staged: bool = False  # on a projector or on paper: no buttons, and height is scarce
    tags: tuple[str, ...] = ()  # what the last inputs stand for, if only they are one-hot


class Numbers(NamedTuple):
    """A tensor, as a grid of cells."""

    place: Place
    corner: Point
    columns: int
    cell: Point = CELL
    label: Literal["left", "top", "below", ""] = "left"
    pitch: float = 0  # from row to row, if there is a gap between them
    transposed: bool = False
    via: tuple[Tick, str] | None = None  # show one share of a gradient alone, "via" this symbol
    scale: str = "value"
    paint: tuple[float, float] | None = None  # it is a picture, and the mouse draws on it with these values


class Excerpt(NamedTuple):
    """Some rows and columns of a large matrix: those that the tick or the selection concerns."""

    place: Place
    rect: Rect
    shape: tuple[int, int]
    rows: tuple[str, ...]  # names for all of them, if they have any
    columns: tuple[str, ...]
    paired: bool  # whether each gradient goes beneath its value
    whole: Rect  # the room for a map of the whole matrix


class Operator(NamedTuple):
    """A box or circle that glows while its nodes are computed. A click opens its first node."""

    rect: Rect
    text: str
    nodes: tuple[str, ...]
    time: int | None = None
    style: Literal["sign", "gate", "step", "tab", "hidden"] = "sign"
    chosen: bool = False


class Wire(NamedTuple):
    """Carries `source` into the first operation of `into` that reads it, and the gradient back."""

    points: tuple[Point, ...]
    into: tuple[str, ...]
    time: int | None = None
    source: str = ""  # empty for any input that is not a weight
    back: float = 0  # how far to the side the gradient's own line runs; 0 recolours the wire instead
    arrow: bool = True
    heavy: bool = False


class Caption(NamedTuple):
    at: Point
    text: str
    style: Literal["heading", "note", "word", "maths", "equals"] = "note"
    align: Literal["left", "centre", "right"] = "centre"
    width: float = math.inf
    place: Place | None = None  # a caption with no text writes this symbol


class Outline(NamedTuple):
    """Decoration."""

    points: tuple[Point, ...]
    style: Literal["funnel", "line", "arrow", "cut"]


class Frame(NamedTuple):
    rect: Rect
    radius: float = 18


class Ring(NamedTuple):
    """Points out a part of the figure."""

    rect: Rect


class Neurons(NamedTuple):
    """A column of units. Each shows its map of the input plane, or else its activation curve."""

    node: str
    centres: tuple[Point, ...]
    size: float


class Edges(NamedTuple):
    """A weight matrix as lines. Row i, column j runs from `starts[j]` to `ends[i]`."""

    weight: str
    into: str
    starts: tuple[Point, ...]
    ends: tuple[Point, ...]


class Arcs(NamedTuple):
    """One row of an attention matrix, as arcs to the words that it looks at."""

    place: Place
    row: int
    asking: tuple[str, ...]
    asked: tuple[str, ...]
    rect: Rect


class Regions(Arcs):
    """The same, as a map over a picture."""


class Tree(NamedTuple):
    """The receptive field of one position, through the causal taps of some layers."""

    layers: tuple[str, ...]
    position: int
    rect: Rect


class Overview(NamedTuple):
    """A node at all time steps as one heat map, unit by time. A click opens that step."""

    node: str
    rect: Rect
    window: range
    gradient: bool = False


class Guess(NamedTuple):
    """The likeliest classes of an output, as bars."""

    place: Place
    rect: Rect
    classes: tuple[str, ...]
    row: int = 0
    chosen: Place | None = None  # the token that was drawn, which is always listed
    tempered: bool = False  # show the chances that the next token is drawn with, if one is


class Token(NamedTuple):
    """The name of the class that a one-hot vector stands for, once it is known."""

    place: Place
    rect: Rect
    classes: tuple[str, ...]


class Button(NamedTuple):
    rect: Rect
    text: str
    changes: Mapping[str, Any] = {}  # to the model's settings
    command: str = ""  # or one of the window's


class Series(NamedTuple):
    """A single number at all time steps, as a line. A click opens that step."""

    node: str
    rect: Rect


class Thumbnails(NamedTuple):
    """Every sample of the batch as a small picture. A click follows that sample."""

    column: str
    rect: Rect
    columns: int


Part: TypeAlias = (
    Numbers
    | Excerpt
    | Operator
    | Wire
    | Caption
    | Outline
    | Frame
    | Neurons
    | Edges
    | Arcs
    | Overview
    | Guess
    | Token
    | Button
    | Tree
    | Ring
    | Series
    | Thumbnails
)


def lowered(part: Any, by: float) -> Part:
    changes: dict[str, Any] = {
        key: (where[0], where[1] + by) for key in ("corner", "at") if (where := getattr(part, key, None))
    }
    if hasattr(part, "rect"):
        changes["rect"] = part.rect._replace(y=part.rect.y + by)
    if hasattr(part, "points"):
        changes["points"] = tuple((x, y + by) for x, y in part.points)
    return part._replace(**changes)


def picture_columns(size: int) -> int:
    """Numbers that make a square are shown as one."""
    side = math.isqrt(size)
    return side if side * side == size else min(size, max(8, side))


def text_size(cell: Point) -> float:
    """Of the numbers in a cell. A narrow cell shows one digit less, and so a little larger."""
    return min(max(cell[0] * 0.275, min(cell[0] * 0.36, 14)), cell[1] * 0.72)


@dataclass
class Sheet:
    """A figure being drawn. Node names are read under `prefix`, and at `time`."""

    graph: Graph
    parts: list[Part] = field(default_factory=list)
    bounds: Rect = Rect(0, 0, 1, 1)  # noqa: RUF009
    prefix: str = ""
    time: int | None = None
    top: float = 0  # added to every y

    def add(self, *parts: Part) -> None:
        self.parts.extend(parts)

    def name(self, name: str) -> str:
        return self.prefix + name if self.prefix + name in self.graph.nodes else name

    def has(self, name: str) -> bool:
        return self.name(name) in self.graph.nodes

    def node(self, name: str) -> Node:
        return self.graph[self.name(name)]

    def place(self, name: str, gradient: bool = False) -> Place:
        return Place(self.name(name), self.time if self.node(name).loop else None, gradient)

    def vector(
        self, name: str, x: float, y: float, width: float = 168, gradient: bool = False, **more: Any
    ) -> None:
        """A vector centred on x, wrapped in whichever way leaves its numbers largest."""
        size = self.node(name).size
        if gradient and self.name(name) not in self.graph.differentiated:
            return

        def cell(rows: int) -> Point:
            return min(CELL[0], width / math.ceil(size / rows)), CELL[1] / rows

        rows = 1 if size <= 6 else max(range(1, int(size**0.5) + 1), key=lambda rows: text_size(cell(rows)))
        columns = math.ceil(size / rows)
        corner = (x - columns * cell(rows)[0] / 2, y + self.top)
        self.add(Numbers(self.place(name, gradient), corner, columns, cell(rows), **more))

    def pair(self, name: str, x: float, y: float, width: float = 168, **more: Any) -> None:
        """A vector with its gradient beneath it."""
        via = more.pop("via", None)
        self.vector(name, x, y, width, **more)
        self.vector(name, x, y + CELL[1] + 2, width, gradient=True, via=via, **more)

    def operator(self, x: float, y: float, *names: str, text: str = "", width: float = 0) -> None:
        nodes = tuple(map(self.name, names))
        text = text or self.graph[nodes[0]].op.sign
        rect = Rect.around(x, y + self.top, width or max(32, 14 + 10 * len(text)), 32)
        self.add(Operator(rect, text, nodes, self.time, "gate" if width else "sign"))

    def wire(self, source: str, into: str, *points: Point, **more: Any) -> None:
        """`into` may name several nodes, with spaces between."""
        moved = tuple((x, y + self.top) for x, y in points)
        self.add(
            Wire(moved, tuple(map(self.name, into.split())), self.time, source and self.name(source), **more)
        )

    def caption(self, x: float, y: float, text: str, style: Any = "note", **more: Any) -> None:
        self.add(Caption((x, y + self.top), text, style, **more))

    def symbol(self, x: float, y: float, name: str, gradient: bool = False, **more: Any) -> None:
        self.caption(x, y, "", "maths", place=self.place(name, gradient), **more)
