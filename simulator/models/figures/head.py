"""An attention head, with each product laid out so that a row meets a column at their result."""

from functools import lru_cache

from simulator.engine.graph import Graph
from simulator.engine.words import tr
from simulator.models.figures.matrices import GAP, HIGH, WIDE, Matrices, query_words, row_words
from simulator.models.figures.parts import Arcs, Focus, Operator, Rect, Regions, Sheet

WIDTH = 1160  # whatever the sizes; larger matrices shrink and become heat maps
LOWER = 322  # where the second row of matrices begins


@lru_cache(maxsize=8)
def head_prefixes(graph: Graph) -> list[str]:
    return [node.name.removesuffix("Z") for node in graph.with_role("operation") if node.op.name == "mix"]


def head_at(graph: Graph, name: str) -> str | None:
    """The prefix of the head that a node or a weight belongs to."""
    prefix, dot, own = name.rpartition(".")
    belongs = own.removeprefix("W_").removeprefix("b_") in ("Q", "K", "V", "S", "A", "Z", "v")
    return prefix + dot if belongs and prefix + dot in head_prefixes(graph) else None


def _width_at(size: float, width: float, keys: int) -> float:
    """Of the four columns: input and queries, scores, weights under their arcs, and values."""
    head, scores = width * size * WIDE, keys * size * WIDE
    return 4 * GAP + max(4 * WIDE, head) + max(90, scores) + max(270, scores) + head


def draw_head(sheet: Sheet, focus: Focus) -> None:
    """The head is the one under `sheet.prefix`."""
    graph, matrices = sheet.graph, Matrices(sheet, focus)
    queries, keys, width = sheet.node("Q").shape[0], sheet.node("K").shape[0], float(sheet.node("Q").shape[1])
    source, weights = sheet.node("K").inputs["x"], "A" if sheet.has("A") else "S"
    asking, asked = (
        query_words(graph, sheet.prefix, focus, sheet.time),
        row_words(graph, sheet.name("K"), focus),
    )
    squeeze = 1 if width <= 16 else min(1, max(3, keys / 2) / width)  # a wide head leaves its scores room
    width = width * squeeze
    size = min(1.3, 230 / (HIGH * max(queries, keys, width)), 5.6 / keys)
    while _width_at(size, width, keys) > WIDTH:
        size *= 0.98
    own = min(
        size, max(4, width * size) / graph[source].shape[-1]
    )  # the input may be far wider than the head

    high = size if squeeze < 1 else own
    X = matrices.titled(source, GAP, LOWER - 62 - keys * HIGH * high, high, squeeze=own / high)
    Q = matrices.titled("Q", GAP, LOWER, size, squeeze=squeeze)
    S = matrices.titled("S", max(X.right, Q.right, GAP + 90) + GAP, LOWER, size)
    arcs = Rect(max(S.right, S.x + 90) + GAP, 0, max(S.width, 270), LOWER - 36)
    A = (
        matrices.titled("A", arcs.centre[0] - S.width / 2, LOWER, size, scale="share")
        if weights == "A"
        else S
    )
    Z = matrices.titled("Z", arcs.right + GAP, LOWER, size, squeeze=squeeze)
    V = matrices.titled("V", Z.x, LOWER - 62 - keys * HIGH * size, size, squeeze=squeeze)
    K = matrices.grid("K", S.x, LOWER - 62 - width * HIGH * size, size, transposed=True, squeeze=squeeze)
    sheet.caption(K.centre[0], K.y - 16, r"K^{\top}", "maths")
    for rect, words in [(X, asked), (Q, asking), (V, asked)]:
        matrices.name_rows(rect, words)
    for k, word in enumerate(asked if WIDE * size > 22 else ()):
        sheet.caption(K.x + (k + 0.5) * WIDE * size, K.bottom + 10, word, width=WIDE * size - 2)
    row = queries - 1 if focus.opened.row is None else min(focus.opened.row, queries - 1)
    same = sheet.node("Q").inputs["x"] == source
    sheet.add(
        (Regions if focus.regions and not same else Arcs)(sheet.place(weights), row, asking, asked, arcs)
    )

    y, left = LOWER + (row + 0.5) * HIGH * size, min(14, Q.width / 2)
    if same:
        sheet.wire(source, "Q", (X.x + left, X.bottom), (X.x + left, Q.y - 30))
    sheet.wire(source, "K", (X.right + 4, X.bottom - 10), (K.x - 4, X.bottom - 10))
    if sheet.node("V").inputs["x"] == source:
        over = (X.right - 8, -22), (V.x + left, -22)
        sheet.wire(source, "V", (X.right - 8, X.y - 30), *over, (V.x + left, V.y - 30))
    sheet.wire("Q", "S", (Q.right + 4, y), (S.x - 4, y), back=10)
    sheet.wire("K", "S", (K.x + left, K.bottom + 20), (K.x + left, S.y - 24))
    sheet.wire("V", "Z", (V.x + left, V.bottom), (V.x + left, Z.y - 30))
    sheet.wire(weights, "Z", (A.right + 4, y), (Z.x - 4, y), back=10)
    if weights == "A":
        sheet.wire("S", "A", (S.right + 4, y), (A.x - 4, y), back=10)
    for rect, meaning in [
        (Q, tr("queries")),
        (S, tr("scores")),
        (Z, tr("weights × values")),
        (A, tr("weights")),
    ][: 3 + (A is not S)]:
        sheet.caption(rect.centre[0], rect.bottom + 12, meaning)
    sheet.bounds = Rect(0, -30, max(Z.right + 10, Z.centre[0] + 60), Q.bottom + 64)


def tabs(sheet: Sheet, x: float, y: float, listed: list[tuple[str, str, bool]]) -> None:
    """Each has its text, the node that it opens, and whether it is the chosen one."""
    for text, node, chosen in listed:
        width = 22 + sum(8.5 if letter.isascii() else 15 for letter in text)
        sheet.add(Operator(Rect(x, y, width, 28), text, (node,), sheet.time, "tab", chosen))
        x += width + 6


def head_tabs(sheet: Sheet) -> list[tuple[str, str, bool]]:
    """The heads of the same layer as `sheet.prefix`."""
    layer = sheet.prefix.rpartition("head")[0]
    heads = [
        each
        for each in head_prefixes(sheet.graph)
        if "head" in sheet.prefix and each.startswith(layer + "head")
    ]
    return [
        (
            tr("Head {number}", number=k + 1) if len(heads) < 7 else str(k + 1),
            each + "Z",
            each == sheet.prefix,
        )
        for k, each in enumerate(heads)
    ]


def head_weights(sheet: Sheet) -> list[str]:
    return [sheet.name(name) for name in ("W_Q", "b_Q", "W_K", "b_K", "W_V", "b_V", "v") if sheet.has(name)]


def draw_attention(sheet: Sheet, focus: Focus) -> None:
    """One head, and below it what comes before the heads or what comes after them."""
    graph, opened = sheet.graph, focus.opened.node
    sheet.prefix = head_at(graph, opened) or head_prefixes(graph)[0]
    draw_head(sheet, focus)
    groups = {tr("Embedding"): ["E", "E_B", "words", "P", "C"], tr("Weights"): head_weights(sheet)}
    groups |= {
        tr("Output"): ["joined", "W_O", "b_O", "O", "Y"],
        tr("Loss"): ["Y", "target", "token_loss", "counted", "loss"],
    }
    groups = {
        title: listed
        for title, names in groups.items()
        if (listed := [name for name in names if name in graph.nodes])
    }
    chosen = next(
        (title for title, names in groups.items() if opened in names or (opened == "X" and "E" in names)),
        tr("Weights"),
    )
    top = sheet.bounds.bottom
    tabs(
        sheet,
        GAP,
        top,
        head_tabs(sheet) + [(title, names[-1], title == chosen) for title, names in groups.items()],
    )
    width = max(sheet.bounds.width, 1000)
    Matrices(sheet, focus).in_a_row(groups[chosen], Rect(0, top + 66, width, 200))
    sheet.bounds = Rect(0, -30, width, top + 320)
