"""Every command as a code action. They are source actions, which raise no light bulb."""

from collections.abc import Iterator
from itertools import islice

from lsprotocol import types

import gusum
from gusum_lsp.buffer import Buffer
from gusum_lsp.features.tuning import method_names
from gusum_lsp.server import Server
from gusum_lsp.wire import to_span

_KIND = "source.gusum"
_METHODS_WITHOUT_A_MENU = 3


def register(server: Server) -> None:
    options = types.CodeActionOptions(code_action_kinds=[_KIND])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)(actions)


async def actions(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    uri, only = params.text_document.uri, params.context.only
    server.latest_uri = uri
    await server.drawable(uri, asks_again=True)
    buffer = server.buffers.get(uri)
    if not buffer or (only and not {"source", _KIND} & {*only}):
        return []
    pieces = islice(buffer.text.pieces(to_span(params.range)), 10)
    is_selection = sum(len(piece) for _, piece in pieces) > 1  # Helix's cursor selects one
    found = []
    for title, name, text in _offers(buffer, is_selection, server.editor.can.menus):
        argument = {"uri": uri, "range": params.range} | ({} if text is None else {"text": text})
        command = types.Command(title=title, command=f"gusum.{name}", arguments=[argument])
        found.append(types.CodeAction(f"GUSUM: {title}", kind=_KIND, command=command))
    return found


def _offers(
    buffer: Buffer, is_selection: bool, has_menus: bool
) -> Iterator[tuple[str, str, str | None]]:
    if buffer.digest and buffer.digest.overview:
        options = buffer.options
        if is_selection:
            yield "Summarize the selection", "summarizeSelection", None
            yield "Use the selection as a query", "setQuery", None
        yield "Show the summary", "showSummary", None
        if gusum.format_tldr([], options.from_ or "") is not None:
            verb = "Update the" if buffer.digest.has_tldr else "Insert a"
            yield f"{verb} TL;DR", "insertTldr", None
        yield "Next key sentence", "nextKeySentence", None
        yield "Previous key sentence", "previousKeySentence", None
        yield "Longer summary", "longer", None
        yield "Shorter summary", "shorter", None
        scope = "the whole document" if options.sections else "each section"
        yield f"Summarize {scope}", "toggleSections", None
        if options.query:
            yield "Clear the query", "setQuery", ""
        if has_menus:
            yield "Change the method…", "changeMethod", None
        else:
            for name in method_names()[:_METHODS_WITHOUT_A_MENU]:
                if name != buffer.digest.overview.method:
                    yield f"Use the method {name}", "changeMethod", name
    if buffer.changes:
        yield "Reset to the settings", "reset", None
