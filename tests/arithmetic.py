"""Evaluates a worked formula as it is written on screen."""

import math
import re

_REPLACEMENTS = [
    (r"\{\\times\}10\^\{(-?\d+)\}", r"e\1"),
    (r"\\times", "*"),
    (r"\\geq", ">="),
    (r"\\text\{,? (if|else) \}", r"\1"),
    (r"\\infty", "inf"),
    (r"\\mathrm\{(\w+)\}", r"\1"),
    (r"\}\{", "}/{"),
    (r"\\frac|\\", ""),
    (r"\^", "**"),
    (r"[{\[]", "("),
    (r"[}\]]", ")"),
]
_NAMES = {
    **vars(math),
    "ln": math.log,
    "sigma": lambda x: 1 / (1 + math.exp(-x)) if x > -700 else 0,
    "sign": lambda x: (x > 0) - (x < 0),
}


def sides(numbers):
    """Of "name = sum = answer": the sum's value and the answer. None if a long sum is shortened."""
    if r"\cdots" in numbers or r"\text{(held)}" in numbers:
        return None
    _, *parts = re.split(r" (?:=|\\mathrel\{\+\}=|\\leftarrow) ", numbers)
    for pattern, replacement in _REPLACEMENTS:
        parts = [re.sub(pattern, replacement, part) for part in parts]
    return eval(parts[0], dict(_NAMES)), eval(parts[-1], dict(_NAMES))
