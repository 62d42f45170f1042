"""A list with a cursor, whose rows are drawn only when they are seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.message import Message
from textual.strip import Strip

from gusum_tui.browser import keys
from gusum_tui.browser.painting import Line
from gusum_tui.browser.widgets.lazy_view import LazyView
from gusum_tui.browser.wrapping import as_strip

T = TypeVar("T")


class RowList(LazyView, Generic[T]):
    BINDINGS = keys.bound(keys.CHOOSING)
    CHOOSES_ON_CLICK: ClassVar[bool] = False

    @dataclass
    class Moved(Message):
        """The user has put the cursor on a row."""

        rows: "RowList[Any]"
        is_chosen: bool = False

        @property
        def control(self) -> "RowList[Any]":
            return self.rows

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.rows: Sequence[T] = ()
        self.cursor: int | None = None

    def draw(self, index: int, width: int) -> list[Text]:
        raise NotImplementedError

    def heading(self, index: int, width: int) -> list[Text]:
        """The lines above a row, which the cursor leaves alone."""
        return []

    @property
    def current(self) -> T | None:
        return None if self.cursor is None else self.rows[self.cursor]

    def show(self, rows: Sequence[T], cursor: int | None = 0, *, keep_place: bool = False) -> None:
        is_still = keep_place and cursor == self.cursor and len(rows) >= len(self.rows)
        self.rows, self.cursor = rows, cursor if is_still else None
        self.reset(*(self.top if keep_place else ()))
        self.point_at(cursor)

    def point_at(self, index: int | None) -> None:
        index = max(0, min(index, len(self.rows) - 1)) if self.rows and index is not None else None
        if index != self.cursor:
            self.repaint(*(each for each in (self.cursor, index) if each is not None))
            self.cursor = index
            if index is not None:
                self.reveal(index, lambda line: True)

    def guess_heights(self, width: int) -> list[int]:
        return [1] * len(self.rows)

    def paint(self, item: int, width: int) -> list[Line]:
        palette, is_current = self.palette, item == self.cursor
        bar = Segment("▎", palette.primary if self.has_focus else palette.faint)
        margin = Strip([Segment(" ")])
        strips = [margin + as_strip(each) for each in self.heading(item, width - 2)]
        for text in self.draw(item, width - 2):
            strip = (Strip([bar]) if is_current else margin) + as_strip(text)
            if is_current:
                shade = palette.focused_row if self.has_focus else palette.row
                strip = strip.adjust_cell_length(width).apply_style(shade)
            strips.append(strip)
        return list(map(Line, strips))

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.repaint()

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and (found := self.line_at(spot.y)):
            self._go(found[0], is_chosen=self.CHOOSES_ON_CLICK or event.chain > 1)

    def action_step(self, lines: int) -> None:
        self._go(0 if self.cursor is None else self.cursor + lines)

    def action_page(self, pages: float) -> None:
        seen = len({item for item, _ in self.on_screen()})
        self.action_step(round(pages * max(2, seen - 1)))

    def action_edge(self, end: int) -> None:
        self._go(end * len(self.rows))

    def action_choose(self) -> None:
        self._go(self.cursor or 0, is_chosen=True)

    def _go(self, index: int, *, is_chosen: bool = False) -> None:
        if self.rows:
            self.point_at(index)
            self.post_message(self.Moved(self, is_chosen))
