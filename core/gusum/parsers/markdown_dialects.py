"""Markup that CommonMark would take for prose, masked at the same offsets before parsing."""

import re
from collections.abc import Callable

_NO_FENCE = r"(?:(?![ \t]*(?:```|~~~|#)).*\n){0,60}?"
_MATH = (
    rf"\n[ \t>]*(?:\$\$[ \t]*\r?\n{_NO_FENCE}[ \t>]*\$\$|\\\[[ \t]*\r?\n{_NO_FENCE}[ \t>]*\\\]"
    rf"|\\begin\{{(\w+\*?)\}}.*\n{_NO_FENCE}[ \t>]*\\end\{{\1\}})[ \t]*(?=\r?$)"
)
_SHORTCODE_BLOCK = (
    r"^[ \t]*\{[{%][<%]? *(highlight|mermaid)\b.*\n(?:.*\n){0,300}?[ \t]*\{[{%][<%]? *(?:/|end)\1.*"
)
_WHOLE_LINE = (
    r"\n[ \t]*(?::::.*|///(?: .*)?"
    r"|\{\{[<%].*[>%]\}\}|\{%.*%\}|\{:.*\}|\[TOC\]|\[\[(?:_TOC_|toc)\]\]"
    r"|import .* from [\"']\S+[\"'];?|--8<--.*|\*\[.*\]: .*|[\w-]+:: .*|(?:#[\w/-]*[a-z] ?)+)"
    r"[ \t]*(?=\r?$)"
)
_COMMENT_BLOCK = rf"^%%[ \t]*\r?\n{_NO_FENCE}%%"
_EMOJI_NAME = r":(?<![^\s(*\[]:)[a-z][a-z0-9_+-]{1,40}:(?![\w:`])"
_INDENTED_PROSE = r"^(?: {4,12}|\t)(?=[\"“]?[A-Z][a-z]*(?: [A-Za-z,.'’-]+){5})"
_CALLOUT = r"(?<=>)[ \t]?\[![A-Za-z]+\][-+]?([^\r\n]*)"
_ADMONITION = r"^([ \t]*)((?:!!!|\?\?\?\+?|===(?= \")) +[\w\"][^\r\n]*)"


def mask_dialects(source: str) -> str:
    source = "\n" + source  # a pattern that opens with a line feed is found far faster than ^
    for hints, pattern, mask in _MASKS:
        if any(hint in source for hint in hints):  # far cheaper than compiling the pattern
            source = re.sub(pattern, mask, source, flags=re.MULTILINE)
    if "`" not in source and not re.search(r"^\s{0,8}(?:#|[-*+] |\d+[.)] )", source, re.MULTILINE):
        source = re.sub(_INDENTED_PROSE, _unindented, source, flags=re.MULTILINE)
    return source[1:]


def _unindented(match: re.Match[str]) -> str:
    """In a text with no sign of Markdown, an indent before a sentence does not mean code."""
    return " " if match[0] == "\t" else _unseen(match)


def blanked(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def _blank(match: re.Match[str]) -> str:
    return blanked(match[0])


def _empty_element(length: int) -> str:
    """Blanks would leave a gap before a full stop, or indent a line into code."""
    return "<a".ljust(length - 1) + ">"


def _unseen(match: re.Match[str]) -> str:
    if match.string.endswith("](", 0, match.start()):
        return "x" * len(match[0])  # a link's target
    return _empty_element(len(match[0]))


def _blank_callout(match: re.Match[str]) -> str:
    """Blank the mark and its title; a sentence on the same line stays."""
    kept = match[1].lstrip() if match[1].rstrip().endswith((".", "!")) else ""
    return _empty_element(len(match[0]) - len(kept)) + kept if kept else blanked(match[0])


def _as_list_item(match: re.Match[str]) -> str:
    # The indented body of an admonition is then the item's text, not a code block.
    return match[1] + "-   #".ljust(len(match[2]))


_LINE_HINTS = (":::", "///", "{{", "{%", "{:", "TOC", "[[toc", " from ", "8<", "*[", ":: ", "\n#")
_MASKS: list[tuple[tuple[str, ...], str, Callable[[re.Match[str]], str]]] = [
    (("$$", "\\[", "\\begin"), _MATH, _blank),
    (("{{", "{%"), _SHORTCODE_BLOCK, _blank),
    (("%%",), _COMMENT_BLOCK, _blank),
    (_LINE_HINTS, _WHOLE_LINE, _blank),
    (("%%",), r"%%[^%\n]{1,500}%%", _unseen),  # a comment
    (("{{",), r"\{\{[<%][^{}\n]{1,300}[>%]\}\}", _unseen),  # a shortcode
    (("^[",), r"\^\[[^\[\]\n]{1,500}\]", _unseen),  # an inline footnote
    ((" ^",), r" \^[\w-]{4,}(?=\r?$)", _unseen),  # a block's name
    (("{ .", "{.", "{:"), r"\{(?<=[)\]*`]\{):? ?[.#][^{}\n]{1,80}\}", _unseen),  # attributes
    ((":",), _EMOJI_NAME, _unseen),
    (("==",), r"==(?<![\w=]==)([^\s=][^=\n]{0,300}?)(?<=\S)==", lambda match: f"**{match[1]}**"),
    (("- [",), r"- \[[/><!?-]\] ", lambda match: "- [ ] "),  # other states of a task
    (("[!",), _CALLOUT, _blank_callout),
    (("!!! ", "???", '=== "'), _ADMONITION, _as_list_item),
]
