"""Training speed against eager PyTorch: the same weights, data and steps, in turns within one run."""

import sys
import time

import numpy as np

from tests.making import scene


def _sequences(samples, length, width):
    rng = np.random.default_rng(0)
    from simulator.scene.arrays import encode

    return {
        "inputs": encode(rng.normal(size=(samples, length, width))),
        "targets": encode(rng.normal(size=(samples, length, 2))),
    }


def _recurrent(cell, hidden, data, **training):
    model = {"kind": "recurrent", "cell": cell, "hidden": hidden, "shape": "many_to_many", "biases": "two"}
    return scene(model, data, {"loss": "mse", "over_time": "mean", "learning_rate": 0.02, **training})


def _ratio(name, sim, steps, rounds):
    import torch

    from tests.oracles import optimiser_for, twin_of

    twin = twin_of(sim)
    optimiser, setup = optimiser_for(twin), sim.setup
    batches = [twin.batch(setup.data.training[setup.batch(k)]) for k in range(setup.steps_per_epoch)]
    began = time.perf_counter()
    sim.train(1)
    preparation, ours, theirs, done = time.perf_counter() - began, [], {1: [], 2: []}, 0

    def torch_steps(count):
        nonlocal done
        began = time.perf_counter()
        for step in range(done, done + count):
            optimiser.zero_grad()
            twin(**batches[step % len(batches)]).backward()
            optimiser.step()
        done += count
        return time.perf_counter() - began

    torch_steps(1)
    for threads in (1, 2) * rounds:
        began = time.perf_counter()
        sim.train(steps)
        ours.append(time.perf_counter() - began)
        torch.set_num_threads(threads)
        theirs[threads].append(torch_steps(steps))
    for key, weights in sim.weights().items():
        np.testing.assert_allclose(weights, twin.part(key, torch.detach), atol=1e-6, err_msg=f"{name} {key}")
    ours, theirs = np.median(ours) / steps, min(map(np.median, theirs.values())) / steps
    print(
        f"  {name:<10} {ours * 1e6:9.0f} µs a step, PyTorch {theirs * 1e6:9.0f};"
        f" prepared in {preparation * 1e3:.0f} ms",
        file=sys.stderr,
    )
    return theirs / ours


def small_vs_torch():
    data = _sequences(8, 10, 4)
    batches = {"loss": "cross_entropy", "batch_size": 10, "shuffle": False, "learning_rate": 0.03}
    linear, steady = {"output": "linear"}, {"loss": "mse", "over_time": "mean", "learning_rate": 0.02}
    models = {
        "mlp": scene(
            {"kind": "mlp", "layers": [2, 8, 8, 1]},
            {"task": "spirals", "samples": 250, "held_out": 0},
            batches,
        ),
        **{cell: _recurrent(cell, 8, data) for cell in ("rnn", "lstm", "gru")},
        "transformer": scene(
            {"kind": "transformer", "form": "encoder_only", "width": 16, "heads": 2, "hidden": 32, **linear},
            data,
            steady,
        ),
        "wavenet": scene({"kind": "wavenet", **linear}, _sequences(4, 32, 4), steady),
    }
    ratios = {name: _ratio(name, sim, 500, 3) for name, sim in models.items()}
    mean = np.exp(np.mean(np.log(list(ratios.values()))))
    return {"small_vs_torch": mean} | {f"small_vs_torch_{name}": ratio for name, ratio in ratios.items()}


def large_vs_torch():
    data = _sequences(32, 100, 256)
    ratios = {cell: _ratio(cell, _recurrent(cell, 256, data), 3, 2) for cell in ("rnn", "lstm", "gru")}
    return {"large_vs_torch": min(ratios.values())} | {
        f"large_vs_torch_{name}": ratio for name, ratio in ratios.items()
    }
