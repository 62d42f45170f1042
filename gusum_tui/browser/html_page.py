"""A standalone web page: the summary, then the document with its key sentences marked."""

import html
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby

import gusum
from gusum_tui.browser.wording import whereabouts
from gusum_tui.export import quality_lines

_TAGS = {"code": "code", "math": "code", "emphasis": "em", "strong": "strong", "strike": "s"}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def as_html(summary: gusum.Summary, document: gusum.Document | None, name: str) -> str:
    """Without a document, the summary is of several, and each sentence names its source."""
    title = _escaped(document.title if document and document.title else name)
    about = " · ".join([name, summary.method, *quality_lines(summary.quality)])
    style = files(__package__).joinpath("page.css").read_text("utf-8")
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{_escaped(summary.language)}">\n<meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>\n{style}</style>",
            f"<nav>\n<h2>Key sentences</h2>\n<small>{_escaped(about)}</small>\n<ol>",
            *(_listed(sentence, is_linked=document is not None) for sentence in summary.sentences),
            "</ol>\n</nav>",
            *(["<main>", *_blocks(document, summary), "</main>"] if document else []),
            "</html>",
        ]
    )


def _escaped(text: str) -> str:
    return html.escape(gusum.visible(text))


def _listed(sentence: gusum.ScoredSentence, *, is_linked: bool) -> str:
    text, where = _escaped(sentence.text), whereabouts(sentence)
    if is_linked:
        return f'<li><a href="#s{sentence.number}">{text}</a> <small>{where}</small></li>'
    return f"<li>{text} <small>{_escaped(sentence.source or '')}, {where}</small></li>"


def _blocks(document: gusum.Document, summary: gusum.Summary) -> Iterator[str]:
    chosen = (document.sentences[each.number] for each in summary.sentences)
    by_block = groupby(chosen, lambda sentence: document.paragraphs[sentence.paragraph].block)
    keys = {block: list(sentences) for block, sentences in by_block}
    for number, block in enumerate(document.blocks):
        element = _element(block, keys.get(number, []))
        yield "<blockquote>" * block.quotes + element + "</blockquote>" * block.quotes


def _element(block: gusum.Block, keys: list[gusum.Sentence]) -> str:
    if block.kind == "rule":
        return "<hr>"
    if block.kind == "code":
        return f"<pre>{_escaped(block.text.rstrip())}</pre>"
    if block.kind == "table":
        rows = (row.removesuffix("\t").split("\t") for row in _escaped(block.text).splitlines())
        body = "".join(f"<tr><td>{'</td><td>'.join(cells)}</td></tr>" for cells in rows)
        return f"<table>{body}</table>"
    text = _inline(block, keys)
    if block.kind == "heading":
        level = min(max(block.level, 1), 6)
        return f"<h{level}>{text}</h{level}>"
    marker = f'<span class="marker">{_escaped(block.marker)}</span>' if block.marker else ""
    return f'<p class="{block.kind}" style="--depth:{block.level}">{marker}{text}</p>'


def _inline(block: gusum.Block, keys: list[gusum.Sentence]) -> str:
    """Markup and key sentences may overlap, so each stretch between their ends has its own tags."""
    marks = [mark for mark in block.marks if mark.kind in _TAGS]
    opening = {each.block_span[0]: f'<mark id="s{each.index}">' for each in keys}
    closing = {each.block_span[1] for each in keys}
    changes: dict[int, list[tuple[str, int]]] = {at: [] for at in (*opening, *closing, len(block))}
    for mark in marks:
        changes.setdefault(mark.start, []).append((_TAGS[mark.kind], 1))
        changes.setdefault(mark.end, []).append((_TAGS[mark.kind], -1))
    depths, parts, start = dict.fromkeys(_TAGS.values(), 0), [], 0
    for end in sorted(changes):
        text = _escaped(block.text[start:end])
        for tag in (tag for tag, depth in depths.items() if depth):
            text = f"<{tag}>{text}</{tag}>"
        parts += [text, "</mark>" * (end in closing), opening.get(end, "")]
        for tag, step in changes[end]:
            depths[tag] += step
        start = end
    return "".join(parts)
