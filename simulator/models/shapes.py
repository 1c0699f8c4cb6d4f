"""The shapes of a recurrent network: how its cells are wired to inputs, to outputs and to each other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Label, Loop, Node
from simulator.engine.notation import LOSS
from simulator.engine.operations.activations import ACTIVATIONS, tanh
from simulator.engine.operations.arithmetic import dropout, multiply
from simulator.engine.operations.attention import mix
from simulator.engine.operations.linear import affine, embedding
from simulator.engine.operations.losses import OVER_STEPS
from simulator.engine.operations.sequences import choose, concatenate, pick, sample, tempered
from simulator.engine.operations.tokens import all_steps, as_row, as_vector
from simulator.engine.words import tr
from simulator.models import heads
from simulator.models.base import Objective, Signature
from simulator.models.cells import gru, lstm, rnn
from simulator.models.cells.gates import Gates
from simulator.models.cells.typed import TypedCell
from simulator.models.heads import HeadSettings

if TYPE_CHECKING:
    from simulator.models.recurrent import Recurrent

_CELLS = {"rnn": rnn, "lstm": lstm, "gru": gru}
States = list[Sequence[Node]]  # for each layer, its h and perhaps its c


def cell_of(model: Recurrent) -> Any:
    """Something with GATES, STATES, LABELS, `step` and `draw`."""
    return _CELLS.get(model.cell) or TypedCell(model.equations, _TAKEN)


@dataclass
class Shapes:
    """The five shapes first, then the parts that they are made of."""

    model: Recurrent
    net: Builder
    data: Signature
    objective: Objective

    def many_to_one(self) -> Graph:
        loop = self._input_loop()
        states = self._stack(self._embed(self._inputs(loop)), loop, self._input_mask(loop))
        return self._finish(*self._predict(self.net.last(states[-1][0])))

    def many_to_many(self) -> Graph:
        loop = self._input_loop(answer_each=True)
        given, mask = self._inputs(loop), self._input_mask(loop)

        def answer(x: Node) -> tuple[Node, Node]:
            return self._predict(self._stack(self._embed(x), loop, mask)[-1][0])

        if self.model.teacher_forcing or not self.data.continues:
            return self._finish(*answer(given))
        prompted = self.net.input("prompted", "prompted", (1,), loop)

        def answer_own(fed: Node) -> tuple[Node, Node]:
            with self.net.within("input"):
                x = self.net.let("used", choose(prompted, given, fed))
            return answer(x)

        return self._finish(*self._feeding_back(answer_own, loop))

    def bidirectional(self) -> Graph:
        loop = self._input_loop(answer_each=True)
        x, mask = self._embed(self._inputs(loop)), self._input_mask(loop)
        directions = {"forward": (1, r"\to"), "backward": (-1, r"\leftarrow")}
        for k in range(self.model.layers):
            prefix, mark = self._layer_names(k)
            both = [
                self._layer(
                    x, Loop(loop.length, sign, f"{name} direction"), mask, f"{prefix}{name}.", mark + arrow
                )[0]
                for name, (sign, arrow) in directions.items()
            ]
            with self.net.within("both directions", prefix=prefix, mark=mark, loop=loop):
                x = self.net.let("both", concatenate(*both))
        return self._finish(*self._predict(x))

    def one_to_many(self) -> Graph:
        if self.data.length:
            raise InputError(
                tr("one to many needs a single input for each sample, not a sequence"), "model.shape"
            )
        net, units = self.net, self.model.hidden
        x = net.input("x", "inputs", (self.data.inputs,))
        with net.within("context"):
            W = net.weight("W_xv", (units, x.size), "W_{xv}")
            b = [net.weight("b_v", (units,), "b_{v}", fan_in=x.size)] if self.model.biases != "none" else []
            context = net.let("context", tanh(net.let("s_v", affine((W, x), plus=b))))
        return self._decode(context, None)

    def encoder_decoder(self) -> Graph:
        loop = self._input_loop()._replace(name="encoder")
        states = self._stack(self._embed(self._inputs(loop)), loop, self._input_mask(loop), "encoder.")
        ends: States = [[self.net.last(state) for state in layer] for layer in states]
        return self._decode(ends[-1][0], ends, self._attention_over(states[-1][0]))

    def _attention_over(self, encoded: Node) -> Callable[[Node], Node]:
        """As in Luong et al. (2015): each decoder state asks, and the answer is joined onto it."""
        net, model = self.net, self.model
        if model.attention == "none":
            return lambda h: h
        settings, inside = (
            HeadSettings(score=model.attention),
            {"prefix": "attention.", "labels": heads.LABELS},
        )
        with net.within("attention", **inside):
            memory, mask = net.let("H", all_steps(encoded)), heads.padding_mask(net, self.data)
            K, V = (heads.dense(net, name, memory, model.hidden, bias=False) for name in "KV")

        def attend(h: Node) -> Node:
            with net.within("attention", **inside):
                Q = heads.dense(net, "Q", net.let("row", as_row(h), "R"), model.hidden, bias=False)
                Z = net.let("Z", mix(heads.attention_weights(net, settings, Q, K, mask), V))
                return net.let("both", concatenate(h, net.let("read", as_vector(Z), "a")), "j")

        return attend

    def _decode(
        self, context: Node, first: States | None, attend: Callable[[Node], Node] = lambda h: h
    ) -> Graph:
        """Each step reads the token before it and the context."""
        if not self.data.answers:
            raise InputError(tr("this shape needs a sequence of targets for each sample"), "model.shape")
        loop = Loop(self.data.answers, name="decoder")

        def answer(before: Node) -> tuple[Node, Node]:
            with self.net.within(prefix="decoder."):
                token = self._embed(before, self.data.classes)
                with self.net.within("input"):
                    x = self.net.let("joined", concatenate(token, context))
            return self._predict(attend(self._stack(x, loop, None, "decoder.", first)[-1][0]))

        if self.model.teacher_forcing:
            return self._finish(
                *answer(self.net.input("before", "previous_targets", (self.data.outputs,), loop))
            )
        return self._finish(*self._feeding_back(answer, loop))

    def _feeding_back(self, answer: Callable[[Node], tuple[Node, Node]], loop: Loop) -> tuple[Node, Node]:
        """The output of each step is one more state, which the next step reads."""
        net = self.net
        made: list[Node] = []

        def step(before: Node) -> list[Node]:
            made.extend(answer(before))
            scores, output = made
            if not self.data.classes:
                return [output]
            with net.within("output"):
                if not self.model.temperature:
                    return [net.let("chosen", pick(scores))]
                chances = net.let("tempered", tempered(scores, tau=self.model.temperature))
                return [net.let("chosen", sample(chances, net.noise("luck", (1,), loop)))]

        net.scan(step, {"fed": net.zeros("start", (self.data.outputs,))}, loop)
        return made[0], made[1]

    def _input_loop(self, answer_each: bool = False) -> Loop:
        if not self.data.length:
            raise InputError(tr("this shape needs a sequence of inputs for each sample"), "model.shape")
        if answer_each and self.data.answers != self.data.length:
            raise InputError(tr("this shape needs a target at every step of the input"), "model.shape")
        return Loop(self.data.length)

    def _inputs(self, loop: Loop) -> Node:
        return self.net.input("x", "inputs", (self.data.inputs,), loop)

    def _input_mask(self, loop: Loop) -> Node | None:
        return self.net.input("mask", "input_mask", (1,), loop) if self.data.padded else None

    def _embed(self, x: Node, tokens: bool | None = None) -> Node:
        if not (self.model.embedding and (self.data.tokens if tokens is None else tokens)):
            return x
        with self.net.within("input"):
            table = self.net.weight("E", (x.size, self.model.embedding), fan_in=1)
            return self.net.let("e", embedding(table, x))

    def _layer_names(self, k: int) -> tuple[str, str]:
        return (f"layer{k + 1}.", f"({k + 1})") if self.model.layers > 1 else ("", "")

    def _stack(
        self, x: Node, loop: Loop, mask: Node | None, part: str = "", first: States | None = None
    ) -> States:
        states: States = []
        for k in range(self.model.layers):
            prefix, mark = self._layer_names(k)
            mark += r"\text{enc}" * (part == "encoder.")
            states.append(self._layer(x, loop, mask, part + prefix, mark, first[k] if first else None))
            x = states[-1][0]
        return states

    def _layer(
        self,
        x: Node,
        loop: Loop,
        mask: Node | None,
        prefix: str,
        mark: str,
        first: Sequence[Node] | None = None,
    ) -> Sequence[Node]:
        net, cell, size = self.net, cell_of(self.model), (self.model.hidden,)
        block = next((f"layer {part[5:]}" for part in prefix.split(".") if part.startswith("layer")), "")

        def start(name: str) -> Node:
            if self.data.stream and self.model.shape == "many_to_many":
                return net.carried(f"{name}0", name, size, f"{name}_{{0}}")
            return net.zeros(f"{name}0", size, f"{name}_{{0}}")

        def step(*old: Node) -> Sequence[Node]:
            new = cell.step(net, self.model, gates, x, *old)
            if mask is None:
                return new
            with net.within("padding"):
                pairs = zip(cell.STATES, new, old, strict=True)
                return [net.let(f"{name}_on", choose(mask, after, before)) for name, after, before in pairs]

        with net.within(block, prefix=prefix, mark=mark, labels=LABELS | cell.LABELS):
            gates = Gates(net, self.model, cell.GATES, x.size)
            return net.scan(step, dict(zip(cell.STATES, first or map(start, cell.STATES), strict=True)), loop)

    def _predict(self, h: Node) -> tuple[Node, Node]:
        """The scores, and the output that they give."""
        net, outputs = self.net, self.data.outputs
        with net.within("output"):
            if self.objective.dropout:
                h = net.let(
                    "dropped", dropout(h, net.noise("dropout", h.shape, h.loop, rate=self.objective.dropout))
                )
            if not self.model.readout:
                if h.size != outputs:
                    raise InputError(
                        tr(
                            "with no output layer, h must have the targets' {outputs} numbers",
                            outputs=outputs,
                        ),
                        "model.hidden",
                    )
                return h, h
            W = net.weight("W_hy", (outputs, h.size), "W_{hy}")
            b = [net.weight("b_y", (outputs,), "b_{y}", fan_in=h.size)] if self.model.biases != "none" else []
            if self.model.output == "linear":
                y = net.let("y", affine((W, h), plus=b))
                return y, y
            scores = net.let("s_y", affine((W, h), plus=b))
            return scores, net.let("y", ACTIVATIONS[self.model.output](scores))

    def _finish(self, scores: Node, output: Node) -> Graph:
        net, loop = self.net, output.loop
        with net.within("loss", phase="loss"):
            target = net.input("target", "targets" if loop else "last_target", output.shape, loop)
            loss = self.objective.score(net, "step_loss" if loop else "loss", scores, output, target, LOSS)
            if loop:
                averaged = self.objective.averaged
                if self.data.padded:  # a mean must count each sequence's own steps
                    counts = net.input("counts", "target_shares" if averaged else "target_mask", (1,), loop)
                    loss, averaged = net.let("counted", multiply(counts, loss)), False
                loss = net.let("loss", OVER_STEPS[averaged](loss, count=loop.length), LOSS)
        return net.finish(loss, output, target)


_PADDING = "On padding (m = 0) the old state passes on untouched, so padding changes no loss and no gradient."
LABELS = {
    "target": Label("y"),
    "y": Label(r"\hat{y}", "output"),
    "s_y": Label("s^{y}", "output scores", "The output layer weighs the hidden state."),
    "mask": Label("m"),
    "counts": Label("k"),
    "counted": Label(LOSS + "^{*}", "padding mask", "Steps of padding count for nothing."),
    "h_on": Label(r"\bar{h}", "padding mask", _PADDING),
    "c_on": Label(r"\bar{c}", "padding mask", _PADDING),
    "both": Label("h", "join", "What came before and what comes after are laid end to end."),
    "s_v": Label("s^{v}"),
    "context": Label("v", "context", "The one input becomes a context vector, which every step will read."),
    "before": Label("p"),
    "joined": Label("d", "join", "The decoder reads the token before this one, and the context."),
    "start": Label(r"\text{start}"),
    "chosen": Label("q"),
    "luck": Label("u"),
    "tempered": Label(r"\bar{y}"),
    "prompted": Label("m"),
    "used": Label(
        "p",
        "fed-back input",
        "During the prompt (m = 1) the input is given. After it, the model reads its own output.",
    ),
    "dropout": Label(r"\mathrm{mask}"),
    "dropped": Label(r"\mathrm{drop}"),
}
# The names of what surrounds a cell, which a typed one cannot use.
_TAKEN = frozenset({*LABELS, "x", "e", "E", "W_hy", "b_y", "W_xv", "b_v", "fed", "loss", "step_loss"})
