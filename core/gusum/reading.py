"""From a file, bytes or text to a Document."""

import os
import re
from functools import cache
from typing import BinaryIO

from gusum import plugins
from gusum.assembly import assemble
from gusum.decoding import decode
from gusum.document import Document
from gusum.errors import InputError, PluginError
from gusum.limits import MAX_FILE_BYTES, MAX_TEXT_CHARACTERS, check_limit
from gusum.protocols import BinaryParser, Parser
from gusum.text.language import language_code
from gusum.text.visible import without_lone_returns

_ALIASES = {"md": "markdown", "txt": "text", "plain": "text", "plaintext": "text", "webvtt": "vtt"}
_MARKUP = (
    r"`|\][(:\[]|\[[\[^]|\*\S|\b_\S|<[a-zA-Z!/]|\|.*\||\$\$|~~|&#?\w+;|\\[^\w\s]"
    r"|^ {0,3}(?:#|>|:::|!!!|\+\+\+|---)"
)
_SIGNATURES = (
    r"(?P<pdf>%PDF-\d)|(?P<docx>PK\x03\x04)|\W{0,8}(?:(?P<html>(?i:!doctype html|html[ >]))"
    r"|(?P<vtt>WEBVTT)|(?P<srt>\d+\s+\d\d:\d\d:\d\d,\d+ -->)"
    r"|(?P<RTF>rtf1)|(?P<LaTeX>documentclass))"
)


def read(
    path: str | os.PathLike[str] | BinaryIO,
    *,
    from_: str | None = None,
    language: str | None = None,
) -> Document:
    """Read a file, or an open binary stream. A file's extension gives its format."""
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    try:
        if isinstance(path, str | os.PathLike):
            with open(path, "rb") as file:
                check_limit(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES, "bytes")
                data = file.read(MAX_FILE_BYTES + 1)
        else:
            data = path.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise InputError(f"{cause}; check the path and its permissions") from None
    return parse(data, from_=from_, language=language, source=name)


def parse(
    content: str | bytes,
    *,
    from_: str | None = None,
    language: str | None = None,
    source: str | None = None,
) -> Document:
    """Parse text or bytes. The format is `from_`, else by `source` or by the content."""
    named = format_name(from_) if from_ else format_of(source) if source else None
    named = named or _format_of_content(content)
    language = language and language_code(language)
    check_limit(len(content), MAX_FILE_BYTES, "bytes")
    parser = _parser(named or "markdown")
    if hasattr(parser, "parse_bytes"):
        if isinstance(content, str):
            raise InputError(f"{named} is a binary format; give its bytes or its path")
        return assemble("", parser.parse_bytes(content), source, named or "", language)
    # Four bytes a character is the most that any encoding takes.
    check_limit(len(content) // 4, MAX_TEXT_CHARACTERS, "characters")
    text = content if isinstance(content, str) else decode(content)
    check_limit(len(text), MAX_TEXT_CHARACTERS, "characters")
    # Without any markup it is plain text, whose titles and indents Markdown would misread.
    format = named or ("markdown" if re.search(_MARKUP, text, re.MULTILINE) else "text")
    parser = _parser(format)
    assert hasattr(parser, "parse")
    return assemble(text, parser.parse(_blanked(text)), source, format, language)


def format_name(name: str) -> str:
    return plugins.registered_name("parsers", _ALIASES.get(name.lower(), name))


def format_of(path: str | os.PathLike[str]) -> str | None:
    """The format that a file's extension stands for, if a parser claims it."""
    return _format_of_extension(os.path.splitext(path)[1].lower())


def _format_of_content(content: str | bytes) -> str | None:
    start = content[:80] if isinstance(content, str) else content[:80].decode("utf-8", "replace")
    found = re.match(_SIGNATURES, start)
    if found and found.lastgroup in ("RTF", "LaTeX"):
        raise InputError(f"{found.lastgroup} is not a format that is read; convert it with pandoc")
    return found.lastgroup if found else None


@cache
def _format_of_extension(extension: str) -> str | None:
    # Trying the likeliest first saves loading the other parsers.
    likeliest = _ALIASES.get(extension[1:], extension[1:])
    for name in sorted(plugins.plugin_names("parsers"), key=lambda name: name != likeliest):
        try:
            if extension in _parser(name).extensions:
                return name
        except PluginError:
            if name == likeliest:
                return name  # so that reading the file reports the broken plugin
    return None


@cache
def _parser(name: str) -> Parser | BinaryParser:
    parser: Parser | BinaryParser = plugins.load("parsers", name)()
    return parser


def _blanked(text: str) -> str:
    """`text` at the same offsets, without what would trip a parser: lone CRs and surrogates."""
    text = without_lone_returns(text)
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)
