"""The help screen: every key, and what the colours and the figures mean."""

from itertools import zip_longest

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from gusum_tui.browser import keys
from gusum_tui.browser.painting import Line
from gusum_tui.browser.screens.dialog import Dialog
from gusum_tui.browser.widgets.lazy_view import LazyView
from gusum_tui.browser.wrapping import as_strip, spread, wrapped

_COLUMN = 58
_ON_WESM = (
    "WESM says how close the summary is in meaning to every paragraph. Its scale is narrow, so "
    "read it beside the lead: the opening sentences at the same length. In the strip, a bar is a "
    "paragraph; a taller one is better covered, and a click goes there."
)


class HelpText(LazyView):
    BORDER_TITLE, BORDER_SUBTITLE = "Help", "↑↓ scroll · esc close"

    def guess_heights(self, width: int) -> list[int]:
        return [1]

    def paint(self, item: int, width: int) -> list[Line]:
        palette = self.palette
        order = [
            "Summary",
            "Reader",
            "Library",
            "Taking it with you",
            "Moving",
            "Comparison",
            "General",
        ]
        groups = [self._group(name) for name in order]
        lines = [line for group in groups for line in group]
        if width >= 2 * _COLUMN:
            half = sum(map(len, groups[:3]))
            pairs = zip_longest(lines[:half], lines[half:], fillvalue=Text())
            lines = [spread(left, Text(), width // 2) + right for left, right in pairs]
        legend = Text.assemble(
            ("█", palette.accent), " has a key sentence   ", ("█", palette.bad), " is covered least"
        )
        lines += [*wrapped(Text(_ON_WESM, palette.muted), width), legend]
        return [Line(as_strip(line)) for line in lines]

    def _group(self, name: str) -> list[Text]:
        rows = [
            Text.assemble(
                (f"{' '.join(keys.key_names(key)):19}", self.palette.accent), key.description
            )
            for key in keys.GROUPS[name]
        ]
        return [Text(name, self.palette.strong), *rows, Text()]


class Help(Dialog):
    BINDINGS = keys.bound([Binding("q,question_mark,f1", "close")])

    def compose(self) -> ComposeResult:
        yield HelpText()
