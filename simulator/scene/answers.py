"""What a model says to a typed input, as far as the cursor has come."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from simulator.data.language import END
from simulator.engine.errors import InputError
from simulator.engine.notation import plain
from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.scene.questions import fed_back
from simulator.scene.simulation import Simulation

MOST_STEPS = 200


def takes_questions(sim: Simulation) -> bool:
    return sim.setup.task.takes_input


def _said(sim: Simulation) -> Iterator[tuple[int, str]]:
    """Each word of the answer, with the tick that finishes it."""
    graph, data = sim.shown.graph, sim.shown.data
    if sim.decoded:
        for k, token in enumerate(sim.decoded):
            yield (
                (0 if k < sim.view.token else len(sim.timeline) - (k == sim.view.token)),
                data.classes[token],
            )
        return
    output = fed_back(graph) or graph[graph.output]
    first = data.prompt - 1 if data.continues else 0
    times: Sequence[int | None] = range(first, output.loop.length) if output.loop else [None]
    for time in times[:MOST_STEPS]:
        rows = np.atleast_2d(sim.trace.value(output.name, time))
        for row in rows[first : first + 1] if data.continues and len(rows) > 1 else rows[:MOST_STEPS]:
            word = data.classes[row.argmax()] if data.classes else sim.setup.task.said(row)
            word = "NaN" if data.classes and np.isnan(row).any() else word
            sure = (
                f" ({plain(float(row.max()), 3)})"
                if data.classes and len(rows) == 1 and not output.loop
                else ""
            )
            yield sim.timeline.computed_at(output.name, time), word + sure
            if word == END:
                return


def ask(sim: Simulation, question: str) -> None:
    """Leaves the cursor where the answer ends."""
    sim.ask(question)
    sim.look(token=max(0, len(sim.decoded) - 1))
    sim.seek(Cursor(max(tick for tick, _ in _said(sim))))


def draw_again(sim: Simulation) -> None:
    if sim.shown.learns or sim.view.question is None:
        raise InputError(tr("Type an input first."))
    sim.look(draw=sim.view.draw + 1)
    ask(sim, sim.view.question)


def answer(sim: Simulation) -> str:
    said = list(_said(sim))
    words = [word for tick, word in said if sim.moment.progress(tick, 1)]
    return _joined(words + ["…"] * (len(words) < len(said)), sim.shown.data.classes)


def _joined(words: list[str], classes: tuple[str, ...]) -> str:
    characters = classes and all(len(name) == 1 for name in classes)
    return "".join(words).replace("␣", " ") if characters else " ".join(words)
