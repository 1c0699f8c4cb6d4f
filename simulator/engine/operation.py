"""What an operation is: one record that holds its rules, their formulas and their sentences."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import Template
from typing import TYPE_CHECKING, Any, NamedTuple

from simulator.engine import notation
from simulator.engine.expression import Tensor
from simulator.engine.operands import Operand

if TYPE_CHECKING:
    from simulator.engine.graph import Node

OPERATIONS: dict[str, Operation] = {}


def call_by_name(function: Callable[..., Any], scope: Mapping[str, Any]) -> Any:
    """Give `function` the things that its parameters name, or everything if it takes `**`."""
    code = function.__code__
    if code.co_argcount == 0:
        return function(**scope)
    return function(*(scope[name] for name in code.co_varnames[: code.co_argcount]))


@dataclass(frozen=True)
class Rule:
    """One piece of maths. Its functions and its formula refer to things by name: the operation's
    inputs and options, `y` for its output, and `g` for the gradient that arrives at `y`."""

    compute: Callable[..., Tensor]
    formula: str  # LaTeX, with $name for each operand
    sentence: str
    # The formula for the one number at index `at`. An elementwise rule needs none.
    worked: Callable[..., str] | None = None

    def __call__(self, scope: Mapping[str, Any]) -> Tensor:
        return call_by_name(self.compute, scope)

    @cached_property
    def _template(self) -> Template:
        return Template(self.formula)

    @cached_property
    def _operand_names(self) -> list[str]:
        return self._template.get_identifiers()

    def written(self, operands: Mapping[str, Operand]) -> str:
        return self._template.substitute({name: each.symbol for name, each in operands.items()})

    def written_at(self, at: tuple[int, ...], operands: Mapping[str, Operand]) -> str:
        if self.worked:
            return notation.tidy(call_by_name(self.worked, {**operands, "at": at}))
        numbers = {name: operands[name].at(at) for name in self._operand_names}
        formula = self._template.substitute(numbers).replace(r"\odot", r"\times")
        return notation.tidy(formula.replace(r"\cdot ", r"\times "))


class Application(NamedTuple):
    operation: Operation
    inputs: tuple[Node, ...]
    options: dict[str, float]


@dataclass(frozen=True, eq=False)
class Operation:
    """Creating one registers it. Calling one, as in `sigmoid(z)`, is how a model uses it."""

    name: str
    title: str
    # Each input's axes, one letter each: "*" is the batch, "T" is time. Tests draw shapes from these.
    inputs: dict[str, str]
    forward: Rule
    backward: dict[str, Rule]  # an input that is left out gets no gradient
    options: dict[str, float] = field(default_factory=dict)  # settings, with their defaults
    sign: str = ""  # what a diagram writes on it
    curve: bool = False  # a function of one number, worth plotting
    pointer: str = ""  # an input whose largest number marks the one most worth explaining
    masks: bool = False  # its −∞ is meant
    listed: bool = True  # false for one that is made for a single node, and stays out of the registry

    def __post_init__(self) -> None:
        if self.listed:
            OPERATIONS[self.name] = self

    def __call__(self, *inputs: Node, **options: float) -> Application:
        return Application(self, inputs, self.options | options)

    @property
    def spans_time(self) -> bool:
        """Whether it takes a whole sequence at once."""
        return any(axes.startswith("T") for axes in self.inputs.values())
