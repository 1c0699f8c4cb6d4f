"""Each command loads only what it needs, so that `--help` is quick and only drawing loads Qt."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

import simulator
from simulator.cli import FIRST_SCENE, data, exporting, gpt2, weights
from simulator.cli.common import Json, Scene, load_scene, print_json, progress_bar
from simulator.engine.errors import InputError

app = typer.Typer(
    help="Step through neural networks one tick at a time. `tickgrad SCENE` opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

TOLERANCES = {"float64": 1e-9, "float32": 1e-4}


@app.command("open")
def open_window(scene: Scene = FIRST_SCENE) -> None:
    """Open the window. The word "open" may be left out."""
    simulator.show(simulator.load(scene))


app.command()(gpt2.gpt2)


@app.command()
def scenes(as_json: Json = False) -> None:
    """List the bundled scenes."""
    from simulator.scene.library import entries

    if as_json:
        print(json.dumps({"scenes": [entry._asdict() for entry in entries()]}))
    else:
        print(*(f"{entry.name:<21} {entry.title}" for entry in entries()), sep="\n")


@app.command()
def trace(scene: Scene, as_json: Json = False) -> None:
    """Print the next training step, tick by tick."""
    from simulator.cli.listing import tick_rows
    from simulator.training.setup import MOST_WEIGHTS

    sim = simulator.load(scene)
    sim.look(question=None, only_loss=None)
    if as_json:
        if (count := sim.setup.graph.weight_count) > MOST_WEIGHTS:
            raise InputError(f"cannot list {count:,} gradients. Leave it out, or use Python.", "--json")
        after = sim.setup.graph.named(sim.trace.scopes[-1]["w"])
        print_json(
            loss=sim.loss,
            step=sim.step,
            ticks=list(tick_rows(sim)),
            gradients=sim.gradients(),
            weights_after=after,
        )
        return
    print(f"{sim.title}: step {sim.step}, loss {sim.loss:.9g}")
    for row in tick_rows(sim):
        print(f"{row['tick']:>5}  {row['phase']:<8}  {row['block']:<26}  {row['name']} = {row['shown']}")


@app.command()
def train(
    scene: Scene,
    steps: Annotated[int, typer.Option(min=0, help="How many updates to make.")],
    out: Annotated[Path | None, typer.Option(help="Save the trained scene here.")] = None,
    backend: Annotated[Literal["numpy", "torch"] | None, typer.Option(help="Default: the scene's.")] = None,
    device: Annotated[
        Literal["cpu", "cuda", "mps"] | None, typer.Option(help="For the Torch back end.")
    ] = None,
    history: Annotated[bool, typer.Option(help="Without it, --out keeps only the final weights.")] = True,
    as_json: Json = False,
) -> None:
    """Train, with a progress bar. If it is stopped early, --out still gets the run so far."""
    sim = load_scene(scene, out)
    sim.setup.check_trainable()
    if out and not out.expanduser().resolve().parent.is_dir():
        raise InputError("its folder does not exist", str(out))
    wanted = {"backend": backend or (device and "torch"), "device": device}
    if changes := {
        key: value for key, value in wanted.items() if value not in (None, getattr(sim.setup.training, key))
    }:
        sim.change("training", **changes)
    try:
        with progress_bar(as_json) as bar:
            task = bar.add_task("Training", total=steps)
            sim.train(steps, lambda done: bar.advance(task, done))
    finally:
        if out:
            (sim if history else sim.without_history()).save(out)
    scores = {"training": sim.score()} | ({"held_out": sim.score(True)} if sim.setup.data.held_out else {})
    if as_json:
        print_json(
            loss=sim.loss,
            step=sim.step,
            weights=sim.weights(),
            **{part: each._asdict() for part, each in scores.items()},
        )
        return
    print(f"step {sim.step}, loss {sim.loss:.6g}")
    for part, each in scores.items():
        print(
            f"{part.replace('_', '-')} samples: loss {each.loss:.6g}"
            + ("" if each.accuracy is None else f", {each.accuracy:.1%} right")
        )


app.command()(weights.load)


@app.command()
def check(scene: Scene, as_json: Json = False) -> None:
    """Compare all gradients with PyTorch autograd. The status is 1 if they differ."""
    import numpy as np

    from simulator.interop.autograd import gradient_errors

    sim = simulator.load(scene)
    errors = {} if sim.setup.graph.changes else gradient_errors(sim)
    worst = float(np.max([0, *errors.values()]))
    agree = worst <= TOLERANCES[sim.setup.training.precision]
    if as_json:
        print_json(max_error=worst, errors=errors)
    elif errors:
        print(*(f"{name:<16} {error:.2e}" for name, error in errors.items()), sep="\n")
        print(
            f"The gradients {'agree with' if agree else 'differ from'} PyTorch's. Largest error: {worst:.2e}"
        )
    else:
        print("This model learns by its own rule, so it has no gradients to check.")
    raise typer.Exit(0 if agree else 1)


app.command()(exporting.export)
app.command()(exporting.mark)
app.command()(data.data)
