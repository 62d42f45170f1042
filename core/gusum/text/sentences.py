"""Splitting a paragraph into sentences."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import sentencex

from gusum.cache import cached_by_text
from gusum.text.pieces import cut_into_pieces, is_overlong
from gusum.text.visible import one_line
from gusum.text.words import count_words

Span = tuple[int, int]

_WINDOW = 4000
_SUSPICIOUSLY_LONG = 330
_OPENERS = "\"'“‘«(["
_GROUPING = re.compile(r"[\"'“”‘’«»()\[\]•]")
_INNER_STOP = re.compile(r"[.!?…]\S*\s+\S|[^\0-\xff]")
# A full stop inside a bracket or before a citation's number, and the apostrophe of '90s.
_MISLEADING = re.compile(
    r"\.(?<=\w{3}\.)(?<!etc\.)\)(?= [A-Z])|'(?=\d\d)"
    r"|\.(?<=[a-z]{3}\.)(?:\d{1,3}(?:[,–-]\d{1,3})*(?= [A-Z][a-z])|(?:\[[\d,– -]{1,20}\])+(?= |$))"
)
_NOT_ENGLISH_ABBREVIATION = re.compile(
    r"(?:(?<![^\s(.-])(?:[A-ZÀ-ÞА-Я]|MM|Mme|av|Sra?)"
    r"|\b(?:[iaIA]m|[vV]om|[zZ]u[mr]|[dD](?:e[mnrs]|ie|as)|seinem?n?|ihrem?n?) \d{1,3})\.$"
)
_LETTER = re.compile(r"[^\W\d_]")
# sentencex ends a sentence after these when a capital or a digit follows.
_ABBREVIATION = re.compile(
    r"(?<![\w.])(?:e\.g|i\.e|E\.g|I\.e|cf|Cf|vs|viz|approx|incl|resp|[Ff]igs?|[Ee]qs?|Eqn|Sect"
    r"|Tab|Refs?|Dr|Mrs?|Ms|Prof|St|z\. ?B|d\. ?h|bzw|vgl|ca|p\. ?ex|т\. ?[ек])\.$"
)
# These end a sentence only when a capital follows.
_AMBIGUOUS = re.compile(
    r"(?:\bet al|\betc|\b[A-Za-z]\.[A-Za-z]|\b(?:No|pp?|[Ss]ec|[Vv]ol)|\.\.)\.$"
)
_FINAL_STOP = re.compile(r"[.!?…:。！？][\"'”’)」»]*$")


class Split(NamedTuple):
    text: str
    span: Span
    words: int


def ends_sentence(text: str) -> bool:
    return _FINAL_STOP.search(text[-6:]) is not None


@cached_by_text(entries=1536, longest=1500)
@cached_by_text(entries=32, longest=50_000)
def split_sentences(text: str, whole: tuple[Span, ...], language: str) -> tuple[Split, ...]:
    """The sentences of a paragraph. None ends inside one of the `whole` spans."""
    splits = []
    for start, end in _sentence_spans(_masked(text, whole), language):
        sentence = one_line(text[start:end])
        if not _LETTER.search(sentence):
            continue
        words = count_words(sentence)
        if not is_overlong(sentence, words):
            splits.append(Split(sentence, (start, end), words))
            continue
        for span in cut_into_pieces(text, start, end, whole):
            if _LETTER.search(piece := one_line(text[span[0] : span[1]])):
                splits.append(Split(piece, span, count_words(piece)))
    return tuple(splits)


def _masked(text: str, whole: tuple[Span, ...]) -> str:
    """`text` with a capitalised word in place of each span, but for a full stop that ends it."""
    parts, done = [], 0
    for start, end in sorted(whole):
        start = max(start, done)
        if end > start:
            if text[end - 1] in ".!?" and " " in text[start:end] and text[start].isupper():
                end -= 1
            parts += [text[done:start], "X".ljust(end - start, "x")[: end - start]]
            done = end
    masked = "".join(parts) + text[done:]
    if not masked.isprintable():
        masked = re.sub(r"[\s\0-\x1f]", " ", masked)
    if '"' in masked:  # straight quotes are paired by counting, which one stray mark upsets
        masked = re.sub(r'"(?<![^\s(\[—]")(?=\S)', "“", masked).replace('"', "”")
    return _MISLEADING.sub(_made_plain, masked)


def _made_plain(match: re.Match[str]) -> str:
    return {".)": ").", "'": "x"}.get(match[0]) or match[0][0].ljust(len(match[0]))


def _sentence_spans(text: str, language: str) -> Iterator[Span]:
    for start, end in _split(text, language):
        if end - start <= _SUSPICIOUSLY_LONG:
            yield start, end
        else:  # sentencex does not split inside quotes, brackets or what it takes for a list
            plain = _GROUPING.sub(" ", text[start:end])
            cuts = [start + cut for cut, _ in _split(plain, language)][1:]
            cuts = [cut - (text[cut - 1] in _OPENERS) for cut in cuts]
            for low, high in pairwise([start, *cuts, end]):
                yield low, low + len(text[low:high].rstrip())


def _split(text: str, language: str) -> Iterator[Span]:
    start = 0
    for end in _boundaries(text, language):
        run = text[start:end]
        stripped = run.strip()
        if end < len(text) and _runs_on(stripped, text[end - 1 : end + 8], language):
            continue
        if stripped:
            first = start + len(run) - len(run.lstrip())
            yield first, first + len(stripped)
        start = end


def _runs_on(sentence: str, around_end: str, language: str) -> bool:
    tail, following = sentence[-14:], around_end[1:].lstrip()[:1]
    if around_end[0] in ".?!" and around_end[1].isalnum() and around_end[1].isascii():
        return True  # inside an address or a name
    if len(sentence) > _WINDOW:
        return False
    if _ABBREVIATION.search(tail) or (following and following in ",;)"):
        return True
    if language != "en" and (
        _NOT_ENGLISH_ABBREVIATION.search(tail) or tail[-1:] + following in ("」と", "」っ")
    ):
        return True
    return not following.isupper() and (
        _AMBIGUOUS.search(tail) is not None or (following.islower() and tail[-1:] in '"”’)')
    )


def _boundaries(text: str, language: str) -> Iterator[int]:
    # A window at a time keeps the cost linear in a paragraph of megabytes.
    start = 0
    while True:
        window, resume = text[start : start + _WINDOW], start + _WINDOW // 2
        if _INNER_STOP.search(window):
            for sentence in sentencex.get_sentence_boundaries(language, window)[:-1]:
                yield (end := start + sentence["end_index"])
                resume = max(resume, end)
        if start + _WINDOW >= len(text):
            break
        start = resume
    yield len(text)
