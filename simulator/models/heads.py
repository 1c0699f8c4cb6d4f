"""Attention with any number of heads, as every model that attends uses it."""

from __future__ import annotations

from typing import Literal

import numpy as np
from pydantic import Field

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Graph, Label, Node
from simulator.engine.notation import LOSS
from simulator.engine.operations.activations import ACTIVATIONS, softmax
from simulator.engine.operations.arithmetic import multiply
from simulator.engine.operations.attention import SCORES, best_only, best_score, keep_visible, mix
from simulator.engine.operations.linear import affine
from simulator.engine.operations.losses import OVER_TOKENS
from simulator.engine.operations.tokens import side_by_side
from simulator.engine.words import tr
from simulator.models.base import Objective, Record, Signature

Score = Literal["scaled_dot", "dot", "additive"]
Weighing = Literal["softmax", "raw_scores", "best_only", "best_score"]
WEIGHING = "How scores become weights. The last two are the forms of hard attention"


class HeadSettings(Record):
    heads: int = Field(1, ge=1, le=16, title="Heads")
    score: Score = Field("scaled_dot", title="Score")
    weighing: Weighing = Field("softmax", title="Weights", description=WEIGHING)


def dense(net: Builder, name: str, x: Node, units: int, bias: bool = True) -> Node:
    """A weighted sum whose weights are named after its result."""
    fan_in = x.shape[-1]
    W = net.weight(f"W_{name}", (units, fan_in), f"W_{{{name}}}")
    b = [net.weight(f"b_{name}", (units,), f"b_{{{name}}}", fan_in=fan_in)] if bias else []
    return net.let(name, affine((W, x), plus=b))


def causal_mask(net: Builder, length: int) -> Node:
    with net.within(labels={"causal": Label("M")}):
        return net.constant("causal", np.tri(length))


def padding_mask(net: Builder, data: Signature) -> Node | None:
    return net.input("padding", "key_mask", (1, data.length or 1), symbol="M") if data.padded else None


def attend(
    net: Builder, settings: HeadSettings, asking: Node, asked: Node, width: int, mask: Node | None, bias: bool
) -> Node:
    """Queries come from `asking`, and keys and values from `asked`. In self-attention they are the same."""
    if width % settings.heads:
        raise InputError(
            tr("{heads} heads do not divide the width of {width}", heads=settings.heads, width=width),
            "model.heads",
        )
    size, sources = width // settings.heads, {"Q": asking, "K": asked, "V": asked}
    names = [f"head{k + 1}." for k in range(settings.heads)] if settings.heads > 1 else [""]

    def stacked(kind: str, letter: str) -> list[Node]:
        """Head by head in one tensor, as PyTorch has them."""
        fan_in, name = sources[letter].shape[-1], f"{kind}_{letter}"
        shape = (size, fan_in) if kind == "W" else (size,)
        return [net.weight(head + name, shape, f"{kind}_{{{letter}}}", name, fan_in=fan_in) for head in names]

    W = {letter: stacked("W", letter) for letter in sources}
    b = {letter: stacked("b", letter) if bias else [] for letter in sources}
    results = []
    for k, head in enumerate(names):
        with net.within(
            head and f"head {k + 1}", prefix=net.prefix + head, mark=head and f"({k + 1})", labels=LABELS
        ):
            with net.within("projections"):
                Q, K, V = (
                    net.let(letter, affine((W[letter][k], x), plus=b[letter][k : k + 1]))
                    for letter, x in sources.items()
                )
            with net.within("attention weights"):
                A = attention_weights(net, settings, Q, K, mask)
            with net.within("mixing"):
                results.append(net.let("Z", mix(A, V)))
    if len(results) == 1:
        return results[0]
    with net.within("heads joined"):
        return net.let("joined", side_by_side(len(results))(*results), "Z")


def attention_weights(net: Builder, settings: HeadSettings, Q: Node, K: Node, mask: Node | None) -> Node:
    raw, size = settings.weighing == "raw_scores", Q.shape[-1]
    hiding = [mask] if mask and not raw else []
    scores = SCORES[settings.score, bool(hiding)]
    S = net.let(
        "S",
        scores(Q, K, net.weight("v", (size,), fan_out=1), *hiding)
        if settings.score == "additive"
        else scores(Q, K, *hiding, d=size),
    )
    if raw:
        return net.let("A", keep_visible(S, mask)) if mask else S
    return net.let(
        "A", {"softmax": softmax, "best_only": best_only, "best_score": best_score}[settings.weighing](S)
    )


def finish_tokens(net: Builder, data: Signature, objective: Objective, scores: Node, output: Node) -> Graph:
    """A loss for each row of the output, and their total."""
    with net.within("loss", phase="loss", labels=LABELS):
        target, averaged = net.input("target", "targets", output.shape, symbol="Y"), objective.averaged
        each = objective.score(net, "token_loss", scores, output, target, LOSS + r"^{\text{tok}}")
        if data.padded:
            counts = net.input(
                "counts", "target_shares" if averaged else "target_mask", each.shape, symbol="k"
            )
            each, averaged = net.let("counted", multiply(counts, each)), False
        return net.finish(
            net.let("loss", OVER_TOKENS[averaged](each, count=each.shape[0]), LOSS), output, target
        )


def read_out(
    net: Builder, data: Signature, objective: Objective, x: Node, output: str, bias: bool = True
) -> Graph:
    with net.within("output", labels=LABELS):
        scores = dense(net, "O", x, data.outputs, bias)
        y = net.let("Y", ACTIVATIONS[output](scores))
    return finish_tokens(net, data, objective, scores, y)


LABELS = {
    "Q": Label("Q", "queries", "Each token asks a question: its query is a weighted sum of its own numbers."),
    "K": Label("K", "keys", "Each token says what it has to offer: that is its key."),
    "V": Label("V", "values", "Each token's value is what it will hand to those that attend to it."),
    "A": Label("A", "attention weights"),
    "O": Label("O", "output scores", "The output layer turns each token's row into scores."),
    "Y": Label(r"\hat{Y}"),
    "counted": Label(
        LOSS + "^{*}", "padding mask", "Padding is not part of the answer, so its loss is multiplied by 0."
    ),
}
