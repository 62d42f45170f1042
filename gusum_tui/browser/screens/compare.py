"""The comparison view: every method on the open document, and two summaries side by side."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

import gusum
from gusum_tui.browser import keys
from gusum_tui.browser.comparing import Trial, trials
from gusum_tui.browser.jobs import Job
from gusum_tui.browser.screens.view import View
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.widgets.sentence_list import SentenceList
from gusum_tui.browser.widgets.trial_table import COLUMNS, TrialHeader, TrialTable

_HINTS = (("↵", "use method"), ("p", "pin left"), ("s", "sort"), ("S", "reverse"), ("esc", "back"))


class Comparison(View):
    BINDINGS = keys.bound(keys.COMPARING, [Binding("escape", "leave")])

    def __init__(
        self,
        document: gusum.Document,
        name: str,
        options: gusum.Options,
        use: Callable[[str], object],
    ) -> None:
        super().__init__(f"Methods compared on {name}", _HINTS)
        self.table = TrialTable()
        self.header = TrialHeader(self.table, self._sort_by)
        self.left, self.right = SentenceList("left"), SentenceList("right")
        self._document, self._options, self._use = document, options, use
        self._has_moved = False

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with Vertical(id="methods") as box:
            box.border_title = "Methods"
            box.border_subtitle = "a higher WESM is closer to the text"
            yield from (self.header, self.table)
        yield Horizontal(self.left, self.right)
        yield self.status

    def on_mount(self) -> None:
        self.table.trials = {method.name: Trial(method.name) for method in gusum.methods()}
        self.table.update_rows()

        def work(job: Job) -> None:
            for trial in trials(self._document, self._options, job):
                job.send(self._take, trial)

        self.jobs.start("compare", "Comparing", work, lambda _: None)

    def on_unmount(self) -> None:
        self.jobs.cancel("compare")

    def on_row_list_moved(self, event: RowList.Moved) -> None:
        if event.rows is self.table and (trial := self.table.current):
            self._has_moved = True
            self._show_pair()
            if event.is_chosen and self.is_active:
                self.dismiss()
                self._use(trial.method)

    def action_sort(self) -> None:
        names = list(COLUMNS)
        self._sort_by(names[(names.index(self.table.column) + 1) % len(names)])

    def action_reverse(self) -> None:
        self._sort_by(self.table.column)

    def action_pin(self) -> None:
        if self.table.current and self.table.current.summary:
            self.table.pinned = self.table.current
            self.table.update_rows()
            self._show_pair()

    def _sort_by(self, column: str) -> None:
        self.table.sort(column, reverse=column == self.table.column and not self.table.is_reversed)
        self.header.refresh()

    def _take(self, trial: Trial) -> None:
        table = self.table
        table.trials[trial.method] = trial
        if not table.pinned.method:
            table.pinned = trial
        # Until the user moves, the pinned method is shown beside its best rival that differs.
        rivals = [each for each in table.trials.values() if each.chosen - table.pinned.chosen]
        best = max(rivals, key=lambda each: each.wesm or 0, default=trial)
        table.update_rows(None if self._has_moved else best.method)
        self._show_pair()

    def _show_pair(self) -> None:
        pair = self.table.pinned, self.table.current or self.table.pinned
        for pane, trial, other in zip((self.left, self.right), pair, pair[::-1], strict=True):
            sentences = trial.summary.sentences if trial.summary else ()
            pane.shared = other.chosen if other is not trial else ()
            pane.border_title = Text("◆ " * (pane is self.left) + gusum.one_line(trial.method))
            pane.border_subtitle = "= in both" if trial.chosen & frozenset(pane.shared) else ""
            pane.set_notice(trial.note, is_problem=True)
            pane.show(sentences, None, keep_place=sentences is pane.rows)
