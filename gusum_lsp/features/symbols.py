"""The outline: key sentences under their headings."""

from collections.abc import Iterator

from lsprotocol import types

from gusum_lsp.buffer import Buffer
from gusum_lsp.positions import Span
from gusum_lsp.server import Server
from gusum_lsp.wire import to_range
from gusum_lsp.wording import shortened

_NAME_WIDTH = 160
_MOST_SENTENCES = 500


def register(server: Server) -> None:
    options = types.DocumentSymbolOptions(label="GUSUM")
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, options)(symbols)


async def symbols(
    server: Server, params: types.DocumentSymbolParams
) -> list[types.DocumentSymbol] | list[types.SymbolInformation]:
    # The protocol has no refresh for symbols.
    buffer = await server.drawable(params.text_document.uri, asks_again=False)
    if not (buffer and buffer.settings.display.symbols):
        return []
    top: list[types.DocumentSymbol] = []
    flat = []
    open_headings: list[tuple[Span, str, list[types.DocumentSymbol]]] = []
    for span, extent, name, kind in sorted(_entries(buffer)):
        while open_headings and extent.end > open_headings[-1][0].end:
            open_headings.pop()
        _, parent, siblings = open_headings[-1] if open_headings else (None, None, top)
        children: list[types.DocumentSymbol] = []
        whole = to_range(extent)
        siblings.append(types.DocumentSymbol(name, kind, whole, to_range(span), children=children))
        location = types.Location(buffer.uri, whole)
        flat.append(
            types.SymbolInformation(location=location, name=name, kind=kind, container_name=parent)
        )
        open_headings.append((extent, name, children))
    return top if server.editor.can.nested_symbols else flat


def _entries(buffer: Buffer) -> Iterator[tuple[Span, Span, str, types.SymbolKind]]:
    for heading in buffer.digest.headings if buffer.digest else ():
        if heading.title:
            extent = Span(heading.extent.start, max(heading.extent.end, heading.span.end))
            yield heading.span, extent, heading.title, types.SymbolKind.Namespace
    for each in {*buffer.key_sentences[:_MOST_SENTENCES], *(part.key for part in buffer.parts)}:
        yield each.span, each.span, shortened(each.text, _NAME_WIDTH), types.SymbolKind.String
