"""One summary of all the documents that the library lists, each sentence under its source."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding

import gusum
from gusum_tui.browser import keys
from gusum_tui.browser.jobs import Job, cause_of
from gusum_tui.browser.length import DEFAULT_LENGTH
from gusum_tui.browser.library import Entry
from gusum_tui.browser.saving import Export
from gusum_tui.browser.screens.summary_view import SummaryView
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.widgets.sentence_list import SentenceList
from gusum_tui.browser.widgets.summary_column import label_summary
from gusum_tui.browser.wording import counted

_HINTS = (
    ("↵", "go to source"), ("+-", "length"), ("a", "ask"), ("y", "copy"), ("x", "export"),
    ("esc", "back"), ("m", "method"),
)  # fmt: skip


class Combined(SummaryView):
    BINDINGS = keys.bound([Binding("escape", "leave")])

    def __init__(
        self,
        entries: Sequence[Entry],
        options: gusum.Options,
        go_to: Callable[[Entry, int], object],
    ) -> None:
        super().__init__("Combined summary", _HINTS)
        self.summary: gusum.Summary | None = None
        self._entries = {entry.path: entry for entry in entries}
        self.sentences = SentenceList(
            "combined", lambda each: self._entries[each.source or ""].name
        )
        self._options, self._go_to = options.updated({"sections": False}), go_to
        self._analyses: dict[str, gusum.Analysis] = {}
        self._failures = 0

    @property
    def options(self) -> gusum.Options:
        return self._options

    @property
    def export(self) -> Export | None:
        if not self.summary:
            return None
        paths = tuple(each.path for each in self._entries.values() if not each.piped)
        return Export(self.summary, None, "Combined summary", False, paths)

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, self.sentences, self.status, self.prompt)

    def on_mount(self) -> None:
        self.sentences.set_notice(f"Reading {counted(len(self._entries), 'document')}…")
        self.change({})

    def on_unmount(self) -> None:
        self.jobs.cancel("combine")

    def change(self, changes: Mapping[str, object]) -> None:
        options = self._options = self._options.updated(changes)
        label_summary(self.sentences, options, self.summary)
        self.jobs.start(
            "combine",
            "Combining",
            lambda job: self._combine(options, job),
            self._take,
            lambda cause: self._take(None, cause),
        )

    def on_row_list_moved(self, event: RowList.Moved) -> None:
        if event.is_chosen and (sentence := self.sentences.current) and self.is_active:
            self.dismiss()
            self._go_to(self._entries[sentence.source or ""], sentence.number)

    def _combine(self, options: gusum.Options, job: Job) -> gusum.Summary:
        scoring, analyses, failures = options.updated(DEFAULT_LENGTH), [], []
        for path, entry in job.each(list(self._entries.items())):
            try:
                analysis = self._analyses.get(path)
                if analysis is None or analysis.options != scoring:
                    document = analysis.document if analysis else entry.read(options)
                    analysis = gusum.analyze(replace(document, source=path), scoring)
                self._analyses[path] = analysis
                analyses.append(analysis)
            except Exception as error:
                failures.append(f"{entry.name}: {cause_of(error)}")
        if failures and not analyses:
            raise gusum.InputError(failures[0])
        self._failures = len(failures)
        return gusum.combine(analyses, options)

    def _take(self, summary: gusum.Summary | None, cause: str = "") -> None:
        self.summary = summary
        facts = counted(len(self._entries) - self._failures, "document")
        unread = f" · {self._failures:,} left out, unreadable" if self._failures else ""
        self.title_bar.show("Combined summary", facts + unread)
        self.sentences.set_notice(cause or "No prose to summarize.", is_problem=bool(cause))
        self.sentences.remark = "; ".join(summary.notes if summary else ())
        self.sentences.show(summary.sentences if summary else (), self.sentences.cursor or 0)
        label_summary(self.sentences, self._options, summary)
