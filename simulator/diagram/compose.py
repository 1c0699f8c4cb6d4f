"""Fills a figure's parts with the numbers that are known at the cursor."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from simulator.diagram import attending, basics, excerpts, highlights, networks, sequences, wiring
from simulator.diagram.automatic import lay_out
from simulator.diagram.close_up import close_up
from simulator.diagram.context import Context
from simulator.diagram.shapes import Box, Picture
from simulator.engine import words
from simulator.engine.chain import Chain, chain_rule
from simulator.engine.explain import Explanation, explain
from simulator.engine.graph import Graph
from simulator.engine.operands import Place
from simulator.engine.veil import as_question
from simulator.models import Model
from simulator.models.figures import parts
from simulator.models.figures.head import head_at
from simulator.models.figures.parts import Focus, Opened, Sheet
from simulator.scene.simulation import Simulation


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
    stays_picked = sim.view.row is not None and head_at(sim.shown.graph, tick.node) is not None
    if (
        result
        and sim.cursor.number is not None
        and not (opened or stays_picked)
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
    needs = sheet, sim.timeline, view.tick, view.number, view.level, view.veiled, sim.shown.holds
    context.picture = sim.remembered("backdrop", draw_backdrop, *needs).as_backdrop()
    for part in sheet.parts:
        if draw := _IN_FRONT.get(type(part)):
            draw(context, part)
    highlights.mark_tick(context)
    if not context.index and context.picture.frames:
        context.picture.opening = context.picture.frames[0]
    return close_up(context.picture, parts.Rect(*view.close_up)) if view.close_up else context.picture


# From the back of the picture to the front. Only what is in front shows numbers.
_Drawers = dict[type, Callable[[Context, Any], None]]
_BEHIND: _Drawers = {
    parts.Outline: basics.draw_outline,
    parts.Frame: basics.draw_frame,
    parts.Wire: wiring.draw_wire,
    parts.Operator: basics.draw_operator,
    parts.Tree: attending.draw_tree,
}
_LABELS: _Drawers = {parts.Numbers: basics.draw_name_of_numbers, parts.Caption: basics.draw_caption}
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
    parts.Numbers: basics.draw_numbers,
    parts.Excerpt: excerpts.draw_excerpt,
    parts.Ring: lambda context, part: context.picture.add(Box(part.rect.grown(2), "", "ink", 3, 5)),
    parts.Button: basics.draw_button,
}
_LAYERS = {kind: layer for layer, kind in enumerate([*_BEHIND, *_IN_FRONT, parts.Caption])}
