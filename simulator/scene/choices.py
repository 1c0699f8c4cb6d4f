"""How the values of a setting are spelled for people."""

from simulator.engine.words import tr

_CAPITALS = set("rnn lstm gru sgd mse cpu cuda mps and or nand nor xor xnor".split())  # noqa: SIM905
_SPELLINGS = {
    "relu": "ReLU",
    "gelu": "GELU",
    "half_sse": "½ Σ error²",
    "cross_entropy": "Cross-entropy",
    "rmsprop": "RMSprop",
    "pytorch": "PyTorch",
    "numpy": "NumPy",
    "encoder_decoder": "Encoder-decoder",
    "scaled_dot": "Scaled dot",
    "best_only": "Hard: best only",
    "best_score": "Hard: best score",
}


def spelled(choice: str) -> str:
    return tr(
        _SPELLINGS.get(
            choice, choice.upper() if choice in _CAPITALS else choice.replace("_", " ").capitalize()
        )
    )


def written(setting: object) -> str:
    """As it would be typed."""
    if isinstance(setting, list | tuple):
        return ", ".join(map(written, setting))
    return f"{setting:.12g}" if isinstance(setting, float) else str(setting)
