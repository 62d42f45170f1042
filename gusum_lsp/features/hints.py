"""Inlay hints. By default they stand in for whichever of lenses and tokens the editor lacks."""

from lsprotocol import types

from gusum_lsp import wording
from gusum_lsp.positions import Place
from gusum_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_INLAY_HINT)(hints)


async def hints(server: Server, params: types.InlayHintParams) -> list[types.InlayHint]:
    can = server.editor.can
    buffer = await server.drawable(params.text_document.uri, asks_again=can.refreshes_hints)
    if not buffer or (display := buffer.settings.display).hints == "never":
        return []
    text, always = buffer.text, display.hints == "always"
    labels: list[tuple[Place, str]] = []
    if always or not can.lenses:
        if top := wording.summary_label(buffer):
            labels.append((text.line_end(0) if len(text.line(0)) < 60 else Place(0, 0), top))
        labels += [
            (part.anchor.start if part.is_topic else text.line_end(part.anchor.start.line), label)
            for part, label in wording.part_labels(buffer)
        ]
    if display.highlight and (always or not (can.tokens or can.views)):
        for sentence in buffer.key_sentences:
            labels += [(sentence.span.start, "★«"), (sentence.span.end, "»")]
    return [
        types.InlayHint(
            types.Position(*place),
            label,
            padding_left=label[0] in "≡›" and place.character > 0,
            padding_right=label[0] in "≡›" and place != text.line_end(place.line),
        )
        for place, label in sorted(labels, key=lambda each: each[0])
        if params.range.start <= types.Position(*place) <= params.range.end
    ]
