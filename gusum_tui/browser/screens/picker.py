"""A dialog that offers a list, filtered as the user types."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

import gusum
from gusum_tui.browser import keys
from gusum_tui.browser.finding import Fuzzy
from gusum_tui.browser.jobs import Job
from gusum_tui.browser.screens.dialog import Dialog
from gusum_tui.browser.widgets.prompt import TextField
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.wrapping import spread, wrapped

T = TypeVar("T")


@dataclass
class Choice(Generic[T]):
    value: T
    name: str
    about: str = ""
    note: str = ""
    is_current: bool = False


class ChoiceList(RowList[Choice[T]], can_focus=False):
    CHOOSES_ON_CLICK = True

    def draw(self, index: int, width: int) -> list[Text]:
        choice, palette = self.rows[index], self.palette
        name, note = (
            Text(gusum.one_line(choice.name), palette.strong),
            Text(choice.note, palette.accent),
        )
        about = wrapped(Text(gusum.one_line(choice.about), palette.muted), width - 2, 2)
        return [spread(name, note, width), *(Text("  ") + line for line in about if line)]


class Picker(Dialog, Generic[T]):
    BINDINGS = keys.bound(
        [
            Binding("down", "step(1)"),
            Binding("up", "step(-1)"),
            Binding("pagedown", "step(8)"),
            Binding("pageup", "step(-8)"),
        ]
    )

    def __init__(
        self, title: str, offer: Callable[[Job], Sequence[Choice[T]]], chosen: Callable[[T], object]
    ) -> None:
        super().__init__()
        self.field, self.choices = TextField(placeholder="type to filter"), ChoiceList[T]()
        self._heading, self._offer, self._chosen = title, offer, chosen
        self._all: Sequence[Choice[T]] | None = None
        self._is_submitted = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title, box.border_subtitle = self._heading, "↑↓ move · ↵ choose · esc close"
            yield self.field
            yield self.choices

    def on_mount(self) -> None:
        self.choices.set_notice("Working…")
        self.jobs.start("choices", self._heading, self._offer, self._take, self._fail)

    def on_unmount(self) -> None:
        self.jobs.cancel("choices")

    def on_input_changed(self) -> None:
        if self._all is None:
            return
        fuzzy = Fuzzy(self.field.value)
        costs = [(fuzzy.match(each.name, each.about), each) for each in self._all]
        found = [
            (match[0], len(each.name) * bool(match[1]), each) for match, each in costs if match
        ]
        rows = [each for *_, each in sorted(found, key=lambda row: row[:2])]
        current = next((at for at, each in enumerate(rows) if each.is_current), 0)
        self.choices.set_notice("Nothing matches.")
        self.choices.show(rows, 0 if self.field.value else current)

    def on_input_submitted(self) -> None:
        self._is_submitted = self._all is None  # the choice is made when the list comes
        self.choices.action_choose()

    def on_row_list_moved(self, event: RowList.Moved) -> None:
        if event.is_chosen and self.choices.current and self.is_active:
            self.dismiss()
            self._chosen(self.choices.current.value)

    def action_step(self, rows: int) -> None:
        self.choices.action_step(rows)

    def _take(self, choices: Sequence[Choice[T]]) -> None:
        self._all = choices
        self.on_input_changed()
        if self._is_submitted:
            self.on_input_submitted()

    def _fail(self, cause: str) -> None:
        self.choices.set_notice(cause, is_problem=True)
