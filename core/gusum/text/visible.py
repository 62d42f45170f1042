"""Users' text made safe to show."""

import re

_CONTROLS = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff"))


def visible(text: str) -> str:
    """`text` at the same length, with a visible sign for each control character.

    Line feeds and tabs stay; other white space among the controls becomes a space.
    """
    return text if text.isprintable() else _CONTROLS.sub(_sign, text)


def one_line(text: str) -> str:
    """`text` on one line, with single spaces and no control character."""
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(visible(text).translate(_INVISIBLE).split())


def without_lone_returns(text: str) -> str:
    """`text` at the same offsets, with a line feed for each CR that ends a line by itself."""
    return re.sub(r"\r(?!\n)", "\n", text) if "\r" in text else text


def escape_markdown(text: str) -> str:
    """One line of `text` that Markdown shows as it is: no link, image, HTML or list in it."""
    escaped = re.sub(
        r"[\\`*\[\]<>&~$|]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]", r"\\\g<0>", one_line(text)
    )
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def _sign(match: re.Match[str]) -> str:
    character = match[0]
    if character.isspace():
        return " "
    return chr(0x2400 + ord(character)) if character < " " else "\ufffd"
