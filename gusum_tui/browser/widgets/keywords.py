"""The document's keywords. A click on one searches for it."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text

from gusum_tui.browser.widgets.lines import Lines


class Keywords(Lines):
    BORDER_TITLE = "Keywords"

    def __init__(self, search: Callable[[str], object]) -> None:
        super().__init__(id="keywords")
        self.words: Sequence[str] = ()
        self._search = search

    def show(self, words: Sequence[str]) -> None:
        if words != self.words:
            self.words = words
            self.refresh()

    def draw(self, width: int, height: int) -> list[Text]:
        lines = [Text()]
        for word in self.words:
            style = self.palette.secondary + self.clickable(partial(self._search, word))
            if lines[-1] and lines[-1].cell_len + Text(word).cell_len > width:
                lines.append(Text())
            lines[-1].append(word, style).append("  ")
        return lines
