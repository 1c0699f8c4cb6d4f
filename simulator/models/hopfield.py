"""The Hopfield network (1982): stored patterns become valleys, and recall rolls down into one."""

from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.graph import Graph, Label, Loop, Node
from simulator.engine.notation import LOSS
from simulator.engine.operations.linear import affine
from simulator.engine.operations.losses import half_sse
from simulator.engine.operations.memory import binarise, energy, hebb, settle
from simulator.engine.words import tr
from simulator.models.base import Model, Objective, Signature, Starter
from simulator.models.figures.memory import draw_memory
from simulator.models.figures.parts import Focus, Sheet

MOST_UNITS = 1024


class Hopfield(Model):
    kind: Literal["hopfield"] = "hopfield"
    states: Literal["±1", "0/1"] = Field("±1", title="States")
    updates: Literal["one_at_a_time", "all_at_once"] = Field("one_at_a_time", title="Updates")
    sweeps: int = Field(2, ge=1, le=20, title="Sweeps", description="How often each unit is updated")
    order: tuple[Annotated[int, Field(ge=1)], ...] | None = Field(
        None,
        min_length=1,
        max_length=5000,
        title="Order",
        description="Units, counted from 1",
        json_schema_extra={"blank": "Random"},
    )

    title: ClassVar[str] = "Hopfield"

    def build(self, net: Builder, data: Signature, objective: Objective) -> Graph:
        n, low = data.inputs, -1 if self.states == "±1" else 0
        if data.length or data.answers or data.outputs != n or n > MOST_UNITS:
            raise InputError(
                tr("a Hopfield network needs probes and patterns of one size, up to {most}", most=MOST_UNITS),
                "data",
            )
        turns = self._turns(n)

        def step(s: Node, field: Node) -> list[Node]:
            s = net.let("s", settle(turn, field, s, low=low))
            field = net.let("field", affine((W, s)))
            net.let("energy", energy(s, field))
            return [s, field]

        with net.within(labels=LABELS):
            W, target = net.weight("W", (n, n), start=0), net.input("target", "targets", (n,))
            loop = Loop(len(turns))
            turn = net.constant("turn", turns, loop)
            with net.within("probe"):
                s = net.let("s0", binarise(net.input("x", "inputs", (n,)), low=low))
                field = net.let("field0", affine((W, s)))
            recalled = net.last(net.scan(step, {"s": s, "field": field}, loop)[0])
            with net.within("error", phase="loss"):
                loss = net.let("loss", half_sse(recalled, net.let("wanted", binarise(target, low=low))))
            with net.within("storing", phase="update"):
                pattern, count = net.let("p", binarise(target, low=-1)), net.input("n", "count", (1,))
                change = net.let("change", hebb(pattern, count, W))
        return net.finish(loss, recalled, target, {"W": change})

    def _turns(self, n: int) -> Array:
        """For each step, 1 at the units that it updates."""
        if self.updates == "all_at_once":
            return np.ones((self.sweeps, n))
        if self.order and max(self.order) > n:
            raise InputError(tr("there are only {n} units", n=n), "model.order")
        rng = np.random.default_rng(0)
        order = (
            np.array(self.order) - 1
            if self.order
            else np.concatenate([rng.permutation(n) for _ in range(self.sweeps)])
        )
        return np.eye(n)[order]

    def draw(self, sheet: Sheet, focus: Focus) -> None:
        draw_memory(sheet, focus)

    def starter(self) -> Starter:
        return {"data": {"task": "patterns"}, "training": {"learning_rate": 1, "batch_size": None}}

    def unused(self, data: Signature) -> set[str]:
        return {"order"} if self.updates == "all_at_once" else {"sweeps"} if self.order else set()


_FIELD = "Each unit's field is what the other units, through the weights, tell it to be."
LABELS = {
    "target": Label("y"),
    "turn": Label("m"),
    "s0": Label("s_{0}", "the probe"),
    "field0": Label("h_{0}", "fields", _FIELD),
    "field": Label("h", "fields", _FIELD),
    "energy": Label("E"),
    "wanted": Label(r"\bar{y}", "the pattern"),
    "loss": Label(LOSS, "recall error", "The loss is 0 if the pattern came back whole."),
    "p": Label("p", "the pattern as ±1"),
    "change": Label(r"\Delta W"),
}
