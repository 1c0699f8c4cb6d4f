"""GPT-2 from Python and from the command line, against transformers."""

import json
import shutil
import sys
import tracemalloc

import numpy as np
import pytest

import simulator
from simulator.cli import main
from simulator.engine.errors import InputError
from simulator.engine.explain import explain
from simulator.engine.operands import Place
from simulator.engine.ticks import Cursor
from simulator.scene import restarts, selection
from tests.arithmetic import sides
from tests.gpt2.conftest import NAME, PROMPT
from tests.making import scene


def oracle(folder):
    from transformers import GPT2LMHeadModel

    return GPT2LMHeadModel.from_pretrained(folder, attn_implementation="eager").double().eval()


def assert_matches(sim, model):
    import torch

    ids = torch.tensor([sim.token_ids])
    model.zero_grad()
    theirs = model(ids, labels=ids, output_attentions=True)
    theirs.loss.backward()
    assert sim.loss == pytest.approx(theirs.loss.item(), rel=1e-5)
    np.testing.assert_allclose(sim.logits(), theirs.logits[0].detach(), atol=1e-4)
    np.testing.assert_allclose(sim.attention(), torch.cat(theirs.attentions).detach(), atol=1e-5)
    weights, gradients = sim.as_transformers(sim.weights()), sim.as_transformers(sim.gradients())
    assert gradients.keys() == dict(model.named_parameters()).keys()
    for name, parameter in model.named_parameters():
        np.testing.assert_array_equal(weights[name], parameter.detach(), name)
        np.testing.assert_allclose(gradients[name], parameter.grad, atol=2e-5, err_msg=name)


@pytest.fixture
def copied(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "weights")


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["tickgrad", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


def reconfigure(folder, **changes):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize("prompt", [PROMPT, "고양이 naïve\n<|endoftext|> the the the"])
def test_tokens_logits_attention_and_gradients_match(folder, prompt):
    from transformers import AutoTokenizer

    sim = simulator.from_gpt2(folder, prompt)
    assert sim.token_ids == AutoTokenizer.from_pretrained(folder)(prompt).input_ids
    assert_matches(sim, oracle(folder))


def test_tokens_are_shown_as_text(folder):
    assert simulator.from_gpt2(folder, "The cat\né").tokens == ["The", "␣cat", "↵", r"\xc3", r"\xa9"]


def test_one_token_predicts_the_next_and_has_no_loss(folder):
    import torch

    sim = simulator.from_gpt2(folder, "The")
    chances = oracle(folder)(torch.tensor([sim.token_ids])).logits[0, 0].softmax(-1)
    assert sim.next_tokens(1)[0][1] == pytest.approx(chances.max().item(), rel=1e-4)
    assert sim.loss == 0


def test_a_folder_as_older_versions_saved_it(copied):
    from safetensors.numpy import load_file, save_file

    tensors = load_file(copied / "model.safetensors")
    older = {name.removeprefix("transformer."): array.astype(np.float16) for name, array in tensors.items()}
    save_file(
        older | {"h.0.attn.bias": np.ones((1, 1, 40, 40))}, copied / "model.safetensors", {"format": "pt"}
    )
    (copied / "tokenizer.json").unlink()
    reconfigure(copied, activation_function="relu", scale_attn_weights=False)
    sim = simulator.from_gpt2(f'"{copied / "model.safetensors"}"', PROMPT + "<|endoftext|>")
    assert sim.tokens[-2:] == ["␣mat", "<|endoftext|>"]
    assert_matches(sim, oracle(copied))


def test_edits_match_and_undo(folder):
    sim, model = simulator.from_gpt2(folder, PROMPT), oracle(folder)
    before, token = sim.logits(), sim.token_ids[1]
    sim.set_weight("decoder2.self.W_K", (30, 5), 2.5)
    sim.set_weight("decoder.E", (token, 7), 9)
    sim.set_weight("decoder.E", (token, 7), -1.5)
    model.transformer.h[1].attn.c_attn.weight.data[5, 108 + 30] = 2.5
    model.transformer.wte.weight.data[token, 7] = -1.5
    assert_matches(sim, model)
    for _ in range(3):
        sim.undo()
    assert np.array_equal(sim.logits(), before) and not sim.is_modified
    for _ in range(3):
        sim.redo()
    sim.reset()
    assert np.array_equal(sim.logits(), before)
    sim.undo()
    sim.ask("the mat sat")
    assert_matches(sim, model)


def test_a_head_that_is_off_adds_nothing(folder):
    sim, model = simulator.from_gpt2(folder, PROMPT), oracle(folder)
    selection.switch_head(sim, "decoder1.self.head2.A")
    model.transformer.h[0].attn.c_proj.weight.data[12:24] = 0
    import torch

    np.testing.assert_allclose(
        sim.logits(), model(torch.tensor([sim.token_ids])).logits[0].detach(), atol=1e-4
    )


def test_stepping_ends_with_the_whole_gradient_and_its_numbers_add_up(folder):
    sim = simulator.from_gpt2(folder, PROMPT)
    checked = 0
    for index in range(1, len(sim.timeline)):
        sim.seek(Cursor(index, sim.timeline.size(index) // 3))
        if found := sides(explain(sim.moment, digits=9).numbers):
            assert found[0] == pytest.approx(found[1], rel=1e-3, abs=1e-6), sim.moment.tick
            checked += 1
    assert checked > 100
    sim.seek(Cursor(len(sim.timeline) - 1))
    graph, flat = sim.setup.graph, sim.flat_gradient
    for name in graph.spans:
        known = sim.moment[Place(name, gradient=True)]
        assert known.complete and known.done == graph[name].size
        np.testing.assert_allclose(known.values, graph.weight(flat, name), atol=1e-6)


def test_edits_and_prompts_keep_no_copies(folder):
    sim, held = simulator.from_gpt2(folder, PROMPT), []
    tracemalloc.start()
    for k in range(6):
        sim.set_weight("decoder.E", (k, 0), 1)
        sim.ask(PROMPT + " the" * (k % 2))
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert len(sim.journal.undoable) == 6 and held[5] - held[1] < sim.state.weights.nbytes


def test_a_scene_holds_only_the_edits_and_moves_with_its_folder(copied, tmp_path):
    sim = simulator.from_gpt2(copied, "the cat")
    sim.set_weight("decoder1.feed.W_H", (2, 3), 0.1)
    sim.set_numbers(Place("decoder.P"), {k: k / 7 for k in range(1000)})
    selection.switch_head(sim, "decoder1.self.head2.A")
    sim.seek(Cursor(40, 3))
    sim.save(tmp_path / "mine.scene.json")
    text = (tmp_path / "mine.scene.json").read_text()
    assert len(text) < 15_000 and json.loads(text)["edits"]["decoder1.feed.W_H"] == [[3, 4, 0.1]]
    (tmp_path / "elsewhere").mkdir()
    for name in ("weights", "mine.scene.json"):
        shutil.move(tmp_path / name, tmp_path / "elsewhere")
    again = simulator.load(tmp_path / "elsewhere" / "mine.scene.json")
    assert (again.prompt, again.cursor, again.is_modified) == ("the cat", Cursor(40, 3), False)
    assert np.array_equal(again.logits(), sim.logits())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"edits": {"decoder.E": [[0, 1, 0.5]]}}, "counted from 1"),
        ({"edits": {"decoder.E": [[1, 109, 0.5]]}}, "counted from 1"),
        ({"edits": {"decoder.E": [1, 1, 0.5]}}, "counted from 1"),
        ({"edits": {"decoder.E": [[1, 1, "nan"]]}}, "finite"),
        ({"edits": {"decoder.EE": []}}, "Did you mean “decoder.E”"),
        ({"held": [{"node": "decoder.E", "value": 0}]}, "unknown node"),
        ({"prompt": ""}, "Type a prompt"),
        ({"gpt2": {"name": "../x"}}, "needs a “folder”"),
        ({"gpt2": {"folder": "gone"}}, "is not there"),
        ({"gpt2": {"folder": "weights", "fingerprint": "0"}}, "other weights"),
    ],
)
def test_a_bad_scene_names_its_cause(copied, tmp_path, changes, message):
    (tmp_path / "a.json").write_text(json.dumps({"format": 1, "gpt2": {"folder": "weights"}} | changes))
    with pytest.raises(InputError, match=message):
        simulator.load(tmp_path / "a.json")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: reconfigure(path, model_type="bert"), "should be 'gpt2', not 'bert'"),
        (lambda path: reconfigure(path, n_embd=1600, n_layer=48), "million weights"),
        (lambda path: reconfigure(path, n_inner=51), r"c_fc.weight has shape \[108, 50\].*\[108, 51\]"),
        (lambda path: reconfigure(path, n_layer=3), "no tensor h.2"),
        (lambda path: reconfigure(path, layer_norm_epsilon=1e-6), "layer_norm_epsilon"),
        (lambda path: (path / "config.json").write_text("{"), "not valid JSON"),
        (lambda path: (path / "tokenizer.json").write_text("{"), "readable tokenizer"),
        (lambda path: (path / "model.safetensors").write_bytes(b"x" * 99), "damaged"),
        (lambda path: (path / "model.safetensors").rename(path / "pytorch_model.bin"), "can hold code"),
    ],
)
def test_a_bad_folder_names_its_cause(copied, damage, message):
    damage(copied)
    with pytest.raises(InputError, match=message):
        simulator.from_gpt2(copied)


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda sim: sim.train(1), "not trained"),
        (lambda sim: sim.reset(new_weights=True), "not trained"),
        (lambda sim: restarts.add_run(sim.journal), "not trained"),
        (lambda sim: sim.change("model", width=9), "own settings"),
        (lambda sim: sim.ask("the " * 41), "The limit is 40"),
        (lambda sim: sim.ask("\ud800"), "not valid text"),
        (lambda sim: sim.set_weight("decoder.E", (0, 108), 1), "outside"),
        (lambda sim: sim.set_weight("decoder.E", (0, 0), 1e39), "finite"),
        (lambda sim: sim.set_numbers(Place("tokens"), {0: 1}), "from the prompt"),
    ],
)
def test_what_is_refused_changes_nothing(folder, act, message):
    sim = simulator.from_gpt2(folder, PROMPT)
    before = sim.logits()
    with pytest.raises(InputError, match=message):
        act(sim)
    assert np.array_equal(sim.logits(), before) and not sim.is_modified


def test_an_ordinary_transformer_keeps_its_limit():
    with pytest.raises(InputError, match="the limit is 10,000,000"):
        scene({"kind": "transformer", "width": 768, "hidden": 3072, "blocks": 6}, {"task": "stories"})


def test_only_asking_downloads(hub, folder, tmp_path, command):
    path = tmp_path / "a.scene.json"
    path.write_text(json.dumps({"format": 1, "gpt2": {"name": NAME}, "prompt": PROMPT}))
    with pytest.raises(InputError, match="--download"):
        simulator.from_gpt2(NAME)
    for arguments in [("trace", path), ("gpt2", NAME, "--json")]:
        status, _, error = command(*arguments)
        assert status == 2 and f"tickgrad gpt2 {NAME} --download" in error
    assert not hub.asked
    status, out, _ = command("gpt2", NAME, "--download", "--prompt", PROMPT, "--json")
    assert status == 0 and json.loads(out)["loss"] == simulator.from_gpt2(folder, PROMPT).loss
    hub.asked.clear()
    assert simulator.load(path).loss == simulator.from_gpt2(NAME, PROMPT, download=True).loss
    assert not hub.asked


def test_a_download_that_cannot_work_says_why(hub):
    with pytest.raises(InputError, match="no public model"):
        simulator.from_gpt2("someone/else", download=True)
    hub.files["config.json"] = b'{"model_type": "bert"}'
    with pytest.raises(InputError, match="bert"):
        simulator.from_gpt2(NAME, download=True)
    assert "model.safetensors" not in hub.asked


def test_without_the_extra(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(InputError, match=r"tickgrad\[gpt2\]"):
        simulator.from_gpt2(folder)


def test_the_other_commands(folder, tmp_path, command, fonts):
    path = tmp_path / "a.scene.json"
    assert "file itself" in command("gpt2", folder, "--out", folder / "config.json")[2]
    assert command("gpt2", folder, "--prompt", PROMPT, "--out", path)[0] == 0
    sim, traced = simulator.load(path), json.loads(command("trace", path, "--json")[1])
    assert {tick["phase"] for tick in traced["ticks"]} == {"forward", "loss", "backward"}
    assert traced["gradients"]["decoder.E"] == sim.gradients()["decoder.E"].tolist()
    assert command("check", path)[0] == 0
    assert command("export", path, tmp_path / "a.png", "--tick", 9)[0] == 0 and (tmp_path / "a.png").exists()
    status, _, error = command("train", path, "--steps", 1, "--out", tmp_path / "b.json")
    assert status == 2 and "not trained" in error and not (tmp_path / "b.json").exists()
