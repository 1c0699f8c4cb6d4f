"""The Torch back end on an NVIDIA GPU. Without one, these are skipped."""

import time

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal
from torch import nn

import simulator
from simulator.scene import library
from simulator.training.trainer import Goal
from simulator.training.worker import Worker
from tests.modules import ZOO, made

pytestmark = [
    pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA"),
    pytest.mark.filterwarnings("ignore::UserWarning"),
]


def on_gpu(sim):
    sim.change("training", backend="torch", device="cuda")
    return sim


def crowded_embedding():
    """Thousands of gradients are added to each row, so their order shows in the last bits."""
    torch.manual_seed(0)
    module = nn.Sequential(nn.Embedding(3, 16), nn.Linear(16, 3))
    return on_gpu(simulator.from_torch(module, torch.randint(3, (256, 40)), torch.randn(256, 40, 3)))


@pytest.mark.parametrize("name", library.names())
def test_a_scene_trains_as_on_numpy(name):
    here, there = simulator.load(name), on_gpu(simulator.load(name))
    here.train(3), there.train(3)
    assert_allclose(there.state.weights, here.state.weights, atol=1e-9)


@pytest.mark.parametrize("name", ZOO)
def test_an_imported_module_trains_as_on_numpy(name):
    here, there = simulator.from_torch(*made(name)), on_gpu(simulator.from_torch(*made(name)))
    here.train(3), there.train(3)
    assert_allclose(there.state.weights, here.state.weights, atol=1e-9)


def test_a_module_that_lives_on_the_gpu_is_imported():
    module, inputs, targets = (
        nn.LSTM(3, 4, batch_first=True).cuda(),
        torch.randn(2, 5, 3),
        torch.randn(2, 5, 4),
    )
    sim = simulator.from_torch(module, inputs.cuda(), targets.cuda())
    assert sim.loss == pytest.approx(
        nn.functional.mse_loss(module.cpu()(inputs)[0], targets).item(), rel=1e-5
    )


@pytest.mark.parametrize("make", [crowded_embedding, lambda: on_gpu(simulator.load("tiny-gpt"))])
def test_rewinding_and_going_on_from_a_file_give_the_same_bits(make, tmp_path):
    whole, stopped = make(), make()
    whole.train(40), stopped.train(17)
    stopped.save(tmp_path / "run.scene.json")
    resumed = simulator.load(tmp_path / "run.scene.json")
    resumed.train(23)
    assert_array_equal(resumed.state.weights, whole.state.weights)
    whole.go_to_step(stopped.step)
    assert_array_equal(whole.state.weights, stopped.state.weights)


def test_the_training_process_uses_it_too():
    sim, worker, reports = on_gpu(simulator.load("mlp-xor")), Worker(), []
    worker.start({0: (sim.setup, sim.journal.now.here, Goal(50))})
    while not (worker.has_died or (reports and reports[-1].finished)):
        time.sleep(0.05)
        reports += worker.reports()
    worker.close()
    sim.train(50)
    losses = np.concatenate([leg.record[:, 0] for report in reports for leg in report.legs.get(0, [])])
    assert_array_equal(losses, sim.run.losses[-50:])
