"""How long `from_torch` takes, with PyTorch already loaded."""

import time

import simulator


def import_s():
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
