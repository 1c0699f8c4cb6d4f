"""A caption is words, with maths between dollar signs, and numbers in double braces taken from the trace."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from simulator.engine import notation, symbols, words
from simulator.engine.errors import InputError
from simulator.engine.notation import plain, tex
from simulator.engine.words import tr
from simulator.scene import answers, references
from simulator.scene.references import Reference
from simulator.scene.simulation import Simulation
from simulator.scene.stops import at_stop

MOST_LISTED = 6
_NUMBER = re.compile(r"\{\{([^{}]+)\}\}")
_MATHS = re.compile(r"(?<!\\)\$(?=\S)([^$]{1,240}?)(?<=\S)\$(?!\d)")  # so that "$5 and $6" is words


class Piece(NamedTuple):
    text: str
    maths: bool = False


def _share(sim: Simulation, held_out: bool, which: str) -> str:
    share = getattr(sim.score(held_out), which)
    if share is None:
        raise InputError(tr("This task has no right and wrong answers to count."))
    return f"{plain(100 * share, 3)}%"


_TOTALS: dict[str, Callable[[Simulation], float | str]] = {
    "loss": lambda sim: sim.loss,
    "training loss": lambda sim: sim.score().loss,
    "held-out loss": lambda sim: sim.score(True).loss,
    "accuracy": lambda sim: _share(sim, False, "accuracy"),
    "held-out accuracy": lambda sim: _share(sim, True, "accuracy"),
    "held-out exact": lambda sim: _share(sim, True, "exact"),
    "gradient length": lambda sim: float(np.linalg.norm(sim.flat_gradient)),
    "learning rate": lambda sim: sim.setup.training.learning_rate,
    "step": lambda sim: f"{sim.step:,}",
    "weight count": lambda sim: f"{sim.setup.graph.weight_count:,}",
    "answer": answers.answer,
}


def _of_run(sim: Simulation, number: int) -> Simulation:
    if not 0 < number <= len(sim.runs):
        raise InputError(tr("there is no such run"))
    other = Simulation.of(sim.scene)
    other.go_to_step(sim.step, number - 1)
    return other


def _is_known(sim: Simulation, reference: Reference) -> bool:
    for index in reference.ticks(sim.timeline)[-1:]:
        number = reference.cursor(sim.timeline, index).number
        return bool(sim.moment.progress(index, 1, sim.timeline.size(index) - 1 if number is None else number))
    return True


def _number(sim: Simulation, text: str, maths: bool) -> str:
    if run := re.search(r"\brun\s*=\s*(\d{1,4})", text):
        return _number(_of_run(sim, int(run[1])), text.replace(run[0], ""), maths)
    text, write = " ".join(text.split()), tex if maths else plain
    if text in _TOTALS:
        total = _TOTALS[text](sim)
        if isinstance(total, str):
            return notation.text(total) if maths else total
        return write(total)
    reference = references.parse(text.removeprefix("length "), sim.timeline)
    if sim.view.veiled and not _is_known(sim, reference):
        return "?"
    values = reference.values(sim.moment)
    if text.startswith("length "):
        return write(float(np.linalg.norm(values)))
    listed = [write(value) for value in values[:MOST_LISTED].tolist()]
    listed += [r"\ldots" if maths else "…"] * (len(values) > MOST_LISTED)
    return listed[0] if len(values) == 1 else f"[{', '.join(listed)}]"


def pieces(text: str) -> list[Piece]:
    parts = enumerate(_MATHS.split(text))
    return [Piece(part, True) if k % 2 else Piece(part.replace(r"\$", "$")) for k, part in parts if part]


def filled(sim: Simulation, caption: str, strict: bool = False) -> list[Piece]:
    """A number that cannot be found is left as it was written, or with `strict` is an error."""

    def number(maths: bool, found: re.Match[str]) -> str:
        try:
            return _number(sim, found[1], maths)
        except InputError:
            if strict:
                raise
            return found[0]

    found = [Piece(_NUMBER.sub(partial(number, maths), text), maths) for text, maths in pieces(caption)]
    if strict and (
        unknown := [each for text, maths in found if maths for each in symbols.unknown_commands(text)]
    ):
        raise InputError(tr("{command} cannot be set in a caption.", command=unknown[0]))
    return found


def without_numbers(caption: str) -> str:
    return _NUMBER.sub("…", caption)


def spoken(sim: Simulation, text: str) -> str:
    """Filled in, as plain text."""
    return "".join(notation.readable(part) if maths else part for part, maths in filled(sim, tr(text)))


def prepared(sim: Simulation, revealed: bool = True) -> Simulation:
    """The current stop as it was prepared. Rewording it does not work its numbers out again."""
    assert sim.stop
    cue, runs = sim.stop
    there: Simulation = sim.remembered(
        "prepared", lambda: at_stop(sim, sim.position or 0), runs, cue.view, sim.position
    )
    there.look(veiled=cue.view.veiled and not revealed)
    return there


def caption_of(sim: Simulation) -> list[Piece]:
    """The current stop's. Its numbers are the prepared stop's, so that it stays true while one improvises."""

    def fill() -> list[Piece]:
        return filled(prepared(sim, not sim.view.veiled), tr(sim.stop.cue.caption)) if sim.stop else []

    return sim.remembered("caption", fill, sim.stop, sim.view.veiled, words.language)


def has_moved_on(sim: Simulation) -> bool:
    """Whether the cursor has been stepped away from the tick that the caption is about."""
    cue = sim.stop and sim.stop.cue
    return bool(
        cue and cue.then == "wait" and (cue.view.tick, cue.view.number) != (sim.view.tick, sim.view.number)
    )
