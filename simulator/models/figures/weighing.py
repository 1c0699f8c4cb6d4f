"""One weighted sum opened up: its matrices on the left, and their gradients on the right."""

from functools import lru_cache

from simulator.engine.graph import Graph, Node
from simulator.engine.words import named, tr
from simulator.models.figures.parts import CELL, Frame, Numbers, Rect, Sheet

THINNEST = 7  # beside a large matrix, a vector would shrink to a hair
MOST_HEIGHT = 160
WIDEST_SYMBOL = 58


@lru_cache(maxsize=256)
def nearest_sum(graph: Graph, name: str) -> Node:
    """The operation with weights that `name` belongs to, or else the last one before it."""
    sums = [node for node in graph.with_role("operation") if graph.spans.keys() & set(node.inputs.values())]
    if name not in graph.nodes:
        return sums[0]
    users = [
        node for node in sums if name == node.name or (name in graph.spans and name in node.inputs.values())
    ]
    order = list(graph.nodes)
    earlier = [node for node in sums if order.index(node.name) < order.index(name)]
    return users[0] if users else earlier[-1] if earlier else sums[0]


def draw_weighing(sheet: Sheet, node: Node, y: float, width: float) -> float:
    """Returns the bottom edge."""
    graph = sheet.graph
    terms = [graph[name] for name in node.inputs.values()]
    joined = "joined" in node.op.name
    if joined:
        terms = [terms[2], terms[0], *terms[4:]]
    grids = [term for term in terms if term.role == "weight"] + [node]

    def columns(term: Node) -> int:
        return term.shape[-1] if len(term.shape) > 1 else 1

    symbols = (len(terms) - len(grids) + 1 + 2 * joined) * WIDEST_SYMBOL
    vectors = sum(columns(term) <= max(1, max(map(columns, grids)) / 12) for term in grids)  # or as narrow
    room = width - symbols - 22 * len(terms) - 16 * len(grids) - 40 - 44 * vectors
    tallest = max(term.shape[0] for term in grids)
    shrink = min(1, room / (2 * CELL[0] * sum(map(columns, grids))), MOST_HEIGHT / (CELL[1] * tallest))
    cell = (CELL[0] * shrink, CELL[1] * shrink)
    # The same height whichever sum is open, so that the camera stays still.
    top, height = y + 54, min(MOST_HEIGHT, CELL[1] * max(graph[name].shape[0] for name in graph.spans))
    height = max(height, 64 * joined)  # [h; x] is written as a column
    middle = top + height / 2

    def grid(term: Node, x: float, gradient: bool = False) -> float:
        own = max(cell[0], THINNEST / columns(term)), max(cell[1], THINNEST / term.shape[0])
        wide = columns(term) * own[0]
        spare = max(0, (48 if gradient else 24) - wide) / 2  # a narrow grid still needs room for its label
        corner = (x + spare, middle - term.shape[0] * own[1] / 2)
        if not gradient or term.name in graph.differentiated:
            sheet.add(Numbers(sheet.place(term.name, gradient), corner, columns(term), own, "top"))
        return x + wide + 2 * spare

    def sign(text: str, x: float) -> float:
        sheet.caption(x + 11, middle, text, "equals" if text == "=" else "maths")
        return x + 22

    sheet.add(Frame(Rect(0, y, width, height + 68), 12))
    where = [*filter(None, [node.loop and node.loop.name]), *node.block]
    shared = tr("  ·  shared by {length} time steps", length=node.loop.length) if node.loop else ""
    sheet.caption(
        16,
        y + 15,
        tr("Weights of the {where}{shared}", where=", ".join(map(named, where[::-1])), shared=shared),
        "heading",
        align="left",
    )
    x = 16.0
    for position, term in enumerate(terms):
        after_matrix = position and len(terms[position - 1].shape) > 1
        if position and not after_matrix:
            x = sign("+", x)
        if term.role == "weight":
            x = grid(term, x) + 2
        else:
            sheet.symbol(x + WIDEST_SYMBOL / 2, middle, term.name, width=WIDEST_SYMBOL - 14)
            x += WIDEST_SYMBOL - 6
        if joined and position == 1:
            sheet.add(Frame(Rect(x + 10, middle - 30, 48, 60), 5))
            sheet.symbol(x + 34, middle - 14, node.inputs["h"], width=44)
            sheet.symbol(x + 34, middle + 14, node.inputs["x"], width=44)
            x += 60
            x = sign("+", x) if len(terms) > 2 else x
    grid(node, sign("=", x))
    x = width - sum(max(48, columns(term) * cell[0]) + 16 for term in grids)
    for term in [node, *grids[:-1]]:
        x = grid(term, x, gradient=True) + 16
    return top + height + 14
