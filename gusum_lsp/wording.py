"""How summaries are put into words. Users' text is escaped on its way into Markdown."""

import unicodedata
from collections.abc import Iterator

import gusum
from gusum_lsp.buffer import Buffer
from gusum_lsp.work.digest import Part
from gusum_lsp.work.overview import Overview

_MOST_IN_HOVER = 40


def shortened(text: str, cells: int) -> str:
    """`text` in at most `cells` columns of a terminal, cut between words where it has any."""
    used = fits = 0
    for character in text:
        used += 1 + (unicodedata.east_asian_width(character) in "WF")
        fits += used < cells
        if used > cells:
            whole_words = text[: fits + 1].rpartition(" ")[0].rstrip(",;:")
            return (whole_words if len(whole_words) > fits // 2 else text[:fits]) + "…"
    return text


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def summary_label(buffer: Buffer) -> str | None:
    """The top lens. The gist's room is fixed, so it stays as it is when WESM arrives."""
    digest, display = buffer.digest, buffer.settings.display
    if not (digest and digest.overview and display.summary_lens):
        return None
    gist = shortened(digest.gist, max(display.lens_width - len(" · 99 min · WESM 0.00") - 2, 15))
    wesm = buffer.quality.measures.get("wesm") if buffer.quality else None
    return f"≡ {gist} · {digest.overview.minutes} min" + (f" · WESM {wesm:.2f}" if wesm else "")


def part_labels(buffer: Buffer) -> Iterator[tuple[Part, str]]:
    """One label a line at most, and the first line is the summary's."""
    display = buffer.settings.display
    line = 0 if display.summary_lens else -1
    for part in buffer.parts if display.section_lenses else ():
        if part.anchor.start.line > line:
            line = part.anchor.start.line
            yield part, f"› {shortened(part.key.text, display.lens_width - 2)}"


def facts(overview: Overview) -> str:
    parts = [counted(overview.words, "word")]
    parts += [f"{overview.minutes} min"] if overview.minutes else []
    parts += [overview.method + (f" ({overview.embedder})" if overview.embedder else "")]
    parts += [f"query: {shortened(gusum.one_line(overview.query), 60)}"] if overview.query else []
    quality = overview.quality or gusum.Quality()
    for name, value in quality.measures.items():
        if value is not None:
            lead = quality.lead.get(name)
            parts.append(f"{name.upper()} {value:.2f}" + (f" (lead {lead:.2f})" if lead else ""))
    return " · ".join(parts)


def notes(overview: Overview) -> list[str]:
    return [*overview.notes, *(overview.quality.notes if overview.quality else ())]


def page(overview: Overview, *, markdown: bool) -> str:
    texts = [each.text for each in overview.sentences[:_MOST_IN_HOVER]]
    more = len(overview.sentences) - len(texts)
    after = [f"… and {more:,} more"] if more else []
    after += [f"Keywords: {', '.join(overview.keywords)}"] if overview.keywords else []
    return _page(overview.title, texts, [*after, facts(overview), *notes(overview)], markdown)


def explanation(role: str, reasons: list[str], *, markdown: bool) -> str:
    return _page(f"{role}, because:", reasons, [], markdown)


def _page(title: str, items: list[str], after: list[str], markdown: bool) -> str:
    safe = gusum.escape_markdown if markdown else gusum.one_line
    heading = f"**{safe(title)}**" if markdown else safe(title)
    bullets = "\n".join(f"- {safe(item)}" for item in items)
    return "\n\n".join(filter(None, [heading, bullets, *map(safe, after)]))
