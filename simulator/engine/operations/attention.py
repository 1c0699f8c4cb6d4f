"""Scores between queries and keys, the weights that they give, and the mix of values that those choose.

A mask M is 1 where a query may see a key. A hidden key scores −∞, so softmax gives it exactly 0.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from simulator.engine import expression as ex
from simulator.engine.expression import Tensor, transpose
from simulator.engine.operands import Operand, products, summed
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.activations import probabilities, softmax
from simulator.engine.operations.sequences import first_largest, wins

_FROM_KEYS = "A query collects gradient from every key that it was scored against."
_FROM_QUERIES = "A key collects gradient from every query that was scored against it."


def _hide(scores: Tensor, v: dict[str, Any]) -> Tensor:
    if "B" in v:
        return scores + v["B"]
    if "hidden" in v:
        return ex.where(ex.greater(v["M"], 0), scores, v["hidden"])
    return scores + ex.log(ex.greater(v["M"], 0)) if "M" in v else scores


def _passed(v: dict[str, Any]) -> Tensor:
    """The gradient of the scores that were not hidden."""
    return v["g"] * ex.greater(v["M"], 0) if "M" in v else v["g"]


def _seen(v: dict[str, Any]) -> Any:
    shape = len(v["Q"].values), len(v["K"].values)
    return np.broadcast_to(v["M"].values > 0 if "M" in v else True, shape)


def _dot_scores(masked: bool, scaled: bool, finite: bool = False, biased: bool = False) -> Operation:
    """A `finite` mask gives hidden keys a fixed score instead of −∞. `biased` adds a matrix B."""
    over = r" / \sqrt{$d}" * scaled
    hiding = " Masked keys get a fixed score." if finite else " Masked keys score −∞." * masked
    to_bias = Rule(
        lambda g: g,
        "$g",
        "B was simply added to the scores, so it gets their gradient unchanged.",
    )

    def scale(x: Tensor, v: dict[str, Any]) -> Tensor:
        return x / v["d"] ** 0.5 if scaled else x

    def divided(terms: str, v: dict[str, Any]) -> str:
        return rf"({terms}) / \sqrt{{{v['d'][()]}}}" if scaled else terms

    def score(**v: Any) -> str:
        query, key = v["at"]
        if not _seen(v)[query, key]:
            return str(v["hidden"][()]) if finite else r"-\infty"
        added = f" + {v['B'].at(v['at'])}" if biased else ""
        return divided(products(v["Q"][query], v["K"][key]), v) + added

    def to_query(**v: Any) -> str:
        (query, unit), keys = v["at"], _seen(v)[v["at"][0]]
        return divided(products(v["g"][query, keys], v["K"][keys, unit]), v)

    def to_key(**v: Any) -> str:
        (key, unit), queries = v["at"], _seen(v)[:, v["at"][0]]
        return divided(products(v["g"][queries, key], v["Q"][queries, unit]), v)

    return Operation(
        "scores" + "_masked" * masked + "_scaled" * scaled + "_finite" * finite + "_biased" * biased,
        "scores",
        {"Q": "*nd", "K": "*md"} | dict.fromkeys("M" * masked + "B" * biased, "*nm"),
        Rule(
            lambda **v: _hide(scale(v["Q"] @ transpose(v["K"]), v), v),
            rf"$Q {{$K}}^{{\top}}{over}" + r" + \mathrm{mask}" * masked + " + $B" * biased,
            "Each query meets each key. Their dot product says how well they match."
            + hiding
            + " B is added, and hides a key where it is −∞." * biased,
            score,
        ),
        {
            "Q": Rule(lambda **v: scale(_passed(v) @ v["K"], v), rf"$g \, $K{over}", _FROM_KEYS, to_query),
            "K": Rule(
                lambda **v: scale(transpose(_passed(v)) @ v["Q"], v),
                rf"($g)^{{\top}} $Q{over}",
                _FROM_QUERIES,
                to_key,
            ),
        }
        | dict.fromkeys("B" * biased, to_bias),
        options={"d": 2.0} | ({"hidden": -100.0} if finite else {}),
        sign="score",
        masks=masked or biased,
    )


def _additive_scores(masked: bool) -> Operation:
    """Bahdanau's: a small network with one hidden layer scores each pair."""

    def hidden(v: dict[str, Any]) -> Tensor:
        """As [query, key, unit]."""
        Q, K = v["Q"], v["K"]
        return ex.tanh(
            ex.reshape(Q, (*Q.shape[:-1], 1, Q.shape[-1])) + ex.reshape(K, (*K.shape[:-2], 1, *K.shape[-2:]))
        )

    def spread(v: dict[str, Any]) -> Tensor:
        return ex.reshape(_passed(v), (*v["g"].shape, 1))

    def summed_over(axis: int, x: Tensor) -> Tensor:
        return ex.reshape(ex.total(x, axis), x.shape[:axis] + x.shape[axis:][1:])

    def inward(axis: int, v: dict[str, Any]) -> Tensor:
        return summed_over(axis, spread(v) * (1 - hidden(v) * hidden(v))) * v["v"]

    def score(**v: Any) -> str:
        query, key = v["at"]
        terms = summed(lambda w, q, k: rf"{w} \times \tanh({q} + {k})", v["v"][:], v["Q"][query], v["K"][key])
        return terms if _seen(v)[query, key] else r"-\infty"

    def over_pairs(term: str, v: dict[str, Any], wanted: Any) -> str:
        (queries, keys), unit = np.nonzero(_seen(v) & wanted), v["at"][-1]
        return summed(term.format, v["g"][queries, keys], v["Q"][queries, unit], v["K"][keys, unit])

    def to(side: int) -> Rule:
        def worked(**v: Any) -> str:
            own = np.indices(v["g"].values.shape)[side] == v["at"][0]
            terms = over_pairs(r"{} \times (1 - \tanh({} + {})^{{2}})", v, own)
            return rf"{v['v'][v['at'][1]]} \times ({terms})"

        formula = r"$v \odot \sum $g \, (1 - \tanh($Q + $K)^{2})"
        return Rule(lambda **v: inward(-2 - side, v), formula, (_FROM_KEYS, _FROM_QUERIES)[side], worked)

    return Operation(
        "additive_scores" + "_masked" * masked,
        "scores",
        {"Q": "*nd", "K": "*md", "v": "d"} | ({"M": "*nm"} if masked else {}),
        Rule(
            lambda **v: _hide(summed_over(-1, hidden(v) * v["v"]), v),
            r"[{$v}^{\top} \tanh({$Q}_{i} + {$K}_{j})]_{ij}" + r" + \mathrm{mask}" * masked,
            "Each query is added to each key, and a small network turns that sum into a score.",
            score,
        ),
        {
            "Q": to(0),
            "K": to(1),
            "v": Rule(
                lambda **v: spread(v) * hidden(v),
                r"\sum $g \, \tanh($Q + $K)",
                "The scoring weights collect gradient from every pair of a query and a key.",
                lambda **v: over_pairs(r"{} \times \tanh({} + {})", v, True),
            ),
        },
        sign="score",
        masks=masked,
    )


SCORES = {
    (score, masked): _additive_scores(masked)
    if score == "additive"
    else _dot_scores(masked, score == "scaled_dot")
    for score in ("dot", "scaled_dot", "additive")
    for masked in (False, True)
}
for _scaled in (False, True):
    _dot_scores(True, _scaled, finite=True)
    _dot_scores(False, _scaled, biased=True)

keep_visible = Operation(
    "keep_visible",
    "mask",
    {"x": "*nm", "M": "*nm"},
    Rule(
        lambda x, M: x * M,
        r"$x \odot $M",
        "With no softmax the scores are the weights, and masked ones are set to 0.",
    ),
    {"x": Rule(lambda g, M: g * M, r"$g \odot $M", "A masked score had no effect, so it gets no gradient.")},
    sign="mask",
)


def _softmax_of_seen(x: Tensor) -> Tensor:
    sees_any = 1 - ex.equal(ex.largest(x), -np.inf)
    return probabilities(ex.where(sees_any, x, 0)) * sees_any


def _softmax_of_seen_at(at: tuple[int, ...], x: Operand) -> str:
    return "0" if np.isneginf(x[at[:-1]].values).all() else softmax.forward.written_at(at, {"x": x})


# As in PyTorch's own attention, a query from which every key is hidden gets zeros instead of NaN.
softmax_of_seen = replace(
    softmax,
    name="softmax_of_seen",
    forward=replace(softmax.forward, compute=_softmax_of_seen, worked=_softmax_of_seen_at),
)

best_only = Operation(
    "best_only",
    "hard choice",
    {"x": "*nm"},
    Rule(
        lambda x: first_largest(x),
        r"\mathrm{argmax}($x)",
        "The best key gets weight 1, and all others 0.",
        lambda at, x: wins(at, x),
    ),
    {
        "x": Rule(
            lambda g: g * 0,
            r"$g \cdot 0",
            "A small change of a score does not change the winner, so no score gets any gradient.",
        )
    },
    sign="best",
)

best_score = Operation(
    "best_score",
    "hard choice",
    {"x": "*nm"},
    Rule(
        lambda x: first_largest(x) * ex.largest(x),
        r"\mathrm{argmax}($x) \cdot \max($x)",
        "The best key's weight is its own score, and all others get 0.",
        lambda at, x: rf"{wins(at, x)} \times {x[at[0], x.values[at[0]].argmax()]}",
    ),
    {
        "x": Rule(
            lambda g, x: g * first_largest(x),
            r"$g \odot \mathrm{argmax}($x)",
            "Only the winning score was used, so it alone gets a gradient.",
            lambda at, g, x: rf"{g[at]} \times {wins(at, x)}",
        )
    },
    sign="best",
)

mix = Operation(
    "mix",
    "weighted sum of values",
    {"A": "*nm", "V": "*md"},
    Rule(
        lambda A, V: A @ V,
        r"$A \, $V",
        "Each query's result is a mix of the values, in the proportions of its row of weights.",
        lambda at, A, V: products(A[at[0]], V[:, at[1]]),
    ),
    {
        "A": Rule(
            lambda g, V: g @ transpose(V),
            r"$g \, {$V}^{\top}",
            "A weight's gradient says how much more of that value would raise the loss.",
            lambda at, g, V: products(g[at[0]], V[at[1]]),
        ),
        "V": Rule(
            lambda g, A: transpose(A) @ g,
            r"{$A}^{\top} $g",
            "A value collects gradient from each query, as much as that query attended to it.",
            lambda at, g, A: products(A[:, at[0]], g[:, at[1]]),
        ),
    },
    sign="mix",
)

_FACTOR = "Each factor of a matrix product gets the gradient times the other factor, transposed."

matrix_product = replace(
    mix,
    name="matrix_product",
    title="matrix product",
    forward=replace(mix.forward, sentence="Each row of the first matrix meets each column of the second."),
    backward={slot: replace(rule, sentence=_FACTOR) for slot, rule in mix.backward.items()},
    sign="×",
)
