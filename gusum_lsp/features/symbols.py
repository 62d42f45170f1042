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
    entries = sorted(_entries(buffer))
    if not server.editor.can.nested_symbols:
        return [
            types.SymbolInformation(types.Location(buffer.uri, to_range(extent)), name, kind)
            for _, extent, name, kind in entries
        ]
    top: list[types.DocumentSymbol] = []
    enclosing: list[tuple[Span, list[types.DocumentSymbol]]] = []
    for span, extent, name, kind in entries:
        while enclosing and extent.end > enclosing[-1][0].end:
            enclosing.pop()
        children: list[types.DocumentSymbol] = []
        symbol = types.DocumentSymbol(
            name, kind, to_range(extent), to_range(span), children=children
        )
        (enclosing[-1][1] if enclosing else top).append(symbol)
        enclosing.append((extent, children))
    return top


def _entries(buffer: Buffer) -> Iterator[tuple[Span, Span, str, types.SymbolKind]]:
    for heading in buffer.digest.headings if buffer.digest else ():
        if heading.title:
            extent = Span(heading.extent.start, max(heading.extent.end, heading.span.end))
            yield heading.span, extent, heading.title, types.SymbolKind.Namespace
    for each in {*buffer.key_sentences[:_MOST_SENTENCES], *(part.key for part in buffer.parts)}:
        yield each.span, each.span, shortened(each.text, _NAME_WIDTH), types.SymbolKind.String
