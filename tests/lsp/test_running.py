"""Settings, bad input, the first run, and the process's life."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest

import gusum
from lsp.client import editor, until

TEXT = (Path(__file__).parents[1] / "fixtures/tide_gauges.md").read_text("utf-8")
BOOK = TEXT * 150


async def test_settings_are_live_and_a_bad_one_spoils_no_other(tmp_path):
    (tmp_path / "gusum.toml").write_text("sentences = 2")
    async with editor() as client:
        uri = client.open(TEXT, (tmp_path / "a.md").as_uri())
        assert len(await client.summary(uri)) == 2
        client.configure(
            sentences=4, method="gusun", hilight=True, hints=[], section_lenses=False,
            embedder="sbert:a/b", vectors="a.bin", model_dir=".", exclude=7,
        )  # fmt: skip
        assert await client.summary(uri) == gusum.summarize(TEXT, sentences=4).text.split("\n")
        assert len(await client.titles(uri)) == 1
        said = "\n".join(client.messages)
        for part in ("mean 'gusum'", "mean 'highlight'", "ignored embedder", "ignored vectors"):
            assert said.count(part) == 1
        (tmp_path / "gusum.toml").write_text("broken = = =")
        changes = [{"uri": (tmp_path / "gusum.toml").as_uri(), "type": 2}]
        client.send(method="workspace/didChangeWatchedFiles", params={"changes": changes})
        assert await client.titles(uri)
        assert "cannot read these settings" in client.messages[-1]


async def test_malformed_messages_never_end_the_server(capfd):
    async with editor() as client:
        uri = client.open(TEXT)
        for junk in (
            b"Content-Length: 5\r\n\r\n{nope",
            b"Content-Length: 2\r\n\r\n[]",
            b"Content-Length: 2\r\n\r\n\xff\xfe",
            b"Content-Length: 99999999999999999999\r\n\r\n",
            b"no header at all",
        ):
            client.process.stdin.write(junk)
            assert await client.titles(uri)
        client.send(method="textDocument/didChange", params={"textDocument": 3})
        for method in ("textDocument/hover", "workspace/executeCommand", "no/such"):
            with pytest.raises(RuntimeError):
                await client.request(method, {"position": "here"})
        assert await client.run("longer", uri, range="wide") is None
        assert await client.run("changeMethod", uri, text="leed") is None
        assert "did you mean 'lead'" in client.messages[-1]
        assert await client.titles(client.open(TEXT + "\ud83c"))
        for odd in ("odd://[", "file:///a%00b/c.md", "file://[/c.md", ""):
            assert isinstance(await client.titles(client.open(TEXT, odd)), list)
        await client.request("shutdown")
        client.send(method="exit")
        assert await client.process.wait() == 0
    assert "Traceback" not in capfd.readouterr().err


async def test_a_book_is_analysed_apart_and_its_worker_ends_with_the_server():
    async with editor() as client:
        uri = client.open(BOOK)
        assert await client.titles(uri)
        for _ in range(5):
            client.edit(uri, at := BOOK.index("This proposal"), at, "Tides rise twice a day. ")
            await client.titles(client.open(TEXT))
        assert await client.summary(uri) == gusum.summarize(client.texts[uri]).text.split("\n")
        workers = psutil.Process(client.process.pid).children()
        assert workers
        client.process.kill()

    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await until(lambda: all(map(has_ended, workers)))


@pytest.mark.parametrize("is_reachable", [True, False])
async def test_the_first_run_has_lenses_while_the_model_is_fetched(tmp_path, is_reachable):
    folder, may_answer = gusum.download_model(), threading.Event()

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            may_answer.wait()
            self.send_response(200 if is_reachable else 503)
            self.end_headers()
            if is_reachable:
                with next(folder.rglob(self.path.rpartition("/")[2])).open("rb") as file:
                    shutil.copyfileobj(file, self.wfile)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        env = {
            "GUSUM_CACHE_DIR": str(tmp_path),
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        }
        try:
            async with editor(env=env) as client:
                uri = client.open(TEXT)
                assert await client.titles(uri)
                assert "(tfidf)" in (await client.run("showSummary", uri))["facts"]
                may_answer.set()
                steps = client.heard["$/progress"]
                await until(lambda: steps and steps[-1]["value"]["kind"] == "end")
                assert "Fetching the model" in steps[1]["value"]["message"]
                facts = (await client.run("showSummary", uri))["facts"]
                assert ("(static)" if is_reachable else "(tfidf)") in facts
                assert any("cannot fetch" in each for each in client.messages) != is_reachable
        finally:
            may_answer.set()
            hub.shutdown()
