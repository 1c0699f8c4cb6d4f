"""Scene files: what survives, and what a bad one is told."""

import json
import os
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simulator
from simulator.engine.errors import InputError
from simulator.engine.operands import Cells, Place
from simulator.engine.ticks import Cursor
from simulator.scene import edits, library
from simulator.scene.document import read_scene, write_scene
from simulator.scene.pasting import parse_block
from simulator.scene.simulation import Simulation
from simulator.training.setup import Hold

SMALL = {
    "format": 1,
    "model": {"kind": "mlp", "layers": [2, 1]},
    "data": {"inputs": [[1, 2]], "targets": [[0]]},
    "training": {"learning_rate": 0.5},
    "weights": {"W1": [[0.1, 0.2]]},
}


def reopened(sim, tmp_path):
    sim.save(tmp_path / "saved.scene.json")
    return simulator.load(tmp_path / "saved.scene.json")


def test_the_course_lists_every_bundled_scene():
    assert sorted(library.names()) == sorted(
        path.name.removesuffix(library.SUFFIX) for path in library.SCENES.glob("*.scene.json")
    )


@pytest.mark.parametrize("name", library.names())
def test_a_scene_reopens_as_it_was_saved(name, tmp_path):
    sim = simulator.load(name)
    sim.train(5)
    sim.go_to_step(3)
    sim.seek(Cursor(len(sim.timeline) // 2, 0))
    sim.look(camera=(1.5, 2.0, 0.75), level="number")
    again = reopened(sim, tmp_path)
    assert (again.step, again.cursor, again.view, again.loss, again.run.end) == (
        3,
        sim.cursor,
        sim.view,
        sim.loss,
        5,
    )
    assert write_scene(again.scene) == write_scene(sim.scene) and not again.is_modified


def test_edits_holds_and_branches_survive(tmp_path):
    sim = simulator.load("lstm-gates")
    sim.title = 'Ünï "code" <b>뉴런</b>'
    sim.edit("freeze", edits.freeze, Cells(Place("W_hf"), (1, 5)), True)
    sim.train(20)
    sim.edit("hold", edits.hold, Hold("f", 1.0), Hold("i", 0.5, 2, 1))
    sim.train(20)
    sim.go_to_step(30)
    sim.change("model", hidden=4)
    again = reopened(sim, tmp_path)
    assert (again.title, again.setup.holds, again.loss) == (sim.title, sim.setup.holds, sim.loss)
    assert again.setup.frozen_flat.sum() == 2
    assert [[edit[::2] for edit in run.edits] for run in again.runs] == [
        [edit[::2] for edit in run.edits] for run in sim.runs
    ]
    for each in (sim, again):
        each.go_to_step(37, 0)
    np.testing.assert_array_equal(again.state.weights, sim.state.weights)


@pytest.mark.parametrize("units", [4, 3000])
def test_every_float_survives_in_strict_json(units, tmp_path):
    odd = [[np.inf, -np.inf], [np.nan, -0.0], [5e-324, 1 / 3]]
    weights = np.vstack([odd, np.ones((units - 3, 2))])
    sim = Simulation(
        read_scene(
            SMALL | {"model": {"kind": "mlp", "layers": [2, units, 1]}, "weights": {"W1": weights.tolist()}}
        )
    )
    assert reopened(sim, tmp_path).weights()["W1"].tobytes() == weights.tobytes()
    json.loads(sim.path.read_text(), parse_constant=pytest.fail)


def test_changes_made_in_a_saved_file_take_effect(tmp_path):
    sim = simulator.load("mlp-xor")
    sim.train(10)
    content = json.loads(write_scene(sim.scene))
    content["weights"]["b2"], content["training"]["learning_rate"] = [7], 0.25
    edited = Simulation(read_scene(content))
    assert (edited.weights()["b2"], edited.setup.training.learning_rate, edited.step) == (7, 0.25, 10)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_editors_open(encoding, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(SMALL, indent=1), encoding, newline="\r\n")
    assert simulator.load(tmp_path / "a.json").weights()["W1"].tolist() == [[0.1, 0.2]]


def changed(**sections):
    return json.dumps(SMALL | sections)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(SMALL, indent=1)[:60], "line 6, column 2: the file ends too early"),
        ("", "empty"),
        ("[1]", "should be an object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": 1, "format": 1}', "given twice"),
        (changed(format=2, novelty=1), "format: is 2, but this Tickgrad reads up to 1"),
        (changed(wieghts={}), "unknown key “wieghts”. Did you mean “weights”?"),
        (
            changed(training={"learning_rte": 1}),
            "training: unknown key “learning_rte”. Did you mean “learning_rate”?",
        ),
        (
            changed(training={"learning_rate": "fast"}),
            "training.learning_rate: should be a valid number, not 'fast'",
        ),
        (changed(training={"frozen": ["b9"]}), "training.frozen: unknown weight “b9”"),
        (changed(model={"kind": "mpl"}), "model.kind: unknown kind “mpl”. Did you mean “mlp”?"),
        (changed(model={"kind": "mlp", "layers": [3, 1]}), "model.layers: must start with 2"),
        (
            changed(model={"kind": "mlp", "layers": [2, 10**12, 1]}),
            "model.layers[1]: should be less than or equal to 4096",
        ),
        (changed(model={"kind": "mlp", "layers": [2, 4096, 4096, 1]}), "weights; the limit is 10,000,000"),
        (changed(data={"task": "adding", "samples": 200_000, "length": 5000}), "numbers or so; the limit is"),
        (
            changed(data={"inputs": [[1, 2], [3]], "targets": [[0], [1]]}),
            "data.inputs[1]: has shape [1], but the first has [2]",
        ),
        (
            changed(data={"inputs": [[1, 2]], "targets": [[0], [1]]}),
            "data.targets: should have one entry for each of the 1",
        ),
        (changed(weights={"W1": [[1], [2]]}), "weights.W1: has shape [2, 1], but the model needs [1, 2]"),
        (changed(weights={"W1": [[1, None]]}), "weights.W1[0][1]: should be a number"),
        (
            changed(weights={"W1": {"shape": [10**9, 10**9], "type": "float64", "zlib": ""}}),
            "weights.W1: this would be",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_scene_is_told_the_place_and_the_cause(text, message, tmp_path):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(InputError, match=r"^bad\.json: .*" + re.escape(message)):
        simulator.load(tmp_path / "bad.json")


def _paths(value, path=()):
    yield path
    for key, each in (
        value.items() if isinstance(value, dict) else enumerate(value[:2]) if isinstance(value, list) else ()
    ):
        yield from _paths(each, (*path, key))


def _saved_run():
    sim = simulator.load("bptt-by-hand")
    sim.change("training", optimizer="adam")
    sim.train(3)
    sim.seek(Cursor(4, 0))
    return write_scene(sim.scene)


SAVED = _saved_run()
JUNK = [None, True, -1, 0, 2, 1e308, 10**400, "x", "", [], [[]], [1, "a"], {}, {"a": 1}]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(_paths(json.loads(SAVED)))[1:]), st.sampled_from(JUNK))
def test_a_damaged_scene_opens_or_is_refused_clearly(path, junk):
    content = parent = json.loads(SAVED)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = junk
    try:
        sim = Simulation(read_scene(content))
    except InputError as error:
        assert error.cause
    else:
        assert sim.cursor.position < len(sim.timeline)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    sim, path = simulator.load("mlp-xor"), tmp_path / "mine.json"
    sim.save(path)
    before = path.read_bytes()
    sim.train(3)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        sim.save(path)
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path] and sim.is_modified


def test_a_bundled_scene_is_never_overwritten():
    with pytest.raises(InputError, match="bundled"):
        simulator.load("neuron").save(library.locate("neuron"))


@pytest.mark.parametrize(
    "text",
    [
        "1.5\t-2\n3\t4",
        "1,5\t−2\r\n3\t4\r\n",
        "1.5,-2\n3,4",
        "1,5;-2\n\n3;4",
        "1.5 -2\n3  4",
        "[[1.5, -2], [3, 4]]",
        "150%\t-2\n3e0\t+4",
        '"1.5"\t"-2"\n"3"\t"4"',
    ],
)
def test_pasted_blocks_as_people_have_them(text):
    assert parse_block(text, (3, 3), 4) == {4: 1.5, 5: -2, 7: 3, 8: 4}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\tx", "Row 1, column 2: “x” is not"),
        ("1,234\t2", "could be 1234 or 1.234"),
        ("1\t2\t3\t4", "does not fit"),
        (" ", "no numbers"),
        ("nan", "finite"),
    ],
)
def test_a_bad_paste_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_block(text, (3, 3), 0)
