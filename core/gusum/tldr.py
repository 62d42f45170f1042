"""The TL;DR that GUSUM inserts into a document: how it is written, and how it is found again."""

import re
from collections.abc import Sequence

from gusum.blocks import Block
from gusum.text.visible import escape_markdown

_MARKED = (
    r"(?<![^\r\n])(?:<!-- |\.\. |\[)gusum:tldr\b"
    r"(?:(?!gusum:tldr).){0,50000}?/gusum:tldr(?: -->|\])?"
)


def format_tldr(sentences: Sequence[str], format: str) -> str | None:
    """A marked TL;DR with `\\n` line ends, to stand between blank lines.

    None for a format that cannot hold one.
    """
    text = " ".join(sentences).replace("gusum:tldr", "gusum: tldr")
    if format == "markdown":
        return f"<!-- gusum:tldr -->\n> **TL;DR** {escape_markdown(text)}\n<!-- /gusum:tldr -->"
    if format == "rst":
        escaped = re.sub(r"[\\`*_|]", r"\\\g<0>", text)
        return f".. gusum:tldr\n\n**TL;DR** {escaped}\n\n.. /gusum:tldr"
    if format == "html":
        from html import escape

        return f"<!-- gusum:tldr -->\n<p><b>TL;DR</b> {escape(text)}</p>\n<!-- /gusum:tldr -->"
    if format == "text":
        return f"[gusum:tldr]\nTL;DR: {text}\n[/gusum:tldr]"
    return None


def set_tldr_aside(text: str, blocks: Sequence[Block]) -> tuple[int, int] | None:
    """Take any inserted TL;DR out of the prose, and return the span of the first."""
    if "gusum:tldr" not in text:
        return None
    found = None
    for match in list(re.finditer(_MARKED, text, re.DOTALL))[:10]:
        inside = [each for each in blocks if each.start < match.end() and each.end > match.start()]
        if all(block.kind != "code" for block in inside):  # else it is only an example of one
            for block in inside:
                block.kind = "aside"
            found = found or match.span()
    return found
