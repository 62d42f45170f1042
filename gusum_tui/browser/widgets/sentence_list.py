"""A summary's sentences, under their sections or their sources."""

from collections.abc import Callable, Container

from rich.text import Text

import gusum
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.wrapping import spread, wrapped
from gusum_tui.export import place


class SentenceList(RowList[gusum.ScoredSentence]):
    def __init__(
        self, id: str, group: Callable[[gusum.ScoredSentence], str] = lambda each: each.section
    ) -> None:
        super().__init__(id=id)
        self.shared: Container[int] = ()
        """The sentences to play down, because the summary beside this one has them too."""
        self.remark = ""
        """What the engine has to say about this summary, shown above it."""
        self._group = group

    def guess_heights(self, width: int) -> list[int]:
        return [2 + len(sentence.text) // width for sentence in self.rows]

    def heading(self, index: int, width: int) -> list[Text]:
        title = self._group(self.rows[index])
        is_new = title and (not index or title != self._group(self.rows[index - 1]))
        label = [spread(Text(gusum.one_line(title), self.palette.primary), Text(), width)]
        above = [Text()] if index or self.remark else []
        if self.remark and not index:
            above[:0] = wrapped(Text(gusum.one_line(self.remark), self.palette.bad), width)
        return above + (label if is_new else [])

    def draw(self, index: int, width: int) -> list[Text]:
        sentence, palette = self.rows[index], self.palette
        is_shared = sentence.number in self.shared
        text = Text(sentence.text, palette.muted if is_shared else palette.text)
        if where := place(sentence):
            text.append(" " + where.replace(" ", "\xa0"), palette.muted)
        digits = len(str(len(self.rows)))
        number = f"{'=' if is_shared else index + 1:>{digits}} "
        return [
            Text.assemble((" " * len(number) if row else number, palette.accent), line)
            for row, line in enumerate(wrapped(text, width - len(number)))
        ]
