"""Summaries of a document or of a part of it, as data that outlives the analysis."""

from typing import NamedTuple

import gusum
from gusum_lsp.positions import Span
from gusum_lsp.work.snapshot import Reading, Snapshot, read

_MOST_EXPLAINED = 20


class KeySentence(NamedTuple):
    text: str
    span: Span
    section: str
    reasons: tuple[str, ...]
    """Empty until a hover asks, except in a summary of ordinary length."""


class Overview(NamedTuple):
    title: str
    sentences: tuple[KeySentence, ...]
    keywords: tuple[str, ...]
    words: int
    minutes: int | None
    """The reading time, for a whole document."""
    method: str
    embedder: str | None
    query: str | None
    notes: tuple[str, ...]
    quality: gusum.Quality | None = None


def key_sentence(reading: Reading, index: int, *, explain: bool = True) -> KeySentence:
    each = reading.document.sentences[index]
    reasons = tuple(reading.analysis.explain(index)) if explain else ()
    return KeySentence(each.text, reading.lines.span(each.start, each.end), each.section, reasons)


def overview(reading: Reading, span: tuple[int, int] | None = None, title: str = "") -> Overview:
    document, summary = reading.document, reading.analysis.summary(span=span)
    words = document.words
    if span:
        words = sum(document.sentences[index].words for index in document.sentences_in(*span))
    explain = len(summary.sentences) <= _MOST_EXPLAINED
    return Overview(
        title=title or document.title or gusum.one_line(document.source or "") or "Summary",
        sentences=tuple(
            key_sentence(reading, each.number, explain=explain) for each in summary.sentences
        ),
        keywords=tuple(summary.keywords),
        words=words,
        minutes=None if span else document.reading_minutes,
        method=summary.method,
        embedder=summary.embedder,
        query=reading.analysis.options.query,
        notes=summary.notes,
    )


def summarize(snapshot: Snapshot, span: Span | None = None, title: str = "") -> Overview:
    reading = read(snapshot)
    offsets = (reading.lines.offset(span.start), reading.lines.offset(span.end)) if span else None
    return overview(reading, offsets, title)


def explain(snapshot: Snapshot, span: Span) -> list[str]:
    reading = read(snapshot)
    found = reading.document.sentences_in(*map(reading.lines.offset, span))
    return reading.analysis.explain(found[0]) if found else []


def measure(snapshot: Snapshot) -> gusum.Quality:
    analysis = read(snapshot).analysis
    quality = analysis.measure(analysis.summary(), "wesm", *snapshot.options.measure)
    return quality._replace(paragraphs=())
