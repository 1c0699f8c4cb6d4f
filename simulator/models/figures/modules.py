"""A recorded network: its outline, and beside it the cell, the head or the operation that is open."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from simulator.engine.graph import Graph, Node
from simulator.engine.words import tr
from simulator.models.figures import cells, head
from simulator.models.figures.layers import draw_layers
from simulator.models.figures.matrices import GAP, Matrices
from simulator.models.figures.outline import LEFT, Unit, draw_outline, units_of
from simulator.models.figures.parts import Focus, Numbers, Operator, Outline, Rect, Sheet, Wire
from simulator.models.figures.weighing import draw_weighing
from simulator.models.recorded.network import Network
from simulator.models.recorded.weights import CELLS, layer_of

TOP, BOTTOM, WIDTH = -30, 770, head.WIDTH
CELL_BOTTOM = 880
MOST_STEPS, MOST_INPUTS = 6, 4  # in view at once


@dataclass
class _Renaming(Sheet):
    """Lets a textbook figure find, under its own names, nodes that have the module's."""

    aliases: dict[str, str] = field(default_factory=dict)

    def name(self, name: str) -> str:
        return self.aliases.get(name) or super().name(name)


def draw_modules(sheet: Sheet, focus: Focus, network: Network) -> None:
    graph = sheet.graph
    if names := _as_layers(graph):
        sums = [graph[name].size for role, name in names.items() if role[0] == "z"]
        draw_layers(sheet, (graph["x"].size, *sums), focus, names)
        if sheet.parts:
            return
    units, node = units_of(graph, network), _opened(graph, focus.opened.node)
    here = next(k for k, unit in enumerate(units) if node.name in unit.nodes)
    step, time = units[here].step, min(focus.opened.time or 0, node.loop.length - 1 if node.loop else 0)
    has_cells = any(each.operation in CELLS for each in network.steps)
    bottom = CELL_BOTTOM if has_cells else BOTTOM
    draw_outline(sheet, units, here, time, TOP, bottom)
    focus = focus._replace(opened=focus.opened._replace(node=node.name))
    if step and step.operation in CELLS:
        _draw_cell(sheet, units, units[here], node, time)
    elif step and head.head_at(graph, node.name):
        _draw_head(sheet, focus, f"{step.name}.")
    else:
        _draw_operation(sheet, focus, node)
    sheet.bounds = Rect(LEFT, TOP, WIDTH - LEFT, bottom - TOP)


def _opened(graph: Graph, name: str) -> Node:
    """The operation itself, or the first that reads a weight or an input."""
    operations = graph.with_role("operation")
    if name in graph.nodes and graph[name].operation:
        return graph[name]
    return next((node for node in operations if name in node.inputs.values()), operations[0])


def _as_layers(graph: Graph) -> dict[str, str]:
    """If it is a plain MLP: its nodes, under the names that an MLP's have."""
    names: dict[str, str] = {}
    before, layer = "x", 0
    for node in graph.with_role("operation"):
        if node.phase == "loss":
            break
        if node.inputs.get("x") != before or len(node.shape) > 1:
            return {}
        if node.op.name.startswith("affine_columns"):
            layer += 1
            names |= {f"{slot}{layer}": node.inputs[slot] for slot in node.inputs.keys() & {"W", "b"}}
        role = "z" if "W" in node.inputs else "d" if node.op.name == "dropout" else "a"
        is_known = role != "a" or node.op.curve or node.op.name in ("softmax", "log_softmax")
        if not (layer and is_known) or names.keys() & {f"{role}{layer}", f"d{layer}"}:
            return {}
        names[f"{role}{layer}"] = before = node.name
    weights = [name for name in names.values() if name in graph.spans]
    return names if sorted(weights) == sorted(graph.spans) else {}


def _draw_head(sheet: Sheet, focus: Focus, prefix: str) -> None:
    graph = sheet.graph
    weights = {
        f"{slot}_{letter}": name
        for letter in "QKV"
        for slot, name in graph[prefix + letter].inputs.items()
        if name in graph.spans
    }
    own = _Renaming(graph, sheet.parts, prefix=prefix, aliases=weights)
    head.draw_head(own, focus)
    head.tabs(own, GAP, 580, head.head_tabs(own)[:24])
    if weights:
        Matrices(own, focus).in_a_row(head.head_weights(own), Rect(0, 648, WIDTH, BOTTOM - 650))


def _cell_sheet(sheet: Sheet, unit: Unit, time: int | None) -> Sheet:
    """One time step of a cell, whether the loop is the layer's own or the user's."""
    assert unit.step
    graph, prefix = sheet.graph, f"{unit.step.name}."
    total = next(graph[name] for name in unit.nodes if "U" in graph[name].inputs)
    aliases = {"h_previous": total.inputs["h"], "x": total.inputs["x"]}
    aliases |= {"W_xh": total.inputs["W"], "W_hh": total.inputs["U"]}
    if prefix + "c" in graph.nodes:
        aliases["c_previous"] = graph[prefix + "keep"].inputs["b"]
    return _Renaming(graph, sheet.parts, prefix=prefix, time=time if total.loop else None, aliases=aliases)


def _draw_cell(sheet: Sheet, units: list[Unit], unit: Unit, node: Node, time: int) -> None:
    assert unit.step
    graph, loop = sheet.graph, sheet.graph[unit.nodes[0]].loop
    if loop:
        calls = [(unit, each) for each in range(loop.length)]
        time = time if node.loop else loop.times[-1]
    else:
        same = [each for each in units if each.step and layer_of(each.step) == layer_of(unit.step)]
        calls, time = [(each, 0) for each in same], same.index(unit)
    box = _draw_steps(sheet, calls, time, loop.direction if loop else 1)
    own = _cell_sheet(sheet, unit, time)
    own.top = 158
    funnel = (box.x, box.bottom), (box.right, box.bottom), (cells.RIGHT, 218), (cells.LEFT, 218)
    own.parts.insert(0, Outline(funnel, "funnel"))
    height = CELLS[unit.step.operation].draw(own)
    sums = [name for name in unit.nodes if "W" in graph[name].inputs]
    opened = [name for name in unit.nodes[: unit.nodes.index(node.name) + 1] if name in sums] or sums[:1]
    below, own.top = own.top + height + 8, 0
    draw_weighing(own, graph[opened[-1]], below, cells.WIDTH)


def _draw_steps(sheet: Sheet, calls: list[tuple[Unit, int]], opened: int, direction: int) -> Rect:
    """A page of the row of time steps. Returns the opened one's box."""
    first = max(0, min(opened // MOST_STEPS * MOST_STEPS, len(calls) - MOST_STEPS))
    page = range(first, min(len(calls), first + MOST_STEPS))
    pitch, boxes = min(230, (cells.WIDTH - 90) / len(page)), {}
    for k in page:
        unit, time = calls[k]
        own, x = _cell_sheet(sheet, unit, time), 90 + (k - first + 0.5) * pitch
        room = min(168, pitch - 36)
        boxes[k] = box = Rect(x - room / 2 - 5, TOP + 26, room + 10, 84)
        inside = tuple(name for name in unit.nodes if name != own.name("H"))
        own.add(Operator(box, f"t = {k + 1}", inside, own.time, "step", k == opened))
        own.pair("h", x, box.y + 25, room, label="")
        edge, y = x - direction * box.width / 2, box.centre[1]
        start = edge - direction * min(pitch - box.width, 26 if k == page[0 if direction > 0 else -1] else 99)
        own.add(Wire(((start, y), (edge, y)), inside, own.time, own.name("h_previous"), 12 * direction))
        own.add(Wire(((x, box.bottom + 20), (x, box.bottom)), inside, own.time, own.name("x")))
        own.vector("x", x, box.bottom + 20, room, label="")
    for text, y in [("h", 64), ("x", 143)]:
        sheet.caption(66, TOP + y, f"{text}_{{t}}", "maths", align="right")
    for k, text, x in [(first - 1, "←", 90), (page.stop, "→", cells.WIDTH - 40)]:
        if 0 <= k < len(calls):
            sheet.add(Operator(Rect(x, TOP, 40, 22), text, calls[k][0].nodes[:1], calls[k][1], "tab"))
    if len(page) < len(calls):
        sheet.caption(cells.WIDTH / 2, TOP + 10, tr("{count} steps in all", count=len(calls)))
    return boxes[opened]


def _draw_tensor(sheet: Sheet, focus: Focus, node: Node, area: Rect, upwards: bool) -> Rect:
    """As large as fits, at the top or the bottom of `area`. On the way back its gradient is there too."""
    layers = 1 + (focus.returning and node.name in sheet.graph.differentiated)
    columns = node.shape[-1]
    if len(node.shape) == 1 and columns * 44 > area.width:
        columns = max(int(area.width // 50), math.ceil(columns**0.5))
    rows, across = math.ceil(node.size / columns), 1 if upwards else layers
    down = layers // across
    cell = (
        min(64, (area.width / across - 30 * (across - 1)) / columns),
        min(36, (area.height / down - 30) / rows),
    )
    wide, high = max(110, columns * cell[0] + 30), rows * cell[1] + 30
    top = area.bottom - down * high if upwards else area.y
    for layer in range(layers):
        x = area.centre[0] + (layer % across - (across - 1) / 2) * wide - columns * cell[0] / 2
        y = top + layer // across * high + 30
        sheet.add(Numbers(sheet.place(node.name, bool(layer)), (x, y), columns, cell, "top"))
    return Rect(area.x, top, area.width, down * high)


def _described(node: Node) -> str:
    what = node.source if node.role == "weight" else " › ".join(node.block[-2:]) * (node.role == "operation")
    return "  ·  ".join(filter(None, [what, " × ".join(map(str, node.shape))]))


def _draw_operation(sheet: Sheet, focus: Focus, node: Node) -> None:
    """Its inputs above, and its result below."""
    graph, names = sheet.graph, list(dict.fromkeys(node.inputs.values()))
    shown = [graph[name] for name in (names if len(names) <= MOST_INPUTS else [*names[:3], names[-1]])]
    needs = [min(9, max(3, each.shape[-1])) for each in shown]
    title = node.label.title or node.op.title
    box = Rect.around(WIDTH / 2, 398, max(150, 30 + 10 * len(title)), 36)
    total = min(WIDTH - 20, 70 * sum(needs) + 150 * len(shown))
    x = (WIDTH - total) / 2
    for k, (each, need) in enumerate(zip(shown, needs, strict=True)):
        area = Rect(x + 14, TOP, total * need / sum(needs) - 28, 330)
        middle, entry = area.centre[0], box.x + (k + 1) * box.width / (len(shown) + 1)
        _draw_tensor(sheet, focus, each, area, upwards=True)
        sheet.caption(middle, area.bottom + 14, _described(each), width=area.width)
        level = 362 - 9 * (0 < k < len(shown) - 1)
        bends = [(middle, level), (entry, level)] if abs(middle - entry) > 1 else []
        sheet.add(Wire(((middle, area.bottom + 28), *bends, (entry, box.y)), (node.name,), None, each.name))
        x = area.right + 14
    if len(names) > len(shown):
        note = tr("{shown} of its {count} inputs", shown=len(shown), count=len(names))
        sheet.caption(box.right + 16, box.centre[1], note, align="left")
    sheet.add(Operator(box, title, (node.name,), None, "gate"))
    sheet.wire(node.name, "", (WIDTH / 2, box.bottom), (WIDTH / 2, box.bottom + 26))
    below = _draw_tensor(sheet, focus, node, Rect(20, box.bottom + 28, WIDTH - 40, 300), upwards=False)
    sheet.caption(WIDTH / 2, below.bottom + 14, _described(node), width=WIDTH)
