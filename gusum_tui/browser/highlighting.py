"""Colours for code blocks. Lexers are slow to import, so a worker loads them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import gusum

_lexers: dict[str, Any] = {}
_COLOURS = {
    "Token.Comment": "muted",
    "Token.Keyword": "secondary",
    "Token.Literal.String": "good",
    "Token.Literal.Number": "accent",
    "Token.Name.Function": "primary",
    "Token.Name.Class": "primary",
    "Token.Name.Builtin": "primary",
    "Token.Name.Tag": "primary",
    "Token.Generic.Inserted": "good",
    "Token.Generic.Deleted": "bad",
}


def _language(block: gusum.Block) -> str:
    return block.syntax.replace(",", " ").partition(" ")[0].lower()


def load_lexers(document: gusum.Document) -> None:
    languages = {_language(block) for block in document.blocks if block.syntax} - set(_lexers)
    for language in gusum.track("Loading lexers", languages, len(languages), every=1):
        from pygments.lexers import get_lexer_by_name

        with suppress(ValueError):  # an unknown language stays plain
            _lexers[language] = get_lexer_by_name(language)


def colours(block: gusum.Block, code: str) -> Iterator[tuple[str, int, int]]:
    """The name of a style in the palette, for each span of `code` that has one."""
    if lexer := _lexers.get(_language(block)):
        for start, kind, token in lexer.get_tokens_unprocessed(code + "\n"):
            names = (_COLOURS.get(str(each)) for each in kind.split())
            if name := next(filter(None, names), None):
                yield name, start, start + len(token)
