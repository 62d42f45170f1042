"""What a parser returns: blocks of text without markup, each mapped back to the source."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from gusum.text.words import is_unspaced

BlockKind = Literal["heading", "paragraph", "item", "aside", "code", "table", "rule"]
MarkKind = Literal["code", "math", "emphasis", "strong", "strike", "link"]


class Mark(NamedTuple):
    """Inline markup, over `start:end` of a block's text."""

    kind: MarkKind
    start: int
    end: int
    source_start: int
    source_end: int
    target: str = ""


class Block:
    """A heading, paragraph or other block, which a parser fills piece by piece.

    Only the kinds `paragraph` and `item` are prose. An `aside` is text that is never summarized,
    such as a footnote or a table of contents. A `table` has a line for each row, with tabs
    between its cells.
    """

    __slots__ = (
        "_length", "_offsets", "_pieces", "_spans", "_text",
        "kind", "level", "marker", "marks", "quotes", "syntax",
    )  # fmt: skip

    def __init__(self, kind: BlockKind, level: int = 0, quotes: int = 0, marker: str = "") -> None:
        self.kind = kind
        self.level = level
        """A heading's level; for other blocks, how many lists they are inside."""
        self.quotes = quotes
        """How many block quotes it is inside."""
        self.marker = marker
        """The bullet or number, if the block opens a list item."""
        self.syntax = ""
        """The language of a code block."""
        self.marks: list[Mark] = []
        self._pieces: list[str] = []
        self._offsets: list[int] = []
        self._spans: list[tuple[int, int]] = []
        self._length = 0
        self._text: str | None = None

    def __len__(self) -> int:
        return self._length

    def __repr__(self) -> str:
        return f"Block({self.kind!r}, {self.text!r})"

    @property
    def is_prose(self) -> bool:
        return self.kind in ("paragraph", "item")

    @property
    def text(self) -> str:
        if self._text is None:
            self._text = "".join(self._pieces)
        return self._text

    @property
    def opening(self) -> str:
        """The start of the text, at no cost however long the rest is."""
        return "".join(piece[:60] for piece in self._pieces[:6])

    @property
    def last_character(self) -> str:
        return self._pieces[-1][-1] if self._pieces else ""

    @property
    def start(self) -> int:
        return self.source_span(0, self._length)[0]

    @property
    def end(self) -> int:
        return self.source_span(0, self._length)[1]

    def add(self, text: str, start: int, end: int | None = None) -> "Block":
        """Append `text`, which stands for `start:end` of the source (by default, verbatim)."""
        if text:
            self._pieces.append(text)
            self._offsets.append(self._length)
            self._spans.append((start, start + len(text) if end is None else end))
            self._length += len(text)
            self._text = None
        return self

    def wrap(self, at: int, following: str) -> None:
        """Join two hard-wrapped lines: with a space, except in scripts that have none."""
        if self._pieces and not (is_unspaced(self.last_character) and is_unspaced(following)):
            self.add(" ", at, at)

    def raise_if_power(self, tag: str, start: int, end: int) -> None:
        """Keep 10<sup>4</sup> from reading as 104."""
        if tag == "sup" and self.last_character.isdigit():
            self.add("^", start, end)

    def trim(self) -> None:
        """Take back a space that was added last, as before a mark that is left out."""
        if (
            self._pieces
            and self._pieces[-1] == " "
            and not (self.marks and self.marks[-1].end == len(self))
        ):
            del self._pieces[-1], self._offsets[-1], self._spans[-1]
            self._length -= 1
            self._text = None

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` is in the source, with the markup that it wholly contains."""
        first = bisect_right(self._offsets, start) - 1
        last = bisect_left(self._offsets, end) - 1
        low, high = self._source_offset(first, start), self._source_offset(last, end)
        if marks := self.marks:  # in the order in which they close
            for index in range(bisect_right(marks, start, key=_mark_end), len(marks)):
                mark = marks[index]
                if mark.end > end:
                    break
                if mark.start >= start:
                    low, high = min(low, mark.source_start), max(high, mark.source_end)
        return low, high

    def _source_offset(self, piece: int, offset: int) -> int:
        """Exact in a verbatim piece and at the ends of any other; in proportion between them."""
        start, end = self._spans[piece]
        return start + (offset - self._offsets[piece]) * (end - start) // len(self._pieces[piece])


def _mark_end(mark: Mark) -> int:
    return mark.end


class Extraction(NamedTuple):
    """A parser's result."""

    blocks: Sequence[Block]
    text: str | None = None
    """The extracted text that spans refer to, for a format without source offsets."""
    metadata: Mapping[str, str] = {}
    """Front matter and the like; `title` is the document's title."""
    pages: Sequence[int] = ()
    """The offset at which each page starts."""
    times: Sequence[tuple[int, float]] = ()
    """Offsets, each with the second at which its text is spoken."""
