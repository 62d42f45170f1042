"""Front matter in YAML or TOML, or as an email's or a PEP's header."""

import re

_FRONT_MATTER = re.compile(
    r"\s{0,20}?^(---|\+\+\+)[ \t]*\r?\n"
    r"((?:[ \t]*(?:#.*)?\r?\n){0,20}"
    r"[\"'\[]?[\w$-][\w .$-]{0,60}[\"']?[ \t]*[:=\]].*\n(?:.*\n){0,2000}?)"
    r"(?:\1|\.\.\.)[ \t]*\r?$",
    re.MULTILINE,
)
_HEADER = re.compile(r"(?:[A-Z][\w-]*:(?: .*)?\r?\n(?:[ \t]+\S.*\n)*+)++(?=\r?\n)")
_PANDOC_TITLE = re.compile(r"% (.+)\n(?:%.*\n){0,2}")
_HEADER_KEYS = {"from", "to", "subject", "date", "title", "author", "status", "pep", "created"}
_ENTRY = re.compile(r"^([\w-]+)[ \t]*[:=][ \t]*(\S.*)$", re.MULTILINE)


def split_front_matter(source: str) -> tuple[dict[str, str], int]:
    """The front matter's values, and the offset at which the text after it starts."""
    start = int(source.startswith("\ufeff"))
    match = _FRONT_MATTER.match(source[start:200_000])
    if not match:
        return _split_header(source, start)
    values = {key.lower(): _unquoted(value.strip()) for key, value in _ENTRY.findall(match[2])}
    return values, start + match.end()


def _split_header(source: str, start: int) -> tuple[dict[str, str], int]:
    if block := _PANDOC_TITLE.match(source, start):
        return {"title": block[1].strip()}, block.end()
    header = _HEADER.match(source, start, 200_000)
    values = {
        key.lower(): value.strip() for key, value in _ENTRY.findall(header[0] if header else "")
    }
    if header is None or len(values.keys() & _HEADER_KEYS) < 2:
        return {}, start
    return {"title": values.get("subject", "")} | values, header.end()


def _unquoted(value: str) -> str:
    if value[:1] in ("'", '"'):
        return value[1:].rpartition(value[0])[0]
    return value.partition(" #")[0].rstrip()
