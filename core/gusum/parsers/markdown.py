"""Markdown: CommonMark with GitHub's extensions, front matter, math and wiki links."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyromark
from pyromark import Options

from gusum.blocks import Block, BlockKind, Extraction, Mark, MarkKind
from gusum.limits import MAX_BLOCKS, check_limit, check_nesting
from gusum.parsers.front_matter import split_front_matter
from gusum.parsers.lines import are_alike
from gusum.parsers.markdown_dialects import blanked, mask_dialects
from gusum.parsers.navigation import set_navigation_aside
from gusum.progress import report

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_OLD_FOOTNOTES  # unlike the new ones, marks that lack a definition too
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_MATH
    | Options.ENABLE_WIKILINKS
)
_MARKS: dict[str, MarkKind] = {
    "Emphasis": "emphasis",
    "Strong": "strong",
    "Strikethrough": "strike",
    "Link": "link",
}
_COMMENT_ONLY = re.compile(r"\s*<!--(?:[^-]++|-(?!->))*+(?:-->)?\s*")


class MarkdownParser:
    extensions: tuple[str, ...] = (".md", ".markdown", ".mdx", ".mdown", ".mkd", ".qmd", ".rmd")

    def parse(self, source: str) -> Extraction:
        metadata, body = split_front_matter(source)
        # What the front matter leaves must not indent the first line.
        lead = blanked(source[:body]).replace("\r", " ")[:-1] + "\n" * (body > 0)
        masked = mask_dialects(lead + source[body:])
        blocks = _Walker(source, masked).walk()
        set_navigation_aside(blocks)
        return Extraction(blocks, metadata=metadata)


def _code_point_offsets(text: str) -> Sequence[int]:
    """For each offset in the UTF-8 bytes of `text`, the offset in code points."""
    if text.isascii():
        return range(len(text) + 1)
    is_first_byte = np.frombuffer(text.encode() + b"\n", np.uint8) & 0xC0 != 0x80
    return (np.cumsum(is_first_byte, dtype=np.int32) - 1).data


def _label_of_broken_link(link: Any) -> tuple[str, str] | None:
    """`[label][gone]` is a link all the same, unlike `[text]` and `a[i][j]`."""
    is_link = link["link_type"] in ("Reference", "Collapsed") and len(link["reference"]) > 2
    return ("", "") if is_link else None


class _Walker:
    """Turns the parser's events into blocks."""

    def __init__(self, source: str, masked: str) -> None:
        self.source, self.masked = source, masked
        self.blocks: list[Block] = []
        self.block: Block | None = None
        self.lists: list[int | None] = []
        self.marker = ""
        self.quotes = self.footnotes = self.images = 0
        self.open_marks: list[tuple[Block, int, str]] = []

    def walk(self) -> list[Block]:
        offsets = _code_point_offsets(self.masked)
        handlers: dict[str, Callable[[Any, int, int], None]] = {
            "Text": self._text,
            "Start": self._start,
            "End": self._end,
            "Code": self._code,
            "InlineMath": self._math,
            "DisplayMath": self._display_math,
            "InlineHtml": self._inline_html,
            "FootnoteReference": self._footnote_mark,
            "TaskListMarker": self._task_box,
        }
        events: Any = pyromark.events_with_range(
            self.masked, options=_OPTIONS, broken_link_callback=_label_of_broken_link
        )
        for event, span in events:
            if type(event) is str:
                self._break(event, offsets[span["start"]], offsets[span["end"]])
                continue
            name, value = event.popitem()
            if handler := handlers.get(name):
                handler(value, offsets[span["start"]], offsets[span["end"]])
        return self.blocks

    def _open(self, kind: BlockKind, start: int, level: int = 0) -> Block:
        self.block = Block(kind, level or len(self.lists), self.quotes, self.marker)
        self.marker = ""
        self.blocks.append(self.block)
        if len(self.blocks) % 512 == 0:
            check_limit(len(self.blocks), MAX_BLOCKS, "paragraphs")
            report("Parsing", start, len(self.source))
        return self.block

    def _current(self, start: int) -> Block:
        """The open block. A tight list item has no event of its own to open one."""
        if self.block is not None:
            return self.block
        kind: BlockKind = "aside" if self.footnotes else "item" if self.lists else "paragraph"
        return self._open(kind, start)

    def _text(self, text: str, start: int, end: int) -> None:
        if not self.images:
            block = self._current(start)
            if block.kind == "code" and len(text) == end - start:
                text = self.source[start:end]  # not masked
            block.add(text, start, end)

    def _code(self, text: str, start: int, end: int, kind: MarkKind = "code") -> None:
        if not self.images:
            block = self._current(start)
            before, inner = len(block), self.masked.find(text, start, end)
            if inner < 0:
                block.add(text, start, end)
            else:
                block.add(self.source[inner : inner + len(text)], inner)  # not masked
            block.marks.append(Mark(kind, before, len(block), start, end))

    def _math(self, text: str, start: int, end: int) -> None:
        self._code(f"${text}$", start, end, "math")

    def _display_math(self, text: str, start: int, end: int) -> None:
        if self.block is None or self.block.is_prose:
            self._open("code", start).add(text, start, end)
            self.block = None

    def _inline_html(self, tag: str, start: int, end: int) -> None:
        if self.block is not None and tag[:3].lower() == "<br":
            self.block.add(" ", start, end)
        elif tag[1].isupper() and self.source[start - 1 : start].isalnum() and tag[-2] != "/":
            self._text(tag, start, end)  # a type, as in Vec<String>
        elif self.block is not None:
            self.block.raise_if_power(tag[1:-1], start, end)

    def _footnote_mark(self, label: str, start: int, end: int) -> None:
        if re.match(r"\W|.-.(?!\w)|.-..-.", label):  # a character class, as in [^a-z]
            self._text(self.source[start:end], start, end)

    def _task_box(self, checked: bool, start: int, end: int) -> None:
        self.marker = "☑" if checked else "☐"

    def _break(self, name: str, start: int, end: int) -> None:
        if name == "Rule":
            self._open("rule", start).add("---", start, end)
            self.block = None
        elif self.block is not None and not self.images:
            self._line_break(self.block, start, self.source[end : end + 80].lstrip(" \t>"))

    def _line_break(self, block: Block, at: int, following: str) -> None:
        last = block.marks[-1] if block.marks else None
        is_bold = last and (last.kind, last.start, last.end) == ("strong", 0, len(block))
        if self.open_marks or not block.is_prose:
            block.wrap(at, following[:1])
        elif is_bold and following[:1].isupper() and block.last_character not in ".!":
            block.kind, self.block = "aside", None  # a heading, made by hand
        elif are_alike(block.opening, following):
            self.block = None
        else:
            block.wrap(at, following[:1])

    def _start(self, tag: Any, start: int, end: int) -> None:
        name, detail = (tag, None) if type(tag) is str else tag.popitem()
        if name in _MARKS:
            block = self._current(start)
            self.open_marks.append((block, len(block), detail["dest_url"] if detail else ""))
        elif name == "Image":
            self.images += 1
        elif not name.startswith("Table") or name == "Table":
            self.block = None
            self._start_block(name, detail, start, end)

    def _start_block(self, name: str, detail: Any, start: int, end: int) -> None:
        if name == "Item":
            number = self.lists[-1]
            self.marker = "•" if number is None else f"{number}."
            self.lists[-1] = None if number is None else number + 1
        elif name == "Heading":
            self._open("aside" if self.quotes else "heading", start, int(detail["level"][1]))
        elif name == "List":
            self.lists.append(detail)
            check_nesting(len(self.lists) + self.quotes)
        elif name == "BlockQuote":
            self.quotes += 1
            check_nesting(len(self.lists) + self.quotes)
        elif name == "CodeBlock":
            self._open("code", start).syntax = "" if detail == "Indented" else detail["Fenced"]
        elif name == "Table":
            self._open("table", start)
        elif name == "FootnoteDefinition":
            self.footnotes += 1
        elif name == "HtmlBlock" and not _COMMENT_ONLY.fullmatch(self.masked, start, end):
            from gusum.parsers.html_blocks import html_blocks

            self.blocks += html_blocks(self.masked[start:end], start)

    def _end(self, tag: Any, start: int, end: int) -> None:
        name = tag if type(tag) is str else next(iter(tag))
        if name in _MARKS:
            block, before, target = self.open_marks.pop()
            if block is self.block and len(block) > before:
                block.marks.append(Mark(_MARKS[name], before, len(block), start, end, target))
        elif name == "Image":
            self.images -= 1
        elif name in ("TableCell", "TableHead", "TableRow"):
            self._current(start).add("\t" if name == "TableCell" else "\n", end, end)
        else:
            self.block = None
            if name == "List":
                self.lists.pop()
                self.marker = ""
            self.quotes -= name == "BlockQuote"
            self.footnotes -= name == "FootnoteDefinition"
