"""How long `from_torch` takes, and imported scenes for the window's benchmarks."""

import subprocess
import sys
import time
from pathlib import Path

import simulator


def import_s():
    """With PyTorch already loaded."""
    import torch
    from torch import nn

    torch.manual_seed(0)
    layer = nn.TransformerEncoderLayer(64, 4, 128, batch_first=True)
    modules = {"lstm": nn.LSTM(64, 64, 2, batch_first=True), "transformer": nn.TransformerEncoder(layer, 2)}
    inputs, targets = torch.randn(2, 16, 32, 64)
    seconds = {}
    for name, module in modules.items():
        start = time.perf_counter()
        simulator.from_torch(module, inputs, targets)
        seconds[f"import_s_{name}"] = time.perf_counter() - start
    return {"import_s": max(seconds.values())} | seconds


def imported_scenes(folder):
    """Another process makes them, so that the window is timed without PyTorch loaded."""
    subprocess.run([sys.executable, "-m", __name__, folder], check=True)
    return sorted(map(str, Path(folder).glob("imported-*")))


def _save_classroom_modules(folder):
    import torch
    from torch import nn

    torch.manual_seed(0)
    layer = nn.TransformerEncoderLayer(16, 2, 32, dropout=0, batch_first=True)
    modules = {
        "mlp": nn.Sequential(nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 32), nn.Tanh(), nn.Linear(32, 16)),
        "lstm": nn.LSTM(16, 16, 2, batch_first=True),
        "transformer": nn.TransformerEncoder(layer, 2),
    }
    for name, module in modules.items():
        inputs, targets = torch.randn(2, 8, 16) if name == "mlp" else torch.randn(2, 8, 10, 16)
        simulator.from_torch(module, inputs, targets).save(Path(folder) / f"imported-{name}.scene.json")


if __name__ == "__main__":
    _save_classroom_modules(sys.argv[1])
