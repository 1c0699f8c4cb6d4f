"""Every release opens what earlier ones saved, whole."""

import json

import numpy as np
import pytest

import simulator
from simulator.models import MODELS
from simulator.scene import arrays
from simulator.scene.document import write_scene
from tests.safety.fixtures import FOLDER, NAMES, content_of, numbers_of, placed

EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


def test_every_kind_of_model_has_a_fixture():
    assert {content_of(name).get("model", {}).get("kind") for name in NAMES} >= set(MODELS)
    assert sorted(EXPECTED) == NAMES


def assert_kept(old, new, place=""):
    """The format may gain keys, but loses none."""
    if isinstance(old, dict) and "zlib" in old:
        np.testing.assert_array_equal(arrays.decode(new, place), arrays.decode(old, place), place)
    elif isinstance(old, dict):
        for key in old.keys() - {"folder"}:  # which is written in full, wherever it lies now
            assert_kept(old[key], new[key], f"{place}.{key}")
    elif isinstance(old, list):
        for k, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{place}[{k}]")
    else:
        assert new == old, place


@pytest.mark.parametrize("name", NAMES)
def test_a_scene_of_format_1_opens_whole_and_gives_its_numbers(name, tmp_path):
    content = content_of(name)
    sim = simulator.load(placed(content, tmp_path))
    assert_kept(content, json.loads(write_scene(sim.scene)))
    close = 1e-4 if sim.setup.training.precision == "float32" else 1e-9
    found = numbers_of(sim)
    for key, expected in EXPECTED[name].items():
        np.testing.assert_allclose(
            np.array(found[key], float), np.array(expected, float), close, close, err_msg=key
        )
