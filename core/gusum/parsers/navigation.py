"""Tables of contents and rows of links, which are text but not prose."""

import re
from collections.abc import Iterable

from gusum.blocks import Block

_LETTERS = re.compile(r"[^\W\d_]{2}")


def set_navigation_aside(blocks: Iterable[Block]) -> None:
    for block in blocks:
        if block.marks and block.is_prose and _is_only_links(block):
            block.kind = "aside"


def _is_only_links(block: Block) -> bool:
    text, done = block.text, 0
    for mark in block.marks:
        if mark.kind == "link":
            if _LETTERS.search(text, done, max(done, mark.start)):
                return False
            done = mark.end
    return done > 0 and not _LETTERS.search(text, done)
