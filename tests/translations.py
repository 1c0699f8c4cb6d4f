"""Collects the text that users see. `python -m tests.translations` updates ko.ts and compiles it."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin
from xml.etree import ElementTree

import simulator
from simulator.engine.graph import Label
from simulator.engine.operation import OPERATIONS
from simulator.engine.ticks import Timeline
from simulator.models import Record
from simulator.render.language import CONTEXT
from simulator.scene import library
from simulator.scene.choices import spelled

CATALOGUE = library.RESOURCES / "translations" / "ko.ts"
# Calls whose text is translated when it is shown: the positions that hold it. Keywords are in _KEYWORDS.
_CALLS = {"tr": [0], "later": [0], "within": [0], "Label": [1, 2, 3], "Rule": [2], "Stage": [2]}
_CALLS |= {"Panel": [0], "Subject": [0], "Loop": [2]}
_KEYWORDS = {"Label": ("title", "forward", "backward"), "_replace": ("title", "forward", "backward")}
_UNWRITTEN = (
    "start forward loss backward clip update training held-out updates samples seconds cell "
    "model random optimal"
)


def _literals(node):
    """Of an f-string, only a label that ends in a number is known in advance."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif (
        isinstance(node, ast.JoinedStr) and len(node.values) == 2 and isinstance(node.values[0], ast.Constant)
    ):
        yield node.values[0].value.strip()
    elif isinstance(node, ast.IfExp | ast.BoolOp | ast.Tuple):
        for part in [node.body, node.orelse] if isinstance(node, ast.IfExp) else ast.iter_child_nodes(node):
            yield from _literals(part)


def _in_source():
    for path in sorted(Path(simulator.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", getattr(node.func, "attr", ""))
                parts = [node.args[k] for k in _CALLS.get(name, ()) if k < len(node.args)]
                for part in parts + [
                    each.value for each in node.keywords if each.arg in _KEYWORDS.get(name, ())
                ]:
                    yield from _literals(part)
            elif isinstance(node, ast.Assign | ast.AnnAssign) and ast.unparse(node).startswith(
                ("title =", "title:")
            ):
                yield from _literals(node.value)


def _of_label(label):
    return label.title, label.forward, *label.backward


def _of_records(kind):
    for name, field in kind.model_fields.items():
        if field.title or name in ("kind", "task"):
            extra = field.json_schema_extra or {}
            yield from (field.title or name.title(), field.description or "", extra.get("blank", ""))
        if field.title and get_origin(field.annotation) is Literal:
            yield from map(spelled, get_args(field.annotation))
    for subclass in kind.__subclasses__():
        yield from _of_records(subclass)


def _in_registries():
    from simulator.data.files import choices  # noqa: F401
    from simulator.ui.actions import MENUS, MOUSE

    yield from (text for phase in _UNWRITTEN.split() for text in (phase, phase.title()))
    yield from (*MENUS, *MOUSE, *MOUSE.values(), *_of_records(Record))
    yield from (
        text for commands in MENUS.values() for command in commands for text in (command.text, command.short)
    )
    for operation in OPERATIONS.values():
        yield from (operation.title, operation.sign)
        for rule in (operation.forward, *operation.backward.values()):
            yield from (rule.sentence, *re.findall(r"\\text\{([^{}]+)", rule.formula))
    for module in [each for name, each in sys.modules.items() if name.startswith("simulator.models")]:
        for table in (each for each in vars(module).values() if isinstance(each, dict)):
            yield from (
                text for each in table.values() if isinstance(each, Label) for text in _of_label(each)
            )


def _in_scenes():
    yield from library.chapters()
    for path in [*map(library.locate, library.names()), library.RESOURCES / "tour.scene.json"]:
        sim = simulator.load(path)
        yield from (sim.title, sim.description)
        yield from (text for cue, _ in sim.lesson.stops for text in (cue.caption, cue.notes))
        names = [run.name for run in sim.runs]
        for setup in (run.setup_at(0) for run in sim.runs):
            timeline = Timeline(setup.graph, setup.stages, batched=True)
            names += {
                part
                for tick in timeline.ticks
                if tick.kind != "stage" or not tick.node
                for part in timeline.block(tick)
            }
            for node in setup.graph.nodes.values():
                names += [*_of_label(node.label), node.source.replace("_", " ") * (node.role == "input")]
                names += [node.role] * (node.role in ("noise", "constant", "carried"))
                names += [node.op.title, node.op.forward.sentence] if node.operation else []
            names += [text for stage in setup.stages for text in (stage.title, stage.rule.sentence)]
        yield from sorted(re.sub(r" \d+$", "", name) for name in names)


def sources():
    found = [*_in_source(), *_in_registries(), *_in_scenes()]
    return [
        text for text in dict.fromkeys(found) if re.search("[A-Za-z]{2}", re.sub(r"\{\w*.*?\}", "", text))
    ]


def read():
    return {
        each.findtext("source"): each.findtext("translation")
        for each in ElementTree.parse(CATALOGUE).iter("message")
    }


def write(translations):
    root = ElementTree.Element("TS", version="2.1", language="ko", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source in sorted(sources()):
        message, known = ElementTree.SubElement(context, "message"), translations.get(source)
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if known else {"type": "unfinished"}).text = known
    ElementTree.indent(root, "")
    CATALOGUE.write_text("<!DOCTYPE TS>\n" + ElementTree.tostring(root, "unicode") + "\n", encoding="utf-8")
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), CATALOGUE], check=True)


if __name__ == "__main__":
    write(read())
