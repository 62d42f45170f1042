"""Start-up, settings, and keeping open documents in step with the editor."""

from typing import Any

from lsprotocol import types

from gusum_lsp.abilities import Abilities
from gusum_lsp.buffer import Buffer
from gusum_lsp.formats import name_of, path_of
from gusum_lsp.server import Server
from gusum_lsp.text import Text
from gusum_lsp.wire import to_span

_SETTINGS_FILES = ("gusum.toml", "pyproject.toml")


def register(server: Server) -> None:
    server.feature(types.INITIALIZE)(initialize)
    server.feature(types.INITIALIZED)(watch_settings_files)
    server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(settings_changed)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(files_changed)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(changed)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(closed)


def initialize(server: Server, params: types.InitializeParams) -> None:
    server.editor.can = Abilities.of(params)
    options = params.initialization_options
    # Helix sends its settings here too, but those are asked for again and may change.
    if isinstance(options, dict) and not ("gusum" in options and server.editor.can.configuration):
        server.editor.initial_settings = _section(options) if "gusum" in options else options
    server.editor.pushed_settings = _section(options)


def watch_settings_files(server: Server, _: types.InitializedParams) -> None:
    if server.editor.can.watches_files:
        watchers = [{"globPattern": f"**/{name}"} for name in _SETTINGS_FILES]
        method = types.WORKSPACE_DID_CHANGE_WATCHED_FILES
        registration = types.Registration("settings", method, {"watchers": watchers})
        server.client_register_capability(types.RegistrationParams([registration]))


def settings_changed(server: Server, params: types.DidChangeConfigurationParams) -> None:
    server.editor.pushed_settings = _section(params.settings)
    server.scheduler.reconfigure_all()


def files_changed(server: Server, params: types.DidChangeWatchedFilesParams) -> None:
    if any(name_of(change.uri) in _SETTINGS_FILES for change in params.changes):
        server.scheduler.reconfigure_all()


def opened(server: Server, params: types.DidOpenTextDocumentParams) -> None:
    item, encoding = params.text_document, server.workspace.position_encoding
    _forget(server, item.uri)
    text = Text(item.text, getattr(encoding, "value", str(encoding)))
    language = getattr(item.language_id, "value", item.language_id)
    buffer = Buffer(item.uri, path_of(item.uri), language, item.version, text)
    server.buffers[item.uri], server.latest_uri = buffer, item.uri
    server.scheduler.update(buffer)


def changed(server: Server, params: types.DidChangeTextDocumentParams) -> None:
    if buffer := server.buffers.get(params.text_document.uri):
        for change in params.content_changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                buffer.text.replace(to_span(change.range), change.text)
            else:
                buffer.text.replace_all(change.text)
        buffer.version, server.latest_uri = params.text_document.version, buffer.uri
        server.scheduler.update(buffer, buffer.settings.display.debounce / 1000)


def closed(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    _forget(server, params.text_document.uri)


def _forget(server: Server, uri: str) -> None:
    if buffer := server.buffers.pop(uri, None):
        server.scheduler.stop(buffer)
        buffer.digest = None
        buffer.is_fresh.set()  # releases the replies held for it


def _section(settings: object) -> dict[str, Any]:
    section = settings.get("gusum") if isinstance(settings, dict) else None
    return section if isinstance(section, dict) else {}
