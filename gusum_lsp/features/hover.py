"""Hovers: a heading's or a link's summary, and why a key sentence was chosen."""

import asyncio
from contextlib import suppress
from functools import partial

from lsprotocol import types

import gusum
from gusum_lsp import wording
from gusum_lsp.buffer import Buffer
from gusum_lsp.formats import is_excluded
from gusum_lsp.positions import Place, Span
from gusum_lsp.server import Server
from gusum_lsp.wire import to_place, to_range
from gusum_lsp.work.linked import locate, summarize_linked
from gusum_lsp.work.overview import KeySentence, Overview, explain, summarize


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)


async def hover(server: Server, params: types.HoverParams) -> types.Hover | None:
    buffer = await server.drawable(params.text_document.uri, asks_again=True)
    if not buffer:
        return None
    place, markdown = to_place(params.position), server.editor.can.markdown
    version = buffer.version
    pages = []
    with suppress(gusum.GusumError, OSError):  # a link that cannot be read has no hover
        found = await _linked(server, buffer, place) or await _summary(server, buffer, place)
        if found and found[1].sentences:
            pages.append((found[0], wording.page(found[1], markdown=markdown)))
    if key := _key_sentence(buffer, place):
        role, sentence = key
        with suppress(gusum.GusumError):
            why = [*sentence.reasons] or await server.scheduler.run(buffer, explain, sentence.span)
            pages.append((sentence.span, wording.explanation(role, why, markdown=markdown)))
    if not pages or buffer.version != version:
        return None
    kind = types.MarkupKind.Markdown if markdown else types.MarkupKind.PlainText
    content = types.MarkupContent(kind, "\n\n---\n\n".join(page for _, page in pages))
    return types.Hover(content, to_range(pages[0][0]))


def _key_sentence(buffer: Buffer, place: Place) -> tuple[str, KeySentence] | None:
    roles = [
        *(("Key sentence", each) for each in buffer.key_sentences),
        *(("Key sentence of this part", part.key) for part in buffer.parts),
    ]
    return next((each for each in roles if each[1].span.holds(place)), None)


async def _summary(server: Server, buffer: Buffer, place: Place) -> tuple[Span, Overview] | None:
    if buffer.shown and buffer.shown[0].holds(place):
        return buffer.shown
    overview, text = buffer.overview, buffer.text
    if not (overview and buffer.digest):
        return None
    line = Span(Place(place.line, 0), text.line_end(place.line))
    for heading in buffer.digest.headings:
        span, extent = text.moved(heading.span), text.moved(heading.extent)
        if span and extent and span.start.line <= place.line <= span.end.line:
            if heading.title == overview.title:
                return line, overview
            return line, await server.scheduler.run(buffer, summarize, extent, heading.title)
    return (line, overview) if place.line == 0 and not server.editor.can.lenses else None


async def _linked(server: Server, buffer: Buffer, place: Place) -> tuple[Span, Overview] | None:
    for link in buffer.digest.links if buffer.digest else ():
        if (span := buffer.text.moved(link.span)) and span.holds(place):
            overview = await _summarize_target(server, buffer, link.target)
            return (span, overview) if overview else None
    return None


async def _summarize_target(server: Server, buffer: Buffer, target: str) -> Overview | None:
    scheduler, (name, _, fragment) = server.scheduler, target.partition("#")
    opened: Buffer | None = buffer
    options = scheduler.model.without_waiting(buffer.settings.options)
    if name:
        root = server.editor.root_of(buffer.path)
        path = await asyncio.to_thread(locate, name, buffer.path and buffer.path.parent, root)
        if not path or is_excluded(path, buffer.settings.display.exclude, root):
            return None
        opened = next((b for b in server.buffers.values() if b.path == path and b.format), None)
        if not opened:
            lane = scheduler.lane(path.stat().st_size, is_urgent=False)
            return await lane.run(partial(summarize_linked, path, options, fragment))
    return await scheduler.run(opened or buffer, summarize_linked, options, fragment)
