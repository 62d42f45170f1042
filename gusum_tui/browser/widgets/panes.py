"""The main screen's panes, side by side as far as the window allows."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from gusum_tui.browser.widgets.lazy_view import LazyView
from gusum_tui.browser.widgets.library_list import LibraryList
from gusum_tui.browser.widgets.outline import Outline
from gusum_tui.browser.widgets.reader import Reader
from gusum_tui.browser.widgets.summary_column import SummaryColumn

WIDE, NARROW = 132, 72
"""From `WIDE` columns the sidebar is beside the reader; below `NARROW` one pane shows at a time."""


class Panes(Horizontal):
    def __init__(
        self,
        library: LibraryList,
        outline: Outline,
        reader: Reader,
        summary: SummaryColumn,
        used: Callable[[LazyView], object],
    ) -> None:
        super().__init__()
        self._library, self._outline, self._reader, self._summary = (
            library,
            outline,
            reader,
            summary,
        )
        self._sidebar = Vertical(library, outline, id="sidebar")
        self._order: list[LazyView] = [reader, summary.sentences, outline]
        if not library.library.is_single:
            self._order.insert(0, library)
        self.current = self._front = self._order[0]
        self._wants_sidebar = self._wants_summary = True
        self._used = used

    def compose(self) -> ComposeResult:
        self._arrange()
        yield from (self._sidebar, self._reader, self._summary)

    def use(self, pane: LazyView) -> None:
        self._note(pane)
        self.screen.set_focus(pane, scroll_visible=False)

    def step(self, step: int) -> None:
        self.use(self._order[(self._order.index(self.current) + step) % len(self._order)])

    def go_back(self) -> None:
        self.use(self._order[0] if self.current is self._reader else self._front_or_reader())

    def show_reader(self) -> None:
        if not self._reader.display:
            self.use(self._reader)

    def toggle_sidebar(self) -> None:
        if self._sidebar.display:
            self._wants_sidebar = False
            self.use(self._reader)
        else:
            self.use(self._library if self._library in self._order else self._outline)

    def toggle_summary(self) -> None:
        if self._summary.display:
            self._wants_summary = False
            self.use(self._front)
        else:
            self.use(self._summary.sentences)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, LazyView) and event.widget is self.screen.focused:
            self._note(event.widget)

    def on_resize(self) -> None:
        self._arrange()

    def _front_or_reader(self) -> LazyView:
        return self._reader if self._front is self._outline else self._front

    def _note(self, pane: LazyView) -> None:
        self.current = pane
        if pane is self._summary.sentences:
            self._wants_summary = True
        else:
            self._front = pane
            self._wants_sidebar |= pane is not self._reader
        self._arrange()
        self._used(pane)

    def _arrange(self) -> None:
        width, shown = self.app.size.width, {self.current}
        if width >= NARROW:
            shown |= (
                {self._front, self._summary.sentences} if self._wants_summary else {self._front}
            )
        if width >= WIDE:
            shown |= (
                set(self._order) - {self._summary.sentences}
                if self._wants_sidebar
                else {self._reader}
            )
        for pane in (self._library, self._outline, self._reader):
            pane.display = pane in shown
        self.set_class(self.current is self._library, "-choosing")
        self._sidebar.display = self._library in shown or self._outline in shown
        self._summary.display = self._summary.sentences in shown
