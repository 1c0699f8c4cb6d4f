"""Running a program again after an edit to a weight. What does not follow from it keeps its numbers."""

from __future__ import annotations

from functools import cached_property
from itertools import compress
from operator import ne

from simulator.engine.backends import Call
from simulator.engine.expression import Expr
from simulator.engine.program import Program, reach


class Shortcut(Program):
    """For NumPy. The result has the same bits as a whole run."""

    _last_read: list[bytes] | None = None
    _last_plan: tuple[list[Expr], list[Call]] | None = None

    def run(self, part: slice | None = None) -> None:
        self._last_read = None
        super().run(part)

    def run_what_changed(self) -> None:
        before, self._last_read = self._last_read, None
        read = [self[source].tobytes() for source in self._sources]
        changed = list(compress(self._sources, map(ne, read, before or ())))
        only_sections = before and all(source.primitive == "section" for source in changed)
        self._make(self._calls_after(changed) if only_sections else self.calls)
        self._last_read = read

    @cached_property
    def _sources(self) -> list[Expr]:
        """The inputs. One that is only read in sections, as the weights are, counts section by section."""
        found = []
        for expr in self._args:
            if expr.primitive == "input":
                in_sections = all(user.primitive == "section" for user in self._users[expr])
                found += self._users[expr] if in_sections else [expr]
        return found

    def _calls_after(self, changed: list[Expr]) -> list[Call]:
        if self._last_plan is None or self._last_plan[0] != changed:
            group_of = {expr: group for group, _ in self._groups for expr in group}

            def spent_args(expr: Expr) -> list[Expr]:
                """Their buffers have been used again, so they too must be worked out."""
                args = (arg for member in group_of.get(expr, ()) for arg in self._args[member])
                return [arg for arg in args if self._owner(arg) not in self._lasting]

            due = reach(reach(changed, self._users.__getitem__), spent_args)
            calls = [call for group, own in self._groups if not due.isdisjoint(group) for call in own]
            self._last_plan = changed, [*calls, *self._carrying]
        return self._last_plan[1]
