"""Standard input and output, kept for the protocol alone."""

import io
import os
import re
from typing import BinaryIO

_LENGTH = re.compile(rb"content-length:[ \t]*(\d{1,9})\s*$", re.IGNORECASE)


class _Input(io.BufferedReader):
    def readline(self, size: int | None = -1, /) -> bytes:
        """Finds the next header after stray bytes, where pygls would never get back in step."""
        line = super().readline(size)
        match = _LENGTH.search(line[-64:])
        if match:
            return b"Content-Length: %b\r\n" % match[1]
        return b"Ignored\r\n" if line.strip() else line


def private_streams() -> tuple[BinaryIO, BinaryIO]:
    """Whatever a library or a worker process prints from now on goes to standard error."""
    reader, writer = _Input(io.FileIO(os.dup(0))), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return reader, writer
