"""Fetching and keeping the model, against a stand-in hub on this machine that serves the real files."""

import json
import os
import shutil
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import gusum
from samples import BREAD, pipe, program


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Files)
        self.folder, self.requests, self.fault = gusum.download_model(), [], None
        self.halfway, self.resume = threading.Event(), threading.Event()

    def handle_error(self, request, client_address):
        """A client that was killed is expected here."""


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append(self.path)
        if hub.fault == "down":
            return self.send_error(503)
        data = (hub.folder / self.path.split("/", 5)[5]).read_bytes()
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[:500_000])
        if hub.fault == "stall" and "onnx" in self.path:
            hub.halfway.set()
            hub.resume.wait(60)
        if hub.fault != "cut":
            self.wfile.write(data[500_000:][:: -1 if hub.fault == "corrupt" else 1])
        return None

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        server.expected = f"{gusum.summarize(BREAD)}\n"
        server.cache = tmp_path / "cache" / "minilm"
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("GUSUM_CACHE_DIR", str(tmp_path / "cache"))
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield server
        server.resume.set()
        server.shutdown()


def embedder_of_a_run():
    return json.loads(pipe("--to", "json", input=BREAD).stdout)["embedder"]


def test_eight_first_runs_fetch_once_and_then_never_again(hub):
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: pipe(input=BREAD), range(8)))
    assert {(run.returncode, run.stdout) for run in runs} == {(0, hub.expected)}
    assert (
        "".join(run.stderr for run in runs)
        == "gusum-tui: Fetching the model Xenova/all-MiniLM-L6-v2 (24 MB, once)\n"
    )
    assert pipe("--method", "gusum", "--wesm", input=BREAD).returncode == 0
    assert len(hub.requests) == 2
    assert not any(
        b"Sourdough" in path.read_bytes() for path in hub.cache.parent.rglob("*") if path.is_file()
    )


def test_without_network_tfidf_stands_in_but_nothing_asked_for_is_replaced(hub):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        done = pipe("--to", "json", "--wesm", input=BREAD, **nowhere)
        data = json.loads(done.stdout)
        assert (done.returncode, data["embedder"], data["wesm"], len(data["sentences"])) == (
            0,
            "tfidf",
            None,
            3,
        )
        assert "using the embedder tfidf" in done.stderr
        assert "no wesm" in done.stderr
        for asked in (["--method", "gusum"], ["--embedder", "static"]):
            done = pipe(*asked, input=BREAD, **nowhere)
            assert (done.returncode, done.stdout) == (1, "")
            assert "--download-model" in done.stderr.splitlines()[-1]


def test_failed_downloads_back_off_and_then_try_again(hub):
    hub.fault = "down"
    assert [embedder_of_a_run() for _ in range(3)] == ["tfidf"] * 3
    assert len(hub.requests) == 2
    hub.fault = None
    os.utime(hub.cache / "failed-downloads", (0, 0))
    assert embedder_of_a_run() == "static"


@pytest.mark.parametrize("fault", ["cut", "corrupt"])
def test_a_bad_download_is_not_kept(hub, fault):
    hub.fault = fault
    assert embedder_of_a_run() == "tfidf"
    assert not (hub.cache / "tokenizer.json").exists()


def test_killed_while_downloading_or_writing(hub):
    hub.fault = "stall"
    with subprocess.Popen(
        [program("gusum-tui"), "--download-model"], stderr=subprocess.DEVNULL
    ) as process:
        assert hub.halfway.wait(120)
        process.kill()
    hub.fault = None
    # This time it dies with the table written but not yet in its place.
    die = "import os, pathlib, gusum; keep = pathlib.Path.replace; pathlib.Path.replace = lambda a, b: os._exit(9) if 'table' in a.name else keep(a, b); gusum.download_model()"
    assert subprocess.run([program("python"), "-c", die]).returncode == 9
    assert list(hub.cache.glob("*.part"))
    assert pipe(input=BREAD).stdout == hub.expected
    assert not list(hub.cache.glob("*.part"))


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("static-1.table", lambda data: data[:9000] + bytes(4096) + data[13096:]),
        ("tokenizer.json", lambda data: data[:999]),
        ("onnx/model_quantized.onnx", lambda data: data[::-1]),
    ],
)
def test_a_damaged_cache_heals(hub, name, damage):
    shutil.copytree(hub.folder, hub.cache)
    whole = (hub.cache / name).read_bytes()
    (hub.cache / name).write_bytes(damage(whole))
    assert pipe("--method", "gusum", "--wesm", input=BREAD).returncode == 0
    assert (hub.cache / name).read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_replaced_by_a_temporary_one(hub, tmp_path, monkeypatch):
    hub.cache.parent.write_text("a file is in the way")
    (tmp_path / "run").mkdir(mode=0o700)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path / "run"))
    assert [pipe(input=BREAD).stdout for _ in range(2)] == [hub.expected] * 2
    assert len(hub.requests) <= 2


def test_a_model_folder_needs_no_network(hub, tmp_path):
    done = pipe("--model-dir", tmp_path, input=BREAD)
    assert (done.returncode, "lacks a whole tokenizer.json" in done.stderr) == (1, True)
    assert pipe("--model-dir", hub.folder, input=BREAD).stdout == hub.expected
    assert hub.requests == []
