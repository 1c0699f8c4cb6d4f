"""What happens to the weights after the backward pass, as a list of stages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simulator.engine.operation import Rule


@dataclass(frozen=True, eq=False)
class Stage:
    """One assignment to a flat vector: the weights `w`, their gradient `g`, or an optimiser's state."""

    result: str
    rule: Rule
    title: str = ""  # a stage with no title is bookkeeping, and gets no tick
    phase: str = "update"  # in this phase each weight gets its own tick; in others all share one
    one_number: bool = False


def run_stages(stages: Sequence[Stage], scope: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Everything that has a name before the first stage, and after each."""
    scopes = [dict(scope)]
    for stage in stages:
        scopes.append(scopes[-1] | {stage.result: stage.rule(scopes[-1])})
    return scopes
