"""Homework from start to end: set, handed out, worked, and marked."""

import csv
import json

import numpy as np
import pytest
import torch
from PySide6.QtWidgets import QLabel, QLineEdit

import simulator
from simulator.diagram.shapes import Box
from simulator.scene import exercises
from simulator.ui.canvas import Canvas
from tests.teaching import numbers_of, scene_with, words_of
from tests.test_commands import tickgrad

# Matt Mazur's figures
ANSWERS = {"a1[1]": 0.593269992, "gradient W2[1, 1]": 0.082167041, "updated W2[1, 1]": 0.35891648}


def handed_out(folder, **settings):
    teacher = scene_with(folder, "backprop-by-hand", exercise={"blanks": list(ANSWERS), **settings})
    exercises.save_copy(teacher, exercises.handed_out(teacher), folder / "homework.scene.json")
    return teacher, simulator.load(folder / "homework.scene.json")


def everything_on_screen(window):
    pictures = [each.picture for each in window.findChildren(Canvas) if each.isVisible()]
    texts = [
        each.text() for kind in (QLabel, QLineEdit) for each in window.findChildren(kind) if each.isVisible()
    ]
    return " ".join([*texts, *map(words_of, pictures)]), [n for each in pictures for n in numbers_of(each)]


def test_the_teacher_picks_blanks_in_the_diagram(open_window):
    user = open_window("backprop-by-hand")
    user.press("End")
    for spot in [user.number("a1"), user.number("W2", gradient=True), user.number("W2")]:
        user.click(spot)
        user.press("Ctrl+B")
    assert user.sim.exercise.blanks == tuple(ANSWERS)
    assert (
        sum(shape.dashed and shape.stroke == "source" for shape in user.diagram.marks() if type(shape) is Box)
        == 3
    )
    user.fill(user.window.left_panel("exercise").form.fields["tolerance"], "0,01")
    assert user.sim.exercise.tolerance == 0.01
    user.click(user.number("x"))
    user.press("Ctrl+B")
    assert "is given" in user.notice
    user.press("Ctrl+Shift+B")
    assert len(user.window.exercise.fields) == 3
    user.press("Ctrl+Shift+B")
    assert user.diagram.isVisible() and not user.sim.exercise.handed_out


def test_nothing_gives_a_blank_away_until_it_is_right(open_window, tmp_path):
    user = open_window(handed_out(tmp_path)[1])
    view = user.window.exercise
    view.diagram.setFocus()
    user.press("End", "Right", "T", "K", "Ctrl+2", "F5", "Ctrl+Shift+B", "Ctrl+Shift+C")
    assert all(f"({k})" in words_of(view.diagram.picture) for k in (1, 2, 3))
    for k, answer in enumerate(ANSWERS.values()):
        words, numbers = everything_on_screen(user.window)
        for hidden in list(ANSWERS.values())[k:]:
            assert f"{hidden:.3g}" not in words and pytest.approx(hidden, rel=1e-3) not in numbers
        user.fill(view.fields[k], f"{answer * 1.02:.4f}")
        assert view.verdicts[k].text().startswith("✗")
        user.fill(view.fields[k], f"{answer:.3f}".replace(".", ","))
        assert view.verdicts[k].text().startswith("✓")
        assert pytest.approx(answer) in everything_on_screen(user.window)[1]
    user.press("Ctrl+S")
    saved = simulator.load(user.sim.path).exercise
    assert len(saved.attempts) == 6 and saved.answers["a1[1]"] == 0.593


def test_a_padded_sample_of_a_model_with_weights_for_each_position():
    teacher = simulator.load("self-attention")
    teacher.change("data", task="reverse")
    teacher.change("model", queries="cross")
    assert teacher.setup.data.training.target_lengths[[0, 7]].tolist() == [5, 3]
    for sample in (0, 7):
        teacher.look(sample=sample)
        own = exercises.for_student(teacher, "Ann")
        assert own.loss == pytest.approx(teacher.trace.value(teacher.setup.graph.loss).item())


def test_copying_the_old_weight_is_not_right(tmp_path):
    teacher = scene_with(tmp_path, "backprop-by-hand", exercise={"blanks": ["updated W1[1, 1]"]})
    (question,) = exercises.questions(exercises.for_student(teacher, ""))
    assert [exercises.is_right(teacher.exercise, question, given) for given in (0.15, 0.1498)] == [
        False,
        True,
    ]


def test_each_student_gets_their_own_round_numbers(tmp_path):
    _, homework = handed_out(tmp_path, seed=7)
    ann, again, bo = (exercises.for_student(homework, name) for name in ("Ann Lee", " ann  LEE", "보라"))
    assert np.array_equal(ann.state.weights, again.state.weights)
    assert not np.array_equal(ann.state.weights, bo.state.weights)
    assert np.array_equal(bo.state.weights, bo.state.weights.round(1))
    w = {name: torch.tensor(array, requires_grad=True) for name, array in bo.weights().items()}
    hidden = torch.sigmoid(w["W1"] @ torch.tensor([0.05, 0.1]).double() + w["b1"])
    ((torch.sigmoid(w["W2"] @ hidden + w["b2"]) - torch.tensor([0.01, 0.99])) ** 2 / 2).sum().backward()
    expected = [hidden[0], w["W2"].grad[0, 0], (w["W2"] - 0.5 * w["W2"].grad)[0, 0]]
    assert [each.answer for each in exercises.questions(bo)] == pytest.approx(
        [each.item() for each in expected]
    )


def test_one_command_marks_a_folder(tmp_path):
    teacher, _ = handed_out(tmp_path, seed=1)
    folder, blank = tmp_path / "class", json.loads((tmp_path / "homework.scene.json").read_text())
    folder.mkdir()
    right = {each.name: each.answer for each in exercises.questions(exercises.for_student(teacher, "=Ann"))}
    works = {
        "ann": {"student": "=Ann", "answers": right, "attempts": [{"time": "", "answers": {"a1[1]": 9}}]},
        "copied": {"student": "보라", "answers": right, "tolerance": 100},
        "idle": {"student": "Cy"},
    }
    for name, work in works.items():
        (folder / f"{name}.scene.json").write_text(json.dumps(blank | {"exercise": blank["exercise"] | work}))
    (folder / "torn.scene.json").write_text('{"format": 1,')
    assert tickgrad("mark", folder, tmp_path / "marks.csv", "--key", teacher.path).returncode == 0
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        ann, copied, idle, torn = csv.DictReader(file)
    assert (ann["student"], ann["right"], ann["right at first"], ann["a1[1]"]) == ("'=Ann", "3", "2", "1")
    assert (copied["student"], copied["right"]) == ("보라", "1")  # by chance, a1[1] is within 1% of Ann's
    assert idle["problem"] == "has no answers" and "cut short" in torn["problem"]
