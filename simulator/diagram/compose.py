"""Fills a figure's parts with the numbers that are known at the cursor."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from simulator.diagram import attending, excerpts, highlights, networks, sequences, wiring
from simulator.diagram.automatic import lay_out
from simulator.diagram.close_up import close_up
from simulator.diagram.context import Context, grid_of
from simulator.diagram.shapes import Box, Grid, Hotspot, Line, Picture, Text
from simulator.engine import words
from simulator.engine.chain import Chain, chain_rule
from simulator.engine.explain import Explanation, explain
from simulator.engine.graph import Graph
from simulator.engine.notation import phrase
from simulator.engine.operands import Place
from simulator.engine.veil import as_question
from simulator.engine.words import named, tr
from simulator.models import Model
from simulator.models.figures import parts
from simulator.models.figures.parts import Focus, Opened, Sheet
from simulator.scene.simulation import Simulation

LABEL_SIZE = 18


def explanation_of(sim: Simulation) -> Explanation:
    """Of the current tick. If the user has selected one of its numbers, that one is worked out."""

    def work_out() -> Explanation:
        place, selected = sim.timeline.target(sim.moment.tick), sim.selected
        if place and selected and selected.place[:2] == place[:2]:
            return explain(sim.moment, selected.flat[0])
        rows, columns = _token_rows(sim, place)
        if not (place and rows):
            return explain(sim.moment)
        row = min(followed_row(sim), rows - 1)
        output = sim.shown.graph[sim.shown.graph.output]
        sizes = np.abs(np.nan_to_num(sim.moment[place].values[row], neginf=0))
        if sim.shown.data.classes and place == Place(output.inputs.get("x", "")):  # the likeliest class
            sizes = sim.moment[place].values[row]
        return explain(sim.moment, row * columns + int(sizes.argmax()))

    def word() -> Explanation:
        return as_question(work_out()) if sim.view.veiled else work_out()

    return sim.remembered("explanation", word, sim.moment, sim.selection, sim.view.row, words.language)


def followed_row(sim: Simulation) -> int:
    """The token that the user picked, or else the last that is not padding."""
    samples = sim.shown.data.training
    if sim.view.row is not None:
        return sim.view.row
    if samples.target_lengths is None:
        return samples.targets.shape[1] - 1
    return (
        int(
            min(
                each[sim.sample]
                for each in (samples.input_lengths, samples.target_lengths)
                if each is not None
            )
        )
        - 1
    )


def _token_rows(sim: Simulation, place: Place | None) -> tuple[int, int]:
    """The shape of a matrix whose rows are tokens, or else zeros."""
    node = sim.shown.graph[place.node] if place else None
    is_one = node and len(node.shape) > 1 and node.role != "weight" and node.phase != "update"
    return (node.shape[0], node.shape[1]) if node and is_one else (0, 0)


def chain_of(sim: Simulation) -> Chain | None:
    """The chain rule for the selected weight, if one number of a weight is selected."""
    selected = sim.selected
    if not selected or len(selected.flat) > 1 or selected.place.node not in sim.shown.graph.spans:
        return None
    if sim.view.veiled or sim.concealed:
        return None
    name, (flat,) = selected.place.node, selected.flat
    return sim.remembered("chain", lambda: chain_rule(sim.moment, name, flat), sim.moment, selected)


def focus_of(sim: Simulation, opened: Opened | None = None, unfolded: float = 1.0) -> Focus:
    """The figure opens where the cursor is, unless the user has `opened` another part."""
    tick, data = sim.moment.tick, sim.shown.data
    result, row = explanation_of(sim).result, followed_row(sim)
    if (
        result
        and sim.cursor.number is not None
        and not opened
        and (columns := _token_rows(sim, result.place)[1])
    ):
        row = result.flat[0] // columns
    opened = (opened or Opened(tick.node, tick.time))._replace(row=row)
    return Focus(
        opened,
        unfolded,
        data.tokens("inputs", sim.sample),
        data.tokens("targets", sim.sample),
        data.classes,
        tick.phase not in ("start", "forward", "loss"),
        not sim.shown.learns,
        data.regions,
        data.vocabulary,
        words.language,
        sim.shown.updates_early,
        tags=data.tags,
    )


@lru_cache(maxsize=16)
def _figure(model: Model, graph: Graph, focus: Focus) -> Sheet:
    sheet = Sheet(graph)
    model.draw(sheet, focus)
    if not sheet.parts:
        lay_out(sheet, focus)
    shown = (part for part in sheet.parts if not (focus.staged and isinstance(part, parts.Button)))
    sheet.parts = sorted(shown, key=lambda part: _LAYERS[type(part)])
    return sheet


def figure_of(sim: Simulation) -> Sheet:
    return _figure(sim.shown.model, sim.shown.graph, focus_of(sim))


def diagram_of(
    sim: Simulation, opened: Opened | None = None, unfolded: float = 1.0, buttons: bool = True
) -> Picture:
    focus = focus_of(sim, opened, unfolded)._replace(staged=not buttons)
    sheet = _figure(sim.shown.model, sim.shown.graph, focus)
    context = Context(sim, explanation_of(sim), focus, sheet.parts, Picture(sheet.bounds))
    context.interactive = buttons

    def draw_backdrop() -> Picture:
        for part in sorted(
            sheet.parts, key=lambda part: (_LAYERS[type(part)], wiring.prominence(context, part))
        ):
            if draw := _BEHIND.get(type(part)):
                draw(context, part)
        for kind, draw in _LABELS.items():
            for part in sheet.parts:
                if type(part) is kind:
                    draw(context, part)
        return context.picture

    view = sim.view  # the backdrop does not change while a weight is dragged
    needs = (
        sheet,
        sim.timeline,
        view.tick,
        view.number,
        view.level,
        view.veiled,
        sim.shown.holds,
        sim.position,
    )
    context.picture = sim.remembered("backdrop", draw_backdrop, *needs).as_backdrop()
    for part in sheet.parts:
        if draw := _IN_FRONT.get(type(part)):
            draw(context, part)
    highlights.mark_tick(context)
    if not context.index and context.picture.frames:
        context.picture.opening = context.picture.frames[0]
    return close_up(context.picture, parts.Rect(*view.close_up)) if view.close_up else context.picture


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


def _numbers(context: Context, part: parts.Numbers) -> None:
    context.picture.shapes.append(grid := _grid(context, part))
    if part.paint:
        context.picture.hotspots.append(Hotspot(grid.rect, part))


def _name_of_numbers(context: Context, part: parts.Numbers) -> None:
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


def _operator(context: Context, part: parts.Operator) -> None:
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


def _caption(context: Context, part: parts.Caption) -> None:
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


def _outline(context: Context, part: parts.Outline) -> None:
    if part.style == "funnel":  # a lesson shows only one of its two ends
        context.picture.add(
            *[Line(part.points, context.colour, filled=True, alpha=0.05)] * (not context.sim.stop)
        )
    elif part.style == "cut":
        context.picture.add(Line(part.points, "error", 2.5, dashed=True))
    else:
        context.picture.add(Line(part.points, "wire", arrow=part.style == "arrow", corner=12))


def _frame(context: Context, part: parts.Frame) -> None:
    context.picture.frames.append(part.rect)
    context.picture.add(Box(part.rect, "cell", "faint", radius=part.radius))


def _button(context: Context, part: parts.Button) -> None:
    context.picture.add(Box(part.rect, "panel", "border"), Text(part.rect.centre, part.text, 14, "muted"))
    context.picture.hotspots.append(Hotspot(part.rect, part))


# From the back of the picture to the front. Only what is in front shows numbers.
_Drawers = dict[type, Callable[[Context, Any], None]]
_BEHIND: _Drawers = {
    parts.Outline: _outline,
    parts.Frame: _frame,
    parts.Wire: wiring.draw_wire,
    parts.Operator: _operator,
    parts.Tree: attending.draw_tree,
}
_LABELS: _Drawers = {parts.Numbers: _name_of_numbers, parts.Caption: _caption}
_IN_FRONT: _Drawers = {
    parts.Edges: networks.draw_edges,
    parts.Neurons: networks.draw_neurons,
    parts.Arcs: attending.draw_arcs,
    parts.Regions: attending.draw_regions,
    parts.Overview: sequences.draw_overview,
    parts.Series: sequences.draw_series,
    parts.Thumbnails: sequences.draw_thumbnails,
    parts.Guess: sequences.draw_guess,
    parts.Token: sequences.draw_token,
    parts.Numbers: _numbers,
    parts.Excerpt: excerpts.draw_excerpt,
    parts.Ring: lambda context, part: context.picture.add(Box(part.rect.grown(2), "", "ink", 3, 5)),
    parts.Button: _button,
}
_LAYERS = {kind: layer for layer, kind in enumerate([*_BEHIND, *_IN_FRONT, parts.Caption])}
