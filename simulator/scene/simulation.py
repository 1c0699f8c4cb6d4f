"""`Simulation` is an open scene. The window, the commands and the Python API all go through it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from importlib import import_module
from operator import call
from pathlib import Path
from typing import Any, Self

import numpy as np

from simulator.engine import notation
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.faults import first_fault
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor, Level
from simulator.engine.words import tr
from simulator.models import MODELS
from simulator.scene import edits, files, library, questions, restarts
from simulator.scene.choices import written
from simulator.scene.document import Runner, Scene, read_file, write_file
from simulator.scene.journal import Journal, Snapshot
from simulator.scene.lesson import Exercise, Lesson, Stop, Teaching
from simulator.scene.view import View
from simulator.scene.viewer import Viewer, timeline_of
from simulator.training import stepper, trainer
from simulator.training.published import PublishedSetup
from simulator.training.run import Checkpoint, Leg, Run
from simulator.training.scoring import Score, score
from simulator.training.setup import State


class Diverged(InputError):
    """Training stopped before a step that makes a NaN or an infinity. The cursor is on its cause."""


class Simulation(Viewer):
    def __init__(self, scene: Scene, path: Path | None = None) -> None:
        teaching = Teaching(scene.lesson, scene.exercise or Exercise())
        super().__init__(Journal(Snapshot(scene.runs, scene.current, scene.here), teaching), scene.view)
        self.title, self.path = scene.title, path
        self.digest = ""  # of the file at `path`, as it was last opened or saved
        self._description = (self.setup.model.kind, scene.description)
        self.position: int | None = None  # of the lesson's current stop
        self.rebuilt: dict[object, Snapshot] = {}  # stops that have been visited
        self.has_visited = False
        self._saved, self._has_work_aside = self.content, False

    @classmethod
    def open(cls, scene: str | Path) -> Simulation:
        path = library.locate(scene)
        written = os.path.getmtime(path)
        sim = cls.of(read_file(path), None if library.is_bundled(path) else path.resolve())
        sim.digest = files.digest(path)
        if os.path.getmtime(path) != written:  # while it was being read
            sim.digest = ""
        return sim

    @classmethod
    def of(cls, scene: Scene, path: Path | None = None) -> Simulation:
        if isinstance(scene.runs[0].setup_at(0), PublishedSetup):
            cls = import_module("simulator.scene.gpt2.simulation").Gpt2Simulation
        return cls(scene, path)

    @classmethod
    def new(cls, kind: str) -> Simulation:
        setup = edits.starting_with(MODELS[kind].model_validate({}))
        run = Run.starting(setup, setup.first_state())
        return cls(Scene("Untitled", "", (run,), 0, run.checkpoints[0], View()))

    # The Python API

    @property
    def loss(self) -> float:
        """Of the batch that the next training step uses."""
        return self._record(self._in_use).loss

    def weights(self) -> dict[str, Array]:
        return self.setup.graph.named(self.state.weights)

    def gradients(self) -> dict[str, Array]:
        """Of `loss`, before any penalty or clipping. For a perceptron, its rule's change, negated."""
        hidden = self.setup.frozen_flat & self.setup.model.hides_frozen_gradients
        return self.setup.graph.named(np.where(hidden, 0, self.flat_gradient))

    @property
    def flat_gradient(self) -> Array:
        flat = self._record(self._in_use).scopes[0]["g"]
        return -flat if self.setup.graph.changes else flat

    def score(self, held_out: bool = False) -> Score:
        """Loss and accuracy over all training or all held-out samples."""
        if held_out and not self.setup.data.held_out:
            raise InputError("This scene holds no samples out.")
        return score(self.setup, self.state.weights, held_out)

    def train(self, steps: int, progress: Callable[[int], object] | None = None, **until: float) -> str:
        """Returns why it stopped, if one of `loss_below`, `gradient_above` and `gradient_below` ended it."""
        if not isinstance(steps, int | np.integer) or steps < 0:
            raise InputError(f"should be a whole number that is not negative, not {steps!r}", "steps")
        self.journal.prepare_to_train()
        goal = trainer.Goal(steps, **until)
        return self._take(trainer.train(self.setup, self.journal.now.here, goal, read=steps > 1), progress)

    def _take(self, legs: Iterable[Leg], progress: Callable[[int], object] | None = None) -> str:
        stop = ""
        for leg in legs:
            stop = self.extend({self.journal.now.current: [leg]})
            if leg.faulty:
                raise Diverged(stop)
            if progress:
                progress(len(leg.record))
        return stop

    def save(self, path: str | Path, patiently: Runner = call) -> None:
        """If the scene's own file has changed meanwhile, it saves beside that, and raises `KeptBoth`."""
        path = wanted = Path(path).expanduser()
        if Path(os.path.realpath(path)) == self.path and files.digest(path) not in ("", self.digest):
            path = files.unused_name(path)
        content = self.content  # it may change while `patiently` keeps a window going
        write_file(path, self.scene, patiently=patiently)
        self.path, self.digest, self._saved = path.resolve(), files.digest(path), content
        self._has_work_aside = False
        if path != wanted:
            raise files.KeptBoth(
                tr(
                    "{name} was changed by another program or window, so it was left as it is. "
                    "Your version is saved beside it, as {other}.",
                    name=wanted.name,
                    other=path.name,
                )
            )

    def load_weights(self, path: str | Path) -> str:
        """From safetensors, .npz or Keras, as one edit. Returns a remark if a setting had to follow."""
        return import_module("simulator.interop.weights").load_weights(self, path)

    def save_weights(self, path: str | Path) -> None:
        """As .safetensors or .npz, under PyTorch's names."""
        import_module("simulator.interop.weights").write_weights(self, path)

    def save_script(self, path: str | Path, keras: bool = False) -> None:
        """A script for PyTorch or Keras that goes on training from this step."""
        scripts = import_module("simulator.interop.scripts")
        (scripts.write_keras_script if keras else scripts.write_torch_script)(self, path)

    def show(self) -> None:
        import_module("simulator").show(self)  # the package's root stands above the layers

    # The document

    @property
    def scene(self) -> Scene:
        return Scene(self.title, self.description, *self.journal.now, self.view, self.lesson, self.exercise)

    @property
    def description(self) -> str:
        """It is set aside while the model is of another kind than the one it describes."""
        return self._description[1] if self.setup.model.kind == self._description[0] else ""

    @property
    def outcome(self) -> str:
        """A line that sums up a typed input, in a scene that has nothing else to show."""
        return ""

    @property
    def is_modified(self) -> bool:
        return self.content != self._saved

    def mark_unsaved(self) -> None:
        self._saved = (None,) * len(self.content)

    @property
    def content(self) -> tuple[object, ...]:
        """All that counts as work."""
        return self.runs, self.title, self.lesson, self.exercise

    @property
    def lesson(self) -> Lesson:
        return self.journal.teaching.lesson

    @property
    def exercise(self) -> Exercise:
        return self.journal.teaching.exercise

    @property
    def stop(self) -> Stop | None:
        stops = self.lesson.stops
        return stops[self.position] if self.position is not None and self.position < len(stops) else None

    # Moving about

    def forward(self, level: Level | None = None) -> None:
        """Past the last update, the next training step begins."""
        if self.view.veiled:
            self.look(veiled=False)
            return
        after = self.stepped(1, level)
        if after is None and not self.shown.updates:
            if not self.shown.learns and self.view.token + 1 < len(self.decoded):
                self.look(token=self.view.token + 1)
                self.seek(Cursor())
            return
        if after is None:
            self.next_step()
        self.seek(after or Cursor())
        self.look(veiled=self.view.predicting and after is not None)

    def next_step(self) -> None:
        if self.step < self.run.end:
            self.journal.stand_at(self._beside(1))
        else:
            self.journal.prepare_to_train()
            self._take([self._next_leg])

    @property
    def _next_leg(self) -> Leg:
        setup, here = self.setup, self.journal.now.here
        legs = trainer.train(setup, here, trainer.Goal(1), read=False)
        return self.remembered("next leg", lambda: next(legs), setup, here)

    def _beside(self, by: int) -> Checkpoint:
        """One step later or earlier."""
        run, here = self.run, self.journal.now.here
        if here.step + by > run.end:
            return self._next_leg.end
        return self.remembered(f"step {by:+}", lambda: run.at(here.step + by, here), run, here)

    def neighbour(self, by: int) -> Self | None:
        """A copy where one key press would lead, forwards or back. None if that takes long to work out."""
        if cursor := self.stepped(by):
            return self.seen_at(cursor)
        if not self.shown.updates or self.step + by < 0 or not self.setup.is_small:
            return None
        replayed = self.journal.now.here.seconds - self.run.checkpoint_before(self.step + by).seconds
        if replayed > 2 * trainer.LEG_SECONDS:
            return None
        other = self.seen_from(self._beside(by))
        other.seek(Cursor() if by > 0 else other.timeline.end_of(len(other.timeline) - 1, self.view.level))
        return other

    def step_by(self, level: Level) -> None:
        self.look(level=level)

    def back(self, level: Level | None = None) -> None:
        before = self.stepped(-1, level)
        earlier_token = self.view.token and not self.shown.learns
        if before is None and (earlier_token or (self.step and self.shown.updates)):
            if earlier_token:
                self.look(token=self.view.token - 1)
            else:
                self.journal.stand_at(self._beside(-1))
            before = self.timeline.end_of(len(self.timeline) - 1, level or self.view.level)
        self.seek(before or Cursor())

    def go_to_step(self, step: int, run: int | None = None) -> None:
        self.journal.go_to(step, run)

    def switch_run(self, index: int) -> None:
        """To the same step of another run, or from the end of this one to the end of that."""
        self.go_to_step(self.runs[index].end if self.step == self.run.end else self.step, index)

    def ask(self, question: str | None) -> None:
        """Show the answer to a typed input, or with None the training batch again."""
        if question is not None:
            questions.asked(self.setup, question, self.view.draw)
        self.look(question=question, token=0)
        self.seek(Cursor())

    def extend(self, legs: Mapping[int, list[Leg]]) -> str:
        """Take in training done elsewhere. Returns why a run stopped, if one did."""
        self.journal.extend(legs)
        reasons = []
        for index, last in ((index, each[-1]) for index, each in legs.items() if each and each[-1].stop):
            reason = tr(last.stop, level=last.level)
            if last.faulty:
                setup = self.runs[index].setup_at(last.end.step)
                trace = stepper.record(setup, last.end.state)
                timeline = timeline_of(setup.graph, setup.stages, trace.batch > 1)
                fault = first_fault(trace, timeline)
                reason = fault.message if fault else reason
                if fault and index == self.journal.now.current:
                    tick = timeline.ticks[fault.cursor.position]
                    self.look(
                        question=None,
                        only_loss=None,
                        sample=fault.sample,
                        tick=tick,
                        number=fault.cursor.number,
                    )
            whose = f"{self.runs[index].name} stopped" if len(self.runs) > 1 else "Stopped"
            reasons.append(f"{whose} at step {last.end.step:,}. {reason}")
        return " ".join(reasons)

    # Editing

    def edit(
        self, note: str, change: Callable[..., edits.Edited], *details: Any, gesture: object = None
    ) -> None:
        """Apply one of the functions in `edits`. The cursor stays where it is."""
        self.journal.edit(note, *change(self.setup, self.state, *details), gesture)

    def set_numbers(self, place: Place, values: Mapping[int, float], gesture: object = None) -> None:
        if not self.shown.learns and self.shown.graph[place.node].role == "input":
            raise InputError(
                tr("While a typed input is shown, only weights can be edited. Type another input instead.")
            )
        if place.node in self.setup.graph.spans and not place.gradient:
            present = self.setup.graph.weight(self.state.weights, place.node).flat
            if all(float(present[flat]) == value for flat, value in values.items()):
                return  # or there would be an empty change to undo
        name = notation.readable(self.trace.symbol(place, next(iter(values)) if len(values) == 1 else None))
        self.edit(
            tr("edit {name}", name=name), edits.set_numbers, place, self.sample, values, gesture=gesture
        )

    def change(self, section: str, **changes: Any) -> None:
        """Change settings of "model", "data" or "training"."""
        record = {"model": self.setup.model, "data": self.setup.task, "training": self.setup.training}[
            section
        ]
        titles = {key: field.title for key, field in type(record).model_fields.items()}
        note = ", ".join(
            f"{tr(titles.get(key) or key.title()).lower()} = {written(value)[:24]}"
            for key, value in changes.items()
        )
        self.edit(note, edits.change_settings, section, changes)

    def reset(self, new_weights: bool = False) -> None:
        """Back to step 0 with the present settings, from the same initial weights or from new ones."""
        restarts.reset(self.journal, self.view.side_by_side, new_weights)

    def without_history(self) -> Simulation:
        """A copy that starts from the present weights. Its Reset draws the initial ones from the seed."""
        state = State(0, self.state.weights, self.setup.empty_memory())
        run = replace(Run.starting(self.setup, state), pretrained=True)
        return Simulation(self.scene._replace(runs=(run,), current=0, here=run.checkpoints[0]))

    def teach(
        self, note: str, lesson: Lesson | None = None, exercise: Exercise | None = None, typing: bool = False
    ) -> None:
        """One stretch of `typing` undoes as one change."""
        teaching = Teaching(lesson or self.lesson, exercise or self.exercise)
        self.journal.teach(note, teaching, (note, self.position) if typing else None)

    def arrive(self, stop: Snapshot) -> None:
        """Following a lesson is no change that needs saving, unless unsaved work went along with it."""
        self._has_work_aside |= not self.has_visited and self.runs != self._saved[0]
        self.has_visited = True
        self.journal.jump(tr("go to a stop"), stop)
        if not self._has_work_aside:
            self._saved = (self.runs, *self._saved[1:])

    def undo(self) -> None:
        self.journal.undo()

    def redo(self) -> None:
        self.journal.redo()
