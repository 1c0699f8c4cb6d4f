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
