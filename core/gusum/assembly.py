"""From a parser's blocks to a Document."""

from bisect import bisect_right
from collections.abc import Sequence

from gusum.blocks import Block, Extraction
from gusum.document import Document, Paragraph, Section, Sentence
from gusum.limits import MAX_BLOCKS, MAX_SENTENCES, MAX_TEXT_CHARACTERS, check_limit
from gusum.progress import track
from gusum.text.language import detect_language
from gusum.text.sentences import split_sentences
from gusum.text.visible import one_line, without_lone_returns
from gusum.tldr import set_tldr_aside

_UNSPLITTABLE = ("code", "math", "link")


def assemble(
    source: str, extraction: Extraction, name: str | None, format: str, language: str | None
) -> Document:
    text = source if extraction.text is None else extraction.text
    check_limit(len(text), MAX_TEXT_CHARACTERS, "characters")
    blocks = [block for block in extraction.blocks if block.text.strip()]
    check_limit(len(blocks), MAX_BLOCKS, "paragraphs")
    tldr = set_tldr_aside(text, blocks)
    language = language or detect_language([block.text for block in blocks if block.is_prose])
    builder = _Builder(text, extraction, language)
    for index, block in enumerate(track("Reading", blocks, len(blocks))):
        if block.kind == "heading":
            builder.add_heading(block)
        elif block.is_prose:
            builder.add_paragraph(index, block)
    sections = builder.closed_sections()
    return Document(
        text=text,
        source=name,
        format=format,
        language=language,
        title=one_line(extraction.metadata.get("title", "")) or _title(sections),
        blocks=blocks,
        sections=sections,
        paragraphs=builder.paragraphs,
        sentences=builder.sentences,
        words=sum(sentence.words for sentence in builder.sentences),
        metadata=extraction.metadata,
        tldr=tldr,
        is_extracted=extraction.text is not None,
    )


def _title(sections: Sequence[Section]) -> str:
    """The first heading, unless it is only the first of several alike."""
    headed = [section for section in sections if section.level]
    if not headed:
        return ""
    first = headed[0]
    is_top = all(other.level > first.level for other in headed[1:])
    return first.title if is_top or (first.level == 1 and first is sections[0]) else ""


class _Builder:
    def __init__(self, text: str, extraction: Extraction, language: str) -> None:
        self.sentences: list[Sentence] = []
        self.paragraphs: list[Paragraph] = []
        self._sections: list[Section] = []
        self._text = without_lone_returns(text)
        self._pages, self._times = extraction.pages, extraction.times
        self._language = language
        self._counted, self._line = 0, 1

    def add_heading(self, block: Block) -> None:
        start, end = block.source_span(0, len(block))
        self._open_section(one_line(block.text), max(block.level, 1), start, end)

    def add_paragraph(self, index: int, block: Block) -> None:
        whole = tuple((mark.start, mark.end) for mark in block.marks if mark.kind in _UNSPLITTABLE)
        splits = split_sentences(block.text, whole, self._language)
        if not splits:
            return
        if not self._sections:
            self._open_section("", 0, 0, 0)
        sentences, first = self.sentences, len(self.sentences)
        check_limit(first + len(splits), MAX_SENTENCES, "sentences")
        struck = [mark for mark in block.marks if mark.kind == "strike"][:100]
        paragraph, title = len(self.paragraphs), self._sections[-1].title
        for text, span, words in splits:
            start, end = block.source_span(*span)
            if start == end or any(
                mark.start <= span[0] and span[1] <= mark.end for mark in struck
            ):
                continue  # a parser could not place it, or its author withdrew it
            page = bisect_right(self._pages, start) if self._pages else None
            time = self._time_at(start) if self._times else None
            line = self._line_at(start)
            sentences.append(
                Sentence(
                    text, start, end, line, len(sentences), words,
                    paragraph, title, span, page, time,
                )
            )  # fmt: skip
        if len(sentences) == first:
            return
        opening, own = sentences[first], range(first, len(sentences))
        self.paragraphs.append(
            Paragraph(
                opening.start, sentences[-1].end, opening.line, index, len(self._sections) - 1, own
            )
        )

    def closed_sections(self) -> list[Section]:
        sections = self._sections
        still_open: list[int] = []
        for index, section in enumerate(sections):
            while still_open and not 0 < sections[still_open[-1]].level < section.level:
                closed = still_open.pop()
                sections[closed] = sections[closed]._replace(end=self._line_start(section.start))
            is_last = index + 1 == len(sections)
            stop = len(self.sentences) if is_last else sections[index + 1].sentences.start
            sections[index] = section._replace(
                parent=still_open[-1] if still_open else None,
                sentences=range(section.sentences.start, stop),
            )
            still_open.append(index)
        return sections

    def _open_section(self, title: str, level: int, start: int, title_end: int) -> None:
        line, own = self._line_at(start), range(len(self.sentences), 0)
        self._sections.append(
            Section(title, level, line, start, title_end, len(self._text), None, own)
        )

    def _line_start(self, heading: int) -> int:
        """Where the markup before a heading's title begins."""
        before = self._text[max(0, heading - 16) : heading]
        return heading - len(before) + len(before.rstrip("# \t"))

    def _line_at(self, offset: int) -> int:
        self._line += self._text.count("\n", self._counted, offset)
        self._counted = max(self._counted, offset)
        return self._line

    def _time_at(self, offset: int) -> float:
        return self._times[max(0, bisect_right(self._times, (offset, float("inf"))) - 1)][1]
