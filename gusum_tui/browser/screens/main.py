"""The main screen. It ties the library, the reader and the summary to the open document."""

from collections.abc import Mapping

from textual.app import ComposeResult

import gusum
from gusum_tui.browser import keys
from gusum_tui.browser.editor import edit
from gusum_tui.browser.library import Entry, Library
from gusum_tui.browser.passages import Passage
from gusum_tui.browser.reading import Reading
from gusum_tui.browser.saving import Export
from gusum_tui.browser.screens.choices import keyword_choices, topic_choices
from gusum_tui.browser.screens.combined import Combined
from gusum_tui.browser.screens.compare import Comparison
from gusum_tui.browser.screens.picker import Picker
from gusum_tui.browser.screens.summary_view import SummaryView
from gusum_tui.browser.widgets.library_list import LibraryList
from gusum_tui.browser.widgets.outline import Outline
from gusum_tui.browser.widgets.panes import Panes
from gusum_tui.browser.widgets.reader import Reader
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.widgets.summary_column import SummaryColumn
from gusum_tui.browser.wording import facts_about


class MainScreen(SummaryView):
    AUTO_FOCUS = ""
    BINDINGS = keys.bound(keys.PANES, keys.LIBRARY, keys.READER, keys.INSIGHT, keys.SOURCE)

    def __init__(self, library: Library, *, combine: bool) -> None:
        super().__init__()
        self.library, self.reading = library, Reading(library.options, self.jobs, self)
        self.documents, self.outline, self.reader = LibraryList(library), Outline(), Reader()
        self.summary = SummaryColumn(self.reading, self.reader)
        self.panes = Panes(
            self.documents, self.outline, self.reader, self.summary,
            lambda pane: self.status.show(keys.HINTS[pane.id or ""]),
        )  # fmt: skip
        self._wants_combined = combine
        self._destination: tuple[Entry, int] | None = None
        self._told: set[str] = set()

    @property
    def options(self) -> gusum.Options:
        return self.reading.options

    @property
    def export(self) -> Export | None:
        reading = self.reading
        if reading.summary is None or reading.entry is None:
            return None
        entry, sections = reading.entry, self.options.sections
        paths = () if entry.piped else (entry.path,)
        return Export(reading.summary, reading.document, entry.name, sections, paths)

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, self.panes, self.status, self.prompt)

    def on_mount(self) -> None:
        self.panes.use(self.panes.current)
        self.library.on_gists = self.documents.update_gists

    def change(self, changes: Mapping[str, object]) -> None:
        self.reading.change(changes)

    def library_listed(self, changed: set[Entry]) -> None:
        self.documents.update_rows()
        if self.reading.wanted in changed:
            self.reading.reload()
        if self.library.is_listed and not self.library.entries:
            self.reader.set_notice(
                "Name a file, or a folder with Markdown, text or PDF files in it."
            )
        if self._wants_combined and self.library.is_listed:
            self._wants_combined = False
            self.action_combine()

    def document_changed(self, passages: list[Passage], *, reloaded: bool) -> None:
        entry, document, problem = self.reading.entry, self.reading.document, self.reading.problem
        assert entry is not None
        self.title_bar.show(entry.name, facts_about(document) if document else "")
        self.reader.set_notice(problem or "This document is empty.", is_problem=bool(problem))
        self.reader.show(document, passages, keep=reloaded)
        self.outline.show_document(document)
        self._arrive()

    def summary_changed(self) -> None:
        analysis, summary = self.reading.analysis, self.reading.summary
        chosen = frozenset(each.number for each in (summary.sentences if summary else ()))
        self.reader.mark(chosen, analysis.ranks if analysis else None)
        if self.reading.document:
            self.outline.mark(self.reading.document, chosen)
        self.summary.show_summary()
        for note in set(analysis.notes if analysis else ()) - self._told:
            self._told.add(note)
            self.app.notify(gusum.one_line(note), severity="warning", timeout=10)

    def quality_changed(self) -> None:
        self.summary.show_quality()

    def on_reader_moved(self) -> None:
        self.summary.follow_reader()
        heading = self.outline.over(self.reader.top_block - 1)
        title = "" if heading is None else f" · {self.outline.rows[heading].title}"
        self.reader.set_title("Reader" + title)
        if self.focused is not self.outline:
            self.outline.point_at(self.outline.over(self.reader.current_block))

    def on_row_list_moved(self, event: RowList.Moved) -> None:
        if event.rows is self.documents and (hit := self.documents.current):
            self._open(hit.entry, hit.answer.number if hit.answer else None)
        elif event.rows is self.outline and (heading := self.outline.current):
            self.reader.go_to_block(heading.block)
        elif event.rows is self.summary.sentences and (sentence := event.rows.current):
            self.reader.go_to(sentence.number)
        if event.is_chosen:
            self.panes.use(self.reader)

    def action_leave(self) -> None:
        self.app.exit()

    def action_back(self) -> None:
        if self.panes.current is self.documents and self.documents.sought:
            self.documents.narrow("")
        elif self.reader.sought:
            self.reader.search("")
        elif not self.reading.stop():
            self.panes.go_back()

    def action_next_pane(self, step: int) -> None:
        self.panes.step(step)

    def action_toggle_sidebar(self) -> None:
        self.panes.toggle_sidebar()

    def action_toggle_summary(self) -> None:
        self.panes.toggle_summary()

    def action_outline(self) -> None:
        self.panes.use(self.reader if self.panes.current is self.outline else self.outline)

    async def action_reader(self, action: str) -> None:
        self.panes.show_reader()
        await self.app.run_action(action, self.reader)

    def action_search(self) -> None:
        if self.panes.current is self.documents:
            self._narrow("Filter", "letters of a name, or words of a title or gist", meaning=False)
        else:
            self.panes.use(self.reader)
            self.prompt.open("Search", "text to find", self.reader.sought, self.reader.search)

    def action_find_by_meaning(self) -> None:
        if self.library.is_single:
            self.action_ask()
        else:
            self.panes.use(self.documents)
            self._narrow("Find", "what the document is about, in your own words", meaning=True)

    def action_next_document(self, step: int) -> None:
        self.documents.action_step(step)

    def action_reload(self) -> None:
        self.library.scan()
        self.reading.reload()

    def action_sections(self) -> None:
        self.change({"sections": not self.options.sections})

    def action_uncovered(self) -> None:
        if (sentence := self.summary.coverage.next_left_out()) is not None:
            self._go_to(sentence)
        elif self.reading.problem:
            self.app.notify(gusum.one_line(self.reading.problem))
        else:
            is_measured = self.reading.summary and self.reading.summary.wesm is not None
            self.app.notify("No paragraph is left out" if is_measured else "WESM is not there yet")

    def action_keywords(self) -> None:
        if (analysis := self.reading.analysis) and analysis.ranks:
            self.app.push_screen(
                Picker("Keywords", lambda job: keyword_choices(analysis), self._find)
            )

    def action_topics(self) -> None:
        chosen = self.reader.marking.chosen
        if (analysis := self.reading.analysis) and analysis.ranks:
            self.app.push_screen(
                Picker("Topics", lambda job: topic_choices(analysis, chosen), self._go_to)
            )

    def action_compare(self) -> None:
        entry, document = self.reading.entry, self.reading.document
        if entry and document and document.sentences:
            self.app.push_screen(
                Comparison(
                    document, entry.name, self.options, lambda name: self.change({"method": name})
                )
            )
        else:
            self.notify("Open a document that has prose, to compare the methods on it.")

    def action_combine(self) -> None:
        if entries := [hit.entry for hit in self.documents.rows]:
            self.app.push_screen(Combined(entries, self.options, self._visit))

    def action_copy_sentence(self) -> None:
        if sentence := self.reader.sentence:
            self.copy(sentence.text, "the sentence")

    def action_edit(self) -> None:
        if entry := self.reading.entry:
            sentence = self.reader.sentence
            try:
                edit(self.app, entry, self.reading.document, sentence.line if sentence else 1)
            except gusum.GusumError as error:
                self.app.notify(gusum.one_line(str(error)), severity="error")
            self.library.scan()

    def _narrow(self, label: str, hint: str, *, meaning: bool) -> None:
        documents = self.documents
        value = documents.sought if documents.is_by_meaning == meaning else ""
        self.prompt.open(label, hint, value, lambda text: documents.narrow(text, meaning=meaning))

    def _find(self, text: str) -> None:
        self.panes.use(self.reader)
        self.reader.search(text)

    def _go_to(self, sentence: int) -> None:
        self.panes.show_reader()
        self.reader.go_to(sentence)

    def _visit(self, entry: Entry, sentence: int) -> None:
        self.documents.point_at_entry(entry)
        self.panes.use(self.reader)
        self._open(entry, sentence)

    def _open(self, entry: Entry, sentence: int | None) -> None:
        self._destination = None if sentence is None else (entry, sentence)
        self.reading.open(entry)
        self._arrive()

    def _arrive(self) -> None:
        if self._destination and self._destination[0] is self.reading.entry:
            self.reader.go_to(self._destination[1])
            self._destination = None
