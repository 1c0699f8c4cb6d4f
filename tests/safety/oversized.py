"""Scenes past each limit. Run as a program, it opens them with little memory and prints what it was told."""

import base64
import json
import sys
import time
import zlib
from pathlib import Path

import simulator
from simulator.engine.errors import InputError
from tests.safety.fixtures import content_of

ROOM = 100_000_000  # bytes, beyond what the program takes with a small scene open
SMALL = {"format": 1, "model": {"kind": "mlp", "layers": [2, 1]}, "data": {"task": "logic"}}
RECURRENT = {"kind": "recurrent", "hidden": 512}


def _zeros(*shape):
    """It really would unpack to 200 MB."""
    stream = zlib.compressobj(1)
    data = b"".join(stream.compress(bytes(10**6)) for _ in range(200)) + stream.flush()
    return {"shape": shape, "type": "float64", "zlib": base64.b64encode(data).decode()}


def write_all(folder):
    """Returns what each must be told."""
    bomb, module, saved = _zeros(12_500_000, 2), content_of("imported"), content_of("perceptron")
    module["model"]["network"]["weights"].append({"name": "huge", "shape": [16_000_000, 16_000_000]})
    saved["history"]["datasets"] += [{"task": "adding", "samples": 100_000, "length": 90}] * 50
    sections = {
        "weights": ({"model": {"kind": "mlp", "layers": [2, 4096, 4096, 1]}}, "limit is 10,000,000"),
        "units": ({"model": {"kind": "mlp", "layers": [2, 10**9, 1]}}, "4096"),
        "length": ({"model": RECURRENT, "data": {"task": "adding", "length": 5001}}, "5000"),
        "packed length": (
            {"data": {"inputs": bomb | {"shape": [1, 25_000_000, 1]}, "targets": [[1]]}},
            "limit is 5,000",
        ),
        "array": ({"data": {"task": "adding", "samples": 200_000, "length": 5000}}, "limit is 30,000,000"),
        "packed array": ({"data": {"inputs": bomb | {"shape": [10**9, 2]}}}, "limit is 30,000,000"),
        "all arrays": ({"weights": {f"W{k}": bomb for k in range(11)}}, "limit of 250,000,000"),
        "wrong shape": ({"weights": {"W1": bomb}}, "the model needs [1, 2]"),
        "values": ({"model": RECURRENT, "data": {"task": "adding", "length": 500}}, "limit is 50,000,000"),
        "operations": (
            {
                "model": {"kind": "recurrent", "layers": 4},
                "data": {"task": "adding", "length": 5000, "samples": 2},
            },
            "limit is 150,000",
        ),
        "equation": (
            {"model": {"kind": "formula", "equations": "(" * 900 + "x"}, "data": {"task": "none"}},
            "30",
        ),
        "nesting": ({"view": json.loads('{"a":' * 32 + "1" + "}" * 32)}, "limit is 32 levels"),
        "module": (module, "limit is 10,000,000"),
        "generated history": (saved, "history.datasets"),
    }
    for name, (content, _) in sections.items():
        (folder / f"{name}.json").write_text(json.dumps(SMALL | content))
    (folder / "brackets.json").write_text("[" * 1_000_000)
    (folder / "entries.json").write_bytes(b"[" + b"[]," * 15_000_001 + b"[]]")
    with (folder / "size.json").open("wb") as file:
        file.truncate(500_000_001)
    told = {"brackets": "limit is 32 levels", "entries": "limit of 30,000,000", "size": "limit of 500 MB"}
    return told | {name: message for name, (_, message) in sections.items()}


def _open_all(folder):
    import resource

    simulator.load("neuron")
    cap = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + ROOM
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    found = {}
    for path in folder.glob("*.json"):
        began = time.perf_counter()
        try:
            simulator.load(path)
        except (InputError, MemoryError) as error:
            found[path.stem] = repr(error), time.perf_counter() - began
    print(json.dumps(found))


def refusals(folder):
    """For each scene, its message and the seconds that it took."""
    import subprocess

    command = [sys.executable, "-m", __name__, str(folder)]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))


if __name__ == "__main__":
    _open_all(Path(sys.argv[1]))
