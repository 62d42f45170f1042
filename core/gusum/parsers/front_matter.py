"""YAML or TOML front matter, of which only the simple top-level values matter here."""

import re

_FRONT_MATTER = re.compile(
    r"\s{0,20}?^(---|\+\+\+)[ \t]*\r?\n"
    r"((?:[ \t]*(?:#.*)?\r?\n){0,20}"
    r"[\"'\[]?[\w$-][\w .$-]{0,60}[\"']?[ \t]*[:=\]].*\n(?:.*\n){0,2000}?)"
    r"(?:\1|\.\.\.)[ \t]*\r?$",
    re.MULTILINE,
)
_ENTRY = re.compile(r"^([\w-]+)[ \t]*[:=][ \t]*(\S.*)$", re.MULTILINE)


def split_front_matter(source: str) -> tuple[dict[str, str], int]:
    """The front matter's values, and the offset at which the text after it starts."""
    start = int(source.startswith("\ufeff"))
    match = _FRONT_MATTER.match(source[start:200_000])
    if not match:
        return {}, start
    values = {key.lower(): _unquoted(value.strip()) for key, value in _ENTRY.findall(match[2])}
    return values, start + match.end()


def _unquoted(value: str) -> str:
    if value[:1] in ("'", '"'):
        return value[1:].rpartition(value[0])[0]
    return value.partition(" #")[0].rstrip()
