"""A box over the screen, which Esc or a click outside it closes."""

from textual import events
from textual.binding import Binding
from textual.screen import ModalScreen

from gusum_tui.browser import keys
from gusum_tui.browser.base import Part


class Dialog(ModalScreen[None], Part):
    BINDINGS = keys.bound([Binding("escape", "close")], keys.QUITTING)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()
