"""Pictures placed on a page, and pages written as images, SVG and PDF, with no window."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from simulator.diagram.camera import LARGEST_CLOSE_UP, LARGEST_FIT, Camera
from simulator.diagram.charts import boundary, gradient_bars
from simulator.diagram.shapes import Picture, Text
from simulator.engine.words import tr
from simulator.models.figures.parts import Point, Rect
from simulator.render import slides
from simulator.render.cards import explanation_card
from simulator.render.painter import Painter
from simulator.render.panels import PANELS
from simulator.render.slides import Placed
from simulator.render.theme import colour
from simulator.render.vector import VectorPainter
from simulator.scene.simulation import Simulation

Page = Iterable[Placed]
Size = tuple[int, int]
FIGURE, CHART = (1600, 900), (640, 400)  # they are laid out at about this size, and scaled
VECTOR_UNITS = 4_000  # along the longer side. Type comes in whole units, so they are small


def whole(picture: Picture, area: Rect, largest: float = 1e3) -> Placed:
    zoom = 0.97 * min(area.width / picture.bounds.width, area.height / picture.bounds.height)
    return Placed(picture, area, Camera(*picture.bounds.centre, min(zoom, largest)))


def panel_page(sim: Simulation, name: str, size: Point) -> Page:
    """One panel alone. The diagram is whole, unless the user has taken the camera."""
    area = Rect(0, 0, *size)
    placed = slides.placed(sim, name, area, slides.scale_for(size, CHART))
    return [whole(placed.picture, area) if name == "diagram" and not sim.view.camera else placed]


def figure_page(sim: Simulation, size: Point) -> Page:
    """The whole diagram under the scene's title, with the tick's explanation beside it if there is room."""
    (width, height), scale = size, slides.scale_for(size, FIGURE)
    side, top = round(410 * scale) * (width > 1.3 * height), round(52 * scale)
    left = width - side
    title = Text((22, 28), tr(sim.title), 22, align="left", bold=True, width=left / scale - 44)
    largest = LARGEST_CLOSE_UP if sim.view.close_up else LARGEST_FIT
    page = [
        Placed(
            Picture(Rect(0, 0, 1, 1), [title]), Rect(0, 0, left, top), Camera(left / scale / 2, 26, scale)
        ),
        whole(PANELS["diagram"].draw(sim, *size), Rect(0, top, left, height - top), largest * scale),
    ]
    if side:
        card = explanation_card(sim, 380)
        page.append(
            Placed(card, Rect(left, 0, side, height), Camera(190, height / scale / 2 - 70, scale), "panel")
        )
        room = height / scale - card.bounds.height - 105
        if room > 200:
            chart = (boundary if sim.maps else gradient_bars)(sim, 380, room)
            area = Rect(left, round(height - (room + 15) * scale), side, round(room * scale))
            page.append(Placed(chart, area, Camera(190, room / 2, scale), "panel"))
    return page


def painter_for(qt: QPainter, placed: Placed, kind: type[Painter] = Painter) -> Painter:
    """It sets the transform and the clip, so call it between `save` and `restore`."""
    qt.translate(placed.area.x, placed.area.y)
    qt.setClipRect(QRectF(0, 0, placed.area.width, placed.area.height))
    return kind(qt, placed.camera, (placed.area.width, placed.area.height), placed.smallest_digits)


def paint(qt: QPainter, page: Page, size: Point, kind: type[Painter] = Painter) -> None:
    qt.fillRect(QRectF(0, 0, *size), colour("paper"))
    for placed in page:
        if placed.background != "paper":
            qt.fillRect(QRectF(*placed.area), colour(placed.background))
        qt.save()
        painter_for(qt, placed, kind).draw(placed.picture.shapes)
        qt.restore()


def image(page: Page, size: Size) -> QImage:
    made = QImage(*size, QImage.Format.Format_RGB32)
    with QPainter(made) as qt:
        paint(qt, page, size)
    return made


def vector_size(size: Point) -> Size:
    return round(size[0] * VECTOR_UNITS / max(size)), round(size[1] * VECTOR_UNITS / max(size))


# Qt does not report a failed write, so each file is made in memory and written by Python.


def png(page: Page, size: Size) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image(page, size).save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def svg(page: Page, size: Size, title: str) -> bytes:
    """`page` is laid out for `vector_size(size)`."""
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(QSize(*size))
    generator.setViewBox(QRect(0, 0, *vector_size(size)))
    generator.setTitle(title)
    generator.setDescription("Tickgrad")
    with QPainter(generator) as qt:
        paint(qt, page, vector_size(size), VectorPainter)
    # XML cannot hold control characters, escaped or not.
    return re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]", b" ", bytes(buffer.data().data()))


def write_pdf(path: Path, pages: Iterable[Page], size: Point, title: str) -> Iterator[None]:
    """`size` is in points, and the pages are laid out for `vector_size(size)`. It yields after each."""
    buffer, units = QBuffer(), vector_size(size)
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Tickgrad")
    writer.setPageSize(
        QPageSize(QSizeF(*size), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as qt:
        qt.scale(writer.width() / units[0], writer.height() / units[1])
        for number, page in enumerate(pages):
            if number:
                writer.newPage()
            paint(qt, page, units, VectorPainter)
            yield
    path.write_bytes(buffer.data().data())
