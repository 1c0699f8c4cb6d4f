"""Each export is opened again, by another program's reader."""

import csv
import shutil
import subprocess
from xml.etree import ElementTree

import av
import numpy as np
import pypdfium2
import pytest
from markdown_it import MarkdownIt
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QProgressDialog

import simulator
from simulator.engine.errors import InputError
from simulator.engine.ticks import Cursor
from simulator.render.export import Request, export
from simulator.scene import exercises, library, stops
from tests.teaching import at, scene_with
from tests.test_commands import tickgrad

pytestmark = pytest.mark.usefixtures("fonts")
TITLE = r"<b>R&D</b> 100% \input{x} _a_ $5 #1 신경망"
CAPTION = r"[a](b) $\input{secret}$ and $x^2 = {{loss}}$"


def written(sim, path, what="", **more):
    list(export(sim, path, Request(what, **more)))
    return path


def text_of(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 3).astype(float)


@pytest.fixture
def sim(tmp_path):
    cues = [{"caption": CAPTION, "view": at("value", "forward", "a1")}, {"caption": "Later", "step": 30}]
    return scene_with(tmp_path, "backprop-by-hand", title=TITLE, lesson={"stops": cues})


def test_svg_and_pdf_are_outlines_and_text_that_look_like_the_png(sim, tmp_path):
    sim.seek(Cursor(12))
    svg = ElementTree.parse(written(sim, tmp_path / "a.svg"))
    assert not svg.findall(".//{*}image") and not svg.findall(".//{*}b")
    texts = [each.text for each in svg.findall(".//{*}text")]
    assert TITLE in "".join(texts) and "0.593" in texts
    (page,) = pypdfium2.PdfDocument(written(sim, tmp_path / "a.pdf"))
    assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    assert all(part in text_of(tmp_path / "a.pdf")[0] for part in ("R&D</b>", "신경망", "0.593"))
    png = pixels(QImage(str(written(sim, tmp_path / "a.png"))))
    rendered = page.render(2, rev_byteorder=True).to_numpy()[:1080, :1920, :3]
    assert np.abs(rendered - png).mean() < 0.5 * (255 - png).mean()


@pytest.mark.parametrize("what", ["loss", "weight_history", "contours", "runs", "compare", "stage"])
def test_any_plot_exports_at_any_size(tmp_path, what):
    sim = simulator.load("learning-rate")
    sim.train(20)
    image = QImage(str(written(sim, tmp_path / "a.png", what, size=(1000, 333))))
    assert (image.width(), image.height()) == (1000, 333) and pixels(image).std() > 10


def test_a_lesson_is_a_page_for_each_stop(sim, tmp_path):
    assert tickgrad("export", sim.path, tmp_path / "a.pdf", "--what", "lesson").returncode == 0
    first, second = text_of(tmp_path / "a.pdf")
    assert "[a](b)" in first and "0.2984" in first and "Later" in second and "step 30" in second


@pytest.mark.parametrize("suffix", [".mp4", ".gif"])
@pytest.mark.parametrize(("what", "seconds"), [("ticks", 2), ("training", 5.1), ("lesson", 7.3)])
def test_videos_decode_to_the_pictures_of_their_ticks(sim, tmp_path, suffix, what, seconds):
    sim.train(10)
    sim.step_by("operation")
    path = written(sim, tmp_path / f"a{suffix}", what, size=(640, 360), ticks=(1, 3))
    with av.open(path) as video:
        frames = [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]
        assert video.duration / av.time_base == pytest.approx(seconds, abs=0.15)
    assert sim.step == 10 and not np.array_equal(frames[0], frames[-1])
    if what == "ticks":
        errors = []
        for tick in (1, 2, 3):
            sim.seek(Cursor(tick))
            still = pixels(QImage(str(written(sim, tmp_path / "a.png", "stage", size=(640, 360)))))
            errors.append([np.abs(frame - still).mean() for frame in (frames[0], frames[-1])])
        assert np.argmin(errors, axis=0).tolist() == [0, 2] and errors[2][1] < 3


def test_a_cancelled_or_failed_export_leaves_the_old_file(sim, tmp_path):
    (old := tmp_path / "out" / "a.mp4").parent.mkdir()
    old.write_text("mine")
    work = export(sim, old, Request("ticks", (320, 180)))
    next(work)
    work.close()
    with pytest.raises(InputError, match="Train it first"):
        written(sim, old, "training")
    assert old.read_text() == "mine" and list(old.parent.iterdir()) == [old]


def test_the_window_exports_copies_and_cancels(open_window, tmp_path, monkeypatch):
    user = open_window("lstm-gates")
    (path := tmp_path / "a.mp4").write_text("mine")
    monkeypatch.setattr(user.window.documents, "ask_for_path", lambda *_: path)

    def cancel():
        if isinstance(bar := QApplication.activeModalWidget(), QProgressDialog):
            bar.cancel()

    def answer(dialog):
        user.choose(dialog.subject, "Video of a range of ticks")
        timer = QTimer(dialog, interval=20, timeout=cancel)
        timer.start()
        dialog.save.click()
        seen.append(dialog.problem.text())
        user.choose(dialog.subject, "A tensor's numbers")
        dialog.tensor.setText("W_hy")
        dialog.copy.click()

    seen = []
    user.with_dialog(lambda: user.press("Ctrl+E"), answer)
    assert "Cancelled" in seen[0] and path.read_text() == "mine"
    assert [float(cell) for cell in QGuiApplication.clipboard().text().split(",")] == list(
        user.sim.weights()["W_hy"][0]
    )
    user.press("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().width() == 1920
    QGuiApplication.clipboard().clear()


def test_markdown_has_the_published_numbers_and_no_markup_from_the_user(sim, tmp_path):
    stops.visit(sim, 0)
    text = written(sim, tmp_path / "a.md").read_text(encoding="utf-8")
    html = MarkdownIt().render(text)
    assert "&lt;b&gt;R&amp;D" in html and not any(tag in html for tag in ("<b>", "<a "))
    assert "_a_ $5 #1" in html.splitlines()[0]
    assert all(number in text for number in ("= 0.3775", "= 0.5933", "= 0.08217", "= 0.3589", "x^2 = 0.2984"))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_of_every_operation_compiles(sim, tmp_path):
    stops.visit(sim, 0)
    own = written(sim, tmp_path / "own.tex").read_text(encoding="utf-8")
    assert r"\input" not in own
    for name in [
        "own",
        *library.chapters()["Neurons and backpropagation"][:2],
        "gru-gates",
        "transformer",
        "wavenet",
    ]:
        if name != "own":
            written(simulator.load(name), tmp_path / f"{name}.tex")
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")
        assert result.returncode == 0, result.stdout[-600:]
    assert "R&D" in text_of(tmp_path / "own.pdf")[0]


def test_tensors_and_histories_keep_every_digit(tmp_path):
    sim = simulator.load("lstm-gates")
    first = sim.loss
    sim.journal.edit("=1+1", sim.setup, sim.state)
    sim.train(5)
    for name, expected in [("W_h", sim.weights()["W_h"]), ("gradient h", sim.trace.gradient("h"))]:
        assert np.array_equal(np.loadtxt(written(sim, tmp_path / "a.csv", name), delimiter=","), expected)
    with written(sim, tmp_path / "a.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert float(rows[0]["batch loss"]) == pytest.approx(first) and rows[0]["edit"] == "'=1+1"
    assert len(rows) == 6 and float(rows[5]["loss training"]) == pytest.approx(sim.score().loss)


def test_a_worksheet_has_the_givens_and_only_the_key_has_the_answers(tmp_path):
    sim = scene_with(
        tmp_path, "lstm-by-hand", exercise={"blanks": ["h t=1", "gradient W_xf[1, 1]"], "seed": 3}
    )
    students = ("Ann", "보라")
    sheet, key = (
        "".join(text_of(written(sim, tmp_path / "a.pdf", what, students=students)))
        for what in ("worksheet", "key")
    )
    for student in students:
        assert student in sheet and student in key
        for question in exercises.questions(exercises.for_student(sim, student)):
            digits = f"{abs(question.answer):.5e}".replace(".", "")[:4]
            assert digits in key.replace(".", "") and digits not in sheet.replace(".", "")
    with pytest.raises(InputError, match="names"):
        written(sim, tmp_path / "a.pdf", "worksheet")
