"""The document's headings, each with a dot for every key sentence under it."""

from bisect import bisect_right
from collections import Counter
from typing import NamedTuple

from rich.text import Text

import gusum
from gusum_tui.browser.passages import section_blocks
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.wrapping import spread

_MOST_DOTS = 3


class Heading(NamedTuple):
    title: str
    depth: int
    section: int
    block: int


class Outline(RowList[Heading]):
    BORDER_TITLE = "Outline"

    def __init__(self) -> None:
        super().__init__(id="outline")
        self._keys: Counter[int] = Counter()

    def show_document(self, document: gusum.Document | None) -> None:
        sections, blocks = (document.sections, section_blocks(document)) if document else ([], [])
        depths: list[int] = []
        for section in sections:
            depths.append(0 if section.parent is None else depths[section.parent] + 1)
        self.set_notice("No headings." if document else "")
        self.show(
            [
                Heading(section.title, depths[at], at, blocks[at])
                for at, section in enumerate(sections)
                if section.level
            ]
        )

    def mark(self, document: gusum.Document, chosen: frozenset[int]) -> None:
        paragraphs = (document.paragraphs[document.sentences[at].paragraph] for at in chosen)
        before, self._keys = self._keys, Counter(paragraph.section for paragraph in paragraphs)
        for row, heading in enumerate(self.rows):
            if before[heading.section] != self._keys[heading.section]:
                self.repaint(row)

    def over(self, block: int) -> int | None:
        """The row of the heading that `block` is under."""
        after = bisect_right(self.rows, block, key=lambda heading: heading.block)
        return after - 1 if after else None

    def draw(self, index: int, width: int) -> list[Text]:
        heading, palette = self.rows[index], self.palette
        keys = self._keys[heading.section]
        dots = Text("•" * keys if keys <= _MOST_DOTS else f"{keys}•", palette.accent)
        style = palette.strong if not heading.depth else palette.text if keys else palette.muted
        return [spread(Text("  " * min(heading.depth, 5) + heading.title, style), dots, width)]
