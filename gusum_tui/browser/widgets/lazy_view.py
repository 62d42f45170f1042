"""A scrolling view that draws only the items near the screen, however many there are."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate

from rich.text import Text
from textual.cache import LRUCache
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from gusum_tui.browser import keys
from gusum_tui.browser.painting import Line
from gusum_tui.browser.widgets.drawn import Drawn
from gusum_tui.browser.wrapping import as_strip, wrapped

_MARGIN = 2


class LazyView(ScrollView, Drawn, can_focus=True):
    """Heights are guesses until an item comes near; the item at the top holds still meanwhile."""

    BINDINGS = keys.bound(keys.MOVING)

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.top = (0, 0)
        """The first item on the screen, and how many of its lines are above the screen."""
        self.page = Size(0, 0)
        self._notice, self._is_problem = "", False
        self._title = ""
        self._heights: list[int] = []
        self._tops = [0]
        self._measured: set[int] = set()
        self._painted: LRUCache[int, list[Line]] = LRUCache(512)
        self._is_placing = False
        self._once_sized: Callable[[], None] | None = None

    def guess_heights(self, width: int) -> list[int]:
        raise NotImplementedError

    def paint(self, item: int, width: int) -> list[Line]:
        raise NotImplementedError

    def scrolled(self) -> None:
        """The user has scrolled."""

    def set_notice(self, notice: str, *, is_problem: bool = False) -> None:
        """What is shown while there are no items."""
        self._notice, self._is_problem = notice, is_problem
        self.refresh()

    def set_title(self, title: str) -> None:
        if title != self._title:  # setting it repaints the pane
            self._title, self.border_title = title, Text(title)

    def reset(self, item: int = 0, offset: int = 0) -> None:
        """Start again with other items, or at another width."""
        self._heights = self.guess_heights(max(self.page.width, 10))
        self._tops = [0, *accumulate(self._heights)]
        self._measured.clear()
        self._painted.clear()
        self._once_sized = None
        self.place(item, offset)

    def repaint(self, *items: int) -> None:
        """Draw `items` again, or all. Their heights must be as before."""
        for item in items:
            if item in self._painted:
                self._painted.discard(item)
                self.refresh_lines(self._tops[item], self._heights[item])
        if not items:
            self._painted.clear()
            self.refresh()

    def lines(self, item: int) -> list[Line]:
        if (lines := self._painted.get(item)) is None:
            lines = self._painted[item] = self.paint(item, self.page.width)
        return lines

    def place(self, item: int, offset: int = 0) -> None:
        """Scroll so that the screen starts `offset` lines after the start of `item`."""
        item = max(0, min(item, len(self._heights) - 1))
        self.top = item, offset
        if not self.page:
            return
        has_grown = self._measure(range(item - 1, -1, -1), self.page.height - offset)
        if (
            self._measure(range(item, len(self._heights)), 2 * self.page.height + offset)
            | has_grown
        ):
            self._tops = [0, *accumulate(self._heights)]
        y = max(0, min(self._tops[item] + offset, self._tops[-1] - self.page.height))
        self.top = self._locate(y)
        self._is_placing = True
        # Assigning the size would lay out the whole screen again, though no pane has moved.
        self.set_reactive(ScrollView.virtual_size, Size(self.page.width, self._tops[-1]))
        self._scroll_update(self.virtual_size)
        self.scroll_target_y = self.scroll_y = y
        self._is_placing = False
        self.refresh()

    def reveal(self, item: int, wanted: Callable[[Line], bool], *, centre: bool = False) -> None:
        """Bring the wanted lines of `item` onto the screen, unless they are there."""
        if not self.page:
            self._once_sized = lambda: self.reveal(item, wanted, centre=centre)
            return
        rows = [row for row, line in enumerate(self.lines(item)) if wanted(line)] or [0]
        y, spare = self._tops[item] - self._y, max(0, self.page.height - (rows[-1] - rows[0] + 1))
        if item not in self._measured or y + rows[0] < 0 or y + rows[-1] >= self.page.height:
            above = spare // 3 if centre else 0 if y + rows[0] < 0 else spare
            self.place(item, rows[0] - above)

    def on_screen(self) -> Iterator[tuple[int, Line]]:
        return filter(None, map(self.line_at, range(self.page.height)))

    def line_at(self, y: int) -> tuple[int, Line] | None:
        if not self.page or not 0 <= self._y + y < self._tops[-1]:
            return None
        item, row = self._locate(self._y + y)
        lines = self.lines(item)
        return (item, lines[row]) if row < len(lines) else None

    def strip_at(self, y: int) -> Strip:
        found = self.line_at(y)
        return found[1].strip if found else Strip([]) if self._heights else self._notice_line(y)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if not self._is_placing and self._heights and round(new_value) != self._y:
            self.place(*self._locate(round(new_value)))
            self.scrolled()

    def on_resize(self) -> None:
        before, waiting = self.page, self._once_sized
        self.page = Size(max(0, self.size.width - 1), self.size.height)  # less the scroll bar
        self._once_sized = None
        if self.page.width != before.width:
            self.reset(self.top[0], 0 if before else self.top[1])
        elif self.page != before:
            self.place(*self.top)
        if waiting:
            waiting()

    def action_step(self, lines: int) -> None:
        self.place(self.top[0], self.top[1] + lines)
        self.scrolled()

    def action_page(self, pages: float) -> None:
        self.action_step(round(pages * max(1, self.page.height - 2)))

    def action_edge(self, end: int) -> None:
        if self._heights and self.page:
            last = len(self._heights) - 1
            self.place(*((last, len(self.lines(last))) if end else (0, 0)))
            self.scrolled()

    @property
    def _y(self) -> int:
        return self._tops[self.top[0]] + self.top[1]

    def _locate(self, y: int) -> tuple[int, int]:
        item = max(0, min(bisect_right(self._tops, y), len(self._heights)) - 1)
        return item, y - self._tops[item]

    def _measure(self, items: range, room: int) -> bool:
        """Find the true heights of enough of `items` to fill `room`. True if a guess was wrong."""
        was_wrong = False
        for item in items:
            if item not in self._measured:
                self._measured.add(item)
                was_wrong |= len(self.lines(item)) != self._heights[item]
                self._heights[item] = len(self.lines(item))
            if (room := room - self._heights[item]) <= 0:
                break
        return was_wrong

    def _notice_line(self, y: int) -> Strip:
        style = self.palette.bad if self._is_problem else self.palette.muted
        lines = wrapped(Text(self._notice, style), self.size.width - 2 * _MARGIN)
        row = y - max(0, self.size.height - len(lines)) // 3
        if not 0 <= row < len(lines):
            return Strip([])
        return as_strip(Text(" " * ((self.size.width - lines[row].cell_len) // 2)) + lines[row])
