"""A passage drawn as terminal lines, with its markup, its key sentences and its matches."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

import gusum
from gusum_tui.browser.highlighting import colours
from gusum_tui.browser.passages import Passage
from gusum_tui.browser.tables import table_lines
from gusum_tui.browser.themes import Palette
from gusum_tui.browser.wording import counted
from gusum_tui.browser.wrapping import as_strip, cut, line_spans, spread
from gusum_tui.export import place

_READABLE_WIDTH = 100
# Terminals disagree on the width of a soft hyphen.
_ON_ONE_LINE = str.maketrans("\n\t\xad", "  \u200b")


class Line(NamedTuple):
    strip: Strip
    offset: int = 0
    """Where it starts in the text of its block."""
    sentences: Sequence[tuple[int, int]] = ()
    """Each sentence on the line, after the column at which it starts."""


class Match(NamedTuple):
    block: int
    start: int
    end: int


@dataclass
class Marking:
    """What is drawn over a document's text."""

    chosen: frozenset[int] = frozenset()
    cursor: int | None = None
    heat: Sequence[int] | None = None
    """Each sentence's rank, if the heat view is on."""
    kept: set[int] | None = None
    """The sentences that the zoom leaves, if it is on."""
    pattern: re.Pattern[str] | None = None
    match: Match | None = None


_Row = tuple[Text, int, Sequence[tuple[int, int]]]


class Painter:
    def __init__(
        self, document: gusum.Document, marking: Marking, palette: Palette, width: int
    ) -> None:
        self._document, self._marking, self._palette = document, marking, palette
        self._margin = " " * max(0, (width - _READABLE_WIDTH - 3) // 2)
        self._width = min(width - 3, _READABLE_WIDTH)

    def lines(self, passage: Passage, following: Passage | None) -> list[Line]:
        block, palette = self._document.blocks[passage.block], self._palette
        if passage.is_fold:
            hidden = counted(len(passage.sentences), "sentence") if passage.sentences else ""
            fold = Text(f"{self._margin}  ⋯ {hidden}", palette.muted + Style(italic=True))
            return [Line(as_strip(fold)), Line(Strip([]))]
        first, rest = self._indents(block, opens=passage.start == 0)
        lines: list[Line] = []
        for text, offset, spots in self._rows(passage, block, self._width - first.cell_len):
            is_key = any(sentence in self._marking.chosen for _, sentence in spots)
            gutter = Text(self._margin + ("▌ " if is_key else "  "), palette.accent)
            lead = Text.assemble(gutter, rest if lines else first)
            spots = [(column + lead.cell_len, sentence) for column, sentence in spots]
            lines.append(Line(as_strip(lead + Text.assemble(text)), offset, spots))
        if following and not self._runs_on(passage, following):
            lines.append(Line(Strip([]), passage.end))
        if where := self._new_place(passage):
            label = Text.assemble(f"{self._margin}  ", (f"{where} ┄┄", palette.muted))
            lines.insert(0, Line(as_strip(label), passage.start))
        return lines

    def _runs_on(self, passage: Passage, following: Passage) -> bool:
        block, after = (self._document.blocks[each.block] for each in (passage, following))
        is_tight = bool(block.marker and after.marker) and len(block) < 2 * self._width
        return not following.is_fold and (block is after or is_tight)

    def _new_place(self, passage: Passage) -> str:
        """The page or time, where it is not that of the paragraph before."""
        if not passage.sentences:
            return ""
        sentences, paragraphs = self._document.sentences, self._document.paragraphs
        opening = sentences[passage.sentences.start]
        if passage.start or not opening.paragraph:
            return place(opening)
        before = sentences[paragraphs[opening.paragraph - 1].sentences.start]
        return place(opening) if place(opening) != place(before) else ""

    def _indents(self, block: gusum.Block, *, opens: bool) -> tuple[Text, Text]:
        """What stands before the block's first line, and before its others."""
        depth = 0 if block.kind == "heading" else block.level
        marker = gusum.one_line(block.marker)[:8] + " " if block.marker else "  " * (depth > 0)
        outer = ("┃ " * block.quotes + "  " * (depth - 1))[: max(0, self._width // 3)]
        blank = " " * cell_len(marker)
        return (
            Text.assemble(
                (outer, self._palette.faint), (marker if opens else blank, self._palette.primary)
            ),
            Text.assemble((outer, self._palette.faint), blank),
        )

    def _rows(self, passage: Passage, block: gusum.Block, width: int) -> Iterator[_Row]:
        palette = self._palette
        source = gusum.visible(block.text[passage.start : passage.end])
        if block.kind == "rule":
            yield Text("─" * width, palette.faint), 0, ()
        elif block.kind == "code":
            yield from self._code(passage, block, source, width)
        elif block.kind == "table":
            table = self._marked(passage, block, source)
            header = None if passage.start else palette.strong
            for offset, line in table_lines(table, width, palette.faint, header):
                yield line, passage.start + offset, ()
        else:
            yield from self._prose(passage, block, source.translate(_ON_ONE_LINE), width)

    def _code(
        self, passage: Passage, block: gusum.Block, source: str, width: int
    ) -> Iterator[_Row]:
        code = Text(source)
        for name, start, end in colours(block, source):
            code.stylize(getattr(self._palette, name), start, end)
        self._mark_matches(code, passage)
        offset = passage.start
        for row in code.split("\n"):
            length = len(row)
            row.expand_tabs(4)
            spans = line_spans(row.plain, width - 2)
            for (start, _), line in zip(spans, cut(row, spans), strict=True):
                padded = spread(Text(" ") + line, Text(), width)
                padded.stylize_before(self._palette.code)
                yield padded, offset + min(start, length), ()
            offset += length + 1

    def _prose(
        self, passage: Passage, block: gusum.Block, source: str, width: int
    ) -> Iterator[_Row]:
        text = self._marked(passage, block, source)
        places = [(index, *self._span(index, passage)) for index in passage.sentences]
        if self._marking.kept is not None and places:
            text, places = self._without_folded(text, places, self._marking.kept)
        is_title = block.kind == "heading" and block.level <= 1
        spans = line_spans(text.plain, width - 2 * is_title)
        for (start, end), line in zip(spans, cut(text, spans), strict=True):
            if is_title:
                line = Text.assemble(" ", line, " ", style=self._palette.badge)
            spots = [
                (cell_len(text.plain[start : max(start, low)]), index)
                for index, low, high in places
                if low < end and high > start
            ]
            yield line, passage.start + start, spots

    def _span(self, sentence: int, passage: Passage) -> tuple[int, int]:
        start, end = self._document.sentences[sentence].block_span
        return start - passage.start, end - passage.start

    def _without_folded(
        self, text: Text, places: list[tuple[int, int, int]], kept: set[int]
    ) -> tuple[Text, list[tuple[int, int, int]]]:
        shorter, moved = Text(), []
        for index, start, end in places:
            if index in kept:
                moved.append((index, len(shorter), len(shorter) + end - start))
                shorter.append_text(text[start:end]).append(" ")
            elif not shorter.plain.endswith("⋯ "):
                shorter.append("⋯ ", self._palette.muted)
        return shorter, moved

    def _marked(self, passage: Passage, block: gusum.Block, source: str) -> Text:
        palette, text = self._palette, Text(source)
        if block.kind == "heading" and block.level > 1:
            text.stylize(
                (palette.primary if block.level == 2 else palette.secondary) + Style(bold=True)
            )
        elif block.kind == "aside":
            text.stylize(palette.muted)
        for index in passage.sentences:
            text.stylize(self._sentence_style(index), *self._span(index, passage))
        styles = {
            "code": palette.good,
            "math": palette.secondary,
            "emphasis": Style(italic=True),
            "strong": Style(bold=True),
            "strike": Style(strike=True),
            "link": palette.primary + Style(underline=True),
        }
        first = bisect_right(block.marks, passage.start, key=lambda mark: mark.end)
        for mark in block.marks[first : first + len(source)] if block.kind != "heading" else ():
            start, end = max(0, mark.start - passage.start), mark.end - passage.start
            text.stylize(styles[mark.kind], start, end)
        self._mark_matches(text, passage)
        return text

    def _sentence_style(self, index: int) -> Style:
        marking, palette = self._marking, self._palette
        is_current = index == marking.cursor
        if marking.heat is not None:
            step = len(palette.heat) * marking.heat[index] // len(marking.heat)
            return palette.heat[-1 - step] + Style(underline=is_current or None)
        if index in marking.chosen:
            return palette.current_key if is_current else palette.key
        return palette.current if is_current else Style.null()

    def _mark_matches(self, text: Text, passage: Passage) -> None:
        pattern, palette = self._marking.pattern, self._palette
        source = self._document.blocks[passage.block].text
        for found in pattern.finditer(source, passage.start, passage.end) if pattern else ():
            is_current = self._marking.match == (passage.block, *found.span())
            style = palette.current_match if is_current else palette.match
            text.stylize(style, found.start() - passage.start, found.end() - passage.start)
