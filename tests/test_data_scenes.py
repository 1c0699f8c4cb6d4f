"""From a user's file to a scene that trains: in Python, with the command, and in the window."""

import json
import wave

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage

import simulator
from simulator.data.files import written
from simulator.data.language import END
from simulator.engine.errors import InputError
from simulator.scene import answers, sound
from simulator.scene.sections import read_data, write_data
from tests.test_commands import tickgrad

RNG = np.random.default_rng(0)
SIZES = np.repeat([1000, 2000, 3000], 20) + RNG.integers(-200, 200, 60)
KINDS = np.repeat(["small", "middle", "large"], 20)
TEXTS = {
    "fruit.csv": "id,weight,colour,kind\n"
    + "".join(f"{k},{SIZES[k]},{['red', 'green'][k % 2]},{KINDS[k]}\n" for k in range(60)),
    "wave.csv": "date,level\n"
    + "".join(f"{np.datetime64('2020-01-01') + k},{500 + 100 * np.sin(k / 2):.2f}\n" for k in range(150)),
    "story.txt": "The cat sat on the mat, and it slept.\n" * 12,
    "names.txt": "anna\nbob\nclara\ndavid\n",
    "pairs.txt": "I am here.\tJe suis là.\nYou are late!\tTu es en retard !\nGo on.\tContinue.\n",
    "reviews.csv": "text,label\n"
    + "".join(f"the {thing} was so {word},{label}\n" for thing in "abcd" for word, label in ["g1", "b0"]),
}


@pytest.fixture
def files(tmp_path):
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    with wave.open(str(tmp_path / "tone.wav"), "wb") as file:
        file.setparams((2, 2, 44_100, 0, "NONE", ""))
        tone = 9_000 * np.sin(2 * np.pi * 500 * np.arange(4_410) / 44_100)
        file.writeframes(np.repeat(tone, 2).astype("<i2").tobytes())
    Image.fromarray(np.tri(8, dtype=np.uint8) * 255).save(tmp_path / "corner.png")
    return tmp_path


@pytest.mark.parametrize(
    ("name", "form", "question", "answer"),
    [
        ("fruit.csv", "table", "3000, Red", "large"),
        ("wave.csv", "series", None, ""),
        ("story.txt", "text", "The cat s", "at on the mat"),
        ("names.txt", "words", "Cl", "ara" + END),
        ("pairs.txt", "pairs", "you are late", "tu es en retard " + END),
        ("reviews.csv", "pairs", "the a was so g", "1"),
        ("tone.wav", "sound", None, ""),
        ("corner.png", "picture", None, ""),
    ],
)
def test_each_kind_trains_and_reopens_without_its_file(files, name, form, question, answer):
    sim = simulator.from_data(files / name)
    before = sim.score().loss
    sim.train(120)
    assert sim.setup.task.form == form and sim.score().loss < before / 3
    sim.save(files / "saved.scene.json")
    (files / name).unlink()
    again = simulator.load(files / "saved.scene.json")
    assert (again.loss, again.setup.task, again.run.edits[-1].step) == (sim.loss, sim.setup.task, 0)
    if question:
        if getattr(again.setup.model, "temperature", 0):
            again.change("model", temperature=0)
        answers.ask(again, question)
        assert answers.answer(again).startswith(answer)


@pytest.mark.parametrize("scaling", ["standard", "range"])
def test_scaling_is_fitted_on_the_training_part_alone(files, scaling):
    sim = simulator.from_data(files / "fruit.csv", scaling=scaling, held_out=0.25)
    data, (weight, _) = sim.setup.data, sim.setup.task.input_columns
    seen = data.training.inputs[:, 0]
    assert_allclose(
        (seen.mean(), seen.std()) if scaling == "standard" else (seen.min(), seen.max()), (0, 1), atol=1e-12
    )
    every = np.concatenate([seen, data.held_out.inputs[:, 0]]) * weight.scale + weight.shift
    assert_allclose(np.sort(every), np.sort(SIZES))
    assert data.held_out.targets.sum(axis=0).tolist() == [5, 5, 5]
    assert data.columns == ("weight", "colour = red")


def test_a_series_is_split_by_time_and_no_window_spans_a_gap(tmp_path):
    rows = [f"{np.datetime64('2020-01-01') + k},{'NA' if k == 10 else k}\n" for k in range(50)]
    (tmp_path / "a.csv").write_text("day,count\n" + "".join(reversed(rows)))
    sim = simulator.from_data(tmp_path / "a.csv", length=4)
    data, count = sim.setup.data, sim.setup.task.target_column
    assert count.shift == pytest.approx(np.delete(np.arange(40), 10).mean())
    for samples, starts in [(data.training, [*range(6), *range(11, 36)]), (data.held_out, range(40, 46))]:
        steps = np.add.outer(starts, np.arange(4))
        assert_allclose(samples.inputs[..., 0] * count.scale + count.shift, steps, atol=1e-9)
        assert_allclose(samples.targets[..., 0] * count.scale + count.shift, steps + 1)


def test_a_forecast_is_typed_and_answered_in_the_files_units(files):
    sim = simulator.from_data(files / "wave.csv")
    sim.train(300)
    levels = 500 + 100 * np.sin(np.arange(9) / 2)
    answers.ask(sim, " ".join(map(str, levels[:8])))
    assert float(answers.answer(sim).split()[0]) == pytest.approx(levels[8], abs=10)
    with pytest.raises(InputError, match="needs a number"):
        answers.ask(sim, "500,5 547,9")


def test_python_takes_columns_by_number(tmp_path):
    (path := tmp_path / "a.csv").write_text("a,b,c\n1,2,3\n2,5,1\n3,4,7\n")
    task = simulator.from_data(path, target=1, inputs=[3]).setup.task
    assert (task.target_column.name, [each.name for each in task.input_columns]) == ("a", ["c"])


def test_a_sound_keeps_its_pitch(files):
    data = simulator.from_data(files / "tone.wav", length=160, held_out=0).setup.data
    assert sound.pitch_of(data.training.inputs[0].argmax(axis=1) * 1.0, data.rate) == 500


def test_a_picture_can_be_a_pattern_to_store(files):
    sim = simulator.from_data(files / "corner.png", form="pattern")
    assert sim.setup.model.kind == "hopfield"
    assert_allclose(sim.setup.data.training.targets.reshape(8, 8), 1 - 2 * np.tri(8))


def test_repeated_words_are_never_on_both_sides(tmp_path):
    (tmp_path / "a.txt").write_text("\n".join([a + b for a in "abcde" for b in "vwxyz"] * 3))
    data = simulator.from_data(tmp_path / "a.txt").setup.data
    seen, held = ({each.tobytes() for each in part.inputs} for part in (data.training, data.held_out))
    assert (len(seen), len(held), seen & held) == (20, 5, set())


def test_what_does_not_fit_is_left_out_and_said(files, monkeypatch, caplog):
    monkeypatch.setattr(written, "MOST_ONE_HOT", 600)
    sim = simulator.from_data(files / "story.txt", vocabulary=5)
    assert len(sim.setup.data.vocabulary) == 5
    assert "first 100 tokens (22%)" in caplog.text and "The 4 commonest" in caplog.text
    assert len(simulator.from_data(files / "names.txt", length=4).setup.data.training) == 2
    assert "window of 4: 2 (line 3, 4)" in caplog.text


def test_other_models_take_the_data_and_none_replaces_it(files):
    for name in ("names.txt", "pairs.txt"):
        sim = simulator.from_data(files / name)
        data = sim.setup.data
        sim.change("model", kind="transformer")
        sim.train(1)
        with pytest.raises(InputError, match="not a sequence"):
            sim.change("model", kind="mlp")
        assert sim.setup.data is data and sim.setup.model.kind == "transformer"


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"target": "wieght"}, "no column “wieght”"),
        ({"inputs": ["kind"], "target": "kind"}, "both an input and the target"),
        ({"form": "sound"}, "cannot be read as"),
        ({"form": "series", "length": 99}, "shorter window"),
        ({"held_out": 20}, "held_out"),
        ({"scale": "none"}, "Did you mean"),
    ],
)
def test_bad_choices(files, choices, cause):
    with pytest.raises(InputError, match=cause):
        simulator.from_data(files / "fruit.csv", **choices)


@pytest.mark.parametrize("key", ["columns", "input_columns"])
def test_names_that_do_not_fit_the_numbers_are_refused(files, key):
    setup = simulator.from_data(files / "fruit.csv").setup
    section = write_data(setup.task, setup.data)
    with pytest.raises(InputError, match=f"data.{key}"):
        read_data(section | {key: section[key][:1]})


def test_the_command(files):
    out = files / "made.scene.json"
    found = json.loads(
        tickgrad(
            "data", files / "fruit.csv", "--json", "--target", "weight", "--input", "4", "--out", out
        ).stdout
    )
    assert found["rows"] == 60
    assert [each["kind"] for each in found["columns"]] == ["number", "number", "category", "category"]
    assert simulator.load(out).setup.data.columns == (
        "kind = large",
        "kind = middle",
        "kind = small",
        "weight",
    )
    assert "48 samples for training" in tickgrad("data", files / "fruit.csv").stdout
    refused = tickgrad("data", files / "fruit.csv", "--out", files / "fruit.csv")
    assert refused.returncode == 2 and (files / "fruit.csv").read_text() == TEXTS["fruit.csv"]
    assert "no display" in tickgrad(files / "fruit.csv").stderr


def settled(app, dialog):
    app.qtbot.waitUntil(dialog.busy.isHidden, timeout=20_000)
    return dialog


def test_a_dropped_file_is_previewed_and_chosen_from(open_window, files):
    app, content = open_window("mlp-xor"), QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(files / "fruit.csv"))])
    drop = QDropEvent(
        QPointF(),
        Qt.DropAction.CopyAction,
        content,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )

    def choose(dialog):
        app.choose(settled(app, dialog).target, "weight")
        settled(app, dialog).inputs.item(2).setCheckState(Qt.CheckState.Unchecked)
        app.qtbot.waitUntil(dialog.isActiveWindow)
        app.fill(settled(app, dialog).samples.fields["held_out"], "50%")
        assert dialog.isVisible() and "30 held out" in settled(app, dialog).verdict.text()
        dialog.use.click()

    app.with_dialog(lambda: (app.window.dropEvent(drop), app.qtbot.wait(20)), choose)
    task = app.sim.setup.task
    assert (task.target_column.name, [each.name for each in task.input_columns]) == ("weight", ["kind"])
    assert "kind = large" in [getattr(shape, "text", "") for shape in app.diagram.picture.shapes]

    def reconsider(dialog):
        assert settled(app, dialog).target.currentText() == "weight"
        dialog.reject()

    app.with_dialog(app.window.settings.importing.click, reconsider)
    assert app.sim.setup.task is task


def test_pasted_cells_can_go_to_the_open_model_and_be_undone(open_window):
    app = open_window("mlp-xor")
    before = app.sim.setup
    QGuiApplication.clipboard().setText("a\tb\n1,250\t1\n2,500\t4\n3,125\t9\n")

    def settle_the_doubt(dialog):
        assert "line 2" in settled(app, dialog).error.text() and not dialog.use.isEnabled()
        app.choose(dialog.file.fields["decimal"], "Comma")
        settled(app, dialog).keep.setChecked(True)
        dialog.use.click()

    app.with_dialog(lambda: app.press("Ctrl+V"), settle_the_doubt)
    assert app.sim.setup.task.input_columns[0].shift == pytest.approx((1.25 + 2.5 + 3.125) / 3)
    assert app.sim.setup.model.layers == (1, *before.model.layers[1:])
    app.press("Ctrl+Z")
    assert app.sim.setup is before


def test_a_pasted_picture(open_window, files):
    app = open_window("mlp-xor")
    QGuiApplication.clipboard().setImage(QImage(str(files / "corner.png")))
    app.with_dialog(lambda: app.press("Ctrl+Shift+V"), lambda dialog: settled(app, dialog).use.click())
    QGuiApplication.clipboard().clear()
    assert app.sim.setup.task.form == "picture" and app.sim.setup.data.is_plane
