"""Weighted sums. Matrices are [out, in], as in PyTorch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import add
from typing import TYPE_CHECKING, Any

from simulator.engine.expression import Tensor, rows, transpose
from simulator.engine.operands import products, summed
from simulator.engine.operation import OPERATIONS, Application, Operation, Rule

if TYPE_CHECKING:
    from simulator.engine.graph import Node


def _product_rules(W: str, x: str, by_row: bool) -> dict[str, Rule]:
    """The two gradients of the product of the inputs named `W` and `x`."""
    return {
        W: Rule(
            lambda **v: transpose(rows(v["g"])) @ rows(v[x]),
            rf"($g)^{{\top}} ${x}" if by_row else rf"$g \, {{${x}}}^{{\top}}",
            "A weight's gradient is the gradient at its unit times the input that the weight carried. "
            "The weight itself waits for the update.",
            lambda **v: products(v["g"][..., v["at"][0]], v[x][..., v["at"][1]]),
        ),
        x: Rule(
            lambda **v: v["g"] @ v[W],
            rf"$g \, ${W}" if by_row else rf"{{${W}}}^{{\top}} $g",
            "The gradient flows back along the same weights: each input collects it from every unit it fed.",
            lambda **v: products(v[W][:, v["at"][-1]], v["g"][v["at"][:-1]]),
        ),
    }


_ADDED = Rule(
    lambda g: g,
    "$g",
    "This was simply added to the sum, so it gets the sum's gradient unchanged.",
    lambda at, g: summed(str, g[..., at[-1]]),
)
_ADDED_TO_EACH_ROW = replace(
    _ADDED,
    formula=r"\sum $g",
    sentence="The bias was added to every row, so it collects every row's gradient.",
)


def _weighted_sum(layout: str, pairs: Sequence[tuple[str, str]], addends: Sequence[str]) -> Operation:
    def compute(**v: Any) -> Tensor:
        first, *rest = (v[x] @ transpose(v[W]) for W, x in pairs)
        # The recurrent product comes last, so that all before it can leave the loop.
        return reduce(add, [first, *(v[b] for b in addends), *rest])

    def worked(**v: Any) -> str:
        *row, unit = v["at"]
        factors = [(v[W][unit], v[x][tuple(row)]) for W, x in pairs]  # below, in the formula's order
        terms = [products(*pair[:: -1 if layout == "rows" else 1]) for pair in factors]
        terms = terms[:: -1 if layout == "joined" else 1]
        return " + ".join(terms + [str(v[b][unit]) for b in addends])

    formula = {
        "columns": " + ".join(rf"${W} \, ${x}" for W, x in pairs),
        "rows": r"$x \, {$W}^{\top}",
        "joined": r"[$U \; $W] \, [$h ; $x]",
    }[layout]
    inputs: dict[str, str] = {}
    backward: dict[str, Rule] = {}
    for (W, x), width in zip(pairs, "ij", strict=False):
        inputs |= {W: f"o{width}", x: f"*n{width}" if layout == "rows" else f"*{width}"}
        backward |= _product_rules(W, x, layout == "rows")
    sentence = "Each unit multiplies its inputs by its weights and adds them up"
    return Operation(
        f"affine_{layout}_{len(pairs)}_{len(addends)}",
        "weighted sum",
        inputs | dict.fromkeys(addends, "o"),
        Rule(
            compute,
            " + ".join([formula, *(f"${b}" for b in addends)]),
            sentence + (", with its bias." if addends else "."),
            worked,
        ),
        backward | dict.fromkeys(addends, _ADDED_TO_EACH_ROW if layout == "rows" else _ADDED),
        sign="Σ",
    )


for _layout, _pairs in [("columns", 1), ("columns", 2), ("joined", 2), ("rows", 1)]:
    for _addends in range(3):
        _weighted_sum(_layout, [("W", "x"), ("U", "h")][:_pairs], ["b", "c"][:_addends])


def affine(*pairs: tuple[Node, Node], plus: Sequence[Node] = (), joined: bool = False) -> Application:
    """W x (+ U h) + biases. `joined` writes the two matrices as one, acting on [h; x]."""
    layout = "rows" if len(pairs[0][1].shape) > 1 else "joined" if joined and len(pairs) > 1 else "columns"
    operation = OPERATIONS[f"affine_{layout}_{len(pairs)}_{len(plus)}"]
    return operation(*(node for pair in pairs for node in pair), *plus)


embedding = Operation(
    "embedding",
    "embedding",
    {"E": "vd", "x": "*nv"},
    Rule(
        lambda x, E: x @ E,
        r"$x \, $E",
        "Each token is a 1 among zeros, so it picks out its own row of the table.",
        lambda at, x, E: products(x[at[:-1]], E[:, at[-1]]),
    ),
    {
        "E": Rule(
            lambda g, x: transpose(rows(x)) @ rows(g),
            r"{$x}^{\top} $g",
            "Each row of the table collects the gradient from every place where its token stood.",
            lambda at, g, x: products(x[..., at[0]], g[..., at[1]]),
        ),
        "x": Rule(
            lambda g, E: g @ transpose(E),
            r"$g \, {$E}^{\top}",
            "Each token's gradient is its row of the table, weighed by the gradient that arrived.",
            lambda at, g, E: products(g[at[:-1]], E[at[-1]]),
        ),
    },
    sign="look up",
)

times_weights = replace(
    embedding,
    name="times_weights",
    title="weighted sum",
    forward=replace(
        embedding.forward,
        sentence="Each unit multiplies its inputs by its column of weights and adds them up.",
    ),
    backward={
        slot: replace(embedding.backward[slot], sentence=rule.sentence)
        for slot, rule in _product_rules("E", "x", by_row=True).items()
    },
    sign="Σ",
)
