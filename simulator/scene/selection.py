"""What can be done with the selected numbers, whether by key, menu or mouse."""

from __future__ import annotations

from simulator.engine.errors import InputError
from simulator.engine.graph import Node
from simulator.engine.operands import Cells, Place
from simulator.engine.words import later, tr
from simulator.models.figures.head import head_at, head_prefixes
from simulator.models.figures.weighing import nearest_sum
from simulator.scene import edits
from simulator.scene.pasting import format_block, parse_block
from simulator.scene.simulation import Simulation
from simulator.training import randomness
from simulator.training.setup import Hold

_DATA = ("inputs", "targets", "last_target")


def is_editable(sim: Simulation, place: Place) -> bool:
    node = sim.shown.graph[place.node]
    return not place.gradient and (
        node.role == "weight"
        or (sim.shown.learns and not sim.setup.data.played and node.role == "input" and node.source in _DATA)
    )


def is_holdable(sim: Simulation, place: Place) -> bool:
    node = sim.shown.graph[place.node]
    return not place.gradient and node.role == "operation" and node.phase == "forward"


def editable(sim: Simulation) -> list[Node]:
    nodes = sim.shown.graph.with_role("weight") + sim.shown.graph.with_role("input")
    return [node for node in nodes if is_editable(sim, Place(node.name))]


def place_of(sim: Simulation, name: str) -> Place:
    """A node at the time step of the cursor."""
    loop = sim.shown.graph[name].loop
    return Place(name, min(sim.moment.tick.time or 0, loop.length - 1) if loop else None)


def inspected(sim: Simulation) -> Place:
    """The selected tensor, or else the weights nearest to the cursor."""
    if sim.selected:
        return sim.selected.place
    graph, tick = sim.shown.graph, sim.moment.tick
    target = sim.timeline.target(tick)
    if target and target.node in graph.spans:
        return Place(target.node)
    return Place(next(name for name in nearest_sum(graph, tick.node).inputs.values() if name in graph.spans))


def required(sim: Simulation) -> Cells:
    if sim.selected is None:
        raise InputError(tr("Select some numbers first: click one, or press Ctrl+A for a whole matrix."))
    return sim.selected


def _check_count(sim: Simulation, count: int) -> None:
    if count > (limit := sim.setup.most_selected):
        raise InputError(
            tr("That is {count:,} numbers. Here up to {limit:,} can be selected.", count=count, limit=limit)
        )


def select_all(sim: Simulation, place: Place | None = None) -> None:
    place = place or inspected(sim)
    _check_count(sim, sim.shown.graph[place.node].size)
    sim.selection = Cells(place, tuple(range(sim.shown.graph[place.node].size)))


def extend_to(sim: Simulation, cells: Cells) -> None:
    """The block between the first selected number and this one, which comes last."""
    if not sim.selected or sim.selected.place != cells.place:
        sim.selection = cells
        return
    width = sim.shown.graph[cells.place.node].shape[-1]
    (top, left), (bottom, right) = divmod(sim.selected.flat[0], width), divmod(cells.flat[0], width)
    _check_count(sim, (abs(bottom - top) + 1) * (abs(right - left) + 1))

    def through(first: int, last: int) -> range:
        return range(first, last + 1) if first <= last else range(first, last - 1, -1)

    sim.selection = Cells(
        cells.place,
        tuple(row * width + column for row in through(top, bottom) for column in through(left, right)),
    )


def move(sim: Simulation, down: int, right: int, extend: bool = False) -> None:
    if not sim.selected:
        sim.selection = Cells(inspected(sim), (0,))
        return
    place, node = sim.selected.place, sim.shown.graph[sim.selected.place.node]
    height, width = (1, *node.shape)[-2:]
    row, column = divmod(sim.selected.flat[-1], width)
    if node.loop and place.time is not None and height == 1:
        place = place._replace(time=max(0, min(place.time + down, node.loop.length - 1)))
    cells = Cells(
        place, (max(0, min(row + down, height - 1)) * width + max(0, min(column + right, width - 1)),)
    )
    if extend:
        extend_to(sim, cells)
    else:
        sim.selection = cells


def cycle(sim: Simulation, by: int) -> None:
    """On to the next tensor that can be edited."""
    names, now = [node.name for node in editable(sim)], inspected(sim).node
    position = names.index(now) + by if now in names else 0
    sim.selection = Cells(place_of(sim, names[position % len(names)]), (0,))


def values(sim: Simulation, cells: Cells) -> list[float]:
    """A weight's are those from before this step's update, since those are what an edit sets."""
    whole = sim.moment[cells.place].values if cells.place.gradient else sim.trace.value(*cells.place[:2])
    return whole.flat[list(cells.flat)].tolist()


def fill(sim: Simulation, value: float, gesture: object = None) -> None:
    cells = required(sim)
    sim.set_numbers(cells.place, dict.fromkeys(cells.flat, value), gesture)


def shift(sim: Simulation, start: list[float], by: float, gesture: object = None) -> None:
    cells = required(sim)
    sim.set_numbers(
        cells.place, {flat: round(old + by, 12) for flat, old in zip(cells.flat, start, strict=True)}, gesture
    )


def randomise(sim: Simulation) -> None:
    place, flat = required(sim)
    node = sim.shown.graph[place.node]
    rng = randomness.generator(sim.setup.training.seed, node.name, len(sim.journal.undoable) + sim.step)
    drawn = rng.uniform(-1, 1, len(flat)) / node.options.get("fan_in", 1) ** 0.5
    sim.set_numbers(place, dict(zip(flat, drawn.tolist(), strict=True)))


def is_frozen(sim: Simulation, cells: Cells) -> bool:
    graph = sim.setup.graph
    return cells.place.node in graph.spans and bool(
        graph.weight(sim.setup.frozen_flat, cells.place.node).flat[list(cells.flat)].all()
    )


def toggle_frozen(sim: Simulation) -> None:
    cells = required(sim)
    frozen = not is_frozen(sim, cells)
    note = later("freeze {name}") if frozen else later("unfreeze {name}")
    sim.edit(tr(note, name=cells.place.node), edits.freeze, cells, frozen)


def hold(sim: Simulation, value: float, every_step: bool, gesture: object = None) -> None:
    place, flat = required(sim)
    if not is_holdable(sim, place):
        raise InputError(tr("Select a gate, a state or another computed value to hold."))
    units = [None] if len(flat) == sim.shown.graph[place.node].size else flat
    sim.edit(
        tr("hold {node}", node=place.node),
        edits.hold,
        *(Hold(place.node, value, None if every_step else place.time, unit) for unit in units),
        gesture=gesture,
    )


def switch_head(sim: Simulation, name: str) -> None:
    """A head is off while its result is held at 0. `name` is any node of it; otherwise it is the last."""
    graph = sim.setup.graph
    if not head_prefixes(graph):
        raise InputError(tr("This needs a model with attention."))
    prefix = head_at(graph, name)
    result = (head_prefixes(graph)[-1] if prefix is None else prefix) + "Z"
    if result in sim.setup.held:
        sim.edit(tr("switch a head on"), edits.release, result)
    else:
        sim.edit(tr("switch a head off"), edits.hold, Hold(result, 0))


def release(sim: Simulation) -> None:
    """The selected value if it is held, or else all of them."""
    if not sim.setup.holds:
        raise InputError(tr("Nothing is held."))
    name = sim.selected.place.node if sim.selected else None
    sim.edit(tr("release"), edits.release, name if name in sim.setup.held else None)


def copied(sim: Simulation) -> str:
    cells = required(sim)
    return format_block(sim.moment[cells.place].values, cells.flat)


def paste(sim: Simulation, text: str) -> None:
    """One number fills the selection. The rows of a sequence's input or target are its time steps."""
    place, flat = required(sim)
    node = sim.shown.graph[place.node]
    if node.loop and node.role == "input" and len(text.strip().splitlines()) > 1:
        corner = (place.time or 0) * node.size + min(flat)
        sim.set_numbers(Place(place.node), parse_block(text, (node.loop.length, node.size), corner))
        return
    block = parse_block(text, node.shape, min(flat))
    sim.set_numbers(place, dict.fromkeys(flat, *block.values()) if len(block) == 1 else block)
