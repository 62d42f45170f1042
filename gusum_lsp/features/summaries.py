"""Commands that show a summary of the document or of the selection."""

from typing import Any

from lsprotocol import types

import gusum
from gusum_lsp import views
from gusum_lsp.buffer import Buffer
from gusum_lsp.features.commands import Arguments, add_command
from gusum_lsp.positions import Span
from gusum_lsp.server import Server
from gusum_lsp.wire import to_span
from gusum_lsp.work.overview import Overview, summarize


def register(server: Server) -> None:
    add_command(server, "showSummary", show_summary)
    add_command(server, "summarizeSelection", summarize_selection)


async def show_summary(server: Server, buffer: Buffer, arguments: Arguments) -> dict[str, Any]:
    overview = buffer.overview or await server.scheduler.run(buffer, summarize)
    return _show(server, buffer, overview, arguments.range)


async def summarize_selection(
    server: Server, buffer: Buffer, arguments: Arguments
) -> dict[str, Any]:
    if not arguments.range or arguments.range.start == arguments.range.end:
        raise gusum.InputError("select some text first")
    overview = await server.scheduler.run(buffer, summarize, to_span(arguments.range), "Selection")
    return _show(server, buffer, overview, arguments.range)


def _show(
    server: Server, buffer: Buffer, overview: Overview, where: types.Range | None
) -> dict[str, Any]:
    if not overview.sentences:
        raise gusum.InputError("no prose to summarize")
    view = views.summary(buffer, overview)
    if server.editor.can.views:
        server.protocol.notify("gusum/summary", view)
    else:
        # A message may get a single line, so a hover at the same place gives the whole.
        span: Span | None = to_span(where) if where else None
        buffer.shown = (span, overview) if span and buffer.is_fresh.is_set() else None
        server.editor.tell(" ".join(each.text for each in overview.sentences))
    return view
