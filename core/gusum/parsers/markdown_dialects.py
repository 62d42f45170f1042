"""Markup that CommonMark would take for prose, masked at the same offsets before parsing."""

import re

_NO_FENCE = r"(?:(?![ \t]*(?:```|~~~|#)).*\n){0,60}?"
_MATH = (
    rf"^[ \t>]*(?:\$\$[ \t]*\r?\n{_NO_FENCE}[ \t>]*\$\$|\\\[[ \t]*\r?\n{_NO_FENCE}[ \t>]*\\\]"
    rf"|\\begin\{{(\w+\*?)\}}.*\n{_NO_FENCE}[ \t>]*\\end\{{\1\}})[ \t]*(?=\r?$)"
)
_WHOLE_LINE = (
    r"^[ \t]*(?::::.*|\{\{[<%].*[>%]\}\}|\{%.*%\}|\{:.*\}|\[TOC\]|\[\[(?:_TOC_|toc)\]\]"
    r"|import .* from [\"'].*)[ \t]*(?=\r?$)"
)
_CALLOUT = r"(?<=>)[ \t]?\[![A-Za-z]+\][-+]?"
_ADMONITION = r"^([ \t]*)((?:!!!|\?\?\?\+?) +\w[^\r\n]*)"
_DIRECTIVE_HINTS = (":::", "{{", "{%", "{:", "[TOC]", "_TOC_", "[[toc", "import ")


def mask_dialects(source: str) -> str:
    if "$$" in source or "\\[" in source or "\\begin" in source:
        source = re.sub(_MATH, _blank, source, flags=re.MULTILINE)
    if any(hint in source for hint in _DIRECTIVE_HINTS):
        source = re.sub(_WHOLE_LINE, _blank, source, flags=re.MULTILINE)
    if "[!" in source:
        source = re.sub(_CALLOUT + r"([^\r\n]*)", _blank_callout, source)
    if "!!! " in source or "???" in source:
        source = re.sub(_ADMONITION, _as_list_item, source, flags=re.MULTILINE)
    return source


def blanked(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def _blank(match: re.Match[str]) -> str:
    return blanked(match[0])


def _blank_callout(match: re.Match[str]) -> str:
    """Blank the mark and its title; a sentence on the same line stays."""
    rest = match[1] if match[1].rstrip().endswith((".", "!")) else ""
    kept = rest.lstrip()
    # Blanks before the sentence would make it a code block; an empty element does not.
    padding = len(match[0]) - len(kept)
    return (f"<a{' ' * (padding - 3)}>" if kept else " " * padding) + kept


def _as_list_item(match: re.Match[str]) -> str:
    # The indented body of an admonition is then the item's text, not a code block.
    return match[1] + "-   #".ljust(len(match[2]))
