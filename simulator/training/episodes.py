"""Playing a bandit. The episodes become the batch, and their rewards its targets: that is policy gradient."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from simulator.data.dataset import Samples
from simulator.engine.backends import reproducible
from simulator.engine.expression import Array
from simulator.training import randomness
from simulator.training.compiling import compiled, structure
from simulator.training.setup import Setup, State


class Episodes(NamedTuple):
    chances: Array  # [episode, arm]: of paying 1
    inputs: Array  # [episode, pull]: how much time has gone, which arm just paid, and which just did not
    pulled: Array  # [episode, pull], one-hot
    rewards: Array


def play(setup: Setup, weights: Array, rng: np.random.Generator) -> Episodes:
    """The weights stay fixed. All that the model learns about the arms, it reads from its own inputs.

    Each run of the model settles one more pull. A causal model cannot look ahead, so it may start from the
    last game's history and be done once that stands. After a small edit, that takes one run.
    """
    count, pulls, arms = setup.data.training.targets.shape
    graph, step = setup.graph, compiled(structure(setup, count, "maps"))
    step.load(setup, State(0, weights, {}))
    step.silence_noise()
    seen = next(node for node in graph.with_role("input") if node.source == "inputs")
    inputs, policy = (step.program[step.passes.values[node.name]] for node in (seen, graph[graph.output]))
    if seen.loop:
        inputs, policy = inputs.swapaxes(0, 1), policy.swapaxes(0, 1)
    inputs[:, 0], inputs[..., 0] = 0, np.arange(pulls) / pulls
    history, outcomes = inputs[:, 1:, 1:], np.eye(2 * arms)
    chances, (choosing, paying) = rng.random((count, arms)), rng.random((pulls, 2, count)).transpose(1, 2, 0)
    arm, is_causal = np.zeros((count, pulls), int), setup.model.is_causal
    history *= is_causal
    with reproducible():
        for t in range(pulls):
            step.program.run_what_changed()
            due = slice(t, None if is_causal else t + 1)
            arm[:, due] = (policy[:, due, :-1].cumsum(axis=-1) < choosing[:, due, None]).sum(axis=-1)
            paid = paying < np.take_along_axis(chances, arm, axis=1)
            told = outcomes[(arm + arms * ~paid)[:, :-1]]
            if is_causal and np.array_equal(history, told):
                break
            history[:, due] = told[:, due]
    return Episodes(chances, inputs.astype(float), np.eye(arms)[arm], paid.astype(float))


def played(setup: Setup, state: State) -> Setup:
    """`setup` with this step's episodes as its data.

    A target is the pulled arm times its advantage, so the cross-entropy is −advantage × ln π(arm). The
    advantage is the reward still to come, less a baseline that no pull can change.
    """
    episodes = play(setup, state.weights, randomness.generator(setup.training.seed, "episodes", state.step))
    richness = (episodes.chances.mean(axis=1) + episodes.chances.max(axis=1))[:, None] / 2
    advantage = (episodes.rewards - richness)[:, ::-1].cumsum(axis=1)[:, ::-1]
    advantage -= advantage.mean(axis=0)
    samples = Samples(episodes.inputs, episodes.pulled * advantage[..., None])
    return replace(setup, data=replace(setup.data, training=samples, played=False))


def mean_reward(setup: Setup, weights: Array, rounds: int = 8) -> float:
    rng = randomness.generator(setup.training.seed, "scoring episodes")
    return float(np.mean([play(setup, weights, rng).rewards.sum(axis=1) for _ in range(rounds)]))


def reward_readings(setup: Setup, weights: Array) -> dict[str, float]:
    _, pulls, arms = setup.data.training.targets.shape
    return {
        "model": mean_reward(setup, weights),
        "random": pulls / 2,
        "optimal": best_reward(((0, 0),) * arms, pulls),
    }


@cache
def best_reward(arms: tuple[tuple[int, int], ...], pulls: int) -> float:
    """What the Bayes-optimal policy expects, given each arm's wins and losses so far."""
    expected = [0.0]
    for k, (wins, losses) in enumerate(arms if pulls else ()):
        if k == 0 or arms[k - 1] != arms[k]:
            chance, others = (wins + 1) / (wins + losses + 2), arms[:k] + arms[k + 1 :]
            won, lost = (
                best_reward(tuple(sorted((*others, arm))), pulls - 1)
                for arm in [(wins + 1, losses), (wins, losses + 1)]
            )
            expected.append(chance * (1 + won) + (1 - chance) * lost)
    return max(expected)
