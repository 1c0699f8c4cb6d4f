"""Whatever stands in the way of saving, both versions are kept."""

import errno
import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QMessageBox

import simulator
from simulator.data import dataset
from simulator.engine.errors import InputError
from simulator.scene import library, limits


@pytest.fixture
def path(tmp_path):
    (tmp_path / "work").mkdir()
    simulator.load("mlp-xor").save(tmp_path / "work" / "mine.scene.json")
    return tmp_path / "work" / "mine.scene.json"


def test_two_windows_on_one_file_keep_both_versions(open_window, path):
    first, second = open_window(str(path)), open_window(str(path))
    for user, steps in [(first, 3), (second, 5)]:
        user.activate()
        user.sim.train(steps)
        user.press("Ctrl+S")
    assert "another program or window" in second.notice and "mine-2.scene.json" in second.notice
    second.sim.train(1)
    second.press("Ctrl+S")
    assert not first.notice and not second.notice and second.window.windowTitle().startswith("mine-2")
    steps = {each.name: simulator.load(each).step for each in path.parent.iterdir()}
    assert steps == {"mine.scene.json": 3, "mine-2.scene.json": 6}


def test_a_change_by_another_program_is_kept_even_if_size_and_date_are_the_same(path):
    sim, before = simulator.load(path), path.stat()
    path.write_bytes(theirs := path.read_bytes().replace(b'"seed": 0', b'"seed": 7'))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    path.with_name("mine-2.scene.json").write_text("taken")
    with pytest.raises(InputError, match=r"mine-3\.scene\.json"):
        sim.save(path)
    assert path.read_bytes() == theirs and simulator.load(sim.path).setup.training.seed == 0


@pytest.mark.parametrize("happens", [os.utime, os.remove])
def test_a_file_that_is_only_touched_or_gone_is_saved_as_usual(happens, path):
    sim = simulator.load(path)
    happens(path)
    sim.train(2)
    sim.save(path)
    assert simulator.load(path).step == 2


def refusing(number):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    return refuse


@pytest.mark.parametrize("message", ["No space left", "Permission denied", "read-only"])
def test_a_window_that_cannot_save_says_why_and_stays_open(message, open_window, path, monkeypatch):
    user, before = open_window(str(path)), path.read_bytes()
    user.sim.train(3)
    if message == "read-only":
        path.chmod(0o444)
    elif message == "Permission denied":  # an administrator may write to a read-only folder, so it is played
        monkeypatch.setattr(type(path), "touch", refusing(errno.EACCES))
    else:
        monkeypatch.setattr(os, "fsync", refusing(errno.ENOSPC))
    user.with_dialog(user.window.close, lambda box: box.button(QMessageBox.StandardButton.Save).click())
    assert user.window.isVisible() and message in user.notice and user.sim.is_modified
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


def test_no_link_leads_to_overwriting_what_is_bundled(tmp_path, monkeypatch):
    for name in ("SCENES", "RESOURCES"):
        (folder := tmp_path / name).mkdir()
        (folder / "a.json").write_text("bundled")
        (tmp_path / f"{name}.json").symlink_to(folder / "a.json")
        sim = simulator.load(library.SCENES / "neuron.scene.json")
        with monkeypatch.context() as patch, pytest.raises(InputError, match="bundled"):
            patch.setattr(library, name, folder)
            sim.save(tmp_path / f"{name}.json")
        assert (folder / "a.json").read_text() == "bundled"


def test_a_long_run_reopens_and_a_scene_that_would_not_is_not_saved(path, monkeypatch):
    sim = simulator.load(path)
    sim.train(600)
    monkeypatch.setattr(dataset, "MOST_NUMBERS", 1_000)
    sim.save(path)
    sim.train(1)
    with monkeypatch.context() as patch, pytest.raises(InputError, match="not saved"):
        patch.setattr(limits, "MOST_BYTES", 5_000)
        sim.save(path)
    assert simulator.load(path).step == 600


def test_any_title_prints_in_an_ascii_locale(path):
    sim = simulator.load(path)
    sim.title = "뉴런 café"
    sim.save(path)
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    printed = subprocess.check_output([sys.executable, "-m", "simulator", "trace", path], env=ascii_only)
    assert printed.startswith(rb"\ub274\ub7f0 caf\xe9: step 0")
