"""Bytes to text."""

from charset_normalizer import from_bytes

from gusum.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """The text in `data`, without any BOM, and with line ends as they are."""
    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(
            "not text in UTF-8, UTF-16 or Windows-1252; "
            "save it as UTF-8, or name its format with --from"
        )
    return text
