from dataclasses import replace

import simulator
from simulator.training.scoring import score


def trained(name, run=None, seed=None, steps=None):
    """A bundled scene, trained for as long as its Train button would."""
    sim = simulator.load(name)
    sim.go_to_step(0, [each.name for each in sim.runs].index(run) if run else 0)
    if seed is not None:
        sim.change("training", seed=seed)
    sim.train(steps or sim.view.plan.stop_after)
    return sim


def on_fresh_data(sim, shortest=0):
    """The score on newly drawn samples, without any that were trained on."""
    data = sim.setup.data
    fresh = sim.setup.task.changed(seed=99, held_out=0).generate()
    assert (fresh.vocabulary, fresh.classes) == (data.vocabulary, data.classes)
    seen = {sample.tobytes() for sample in data.training.inputs}
    unseen = fresh.training[
        [k for k, sample in enumerate(fresh.training.inputs) if sample.tobytes() not in seen]
    ]
    unseen = unseen[unseen.input_lengths >= shortest] if shortest else unseen
    assert len(unseen) >= 50
    return score(replace(sim.setup, data=replace(data, held_out=unseen)), sim.state.weights, held_out=True)
