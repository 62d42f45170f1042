"""Commands that change how one document is summarized, until it is closed."""

from functools import partial

from lsprotocol import types

import gusum
from gusum_lsp import wording
from gusum_lsp.buffer import Buffer
from gusum_lsp.features.commands import Arguments, add_command
from gusum_lsp.server import Server
from gusum_lsp.wire import to_span


def register(server: Server) -> None:
    add_command(server, "longer", partial(resize, direction=1))
    add_command(server, "shorter", partial(resize, direction=-1))
    add_command(server, "changeMethod", change_method)
    add_command(server, "setQuery", set_query)
    add_command(server, "toggleSections", toggle_sections)
    add_command(server, "reset", reset)
    server.feature("gusum/methods")(lambda _: method_names())


def method_names() -> list[str]:
    return [method.name for method in gusum.methods()]


async def resize(server: Server, buffer: Buffer, _: Arguments, *, direction: int) -> None:
    count = len(buffer.key_sentences)
    if not count:
        raise gusum.InputError(buffer.problem or "no summary to resize; see min-words")
    if buffer.options.sections:  # the length is that of each section's summary
        titles = [each.section for each in buffer.key_sentences]
        count = buffer.options.sentences or max(map(titles.count, set(titles)))
    await _change(server, buffer, sentences=max(1, count + direction * max(1, count // 5)))


async def change_method(server: Server, buffer: Buffer, arguments: Arguments) -> None:
    name = arguments.text
    if not name:
        choices = [types.MessageActionItem(each) for each in method_names()]
        menu = types.ShowMessageRequestParams(types.MessageType.Info, "GUSUM: method", choices)
        choice = await server.window_show_message_request_async(menu)
        name = choice.title if choice else None
    if name:
        await _change(server, buffer, method=name)


async def set_query(server: Server, buffer: Buffer, arguments: Arguments) -> None:
    """The query is the text given, else the selection. An empty one clears it."""
    query = arguments.text
    if query is None and arguments.range:
        query = " ".join(piece for _, piece in buffer.text.pieces(to_span(arguments.range)))
    await _change(server, buffer, query=gusum.one_line(query or "") or None)


async def toggle_sections(server: Server, buffer: Buffer, _: Arguments) -> None:
    await _change(server, buffer, sections=not buffer.options.sections)


async def reset(server: Server, buffer: Buffer, _: Arguments) -> None:
    buffer.changes.clear()
    await _change(server, buffer)


async def _change(server: Server, buffer: Buffer, **changes: object) -> None:
    gusum.check_names(buffer.options.updated(changes))
    buffer.changes |= changes
    buffer.quality = None
    server.editor.warned.clear()  # whoever asks again is told again
    server.scheduler.update(buffer)
    await server.drawable(buffer.uri, asks_again=False)
    if (overview := buffer.overview) and not server.editor.can.views:
        count = wording.counted(len(overview.sentences), "key sentence")
        server.editor.tell(f"{count} · {wording.facts(overview)}")
