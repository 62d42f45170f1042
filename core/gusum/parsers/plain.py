"""Plain text: paragraphs, titles, lists and quotes, found from the layout alone."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gusum.blocks import Block, BlockKind, Extraction
from gusum.limits import MAX_BLOCKS, check_limit, check_nesting
from gusum.parsers.front_matter import split_front_matter
from gusum.parsers.lines import are_alike
from gusum.text.english import STOP_WORDS
from gusum.text.sentences import ends_sentence
from gusum.text.words import count_words

_LINE = re.compile(
    r"(?P<quotes>(?: {0,3}>)*+)(?P<indent>[^\S\n]*+)"
    r"(?:(?P<marker>[-*+•◦‣▪–]|\d{1,3}[.)]|\(?[a-z]\)|#{1,6})[^\S\n]++(?:\[[ xX]\] +)?)?"
    r"(?P<text>[^\n]*)\n?"
)
_RULE = re.compile(r"([-=~*_#^+])(?: ?\1){2,}")
_CODE = re.compile(r"[{};]$|^[$#}]|[=<>]=|\w\(.*\)(?::|$)| = |->|::|^(?:import|return|def) ")
_COLUMNS = re.compile(r"[^\s.!?:](?: {3,}|\t)\S|^-+ +-+|^[|+].*[|+]$|(?:\. ?){5,}\d+$")
_SPOKEN = re.compile(r"\d:\d\d|: [a-z]|: (?:I|We|You|It|Is|Are|Do|Can|Yes|No)\b")
_CONTENTS = re.compile(r"(?:table of )?contents:?", re.IGNORECASE)
_UNWRAPPED = 130
"""A line longer than this was not wrapped by hand."""


class _Line(NamedTuple):
    text: str
    start: int
    indent: int
    marker: str
    quotes: int

    @property
    def width(self) -> int:
        wide = 0 if self.text.isascii() else sum(each >= "\u3000" for each in self.text)
        return self.indent + len(self.text) + wide

    @property
    def ends_sentence(self) -> bool:
        return ends_sentence(self.text)


class PlainParser:
    extensions: tuple[str, ...] = (".txt", ".text")

    def parse(self, source: str) -> Extraction:
        metadata, body = split_front_matter(source)
        groups = list(_groups(source, body))
        widths = sorted(line.width for group in groups for line in group)
        width = max(55, widths[len(widths) * 9 // 10]) if widths else 0
        underlines: dict[str, int] = {}
        blocks: list[Block] = []
        for above, group in pairwise([[], *groups]):
            if _is_contents(above, group):
                blocks.append(_verbatim("aside", source, group))
            else:
                blocks += _blocks(source, group, width, underlines)
            check_limit(len(blocks), MAX_BLOCKS, "paragraphs")
        _mark_titles(blocks, len(underlines))
        return Extraction(blocks, metadata=metadata)


def _groups(source: str, start: int) -> Iterator[list[_Line]]:
    """The runs of lines between blank lines."""
    group: list[_Line] = []
    for number, match in enumerate(_LINE.finditer(source, start)):
        check_limit(number, 4 * MAX_BLOCKS, "lines")
        if text := match["text"].rstrip():
            quotes, marker = match["quotes"].count(">"), match["marker"] or ""
            check_nesting(quotes)
            indent = len(match["indent"].replace("\f", "").expandtabs(4))
            group.append(_Line(text, match.start("text"), indent, marker, quotes))
        elif group:
            yield group
            group = []
    if group:
        yield group


def _blocks(source: str, lines: list[_Line], width: int, levels: dict[str, int]) -> Iterator[Block]:
    if _is_verbatim(lines):
        yield _verbatim("code", source, lines)
        return
    line_by_line = len(lines) > 2 and all(line.ends_sentence for line in lines)
    block: Block | None = None
    for index, line in enumerate(lines):
        if _is_rule(line):
            block = None
            continue
        below = lines[index + 1] if index + 1 < len(lines) else None
        stands_alone = block is None or lines[index - 1].ends_sentence
        if line.marker.startswith("#"):
            block = None
            yield Block("heading", len(line.marker)).add(line.text, line.start)
        elif below and _is_rule(below) and stands_alone and _is_underlined(line, below):
            level = levels.setdefault(below.text[0], len(levels) + 1)
            yield Block("heading", level).add(line.text, line.start)
        elif block and not line_by_line and _continues(block, lines[index - 1], line, width):
            block.wrap(line.start, line.text[0])
            block.add(line.text, line.start)
        else:
            marker = line.marker if line.marker[-1:] in ".)" else "•"
            block = Block("item" if marker else "paragraph", bool(marker), line.quotes, marker)
            yield block.add(line.text, line.start)


def _verbatim(kind: BlockKind, source: str, lines: list[_Line]) -> Block:
    start = source.rfind("\n", 0, lines[0].start) + 1
    return Block(kind).add(source[start : lines[-1].start + len(lines[-1].text)], start)


def _is_contents(above: list[_Line], lines: list[_Line]) -> bool:
    """Whether these lines list a document's sections, under a title that says so."""
    titles = [lines[0], *above[:1]] if len(above) < 3 else lines[:1]
    is_titled = any(_CONTENTS.fullmatch(title.text) for title in titles)
    return is_titled and len(lines) > 2 and not any(line.text.endswith(".") for line in lines)


def _is_rule(line: _Line) -> bool:
    return (
        _RULE.fullmatch(line.text if len(line.marker) != 1 else line.marker + line.text) is not None
    )


def _is_underlined(line: _Line, rule: _Line) -> bool:
    return len(line.text) < 100 and not line.text.endswith(".") and " " not in rule.text


def _is_verbatim(lines: list[_Line]) -> bool:
    """Whether these lines are code or a table."""
    if any(len(line.text) > 200 for line in lines):
        return False
    odd = sum(
        not line.marker
        and (line.text[-1] == ":" or not line.ends_sentence or "...." in line.text)
        and bool(_CODE.search(line.text) or _COLUMNS.search(line.text))
        and sum(word in STOP_WORDS for word in line.text.split()) < 3
        for line in lines
    )
    return odd >= len(lines) / 2 and not (lines[-1].text.endswith(".") and odd < len(lines) * 0.6)


def _continues(block: Block, above: _Line, line: _Line, width: int) -> bool:
    """Whether the break between two lines is only a hard wrap."""
    last_word = above.text.rpartition(" ")[2]
    mid_sentence = last_word in STOP_WORDS or last_word.endswith(",")
    if line.quotes > above.quotes or are_alike(block.opening, line.text):
        return False
    if line.marker:  # a wrapped line may happen to begin with a number or a dash
        is_full = above.width > 0.75 * width and block.kind != "item" and not above.ends_sentence
        if is_full and mid_sentence and line.marker[0].isdigit() and line.marker[:-1] != "1":
            block.wrap(line.start, " ")
            block.add(line.marker, line.start - len(line.marker) - 1)
            return True
        return False
    if above.ends_sentence:
        starts_indented = line.indent > above.indent and not above.marker
        leaves_list = block.kind == "item" and line.indent <= above.indent and bool(above.marker)
        if starts_indented or leaves_list or above.width > _UNWRAPPED:
            return False
    elif mid_sentence or line.text[0].islower():
        return True
    room_for_next_word = above.width + min(len(line.text.partition(" ")[0]), 20) < 0.72 * width
    return not room_for_next_word


def _mark_titles(blocks: list[Block], underlined_levels: int) -> None:
    """A short line without a full stop, before a real paragraph, is a title."""
    for index, (block, following) in enumerate(pairwise(blocks)):
        opens = index == 0 and len(blocks) > 2 and _is_title(following) and _is_body(blocks[2])
        numbered = block.marker[:1].isdigit() and following.kind == "paragraph"
        if numbered and index and blocks[index - 1].kind == "item":
            continue
        if _is_title(block, numbered) and (opens or _is_body(following)):
            block.kind, block.marker = "heading", ""
            block.level = 1 if index == 0 else underlined_levels + 1 + (underlined_levels == 0)


def _is_title(block: Block, numbered: bool = False) -> bool:
    text = block.text
    return (
        (block.kind == "paragraph" or numbered)
        and len(text) <= 80
        and count_words(text) <= 12
        and text[-1] not in '.,;:!?。，、！？…"”'
        and not text[0].islower()
        and not _SPOKEN.search(text)
    )


def _is_body(block: Block) -> bool:
    if block.kind == "paragraph":
        return len(block) > 80 or ends_sentence(block.text)
    return block.kind in ("item", "code", "aside")
