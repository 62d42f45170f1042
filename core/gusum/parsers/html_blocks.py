"""HTML to blocks with exact source offsets, for web pages and for HTML inside Markdown."""

import re
from html import unescape
from html.parser import HTMLParser

from gusum.blocks import Block, BlockKind, Mark, MarkKind
from gusum.limits import MAX_BLOCKS, MAX_NESTING, check_limit, check_nesting


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VOID = _names("area base br col embed hr img input link meta param source track wbr")
_HIDDEN = _names("script style title template noscript svg select button textarea iframe rt")
_ASIDE = _names("nav aside footer figcaption caption summary dt address label")
_INLINE = _names(
    "a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd mark math mi mn mo "
    "mrow q ruby s samp small span strike strong sub sup time tt u var wbr"
)
_CLOSED_BY_SIBLING = _names("p li dt dd td th tr option")
_MARKS: dict[str, MarkKind] = {
    **dict.fromkeys(["code", "tt", "kbd", "samp"], "code"),
    **dict.fromkeys(["em", "i"], "emphasis"),
    **dict.fromkeys(["strong", "b"], "strong"),
    "a": "link",
}
_NOTE_MARK = re.compile(r"headerlink|footnote-ref|noteref|mw-editsection|\breference\b(?! [ie])")
_ANCHOR_SIGNS = ("¶", "§", "#", "🔗", "↩", "↩\ufe0e")
_LONGEST_CELL = 200
_HTML_NESTING = 5 * MAX_NESTING  # generated pages nest far deeper than people do


def html_blocks(html: str, offset: int = 0) -> list[Block]:
    """The blocks of `html`, which starts at `offset` in its document."""
    walker = _Walker(html, offset)
    try:
        walker.feed(html)
        walker.close()
    except AssertionError:  # how some releases of html.parser refuse a malformed `<![`
        return html_blocks(html.replace("<![", "<!_"), offset)
    return walker.blocks


class _Element:
    """An open element, with what holds for the text inside it."""

    def __init__(self, tag: str, parent: "_Element | None") -> None:
        self.tag = tag
        self.hidden: bool = tag in _HIDDEN or bool(parent and parent.hidden)
        self.kind: BlockKind = parent.kind if parent else "paragraph"
        self.level: int = (parent.level if parent else 0) + (tag in ("ul", "ol"))
        self.quotes: int = (parent.quotes if parent else 0) + (tag == "blockquote")
        self.first_block = 0
        self.has_header = False
        self.mark: tuple[Block, int, int, str] | None = None
        if tag == "pre":
            self.kind = "code"
        elif tag in _ASIDE or self.kind == "aside":
            self.kind = "aside"
        elif len(tag) == 2 and tag[0] == "h" and tag[1] in "123456":
            self.kind, self.level = "heading", int(tag[1])
        elif tag == "li":
            self.kind = "item"


class _Walker(HTMLParser):
    def __init__(self, html: str, offset: int) -> None:
        super().__init__(convert_charrefs=False)
        self.blocks: list[Block] = []
        self._html, self._offset = html, offset
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", html))]
        self._open = [_Element("", None)]
        self._block: Block | None = None
        self._marker = ""
        self._row_ends: set[Block] = set()
        self._after_break = False

    def _here(self) -> int:
        line, column = self.getpos()
        return self._offset + self._line_starts[line - 1] + column

    def _current(self) -> Block:
        if self._block is None:
            inside = self._open[-1]
            self._block = Block(inside.kind, inside.level, inside.quotes, self._marker)
            self._marker = ""
            self.blocks.append(self._block)
            check_limit(len(self.blocks), MAX_BLOCKS, "paragraphs")
        return self._block

    def _leave_block(self, tag: str) -> None:
        in_code = self._block is not None and self._block.kind == "code" and tag != "pre"
        if not (in_code or tag in _INLINE or tag in _HIDDEN):
            self._block = None

    def _line_break(self) -> None:
        if self._block is not None:
            self._block.add("\n" if self._block.kind == "code" else " ", self._here(), self._here())
        if self._after_break:  # two in a row part paragraphs
            self._leave_block("p")
        self._after_break = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self._line_break()
            return
        self._leave_block(tag)
        if tag in _VOID:
            return
        if tag in _CLOSED_BY_SIBLING:
            self._close(tag, by_sibling=True)
        if tag == "th":
            for outer in self._open[-3:]:
                outer.has_header = True
        attributes = dict(attrs)
        element = _Element(tag, self._open[-1])
        element.hidden |= "hidden" in attributes or (
            tag in _INLINE and _NOTE_MARK.search(attributes.get("class") or "") is not None
        )
        if attributes.get("role") in ("navigation", "search", "contentinfo", "doc-footnote"):
            element.kind = "aside"
        element.first_block = len(self.blocks)
        if self._block is not None and not element.hidden:
            self._block.raise_if_power(tag, self._here(), self._here())
        if tag == "li":
            self._marker = "•"
        elif tag in _MARKS and not element.hidden and (tag != "a" or attributes.get("href")):
            block = self._current()
            element.mark = (block, len(block), self._here(), attributes.get("href") or "")
        self._open.append(element)
        check_nesting(len(self._open), _HTML_NESTING)

    def handle_endtag(self, tag: str) -> None:
        self._close(tag, by_sibling=False)
        if tag != "br":
            self._leave_block(tag)

    def _close(self, tag: str, *, by_sibling: bool) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            element = self._open[depth]
            if element.tag == tag:
                del self._open[depth:]
                self._close_mark(element)
                if tag == "tr":
                    self._row_ends.update(self.blocks[element.first_block :][-1:])
                elif tag == "table":
                    self._join_cells(element)
                return
            if by_sibling and element.tag not in _INLINE and element.tag not in _CLOSED_BY_SIBLING:
                return

    def _join_cells(self, table: _Element) -> None:
        """Make one block of a table of data. A table that lays out a page keeps its prose."""
        cells = [block for block in self.blocks[table.first_block :] if len(block)]
        lengths = [len(cell) for cell in cells]
        if table.has_header or sum(n for n in lengths if n > _LONGEST_CELL) <= sum(lengths) / 2:
            joined = Block("table")
            for cell in cells:
                ending = "\t\n" if cell in self._row_ends else "\t"
                joined.add(" ".join(cell.text.split()) + ending, cell.start, cell.end)
            self.blocks[table.first_block :] = [joined]

    def _close_mark(self, element: _Element) -> None:
        if element.mark:
            block, before, start, target = element.mark
            end = self._offset + self._html.find(">", self._here() - self._offset) + 1
            if block is self._block and len(block) > before and end > start:
                block.marks.append(
                    Mark(_MARKS[element.tag], before, len(block), start, end, target)
                )

    def _is_hidden(self, text: str) -> bool:
        """Also the sign that links to the paragraph that it is in."""
        inside = self._open[-1]
        links_within = inside.mark is not None and inside.mark[3].startswith("#")
        return inside.hidden or (links_within and text.strip() in _ANCHOR_SIGNS)

    def handle_data(self, data: str) -> None:
        if self._is_hidden(data) or (self._block is None and data.isspace()):
            return
        self._after_break &= data.isspace()
        block, start = self._current(), self._here()
        if block.kind == "code":
            block.add(data, start)
            return
        for number, line in enumerate(re.finditer(r"(?:^|(?<=\n))[^\n]*", data)):
            text = line[0].rstrip("\r").replace("\t", " ")
            kept = text.lstrip(" ") if number or not len(block) else text
            if number and (kept or line.end() == len(data)):
                block.wrap(start + line.start(), kept[:1])
            block.add(kept, start + line.start() + len(text) - len(kept))

    def handle_entityref(self, name: str) -> None:
        self._reference("&" + name)

    def handle_charref(self, name: str) -> None:
        self._reference("&#" + name)

    def _reference(self, written: str) -> None:
        start = self._here()
        written += ";" * self._html.startswith(";", start - self._offset + len(written))
        text = unescape(written) if len(written) < 40 else written
        if not self._is_hidden(text):
            self._current().add(text, start, start + len(written))
