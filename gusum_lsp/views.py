"""The data from which GUSUM's own clients draw. All its strings are plain text."""

from typing import Any

from gusum_lsp import wording
from gusum_lsp.buffer import Buffer
from gusum_lsp.wire import to_range
from gusum_lsp.work.overview import Overview


def summary(buffer: Buffer, overview: Overview) -> dict[str, Any]:
    return {
        "uri": buffer.uri,
        "title": overview.title,
        "isWhole": overview.minutes is not None,
        "minutes": overview.minutes,
        "sentences": [
            {"text": each.text, "section": each.section, "range": to_range(each.span)}
            for each in overview.sentences
        ],
        "keywords": overview.keywords,
        "facts": wording.facts(overview),
        "notes": wording.notes(overview),
    }


def status(buffer: Buffer) -> dict[str, Any]:
    overview = buffer.overview
    return {
        "uri": buffer.uri,
        "version": buffer.version,
        "summary": overview and summary(buffer, overview),
        "highlight": buffer.settings.display.highlight,
        "problem": buffer.problem,
    }
