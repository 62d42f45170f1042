"""What the full screens share: panes between a title and a status bar."""

from collections.abc import Sequence

from textual.screen import Screen

from gusum_tui.browser import keys
from gusum_tui.browser.base import Part
from gusum_tui.browser.widgets.bars import Hint, StatusBar, TitleBar


class View(Screen[None], Part):
    BINDINGS = keys.bound(keys.GENERAL)

    def __init__(self, subject: str = "", hints: Sequence[Hint] = ()) -> None:
        super().__init__()
        self.title_bar, self.status = TitleBar(subject), StatusBar(hints)

    def on_screen_resume(self) -> None:
        self.jobs.on_start = self.status.wake
        self.status.wake()

    def action_leave(self) -> None:
        self.dismiss()
