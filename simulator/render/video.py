"""MP4 and GIF. A frame is a function of the cursor and of time, so each shot is painted once."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from simulator.render import pages, slides, theme
from simulator.render.pages import Size
from simulator.scene.shots import Shot

MP4_RATE, GIF_RATE = 30, 10  # frames a second
PULSE_SECONDS = 0.9


def _frames(shots: Iterator[Shot], size: Size, rate: int) -> Iterator[tuple[QImage, float]]:
    """Each with the share of the video that is done. A still shot gives the same image again and again."""
    camera, clock, made = None, 0.0, 0
    for shot in shots:
        slide = slides.slide(shot.sim, size, camera)
        still, diagram = pages.image(slide.values(), size), slide.get("diagram")
        camera, began, clock = diagram and diagram.camera, made, clock + shot.seconds
        while made < max(began + 1, round(clock * rate)):
            frame, turns = still, (made - began) / rate / min(PULSE_SECONDS, shot.seconds)
            if diagram and diagram.picture.pulses and shot.pulses and turns < 2:
                with QPainter(frame := still.copy()) as qt:
                    pages.painter_for(qt, diagram).pulses(diagram.picture, turns % 1)
            made += 1
            yield frame, shot.done


def _rows(image: QImage, depth: int) -> Any:
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
    return rows[:, : image.width() * depth]


def _for_mp4(image: QImage) -> av.VideoFrame:
    frame = av.VideoFrame.from_numpy_buffer(_rows(image, 4).reshape(image.height(), -1, 4), "bgra")
    return frame.reformat(format="yuv420p", dst_colorspace="ITU709", interpolation="FAST_BILINEAR")


def _for_gif(image: QImage) -> av.VideoFrame:
    """One palette for all frames, so that the encoder stores only what changes."""
    colours = theme.gif_colours()
    indexed = image.convertToFormat(
        QImage.Format.Format_Indexed8, colours, Qt.ImageConversionFlag.AvoidDither
    )
    palette = np.array([*colours, *[0] * (256 - len(colours))], ">u4").view(np.uint8).reshape(256, 4)
    planes: Any = _rows(indexed, 1).copy(), palette
    return av.VideoFrame.from_ndarray(planes, "pal8")


def write_video(path: Path, shots: Iterator[Shot], size: Size) -> Iterator[float]:
    """It yields the share that is done."""
    gif = path.suffix.lower() == ".gif"
    rate, convert = (GIF_RATE, _for_gif) if gif else (MP4_RATE, _for_mp4)
    size = size if gif else (size[0] // 2 * 2, size[1] // 2 * 2)  # H.264 stores colour in blocks of 2 × 2
    with path.open("wb") as file, av.open(file, "w", "gif" if gif else "mp4") as container:
        options = {} if gif else {"preset": "superfast", "crf": "20", "colorspace": "bt709"}
        stream: Any = container.add_stream("gif" if gif else "h264", rate, options)
        codec = stream.codec_context
        (codec.width, codec.height), codec.pix_fmt = size, "pal8" if gif else "yuv420p"
        last = None
        for count, (image, done) in enumerate(_frames(shots, size, rate)):
            if image is not last:
                last, frame = image, convert(image)
            frame.pts, frame.time_base = count, Fraction(1, rate)
            container.mux(stream.encode(frame))
            yield done
        container.mux(stream.encode())
