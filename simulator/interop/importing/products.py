"""Weighted sums and matrix products, and how attention is recognised among them.

A product is remembered as possible scores. If it is then scaled, masked, put through a softmax and
multiplied by a third matrix, all that is written again as heads, and the first writing is never needed.
"""

from __future__ import annotations

import math
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np

from simulator.interop.importing.tape import Ids, Tape, Unsupported


class Scores(NamedTuple):
    ids: Ids  # [head, query, key]
    queries: Ids
    keys: Ids
    scale: float = 1.0
    visible: Ids | None = None
    hidden: float = -math.inf  # the score of a key that is not visible
    bias: Ids | None = None
    weighed: bool = False  # whether the softmax is done
    rate: float = 0.0  # of dropout

    @property
    def is_plain(self) -> bool:
        return self.visible is None and self.bias is None and not self.weighed


def scores_in(tape: Tape, ids: Any) -> Scores | None:
    found = tape.scores.get(ids.flat[0]) if isinstance(ids, np.ndarray) else None
    same = found and found.ids.shape[1:] == ids.shape[-2:] and np.array_equal(found.ids.ravel(), ids.ravel())
    return found if same else None


def follow(tape: Tape, scores: Scores, result: Ids, **changes: Any) -> None:
    """Notes that `result` is the same scores, one stage further on."""
    if result.size == scores.ids.size and result.shape[-2:] == scores.ids.shape[1:]:
        for name in changes.keys() & {"visible", "bias"}:
            changes[name] = np.broadcast_to(changes[name], result.shape).reshape(scores.ids.shape)
        tape.scores[result.flat[0]] = scores._replace(ids=result.reshape(scores.ids.shape), **changes)


def linear(tape: Tape, x: Ids, weight: Ids, bias: Ids | None = None) -> Ids:
    W = tape.weight(weight) if weight.ndim == 2 else None
    b = tape.weight(bias) if bias is not None and bias.shape == weight.shape[:1] else None
    if W:
        rows = tape.rows(x)
        name = f"affine_{'rows' if rows.ndim > 1 else 'columns'}_1_{int(bool(b))}"
        y = tape.apply(name, (*rows.shape[:-1], len(weight)), W, tape.node(rows), *filter(None, [b]))
        if b or bias is None:
            tape.sums[tape.sources[-1].name] = rows.reshape(-1, x.shape[-1]), weight, bias
        y = y.reshape(*x.shape[:-1], -1)
    else:
        y = matmul(tape, x, weight.T)
    return y if bias is None or (W and b) else tape.each("add", y, bias)


def matmul(tape: Tape, a: Ids, other: Ids) -> Ids:
    if a.ndim == 1:
        return matmul(tape, a[None], other).squeeze(-2 if other.ndim > 1 else -1)
    if other.ndim == 1:
        return matmul(tape, a, other[:, None])[..., 0]
    b = other
    if b.ndim == 2 and tape.weight(b.T):
        return linear(tape, a, b.T)
    if b.ndim == 2 and (weights := tape.weight(b)):
        rows = tape.rows(a)
        y = tape.apply("times_weights", (*rows.shape[:-1], b.shape[1]), weights, tape.node(rows))
        return y.reshape(*a.shape[:-1], -1)
    if a.ndim == 2 and tape.weight(a):
        return linear(tape, b.swapaxes(-1, -2), a).swapaxes(-1, -2)

    leading, shape = np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), (a.shape[-2], b.shape[-1])
    lefts, rights = (np.broadcast_to(x, (*leading, *x.shape[-2:])).reshape(-1, *x.shape[-2:]) for x in (a, b))
    if (scores := scores_in(tape, a)) and scores.weighed and len(scores.ids) == len(rights):
        return _heads(tape, scores, rights).reshape(*leading, *shape)
    pairs = zip(lefts, rights, strict=True)
    result = np.stack([tape.apply("matrix_product", shape, *map(tape.node, pair)) for pair in pairs])
    tape.scores[result.flat[0]] = Scores(result, lefts, rights.swapaxes(1, 2))
    return result.reshape(*leading, *shape)


def _projection(tape: Tape, letter: str, ids: Ids) -> dict[str, str]:
    """A head's share of a weighted sum is a weighted sum of its own, with some rows of the weights."""
    source = tape.owner(ids.flat[0])
    if source.name in tape.sums and tape.owners(ids) == [source]:
        x, weight, bias = tape.sums[source.name]
        rows, units = np.divmod(ids - source.start, len(weight))
        names = {"W_": tape.weight(weight[units[0]])} | (
            {} if bias is None else {"b_": tape.weight(bias[units[0]])}
        )
        if (rows == rows[:, :1]).all() and (units == units[0]).all() and all(names.values()):
            return {letter: tape.node(x[rows[:, 0]])} | {
                kind + letter: str(name) for kind, name in names.items()
            }
    return {letter: tape.node(ids)}


def _heads(tape: Tape, scores: Scores, values: Ids) -> Ids:
    layer, results = tape.fresh_name("attention"), []
    options = {"rate": scores.rate} if scores.rate else {}
    if scores.scale != 1:
        d = scores.scale**-2
        options["d"] = round(d) if math.isclose(d, round(d), rel_tol=1e-14) else d
    if scores.hidden != -math.inf:
        options["hidden"] = scores.hidden
    for k, own in enumerate(zip(scores.queries, scores.keys, values, strict=True)):
        inputs: dict[str, str] = {}
        for letter, ids in zip("QKV", own, strict=True):
            inputs |= _projection(tape, letter, ids)
        for slot, matrices in [("M", scores.visible), ("B", scores.bias)]:
            if matrices is not None:
                inputs[slot] = tape.node(tape.compact(matrices[k]))
        name, block = (f"{layer}.head{k + 1}", f"head {k + 1}") if len(values) > 1 else (layer, "attention")
        shape = len(own[0]), values.shape[-1]
        results += tape.write("head", inputs, {".Z": shape}, name=name, block=(block,), options=options)
    return np.stack(results)


def einsum(tape: Tape, equation: Any, *operands: Any) -> Ids:
    """Two operands at a time, each pair as one batched matrix product."""
    operands = tuple(operands[0]) if isinstance(operands[0], list | tuple) else operands
    given, arrow, wanted = str(equation).replace(" ", "").partition("->")
    terms = given.split(",")
    spare = [letter for letter in ascii_uppercase if letter not in given]
    extra = [x.ndim - len(term) + 3 if "..." in term else 0 for term, x in zip(terms, operands, strict=True)]
    terms = [
        term.replace("...", "".join(spare[:count][::-1])) for term, count in zip(terms, extra, strict=True)
    ]
    if not arrow:
        wanted = "..." + "".join(
            sorted(letter for letter in given if letter.isalpha() and given.count(letter) == 1)
        )
    wanted = wanted.replace("...", "".join(spare[: max(extra)][::-1]))
    if any(len(set(term)) < len(term) for term in terms):
        raise Unsupported(equation)
    sizes: dict[str, int] = {}
    for term, x in zip(terms, operands, strict=True):
        sizes |= {letter: max(size, sizes.get(letter, 1)) for letter, size in zip(term, x.shape, strict=True)}

    def arranged(x: Ids, term: str, *groups: list[str]) -> Ids:
        x = np.broadcast_to(x, [sizes[letter] for letter in term])
        x = x.transpose([term.index(letter) for group in groups for letter in group])
        return x.reshape([math.prod(sizes[letter] for letter in group) for group in groups])

    x, term = operands[0], terms[0]
    for k, (y, second) in enumerate(zip(operands[1:], terms[1:], strict=True), start=2):
        kept = wanted + "".join(terms[k:])
        batch, inner = ([c for c in term if c in second and (c in kept) == stays] for stays in (True, False))
        left, right = [c for c in term if c not in second], [c for c in second if c not in term]
        a, b = arranged(x, term, batch, left, inner), arranged(y, second, batch, inner, right)
        term = "".join(batch + left + right)
        x = (matmul(tape, a, b) if batch else matmul(tape, a[0], b[0])).reshape([sizes[c] for c in term])
    summed = [letter for letter in term if letter not in wanted]
    x = arranged(x, term, *([letter] for letter in wanted), summed)
    return (tape.along("row_sum", x, -1, reduces=True) if summed else x)[..., 0]
