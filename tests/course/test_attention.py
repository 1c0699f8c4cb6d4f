"""What must hold in the chapter "Attention and after"."""

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

import simulator


def test_attention_by_hand():
    """The example is Raimi Karim's "Illustrated: Self-Attention", without his rounding of the weights."""
    sim = simulator.load("attention-by-hand")
    value, scores = sim.trace.value, np.array([[2, 4, 4], [4, 16, 12], [4, 12, 10]])
    assert value("Q").tolist() == [[1, 0, 2], [2, 2, 2], [2, 1, 3]]
    assert value("K").tolist() == [[0, 1, 1], [4, 4, 0], [2, 3, 1]]
    assert value("V").tolist() == [[1, 2, 3], [2, 8, 0], [2, 6, 3]]
    assert_array_equal(value("S"), scores)
    assert_allclose(
        value("A"),
        [[0.063379, 0.46831, 0.46831], [6.0337e-06, 0.98201, 0.017986], [0.00029539, 0.88054, 0.11917]],
        rtol=1e-4,
    )
    assert_allclose(
        value("Z"),
        [
            [1.93662106, 6.68310531, 1.59506841],
            [1.99999397, 7.9639916, 0.05397641],
            [1.99970461, 7.75989225, 0.35838929],
        ],
        atol=1e-8,
    )
    sim.change("model", score="scaled_dot", weighing="raw_scores")
    assert_allclose(sim.trace.value("Z"), scores / 3**0.5 @ value("V"))


def test_self_attention():
    sim = simulator.load("self-attention")
    sim.change("data", text="A dog saw a bird, and the bird flew.")
    later = ~np.tri(9, dtype=bool)
    for weighing in ("softmax", "raw_scores"):
        sim.change("model", weighing=weighing)
        assert not sim.trace.value("A")[later].any() and sim.trace.value("A")[~later].all()
        assert not sim.trace.gradient("S")[later].any() and sim.trace.gradient("S")[1:, 0].all()
