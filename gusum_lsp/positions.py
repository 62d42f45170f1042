"""Lines and columns as the protocol counts them, in any of its three encodings."""

import re
from bisect import bisect_right
from typing import NamedTuple

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Place(NamedTuple):
    line: int
    character: int


class Span(NamedTuple):
    start: Place
    end: Place

    def holds(self, place: Place) -> bool:
        return self.start <= place <= self.end


TOP = Span(Place(0, 0), Place(0, 0))


def width(text: str, encoding: str) -> int:
    """How many columns `text` takes."""
    codec, unit = _CODECS[encoding]
    return len(text) if text.isascii() else len(text.encode(codec)) // unit


def index_of(column: int, line: str, encoding: str) -> int:
    """The index in `line` of the character that holds `column`; at most the line's end."""
    codec, unit = _CODECS[encoding]
    return len(line.rstrip("\r\n").encode(codec)[: column * unit].decode(codec, "ignore"))


class LineIndex:
    """Converts between the engine's offsets and places. Only CR, LF and CRLF end a line."""

    def __init__(self, text: str, encoding: str) -> None:
        self._text, self._encoding = text, encoding
        line_end = "\r\n?|\n" if "\r" in text else "\n"
        self._starts = [0, *(match.end() for match in re.finditer(line_end, text))]

    def place(self, offset: int) -> Place:
        line = bisect_right(self._starts, offset) - 1
        return Place(line, width(self._text[self._starts[line] : offset], self._encoding))

    def span(self, start: int, end: int) -> Span:
        return Span(self.place(start), self.place(end))

    def offset(self, place: Place) -> int:
        if place.line >= len(self._starts):
            return len(self._text)
        start, end, *_ = *self._starts[place.line : place.line + 2], len(self._text)
        return start + index_of(place.character, self._text[start:end], self._encoding)
