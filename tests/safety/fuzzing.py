"""Damages saved scenes at random, and uses each that still opens."""

import copy
import random
from contextlib import suppress
from functools import partial
from typing import Literal, get_args, get_origin

import numpy as np
from PySide6.QtCore import QCoreApplication

import simulator
from simulator.data import TASKS
from simulator.engine.errors import InputError
from simulator.engine.ticks import Cursor
from simulator.models import MODELS
from simulator.render import slides
from simulator.scene import arrays, stops
from simulator.scene.view import Page, Panel
from simulator.training.settings import Training
from tests.safety.fixtures import NAMES, content_of, placed

NUMBERS = [
    -1,
    0,
    1,
    2,
    3,
    7,
    0.5,
    -0.0,
    1e-320,
    1e308,
    -1e308,
    10**9,
    2**63,
    10**400,
    float("nan"),
    float("inf"),
]
WORDS = [
    "",
    " ",
    "x",
    "nan",
    "-inf",
    "{",
    "{loss",
    "$\\frac{$",
    "}^_",
    "<b>&",
    "\0",
    "\ud800",
    "뉴런\n",
    "a" * 300,
]
JUNK = [None, True, False, [], [[]], [1, "a"], {}, {"a": 1}, *NUMBERS, *WORDS]
# Keys that a saved scene leaves out while they have their defaults
VIEWS = {
    "page": get_args(Page),
    "panels": [[panel] for panel in get_args(Panel)],
    "level": ["number", "block", "phase"],
    "axis": ["samples", "seconds"],
    "question": [*WORDS, "1 2", "the cat", "1e308", "3, red"],
    "veiled": [True],
    "predicting": [True],
    "plan": [{key: value} for key in ("pace", "stop_after", "loss_below") for value in NUMBERS],
    **dict.fromkeys(["number", "sample", "row", "token", "only_loss", "draw"], NUMBERS),
}


def _places(value):
    """Each container, with a key of it. Of an array, only the first number counts."""
    is_array = isinstance(value, list) and value and (isinstance(value[0], list) or len(value) > 6)
    keys = (
        value
        if isinstance(value, dict)
        else [0]
        if is_array and not isinstance(value[0], dict)
        else range(len(value))
    )
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def _like(value, content, rng):
    """Damage of the right type gets past the first checks."""
    if isinstance(value, dict) and "zlib" in value:
        with suppress(InputError):
            array = arrays.decode(value, "").astype(float)
            if array.size:
                array.flat[rng.randrange(array.size)] = rng.choice([n for n in NUMBERS if n != 10**400])
            return arrays.encode(rng.choice([array, array, array[::-1], array[1:], array.T]), packed=True)
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return rng.choice([*NUMBERS, value + 1, value - 1])
    if isinstance(value, list) and value and rng.random() < 0.7:
        return rng.choice([value[1:], value[:-1], value[::-1], value + value[-1:]])
    others = [parent[key] for parent, key in _places(content) if type(parent[key]) is type(value)]
    return rng.choice(WORDS if isinstance(value, str) and rng.random() < 0.4 else others)


def _view(content, rng):
    names = [*content.get("weights", ()), "loss", "h", "x", "?"]

    def number():
        return rng.choice([rng.randrange(3), rng.choice(NUMBERS)])

    made = {
        "camera": [[number(), number(), number()]],
        "surface": [[[rng.choice(names), number(), number(), number()] for _ in range(2)]],
    }
    view = {key: rng.choice((VIEWS | made)[key]) for key in rng.sample([*VIEWS, *made], rng.randint(1, 2))}
    if "surface" in view or rng.random() < 0.3:
        view["page"] = "surface" if "surface" in view else rng.choice(VIEWS["page"])
    if rng.random() < 0.7:
        return {"view": content["view"] | view}
    stop = {
        "view": content["view"] | view,
        "opened": [rng.choice(names), rng.choice([None, number()]), number()],
    }
    return {
        "lesson": {"stops": [stop | {"select": rng.choice([None, *names]), "caption": rng.choice(WORDS)}]}
    }


def _other_choices(content, rng):
    """Settings that are each allowed, but may not go together."""
    content.pop("history", None)
    content.pop("weights", None)
    records = {"model": MODELS[content["model"]["kind"]], "training": Training}
    if rng.random() < 0.4:
        content["data"] = {"task": rng.choice(sorted(TASKS))}
    if content["data"].get("task") in TASKS and "inputs" not in content["data"]:
        records["data"] = TASKS[content["data"]["task"]]
    for section in rng.choices(list(records), k=3):
        key, field = rng.choice(list(records[section].model_fields.items()))
        if key != "backend":  # importing Torch takes longer than all the rest
            is_choice = get_origin(field.annotation) is Literal
            content[section][key] = rng.choice(get_args(field.annotation) if is_choice else [0, 1, 2, 0.99])
    return content


def damaged(seed):
    rng = random.Random(seed)
    content = content_of(rng.choice([name for name in NAMES if not name.startswith("first")]))
    if rng.random() < 0.25:
        return content | _view(content, rng)
    if rng.random() < 0.25 and "model" in content:
        return _other_choices(content, rng)
    if rng.random() < 0.4:
        content.pop("history", None)
    for _ in range(rng.randint(1, 2)):
        sections = [key for key in content if isinstance(content[key], dict) and content[key]]
        parent, key = rng.choice(
            list(_places(content[rng.choice(sections)] if rng.random() < 0.9 else content))
        )
        luck = rng.random()
        if luck < 0.1:
            del parent[key]
        else:
            parent[key] = copy.deepcopy(rng.choice(JUNK) if luck < 0.25 else _like(parent[key], content, rng))
    return content


def try_scene(seed, window, folder):
    """Whether it opened. Anything but an `InputError` with a cause is passed on."""
    path = placed(damaged(seed), folder)
    try:
        sim = simulator.load(path)
    except InputError as error:
        assert error.cause
        return False
    workspace = window.workspace
    workspace.replace(sim)
    window.grab()
    if sim.view.panels:
        slides.slide(sim, (1280, 720))
    rng = random.Random(seed)
    steps = [
        (sim.forward,),
        (sim.back,),
        (sim.seek, Cursor(rng.randrange(len(sim.timeline)))),
        (sim.next_step,),
    ]
    steps.append((sim.go_to_step, rng.randrange(sim.runs[0].end + 1), 0))
    if sim.setup.updates:
        steps.append((partial(sim.look, page=rng.choice(VIEWS["page"])),))
    # A stop may rightly ask for long training, which shows its progress and can be cancelled.
    steps += [(stops.visit, sim, k, _impatient()) for k in range(len(sim.lesson.stops))]
    for step in steps:
        workspace.do(*step)
        QCoreApplication.processEvents()
        window.grab()
    sim.save(path)
    np.testing.assert_array_equal(simulator.load(path).state.weights, sim.state.weights)
    return True


def _impatient():
    reports = iter(range(20))

    def progress(_):
        if next(reports, None) is None:
            raise InputError("cancelled")

    return progress
