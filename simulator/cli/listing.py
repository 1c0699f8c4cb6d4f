"""The ticks of a step as rows of plain text and numbers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from simulator.engine.faults import result_of
from simulator.engine.notation import plain, readable
from simulator.engine.operands import Place
from simulator.scene.simulation import Simulation

MOST_SHOWN = 8


def tick_rows(sim: Simulation) -> Iterator[dict[str, Any]]:
    trace, timeline = sim.trace, sim.timeline
    for index, tick in enumerate(timeline.ticks[1:], start=1):
        place = timeline.target(tick)
        name = (
            readable(trace.symbol(place, inline=True))
            if place
            else {"batch loss": "L"}.get(tick.kind, "all weights")
        )
        if tick.kind == "share":
            name += f" via {readable(trace.symbol(Place(tick.node, tick.time)))}"
        elif tick.kind == "stage":
            name += f": {trace.stages[tick.stage].title}"
        elif tick.kind == "batch gradient":
            name += ": mean over the batch"
        values = np.ravel(result_of(trace, tick))
        shown = " ".join(plain(value, 6) for value in values[:MOST_SHOWN].tolist()) + " …" * (
            len(values) > MOST_SHOWN
        )
        yield {
            "tick": index,
            "phase": tick.phase,
            "block": " › ".join(timeline.block(tick)),
            "name": name,
            "shown": shown,
        }
