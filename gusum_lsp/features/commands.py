"""What all commands share: their one argument, and how their failures are reported."""

from collections.abc import Awaitable, Callable
from typing import Any

import attrs
from lsprotocol import converters, types

import gusum
from gusum_lsp.buffer import Buffer
from gusum_lsp.server import Server

_converter = converters.get_converter()


@attrs.define
class Arguments:
    uri: str | None = None
    position: types.Position | None = None
    range: types.Range | None = None
    text: str | None = None
    """A method's name, a query, or the sentence to go to."""


Command = Callable[[Server, Buffer, Arguments], Awaitable[Any]]


def add_command(server: Server, name: str, command: Command) -> None:
    async def execute(server: Server, *given: object) -> Any:
        try:
            arguments = _parsed(given)
            uri = arguments.uri or server.latest_uri
            await server.drawable(uri, asks_again=False)
            buffer = server.buffers.get(uri)
            if not buffer or not (buffer.digest or buffer.problem):
                raise gusum.InputError("this document is not open, is excluded, or is not prose")
            return await command(server, buffer, arguments)
        except gusum.GusumError as error:
            server.editor.tell(str(error), types.MessageType.Warning)
            return None

    server.command(f"gusum.{name}")(execute)


def _parsed(given: tuple[object, ...]) -> Arguments:
    if given and isinstance(given[0], str):  # typed after the command's name, as in Helix
        return Arguments(text=" ".join(map(str, given)))
    try:
        return _converter.structure(given[0] if given else {}, Arguments)
    except Exception:
        raise gusum.OptionError(
            "a command takes one object, with any of uri, position, range and text"
        ) from None
