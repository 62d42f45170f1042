"""The summary, with the reasons for its sentences, its keywords and its coverage."""

from bisect import bisect_left

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

import gusum
from gusum_tui.browser.length import describe_length
from gusum_tui.browser.reading import Reading
from gusum_tui.browser.widgets.coverage import Coverage
from gusum_tui.browser.widgets.keywords import Keywords
from gusum_tui.browser.widgets.reader import Reader
from gusum_tui.browser.widgets.reasons import Reasons
from gusum_tui.browser.widgets.sentence_list import SentenceList


def label_summary(
    pane: SentenceList, options: gusum.Options, summary: gusum.Summary | None
) -> None:
    length = describe_length(options, summary) if summary and summary.sentences else ""
    pane.border_title = Text(" · ".join(filter(None, ["Summary", length])))
    query = f"“{gusum.one_line(options.query)}” · " if options.query else ""
    pane.border_subtitle = Text(query + (summary.method if summary else options.method))


class SummaryColumn(Vertical):
    def __init__(self, reading: Reading, reader: Reader) -> None:
        super().__init__(id="summary-column")
        self.sentences, self.reasons = SentenceList("summary", self._section), Reasons()
        self.keywords, self.coverage = Keywords(reader.search), Coverage(reader.go_to)
        self._reading, self._reader = reading, reader

    def compose(self) -> ComposeResult:
        yield from (self.sentences, self.reasons, self.keywords, self.coverage)

    def show_summary(self) -> None:
        reading, summary = self._reading, self._reading.summary
        if summary:
            self.sentences.set_notice("No prose to summarize.")
        else:
            self.sentences.set_notice(reading.problem, is_problem=True)
        general = reading.analysis.notes if reading.analysis else ()  # these are told just once
        notes = [note for note in (summary.notes if summary else ()) if note not in general]
        self.sentences.remark = "; ".join(notes)
        self.sentences.show(summary.sentences if summary else (), None)
        label_summary(self.sentences, reading.options, summary)
        self.keywords.show(summary.keywords if summary else ())
        self.show_quality()
        self.follow_reader()

    def _section(self, sentence: gusum.ScoredSentence) -> str:
        document = self._reading.document
        return "" if document and sentence.section == document.title else sentence.section

    def show_quality(self) -> None:
        self.coverage.show(self._reading.document, self._reading.summary)

    def follow_reader(self) -> None:
        cursor, document = self._reader.marking.cursor, self._reading.document
        is_chosen = cursor in self._reader.marking.chosen
        if cursor is not None and document:
            self.coverage.follow(document.sentences[cursor].paragraph)
            if is_chosen:
                rows = self.sentences.rows
                self.sentences.point_at(bisect_left(rows, cursor, key=lambda each: each.number))
        self.reasons.explain(self._reading.analysis, cursor, is_chosen)
