"""Typed formulas and cells: what they mean, where their errors point, and that no text breaks them."""

import math
import random

import numpy as np
import pytest
import torch
from PySide6.QtWidgets import QApplication

import simulator
from simulator.diagram.compose import diagram_of
from simulator.engine.errors import InputError
from simulator.engine.operands import Place
from simulator.interop.autograd import gradient_errors
from simulator.models.equations.tokens import EquationError
from simulator.scene.simulation import Simulation
from tests.making import random_data, scene
from tests.test_layout import assert_tidy
from tests.test_models import SHAPES, random_recurrent

LSTM = """i = σ(W_xi x + W_hi h + b_i); f = σ(W_xf x + W_hf h + b_f)
g = tanh(W_xg x + W_hg h + b_g); o = σ(W_xo x + W_ho h + b_o)
c = f * c + i * g
h = o * tanh(c)"""
DATA = random_data(np.random.default_rng(0), (2, 3, 2), (2, 1))


def formula(text):
    return scene({"kind": "formula", "equations": text}, {"task": "none"})


def cell(text, **more):
    return scene({"kind": "recurrent", "cell": "custom", "equations": text, **more}, DATA)


@pytest.mark.parametrize(
    ("text", "python"),
    [
        ("x - y - 1 + x*y/2/y", "x - y - 1 + x*y/2/y"),
        ("-x^2 + 2^-y + x^y^2", "-x**2 + 2**-y + x**y**2"),
        ("2x y + 3(x + y)(x − 1)", "2*x*y + 3*(x + y)*(x - 1)"),
        ("x² · y⁻¹ ÷ √y × 1e-2", "x**2 / y / y.sqrt() * 0.01"),
        ("e^{-x} + np.log(y) * math.pi", "(-x).exp() + y.log() * math.pi"),
        ("max(x, y) * min(x, 1) + abs(-x) + ReLU(x - y)", "y * x + x + 0"),
        ("max(x, x) ** 3 + sin(x) cos(y) + σ(x) tanh(y)", "x**3 + x.sin()*y.cos() + x.sigmoid()*y.tanh()"),
        ("\ufeffe = x*y  # a comment\r\n\r\nf = e;\tL = f^2 - [e + 𝑥]\u00a0\n", "(x*y)**2 - (x*y + x)"),
    ],
)
def test_a_formula_means_what_python_means(text, python):
    sim = formula(f"x = 0.7; y = 3/2\n{text}")
    given = {
        name: torch.tensor(x, dtype=torch.float64, requires_grad=True) for name, x in [("x", 0.7), ("y", 1.5)]
    }
    expected = eval(python, {"math": math, **given})
    expected.backward()
    assert sim.loss == pytest.approx(expected.item(), rel=1e-12)
    assert {name: each.item() for name, each in sim.gradients().items()} == pytest.approx(
        {name: each.grad.item() for name, each in given.items()}, rel=1e-12
    )


@pytest.mark.parametrize(
    ("make", "before", "blamed", "after", "cause"),
    [
        (formula, "x + ", "(", "y * 2", "never closed"),
        (formula, "x + y", ")", "", "cannot stand here"),
        (formula, "x ", "+", "", "missing after"),
        (formula, "a = 1\nx + ", "foo", "(a)", "no function “foo”"),
        (formula, "x * 0", ",", "5", "decimals with a point"),
        (formula, "1/2", "x", "", "denominator"),
        (formula, "x / ", "(1 - 1)", "", "divides by zero"),
        (formula, "x + ", "9^9^9", "", "not a finite"),
        (formula, "x + ", "max(x)", "", r"written max\(a, b\)"),
        (formula, "a = ", "b", " + 1\nb = x * 2\na", "before it is defined"),
        (formula, "", "a", " = x + 1\nx * 2", "never used"),
        (formula, "x = 1; ", "x", " = 2; x", "twice"),
        (formula, "", "_", "_import__('os')", "no meaning"),
        (formula, "(" * 30, "(", "x" + ")" * 31, "nested 30 deep"),
        (formula, "x+" * 1000, "x", "", "2,000 characters"),
        (formula, "", "x" + "+x" * 101, "", "100 operations"),
        (cell, "h = tanh(W x + U ", "hh", ")", "not defined"),
        (cell, "c = W x + c\nh = tanh(", "cc", ")", "not defined"),
        (cell, "h = tanh(", "Wx", " + U h)", "a vector must follow"),
        (cell, "h = ", "x + U h", "", "2 and of 3 numbers"),
        (cell, "h = W x + ", "W h", "", "2 and of 3 numbers"),
        (cell, "h = ", "W_hy x", "", "already uses"),
        (cell, "", "z", " = W x\nh = U x", "no effect on h"),
        (cell, "h_t = W x_t + ", "h_t", "", "before it is defined"),
        (cell, "", "h", " = W h", "No line reads x"),
        (cell, "c = ", "W x", "", "has to define h"),
    ],
    ids=lambda each: str(getattr(each, "__name__", each))[:20],
)
def test_an_error_points_at_the_place(make, before, blamed, after, cause):
    with pytest.raises(EquationError, match=cause) as caught:
        make(before + blamed + after)
    lines = before.split("\n")
    assert caught.value.span == (len(before), len(before + blamed))
    assert f"Line {len(lines)}, column {len(lines[-1]) + 1}:" in str(caught.value)


def test_a_formula_is_minimised_saved_and_edited(tmp_path):
    sim = formula("y = 4\n(x - 3)^2 + (y + 1)^2")
    sim.train(200)
    sim.save(tmp_path / "a.json")
    sim = simulator.load(tmp_path / "a.json")
    assert [sim.step, *sim.state.weights] == pytest.approx([200, 3, -1])
    assert sim.score().accuracy is None
    sim.change("model", equations="y = 5\nx * y + z")
    assert sim.state.weights == pytest.approx([3, 5, 1])
    sim.set_numbers(Place("y"), {0: 2})
    sim.change("model", equations="y = 5\nx * y")
    assert sim.loss == pytest.approx(6)


def test_the_data_follows_to_and_from_a_formula():
    sim = simulator.load("mlp-xor")
    for section, change, kind, task in [
        ("model", {"kind": "formula"}, "formula", "none"),
        ("data", {"task": "moons"}, "mlp", "moons"),
        ("data", {"task": "none"}, "formula", "none"),
        ("model", {"kind": "mlp"}, "mlp", "circles"),
        ("data", {"task": "none"}, "formula", "none"),
        ("data", {"task": "typed"}, "mlp", "typed"),
    ]:
        sim.change(section, **change)
        assert (sim.setup.model.kind, sim.setup.task.task) == (kind, task) and math.isfinite(sim.loss)
    with pytest.raises(InputError, match="needs samples"):
        scene({"kind": "perceptron"}, {"task": "none"})


@pytest.mark.parametrize("shape", SHAPES)
def test_a_typed_lstm_equals_the_built_in_one_in_every_shape(shape, fonts):
    model, data, training = random_recurrent("lstm", shape, 5, padded=True)
    built_in = scene(model | {"biases": "one"}, data, training)
    graph = built_in.setup.graph
    weights = {name: graph.weight(built_in.state.weights, name).tolist() for name in graph.spans}
    typed = scene(
        model | {"biases": "one", "cell": "custom", "equations": LSTM}, data, training, weights=weights
    )
    assert typed.loss == pytest.approx(built_in.loss, rel=1e-12)
    for name, gradient in typed.gradients().items():
        np.testing.assert_allclose(gradient, graph.weight(built_in.flat_gradient, name), atol=1e-12)
    assert_tidy(typed, ticks=3)


@pytest.mark.parametrize(
    "text",
    [
        "c_t = σ(W x_t) ⊙ c_{t-1} + U h_{t−1}\nh_t = tanh(c_t) − c_{t-1}",
        "c' = sigmoid(W @ x) * c + U @ h; h' = tanh(c') - c",
        "c[t] = σ(W·x[t]) ∘ c[t-1] + U * h_prev\nh = tanh(c) - c_prev",
    ],
)
def test_time_can_be_written_as_books_and_programs_do(text):
    sim = cell(text)
    w, h, c = sim.weights(), np.zeros((2, 3)), np.zeros((2, 3))
    for x in np.swapaxes(DATA["inputs"], 0, 1):
        new = c / (1 + np.exp(-x @ w["W"].T)) + h @ w["U"].T
        h, c = np.tanh(new) - c, new
    assert sim.loss == pytest.approx(((h @ w["W_hy"].T + w["b_y"] - DATA["targets"]) ** 2).sum() / 4)


def random_expression(rng, leaves, depth=3):
    if not depth or rng.random() < 0.15:
        return rng.choice(leaves)
    forms = ["({} + {})", "({} - {})", "{} * {}", "{} / (2 + sin({}))", "max({}, {})", "-{}", "(1 - {})"]
    forms += ["tanh({})", "σ({})^2", "σ({})^cos({})", "ln(1 + exp({}))", "√(1 + abs({}))", "3*min({}, 0.4)"]
    return rng.choice(forms).format(*(random_expression(rng, leaves, depth - 1) for _ in range(2)))


def random_cell(rng):
    leaves = ["h", "m", "w", "b", "(W x)", "(U h + b)", "(V [h, x, m])", "(W x + U m + A h - 2 + b + w + m)"]
    return f"m = W x + {random_expression(rng, leaves, 2)}\nh = m * {random_expression(rng, leaves, 2)}"


@pytest.mark.parametrize("seed", range(12))
def test_random_equations_agree_with_autograd_and_are_drawn_tidily(seed, fonts):
    rng = random.Random(seed)
    for sim in (
        formula(f"x = 0.3; y = -1.2\n{random_expression(rng, ['x', 'y', 'z_2'])}"),
        cell(random_cell(rng)),
    ):
        assert max(gradient_errors(sim).values()) < 1e-12, sim.setup.model.equations
        assert_tidy(sim, ticks=3)


@pytest.mark.parametrize("make", [formula, cell])
def test_mangled_text_gives_a_model_or_an_error_with_a_place(make):
    rng, accepted = random.Random(1), 0
    pieces = [
        *"()[]{}+-*/^@=,;'_.#\\$\n\0 019xyhcWbeπσ²⁻√💥\ud800",
        "_{t-1}",
        "_t",
        "1e999",
        "tanh",
        "h0",
        "loss",
    ]
    for _ in range(1_000):
        text = list(random_cell(rng) if make is cell else f"y = 2\nf = {random_expression(rng, 'xy')}\nf")
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 2)] = rng.choices(pieces, k=rng.randint(0, 2))
        try:
            sim = make(text := "".join(text))
        except EquationError as error:
            assert 0 <= error.span[0] <= error.span[1] <= len(text), text
        except InputError:
            assert "\ud800" in text
        else:
            accepted += 1
            assert accepted % 4 or diagram_of(sim).shapes
    assert accepted > 50


def test_the_editor_marks_an_error_and_keeps_the_text(open_window):
    user = open_window("formula", (1280, 720))
    form, old = user.window.settings.model, user.sim.setup.model.equations
    editor = form.fields["equations"]
    user.click_hotspot(user.diagram, lambda meaning: getattr(meaning, "command", "") == "equations")
    assert editor.hasFocus() and editor.isVisible()
    user.fill(editor, "a * foo(b)")
    (marked,) = editor.extraSelections()
    assert marked.cursor.selectedText() == "foo" and "Line 1, column 5" in form.error.text()
    assert (editor.toPlainText(), user.sim.setup.model.equations) == ("a * foo(b)", old)
    user.press("Esc")
    assert editor.toPlainText() == old and form.error.isHidden()
    user.press("F4", "Ctrl+A")
    QApplication.focusWidget().insertPlainText("a = 3")
    user.press("Shift+Return")
    user.type("a * a")
    assert (user.sim.loss, user.sim.gradients()["a"]) == (9, 6) and not editor.hasFocus()
    user.press("Ctrl+Z")
    assert editor.toPlainText() == user.sim.setup.model.equations == old


def test_the_editor_appears_with_the_custom_cell(open_window):
    user = open_window(Simulation.new("recurrent"))
    fields = user.window.settings.model.fields
    user.press("F4")
    assert fields["equations"].isHidden() and "no typed equations" in user.notice
    user.choose(fields["cell"], "Custom")
    user.fill(fields["equations"], "h = tanh(W x + U h)")
    assert list(user.sim.weights()) == ["W", "U", "W_hy", "b_y"]
    for page in "23451":
        user.press(f"Ctrl+{page}", "End")
    assert not user.notice
