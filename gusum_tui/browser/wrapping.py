"""Text broken into lines by its width in terminal cells."""

import re
from collections.abc import Iterable
from itertools import pairwise

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

_UNSPACED = "\u2e80-\ua4cf\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING, _CLOSING = "（「『【《〈", "、。，．！？：；）」』】》〉ー々\u3099\u309a,.!?:;)"
# Chinese and Japanese break between any two characters, but punctuation stays with its word.
_UNBROKEN = re.compile(f"(?:[{_OPENING}]*[{_UNSPACED}]|[^ {_UNSPACED}]+)[{_CLOSING}]* *| +")
_CONSOLE = Console()


def line_spans(text: str, width: int) -> list[tuple[int, int]]:
    """The lines of `text`, which follow on from each other. Spaces at their ends may overhang."""
    width = max(width, 2)
    starts, used = [0], 0
    for match in _UNBROKEN.finditer(text):
        word = match[0].rstrip(" ")
        size = cell_len(word)
        if used and used + size > width:
            starts.append(match.start())
            used = 0
        if size > width:
            *whole, last = chop_cells(word, width)
            for piece in whole:
                starts.append(starts[-1] + len(piece))
            size = cell_len(last)
        used += size + len(match[0]) - len(word)
    return list(pairwise([*starts, len(text)]))


def cut(text: Text, spans: Iterable[tuple[int, int]]) -> list[Text]:
    lines = list(text.divide([start for start, _ in spans][1:]))
    for line in lines:
        line.rstrip()
    return lines


def wrapped(text: Text, width: int, most: int | None = None) -> list[Text]:
    """The lines of `text`; if there are more than `most`, the last ends in an ellipsis."""
    lines = cut(text, line_spans(text.plain, width)[:most])
    lines[-1].truncate(max(width, 2), overflow="ellipsis")
    return lines


def spread(left: Text, right: Text, width: int) -> Text:
    """One line with `right` at its end, and as much of `left` as there is room for."""
    left = left.copy()
    left.truncate(max(1, width - right.cell_len - bool(right)), overflow="ellipsis", pad=True)
    return Text.assemble(left, " " * bool(right), right)


def end_of(name: Text, width: int) -> Text:
    """A path that is too long loses its start, which says least."""
    if name.cell_len <= width:
        return name
    start = max(0, len(name) - width)
    while start < len(name) and cell_len(name.plain[start:]) >= width:
        start += 1
    return Text.assemble("…", name[start:])


def as_strip(line: Text) -> Strip:
    if not line.spans:  # Rich would leave out the style of the whole
        return Strip([Segment(line.plain, _CONSOLE.get_style(line.style or Style.null()))])
    return Strip(line.render(_CONSOLE))
