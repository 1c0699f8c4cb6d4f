"""A recorded network's weights, cut into the gates and heads that use them, and the symbols of its parts."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import Any

from simulator.engine.builder import Builder
from simulator.engine.errors import InputError
from simulator.engine.graph import Node
from simulator.engine.notation import superscript
from simulator.engine.operations import OPERATIONS
from simulator.engine.words import tr
from simulator.models.cells import gru, lstm, rnn
from simulator.models.recorded.network import Network, Step, as_matrix, rows_name, rows_named

CELLS: dict[str, Any] = {"rnn_tanh": rnn, "rnn_relu": rnn, "lstm": lstm, "gru": gru}
Marks = dict[str, tuple[str, str]]  # step → its letter, and the superscript that tells it from others

_LETTERS = {"gather": "v", "constant": "k", "dropout": "d", "layer_norm": "n", "times_weights": "z"}
_LETTERS |= {"table_rows": "e", "padded_table_rows": "e", "softmax": "p", "log_softmax": "p"}
_WEIGHT_SYMBOLS = {"W": "W", "E": "W", "gain": r"\gamma", "shift": r"\beta"}
_STARTS: dict[str, dict[str, float]] = {r"\gamma": {"start": 1, "fan_out": 1}, r"\beta": {"start": 0}}
_RESERVED = ("x", "target", "loss", "row_loss")  # nodes that every imported graph has


def _letter(step: Step) -> str:
    if step.operation.startswith("affine"):
        return "z"
    is_curve = step.operation in OPERATIONS and OPERATIONS[step.operation].curve
    return _LETTERS.get(step.operation, "a" if is_curve else "u")


def layer_of(step: Step) -> str | None:
    """The same for all calls of one cell."""
    return next((name for slot, name in step.inputs.items() if slot.startswith("W_h")), None)


def symbol_marks(network: Network) -> Marks:
    layers = list(dict.fromkeys(layer_of(step) for step in network.steps if step.operation in CELLS))
    counts: Counter[str] = Counter()
    marks = {}
    for step in network.steps:
        letter = _letter(step)
        if step.operation in CELLS:
            number = layers.index(layer_of(step)) + 1 if len(layers) > 1 else 0
        elif step.operation == "head":
            number = int(found[1]) if (found := re.search(r"head(\d{1,4})$", step.name)) else 0
        else:
            counts[letter] += 1
            number = counts[letter]
        marks[step.name] = letter, f"({number})" if number else ""
    return marks


def _symbol(step: Step, slot: str) -> str:
    """Empty, unless its use says what kind of weight it is."""
    if re.fullmatch(r"[Wb]_([QKV]|[xh][a-z])", slot):
        return f"{slot[0]}_{{{slot[2:]}}}"
    if step.operation.endswith("table_rows"):
        return "E"
    return "b" if step.operation.startswith("affine") and slot == "b" else _WEIGHT_SYMBOLS.get(slot, "")


def add_weights(net: Builder, network: Network, marks: Marks) -> dict[str, Node]:
    """Returns them under the names that steps use."""
    symbols: dict[str, str] = {}
    used: dict[str, dict[str, range | None]] = defaultdict(dict)
    for step in network.steps:
        for slot, name in step.inputs.items():
            whole, rows = rows_named(name)
            used[whole][name] = rows
            if symbol := _symbol(step, slot):
                symbols.setdefault(name, superscript(symbol, marks[step.name][1]))

    known, others, names = {}, 0, Counter(weight.name for weight in network.weights)
    for k, weight in enumerate(network.weights):
        shape, place = as_matrix(weight.shape), f"model.network.weights[{k}]"
        parts = {rows or range(shape[0]): name for name, rows in used[weight.name].items()}
        cuts = sorted({0, shape[0], *(end for rows in parts for end in (rows.start, rows.stop))})
        stretches = [range(*ends) for ends in pairwise(cuts)]
        if cuts[0] < 0 or cuts[-1] > shape[0] or not parts.keys() <= set(stretches):
            raise InputError(tr("steps use rows of it that overlap or do not exist"), place)
        if names[weight.name] > 1 or rows_named(weight.name)[1] is not None:
            raise InputError(tr("the name “{name}” is taken", name=weight.name), place)
        as_it_is = len(stretches) == 1 and shape == weight.shape and weight.name not in _RESERVED
        for rows in stretches:
            name = weight.name if as_it_is else rows_name(weight.name, rows.start, rows.stop)
            symbol = symbols.get(parts.get(rows, ""), "")
            others += not symbol
            start = _STARTS.get(symbol.partition("^")[0], {})
            known[parts.get(rows, name)] = net.weight(
                name, (len(rows), *shape[1:]), symbol or f"P^{{({others})}}", weight.name, **start
            )
    return known
