"""Everything that can take the stage or be exported, by name. Each is drawn to fill a width and a height."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from simulator.diagram import charts, landscape, over_time, plots
from simulator.diagram.comparison import run_cards
from simulator.diagram.compose import diagram_of
from simulator.diagram.heads import heads_grid
from simulator.diagram.shapes import Picture, Text
from simulator.diagram.table import table
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.models.figures.head import head_prefixes
from simulator.models.figures.parts import Rect
from simulator.render.cards import chain_card
from simulator.scene import selection, sound
from simulator.scene.simulation import Simulation
from simulator.training.reach import cells

Draw = Callable[[Simulation, float, float], Picture]
SECONDS_OF_SOUND = 0.05


class Panel(NamedTuple):
    title: str
    draw: Draw
    suits: Callable[[Simulation], object] = bool
    share: float = 1.0  # of the stage's width, beside other panels


def _surface(of_batch: bool, solid: bool, sim: Simulation, width: float, height: float) -> Picture:
    relief = landscape.finished_relief(sim, of_batch)
    return (
        relief.solid(width, height, landscape.TURN, landscape.TILT)
        if solid
        else relief.contours(width, height)
    )


def _sound(sim: Simulation, width: float, height: float) -> Picture:
    def generate() -> Array:
        return np.fromiter(sound.samples(sim, SECONDS_OF_SOUND), float)

    made = sim.remembered("sound", generate, sim.setup, sim.state)
    return charts.waveform(made, sim.setup.data.rate, False, width, height, SECONDS_OF_SOUND)


def _whole_step(draw: Callable[..., Picture], sim: Simulation, width: float, height: float) -> Picture:
    """It shows all of a step wherever the cursor is, so it must wait while the class guesses."""
    if not sim.view.veiled:
        return draw(sim, sim.opened, width, height)
    rect = Rect(0, 0, width, height)
    return Picture(
        rect, [Text(rect.centre, tr("Hidden until the answer is revealed."), 16, "muted", width=width)]
    )


def _has_accuracy(sim: Simulation) -> bool:
    read = next((point.readings for point in reversed(sim.run.checkpoints) if point.readings), None)
    return read is None or sim.setup.data.played or "accuracy/training" in read


def _has_surface(sim: Simulation) -> bool:
    return sim.setup.graph.weight_count > 1


def _has_batches(sim: Simulation) -> bool:
    return _has_surface(sim) and sim.setup.steps_per_epoch > 1


def _has_cells(sim: Simulation) -> object:
    return cells(sim.setup.graph)


PANELS = {
    "diagram": Panel("Diagram", lambda sim, *_: diagram_of(sim, sim.opened, buttons=False), share=2.2),
    "chain": Panel("Chain rule", lambda sim, width, _: chain_card(sim, width), share=1.3),
    "numbers": Panel(
        "Selected numbers", lambda sim, width, _: table(sim.moment, selection.inspected(sim), (0, 0), width)
    ),
    "boundary": Panel("Decision boundary", charts.boundary, lambda sim: sim.setup.data.is_plane),
    "fit": Panel("Fitted curve", charts.fitted, charts.has_fit),
    "gradient_bars": Panel("Gradient by step", charts.gradient_bars, charts.state_names),
    "loss": Panel("Loss", partial(plots.plot, "loss")),
    "accuracy": Panel("Accuracy", partial(plots.plot, "accuracy"), _has_accuracy),
    "weight_sizes": Panel("Weight sizes", partial(plots.plot, "weight_sizes")),
    "gradient_sizes": Panel("Gradient sizes", partial(plots.plot, "gradient_sizes")),
    "weight_history": Panel("History of the selected weights", partial(plots.plot, "weight_history")),
    "surface": Panel("Error surface", partial(_surface, False, True), _has_surface),
    "contours": Panel("Contours", partial(_surface, False, False), _has_surface),
    "batch_surface": Panel("The batch's surface", partial(_surface, True, True), _has_batches),
    "batch_contours": Panel("The batch's contours", partial(_surface, True, False), _has_batches),
    "runs": Panel("Compared runs", run_cards, share=1.9),
    "compare": Panel("Compared losses", partial(plots.plot, "compare")),
    "time": Panel("Gates over time", partial(_whole_step, over_time.heat_maps), _has_cells),
    "reach": Panel("Reach of memory", partial(_whole_step, over_time.reach_plots), _has_cells, 1.7),
    "heads": Panel(
        "Attention heads",
        partial(_whole_step, heads_grid),
        lambda sim: head_prefixes(sim.setup.graph),
        2.2,
    ),
    "sound": Panel("Generated sound", _sound, sound.makes_sound),
}


def on_stage(sim: Simulation) -> list[str]:
    return [name for name in dict.fromkeys(sim.view.on_stage) if PANELS[name].suits(sim)] or ["diagram"]
