import argparse
import json
import os
import statistics
import sys
import tempfile
import timeit

from tests.bench import data, equations, exports, gpt2, importing, safety, soak, training, wide, window


def probe_ms():
    """A fixed piece of work. Shared machines change speed, and this shows how fast this one is just now."""
    return {"probe_ms": statistics.median(timeit.repeat("sum(range(100_000))", number=1, repeat=300)) * 1000}


BENCHMARKS = {
    "probe_ms": probe_ms,
    "start_s": window.start_s,
    "frame_ms": window.frame_ms,
    "tick_ms": window.tick_ms,
    "edit_ms": window.edit_ms,
    "rewind_ms": window.rewind_ms,
    "live_epochs": window.live_epochs,
    "large_open_s": window.large_open_s,
    "table_open_s": data.table_open_s,
    "memory_mb": window.memory_mb,
    "pause_ms": wide.pause_ms,
    "command_s": wide.command_s,
    "export_s": exports.export_s,
    "video_speed": exports.video_speed,
    "equations_ms": equations.equations_ms,
    "script_s": equations.script_s,
    "gpt2": gpt2.gpt2,
    "small_vs_torch": training.small_vs_torch,
    "large_vs_torch": training.large_vs_torch,
    "import_s": importing.import_s,
    "refuse_s": safety.refuse_s,
}
ON_REQUEST = {
    "kills": safety.kills,
    "fuzzed_scenes": safety.fuzzed_scenes,
    "soak": soak.soak,
}  # these are slow

parser = argparse.ArgumentParser(
    description="Figures go to standard output, and their details to standard error."
)
parser.add_argument("--json", action="store_true")
parser.add_argument("--only", choices=BENCHMARKS | ON_REQUEST, action="append")
parser.add_argument("--scene", action="append", help="instead of all bundled scenes and three imported ones")
options = parser.parse_args()

if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
with tempfile.TemporaryDirectory() as folder:
    os.environ["XDG_CONFIG_HOME"] = folder
    window.SCENES[:] = options.scene or window.SCENES + importing.imported_scenes(folder)
    figures = {}
    for name in options.only or BENCHMARKS:
        figures |= {key: round(float(value), 3) for key, value in (BENCHMARKS | ON_REQUEST)[name]().items()}
print(
    json.dumps(figures)
    if options.json
    else "\n".join(f"{name:<28} {value}" for name, value in figures.items())
)
