"""The choices that suit a table, for a user who has made none."""

from __future__ import annotations

import re

import numpy as np

from simulator.data.files.choices import USED_BY, Choices
from simulator.data.files.columns import is_sentence
from simulator.data.files.table import Column, Table
from simulator.data.imported import Form
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr

FEWEST_TO_HOLD_OUT = 20
_CLASS_NAME = re.compile(r"label|class|category|species|digit|survived|diagnosis|outcome", re.IGNORECASE)
_TARGET_NAME = re.compile(r"target|y|quality", re.IGNORECASE)
_TIME_NAME = re.compile(r"t|time|timestamp|date|year|month|week|day|step|연도|날짜", re.IGNORECASE)
_ID_NAME = re.compile(r"(?i:(.*[^a-z])?id|index|no\.?|#|unnamed: 0)|.*[a-z](Id|ID)")


def clock_of(table: Table) -> Column | None:
    """The column that says when each row is from."""
    for column in table.columns:
        named = column.kind == "number" and _TIME_NAME.fullmatch(column.name) and _in_order(column)
        if (column.kind == "date" or named) and len(column.distinct) > max(1, 0.9 * len(column.known)):
            return column
    return None


def in_time_order(table: Table, notes: list[str]) -> Array:
    """The rows, oldest first. One with no date stays after the row that came before it."""
    clock = clock_of(table) or next((each for each in table.columns if each.kind == "date"), None)
    if clock is None or not len(clock.known):
        return np.arange(len(table))
    dated = np.flatnonzero(~np.isnan(clock.values))
    order = np.argsort(np.interp(np.arange(len(table)), dated, clock.known), kind="stable")
    if (np.diff(order) < 0).any():
        notes.append(tr("The rows were put in the order of “{name}”, oldest first.", name=clock.name))
    if repeats := len(clock.known) - len(clock.distinct):
        notes.append(tr("Rows that repeat another's “{name}”: {count:,}.", name=clock.name, count=repeats))
    return order


def _in_order(column: Column) -> bool:
    steps = np.diff(column.known)
    return bool((steps >= 0).all() or (steps <= 0).all())


def is_informative(column: Column) -> bool:
    """Not constant, not mostly missing, and not just the rows' names or numbers."""
    known, distinct = column.known, column.distinct
    unique = column.kind == "number" and len(distinct) == len(known)
    counts_rows = unique and column.name == "column 1" and len(known) > 50 and (np.diff(known) == 1).all()
    return (
        column.kind in ("number", "category")
        and len(distinct) > 1
        and 2 * len(known) >= len(column.values)
        and not (counts_rows or (_ID_NAME.fullmatch(column.name) and 2 * len(distinct) > len(known)))
    )


def is_label(column: Column) -> bool:
    """A category, or a few whole numbers such as 0 and 1 that stand for one."""
    distinct = column.distinct
    are_few = column.kind == "number" and 1 < len(distinct) <= min(100, len(column.known) / 2)
    return column.kind == "category" or (are_few and bool((distinct % 1 == 0).all()))


def forms_for(table: Table) -> list[Form]:
    """The ways in which a table can be read, the likeliest first."""
    if table.rate:
        return ["sound", "series"]
    if table.pixels is not None:
        return ["picture", "pattern"]
    clock, columns = clock_of(table), table.columns
    useful = [column for column in columns if is_informative(column)]
    numbers = [column for column in useful if column.kind == "number" and column is not clock]
    words = [column for column in columns if column.is_worded and column.levels]
    texts = [column for column in words if column.kind == "text"]
    possible: dict[Form, object] = {
        "table": len(columns) > 1,
        "series": any(column.kind == "number" for column in columns),
        "pairs": len(words) > 1 or (texts and any(map(is_label, numbers))),
        "words": words,
        "text": words,
    }
    likeliest: Form = "table"
    labelled = any(_CLASS_NAME.fullmatch(column.name) for column in useful)
    if numbers and not labelled and (len(columns) == 1 or (clock and (_in_order(clock) or not words))):
        likeliest = "series"
    elif (texts and not numbers and len(words) > 1 and (len(useful) < 2 or _has_sentences(texts[0]))) or (
        texts and len(useful) == 1 and is_label(useful[0])
    ):
        likeliest = "pairs"
    elif len(useful) < 2 and words and not (numbers and re.match(r"\S*\d", words[0].levels[0])):
        likeliest = "text" if _has_sentences(words[0]) else "words"
    elif len(useful) == 1 and numbers:
        likeliest = "series"
    forms = [form for form, can in possible.items() if can]
    return sorted(forms, key=lambda form: form != likeliest) or ["table"]


def _has_sentences(column: Column) -> bool:
    sample = column.cells[:: len(column.cells) // 500 + 1]
    return 3 * sum(is_sentence(cell) or len(cell) > 30 for cell in sample) > len(sample)


def _target(table: Table, form: str, inputs: list[Column]) -> Column:
    clock = clock_of(table) if form == "series" else None
    free = [column for column in table.columns if column not in inputs or form == "series"]
    if form in ("words", "text", "pairs"):
        found = [column for column in free if column.is_worded and column.levels]
        if form == "pairs":
            labels = [column for column in free if is_informative(column) and is_label(column)]
            others = found if inputs else sorted(found[:2], key=lambda column: column.kind != "text")[1:]
            found = [column for column in labels if _CLASS_NAME.fullmatch(column.name)] + others + labels
    else:
        found = [column for column in free if is_informative(column) and column is not clock]
        found = [column for column in found if column.kind == "number"] if form == "series" else found
        named = [
            each for each in found if _CLASS_NAME.fullmatch(each.name) or _TARGET_NAME.fullmatch(each.name)
        ]
        if form == "table" and found:
            labels = [
                each for each in (found[-1], table.columns[0]) if each in found and each.kind == "category"
            ]
            named = named[::-1] + [each for each in labels if each is found[-1] or len(each.levels) <= 10]
            found.reverse()
        found = named + found
    if not found:
        raise InputError(tr("No column can be the target: each is constant, empty or of another kind."))
    return found[0]


def _inputs(table: Table, form: str, target: Column) -> list[Column]:
    others = [column for column in table.columns if column is not target]
    if form == "pairs":
        return sorted((each for each in others if each.is_worded), key=lambda each: each.kind != "text")[:1]
    return [target] if form == "series" else list(filter(is_informative, others))


def completed(table: Table, choices: Choices) -> Choices:
    """With the form, the columns and the share decided."""
    forms = forms_for(table)
    form = forms[0] if choices.form == "auto" else choices.form
    if form not in forms:
        raise InputError(
            tr("It cannot be read as “{form}”, only as: {forms}.", form=form, forms=", ".join(forms))
        )
    found: dict[str, object] = {"form": form}
    if "target" in USED_BY[form]:
        inputs = list(dict.fromkeys(map(table.column, choices.inputs or ())))
        target = table.column(choices.target) if choices.target else _target(table, form, inputs)
        inputs = _inputs(table, form, target) if choices.inputs is None else inputs
        found |= {"target": target.name, "inputs": tuple(column.name for column in inputs)}
        if choices.predict == "auto":
            few = len(target.distinct) <= 100 and (target.distinct % 1 == 0).all()
            named = few and (len(target.distinct) == 2 or _CLASS_NAME.fullmatch(target.name))
            found["predict"] = "class" if target.is_worded or named else "number"
    if choices.held_out is None:
        found["held_out"] = 0.2 if len(table) >= FEWEST_TO_HOLD_OUT or form == "text" else 0.0
    return choices.changed(**found)
