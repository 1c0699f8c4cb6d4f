"""The LaTeX commands that formulas and captions may use, and the characters that they stand for."""

import re
import unicodedata

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega"
)


def _letter(prefix: str, name: str) -> str:
    return unicodedata.lookup(f"{prefix} {name.replace('ambda', 'amda')}")  # as Unicode spells it


GREEK = {"\\" + name: _letter("GREEK SMALL LETTER", name) for name in _GREEK.split()} | {
    "\\" + name: _letter("GREEK CAPITAL LETTER", name)
    for name in ("Delta", "Sigma", "Theta", "Phi", "Pi", "Omega")
}
LETTERS = GREEK | {"\\" + name: _letter("MATHEMATICAL ITALIC SMALL", name) for name in _GREEK.split()} | {
    r"\epsilon": "𝜖", r"\partial": "𝜕", r"\ell": "ℓ", r"\top": "⊤", r"\infty": "∞", r"\cdots": "⋯",
    r"\ldots": "…", r"\dots": "…", r"\|": "‖", r"\nabla": "∇", r"\%": "%", r"\{": "{", r"\}": "}",
    "*": "∗", "'": "′", "h": "ℎ",
}  # fmt: skip
BINARY = {"+": "+", "-": "−", r"\times": "×", r"\cdot": "⋅", r"\odot": "⊙", r"\pm": "±", r"\circ": "∘"}
RELATIONS = {
    "=": "=", ">": ">", "<": "<", r"\geq": "≥", r"\ge": "≥", r"\leq": "≤", r"\le": "≤", r"\neq": "≠",
    r"\in": "∈", r"\leftarrow": "←", r"\to": "→", r"\rightarrow": "→", r"\approx": "≈",
    r"\mid": "∣", r"\propto": "∝",
}  # fmt: skip
FUNCTIONS = {"\\" + name: name for name in ("tanh", "ln", "log", "exp", "max", "min", "sin", "cos")} | {
    r"\sum": "∑", r"\prod": "∏",
}  # fmt: skip
SPACES = {r"\,": 0.17, r"\;": 0.3, r"\quad": 1.0, r"\left": 0.0, r"\right": 0.0}
MATRICES = {"pmatrix": "()", "bmatrix": "[]"}
ALPHABETS = {
    r"\mathbb": dict(zip("CENPRZ", "ℂ𝔼ℕℙℝℤ", strict=True)),
    r"\mathcal": dict(zip("DLNO", "𝒟ℒ𝒩𝒪", strict=True)),
}
COMMAND = r"\\(?:begin|end)\{[a-z]+\}|\\[A-Za-z]+|\\."
COMMANDS = {
    *LETTERS, *BINARY, *RELATIONS, *FUNCTIONS, *SPACES,
    r"\frac", r"\sqrt", r"\text", r"\mathrm", r"\operatorname", r"\mathbf", r"\hat", r"\bar", r"\tilde",
    r"\mathbb", r"\mathcal", r"\\", *(rf"\{end}{{{kind}}}" for end in ("begin", "end") for kind in MATRICES),
}  # fmt: skip


def unknown_commands(formula: str) -> list[str]:
    words = r"\\text\{(?:\\text(?:backslash|asciicircum|asciitilde)\{\}|\\[{}$&#_%]|[^{}\\])*\}"
    return [each for each in re.findall(COMMAND, re.sub(words, "", formula)) if each not in COMMANDS]
