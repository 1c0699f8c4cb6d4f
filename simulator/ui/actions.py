"""The one table of everything that a user can ask for. Menus, buttons and the list of keys come from it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from simulator.engine.ticks import Cursor, Level
from simulator.engine.words import later
from simulator.models.figures.head import head_prefixes
from simulator.scene import answers, memories, points, selection, sound
from simulator.scene.questions import step_loss
from simulator.scene.simulation import Simulation
from simulator.training.reach import cells
from simulator.ui import deeds
from simulator.ui.command import Command, Need, aside, step
from simulator.ui.equations import edit_equations
from simulator.ui.teaching_actions import PRESENT, TEACH
from simulator.ui.weights import load_weights


def _level(level: Level, key: str) -> Command:
    return Command(
        level,
        f"Step by {level}",
        key,
        lambda w: w.sim.step_by(level),
        level.title(),
        lambda w: w.sim.view.level == level,
    )


def _page(page: str, title: str, key: str) -> Command:
    return Command(
        page,
        title,
        key,
        lambda w: w.sim.look(page=page, panels=()),
        checked=lambda w: w.sim.view.page == page,
    )


def _prefer(name: str, value: str, text: str, key: str) -> Command:
    return aside(
        value,
        text,
        key,
        lambda w: w.prefer(name, value),
        checked=lambda w: w.preferred[name] == value,
        interrupts=True,
    )


def _only_for(is_met: Callable[[Simulation], object], reason: str, *commands: Command) -> list[Command]:
    return [command._replace(needs=Need(is_met, reason)) for command in commands]


_ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


def _move(key: str, extend: bool) -> Command:
    verb, keys = ("extend", f"Ctrl+Shift+{key}") if extend else ("move", f"Ctrl+{key}")
    return Command(
        f"{verb}_{key.lower()}",
        f"{verb.title()} {key.lower()}",
        keys,
        lambda w: selection.move(w.sim, *_ARROWS[key], extend),
    )


def _pan(key: str) -> Command:
    down, right = _ARROWS[key]
    return aside(
        f"pan_{key.lower()}",
        f"Pan {key.lower()}",
        f"Shift+{key}",
        lambda w: w.pan(-80 * right, -80 * down),
    )


MENUS: dict[str, list[Command]] = {
    "&File": [
        aside("gallery", "Scenes…", "Ctrl+G", lambda w: w.show_gallery(), short="Scenes"),
        aside("new", "New…", "Ctrl+N", lambda w: w.choose_new()),
        aside("open", "Open…", "Ctrl+O", lambda w: w.documents.open()),
        aside("import_data", "Import data…", "Ctrl+I", lambda w: w.documents.import_file()),
        aside("import_again", "Change the import…", "Ctrl+Shift+I", lambda w: w.documents.import_again()),
        aside("gpt2", "Open GPT-2…", "Ctrl+Shift+G", lambda w: w.documents.open_gpt2()),
        aside("load_weights", "Load weights…", "Ctrl+Shift+L", load_weights),
        aside("save", "Save", "Ctrl+S", lambda w: w.documents.save()),
        aside("save_as", "Save as…", "Ctrl+Shift+S", lambda w: w.documents.save_as()),
        aside("rename", "Rename…", "Ctrl+Shift+N", lambda w: w.documents.rename()),
        aside("export", "Export…", "Ctrl+E", lambda w: w.export(), short="Export", interrupts=True),
        Command("copy_picture", "Copy the picture", "Ctrl+Shift+C", deeds.copy_picture),
        aside("quit", "Quit", "Ctrl+Q", lambda w: w.close()),
    ],
    "&Edit": [
        step("undo", "Undo", "Ctrl+Z", lambda w: w.sim.undo()),
        step("redo", "Redo", "Ctrl+Shift+Z | Ctrl+Y", lambda w: w.sim.redo()),
        Command(
            "copy", "Copy", "Ctrl+C", lambda w: QGuiApplication.clipboard().setText(selection.copied(w.sim))
        ),
        aside("paste", "Paste", "Ctrl+V", lambda w: w.documents.paste()),
        aside("paste_data", "Paste as data…", "Ctrl+Shift+V", lambda w: w.documents.paste_data()),
        Command("raise", "Raise by 0.1", "Alt+Up", lambda w: deeds.nudge(w, 0.1)),
        Command("lower", "Lower by 0.1", "Alt+Down", lambda w: deeds.nudge(w, -0.1)),
        Command("zero", "Zero", "Z | Delete", lambda w: selection.fill(w.sim, 0)),
        Command("randomise", "Randomise", "R", lambda w: selection.randomise(w.sim)),
        Command("freeze", "Freeze or unfreeze", "L", lambda w: selection.toggle_frozen(w.sim), "Freeze"),
        Command("shut", "Hold at 0 (shut)", "H", lambda w: deeds.hold(w, 0), "Hold 0"),
        Command("open_gate", "Hold at 1 (open)", "Shift+H", lambda w: deeds.hold(w, 1), "Hold 1"),
        aside(
            "every_step",
            "Hold at all time steps",
            "A",
            lambda w: None,
            short="All steps",
            checked=lambda w: w.commands["every_step"].isChecked(),
        ),
        Command("add_point", "Add a point", "Insert", deeds.add_point, when=deeds.in_the_plane),
        Command(
            "delete_point",
            "Delete the followed point",
            "Ctrl+Delete",
            lambda w: points.delete(w.sim, points.Which(False, w.sim.sample)),
            when=deeds.in_the_plane,
        ),
        aside("equations", "Edit the equations", "F4", edit_equations),
        Command("release", "Release what is held", "X", lambda w: selection.release(w.sim), "Release"),
    ],
    "Se&lect": [
        Command(
            "select_all",
            "Select the whole tensor",
            "Ctrl+A",
            lambda w: selection.select_all(w.sim),
            "Select all",
        ),
        Command("select_none", "Select nothing, or stop presenting", "Esc", deeds.let_go),
        Command("next_tensor", "Next tensor", "]", lambda w: selection.cycle(w.sim, 1)),
        Command("previous_tensor", "Previous tensor", "[", lambda w: selection.cycle(w.sim, -1)),
        *(_move(key, extend) for extend in (False, True) for key in _ARROWS),
    ],
    "&Step": [
        aside("play", "Play or pause", "Space", lambda w: w.player.toggle()),
        step("forward", "Step forward", "Right", lambda w: w.sim.forward()),
        step("back", "Step back", "Left", lambda w: w.sim.back()),
        step("forward_block", "Forward one block", "Down", lambda w: w.sim.forward("block")),
        step("back_block", "Back one block", "Up", lambda w: w.sim.back("block")),
        step("first", "First tick", "Home", lambda w: w.sim.seek(Cursor())),
        step("last", "Last tick", "End", lambda w: w.sim.seek(Cursor(len(w.sim.timeline) - 1))),
        _level("phase", "P"),
        _level("block", "B")._replace(when=lambda w: not w.lecture.is_presenting),
        _level("operation", "O"),
        _level("number", "N"),
        aside("faster", "Faster", ">", lambda w: w.player.set_speed(w.player.speed + 1)),
        aside("slower", "Slower", "<", lambda w: w.player.set_speed(w.player.speed - 1)),
        Command("next_sample", "Next sample of the batch", "S", lambda w: deeds.next_sample(w, 1), "›"),
        Command(
            "previous_sample",
            "Previous sample of the batch",
            "Shift+S",
            lambda w: deeds.next_sample(w, -1),
            "‹",
        ),
    ],
    "Se&quence": [
        *_only_for(
            answers.takes_questions,
            later("This task takes no typed input. Edit its inputs in the diagram instead."),
            aside("ask", "Type an input", "I", lambda w: w.ask_for_input()),
        ),
        *_only_for(
            lambda sim: not sim.shown.learns,
            later("This needs a typed input, on a task that takes one."),
            step(
                "draw_again", "Sample another answer", "D", lambda w: answers.draw_again(w.sim), "Draw again"
            ),
            step(
                "stop_asking",
                "Back to the training data",
                "Shift+I",
                lambda w: w.sim.ask(None),
                "Back to training",
            ),
        ),
        Command(
            "only_loss",
            "Only this step's loss",
            "M",
            deeds.only_this_loss,
            checked=lambda w: w.sim.view.only_loss is not None,
            needs=Need(
                lambda sim: step_loss(sim.setup.graph), "This needs a network with a loss at each time step."
            ),
        ),
        *_only_for(
            lambda sim: cells(sim.setup.graph),
            later("This needs a recurrent network."),
            Command(
                "weaken", "Scale the recurrent matrix down", "/", lambda w: deeds.scale(w, 0.8), "W × 0.8"
            ),
            Command(
                "strengthen", "Scale the recurrent matrix up", "*", lambda w: deeds.scale(w, 1.25), "W × 1.25"
            ),
        ),
        *_only_for(
            lambda sim: len(sim.shown.graph[sim.shown.graph.output].shape) > 1,
            later("This needs a model that reads all its tokens at once."),
            Command("next_token", "Follow the next token", "E", lambda w: deeds.follow_token(w, 1)),
            Command(
                "previous_token", "Follow the previous token", "Shift+E", lambda w: deeds.follow_token(w, -1)
            ),
        ),
        Command(
            "switch_head",
            "Switch this head off or on",
            "Y",
            deeds.switch_head,
            needs=Need(lambda sim: head_prefixes(sim.setup.graph), "This needs a model with attention."),
        ),
        *_only_for(
            sound.makes_sound,
            "This needs a WaveNet or a decoder-only Transformer, on the task “A tone”.",
            Command("generate", "Generate sound", "Ctrl+K", deeds.generate_sound, "Generate"),
            Command(
                "listen",
                "Play the sound",
                "Ctrl+L",
                lambda w: sound.play(*w.stage.page("sound").generated()),
                "Play",
            ),
            Command("save_sound", "Save the sound…", "Ctrl+Shift+E", deeds.save_sound, "Save as WAV"),
        ),
        *_only_for(
            memories.is_memory,
            "This needs a Hopfield network.",
            Command("store", "Store all patterns", "Ctrl+M", lambda w: memories.store(w.sim)),
            Command("damage", "Damage the pattern", "Ctrl+Shift+M", lambda w: memories.damage(w.sim)),
        ),
    ],
    "&Train": [
        aside(
            "train",
            "Train or stop",
            "T",
            lambda w: w.live.toggle(),
            short="Train",
            checked=lambda w: w.live.is_running,
        ),
        step("next_step", "Next training step", "K", lambda w: w.sim.next_step()),
        step("previous_step", "Previous training step", "J", lambda w: w.sim.go_to_step(w.sim.step - 1)),
        aside("go_to_step", "Go to step…", "G", lambda w: w.ask_for_step(), interrupts=True),
        step("reset", "Reset to the initial weights", "Ctrl+R", lambda w: w.sim.reset(), "Reset"),
        step("reset_new", "Reset with new weights", "Ctrl+Shift+R", lambda w: w.sim.reset(new_weights=True)),
        step("add_run", "Add a run from the same start", "Ctrl+D", deeds.add_run, "Add a run"),
        step(
            "remove_run",
            "Remove this run",
            "Ctrl+Shift+D",
            lambda w: w.sim.journal.remove_run(w.sim.journal.now.current),
            "Remove this run",
        ),
        step(
            "next_run",
            "Next run",
            "Ctrl+Tab | W",
            lambda w: w.sim.switch_run((w.sim.journal.now.current + 1) % len(w.sim.runs)),
        ),
        Command(
            "compared",
            "Compare this run",
            "Shift+W",
            lambda w: w.sim.journal.toggle_compared(),
            short="Compared",
            checked=lambda w: w.sim.run.compared,
        ),
    ],
    "&View": [
        _page("diagram", "Diagram", "Ctrl+1"),
        _page("plots", "Plots", "Ctrl+2"),
        _page("surface", "Surface", "Ctrl+3"),
        _page("compare", "Compare", "Ctrl+4"),
        _page("time", "Over time", "Ctrl+5"),
        _page("heads", "Heads", "Ctrl+6"),
        _page("sound", "Sound", "Ctrl+7"),
        aside("fit", "Fit", "F", lambda w: w.diagram.fit()),
        aside(
            "follow",
            "Follow the cursor",
            "C",
            lambda w: w.diagram.follow(),
            short="Follow",
            checked=lambda w: w.sim.view.camera is None,
        ),
        aside("close_up", "Close up on what is in view", "Shift+F", lambda w: w.diagram.close_up()),
        aside("zoom_in", "Zoom in", "Ctrl++ | Ctrl+= | + | =", lambda w: w.diagram.zoom(1.25)),
        aside("zoom_out", "Zoom out", "Ctrl+-", lambda w: w.diagram.zoom(0.8)),
        *map(_pan, _ARROWS),
        aside("fold", "Fold or unfold the loop", "U", lambda w: w.diagram.toggle_fold()),
        aside("next_chart", "Next side chart", "V", lambda w: w.side.next_chart()),
        aside(
            "settings",
            "Settings panel",
            "F9",
            lambda w: w.toggle_left("settings"),
            short="Settings",
            checked=lambda w: w.left == "settings",
        ),
        aside(
            "side",
            "Explanation panel",
            "F10",
            lambda w: w.side.setHidden(w.side.isVisible()),
            checked=lambda w: not w.side.isHidden(),
        ),
        aside(
            "full_screen",
            "Full screen",
            "F11",
            lambda w: w.showNormal() if w.isFullScreen() else w.showFullScreen(),
        ),
    ],
    "&Present": PRESENT,
    "Tea&ch": TEACH,
    "&Options": [
        _prefer("theme", "light", "Light theme", "Ctrl+Alt+1"),
        _prefer("theme", "dark", "Dark theme", "Ctrl+Alt+2"),
        _prefer("theme", "contrast", "High-contrast theme", "Ctrl+Alt+3"),
        _prefer("language", "en", "English", "Ctrl+Alt+E"),
        _prefer("language", "ko", "한국어 (Korean)", "Ctrl+Alt+K"),
        _prefer("motion", "reduced", "Reduce motion", "Ctrl+Alt+R")._replace(
            run=lambda w: w.prefer("motion", "full" if w.workspace.calm else "reduced")
        ),
    ],
    "&Help": [
        aside("palette", "Find a command…", "Ctrl+P | Ctrl+Shift+P", lambda w: w.show_palette()),
        aside("keys", "Keys and mouse", "F1", lambda w: w.show_keys()),
        step("tour", "Take the one-minute tour", "Shift+F1", lambda w: w.lecture.take_tour()),
    ],
}

IN_AN_EXERCISE = {
    *("gallery", "new", "open", "save", "save_as", "export", "quit", "try_exercise", "palette", "keys"),
    *("fit", "follow", "zoom_in", "zoom_out", "full_screen", *(f"pan_{key.lower()}" for key in _ARROWS)),
    *(command.name for command in MENUS["&Options"]),
}

ON_NUMBERS = ("copy", "paste", "zero", "randomise", "freeze", "shut", "open_gate", "release", "select_all")
MOUSE = {
    "Hover a number": "Light what it came from",
    "Click, Shift+click": "Select a number, or a block",
    "Drag a weight, input or target": "Change it: up or right is more",
    "Double-click, Enter, or just type": "Type a new value",
    "Click a gate or a time step": "Open it",
    "Drag the background, scroll": "Pan, zoom",
}
