"""One operation as an equation of matrices. Its signs are read from the operation's own formula."""

from __future__ import annotations

import re
from typing import NamedTuple

from simulator.engine.graph import Graph, Node
from simulator.engine.notation import with_scripts
from simulator.engine.words import tr
from simulator.models.figures.matrices import GAP, HIGH, WIDE, Matrices, row_words, sides
from simulator.models.figures.parts import Excerpt, Focus, Operator, Rect

SIGN, FUNCTION = 34, 72  # the room for each
EXCERPT_CELL = (62, 44)
# Sizes of a cell. A roomy equation stays in one row, and one that would be too small is drawn in excerpts.
LARGEST, ROOMY, SMALLEST = 1.2, 0.75, 0.42
_SIGNS = {"+": "+", r"\odot": r"\odot", r"\,": r"\times", "": r"\times"}
_PLAIN = r"\$\w+|\^\{\\top\}|\\odot|\\,|[{}+ ]"  # all that a formula without a function has


class Term(NamedTuple):
    sign: str  # before it
    name: str
    transposed: bool = False
    function: str = ""  # that is applied to it, and to any terms that follow after commas
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()

    @property
    def lead(self) -> float:
        return SIGN * bool(self.sign) + FUNCTION * bool(self.function) + (GAP if self.rows else 20)


def _column_words(graph: Graph, node: Node, focus: Focus) -> tuple[str, ...]:
    is_output = node.name in (graph.output, graph[graph.output].inputs.get("x")) or "target" in node.source
    words = focus.classes if is_output else focus.vocabulary if node.source == "inputs" else ()
    if node.source == "inputs" and focus.tags:
        words = (*(with_scripts(f"x_{k + 1}") for k in range(node.shape[-1] - len(focus.tags))), *focus.tags)
    return words if len(words) == node.shape[-1] else ()


def _words(graph: Graph, node: Node, slot: str, focus: Focus) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """For the rows and the columns of an operation's input, or with no slot, of its result."""
    own = graph[node.inputs[slot]] if slot else node
    if slot == "E":
        return _column_words(graph, graph[node.inputs["x"]], focus), ()
    if own.role == "weight":
        units = _column_words(graph, node, focus)
        return (units, ()) if len(own.shape) > 1 else ((), units)
    if own.operation and "K" in own.inputs:  # scores, and below, the weights made from them
        return row_words(graph, own.name, focus), row_words(graph, own.inputs["K"], focus)
    if own.name.rpartition(".")[2] == "A" and "x" in own.inputs:
        return _words(graph, own, "x", focus)
    has_tokens = len(own.shape) > 1 and own.role != "constant"
    return row_words(graph, own.name, focus) if has_tokens else (), _column_words(graph, own, focus)


def terms_of(graph: Graph, node: Node, focus: Focus) -> list[Term]:
    formula = node.op.forward.formula
    function = node.op.sign if re.sub(_PLAIN, "", formula) else ""
    texts = re.split(r"\$(\w+)", formula)
    terms: dict[str, Term] = {}
    for before, slot, after in zip(texts[::2], texts[1::2], texts[2::2], strict=False):
        if slot in node.inputs and slot not in terms:
            ending = re.split(r"(?<!\\,) ", before.strip(" {}"))[-1]
            sign = r"\cdots" if r"\ldots" in before else _SIGNS.get(ending, ",")
            terms[slot] = Term(
                sign if terms else "",
                node.inputs[slot],
                after.startswith(r"}^{\top}"),
                "" if terms else function,
                *_words(graph, node, slot, focus),
            )
    return [*terms.values(), Term("=", node.name, False, "", *_words(graph, node, "", focus))]


def _fitting(graph: Graph, terms: list[Term], area: Rect) -> float:
    heights, widths = zip(*(sides(graph[term.name]) for term in terms), strict=True)
    room = area.width - sum(term.lead + 30 for term in terms)
    return min(room / (sum(widths) * WIDE), area.height / (max(heights) * HIGH), LARGEST)


def draw_equation(matrices: Matrices, node: Node, area: Rect) -> None:
    """In one row or in two, whichever leaves the numbers larger."""
    graph = matrices.sheet.graph
    terms = terms_of(graph, node, matrices.focus)
    upper = area._replace(height=area.height / 2 - 38)
    lower = upper._replace(y=area.centre[1] + 34)
    layouts = [
        [(terms, area)],
        *([(terms[:k], upper), (terms[k:], lower)] for k in range(len(terms) - 1, 1, -1)),
    ]
    sizes = [min(_fitting(graph, *row) for row in rows) for rows in layouts]
    best = 0 if sizes[0] >= ROOMY else sizes.index(max(sizes))
    size, rows = sizes[best], layouts[best]
    if size < SMALLEST:
        draw_excerpts(matrices, node, area)
        return
    for listed, room in rows:
        _draw_row(matrices, listed, room, size)


def _draw_lead(matrices: Matrices, term: Term, x: float, y: float) -> None:
    if term.sign:
        matrices.sheet.caption(x + SIGN / 2, y, term.sign, "equals" if term.sign == "=" else "maths")
    if term.function:
        matrices.sheet.caption(x + FUNCTION / 2 + 12, y, tr(term.function), "word", width=FUNCTION - 8)


def _draw_row(matrices: Matrices, terms: list[Term], area: Rect, size: float) -> None:
    sheet, x = matrices.sheet, area.x
    shapes = [sides(sheet.graph[term.name]) for term in terms]
    middle = area.y + max(rows for rows, _ in shapes) * HIGH * size / 2
    for term, (rows, columns) in zip(terms, shapes, strict=True):
        _draw_lead(matrices, term, x, middle)
        spare = max(0, 60 - columns * WIDE * size) / 4  # a narrow matrix still needs room for its name
        rect = matrices.titled(term.name, x + term.lead + spare, middle - rows * HIGH * size / 2, size)
        if term.rows:
            matrices.name_rows(rect, term.rows)
        for k, word in enumerate(term.columns if WIDE * size > 22 else ()):
            sheet.caption(rect.x + (k + 0.5) * WIDE * size, rect.bottom + 11, word, width=WIDE * size - 2)
        if term.transposed:
            sheet.caption(rect.right + 7, rect.y + 4, r"{}^{\top}", "maths")
        x = rect.right + spare + 12 * term.transposed


def draw_excerpts(matrices: Matrices, node: Node, area: Rect) -> None:
    """A few numbers of each matrix. Where there is room, a map of the whole goes beneath them."""
    sheet, (wide, high) = matrices.sheet, EXCERPT_CELL
    terms = terms_of(sheet.graph, node, matrices.focus)
    room = area.width - sum(SIGN + FUNCTION * bool(term.function) + GAP for term in terms) + SIGN - 12
    across, down = int(room / len(terms) // wide), int(min(6, (area.height - 20) // high))
    x, middle = area.x, area.y + 18 + down * high / 2
    for term in terms:
        _draw_lead(matrices, term, x, middle)
        rows, columns = map(min, sides(sheet.graph[term.name]), (down, across))
        left = x + term._replace(rows=("",)).lead
        rect = Rect(left, middle - rows * high / 2, columns * wide, rows * high)
        top = middle + down * high / 2 + 34
        whole = Rect(rect.x, top, max(rect.width, 20), min(300, area.bottom - top))
        paired = matrices.is_paired(term.name)
        sheet.add(
            Excerpt(sheet.place(term.name), rect, (rows, columns), term.rows, term.columns, paired, whole),
            Operator(Rect(rect.x, rect.y - 48, rect.width, 28), "", (term.name,), sheet.time, "hidden"),
        )
        if paired:
            sheet.symbol(rect.centre[0] - 14, rect.y - 34, term.name, align="right", width=50)
            sheet.symbol(rect.centre[0] - 6, rect.y - 34, term.name, gradient=True, align="left", width=80)
        else:
            sheet.symbol(rect.centre[0], rect.y - 34, term.name)
        if term.transposed:
            sheet.caption(rect.right + 7, rect.y + 4, r"{}^{\top}", "maths")
        x = rect.right
