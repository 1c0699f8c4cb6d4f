"""What is on show at the cursor. All of it is derived from the journal and the view, and remembered."""

from __future__ import annotations

import operator
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar

from simulator.engine import progress
from simulator.engine.errors import InputError
from simulator.engine.moment import Moment
from simulator.engine.operands import Cells
from simulator.engine.ticks import Cursor, Level, Timeline
from simulator.engine.trace import Trace
from simulator.engine.veil import Veiled
from simulator.models.figures.parts import Opened
from simulator.scene import following, questions
from simulator.scene.journal import Journal
from simulator.scene.view import View
from simulator.training import stepper
from simulator.training.compiling import set_aside
from simulator.training.episodes import played
from simulator.training.run import Checkpoint, Run
from simulator.training.scoring import Maps, plane_maps
from simulator.training.setup import Setup, State

T = TypeVar("T")
_Cache = dict[str, tuple[tuple[object, ...], Any]]
timeline_of = lru_cache(maxsize=4)(Timeline)


class derived(Generic[T]):
    """A property that follows from the journal and the view alone. A frame reads these hundreds of times."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute = compute

    def __get__(self, viewer: Viewer, owner: object = None) -> T:
        now, view, known = viewer._derived
        if now is not viewer.journal.now or view is not viewer.view or viewer._shares_weights:
            viewer._derived = _, _, known = viewer.journal.now, viewer.view, {}
        if self not in known:
            known[self] = self.compute(viewer)
        return known[self]


class Viewer:
    _shares_weights = False  # with other viewers, which may have changed them meanwhile
    _derived: tuple[object, object, dict[object, Any]] = (None, None, {})
    _moment_kind: type[Moment] = Moment

    def __init__(self, journal: Journal, view: View) -> None:
        self.journal, self.view = journal, view
        self.selection: Cells | None = None
        self.concealed = False  # in an exercise, nothing may hint at what the cursor has not reached
        self._opened: tuple[object, Opened] | None = None
        self._cache: _Cache = {}
        self._foreseen: deque[_Cache] = deque(maxlen=2)  # of the copies that `seen_from` made

    @property
    def title(self) -> str:
        return self.journal.title

    @title.setter
    def title(self, title: str) -> None:
        self.journal.title = title

    @property
    def runs(self) -> tuple[Run, ...]:
        return self.journal.now.runs

    @property
    def run(self) -> Run:
        return self.journal.now.run

    @property
    def state(self) -> State:
        return self.journal.now.here.state

    @property
    def step(self) -> int:
        return self.state.step

    @derived
    def setup(self) -> Setup:
        return self.run.setup_at(self.step)

    def remembered(self, name: str, compute: Callable[[], Any], *needs: object) -> Any:
        """The result of `compute`, worked out again only when one of `needs` is another object."""
        old = self._cache.get(name)
        if old is None or not all(map(operator.is_, old[0], needs)):
            others = (cache[name] for cache in self._foreseen if name in cache)
            ready = next((each for each in others if all(map(operator.is_, each[0], needs))), None)
            self._cache[name] = old = ready or (needs, compute())
        return old[1]

    @derived
    def shown(self) -> Setup:
        """The setup of the diagram: training's own, that of a typed input, or that with one step's loss."""
        view = self.view
        return self.remembered(
            "shown",
            self._shown,
            self._in_use,
            view.question,
            view.draw,
            view.only_loss,
            view.token,
            view.question and self.state,
        )

    @property
    def _in_use(self) -> Setup:
        """The setup, with this step's episodes as its data if it plays any."""
        setup = self.setup
        return (
            self.remembered("in use", lambda: played(setup, self.state), setup, self.state)
            if setup.data.played
            else setup
        )

    def _shown(self) -> Setup:
        if self.view.question is not None:
            with suppress(InputError):  # the task has changed since it was typed
                asked = questions.asked(self.setup, self.view.question, self.view.draw)
                return questions.answering(asked, self.state, self.decoded[:-1][: self.view.token])
        return questions.with_one_loss(self._in_use, self.view.only_loss)

    @property
    def alone(self) -> Setup:
        """The followed sample by itself, without its padding."""
        whole, only = self.shown if not self.shown.learns else self._in_use, self.view.only_loss
        return self.remembered(
            "alone",
            lambda: questions.with_one_loss(questions.alone(whole, self.sample), only),
            self.trace,
        )

    @derived
    def decoded(self) -> list[int]:
        """The answer's tokens, if the model makes them by being run once for each."""
        view = self.view

        def decode() -> list[int]:
            if view.question is not None:
                with suppress(InputError):  # the task has changed since it was typed
                    return questions.decode(questions.asked(self.setup, view.question, view.draw), self.state)
            return []

        return self.remembered("decoded", decode, self.setup, self.state, view.question, view.draw)

    def _record(self, setup: Setup) -> Trace:
        name = "trace" if setup is self._in_use else "aside"
        return self.remembered(name, lambda: stepper.record(setup, self.state), setup, self.state)

    @derived
    def trace(self) -> Trace:
        whole = self._record(self.shown)
        sample = min(self.view.sample, whole.batch - 1)
        return self.remembered("followed", lambda: whole.following(sample), whole, self.view.sample)

    @derived
    def sample(self) -> int:
        """Which sample of the data the diagram follows."""
        return int(self.shown.batch(self.step)[self.trace.sample])

    @derived
    def timeline(self) -> Timeline:
        return timeline_of(self.shown.graph, self.shown.stages, len(self.shown.batch(self.step)) > 1)

    @derived
    def moment(self) -> Moment:
        def make() -> Moment:
            cursor = self.timeline.nearest(self.view.tick, self.view.number)
            where = self.trace, self.timeline, cursor, view.level
            return Veiled(*where, kind=self._moment_kind) if view.veiled else self._moment_kind(*where)

        view = self.view
        return self.remembered("moment", make, self.trace, view.tick, view.number, view.level, view.veiled)

    @derived
    def cursor(self) -> Cursor:
        return self.moment.cursor

    @property
    def maps(self) -> Maps | None:
        if self.concealed:
            return None
        return self.remembered(
            "maps", lambda: plane_maps(self.setup, self.moment.weights), self.setup, self.moment.weights
        )

    @property
    def selected(self) -> Cells | None:
        """The selection, unless a change of settings has taken its numbers away."""
        if self.selection is None:
            return None
        place, flat = self.selection
        node = self.shown.graph.nodes.get(place.node)
        highest = self.remembered("highest selected", lambda: max(flat), flat)
        fits = node and highest < node.size and (place.time is None) == (node.loop is None)
        return self.selection if node and fits and (place.time or 0) < node.full_shape(1)[0] else None

    @contextmanager
    def reporting(self, listener: progress.Listener) -> Iterator[None]:
        """A change made inside is worked out at once.

        While `listener` has its turn, all is as it was before the change. If it raises, it stays so.
        """
        before = vars(self) | {"journal": copy(self.journal), "_cache": dict(self._cache)}
        for changes in ("undoable", "redoable"):
            setattr(before["journal"], changes, copy(getattr(self.journal, changes)))

        def report(share: float) -> None:
            during, self.__dict__ = self.__dict__, before
            with progress.told_to(None), set_aside():
                listener(share)
            self.__dict__ = during
            self._resume()

        with progress.told_to(report):
            yield
            _ = self.moment

    def _resume(self) -> None:
        """After a pause in the middle of a computation."""

    # Moving about

    def look(self, **changes: Any) -> None:
        self.view = self.view.model_copy(update=changes)

    def seek(self, cursor: Cursor) -> None:
        """Another tick may open another part of the figure, so a close-up ends."""
        tick = self.timeline.ticks[cursor.position]
        close_up = self.view.close_up if tick == self.view.tick else None
        self.look(tick=tick, number=cursor.number, veiled=False, close_up=close_up)

    @property
    def opened(self) -> Opened | None:
        """The part that the user has clicked open. It closes when the cursor moves."""
        return self._opened[1] if self._opened and self._opened[0] == self._where else None

    def open_part(self, part: Opened | None) -> None:
        """A token that is picked stays picked."""
        if part and part.row is not None:
            self.follow(part.row)
        self._opened = part and (self._where, part)

    def follow(self, row: int | None) -> None:
        """Pick a token. A cursor that is on one number of its head moves to that token's row."""
        numbers = following.followed_numbers(self.timeline, self.cursor.position, row)
        if numbers and self.cursor.number is not None and self.cursor.number not in numbers:
            self.look(number=numbers[0])
        self.look(row=row)

    def stepped(self, by: int, level: Level | None = None) -> Cursor | None:
        """Where one key press leads, forwards or back, within this training step."""
        return following.stepped(self.timeline, self.cursor, by, level or self.view.level, self.view.row)

    @property
    def _where(self) -> object:
        return self.view.tick, self.view.number, self.shown.graph

    def seen_at(self, cursor: Cursor) -> Self:
        """A copy to look at, with its cursor elsewhere."""
        other = copy(self)
        other._cache = dict(self._cache)
        other.seek(cursor)
        return other

    def seen_from(self, here: Checkpoint) -> Self:
        """A copy to look at, at another step. What it works out is ready when this one gets there."""
        other = self.seen_at(self.cursor)
        other.journal = copy(self.journal)
        other.journal.stand_at(here)
        self._foreseen.append(other._cache)
        return other
