"""Cutting a run of words too long to be a sentence, such as a transcript without punctuation."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from gusum.text.words import UNSPACED

_SHORTEST, _LONGEST = 9, 20
_WORD = rf"[{UNSPACED}]{{1,2}}[^\w\s]{{0,2}}|[^\s{UNSPACED}]{{1,60}}"
_NEW_THOUGHT = frozenset({"so", "but", "okay", "ok", "now", "anyway", "well", "also", "then"})
_NEW_CLAUSE = frozenset(
    {"and", "because", "i", "we", "you", "they", "if", "when", "which", "there", "it", "this"}
)
_UNFINISHED = frozenset({"a", "an", "the", "of", "to", "in", "on", "for", "with", "that", "is"})


def is_overlong(sentence: str, words: int) -> bool:
    if words > 120 or len(sentence) > 1200:
        return True
    return words > 40 and not re.search(r"[.!?…:;,。！？，、]", sentence)


def cut_into_pieces(
    text: str, start: int, end: int, whole: tuple[tuple[int, int], ...]
) -> Iterator[tuple[int, int]]:
    """Spans of a readable size, cut where a new clause is likeliest to begin."""
    word, protected = re.compile(_WORD), sorted(whole)

    def quality(before: re.Match[str], after: re.Match[str]) -> int:
        nearest = bisect_left(protected, (after.start(), 0)) - 1
        if nearest >= 0 and protected[nearest][1] > after.start():
            return -2
        if before[0][-1] in ".!?;:,。！？，、；":
            return 5 if before[0][-1] in ".!?。！？" else 4
        if before[0] in _UNFINISHED or before[0] in _NEW_THOUGHT or before[0] in _NEW_CLAUSE:
            return -1
        return 3 if after[0].lower() in _NEW_THOUGHT else 2 * (after[0].lower() in _NEW_CLAUSE)

    words: list[re.Match[str]] = []
    for match in word.finditer(text, start, end):
        words.append(match)
        if len(words) > _LONGEST:
            cut = max(range(_LONGEST, _SHORTEST, -1), key=lambda i: quality(words[i - 1], words[i]))
            yield words[0].start(), words[cut - 1].end()
            del words[:cut]
    if words:
        yield words[0].start(), words[-1].end()
