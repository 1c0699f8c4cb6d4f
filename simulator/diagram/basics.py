"""The parts that every figure has: numbers and their names, operators, captions and frames."""

from __future__ import annotations

import numpy as np

from simulator.diagram.context import Context, grid_of
from simulator.diagram.shapes import Box, Grid, Hotspot, Line, Text
from simulator.engine.notation import phrase
from simulator.engine.operands import Place
from simulator.engine.words import named, tr
from simulator.models.figures import parts

LABEL_SIZE = 18


def _grid(context: Context, part: parts.Numbers) -> Grid:
    grid = grid_of(context.moment, part.place, part.corner, part.columns, part.cell, part.pitch)
    if part.transposed:
        grid = grid._replace(positions=np.arange(grid.size).reshape(part.columns, -1).T.ravel())
    if part.scale != "value":
        grid = grid._replace(scale=part.scale)
    if part.via:
        tick = part.via[0]
        known = context.moment.progress(context.timeline.index.get(tick, len(context.timeline)), grid.size)
        share = context.trace.share(tick.node, tick.time, tick.slot)
        grid = grid._replace(values=share.ravel(), known=known, unfinished=False)
    return grid


def draw_numbers(context: Context, part: parts.Numbers) -> None:
    context.picture.shapes.append(grid := _grid(context, part))
    if part.paint:
        context.picture.hotspots.append(Hotspot(grid.rect, part))


def draw_name_of_numbers(context: Context, part: parts.Numbers) -> None:
    if not part.label:
        return
    grid, symbol = _grid(context, part), context.symbol(part.place)
    if part.via:
        tick, through = part.via
        symbol = phrase(
            tr("{gradient} via {name}"), gradient=symbol, name=context.symbol(Place(through, tick.time))
        )
    rect, size = grid.rect, LABEL_SIZE - 3 * part.place.gradient
    colour = "wire" if not grid.known else "backward" if part.place.gradient else "ink"
    if part.label == "left":
        width = 140 if part.via else 62 if part.place.gradient else 70
        context.picture.add(
            Text((rect.x - 5, rect.centre[1]), symbol, size, colour, "right", maths=True, width=width)
        )
    else:
        at = rect.centre[0], rect.y - 13 if part.label == "top" else rect.bottom + 13
        context.picture.add(Text(at, symbol, size, colour, maths=True, width=max(62, rect.width + 10)))


def draw_operator(context: Context, part: parts.Operator) -> None:
    picture, rect = context.picture, part.rect
    if part.nodes:
        picture.hotspots.append(Hotspot(rect, part))
    if part.style == "hidden":
        return
    times = [(name, part.time if context.graph[name].loop else None) for name in part.nodes]
    active = part.style != "tab" and any(pair in context.active_nodes for pair in times)
    begun = not times or part.style == "tab" or context.timeline.computed_at(*times[0]) <= context.index
    radius = rect.height / 2 if part.style == "sign" else 8
    if active:
        picture.add(Box(rect.grown(6), context.colour, radius=radius + 6, alpha=0.2))
        if part.style != "step":
            context.note_action(rect)
    quiet = part.style in ("step", "tab")
    stroke = context.colour if active else "ink" if part.chosen or (begun and not quiet) else "faint"
    picture.add(
        Box(rect, "panel" if quiet else "paper", stroke, 2.2 if active or part.chosen else 1.4, radius)
    )
    held = [
        name for name, time in times if (mask := context.trace.held(name, time)) is not None and mask.any()
    ]
    ink = "ink" if begun else "wire"
    if part.style == "step":
        picture.add(Text((rect.centre[0], rect.y + 13), part.text, 16, ink, maths=True, width=rect.width - 8))
    else:
        size = 19 if len(part.text) == 1 else 17 if context.focus.staged else 15
        picture.add(
            Text(rect.centre, named(part.text), size, ink, bold=part.style == "gate", width=rect.width - 8)
        )
    if held and not quiet:
        picture.add(Text((rect.right + 4, rect.y + 6), tr("held"), 13, "clip", "left", bold=True))


def draw_caption(context: Context, part: parts.Caption) -> None:
    if part.style == "equals":  # which no longer holds once the weights have changed
        part = (
            part._replace(text="…", style="note")
            if context.moment.updating or (context.sim.view.veiled and context.moment.tick.kind == "stage")
            else part._replace(style="maths")
        )
    size, colour = {
        "heading": (15, "muted"),
        "note": (14, "muted"),
        "word": (17, "ink"),
        "maths": (LABEL_SIZE, "ink"),
    }[part.style]
    text = context.symbol(part.place) if part.place else part.text
    if part.place and part.place.gradient:
        size, colour = size - 3, "backward"
    context.picture.add(
        Text(
            part.at,
            text,
            size,
            colour,
            part.align,
            part.style == "heading",
            part.style == "maths",
            part.width,
        )
    )


def draw_outline(context: Context, part: parts.Outline) -> None:
    if part.style == "funnel":
        context.picture.add(Line(part.points, context.colour, filled=True, alpha=0.05))
    elif part.style == "cut":
        context.picture.add(Line(part.points, "error", 2.5, dashed=True))
    else:
        context.picture.add(Line(part.points, "wire", arrow=part.style == "arrow", corner=12))


def draw_frame(context: Context, part: parts.Frame) -> None:
    context.picture.frames.append(part.rect)
    context.picture.add(Box(part.rect, "cell", "faint", radius=part.radius))


def draw_button(context: Context, part: parts.Button) -> None:
    context.picture.add(Box(part.rect, "panel", "border"), Text(part.rect.centre, part.text, 14, "muted"))
    context.picture.hotspots.append(Hotspot(part.rect, part))
