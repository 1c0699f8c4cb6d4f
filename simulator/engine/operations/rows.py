"""Operations that read a whole row at once."""

from simulator.engine import expression as ex
from simulator.engine.expression import Tensor
from simulator.engine.operands import Operand, summed
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.activations import exp_of
from simulator.engine.operations.arithmetic import TO_EACH_TERM
from simulator.engine.operations.sequences import first_largest, wins

Index = tuple[int, ...]

row_sum = Operation(
    "row_sum",
    "sum",
    {"x": "*n"},
    Rule(
        lambda x: ex.total(x),
        r"\sum $x",
        "The numbers of each row are added up.",
        lambda at, x: summed(str, x[at[:-1]]),
    ),
    {"x": TO_EACH_TERM},
    sign="Σ",
)

row_mean = Operation(
    "row_mean",
    "mean",
    {"x": "*n"},
    Rule(
        lambda x: ex.total(x) / x.shape[-1],
        r"\frac{1}{n} \sum $x",
        "The n numbers of each row are averaged.",
        lambda at, x: f"({summed(str, x[at[:-1]])}) / {x.values.shape[-1]}",
    ),
    {
        "x": Rule(
            lambda g, x: g / x.shape[-1],
            "$g / n",
            "A mean shares its gradient equally among its n numbers.",
            lambda at, g, x: f"{g.at(at)} / {x.values.shape[-1]}",
        )
    },
    sign="mean",
)


def _every_largest(x: Tensor) -> Tensor:
    tied = ex.greater_equal(x, ex.largest(x))
    return tied / ex.total(tied)


def _largest_at(at: Index, x: Operand) -> str:
    return str(x[(*at[:-1], int(x[at[:-1]].values.argmax()))])


def _share_at(at: Index, g: Operand, x: Operand) -> str:
    row = x[at[:-1]].values
    return rf"{g.at(at)} \times [{x[at]} \geq {_largest_at(at, x)}] / {(row == row.max()).sum()}"


_LARGEST = r"\max($x)", "Only the largest number of each row is kept.", _largest_at

row_max = Operation(
    "row_max",
    "maximum",
    {"x": "*n"},
    Rule(lambda x: ex.total(ex.where(first_largest(x), x, 0)), *_LARGEST),
    {
        "x": Rule(
            lambda g, x: g * first_largest(x),
            r"$g \odot \mathrm{argmax}($x)",
            "Only the largest number was used, so it alone gets a gradient. Of equals, the first does.",
            lambda at, g, x: rf"{g.at(at)} \times {wins(at, x)}",
        )
    },
    sign="max",
)

row_max_shared = Operation(
    "row_max_shared",
    "maximum",
    {"x": "*n"},
    Rule(lambda x: ex.largest(x), *_LARGEST),
    {
        "x": Rule(
            lambda g, x: g * _every_largest(x),
            r"$g \odot \mathrm{argmax}($x)",
            "Only the largest number was used, so it alone gets a gradient. Equals share it.",
            _share_at,
        )
    },
    sign="max",
)


def _log_probabilities(x: Tensor) -> Tensor:
    return x - ex.largest(x) - ex.log(ex.total(ex.exp(x - ex.largest(x))))


log_softmax = Operation(
    "log_softmax",
    "log-softmax",
    {"x": "*n"},
    Rule(
        _log_probabilities,
        r"$x - \ln \sum \exp($x)",
        "Each score becomes the logarithm of the probability that softmax would give it.",
        lambda at, x: rf"{x[at]} - \ln({summed(exp_of, x[at[:-1]])})",
    ),
    {
        "x": Rule(
            lambda g, y: g - ex.exp(y) * ex.total(g),
            r"$g - \exp($y) \sum $g",
            "Raising one score lowers all the others, each as much as that score's probability.",
            lambda at, g, y: rf"{g[at]} - \exp({y[at]}) \times ({summed(str, g[at[:-1]])})",
        )
    },
    sign="ln softmax",
    masks=True,
)
