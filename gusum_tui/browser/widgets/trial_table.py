"""The table of methods in the comparison view."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

import gusum
from gusum_tui.browser.comparing import Trial
from gusum_tui.browser.widgets.lines import Lines
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.wrapping import spread

COLUMNS = {"Method": 17, "WESM": 8, "Time": 11, "Words": 9, "Shared": 10}


def _cells(cells: list[Text]) -> Text:
    name, *figures = cells
    first, *sizes = COLUMNS.values()
    aligned = (spread(Text(), cell, size) for cell, size in zip(figures, sizes, strict=True))
    return Text.assemble(spread(name, Text(), first), *aligned)


class TrialTable(RowList[Trial]):
    def __init__(self) -> None:
        super().__init__(id="trials")
        self.trials: dict[str, Trial] = {}
        self.pinned = Trial("")
        self.column, self.is_reversed = "WESM", False

    def sort(self, column: str, *, reverse: bool = False) -> None:
        self.column, self.is_reversed = column, reverse
        self.update_rows()

    def update_rows(self, cursor_on: str | None = None) -> None:
        """The best come first, and the rows without a value last in either direction."""
        name = cursor_on or (self.current and self.current.method)
        trials = list(self.trials.values())
        if self.column == "Method":
            rows = sorted(trials, key=lambda each: each.method.lower(), reverse=self.is_reversed)
        else:
            sign = -1 if self.is_descending else 1
            rows = sorted(
                trials,
                key=lambda each: (self._value(each) is None, sign * (self._value(each) or 0)),
            )
        cursor = next((at for at, each in enumerate(rows) if each.method == name), 0)
        self.show(rows, cursor, keep_place=True)

    @property
    def is_descending(self) -> bool:
        return (self.column in ("WESM", "Shared")) != self.is_reversed

    def draw(self, index: int, width: int) -> list[Text]:
        trial, palette = self.rows[index], self.palette
        pin = "◆ " if trial.method == self.pinned.method else "  "
        name = Text.assemble((pin, palette.accent), (gusum.one_line(trial.method), palette.strong))
        if trial.seconds is None:
            about = Text(trial.note, palette.bad) if trial.note else Text("…", palette.faint)
            return [spread(name, Text(), COLUMNS["Method"] + 3) + about]
        figures = [
            Text("–" if trial.wesm is None else f"{trial.wesm:.4f}", palette.text),
            Text(f"{1000 * trial.seconds:,.0f} ms", palette.muted),
            Text(f"{trial.words:,}", palette.muted),
            Text(f"{len(trial.chosen & self.pinned.chosen)}/{len(trial.chosen)}", palette.muted),
        ]
        row = _cells([name, *figures]) + "   "
        return [row + self._bar(trial, width - row.cell_len)]

    def _bar(self, trial: Trial, width: int) -> Text:
        """WESM, from the lowest of the methods to the highest."""
        if trial.wesm is None:
            return Text(trial.note, self.palette.muted)
        scores = [each.wesm for each in self.rows if each.wesm is not None]
        share = (trial.wesm - min(scores)) / (max(scores) - min(scores) or 1)
        style = self.palette.accent if trial.method == self.pinned.method else self.palette.primary
        return Text("━" * (1 + round(share * (min(width, 60) - 1))), style)

    def _value(self, trial: Trial) -> float | None:
        shared = len(trial.chosen & self.pinned.chosen) if trial.summary else None
        values = {"WESM": trial.wesm, "Time": trial.seconds, "Words": trial.words, "Shared": shared}
        return values[self.column]


class TrialHeader(Lines):
    def __init__(self, table: TrialTable, sort: Callable[[str], object]) -> None:
        super().__init__()
        self._table, self._sort = table, sort

    def draw(self, width: int, height: int) -> list[Text]:
        table, cells = self._table, []
        for name in COLUMNS:
            is_key = name == table.column
            arrow = ("▾ " if table.is_descending else "▴ ") if is_key else "  "
            style = self.palette.accent if is_key else self.palette.muted
            cells.append(Text(arrow + name, style + self.clickable(partial(self._sort, name))))
        return [Text(" ") + _cells(cells)]
