"""The editor, as the server talks to it."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

import gusum
from gusum_lsp import views
from gusum_lsp.abilities import Abilities
from gusum_lsp.buffer import Buffer
from gusum_lsp.formats import path_of

_PATIENCE_SECONDS = 5


class Editor:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self.can = Abilities()
        self.initial_settings: dict[str, Any] = {}
        self.pushed_settings: dict[str, Any] = {}
        self.warned: set[str] = set()

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        # VS Code makes a link of [label](target) in a message, and the target may be a command.
        line = gusum.one_line(message).replace("](", "] (")
        self._server.window_show_message(types.ShowMessageParams(kind, f"GUSUM: {line}"))

    def warn_once(self, message: str) -> None:
        if message not in self.warned:
            self.warned.add(message)
            self.tell(message, types.MessageType.Warning)

    async def settings_for(self, uri: str) -> dict[str, Any]:
        asked: object = None
        if self.can.configuration:
            item = types.ConfigurationItem(scope_uri=uri, section="gusum")
            with suppress(JsonRpcException, TimeoutError, TypeError, ValueError):
                reply = self._server.workspace_configuration(types.ConfigurationParams([item]))
                [asked] = await asyncio.wait_for(asyncio.wrap_future(reply), _PATIENCE_SECONDS)
        current = asked if isinstance(asked, dict) and asked else self.pushed_settings
        return self.initial_settings | current

    def root_of(self, path: Path | None) -> Path | None:
        """The innermost workspace folder that holds `path`."""
        workspace = self._server.workspace
        uris = [workspace.root_uri or "", *(each.uri for each in workspace.folders.values())]
        roots = [root for root in map(path_of, uris) if root and path and root in path.parents]
        return max(roots, key=lambda root: len(root.parts), default=None)

    def redraw(self, buffer: Buffer) -> None:
        if self.can.views:
            self._server.protocol.notify("gusum/status", views.status(buffer))
        if self.can.refreshes_lenses:
            self._server.workspace_code_lens_refresh(None)
        if self.can.refreshes_tokens:
            self._server.workspace_semantic_tokens_refresh(None)
        if self.can.refreshes_hints:
            self._server.workspace_inlay_hint_refresh(None)
