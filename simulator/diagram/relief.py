"""An error surface, in three dimensions and as contours, with the paths that runs took over it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from contourpy import contour_generator
from numpy.lib.stride_tricks import sliding_window_view

from simulator.diagram.shapes import Box, Facets, Heat, Hotspot, Line, Picture, Text
from simulator.engine.expression import Array
from simulator.engine.notation import plain
from simulator.engine.words import tr
from simulator.models.figures.parts import Point, Rect
from simulator.training.surface import SIDE, Surface

HEIGHT = 0.95  # of the relief, whose base runs from −1 to 1


class Trail(NamedTuple):
    points: Array  # the two weights, step by step
    colour: str
    name: str
    is_current: bool


def _nothing(width: float, height: float) -> Picture:
    rect, note = Rect(0, 0, width, height), tr("The loss is NaN or infinite all over this range.")
    return Picture(rect, [Text(rect.centre, note, 15, "muted", width=width - 24, wraps=True)])


@dataclass(eq=False)
class Relief:
    surface: Surface
    title: str
    symbols: tuple[str, str]
    trails: Sequence[Trail]
    gradient: Point | None  # at the end of the current trail

    @cached_property
    def _range(self) -> tuple[float, float]:
        finite = self.surface.heights[np.isfinite(self.surface.heights)]
        return (float(finite.min()), float(finite.max())) if finite.size else (0, 1)

    @cached_property
    def _is_log(self) -> bool:
        """A few steep walls would flatten all the rest."""
        low, high = self._range
        known = np.sort(self.surface.heights[~np.isnan(self.surface.heights)])
        return high > low and float(known[known.size // 2]) - low < (high - low) / 8

    @cached_property
    def _levels(self) -> Array:
        """Heights from 0 to 1."""
        low, high = self._range
        with np.errstate(all="ignore"):
            share = np.nan_to_num((self.surface.heights - low) / (high - low or 1), nan=1).clip(0, 1)
        return np.log1p(200 * share) / math.log1p(200) if self._is_log else share

    def _shares(self, points: Array) -> Array:
        """Weights as shares of their axes, from 0 to 1."""
        low, high = np.array([axis[2:] for axis in self.surface.axes]).T
        with np.errstate(over="ignore"):
            return (points - low) / (high - low)

    def _level_at(self, shares: Array) -> Array:
        position = shares.clip(0, 1) * (SIDE - 1)
        corner = position.astype(int).clip(max=SIDE - 2)
        (column, row), (u, v), z = corner.T, (position - corner).T, self._levels
        return (z[row, column] * (1 - u) + z[row, column + 1] * u) * (1 - v) + (
            z[row + 1, column] * (1 - u) + z[row + 1, column + 1] * u
        ) * v

    def _inside(self, trail: Trail) -> tuple[Array, bool]:
        """A trail as far as it stays on the surface, and whether it then leaves."""
        known = trail.points[~np.isnan(trail.points).any(axis=1)]
        shares = self._shares(known)
        if len(known) < len(trail.points):  # a NaN is nowhere, so the trail ends before it
            return shares.clip(0, 1), True
        outside = np.flatnonzero(~((shares >= 0) & (shares <= 1)).all(axis=1))
        if not len(outside):
            return shares, False
        if len(shares) - 1 not in outside:
            return shares.clip(0, 1), False
        return shares[: outside[0] + 1].clip(0, 1), True

    def _downhill(self) -> Array | None:
        """From the present point, against the gradient. It shrinks away as the ground levels out."""
        current = next((trail for trail in self.trails if trail.is_current), None)
        if not (self.gradient and current and 0 < math.hypot(*self.gradient) < math.inf):
            return None
        (shares, left), spans = (
            self._inside(current),
            [axis.high - axis.low for axis in self.surface.axes],
        )
        size = math.hypot(*self.gradient)
        unit = np.array(self.gradient) / size  # the gradient itself could overflow below
        steepness = size * math.hypot(*(unit * spans)) / (self._range[1] - self._range[0] or 1)
        length, direction = 0.14 * min(1, steepness**0.5), -unit / spans
        return (
            None
            if left or length < 0.045
            else np.array([shares[-1], shares[-1] + length * direction / np.hypot(*direction)])
        )

    @cached_property
    def _contour_levels(self) -> list[float]:
        """Two more lie just above each of the lowest pits, so that a shallow one shows."""
        around = sliding_window_view(self._levels, (3, 3)).reshape(SIDE - 2, SIDE - 2, 9)
        pits = np.sort(around[..., 4][(around[..., 4:5] < around).sum(-1) == 8])[:3]
        return [*np.linspace(0.15, 0.98, 13) ** 2, *(pits + 0.001), *(pits + 0.004)]

    def _draw_trails(self, picture: Picture, to_screen: Callable[[Array], Array]) -> None:
        markers: list[Box] = []
        for trail in sorted(self.trails, key=lambda trail: trail.is_current):
            shares, leaves = self._inside(trail)
            if not len(shares):
                continue
            points = to_screen(shares)
            moved = np.concatenate([[True], np.diff(np.round(points / 3), axis=0).any(axis=1)])
            for start in range(0, moved.sum(), 60):  # in pieces, each quick to draw
                last = start + 61 >= moved.sum()
                picture.add(Line(points[moved][start : start + 61], trail.colour, 1.8, arrow=leaves and last))
            markers.insert(0, Box(Rect.dot(points[0], 9), "paper", "muted", 2, 5))
            if not leaves:  # a dot that this one would hide grows, and shows as a ring
                markers = [
                    each._replace(rect=each.rect.grown(3), radius=each.radius + 3)
                    if each.fill != "paper" and math.dist(each.rect.centre, points[-1]) < 4
                    else each
                    for each in markers
                ]
                markers.append(Box(Rect.dot(points[-1], 13), trail.colour, "paper", 1.5, 7))
        picture.add(*markers)
        if (arrow := self._downhill()) is not None:
            picture.add(Line(to_screen(arrow), "backward", 3, arrow=True))

    def contours(self, width: float, height: float, hint: str = "") -> Picture:
        if not np.isfinite(self.surface.heights).any():
            return _nothing(width, height)
        picture, side = Picture(Rect(0, 0, width, height)), max(40, min(width - 76, height - 112))
        rect = Rect((width - side + 44) / 2, (height - side - 50) / 2, side, side)
        picture.add(Heat(rect, self._levels[::-1], "height", smooth=True), Box(rect, "", "faint", radius=0))

        def to_screen(shares: Array) -> Array:
            return np.stack([rect.x + shares[:, 0] * side, rect.bottom - shares[:, 1] * side], axis=1)

        tracer = contour_generator(z=self._levels)
        for level in self._contour_levels:
            lines = [np.asarray(line) for line in tracer.lines(level)]
            whole = [line for line in lines if np.ptp(line, axis=0).max() > 2]
            for line in whole if len(lines) - len(whole) > 2 else lines:  # a thin valley breaks into specks
                picture.add(Line(to_screen(line / (SIDE - 1)), "muted", 1, alpha=0.55))
        if len(self.trails) > 1:
            wide = min(
                side / 2,
                max(sum(7 if each.isascii() else 13 for each in trail.name) for trail in self.trails),
            )
            legend = Rect(rect.x + 1, rect.y + 1, wide + 36, 20 * len(self.trails) + 6)
            picture.add(Box(legend, "paper", radius=0, alpha=0.75))
            self._name_trails(picture, (rect.x + 8, rect.y + 14), wide)
        self._draw_trails(picture, to_screen)
        first, second = self.surface.axes
        low, high = self._range
        note = tr(
            "Loss from about {low} to {high}.",
            low=plain(low, 1 if 0 < low < high / 100 else 3),
            high=plain(high, 3),
        )
        if self.gradient and math.isfinite(math.hypot(*self.gradient)):
            length = plain(math.hypot(*self.gradient), 3)
            note += (
                tr(" The gradient has length {length}.", length=length)
                if self._downhill() is None
                else tr(" The arrow points against the gradient, of length {length}.", length=length)
            )
        picture.add(
            Text((rect.centre[0], rect.y - 16), hint, 14, "muted", width=width - 60),
            Text((rect.x, rect.bottom + 13), plain(first.low, 3), 13, "muted", "left"),
            Text((rect.right, rect.bottom + 13), plain(first.high, 3), 13, "muted", "right"),
            Text((rect.centre[0], rect.bottom + 18), self.symbols[0], 19, maths=True),
            Text((rect.x - 6, rect.bottom - 7), plain(second.low, 3), 13, "muted", "right"),
            Text((rect.x - 6, rect.y + 7), plain(second.high, 3), 13, "muted", "right"),
            Text(
                (rect.x - 6, rect.centre[1]), self.symbols[1], 19, align="right", maths=True, width=rect.x - 8
            ),
            Text((width / 2, rect.bottom + 46), note, 13, "muted", width=width - 12, wraps=True),
        )
        picture.hotspots.append(Hotspot(rect, self.surface.axes))
        return picture

    def solid(self, width: float, height: float, turn: float, tilt: float, coarse: bool = False) -> Picture:
        if not np.isfinite(self.surface.heights).any():
            return _nothing(width, height)
        picture, scale = Picture(Rect(0, 0, width, height)), min(width / 3.3, (height - 50) / 2.9)

        def project(shares: Array, level: Array | float) -> tuple[Array, Array]:
            x, y = np.moveaxis(2 * shares - 1, -1, 0)
            right, away = x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)
            up = away * math.sin(tilt) + (level - 0.5) * HEIGHT * math.cos(tilt)
            return np.stack([width / 2 + right * scale, height / 2 + 12 - up * scale], axis=-1), away

        base = project(np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]), 0)[0]
        picture.add(Line(base, "panel", filled=True), Line(base, "faint", 1))
        ticks, levels = np.linspace(0, 1, SIDE)[:: 1 + coarse], self._levels[:: 1 + coarse, :: 1 + coarse]
        points, away = project(np.stack(np.meshgrid(ticks, ticks), axis=-1), levels)
        corners = np.stack(
            [points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]], axis=2
        ).reshape(-1, 4, 2)
        along, across = (
            np.diff(levels, axis=1)[:-1] * len(ticks),
            np.diff(levels, axis=0)[:, :-1] * len(ticks),
        )
        checks = np.indices(along.shape).sum(axis=0) % 2
        light = (0.88 + 0.1 * np.tanh(0.6 * (along + across)) - 0.025 * checks).ravel()
        middles = (levels[:-1, :-1] + levels[1:, 1:]).ravel() / 2
        for part in np.array_split(np.argsort(-away[:-1, :-1].ravel()), 24):
            picture.add(Facets(corners[part], middles[part], light[part]))
        self._draw_trails(picture, lambda shares: project(shares, self._level_at(shares))[0])
        for symbol, sides in zip(
            self.symbols, ([[0.5, -0.14], [0.5, 1.14]], [[-0.14, 0.5], [1.14, 0.5]]), strict=True
        ):
            spots, distance = project(np.array(sides), 0)
            picture.add(Text(tuple(spots[distance.argmin()]), symbol, 19, maths=True))
        heading = self.title + tr(", heights on a log scale") * self._is_log
        picture.add(Text((14, 16), heading, 15, "muted", "left", bold=True, width=width - 20))
        self._name_trails(picture, (14, 41), width / 2)
        return picture

    def _name_trails(self, picture: Picture, corner: Point, width: float) -> None:
        for k, trail in enumerate(self.trails if len(self.trails) > 1 else ()):
            x, y = corner[0], corner[1] + 20 * k
            picture.add(
                Box(Rect(x, y - 2, 18, 4), trail.colour, radius=2),
                Text((x + 24, y), trail.name, 14, align="left", width=width),
            )
