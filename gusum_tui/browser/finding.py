"""Narrowing a list down: by letters, as a fuzzy filter does, or by meaning."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import gusum
from gusum_tui.browser.library import Entry

_LEAST_RELEVANCE, _SHARE_OF_BEST = 0.1, 0.3
_EXPLAINED = 40


class Fuzzy:
    """Each word must be in the name, with gaps if need be, or whole in the other text."""

    def __init__(self, query: str) -> None:
        # Textual's matcher tries every way to place the letters, which explodes on long paths.
        self._words = [
            (re.compile(re.escape(word), re.I), re.compile(_with_gaps(word), re.I))
            for word in query.split()
        ]

    def match(self, name: str, other: str = "") -> tuple[int, list[int]] | None:
        """A cost, which is lower for a closer match, and the places of the letters in `name`."""
        cost, letters = 0, list[int]()
        for whole, gapped in self._words:
            if found := whole.search(name):
                letters += range(*found.span())
            elif whole.search(other):
                cost += 4
            elif found := gapped.search(name):
                letters += [start for start, _ in found.regs[1:]]
                cost += len(found[0]) - gapped.groups
            else:
                return None
        return cost, letters


def _with_gaps(word: str) -> str:
    first, *rest = map(re.escape, word)
    return f"({first})" + "".join(f"[^{letter}]*+({letter})" for letter in rest)


class Hit(NamedTuple):
    entry: Entry
    letters: Sequence[int] = ()
    answer: gusum.ScoredSentence | None = None
    """The key sentence nearest in meaning to what was looked for."""


def by_letters(query: str, entries: Sequence[Entry]) -> list[Hit]:
    fuzzy, found = Fuzzy(query), []
    for entry in gusum.track("Filtering", entries, len(entries)):
        about = f"{entry.gist.title} {entry.gist.line}" if entry.gist else ""
        if match := fuzzy.match(entry.name, about):
            found.append((match[0], Hit(entry, match[1])))
    return [hit for _, hit in sorted(found, key=lambda each: each[0])]


def by_meaning(query: str, entries: Sequence[Entry], options: gusum.Options) -> list[Hit]:
    """The documents that bear on `query`, best first, among those whose gists are ready."""
    ready = [(entry, gist) for entry in entries if (gist := entry.gist) and gist.sentences]
    scores = gusum.relevance(query, [gist.digest for _, gist in ready], options)
    floor = max(_LEAST_RELEVANCE, _SHARE_OF_BEST * max(scores, default=0))
    order = sorted(range(len(ready)), key=lambda at: -scores[at])
    best = [ready[at] for at in order if scores[at] >= floor]
    texts = [sentence.text for _, gist in best[:_EXPLAINED] for sentence in gist.sentences]
    nearness = dict(zip(texts, gusum.relevance(query, texts, options), strict=True))
    return [
        Hit(entry, answer=max(gist.sentences, key=lambda each: nearness[each.text]))
        for entry, gist in best[:_EXPLAINED]
    ] + [Hit(entry) for entry, _ in best[_EXPLAINED:]]
