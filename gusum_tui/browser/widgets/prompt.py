"""The line on which a filter, a search or a query is typed. It acts on every key."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label

import gusum
from gusum_tui.browser import keys
from gusum_tui.browser.widgets.lazy_view import LazyView


class TextField(Input):
    """One line of input, which pasted control characters cannot get into."""

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True)
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(gusum.visible(text).replace("\t", " "), start, end)


class Prompt(Horizontal):
    BINDINGS = keys.bound(
        [Binding("escape", "cancel"), Binding("down", "step(1)"), Binding("up", "step(-1)")]
    )

    def __init__(self) -> None:
        super().__init__()
        self._label, self._field = Label(markup=False), TextField()
        self._changed: Callable[[str], object] | None = None
        self._pane: Widget | None = None
        self._told = ""

    def compose(self) -> ComposeResult:
        yield self._label
        yield self._field

    @property
    def is_open(self) -> bool:
        return self._changed is not None

    def open(self, label: str, hint: str, value: str, changed: Callable[[str], object]) -> None:
        """`changed` is told the text as it is typed. The pane in use still gets the arrows."""
        self._label.update(label)
        self._field.placeholder, self._field.value, self._told = hint, value, value
        self._changed, self._pane = changed, self._pane if self.is_open else self.screen.focused
        self.display = True
        self.screen.set_focus(self._field)

    def on_input_changed(self) -> None:
        self._tell(self._field.value)

    def on_input_submitted(self) -> None:
        self._tell(self._field.value)
        self._close()

    def on_descendant_blur(self) -> None:
        if self.screen.focused not in (self._field, None):
            self._changed, self.display = None, False

    def action_cancel(self) -> None:
        self._tell("")
        self._close()

    def action_step(self, lines: int) -> None:
        if isinstance(self._pane, LazyView):
            self._pane.action_step(lines)

    def _tell(self, text: str) -> None:
        if self._changed and text != self._told:
            self._told = text
            self._changed(text)

    def _close(self) -> None:
        self.screen.set_focus(self._pane)
        self._changed, self.display = None, False
