"""Scenes with a lesson or an exercise, written as a teacher would write them."""

import json

import simulator
from simulator.diagram.shapes import Grid, Text
from simulator.scene import library


def scene_with(folder, name, file="mine.scene.json", **sections):
    content = json.loads(library.locate(name).read_bytes())
    content.pop("lesson", None)
    (folder / file).write_text(json.dumps(content | sections))
    return simulator.load(folder / file)


def at(kind, phase, node, time=None, slot="", **more):
    return {"tick": [kind, phase, node, time, slot, 0], **more}


def words_of(picture):
    return " ".join(shape.text for shape in picture.shapes if isinstance(shape, Text))


def numbers_of(picture):
    """Those that its cells show."""
    grids = [shape for shape in picture.shapes if isinstance(shape, Grid)]
    return [
        float(grid.values[flat])
        for grid in grids
        for flat in (range(grid.size) if grid.positions is None else grid.positions)
        if flat < grid.known
    ]
