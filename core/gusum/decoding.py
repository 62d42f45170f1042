"""Bytes to text."""

import re

from charset_normalizer import from_bytes

from gusum.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# No Western language looks like this; Cyrillic, Chinese or damaged UTF-8 does, in Windows-1252.
_MISREAD = "[À-ÿ]{5}|â€|Ã[\xa1-\xbf]"


def decode(data: bytes) -> str:
    """The text in `data`, without any BOM, and with line ends as they are."""
    # With so small a sample, the first encoding that is valid wins. Judged by its looks, UTF-8
    # with a few emoji would lose to Windows-1252.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=100,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    text = str(match)
    if match is None or "\0" in text or (match.encoding == "cp1252" and re.search(_MISREAD, text)):
        cause = "it has NUL bytes" if b"\0" in data else "not UTF-8, UTF-16 or Windows-1252"
        raise InputError(f"not text ({cause}); save it as UTF-8, or name its format with --from")
    return text
