"""How long a large table takes from its file to a scene that shows its first tick."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

ROWS = 100_000
_TIMED = """
import sys, time, simulator
began = time.perf_counter()
simulator.from_data(sys.argv[1]).loss
print(time.perf_counter() - began)
"""


def write_tables(folder):
    """Twelve columns: a time, nine fractions, a count and a class. Once plain, once as saved in Germany."""
    rng = np.random.default_rng(0)
    times = (np.datetime64("2020-01-01T00:00") + 10 * np.arange(ROWS)).tolist()
    fractions, counts = rng.normal(size=(ROWS, 9)).round(4).tolist(), rng.integers(10**7, size=ROWS).tolist()
    plain, german = ([["time", *"abcdefghi", "count", "label"]] for _ in range(2))
    for time, row, count in zip(times, fractions, counts, strict=True):
        plain.append([str(time), *map(str, row), str(count), f"kind{count % 3}"])
        numbers = [str(each).replace(".", ",") for each in row]
        german.append(
            [f"{time:%d.%m.%Y %H:%M}", *numbers, f"{count:,}".replace(",", "."), f"Größe {count % 3}"]
        )
    (folder / "plain.csv").write_text("\n".join(map(",".join, plain)))
    (folder / "german.csv").write_bytes("\r\n".join(map(";".join, german)).encode("cp1252"))


def table_open_s():
    """In a new process, so loading the libraries counts."""
    with tempfile.TemporaryDirectory() as folder:
        write_tables(Path(folder))
        commands = [[sys.executable, "-c", _TIMED, path] for path in Path(folder).iterdir()]
        return {"table_open_s": max(float(subprocess.check_output(command)) for command in commands)}
