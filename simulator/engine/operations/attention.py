"""Scores between queries and keys, and the mix of values that they choose."""

import numpy as np

from simulator.engine.expression import Array, transpose
from simulator.engine.operands import products
from simulator.engine.operation import Operation, Rule


def _future(size: int, there: float, elsewhere: float) -> Array:
    return np.where(np.tri(size, dtype=bool), elsewhere, there)


def _scores(causal: bool, scaled: bool) -> Operation:
    over = r" / \sqrt{$d}" if scaled else ""

    def divided(terms: str, d: object) -> str:
        return rf"({terms}) / \sqrt{{{d}}}" if scaled else terms

    def scale(x: Array, d: float) -> Array:
        return x / d**0.5 if scaled else x

    def forward(Q: Array, K: Array, d: float) -> Array:
        scores = scale(Q @ transpose(K), d)
        return scores + _future(K.shape[-2], -np.inf, 0) if causal else scores

    def passed(g: Array) -> Array:
        return g * _future(g.shape[-1], 0, 1) if causal else g

    def earlier(row: int) -> slice:
        return slice(row + 1 if causal else None)

    def later(column: int) -> slice:
        return slice(column if causal else 0, None)

    return Operation(
        "scores" + "_causal" * causal + "_scaled" * scaled,
        "scores",
        {"Q": "*nd", "K": "*nd"},
        Rule(
            forward,
            rf"$Q {{$K}}^{{\top}}{over}" + r" + \mathrm{mask}" * causal,
            "Each query meets each key. Their dot product says how well they match."
            + " Later words are masked with −∞." * causal,
            lambda at, Q, K, d: (
                r"-\infty" if causal and at[1] > at[0] else divided(products(Q[at[0]], K[at[1]]), d[()])
            ),
        ),
        {
            "Q": Rule(
                lambda g, K, d: scale(passed(g) @ K, d),
                rf"$g \, $K{over}",
                "A query collects gradient from every key that it was scored against.",
                lambda at, g, K, d: divided(
                    products(g[at[0], earlier(at[0])], K[earlier(at[0]), at[1]]), d[()]
                ),
            ),
            "K": Rule(
                lambda g, Q, d: scale(transpose(passed(g)) @ Q, d),
                rf"($g)^{{\top}} $Q{over}",
                "A key collects gradient from every query that was scored against it.",
                lambda at, g, Q, d: divided(products(g[later(at[0]), at[0]], Q[later(at[0]), at[1]]), d[()]),
            ),
        },
        options={"d": 2.0},
        sign="score",
        masks=causal,
    )


SCORES = {(causal, scaled): _scores(causal, scaled) for causal in (False, True) for scaled in (False, True)}

zero_future = Operation(
    "zero_future",
    "mask",
    {"x": "*nn"},
    Rule(
        lambda x: x * _future(x.shape[-1], 0, 1),
        r"$x \odot \mathrm{mask}",
        "With no softmax the scores are the weights, and those of later words are set to 0.",
        lambda at, x: rf"{x[at]} \times {int(at[1] <= at[0])}",
    ),
    {
        "x": Rule(
            lambda g: g * _future(g.shape[-1], 0, 1),
            r"$g \odot \mathrm{mask}",
            "A masked score had no effect, so it gets no gradient.",
            lambda at, g: rf"{g[at]} \times {int(at[1] <= at[0])}",
        )
    },
    sign="mask",
)

mix = Operation(
    "mix",
    "weighted sum of values",
    {"A": "*nm", "V": "*md"},
    Rule(
        lambda A, V: A @ V,
        r"$A \, $V",
        "Each word's result is a mix of the values, in the proportions of its row of weights.",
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
            "A value collects gradient from each word, as much as that word attended to it.",
            lambda at, g, A: products(A[:, at[0]], g[:, at[1]]),
        ),
    },
    sign="mix",
)
