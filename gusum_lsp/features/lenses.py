"""The summary lens at the top, and a key-sentence lens on each substantial part."""

from lsprotocol import types

from gusum_lsp import wording
from gusum_lsp.positions import TOP, Place, Span
from gusum_lsp.server import Server
from gusum_lsp.wire import to_range


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_CODE_LENS)(lenses)


async def lenses(server: Server, params: types.CodeLensParams) -> list[types.CodeLens]:
    can, uri = server.editor.can, params.text_document.uri
    buffer = await server.drawable(uri, asks_again=can.refreshes_lenses)
    if not (buffer and buffer.digest):
        return []

    def lens(span: Span, title: str, tooltip: str, name: str, **more: object) -> types.CodeLens:
        title = title.replace("$(", "\\$(") if can.icons else title
        arguments = [{"uri": uri, **more}]
        command = types.Command(title=title, tooltip=tooltip, command=name, arguments=arguments)
        return types.CodeLens(to_range(span), command)

    top = wording.summary_label(buffer)
    found = [lens(TOP, top, buffer.digest.gist, "gusum.showSummary")] if top else []
    for part, label in wording.part_labels(buffer):
        line, key = Place(part.anchor.start.line, 0), part.key
        position = key.span.start._asdict()
        found.append(
            lens(Span(line, line), label, key.text, "gusum.goTo", position=position, text=key.text)
        )
    return found
