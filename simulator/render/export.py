"""Every export. The window and the command both come here, and only what draws loads Qt."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, get_args

from simulator.engine.errors import InputError
from simulator.engine.words import tr
from simulator.interop import tables, worked
from simulator.scene import shots, stops
from simulator.scene.files import replacing
from simulator.scene.simulation import Simulation
from simulator.scene.validation import unknown
from simulator.scene.view import Panel

if TYPE_CHECKING:
    from simulator.render.pages import Page

SIDES, VIDEO_SIDES = range(16, 10_001), range(160, 4_097)
PICTURES, VIDEOS = (".png", ".svg", ".pdf"), (".mp4", ".gif")
DRAWN = (*PICTURES, *VIDEOS)


class Request(NamedTuple):
    what: str = ""  # a subject, or for a CSV a tensor. Empty is the format's usual subject
    size: tuple[int, int] | None = None
    ticks: tuple[int, int] | None = None  # first and last
    speed: float = 1.5  # ticks a second
    students: tuple[str, ...] = ()

    def size_for(self, suffix: str) -> tuple[int, int]:
        size = self.size or ((960, 540) if suffix == ".gif" else (1920, 1080))
        sides = VIDEO_SIDES if suffix in VIDEOS else SIDES
        if any(side not in sides for side in size):
            raise InputError(
                tr("each side must be from {low} to {high} pixels", low=sides[0], high=f"{sides[-1]:,}"),
                "size",
            )
        return size

    def ticks_of(self, sim: Simulation) -> range:
        first, last = self.ticks or (0, len(sim.timeline) - 1)
        if not 0 <= first <= last < len(sim.timeline):
            raise InputError(
                tr("this step's ticks run from 0 to {last}", last=len(sim.timeline) - 1), "ticks"
            )
        return range(first, last + 1)


Writer = Callable[[Simulation, Path, Request], Iterator[float]]  # it yields the share that is done


def page_of(sim: Simulation, what: str, size: tuple[int, int]) -> Page:
    from simulator.render import pages, slides
    from simulator.render.panels import PANELS

    if what == "tick":
        return pages.figure_page(sim, size)
    if what == "stage":
        return slides.slide(sim, size).values()
    if not PANELS[what].suits(sim):
        raise InputError(tr("This scene has no “{panel}”.", panel=tr(PANELS[what].title)))
    return pages.panel_page(sim, what, size)


def _picture(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    from simulator.render import pages

    suffix = path.suffix.lower()
    size = request.size_for(suffix)
    page = page_of(sim, request.what, size if suffix == ".png" else pages.vector_size(size))
    yield 0.5
    if suffix == ".pdf":
        list(pages.write_pdf(path, [page], (size[0] / 2, size[1] / 2), tr(sim.title)))
    else:
        path.write_bytes(pages.png(page, size) if suffix == ".png" else pages.svg(page, size, tr(sim.title)))


def _lesson(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    from simulator.render import pages, slides

    count, size = len(sim.lesson.stops), request.size_for(path.suffix.lower())
    if not count:
        raise InputError(tr("This scene has no lesson. Record some stops first."))
    if path.suffix.lower() in VIDEOS:
        yield from _video(sim, path, request)
        return

    def page(position: int) -> Page:
        there = stops.at_stop(sim, position)
        there.look(veiled=False)
        return slides.slide(there, pages.vector_size(size)).values()

    written = pages.write_pdf(path, map(page, range(count)), (size[0] / 2, size[1] / 2), tr(sim.title))
    yield from (done / count for done, _ in enumerate(written, 1))


def _video(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    from simulator.render.video import write_video

    if not 0.1 <= request.speed <= 30:
        raise InputError(tr("should be from 0.1 to 30 ticks a second"), "speed")
    filmed = {
        "ticks": lambda: shots.of_ticks(sim, request.ticks_of(sim), request.speed),
        "training": lambda: shots.of_training(sim),
        "lesson": lambda: shots.of_lesson(sim, request.speed),
    }[request.what]()
    return write_video(path, filmed, request.size_for(path.suffix.lower()))


def _sheets(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    from simulator.render import pages, theme, worksheet

    students, done = request.students or (sim.exercise.student,), 0
    key = request.what == "key"
    if key and sim.exercise.handed_out:
        raise InputError(tr("The key comes from the teacher's copy, and this is a student's."))
    if sim.exercise.seed is not None and not all(students):
        raise InputError(tr("With a seed, each student has their own numbers. Give their names."))

    def every_sheet() -> Iterator[Page]:
        nonlocal done
        for student in students:
            yield from worksheet.sheets(sim, student, key)
            done += 1

    written = pages.write_pdf(path, every_sheet(), worksheet.A4, tr(sim.title))
    while True:
        with theme.using("light"):  # for paper; between pages the window paints in its own theme
            if next(written, "end"):
                return
        yield done / len(students)


def _worked_step(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    ticks, is_latex, parts, done = request.ticks_of(sim), path.suffix.lower() == ".tex", [], 0
    for paragraph in worked.paragraphs(sim, ticks):
        parts.append((worked.latex if is_latex else worked.markdown)(paragraph))
        done += paragraph.level == 3
        yield done / len(ticks)
    body = "\n\n".join(filter(None, parts))
    path.write_text(worked.latex_document(body) if is_latex else body + "\n", encoding="utf-8")


def _history(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    total = sum(run.end + 1 for run in sim.runs)
    return (done / total for done in tables.write_csv(path, tables.history_rows(sim)))


def _tensor(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    rows = tables.tensor_rows(sim, request.what)
    return (done / len(rows) for done in tables.write_csv(path, rows))


def _taken_away(sim: Simulation, path: Path, request: Request) -> Iterator[float]:
    from simulator.interop import scripts, weights

    writers = {"torch": scripts.write_torch_script, "keras": scripts.write_keras_script}
    writers.get(request.what, weights.write_weights)(sim, path)
    yield 1


class Subject(NamedTuple):
    title: str
    formats: tuple[str, ...]
    write: Writer


SUBJECTS: dict[str, Subject] = {
    "tick": Subject("The diagram with its explanation", PICTURES, _picture),
    "stage": Subject("The stage, as it is presented", PICTURES, _picture),
    **{name: Subject("", PICTURES, _picture) for name in get_args(Panel)},
    "ticks": Subject("Video of a range of ticks", VIDEOS, _video),
    "training": Subject("Video of this run's training", VIDEOS, _video),
    "lesson": Subject("The lesson", (".pdf", *VIDEOS), _lesson),
    "worksheet": Subject("The exercise's worksheet", (".pdf",), _sheets),
    "key": Subject("The exercise's answer key", (".pdf",), _sheets),
    "step": Subject("The worked step", (".tex", ".md"), _worked_step),
    "history": Subject("The history of training", (".csv",), _history),
    "tensor": Subject("A tensor's numbers", (".csv",), _tensor),
    "weights": Subject("The weights", (".safetensors", ".npz"), _taken_away),
    "torch": Subject("A PyTorch script", (".py",), _taken_away),
    "keras": Subject("A Keras script", (".py",), _taken_away),
}


def export(sim: Simulation, path: Path, request: Request) -> Generator[float, None, None]:
    """It yields the share that is done. Closed early, or failing, it leaves `path` as it was."""
    suffix = path.suffix.lower()
    offered = [name for name, subject in SUBJECTS.items() if suffix in subject.formats]
    if not offered:
        known = dict.fromkeys(each for subject in SUBJECTS.values() for each in subject.formats)
        raise InputError(
            tr("should end in one of {formats}", formats=", ".join(each[1:].upper() for each in known)),
            str(path),
        )
    request = request._replace(what=request.what or offered[0])
    if request.what not in offered and suffix != ".csv":
        raise unknown("subject", request.what, offered, str(path))
    with replacing(path) as draft:
        yield from (SUBJECTS[request.what].write if request.what in offered else _tensor)(sim, draft, request)
