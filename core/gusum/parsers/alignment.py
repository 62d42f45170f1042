"""Source offsets for a library that returns only text: each word is found again in the source."""

import re

from gusum.blocks import Block

_WORD = re.compile(r"\S+")
_REACH = 2000
"""How far ahead a word is looked for, which keeps a miss from costing the whole document."""


class Aligner:
    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        """Everything before this is used up."""

    def skip_to(self, offset: int) -> None:
        self.position = max(self.position, offset)

    def find(self, word: str, limit: int) -> tuple[int, int]:
        """The next span of `word`; if the source spells it otherwise, that of its next word."""
        limit = min(limit, self.position + _REACH + len(word))
        start = self.source.find(word, self.position, limit)
        end = start + len(word)
        if start < 0:
            other = _WORD.search(self.source, self.position, limit)
            start, end = other.span() if other else (self.position, self.position)
        self.position = end
        return start, end

    def pass_over(self, text: str, limit: int) -> tuple[int, int]:
        """Use up the words of `text`, and return their span."""
        spans = [self.find(word, limit) for word in text.split()]
        return spans[0][0], spans[-1][1]

    def add(self, block: Block, text: str, limit: int) -> None:
        """Append `text`, which may have line breaks, to `block`."""
        for number, line in enumerate(text.split("\n")):
            words = line.split()
            if number:
                block.wrap(self.position, words[0][0] if words else "")
            for place, word in enumerate(words):
                if place or line[0].isspace():
                    block.add(" ", self.position, self.position)
                block.add(word, *self.find(word, limit))
            if line[-1:].isspace():
                block.add(" ", self.position, self.position)
