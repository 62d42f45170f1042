"""A web page: its article, without the navigation around it."""

import re
import warnings
from itertools import pairwise

from gusum.blocks import Block, Extraction
from gusum.errors import missing_extra
from gusum.parsers.html_blocks import html_blocks
from gusum.parsers.navigation import set_navigation_aside
from gusum.text.sentences import ends_sentence
from gusum.text.words import find_words


class HtmlParser:
    extensions: tuple[str, ...] = (".html", ".htm", ".xhtml")

    def parse(self, source: str) -> Extraction:
        # trafilatura knows which text is the article, but not where in the source that text is.
        blocks = [block for block in html_blocks(source) if block.text.strip()]
        set_navigation_aside(blocks)
        article = _article_pairs(source)
        kept = {block for block in blocks if _belongs(block, article)}
        if not any(block.is_prose for block in kept):
            return Extraction(blocks)
        inside = [at for at, block in enumerate(blocks) if block in kept and block.is_prose]
        kept.update(filter(_is_a_paragraph, blocks[inside[0] : inside[-1]]))
        for block, following in reversed(list(pairwise(blocks))):
            subsection = following.kind == "heading" and following.level > block.level
            leads_in = subsection or following.kind != "heading"
            if block.kind == "heading" and following in kept and leads_in:
                kept.add(block)
        return Extraction([block for block in blocks if block in kept])


def _article_pairs(source: str) -> set[tuple[str, str]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about proxies, which are never used
            import trafilatura
    except ImportError:
        raise missing_extra("HTML", "formats") from None
    page = (
        source if re.search("<html", source[:5000], re.I) else f"<html><body>{source}</body></html>"
    )
    text = trafilatura.extract(page, include_comments=False, fast=True) or ""
    return {pair for line in (text, *text.splitlines()) for pair in _word_pairs(line)}


def _is_a_paragraph(block: Block) -> bool:
    """Amid the article, such a block is more likely an oversight than an advertisement."""
    return block.is_prose and len(block) > 40 and ends_sentence(block.text.rstrip())


def _word_pairs(text: str) -> list[tuple[str, str]]:
    return list(pairwise(["", *find_words(text), ""]))


def _belongs(block: Block, article: set[tuple[str, str]]) -> bool:
    pairs = _word_pairs(block.text)
    return sum(pair in article for pair in pairs) >= 0.7 * len(pairs)
