"""A training step worked out in full, as LaTeX or as Markdown. Users' words stay words in both."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from simulator.engine import notation, symbols
from simulator.engine.explain import explain
from simulator.engine.ticks import Cursor
from simulator.engine.words import path_of, tr
from simulator.scene.captions import Piece, caption_of
from simulator.scene.simulation import Simulation

MOST_NUMBERS = 12  # of a larger tensor, one is worked out
_IN_THE_TEXT_FONT = "“”‘’–—…¡¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿŒœŁłČčŠšŽžŘřĞğŞşİı"
_AS_MATHS = {
    "−": "-", "×": r"\times", "·": r"\cdot", "→": r"\to", "←": r"\leftarrow", "≥": r"\geq", "≤": r"\leq",
    "∂": r"\partial", "ℓ": r"\ell", "∞": r"\infty", "‖": r"\|", "√": r"\surd", "±": r"\pm", "½": r"\frac12",
    "²": "^2", "⊙": r"\odot", "≈": r"\approx", "µ": r"\mu", "ŷ": r"\hat{y}", "›": ">", "␣": r"\sqcup",
    **{letter: command for command, letter in symbols.GREEK.items()},
}  # fmt: skip


class Paragraph(NamedTuple):
    level: int  # of a heading, or 0
    pieces: list[Piece]


def _is_plain_maths(formula: str) -> bool:
    """Whether a caption's formula has only the commands that the window sets, and cannot break out."""
    bare = re.sub(r"\\[{}%\\]", "", formula)
    depths = [0, *accumulate((mark == "{") - (mark == "}") for mark in bare)]
    outside_matrices = re.sub(
        r"\\begin\{(\w+)\}(.*?)\\end\{\1\}", lambda found: found[2].replace("&", ""), bare
    )
    escapes = re.search(r"[#&%$`]|\^\^|\\(begin|end)\b|\\$", outside_matrices)
    return not symbols.unknown_commands(formula) and min(depths) == depths[-1] == 0 and not escapes


def paragraphs(sim: Simulation, ticks: range) -> Iterator[Paragraph]:
    moment, phase = sim.seen_at(Cursor()).moment, ""
    yield Paragraph(1, [Piece(tr(sim.title))])
    yield Paragraph(0, [Piece(tr(sim.description))])
    yield Paragraph(
        0, [each._replace(maths=each.maths and _is_plain_maths(each.text)) for each in caption_of(sim)]
    )
    for index in ticks:
        tick, size = sim.timeline.ticks[index], sim.timeline.size(index)
        if tick.phase != phase:
            phase = tick.phase
            yield Paragraph(2, [Piece(tr(phase.title()))])
        numbers = range(size) if 1 < size <= MOST_NUMBERS else [None]
        worked = [explain(replace(moment, cursor=Cursor(index, number))) for number in numbers]
        where = " › ".join(dict.fromkeys(filter(None, [path_of(sim.timeline.block(tick)), worked[0].title])))
        yield Paragraph(3, [Piece(f"{index}. {where}")])
        yield Paragraph(0, [Piece(worked[0].sentence)])
        for formula in [worked[0].formula, *(line for each in worked for line in (each.numbers, each.extra))]:
            yield Paragraph(0, [Piece(formula, maths=True)] * bool(formula))
        if size > MOST_NUMBERS:
            yield Paragraph(
                0, [Piece(tr("The other {count} numbers go the same way.", count=f"{size - 1:,}"))]
            )


def _one_line(words: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", words)


def markdown(paragraph: Paragraph) -> str:
    def written(piece: Piece) -> str:
        if piece.maths:
            return "$" + piece.text.replace("<", r"\lt ").strip() + "$"
        return re.sub(
            r"[\\`*_{}\[\]<>#+\-=!|$~&:@]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", r"\\\g<0>", _one_line(piece.text)
        )

    text = "".join(map(written, paragraph.pieces)).strip()
    if len(paragraph.pieces) == 1 and paragraph.pieces[0].maths:
        return f"$$\n{text[1:-1]}\n$$"
    return f"{'#' * paragraph.level} {text}".strip()


def _escaped(words: str) -> str:
    text = notation.text(unicodedata.normalize("NFC", _one_line(words))).removeprefix(r"\text{")[:-1]
    return re.sub(r"[<>|]", r"\\ensuremath{\g<0>}", text)  # which the usual text font lacks


def latex(paragraph: Paragraph) -> str:
    """Formulas are set in the line, where a long one can break."""
    alone = len(paragraph.pieces) == 1
    text = "".join(
        (r"\hspace*{2em}$\displaystyle " if alone else "$") + piece.text + "$"
        if piece.maths
        else _escaped(piece.text)
        for piece in paragraph.pieces
    )
    return rf"\{'sub' * (paragraph.level - 1)}section*{{{text}}}" if paragraph.level else text


def _declared(character: str) -> str:
    """What pdfLaTeX sets for a character that it does not know. The last resort is its code."""
    code = f"{ord(character):04X}"
    if character in _AS_MATHS:
        return rf"\DeclareUnicodeCharacter{{{code}}}{{\ensuremath{{{_AS_MATHS[character]}}}}}"
    if character in _IN_THE_TEXT_FONT:
        return ""
    return rf"\DeclareUnicodeCharacter{{{code}}}{{[U+{code}]}}"


def latex_document(body: str) -> str:
    foreign = sorted({character for character in body if not character.isascii()})
    hangul = [each for each in foreign if "HANGUL" in unicodedata.name(each, "")]
    others = "\n".join(filter(None, (_declared(each) for each in foreign if each not in hangul)))
    korean = (
        r"\IfFileExists{kotex.sty}{\usepackage{kotex}}{\ifpdftex " + "".join(map(_declared, hangul)) + r"\fi}"
    )
    return "\n".join(
        [
            r"\documentclass{article}",
            r"\usepackage{amsmath,amsfonts,iftex}",
            r"\usepackage[margin=2cm]{geometry}",
            *[korean] * bool(hangul),
            *[r"\ifpdftex", others, r"\fi"] * bool(others),
            r"\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}\raggedright",
            r"\begin{document}",
            body,
            r"\end{document}" + "\n",
        ]
    )
