"""An attention head, with each product laid out so that a row meets a column at their result."""

from typing import Any

from simulator.engine.operands import Place
from simulator.models.figures.parts import Arcs, Focus, Numbers, Operator, Rect, Sheet

GAP = 64
MOST_SIDE = (310, 230)  # larger matrices shrink to this, and become heat maps


def draw_head(sheet: Sheet, focus: Focus) -> None:
    graph = sheet.graph
    count, width = graph["Q"].shape
    longest = max(count, width, graph["X"].shape[1])
    shrink = min(1.3, MOST_SIDE[0] / (50 * longest), MOST_SIDE[1] / (38 * longest))
    cell, pitch = (50 * shrink, 18 * shrink), 38 * shrink
    words = focus.inputs or tuple(f"#{k + 1}" for k in range(count))
    weights = "A" if sheet.has("A") else "S"

    opened = graph.nodes.get(focus.opened.node)
    # Only the matrices of the opened operation show their gradients, each beneath its value.
    involved = {opened.name, *opened.inputs.values()} if opened else set(graph.spans)
    paired = graph.differentiated & involved if focus.returning else set()

    def matrix(name: str, x: float, y: float, transposed: bool = False, size: float = 1, **more: Any) -> Rect:
        rows, columns = (graph[name].shape[::-1] if transposed else (1, *graph[name].shape))[-2:]
        wide, step = cell[0] * size, pitch * size
        own = (wide, cell[1] * size if name in paired else step)
        sheet.add(Numbers(Place(name), (x, y), columns, own, "", step, transposed, **more))
        if name in paired:
            sheet.add(
                Numbers(Place(name, gradient=True), (x, y + own[1]), columns, own, "", step, transposed)
            )
        rect = Rect(x, y, columns * wide, rows * step)
        sheet.add(Operator(Rect(x, y - 30, rect.width, 28), "", (name,), style="hidden"))
        return rect

    def titled(name: str, x: float, y: float, **more: Any) -> Rect:
        rect = matrix(name, x, y, **more)
        middle = rect.centre[0]
        if name in paired:
            sheet.symbol(middle - 20, y - 16, name, align="right")
            sheet.symbol(middle - 8, y - 16, name, gradient=True, align="left")
        else:
            sheet.symbol(middle, y - 16, name)
        return rect

    def name_rows(rect: Rect) -> None:
        for k, word in enumerate(words if pitch > 14 else ()):
            sheet.caption(rect.x - 8, rect.y + (k + 0.5) * pitch, word, align="right", width=GAP - 14)

    lower = 30 + max(count * pitch, width * pitch, 210) + 62
    X = titled("X", GAP, lower - 62 - count * pitch)
    Q = titled("Q", GAP, lower)
    S = titled("S", max(X.right, Q.right) + GAP, lower)
    A = titled("A", S.right + GAP, lower, scale="share") if weights == "A" else S
    arcs = Rect(S.right + GAP, 0, max(S.width, 240), lower - 36)
    Z = titled("Z", arcs.right + GAP, lower)
    V = titled("V", Z.x, X.y)
    K = matrix("K", S.x, lower - 62 - width * pitch, transposed=True)
    sheet.caption(K.centre[0], K.y - 16, r"K^{\top}", "maths")
    for rect in (X, Q, V):
        name_rows(rect)
    for k, word in enumerate(words if cell[0] > 24 else ()):
        sheet.caption(K.x + (k + 0.5) * cell[0], K.bottom + 10, word, width=cell[0] - 2)
    row = count - 1 if focus.opened.row is None else min(focus.opened.row, count - 1)
    sheet.add(Arcs(weights, row, words, arcs))

    y = lower + (row + 0.5) * pitch
    sheet.wire("X", "Q", (X.x + 14, X.bottom), (X.x + 14, Q.y - 4))
    sheet.wire("X", "K", (X.right + 4, K.centre[1]), (K.x - 4, K.centre[1]))
    sheet.wire("X", "V", (X.right - 14, X.y - 4), (X.right - 14, -22), (V.x + 14, -22), (V.x + 14, V.y - 4))
    sheet.wire("Q", "S", (Q.right + 4, y), (S.x - 4, y), back=10)
    sheet.wire("K", "S", (K.x + 14, K.bottom + 22), (K.x + 14, S.y - 4))
    sheet.wire("V", "Z", (V.x + 14, V.bottom), (V.x + 14, Z.y - 4))
    sheet.wire(weights, "Z", (A.right + 4, y), (Z.x - 4, y), back=10)
    if weights == "A":
        sheet.wire("S", "A", (S.right + 4, y), (A.x - 4, y), back=10)
    for rect, meaning in [(Q, "queries"), (S, "scores"), (Z, "weights × values"), (A, "weights")][
        : 3 + (A is not S)
    ]:
        sheet.caption(rect.centre[0], rect.bottom + 12, meaning)

    # Below lie either the weights that come before the head or the layer that comes after it.
    after = opened is not None and opened.block[:1] in [("output",), ("loss",)]
    tabs = [("Projections", "Q", not after), ("Output and loss", "loss", after)]
    for k, (text, node, chosen) in enumerate(tabs):
        sheet.add(Operator(Rect(GAP + 150 * k, Q.bottom + 34, 142, 28), text, (node,), None, "tab", chosen))
    shown = (
        ["W_O", "b_O", "O", "Y", "target", "token_loss", "loss"]
        if after
        else ["E", "W_Q", "b_Q", "W_K", "b_K", "W_V", "b_V"]
    )
    nodes = [graph[name] for name in shown if sheet.has(name)]
    room = Z.right - GAP - 64 * len(nodes)
    size = min(
        1,
        room / sum(node.shape[-1] * cell[0] for node in nodes),
        190 / max((1, *node.shape)[-2] * pitch for node in nodes),
    )
    x = float(GAP)
    for each in nodes:
        x = titled(each.name, x, Q.bottom + 100, size=size).right + 64
    sheet.bounds = Rect(0, -30, Z.right + 10, Q.bottom + 130 + min(190, longest * pitch))
