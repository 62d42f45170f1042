"""The one edit that inserts a TL;DR, or updates the one inserted earlier."""

import re

import gusum
from gusum_lsp.positions import Span
from gusum_lsp.work.snapshot import Snapshot, read

_LINE = r"[^\r\n]*(?:\r\n?|\n|\Z)"
_FRONT_MATTER = re.compile(rf"\ufeff?\s*(---|\+\+\+){_LINE}(?:{_LINE})*?(?:\1|\.\.\.){_LINE}")
_REST_OF_TITLE = re.compile(rf"{_LINE}(?:[ \t]*([^\w\s`])\1+[ \t]*(?:\r\n?|\n))?")
_RST_FIELDS = re.compile(rf"(?:\s*:[\w -]+:\s{_LINE}(?:[ \t]+\S{_LINE})*)*")
_END_OF_HEADING = re.compile(r".*?</h\d\s*>[ \t]*(?:\r\n?|\n)?", re.DOTALL | re.IGNORECASE)


def tldr_edit(snapshot: Snapshot) -> tuple[Span, str]:
    reading = read(snapshot)
    document, text = reading.document, reading.document.text
    sentences = [each.text for each in reading.analysis.summary().sentences]
    if not sentences:
        raise gusum.InputError("no prose to summarize")
    tldr = gusum.format_tldr(sentences, document.format)
    if tldr is None:
        raise gusum.InputError(f"{document.format} cannot hold a TL;DR; show the summary instead")
    start, end = document.tldr or (at := _insertion_point(document), at)
    if not document.tldr:
        before = text[:start].lstrip("\ufeff")
        opening = "" if not before else "\n" if before[-1] in "\r\n" else "\n\n"
        tldr = opening + tldr + ("\n" if text.startswith(("\r", "\n"), start) else "\n\n")
        if text.startswith(("\r", "\n"), start) and opening == "\n\n":
            tldr += "\n"
    line_end = re.search(r"\r\n?|\n", text)
    return reading.lines.span(start, end), tldr.replace("\n", line_end[0] if line_end else "\n")


def _insertion_point(document: gusum.Document) -> int:
    """After the title; failing that, at the top of the content."""
    text, first = document.text, document.sections[0]
    is_titled = first.level > 0 and (first.title == document.title or first.level == 1)
    opened = text[max(0, first.start - 200) : first.start]
    if is_titled and re.search(r"<h\d[^>]*>\s*(?:<[^>]*>\s*)*$", opened, re.IGNORECASE):
        return _past(_END_OF_HEADING, text, first.title_end)
    if document.format == "html":
        start = first.start if first.level else document.sentences[0].start
        tags = [*re.finditer(r"<(?:p|h\d|ul|ol|dl|blockquote)\b", text[:start], re.IGNORECASE)]
        return tags[-1].start() if tags else start
    at = int(text.startswith("\ufeff"))
    if is_titled:
        at = _past(_REST_OF_TITLE, text, first.title_end)
    elif document.metadata:
        at = _past(_FRONT_MATTER, text, at)
    return _past(_RST_FIELDS, text, at) if document.format == "rst" else at


def _past(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset
