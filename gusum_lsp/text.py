"""An open document's text, and where its parts have gone since it was last analysed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gusum_lsp.positions import Place, Span, index_of, width


class _Edit(NamedTuple):
    start: Place
    old_end: Place
    new_end: Place

    def moved(self, place: Place, *, is_end: bool) -> Place:
        """Text typed at either edge of a span stays outside it."""
        if place < self.start or (is_end and place == self.start):
            return place
        if place < self.old_end:
            return self.start if is_end else self.new_end
        if place.line == self.old_end.line:
            past = place.character - self.old_end.character
            return Place(self.new_end.line, self.new_end.character + past)
        return Place(place.line + self.new_end.line - self.old_end.line, place.character)


class Text:
    """Kept as lines of UTF-8, because `bytes.splitlines` ends lines just where LSP does."""

    def __init__(self, text: str, encoding: str) -> None:
        self.encoding = encoding
        self._lines = _split(_encoded(text))
        self._edits: list[_Edit] = []
        self.size = sum(map(len, self._lines))

    def __bytes__(self) -> bytes:
        return b"".join(self._lines)

    def line(self, number: int) -> str:
        return self._lines[number].rstrip(b"\r\n").decode() if number < len(self._lines) else ""

    def line_end(self, number: int) -> Place:
        return Place(number, width(self.line(number), self.encoding))

    def pieces(self, span: Span) -> Iterator[tuple[Place, str]]:
        """The text of `span`, line by line, each piece with its start."""
        for number in range(span.start.line, min(span.end.line + 1, len(self._lines))):
            line = self.line(number)
            first = span.start.character if number == span.start.line else 0
            if number == span.end.line:
                line = line[: index_of(span.end.character, line, self.encoding)]
            yield Place(number, first), line[index_of(first, line, self.encoding) :]

    def replace(self, span: Span, text: str) -> None:
        (start, head, _), (end, _, tail) = map(self._cut, sorted(span))
        self._splice(start, end, head, _encoded(text), tail)

    def replace_all(self, text: str) -> None:
        """Only the lines that differ count as edited."""
        old, new = self._lines, _split(_encoded(text))
        shared = min(len(old), len(new))
        first = next((at for at in range(shared) if old[at] != new[at]), shared - 1)
        kept = next((at for at in range(shared - first) if old[~at] != new[~at]), shared - first)
        last = Place(len(old) - kept, 0) if kept else self.line_end(len(old) - 1)
        tail = old[last.line] if kept else b""
        self._splice(Place(first, 0), last, b"", b"".join(new[first : len(new) - kept]), tail)

    def moved(self, span: Span) -> Span | None:
        """Where a span of the analysed text is now; None if it has been deleted."""
        start, end = span
        for edit in self._edits:
            start, end = edit.moved(start, is_end=False), edit.moved(end, is_end=True)
            if start >= end:
                return None
        return Span(start, end)

    def forget_edits(self) -> None:
        self._edits.clear()

    def _cut(self, place: Place) -> tuple[Place, bytes, bytes]:
        """The nearest real place, and its line's bytes before and after it."""
        if place.line >= len(self._lines):
            place = self.line_end(len(self._lines) - 1)
        line = self.line(place.line)
        before = line[: index_of(place.character, line, self.encoding)]
        head = before.encode()
        real = Place(place.line, width(before, self.encoding))
        return real, head, self._lines[place.line][len(head) :]

    def _splice(self, start: Place, end: Place, head: bytes, new: bytes, tail: bytes) -> None:
        # The line before is split again too: its CR may now meet an LF.
        first = max(start.line - 1, 0)
        opening = b"".join([*self._lines[first : start.line], head, new])
        lines = _split(opening + tail)
        if end.line + 1 < len(self._lines):
            lines.pop()
        self.size += sum(map(len, lines)) - sum(map(len, self._lines[first : end.line + 1]))
        self._lines[first : end.line + 1] = lines
        *full, rest = _split(opening)
        new_end = Place(first + len(full), width(rest.decode(), self.encoding))
        self._edits.append(_Edit(start, end, new_end))


def _encoded(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:  # U+FFFD is as wide as a lone surrogate in every encoding
        return re.sub("[\ud800-\udfff]", "\ufffd", text).encode()


def _split(data: bytes) -> list[bytes]:
    """Lines with their ends. The last has none, and may be empty."""
    lines = data.splitlines(keepends=True)
    return lines if data and not data.endswith((b"\r", b"\n")) else [*lines, b""]
