"""Penalties, clipping and optimisers, as stages that both the trainer and the ticks run."""

from simulator.engine import expression as ex
from simulator.engine.operands import summed
from simulator.engine.operation import Rule
from simulator.engine.update import Stage
from simulator.training.settings import Training

EPSILON = 1e-8  # PyTorch's

SYMBOLS = {
    "rate": r"\eta",
    "mu": r"\mu",
    "beta": r"\beta",
    "eps": r"\epsilon",
    "l1": r"\lambda_{1}",
    "l2": r"\lambda_{2}",
    "limit": "v",
    "norm": r"\|g\|",
    "count": "k",
    "velocity": "u",
    "mean": "m",
    "square": "s",
}
SETTINGS = ("rate", "mu", "beta", "eps", "l1", "l2", "limit")
MEMORY = {"velocity", "mean", "square", "count"}  # what an optimiser keeps from step to step

L1 = Stage(
    "g",
    Rule(
        lambda g, l1, w: g + l1 * ex.sign(w),
        r"$g + $l1 \cdot \mathrm{sign}($w)",
        "L1 pulls every weight towards 0 with the same force, so weak ones end there.",
    ),
    "L1 penalty",
    "backward",
)
L2 = Stage(
    "g",
    Rule(
        lambda g, l2, w: g + l2 * w,
        r"$g + $l2 \cdot $w",
        "L2 pulls each weight towards 0 in proportion to its size.",
    ),
    "L2 penalty",
    "backward",
)
FREEZE = Stage("g", Rule(lambda g, free: g * free, "", ""))
NORM = Stage(
    "norm",
    Rule(
        lambda g: ex.reshape(ex.sqrt(ex.total(g * g)), ()),
        r"\sqrt{\sum {$g}^{2}}",
        "The length of the whole gradient, over all weights at once.",
        lambda g: f"({summed(lambda each: each + '^{2}', g[:])})^{{0.5}}",
    ),
    "the gradient's length",
    "clip",
    one_number=True,
)
CLIP = Stage(
    "g",
    Rule(
        lambda g, limit, norm: g * (limit / ex.maximum(norm, limit)),
        r"$g \cdot \frac{$limit}{\max($norm, $limit)}",
        "A gradient longer than the limit v is shortened to v. Its direction stays the same.",
    ),
    "clipping",
    "clip",
)
SQUARE = Stage(
    "square",
    Rule(
        lambda square, beta, g: beta * square + (1 - beta) * (g * g),
        r"$beta \cdot $square + (1 - $beta) \cdot ($g)^{2}",
        "A running mean of the squared gradient says how steep this weight's direction has been.",
    ),
    "mean square",
)

OPTIMISERS = {
    "sgd": [
        Stage(
            "w",
            Rule(
                lambda w, rate, g: w - rate * g,
                r"$w - $rate \cdot $g",
                "Each weight takes a step against its gradient. The learning rate η sets how far.",
            ),
            "gradient descent",
        )
    ],
    "momentum": [
        Stage(
            "velocity",
            Rule(
                lambda velocity, mu, g: mu * velocity + g,
                r"$mu \cdot $velocity + $g",
                "The velocity keeps most of what it had, and gains this step's gradient.",
            ),
            "velocity",
        ),
        Stage(
            "w",
            Rule(
                lambda w, rate, velocity: w - rate * velocity,
                r"$w - $rate \cdot $velocity",
                "The weight moves with its velocity, so steady slopes add up and zigzags cancel.",
            ),
            "momentum step",
        ),
    ],
    "rmsprop": [
        SQUARE,
        Stage(
            "w",
            Rule(
                lambda w, rate, g, square, eps: w - rate * g / (ex.sqrt(square) + eps),
                r"$w - $rate \cdot \frac{$g}{\sqrt{$square} + $eps}",
                "Dividing by the usual steepness gives every weight a step of about the same size.",
            ),
            "RMSprop step",
        ),
    ],
    "adam": [
        Stage("count", Rule(lambda count: count + 1, "", "")),
        Stage(
            "mean",
            Rule(
                lambda mean, mu, g: mu * mean + (1 - mu) * g,
                r"$mu \cdot $mean + (1 - $mu) \cdot $g",
                "A running mean of the gradient says which way this weight has been pushed.",
            ),
            "mean gradient",
        ),
        SQUARE,
        Stage(
            "w",
            Rule(
                lambda w, rate, mean, square, mu, beta, count, eps: (
                    w - rate / (1 - mu**count) * mean / (ex.sqrt(square / (1 - beta**count)) + eps)
                ),
                r"$w - $rate \cdot \frac{$mean / (1 - {$mu}^{$count})}"
                r"{\sqrt{$square / (1 - {$beta}^{$count})} + $eps}",
                "Adam divides the mean by the usual steepness. Both started at 0, which step k corrects for.",
            ),
            "Adam step",
        ),
    ],
}

OWN_RULE = Stage(
    "w",
    Rule(
        lambda w, rate, g: w + rate * g,
        r"$w + $rate \cdot $g",
        "The change, times the learning rate η, is added.",
    ),
    "new weights",
)


def stages_for(training: Training, any_frozen: bool, own_rule: bool) -> tuple[Stage, ...]:
    freeze = [FREEZE] * any_frozen
    if own_rule:
        return (*freeze, OWN_RULE)
    penalties = [L1] * bool(training.l1) + [L2] * bool(training.l2)
    return (*penalties, *freeze, *[NORM, CLIP] * bool(training.clip), *OPTIMISERS[training.optimizer])


def rates(training: Training) -> dict[str, float]:
    """The settings that stages read. They are inputs, so changing one compiles nothing."""
    usual_decay = 0.99 if training.optimizer == "rmsprop" else 0.999
    return {
        "rate": training.learning_rate,
        "mu": training.momentum,
        "beta": usual_decay if training.decay is None else training.decay,
        "eps": EPSILON,
        "l1": training.l1,
        "l2": training.l2,
        "limit": training.clip or 0.0,
    }
