"""Scenes as releases saved them, with the numbers that they gave then. These files are never rewritten."""

import json
import zlib
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parent / "format1"
NAMES = sorted(path.name.removesuffix(".scene.json") for path in FOLDER.glob("*.scene.json"))


def content_of(name):
    return json.loads((FOLDER / f"{name}.scene.json").read_bytes())


def placed(content, folder):
    """As a file in `folder`, beside the weights that the scene of GPT-2 names."""
    if isinstance(content, dict) and "gpt2" in content and not (folder / "tiny").exists():
        write_tiny_gpt2(folder / "tiny")
    (folder / "a.scene.json").write_text(json.dumps(content))
    return folder / "a.scene.json"


def write_tiny_gpt2(folder):
    from safetensors.numpy import save_file
    from tokenizers import Tokenizer, models, pre_tokenizers

    folder.mkdir()
    words = {word: k for k, word in enumerate(["?", "the", "cat", "sat", "on", "mat"])}
    tokenizer = Tokenizer(models.WordLevel(words, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    sizes = {"vocab_size": 6, "n_positions": 8, "n_embd": 4, "n_layer": 1, "n_head": 2, "n_inner": 4}
    (folder / "config.json").write_text(json.dumps({"model_type": "gpt2", **sizes}))
    layers = {"ln_f": (4,), "h.0.ln_1": (4,), "h.0.ln_2": (4,), "h.0.attn.c_attn": (4, 12)}
    layers |= dict.fromkeys(["h.0.attn.c_proj", "h.0.mlp.c_fc", "h.0.mlp.c_proj"], (4, 4))
    shapes = {"wte.weight": (6, 4), "wpe.weight": (8, 4)}
    for name, shape in layers.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[-1:]}

    def numbers(name, shape):  # exact in float32, and the same in every version of NumPy
        drawn = [zlib.crc32(f"{name} {k}".encode()) % 65 - 32 for k in range(np.prod(shape))]
        return np.float32(drawn).reshape(shape) / 32

    save_file({name: numbers(name, shape) for name, shape in shapes.items()}, folder / "model.safetensors")


def numbers_of(sim):
    """What a scene gives as it opens, at each stop, at each step of each run, and in further training."""
    found = {"step": sim.step, "loss": sim.loss, "cursor": [sim.cursor.position, sim.cursor.number]}
    found["gradient"] = [float(np.abs(each).sum()) for each in sim.gradients().values()]
    if hasattr(sim, "lesson"):
        from simulator.scene import exercises, stops

        found["stops"] = [stops.at_stop(sim, k).loss for k in range(len(sim.lesson.stops))]
        if sim.exercise.blanks:
            own = exercises.for_student(sim, sim.exercise.student)
            found["answers"] = [question.answer for question in exercises.questions(own)]
    found["losses"] = []
    for index, run in enumerate(sim.runs):
        for step in range(run.end + 1):
            sim.go_to_step(step, index)
            found["losses"].append(sim.loss)
    if sim.step:
        sim.train(2)
    found["trained"] = [float(np.abs(each).sum()) for each in sim.weights().values()]
    return found
