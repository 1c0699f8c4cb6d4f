"""Scenes that are damaged, oversized, or from someone unknown."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import simulator
from simulator.engine.errors import InputError
from simulator.engine.ticks import Cursor
from tests.safety import fuzzing, oversized
from tests.safety.fixtures import FOLDER, content_of, placed


def test_a_damaged_scene_is_refused_clearly_or_draws_steps_and_saves(open_window, tmp_path):
    window = open_window("neuron", (1280, 720)).window
    opened = [fuzzing.try_scene(seed, window, tmp_path) for seed in range(60)]
    assert 10 < sum(opened) < 50


@pytest.mark.parametrize(
    ("name", "section", "change"),
    [
        ("imported-text", "view", {"question": "1 2"}),
        ("perceptron", "training", {"update_early": True}),
        ("perceptron", "data", {"inputs": [[0, 2**63], [0, 1], [1, 0], [1, 1]]}),
    ],
)
def test_odd_scenes_draw_at_every_tick(name, section, change, open_window, tmp_path):
    content = content_of(name) | {"history": None}
    content[section] |= change
    user = open_window(str(placed(content, tmp_path)))
    last = len(user.sim.timeline) - 1
    for position in (*range(0, last, last // 5 + 1), last):
        assert user.window.workspace.do(user.sim.seek, Cursor(position))
        user.window.grab()  # an error in painting fails the test


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
def test_past_a_limit_a_scene_is_refused_before_it_takes_memory(tmp_path):
    expected = oversized.write_all(tmp_path)
    told = {name: message for name, (message, _) in oversized.refusals(tmp_path).items()}
    assert {name: told.get(name) for name in expected if expected[name] not in told.get(name, "")} == {}


WATCHED = """
import json, sys
import simulator
from simulator.scene import stops

def use(path):
    sim = simulator.load(path)
    sim.forward()
    for k in range(len(sim.lesson.stops)):
        stops.visit(sim, k)

def note(event, details):
    if event.startswith(("open", "exec", "compile", "pickle", "socket", "subprocess", "os.", "ctypes")):
        seen.append([event, str(details[0])])

seen = []
for path in sys.argv[1:]:
    use(path)  # so that Python has imported all that it needs
sys.addaudithook(note)
for path in sys.argv[1:]:
    use(path)
print(json.dumps(seen))
"""


def test_opening_runs_nothing_and_reads_only_the_scene():
    paths = [
        str(FOLDER / f"{name}.scene.json")
        for name in ("mlp", "imported", "imported-table", "typed-cell", "formula")
    ]
    seen = json.loads(
        subprocess.check_output([sys.executable, "-c", WATCHED, *paths], cwd=Path(__file__).parents[2])
    )
    assert {event for event, _ in seen} == {"open"} and {path for _, path in seen} == set(paths)


def test_a_scene_does_not_look_for_weights_on_a_network_share(tmp_path):
    content = content_of("gpt2")
    placed(content, tmp_path)
    (tmp_path / "elsewhere").mkdir()
    content["gpt2"]["folder"] = f"/{tmp_path}/tiny"  # here a local folder, but on Windows //host/share
    (tmp_path / "elsewhere" / "a.json").write_text(json.dumps(content))
    with pytest.raises(InputError, match="beside the scene"):
        simulator.load(tmp_path / "elsewhere" / "a.json")


def test_only_a_file_is_read_as_a_scene(tmp_path):
    with pytest.raises(InputError, match="not a file"):
        simulator.load(tmp_path)
    with pytest.raises(InputError, match="no such file"):
        simulator.load("x" * 5_000)
