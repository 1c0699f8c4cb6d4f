"""The Korean catalogue is whole, and the window uses it."""

import re
from string import Formatter

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel

import simulator
from simulator.diagram.shapes import Text
from simulator.engine.ticks import Cursor
from simulator.engine.words import tr
from simulator.render import language, slides
from simulator.render.cards import explanation_card
from simulator.render.export import Request, export
from simulator.render.panels import PANELS
from simulator.scene import library, stops
from simulator.ui.canvas import Canvas
from tests import translations
from tests.test_exports import text_of

SIGNS = {"softmax", "tanh", "relu", "linear", "exp"}  # names of functions


@pytest.fixture
def korean(fonts):
    language.use("ko")
    yield
    language.use("en")


def english_in(texts, sim):
    """Words that are not the data's own, nor nodes, nor quoted, nor kept by the translator."""
    data = sim.setup.data
    own = " ".join([*data.vocabulary, *data.classes, *data.tags, *sim.setup.graph.nodes, *KEPT]).lower()
    return {
        (word, text)
        for text in texts
        for word in re.findall(r"\b[A-Za-z][a-z]{2,}\b", re.sub("“.*”|.*→", "", text))
        if word.lower() not in own
    }


def words_in(picture):
    for shape in (each for each in picture.shapes if isinstance(each, Text)):
        yield from re.findall(r"\\text\{([^}]*)", shape.text) if shape.maths else [shape.text]


KEPT = SIGNS | {
    word
    for text in translations.read().values()
    for word in re.findall(r"[A-Za-z]{3,}", re.sub(r"\{.*?\}|\$.*?\$|“.*?”|`.*?`", "", text or ""))
}


def test_every_text_has_a_compiled_translation_with_the_same_blanks():
    def blanks(text):
        numbers = re.findall(r"\{\{[^{}]+\}\}", text)
        return (
            sorted(numbers)
            if numbers or "$" in text
            else {part[1:3] for part in Formatter().parse(text) if part[1] is not None}
        )

    sources, catalogue = translations.sources(), translations.read()
    assert set(sources) == set(catalogue), "run python -m tests.translations"
    language.use("ko")
    try:
        assert [text for text in sources if not catalogue[text] or tr(text) != catalogue[text]] == []
    finally:
        language.use("en")
    assert [text for text in sources if blanks(text) != blanks(catalogue[text])] == []
    assert (catalogue["forget gate"], catalogue["Learning rate"]) == ("망각 게이트", "학습률")


@pytest.mark.parametrize("name", library.names())
def test_ticks_figures_and_lessons_are_in_korean(korean, name):
    sim = simulator.load(name)
    pictures = [each.picture for each in slides.slide(stops.at_stop(sim, 0), slides.SLIDE).values()]
    kinds = {tick._replace(time=None): index for index, tick in enumerate(sim.timeline.ticks)}
    for count, index in enumerate(kinds.values()):
        sim.seek(Cursor(index))
        pictures += [explanation_card(sim, 400), *[PANELS["diagram"].draw(sim, 1, 1)] * (count % 12 == 0)]
    assert english_in((text for picture in pictures for text in words_in(picture)), sim) == set()


@pytest.mark.parametrize("name", ["lstm-gates", "mlp-xor", "self-attention"])
def test_the_window_turns_korean(open_window, name, tmp_path):
    user, texts = open_window(name), []
    user.press("Ctrl+Alt+K", "K", "K", "End")
    for key in ["Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6", "Ctrl+7", "F8", "Shift+F8"]:
        user.press(key)
        texts += [
            text
            for each in user.window.findChildren(Canvas)
            if each.isVisible()
            for text in words_in(each.picture)
        ]
    texts += [each.text() for kind in (QLabel, QAbstractButton) for each in user.window.findChildren(kind)]
    texts += [box.itemText(k) for box in user.window.findChildren(QComboBox) for k in range(box.count())]
    assert (
        english_in([*texts, *(action.text() for action in user.window.commands.values())], user.sim) == set()
    )
    list(export(user.sim, tmp_path / "a.pdf", Request()))
    assert tr(user.sim.title).split()[-1] in text_of(tmp_path / "a.pdf")[0]
