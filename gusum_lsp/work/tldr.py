"""The one edit that inserts a TL;DR, or updates the one inserted earlier."""

import re
from collections.abc import Iterator

import gusum
from gusum_lsp.positions import Span
from gusum_lsp.work.snapshot import Snapshot, read

_LINE = r"[^\r\n]*(?:\r\n?|\n|\Z)"
_FRONT_MATTER = re.compile(rf"\s*(---|\+\+\+){_LINE}(?:{_LINE})*?(?:\1|\.\.\.){_LINE}")
_EMPTY_FRONT_MATTER = re.compile(r"(?:---[ \t]*(?:\r\n?|\n)){2}")
_PANDOC_TITLE = re.compile(rf"(?:% {_LINE}){{1,3}}")
_REST_OF_LINE = re.compile(_LINE)
_UNDERLINE = re.compile(r"[ \t]*(?:([^\w\s`])\1*|_+)[ \t]*(?:\r\n?|\n)")
_PARAGRAPH = re.compile(rf"\s*(?:[ \t]*\S{_LINE})+")
_RST_FIELDS = re.compile(rf"(?:\s*:[\w -]+:(?=\s){_LINE}(?:(?:[ \t]*\r?\n)*[ \t]+\S{_LINE})*)*")
_END_OF_HEADING = re.compile(r".*?</h\d\s*>[ \t]*(?:\r\n?|\n)?", re.DOTALL | re.IGNORECASE)
_BLOCK_TAG = re.compile(
    r"<!--.*?-->|<(script|style)\b.*?</\1|<(?P<end>/?)(?:p|h\d|ul|ol|dl|blockquote)\b",
    re.DOTALL | re.IGNORECASE,
)
_PARAGRAPHS_TRIED = 3


def tldr_edit(snapshot: Snapshot) -> tuple[Span, str]:
    reading = read(snapshot)
    document, text = reading.document, reading.document.text
    sentences = [each.text for each in reading.analysis.summary().sentences]
    if not sentences:
        raise gusum.InputError("no prose to summarize")
    tldr = gusum.format_tldr(sentences, document.format)
    if tldr is None:
        raise gusum.InputError(f"{document.format} cannot hold a TL;DR; show the summary instead")
    found = re.search(r"\r\n?|\n", text)
    line_end = found[0] if found else "\n"
    if document.tldr:
        return reading.lines.span(*document.tldr), tldr.replace("\n", line_end)
    for at in _places(document):
        insertion = _set_apart(tldr, text, at).replace("\n", line_end)
        changed = gusum.parse(
            text[:at] + insertion + text[at:],
            from_=document.format,
            language=snapshot.options.language,
            source=snapshot.name,
        )
        if changed.tldr and _content(changed) == _content(document):
            return reading.lines.span(at, at), insertion
    raise gusum.InputError("a TL;DR would disturb this document's markup; show the summary instead")


def _set_apart(tldr: str, text: str, at: int) -> str:
    """With a blank line on each side."""
    before = text[:at].lstrip("\ufeff")
    opening = "" if not before else "\n" if before[-1] in "\r\n" else "\n\n"
    ends_line = text.startswith(("\r", "\n"), at)
    return opening + tldr + ("\n" if ends_line and opening != "\n\n" else "\n\n")


def _content(document: gusum.Document) -> object:
    """What an insertion must leave as it was."""
    headings = [(each.level, each.title) for each in document.sections if each.level]
    return document.metadata, headings, [each.text for each in document.sentences]


def _places(document: gusum.Document) -> Iterator[int]:
    """The best place; then, should that split a construct, the gaps after it, and the top."""
    text, at = document.text, _best_place(document)
    top = int(text.startswith("\ufeff"))
    yield at
    if document.format == "html":
        yield document.sentences[0].start
        return
    if at == top:
        yield (at := _past(_FRONT_MATTER, text, top))
    for _ in range(_PARAGRAPHS_TRIED):
        yield (at := _past(_PARAGRAPH, text, at))
    yield top


def _best_place(document: gusum.Document) -> int:
    """After the title; failing that, at the top of the content."""
    text, first = document.text, document.sections[0]
    is_titled = first.level > 0 and (first.title == document.title or first.level == 1)
    opened = text[max(0, first.start - 200) : first.start]
    if is_titled and re.search(r"<h\d[^>]*>\s*(?:<[^>]*>\s*)*$", opened, re.IGNORECASE):
        return _past(_END_OF_HEADING, text, first.title_end)
    if document.format == "html":
        start = first.start if first.level else document.sentences[0].start
        tags = [tag for tag in _BLOCK_TAG.finditer(text, 0, start) if tag["end"] is not None]
        return tags[-1].start() if tags and not tags[-1]["end"] else start
    at = int(text.startswith("\ufeff"))
    if is_titled:
        at = _past(_UNDERLINE, text, _past(_REST_OF_LINE, text, first.title_end))
    elif document.metadata:
        at = _past(_FRONT_MATTER, text, at)
    elif document.format == "markdown":
        at = _past(_PANDOC_TITLE, text, _past(_EMPTY_FRONT_MATTER, text, at))
    return _past(_RST_FIELDS, text, at) if document.format == "rst" else at


def _past(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset
