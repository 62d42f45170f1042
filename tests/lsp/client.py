"""A small editor that drives the real server process, for tests and benchmarks."""

import asyncio
import json
import os
import re
import shutil
import sys
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

SERVER = shutil.which("gusum-lsp", path=Path(sys.executable).parent)
PATIENCE = 120
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_REFRESH = {"refreshSupport": True}
_TOKENS = {"requests": {}, "tokenTypes": [], "tokenModifiers": [], "formats": ["relative"]}


class Editor:
    """Keeps its own copy of each text, and counts columns without the server's code."""

    def __init__(self, process, encoding, settings):
        self.process, self.encoding, self.settings = process, encoding, settings
        self.texts, self.versions = {}, {}
        self.heard = defaultdict(list)
        self._ids, self._replies = count(1), {}

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))

    async def request(self, method, params=None):
        reply = self._replies[id := next(self._ids)] = asyncio.Future()
        self.send(id=id, method=method, params=params)
        return await asyncio.wait_for(reply, PATIENCE)

    async def listen(self):
        while header := await self.process.stdout.readuntil(b"\r\n\r\n"):
            length = int(re.match(rb"Content-Length: (\d+)", header)[1])
            message = json.loads(await self.process.stdout.readexactly(length))
            if method := message.get("method"):
                self.heard[method].append(message.get("params"))
                if "id" in message:
                    self.send(id=message["id"], result=self._answer(method, message.get("params")))
            elif "error" in message:
                self._replies.pop(message["id"]).set_exception(RuntimeError(message["error"]))
            else:
                self._replies.pop(message["id"]).set_result(message.get("result"))

    def _answer(self, method, params):
        if method == "workspace/applyEdit":
            [change] = params["edit"]["documentChanges"]
            [edit], uri = change["edits"], change["textDocument"]["uri"]
            if change["textDocument"]["version"] != self.versions[uri]:
                return {"applied": False}
            self.edit(uri, *self.offsets(uri, edit["range"]), edit["newText"])
            return {"applied": True}
        answers = {
            "workspace/configuration": [self.settings],
            "window/showDocument": {"success": True},
            "window/showMessageRequest": {"title": "lead"},
        }
        return answers.get(method)

    def open(self, text, uri=None, language="markdown"):
        uri = uri or f"untitled:{next(self._ids)}"
        self.texts[uri], self.versions[uri] = text, 1
        document = {"uri": uri, "languageId": language, "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        return uri

    def edit(self, uri, start, end, new, whole=False):
        change = {"range": self.range(uri, start, end), "text": new}
        self.texts[uri] = self.texts[uri][:start] + new + self.texts[uri][end:]
        self.versions[uri] += 1
        params = {
            "textDocument": {"uri": uri, "version": self.versions[uri]},
            "contentChanges": [{"text": self.texts[uri]} if whole else change],
        }
        self.send(method="textDocument/didChange", params=params)

    def configure(self, **settings):
        self.settings = self.settings | settings
        self.send(method="workspace/didChangeConfiguration", params={"settings": None})

    def position(self, uri, offset):
        codec, unit = _UNITS[self.encoding]
        *lines, last = re.split(r"\r\n|\r|\n", self.texts[uri][:offset])
        return {"line": len(lines), "character": len(last.encode(codec)) // unit}

    def range(self, uri, start, end):
        return {"start": self.position(uri, start), "end": self.position(uri, end)}

    def offset(self, uri, position):
        codec, unit = _UNITS[self.encoding]
        *lines, rest = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|\Z)", self.texts[uri])[
            : position["line"] + 1
        ]
        before = rest.encode(codec)[: position["character"] * unit].decode(codec)
        return sum(map(len, lines)) + len(before)

    def offsets(self, uri, range):
        return self.offset(uri, range["start"]), self.offset(uri, range["end"])

    async def ask(self, feature, uri, **params):
        params["textDocument"] = {"uri": uri}
        return await self.request(f"textDocument/{feature}", params)

    async def titles(self, uri):
        return [lens["command"]["title"] for lens in await self.ask("codeLens", uri)]

    async def hover(self, uri, text):
        position = self.position(uri, self.texts[uri].index(text))
        found = await self.ask("hover", uri, position=position)
        return found and found["contents"]["value"]

    async def marked(self, uri):
        """The text under the semantic tokens, a string a token."""
        data, line, column, found = (await self.ask("semanticTokens/full", uri))["data"], 0, 0, []
        for down, right, length in zip(data[::5], data[1::5], data[2::5], strict=True):
            line, column = line + down, right + (0 if down else column)
            start, end = ({"line": line, "character": column + n} for n in (0, length))
            found.append(self.texts[uri][self.offset(uri, start) : self.offset(uri, end)])
        return found

    async def run(self, name, uri, **more):
        command = {"command": f"gusum.{name}", "arguments": [{"uri": uri, **more}]}
        return await self.request("workspace/executeCommand", command)

    async def summary(self, uri):
        return [each["text"] for each in (await self.run("showSummary", uri))["sentences"]]

    @property
    def messages(self):
        return [each["message"] for each in self.heard["window/showMessage"]]


async def until(condition):
    """The first true result of `condition`, which may return an awaitable."""
    async with asyncio.timeout(PATIENCE):
        while not (result := await r if asyncio.iscoroutine(r := condition()) else r):
            await asyncio.sleep(0.02)
    return result


@asynccontextmanager
async def editor(encoding="utf-16", *, refresh=False, lenses=True, root=None, env=None, **settings):
    """Without `refresh`, the server holds each reply until it describes the latest text."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        SERVER, "--stdio", stdin=pipe, stdout=pipe, env=os.environ | (env or {})
    )
    client = Editor(process, encoding, {"debounce": 0, "wesm": False} | settings)
    listening = asyncio.create_task(client.listen())
    refreshes = dict.fromkeys(("codeLens", "semanticTokens", "inlayHint"), _REFRESH)
    capabilities = {
        "general": {"positionEncodings": [encoding]},
        "window": {"workDoneProgress": True},
        "workspace": {"configuration": True, "workspaceEdit": {"documentChanges": True}}
        | (refreshes if refresh else {}),
        "textDocument": {
            "hover": {"contentFormat": ["markdown"]},
            "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        }
        | ({"codeLens": {}, "semanticTokens": _TOKENS} if lenses else {}),
    }
    try:
        params = {"capabilities": capabilities, "rootUri": root and root.as_uri()}
        await client.request("initialize", params | {"clientInfo": {"name": "Visual Studio Code"}})
        client.send(method="initialized", params={})
        yield client
    finally:
        process.stdin.close()
        await asyncio.wait_for(process.wait(), PATIENCE)
        with suppress(asyncio.IncompleteReadError):
            await listening
