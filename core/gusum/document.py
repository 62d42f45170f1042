"""A document as sections, paragraphs and sentences, each with its span in the source."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gusum.blocks import Block

_WORDS_A_MINUTE = 230


@dataclass(slots=True)
class Sentence:
    text: str
    """The span without markup or hard wraps, and with control characters made visible."""
    start: int
    end: int
    line: int
    index: int
    words: int
    paragraph: int
    section: str
    """The title of its section."""
    block_span: tuple[int, int]
    """Where it is in the text of its paragraph's block."""
    page: int | None
    time: float | None
    """Seconds into the recording, in subtitles."""


class Paragraph(NamedTuple):
    start: int
    end: int
    line: int
    block: int
    section: int
    sentences: range


class Section(NamedTuple):
    """A heading and what follows it. Text before any heading is a section of level 0."""

    title: str
    level: int
    line: int
    start: int
    title_end: int
    end: int
    """Where it ends, its subsections included."""
    parent: int | None
    sentences: range
    """Its own sentences, up to the next heading of any level."""


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    text: str
    """What the spans refer to: the source, or the text extracted from a binary format."""
    source: str | None
    """The path or name that it was read from."""
    format: str
    language: str
    title: str
    blocks: Sequence[Block]
    sections: Sequence[Section]
    paragraphs: Sequence[Paragraph]
    sentences: Sequence[Sentence]
    words: int
    metadata: Mapping[str, str] = field(default_factory=dict)
    tldr: tuple[int, int] | None = None
    """The span of a TL;DR that GUSUM inserted, which is never summarized."""
    is_extracted: bool = False

    def __repr__(self) -> str:
        return f"<Document {self.source or self.title!r}: {len(self.sentences)} sentences>"

    @property
    def reading_minutes(self) -> int:
        return max(1, round(self.words / _WORDS_A_MINUTE))

    def sentences_in(self, start: int, end: int) -> range:
        """The indices of the sentences that overlap the span `start:end`."""
        first = bisect_right(self.sentences, start, key=lambda sentence: sentence.end)
        last = bisect_left(self.sentences, end, key=lambda sentence: sentence.start)
        return range(first, max(first, last))
