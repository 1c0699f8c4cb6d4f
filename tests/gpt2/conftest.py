"""A tiny GPT-2 that transformers writes, and a hub on this machine that serves it."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

NAME = "someone/tiny"
PROMPT = "The cat sat on the mat"


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    import torch
    from tokenizers import ByteLevelBPETokenizer
    from transformers import GPT2Config, GPT2LMHeadModel

    path, tokenizer = tmp_path_factory.mktemp("tiny"), ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([PROMPT] * 3, 300, show_progress=False, special_tokens=["<|endoftext|>"])
    tokenizer.save(str(path / "tokenizer.json"))
    tokenizer.save_model(str(path))
    sizes = {"n_positions": 40, "n_embd": 108, "n_layer": 2, "n_head": 9, "n_inner": 50}
    model = GPT2LMHeadModel(
        GPT2Config(vocab_size=tokenizer.get_vocab_size(), bos_token_id=0, eos_token_id=0, **sizes)
    )
    torch.manual_seed(0)
    for parameter in model.parameters():  # biases and gains too, or a mix-up of two would go unseen
        torch.nn.init.normal_(parameter, std=0.3)
    model.save_pretrained(path)
    return path


class Hub(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {path.name: path.read_bytes() for path in folder.iterdir()}
        self.asked = []
        self.flowing = threading.Event()  # while it is clear, the weights stop halfway
        self.flowing.set()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        name = self.path.rpartition("/")[2]
        known = self.path.startswith(f"/{NAME}/")
        content = self.server.files.get(name, b"") if known else b""
        self.server.asked.append(name)
        self.send_response(200 if content else 404)
        self.send_header("X-Error-Code", "" if content else "EntryNotFound" if known else "RepoNotFound")
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def do_GET(self):
        content = self.do_HEAD()
        self.wfile.write(content[: len(content) // 2])
        if self.path.endswith("safetensors"):
            self.server.flowing.wait(20)
        self.wfile.write(content[len(content) // 2 :])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(folder, tmp_path, monkeypatch):
    from huggingface_hub import constants

    server = Hub(folder)
    server.handle_error = lambda *_: None  # a cancelled download hangs up
    address = f"http://127.0.0.1:{server.server_port}"
    for key, value in {
        "ENDPOINT": address,
        "HUGGINGFACE_CO_URL_TEMPLATE": address + "/{repo_id}/resolve/{revision}/{filename}",
        "HF_HUB_CACHE": str(tmp_path / "cache"),
        "HF_HUB_OFFLINE": False,
        "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
        "HF_HUB_DISABLE_TELEMETRY": True,
        "DOWNLOAD_CHUNK_SIZE": 50_000,
    }.items():
        monkeypatch.setattr(constants, key, value)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.flowing.set()
    server.shutdown()
    server.server_close()
