"""Commands that move to a key sentence."""

from functools import partial

from lsprotocol import types

import gusum
from gusum_lsp.buffer import Buffer
from gusum_lsp.features.commands import Arguments, add_command
from gusum_lsp.positions import Place, Span
from gusum_lsp.server import Server
from gusum_lsp.wire import to_place, to_range
from gusum_lsp.work.overview import KeySentence


def register(server: Server) -> None:
    add_command(server, "goTo", go_to)
    add_command(server, "nextKeySentence", partial(step, forward=True))
    add_command(server, "previousKeySentence", partial(step, forward=False))


async def go_to(server: Server, buffer: Buffer, arguments: Arguments) -> types.Range:
    """Finds the sentence by its text, since the lens may be older than the last edit."""
    near = _cursor(arguments)
    known = [*(part.key for part in buffer.parts), *buffer.key_sentences]
    same = [each for each in known if each.text == arguments.text] or _some(known)
    nearest = min(same, key=lambda each: abs(each.span.start.line - near.line))
    return _reveal(server, buffer, nearest.span)


async def step(
    server: Server, buffer: Buffer, arguments: Arguments, *, forward: bool
) -> types.Range:
    """Goes round at the document's ends."""
    here, spans = _cursor(arguments), [each.span for each in _some([*buffer.key_sentences])]
    if forward:
        return _reveal(server, buffer, next((s for s in spans if s.start > here), spans[0]))
    return _reveal(server, buffer, next((s for s in spans[::-1] if s.start < here), spans[-1]))


def _cursor(arguments: Arguments) -> Place:
    position = arguments.position or (arguments.range and arguments.range.start)
    return to_place(position) if position else Place(0, 0)


def _some(sentences: list[KeySentence]) -> list[KeySentence]:
    if not sentences:
        raise gusum.InputError("no key sentences here; the document may be under min-words")
    return sentences


def _reveal(server: Server, buffer: Buffer, span: Span) -> types.Range:
    cursor = to_range(Span(span.start, span.start))
    server.window_show_document(
        types.ShowDocumentParams(buffer.uri, take_focus=True, selection=cursor)
    )
    return to_range(span)
