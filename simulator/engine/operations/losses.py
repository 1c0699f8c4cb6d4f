"""Losses. Each turns a row of outputs and a row of targets into one number."""

from dataclasses import replace

from simulator.engine import expression as ex
from simulator.engine import notation
from simulator.engine.operands import Operand, summed
from simulator.engine.operation import Operation, Rule
from simulator.engine.operations.activations import logistic, probabilities

Index = tuple[int, ...]


def _squares(at: Index, x: Operand, t: Operand) -> str:
    return summed(lambda output, target: f"({output} - {target})^{{2}}", x[at[:-1]], t[at[:-1]])


half_sse = Operation(
    "half_sse",
    "squared error",
    {"x": "*n", "t": "*n"},
    Rule(
        lambda x, t: 0.5 * ex.total((x - t) * (x - t)),
        r"\frac{1}{2} \sum ($x - $t)^{2}",
        "The loss is half the sum of the squared errors.",
        lambda at, x, t: rf"\frac{{1}}{{2}} \times ({_squares(at, x, t)})",
    ),
    {
        "x": Rule(
            lambda g, x, t: g * (x - t),
            r"$g \cdot ($x - $t)",
            "The gradient of this loss is simply the error: output minus target.",
        )
    },
    sign="loss",
)

mse = Operation(
    "mse",
    "mean squared error",
    {"x": "*n", "t": "*n"},
    Rule(
        lambda x, t: ex.total((x - t) * (x - t)) / x.shape[-1],
        r"\frac{1}{n} \sum ($x - $t)^{2}",
        "The loss is the mean of the squared errors.",
        lambda at, x, t: f"({_squares(at, x, t)}) / {x.values.shape[-1]}",
    ),
    {
        "x": Rule(
            lambda g, x, t: g * (2 / x.shape[-1]) * (x - t),
            r"$g \cdot \frac{2}{n} ($x - $t)",
            "The gradient is twice the error, shared among the n outputs.",
            lambda at, g, x, t: (
                rf"{g.at(at)} \times \frac{{2}}{{{x.values.shape[-1]}}} \times ({x[at]} - {t[at]})"
            ),
        )
    },
    sign="loss",
)


# Both cross-entropies start from the scores, not from the probabilities: ln(0) never arises,
# and the gradient takes the textbook's short form, probability minus target.
def _softmax_at(at: Index, x: Operand) -> str:
    row = x[at[:-1]]
    if x.digits is None:
        return rf"\mathrm{{softmax}}({x.symbol})[{at[-1] + 1}]"
    return notation.factor(probabilities(row.values)[at[-1]], x.digits)


def _short_of_one(at: Index, x: Operand) -> str:
    """A probability that rounds to 1 would make the loss and its gradient look like 0."""
    written = _softmax_at(at, x)
    missing = 1 - probabilities(x.values[at[:-1]])[at[-1]] if written == "1" else 0
    return f"1 - {notation.factor(missing, x.digits or 4)}" if missing else written


def _surprise(at: Index, x: Operand, t: Operand) -> str:
    wanted = [(*at[:-1], k) for k, share in enumerate(t[at[:-1]].values) if share] or [(*at[:-1], 0)]
    return "-" + " - ".join(rf"{t[index]} \times \ln({_short_of_one(index, x)})" for index in wanted)


def _softmax_error(at: Index, g: Operand, x: Operand, t: Operand) -> str:
    targets = float(t.values[at[:-1]].sum())
    scale = "" if targets == 1 else rf" \times {notation.factor(targets, t.digits or 4)}"
    chance = _short_of_one(at, x)
    chance = f"({chance})" if chance.startswith("1 - ") else chance
    return rf"{g.at(at)} \times ({chance}{scale} - {t[at]})"


def _cross_entropy(x: ex.Tensor, t: ex.Tensor) -> ex.Tensor:
    """A wrong answer adds nothing, even with a score of −∞."""
    surprise = ex.log(ex.total(ex.exp(x - ex.largest(x)))) - (x - ex.largest(x))
    return ex.total(ex.where(t, t * surprise, 0))


cross_entropy = Operation(
    "cross_entropy",
    "cross-entropy",
    {"x": "*n", "t": "*n"},
    Rule(
        _cross_entropy,
        r"-\sum $t \odot \ln \mathrm{softmax}($x)",
        "The less probability the right answer was given, the larger the loss.",
        _surprise,
    ),
    {
        "x": Rule(
            lambda g, x, t: g * (probabilities(x) * ex.total(t) - t),
            r"$g \cdot (\mathrm{softmax}($x) - $t)",
            "Through softmax and cross-entropy together, the gradient is probability minus target.",
            _softmax_error,
        )
    },
    sign="loss",
)

policy_loss = replace(
    cross_entropy,
    name="policy_loss",
    title="policy loss",
    forward=replace(
        cross_entropy.forward,
        sentence="The target marks the pulled arm with its advantage: the reward that followed, less a"
        " baseline. The loss is minus the advantage times the log of that pull's probability.",
    ),
    backward={
        "x": replace(
            cross_entropy.backward["x"],
            formula=r"$g \cdot (\mathrm{softmax}($x) \sum $t - $t)",
            sentence="The policy gradient. Going against it makes a pull more likely if its advantage was"
            " positive, and less likely if it was negative.",
        )
    },
)

binary_cross_entropy = Operation(
    "binary_cross_entropy",
    "cross-entropy",
    {"x": "*n", "t": "*n"},
    Rule(
        lambda x, t: ex.total(ex.maximum(x, 0) - x * t + ex.log1p(ex.exp(-ex.absolute(x)))) / x.shape[-1],
        r"-$t \ln \sigma($x) - (1 - $t) \ln(1 - \sigma($x))",
        "The less probability the right answer was given, the larger the loss. Several outputs are averaged.",
        lambda at, x, t: f"-({summed(_log_likelihood, x[at[:-1]], t[at[:-1]])}){_per_output(x)}",
    ),
    {
        "x": Rule(
            lambda g, x, t: g * (logistic(x) - t) / x.shape[-1],
            r"$g \cdot (\sigma($x) - $t)",
            "Through sigmoid and cross-entropy together, the gradient is probability minus target.",
            lambda at, g, x, t: rf"{g.at(at)} \times (\sigma({x[at]}) - {t[at]}){_per_output(x)}",
        )
    },
    sign="loss",
)


def _log_likelihood(x: str, t: str) -> str:
    return rf"{t} \times \ln(\sigma({x})) + (1 - {t}) \times \ln(1 - \sigma({x}))"


def _per_output(x: Operand) -> str:
    return f" / {x.values.shape[-1]}" if x.values.shape[-1] > 1 else ""


def _gathered(over: str, axes: str, averaged: bool) -> Operation:
    """The losses of all time steps, or of all tokens, as one loss."""
    axis = 0 if axes.startswith("T") else -2
    share = " / $count" if averaged else ""

    def add_up(x: ex.Tensor, count: float) -> ex.Tensor:
        added = ex.total(x, axis)
        return ex.reshape(added, x.shape[1:] if axis == 0 else (*x.shape[:-2], 1)) / (
            count if averaged else 1
        )

    def hand_out(g: ex.Tensor, count: float) -> ex.Tensor:
        return (g if axis == 0 else ex.reshape(g, (*g.shape, 1))) / (count if averaged else 1)

    return Operation(
        f"{'mean' if averaged else 'sum'}_over_{over}s",
        "total loss",
        {"x": axes},
        Rule(
            add_up,
            r"\sum $x" + share,
            f"The losses of all {over}s are {'averaged' if averaged else 'added up'}.",
            lambda x, count: f"({summed(str, x[...])}) / {count[()]}" if averaged else summed(str, x[...]),
        ),
        {"x": Rule(hand_out, "$g" + share, f"Every {over}'s loss counts the same towards the total.")},
        options={"count": 3.0},
        sign="mean" if averaged else "Σ",
    )


OVER_STEPS = {averaged: _gathered("step", "T*1", averaged) for averaged in (False, True)}
OVER_TOKENS = {averaged: _gathered("token", "*n1", averaged) for averaged in (False, True)}
