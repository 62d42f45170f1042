"""The state that all features share."""

import os
import sys

from lsprotocol import types
from pygls.exceptions import FeatureRequestError
from pygls.lsp.server import LanguageServer

import gusum
from gusum_lsp.buffer import Buffer
from gusum_lsp.editor import Editor
from gusum_lsp.protocol import Protocol
from gusum_lsp.scheduler import HUGE_BYTES, Scheduler


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("gusum", gusum.__version__, protocol_cls=Protocol)
        self.buffers: dict[str, Buffer] = {}
        self.latest_uri = ""
        """The document last touched, for commands that name none."""
        self.editor = Editor(self)
        self.scheduler = Scheduler(self.editor, self.work_done_progress, self.buffers.values())

    async def drawable(self, uri: str, *, asks_again: bool) -> Buffer | None:
        """The buffer, if there is anything to show in it.

        An editor that will ask again gets the last analysis at once, moved with the edits since.
        For another, the reply is held until the new one is ready.
        """
        buffer = self.buffers.get(uri)
        if buffer and not (asks_again and (buffer.digest or buffer.text.size > HUGE_BYTES)):
            while not buffer.is_fresh.is_set():
                await buffer.is_fresh.wait()
        return buffer if buffer and buffer.digest else None

    def report_server_error(self, error: Exception, source: object) -> None:
        if source is not FeatureRequestError:  # a request's error is in its reply
            line = gusum.one_line(f"ignored a message that could not be handled: {error}")
            self.window_log_message(types.LogMessageParams(types.MessageType.Warning, line))

    def shutdown(self) -> None:
        """Ends at once. Threads would be waited for, and worker processes follow by themselves."""
        sys.stderr.flush()
        os._exit(0 if self.protocol.was_shut_down else 1)
