"""Scenes for tests, made through the file format."""

from simulator.scene.document import read_scene
from simulator.scene.simulation import Simulation


def scene(model, data, training=None, **more):
    return Simulation(
        read_scene({"format": 1, "model": model, "data": data, "training": training or {}, **more})
    )


def random_data(rng, inputs, targets):
    return {"inputs": rng.normal(size=inputs).tolist(), "targets": rng.random(targets).tolist()}
