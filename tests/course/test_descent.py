"""What must hold in the chapter "Gradient descent"."""

import numpy as np
import pytest
import torch

import simulator
from simulator.engine.operands import Place
from simulator.scene import restarts
from simulator.training.surface import Surface, others_move, weight_path
from tests.course.runs import trained
from tests.oracles import optimiser_for, twin_of


@pytest.mark.parametrize("samples", [None, np.array([1, 3])])
def test_error_surface(samples):
    sim = simulator.load("error-surface")
    surface, twin = Surface(sim.setup, sim.state.weights, sim.view.surface, samples), twin_of(sim)
    surface.work()
    batch = twin.batch(sim.setup.data.training[slice(None) if samples is None else samples])
    with torch.no_grad():
        for row, column in np.ndindex(surface.heights.shape):
            twin.named["W1"].fill_(surface.xs[column])
            twin.named["b1"].fill_(surface.ys[row])
            assert surface.heights[row, column] == pytest.approx(twin(**batch).item())
    assert not others_move(sim.setup, sim.view.surface)


def test_learning_rate():
    crawls, converges, diverges = (
        trained("learning-rate", run.name) for run in simulator.load("learning-rate").runs
    )
    start = crawls.run.losses[0]
    assert start / 4 < crawls.loss < start and (np.diff(crawls.run.losses) < 0).all()
    assert np.abs(converges.flat_gradient).max() < 1e-5
    assert diverges.loss > 100 * start


def test_local_minima():
    ends = [trained("local-minima", name, steps=3000) for name in ("First start", "Second start")]
    assert ends[0].loss > 3 * ends[1].loss
    for sim in ends:
        here, lowest = sim.weights()["b1"], sim.loss
        nearby = sim.without_history()
        for angle in np.arange(0, 6.3, 0.3):
            moved = here + 0.1 * np.array([np.cos(angle), np.sin(angle)])
            nearby.set_numbers(Place("b1"), dict(enumerate(moved.tolist())))
            assert nearby.loss > lowest


def test_batch_sgd_minibatch():
    full = trained("batch-sgd-minibatch", "Full batch", steps=5000)
    assert np.abs(full.gradients()["b1"]).max() < 1e-9
    escaped = 0
    for seed in range(10):
        sim = simulator.load("batch-sgd-minibatch")
        start = sim.weights()["b1"]
        sim.change("training", seed=seed)  # which draws new weights, so the start is put back
        restarts.start_from(sim.journal, sim.view.surface, start)
        assert start.tolist() == full.run.checkpoints[0].state.weights[2:4].tolist()
        sim.train(660)
        escaped += sim.score().loss < 0.7 * full.loss
    assert escaped >= 8


@pytest.mark.parametrize("name", ["SGD", "Momentum", "RMSprop", "Adam"])
def test_optimizers(name):
    sim = trained("optimizers", name)
    path = weight_path(sim.run, sim.view.surface, sim.step)[:, 1:]
    sim.go_to_step(0)
    twin = twin_of(sim)
    optimiser = optimiser_for(twin)
    assert len(path) == 151
    for point in path:
        np.testing.assert_allclose(point, [twin.named["W1"].item(), twin.named["b1"].item()], atol=1e-7)
        optimiser.zero_grad()
        twin(**twin.batch(sim.setup.data.training)).backward()
        optimiser.step()
