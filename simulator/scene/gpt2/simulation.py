"""An open GPT-2 scene: one prompt, forward and backward, with edits but without training."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import numpy as np

from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.notation import plain
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor, Level
from simulator.engine.words import tr
from simulator.models.figures.head import head_prefixes
from simulator.models.transformer import Transformer
from simulator.scene import edits
from simulator.scene.document import Scene
from simulator.scene.gpt2 import hub, reading, storing
from simulator.scene.gpt2.prompts import FIRST_PROMPT, Tokenizer, samples_of
from simulator.scene.lesson import Lesson
from simulator.scene.simulation import Simulation
from simulator.scene.validation import unknown
from simulator.scene.view import View
from simulator.training import sparing
from simulator.training.published import Difference, PublishedSetup
from simulator.training.scoring import Score
from simulator.training.setup import Setup, State

MOST_UNDO_BYTES = 100_000_000


class Gpt2Simulation(Simulation):
    """The prompt is part of the view, as any typed input is. The journal's setups hold only the edits."""

    _shares_weights = True
    _moment_kind = sparing.SparingMoment

    @classmethod
    def from_source(
        cls,
        source: str | Path,
        prompt: str | None = None,
        download: bool = False,
    ) -> Gpt2Simulation:
        source = hub.identified(source)
        if download:
            hub.ensure(source, reading.read_config)
        setup = reading.read(source)
        prompt = FIRST_PROMPT if prompt is None else prompt
        setup.published.origin.tokenizer.encode(prompt)
        description = tr(
            "Published GPT-2 weights. Type a prompt above and step forward. The loss is how surprised the "
            "model is by each next token of the prompt, and the backward pass starts from there."
        )
        return cls(
            Scene(*storing.parts(Path(source).name, description, setup, View(question=prompt), Lesson()))
        )

    # The Python API

    @property
    def prompt(self) -> str:
        return self.view.question or ""

    @property
    def token_ids(self) -> list[int]:
        return self._tokenizer.encode(self.prompt)

    @property
    def tokens(self) -> list[str]:
        return [self._tokenizer.labels[token] for token in self.token_ids]

    def logits(self) -> Array:
        """As [position, token]."""
        graph = self.setup.graph
        return self.trace.value(graph[graph.output].inputs["x"]).copy()

    def attention(self) -> Array:
        """As [block, head, query, key]."""
        heads = np.stack([self.trace.value(prefix + "A") for prefix in head_prefixes(self.setup.graph)])
        return heads.reshape(self._blocks, -1, *heads.shape[1:])

    def next_tokens(self, count: int = 5) -> list[tuple[str, float]]:
        """The likeliest to follow the prompt, with their probabilities."""
        chances = self.trace.value(self.setup.graph.output)[-1]
        likeliest = np.argsort(-chances, kind="stable")[:count]
        return [(self._tokenizer.labels[token], float(chances[token])) for token in likeliest]

    def as_transformers(self, arrays: Mapping[str, Array]) -> dict[str, Array]:
        """`weights()` or `gradients()`, with the names and shapes of GPT2LMHeadModel's parameters."""
        return reading.as_transformers(arrays, self._blocks)

    def set_weight(self, name: str, index: int | tuple[int, ...], value: float) -> None:
        """One number of `weights()[name]`. It can be undone."""
        graph = self.setup.graph
        if name not in graph.stacks:
            raise unknown("weight", name, graph.stacks, "name")
        shape = graph.weight(self.state.weights, name).shape
        try:
            flat = int(np.ravel_multi_index(tuple(np.atleast_1d(index)), shape))
        except (TypeError, ValueError):
            raise InputError(
                tr("{index} is outside {name}, of shape {shape}", index=index, name=name, shape=list(shape))
            ) from None
        part, flat = divmod(flat, graph.stacks[name][0].size)
        self.set_numbers(Place(graph.stacks[name][part].name), {flat: value})

    def gradients(self) -> dict[str, Array]:
        graph, flat = self.setup.graph, self.flat_gradient
        return {name: graph.weight(flat, name) for name in graph.stacks}

    @property
    def flat_gradient(self) -> Array:
        return self.trace.flat_gradient()

    def score(self, held_out: bool = False) -> Score:
        if held_out:
            return super().score(held_out)
        right = self.logits().argmax(-1)[:-1] == self.token_ids[1:]
        return Score(self.loss, float(right.mean()), float(right.all())) if right.size else Score(self.loss)

    # What is shown

    @property
    def outcome(self) -> str:
        def sum_up() -> str:
            likeliest = "   ".join(f"{token} {chance:.1%}" for token, chance in self.next_tokens(3))
            return tr("→  {tokens}     loss {loss}", tokens=likeliest, loss=plain(self.loss))

        return self.remembered("outcome", sum_up, self.trace)

    @property
    def _edited(self) -> PublishedSetup:
        return cast(PublishedSetup, super().setup)

    @property
    def _tokenizer(self) -> Tokenizer:
        return self._edited.published.origin.tokenizer

    @property
    def _blocks(self) -> int:
        return cast(Transformer, self._edited.model).blocks

    @property
    def setup(self) -> PublishedSetup:
        edited = self._edited
        edited.published.show(edited.edits)

        def with_prompt() -> PublishedSetup:
            if old := self._cache.get("trace"):  # a panel may hold on to it a little longer
                old[1].kept.clear()
            self._cache.clear()
            return replace(edited, data=samples_of(self.token_ids, self._tokenizer))

        return self.remembered("prompted", with_prompt, edited, self.view.question)

    @property
    def state(self) -> State:
        self._edited.published.show(self._edited.edits)
        return super().state

    @property
    def step(self) -> int:
        return 0

    @property
    def shown(self) -> Setup:
        return self.setup

    @property
    def decoded(self) -> list[int]:
        return []

    def _record(self, setup: Setup) -> sparing.SparingTrace:
        return self.remembered("trace", lambda: sparing.record(setup, self.state.weights), setup)

    @property
    def trace(self) -> sparing.SparingTrace:
        return self._record(self.setup)

    def _resume(self) -> None:
        self._edited.published.show(self._edited.edits)  # another viewer may have shown its own

    # Moving about

    def look(self, **changes: Any) -> None:
        if changes.get("page", self.view.page) not in storing.PAGES:
            raise InputError(
                tr("That page needs training, which published weights do not get. Use Diagram or Heads.")
            )
        if changes.get("question") in (None, self.prompt):  # there is no training data to go back to
            changes.pop("question", None)
        super().look(**changes)

    def ask(self, question: str | None) -> None:
        if question is None:
            raise InputError(tr("This scene has no training data. Type another prompt instead."))
        self._tokenizer.encode(question)
        self.look(question=question, row=None)
        self.seek(Cursor())

    def forward(self, level: Level | None = None) -> None:
        if not self.view.veiled and self.stepped(1, level) is None:
            raise InputError(
                tr("That was the last gradient. No update follows, as published weights are not trained.")
            )
        super().forward(level)

    # Editing

    def edit(
        self, note: str, change: Callable[..., edits.Edited], *details: Any, gesture: object = None
    ) -> None:
        """Any other change would copy or draw all the weights, so it is refused before it runs."""
        old = self._edited
        place = details[0] if change is edits.set_numbers else None
        if place and place.node in old.graph.spans and not place.gradient:
            flat, values = (np.array(list(each)) for each in (details[2], details[2].values()))
            new = replace(old, edits=old.published.edited(old.edits, place.node, Difference(flat, values)))
        elif place and old.graph[place.node].role == "input":
            raise InputError(tr("These numbers come from the prompt. Type another one instead."))
        elif place or change in (edits.hold, edits.release):
            new = replace(old, holds=change(self.setup, self.state, *details)[0].holds)
        elif change is edits.freeze:
            raise InputError(tr("Published weights are not trained, so there is nothing to freeze."))
        else:
            raise InputError(
                tr("Published weights fit only their own settings. You can edit single weights.")
            )
        self._commit(note, new, gesture)

    def reset(self, new_weights: bool = False) -> None:
        """Back to the published weights."""
        if new_weights:
            self.setup.check_trainable()
        if self._edited.edits:
            self._commit(tr("reset"), replace(self._edited, edits={}))

    def _commit(self, note: str, setup: PublishedSetup, gesture: object = None) -> None:
        """The oldest changes can no longer be undone once their numbers take too much room."""
        self.journal.edit(note, setup, self.state, gesture)
        undoable = self.journal.undoable
        sizes: dict[int, int] = {}
        for age, change in enumerate(reversed(list(undoable))):
            before = cast(PublishedSetup, change.other_side.run.setup_at(0))
            sizes |= {id(each): 2 * each.values.nbytes for each in before.edits.values()}
            if sum(sizes.values()) > MOST_UNDO_BYTES:
                for _ in range(len(undoable) - age):
                    undoable.popleft()
                return
