"""Everything that the editor draws for one version of a document."""

import re
from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

import gusum
from gusum_lsp.positions import Span
from gusum_lsp.work.overview import KeySentence, Overview, key_sentence, overview
from gusum_lsp.work.snapshot import Reading, Snapshot, read

_LEAST_SENTENCES, _LEAST_WORDS = 3, 60
# Replies are built on the event loop, so a book's are kept to its largest parts.
_MOST_LENSES, _MOST_HEADINGS, _MOST_LINKS = 200, 500, 2000
_ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|[/\\]{2}")
_ONE = gusum.Budget("sentences", 1)


class Heading(NamedTuple):
    title: str
    level: int
    span: Span
    extent: Span
    """The whole section, with its subsections."""


class Part(NamedTuple):
    """A substantial section or topic."""

    anchor: Span
    """Its heading, or its first sentence."""
    is_topic: bool
    key: KeySentence


class Link(NamedTuple):
    span: Span
    target: str


class Digest(NamedTuple):
    links: tuple[Link, ...] = ()
    overview: Overview | None = None
    """None for a short document, which gets only hovers on its links."""
    gist: str = ""
    headings: tuple[Heading, ...] = ()
    parts: tuple[Part, ...] = ()
    has_tldr: bool = False
    language: str = ""


def digest(snapshot: Snapshot, min_words: int) -> Digest | None:
    """None for a document whose front matter turns GUSUM off."""
    reading = read(snapshot)
    document = reading.document
    if reading.opts_out:
        return None
    brief = Digest(_links(reading), has_tldr=document.tldr is not None)
    if document.words < max(min_words, 1):
        return brief
    return brief._replace(
        overview=overview(reading),
        gist=document.sentences[reading.analysis.choose(_ONE)[0]].text,
        headings=_headings(reading),
        parts=tuple(_parts(reading)),
        language=document.language,
    )


def _links(reading: Reading) -> tuple[Link, ...]:
    marks = [
        mark
        for block in reading.document.blocks
        for mark in block.marks
        if mark.kind == "link" and mark.target and not _ELSEWHERE.match(mark.target)
    ]
    return tuple(
        Link(reading.lines.span(mark.source_start, mark.source_end), mark.target)
        for mark in marks[:_MOST_LINKS]
    )


def _headings(reading: Reading) -> tuple[Heading, ...]:
    headed = [section for section in reading.document.sections if section.level]
    kept = nlargest(_MOST_HEADINGS, headed, key=lambda section: section.end - section.start)
    span = reading.lines.span
    return tuple(
        Heading(
            each.title, each.level, span(each.start, each.title_end), span(each.start, each.end)
        )
        for each in sorted(kept, key=lambda section: section.start)
    )


def _parts(reading: Reading) -> Iterator[Part]:
    document, analysis = reading.document, reading.analysis
    sections = {each.sentences: each for each in document.sections if each.sentences}
    by_topic = len(sections) < 2
    runs = _topics(analysis) if by_topic else (run for run in sections if sections[run].level)
    for run in _substantial(document, runs):
        first = document.sentences[run.start]
        anchor = (first.start, first.end)
        if not by_topic:
            anchor = (sections[run].start, sections[run].title_end)
        for index in analysis.choose(_ONE, run):
            key = key_sentence(reading, index, explain=False)
            yield Part(reading.lines.span(*anchor), by_topic, key)


def _topics(analysis: gusum.Analysis) -> Iterator[range]:
    start = 0
    for _, members in groupby(analysis.topics_by("texttiling")):
        yield range(start, start := start + len(list(members)))


def _substantial(document: gusum.Document, runs: Iterable[range]) -> list[range]:
    words = {
        run: sum(sentence.words for sentence in document.sentences[run.start : run.stop])
        for run in runs
        if _LEAST_SENTENCES <= len(run) < len(document.sentences)
    }
    largest = nlargest(_MOST_LENSES, words, key=words.__getitem__)
    return sorted((run for run in largest if words[run] >= _LEAST_WORDS), key=lambda run: run.start)
