"""Every bundled lesson can be given, and read from the back of a room. Stops count from 1."""

import re
from itertools import combinations, pairwise

import pytest

import simulator
from simulator.diagram.close_up import SLACK
from simulator.diagram.shapes import Grid, Text
from simulator.engine.symbols import COMMANDS
from simulator.engine.ticks import Cursor
from simulator.models.figures.parts import Rect
from simulator.render import language, slides
from simulator.render.panels import PANELS
from simulator.render.text import extent
from simulator.scene import captions, library, stops
from tests.course.test_lessons import every_stop, opened
from tests.test_layout import overlap

LONGEST_CAPTION = 170  # a longer one is set in smaller type
SMALLEST_ZOOM = 1.05  # of the diagram, at 1280 × 720
OVERVIEWS = {  # stops that need a whole figure, and their own smallest zoom
    ("mlp-xor", 1): 0.89,
    ("mlp-spiral", 1): 0.76,
    ("mlp-spiral", 5): 0.85,
    ("hopfield", 1): 0.9,
    ("hopfield", 5): 0.9,
    ("transformer", 1): 0.95,
    # The clicker walks on from these, through every part that they show.
    ("bptt-by-hand", 2): 0.97,
    **{("lstm-by-hand", number): 0.99 for number in (2, 3, 4, 5, 7, 8)},
}
every_scene = pytest.mark.parametrize("name", library.names())


@pytest.fixture(params=["en", "ko"])
def tongue(request, fonts):
    language.use(request.param)
    yield
    language.use("en")


def diagrams(name):
    """Each stop that has a diagram: its number, the simulation, and the diagram's place on the stage."""
    for number, sim in enumerate(every_stop(name), 1):
        if placed := slides.slide(sim, slides.SLIDE).get("diagram"):
            yield number, sim, placed


def is_cut(rect, seen):
    whole = seen.holds(rect.x, rect.y) and seen.holds(rect.right, rect.bottom)
    return overlap(rect, seen, 0) and not whole


def test_the_lessons_chain_along_the_course():
    for name, following in pairwise(library.names()):
        assert opened(name).lesson.next == following


@every_scene
def test_every_stop_shows_what_was_prepared(name):
    assert len(opened(name).lesson.stops) >= 4
    for sim in every_stop(name):
        cue = sim.stop.cue
        assert (sim.step, sim.moment.tick, sim.cursor.number) == (cue.step, cue.view.tick, cue.view.number)
        assert all(PANELS[panel].suits(sim) for panel in cue.view.on_stage)
        assert sim.shown.learns == (cue.view.question is None)
        assert bool(sim.selected) == bool(cue.select)


@every_scene
def test_no_words_on_the_stage_overlap_or_are_cut(name, tongue):
    """That the diagram's own do not overlap is checked in test_layout."""
    for sim in every_stop(name):
        for panel, (picture, area, camera, *_) in slides.slide(sim, slides.SLIDE).items():
            texts = [
                each for each in picture.shapes if type(each) is Text and each.text and panel != "diagram"
            ]
            seen, where = camera.visible(area[2:]).grown(3), (sim.position + 1, panel)
            for text in texts:
                assert Rect.covering([seen, extent(text)]) == pytest.approx(seen), (*where, text.text)
            for one, other in combinations(texts, 2):
                assert not overlap(extent(one), extent(other)), (*where, one.text, other.text)


@every_scene
def test_no_edge_cuts_a_label_or_numbers_of_the_diagram(name, tongue):
    """A close-up leaves out a grid that its edge would cut. That makes a hole, and so counts as a cut."""
    cut = []
    for number, sim, (picture, area, camera, *_) in diagrams(name):
        edges = [camera.visible(area[2:])] + [picture.bounds.grown(SLACK)] * picture.is_close_up
        sim.look(close_up=None)
        whole = PANELS["diagram"].draw(sim, *area[2:])
        labels = [(each.text, extent(each)) for each in picture.shapes if type(each) is Text and each.text]
        grids = [(each.place, each.rect) for each in whole.shapes if type(each) is Grid]
        cut += [
            (number, what)
            for what, rect in labels + grids
            if overlap(rect, edges[-1], 0) and any(is_cut(rect, edge) for edge in edges)
        ]
    assert not cut


@every_scene
def test_the_diagram_is_large_enough(name, tongue):
    zooms = {number: placed.camera.zoom for number, _, placed in diagrams(name)}
    for number, zoom in zooms.items():
        assert zoom >= OVERVIEWS.get((name, number), SMALLEST_ZOOM), number
    for scene, number in OVERVIEWS:
        assert scene != name or zooms[number] < SMALLEST_ZOOM, f"stop {number} needs no exception"


@every_scene
def test_no_close_up_ends_on_arrival(name):
    """Playing moves the cursor, and so does training from the first tick."""
    for number, sim in enumerate(every_stop(name), 1):
        then = sim.stop.cue.then
        if then == "play" or (then == "train" and sim.cursor == Cursor()):
            assert not sim.view.close_up, number


@every_scene
def test_every_caption_is_filled_and_can_be_set(name):
    taken_from_the_trace = 0
    for sim in every_stop(name):
        caption = sim.stop.cue.caption
        asked = captions.filled(sim, caption, strict=True)
        sim.look(veiled=False)
        told = captions.filled(sim, caption, strict=True)
        assert (asked != told) == sim.stop.cue.view.veiled
        assert 0 < sum(len(piece.text) for piece in told) <= LONGEST_CAPTION
        for text, maths in told:
            assert set(re.findall(r"\\(?:[A-Za-z]+|.)", text)) <= (COMMANDS if maths else set())
            assert not re.search(r"\$|\{\{|\b(nan|inf)\b", text)
        assert not re.search(r"\d\.\d", caption), "a computed number has been typed in"
        taken_from_the_trace += "{{" in caption
    assert taken_from_the_trace


@every_scene
def test_training_on_stage_ends_where_the_next_stop_is(name):
    for (cue, _), (following, _) in pairwise(opened(name).lesson.stops):
        if cue.then == "train":
            assert cue.step + cue.view.plan.stop_after == following.step


@pytest.mark.parametrize("name", ["neuron", "backprop-by-hand", "bptt-by-hand", "lstm-by-hand"])
def test_the_clicker_walks_to_a_stop_without_skipping(name):
    sim, visited = simulator.load(name), []
    while True:
        ahead = sim.timeline.after(sim.cursor, sim.view.level)
        position, veiled = sim.position, sim.view.veiled
        if not stops.advance(sim):
            break
        visited.append(sim.position)
        if not veiled and (sim.position == position or sim.stop.cue.walk):
            assert sim.cursor.position == ahead.position and ahead.number in (None, sim.cursor.number)
    assert list(dict.fromkeys(visited)) == list(range(len(sim.lesson.stops))) != visited
