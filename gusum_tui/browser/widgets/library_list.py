"""The library pane: each document's name, reading time and gist."""

import time

from rich.text import Text

import gusum
from gusum_tui.browser.finding import Hit, by_letters, by_meaning
from gusum_tui.browser.library import Entry, Library
from gusum_tui.browser.widgets.row_list import RowList
from gusum_tui.browser.wording import reading_time
from gusum_tui.browser.wrapping import end_of, spread, wrapped

_SEARCH_AGAIN_SECONDS = 3


class LibraryList(RowList[Hit]):
    def __init__(self, library: Library) -> None:
        super().__init__(id="library")
        self.library = library
        self.sought, self.is_by_meaning = "", False
        self._searched = 0.0
        self._has_moved = False

    def narrow(self, text: str, *, meaning: bool = False) -> None:
        """List only the documents that match `text`, with the cursor on the best."""
        self.sought, self.is_by_meaning = text.strip(), meaning
        self._has_moved = not self.sought
        self.update_rows()

    def update_rows(self) -> None:
        text, entries, options = self.sought, self.library.entries, self.library.options
        self._searched = time.monotonic()
        self.jobs.cancel("narrow")
        if not text:
            self._take([Hit(entry) for entry in entries])
        elif self.is_by_meaning:
            self.jobs.start(
                "narrow", "Searching", lambda job: by_meaning(text, entries, options), self._take,
                delay=0.15,
            )  # fmt: skip
        else:
            self.jobs.start(
                "narrow", "Filtering", lambda job: by_letters(text, entries), self._take
            )

    def update_gists(self) -> None:
        self.repaint()
        is_due = time.monotonic() - self._searched > _SEARCH_AGAIN_SECONDS
        is_complete = "gists" not in self.jobs.running
        if self.sought and (is_complete or (is_due and "narrow" not in self.jobs.running)):
            self.update_rows()

    def point_at_entry(self, entry: Entry) -> None:
        self._has_moved = True
        self.point_at(next((at for at, hit in enumerate(self.rows) if hit.entry is entry), 0))

    def on_row_list_moved(self) -> None:
        self._has_moved |= bool(self.cursor)

    def place(self, item: int, offset: int = 0) -> None:
        super().place(item, offset)
        first = self.top[0]
        count = self.page.height // 4 + 2
        self.library.in_view = [hit.entry for hit in self.rows[first : first + count]]

    def guess_heights(self, width: int) -> list[int]:
        return [2 + self._gist_lines] * len(self.rows)

    def heading(self, index: int, width: int) -> list[Text]:
        return [Text()] if index else []

    def draw(self, index: int, width: int) -> list[Text]:
        (entry, letters, answer), palette = self.rows[index], self.palette
        gist = entry.gist
        if gist is None:
            note, about = Text(), Text("…", palette.faint)
        elif gist.failed:
            note, about = Text("✗", palette.bad), Text(gist.line, palette.bad)
        else:
            note = Text(reading_time(gist.minutes) if gist.sentences else "", palette.muted)
            about = (
                Text(answer.text, palette.secondary) if answer else Text(gist.line, palette.muted)
            )
        name = Text(entry.name, palette.strong)
        name.stylize(palette.muted, 0, max(entry.name.rfind("/"), entry.name.rfind("\\")) + 1)
        for at in letters:
            name.stylize(palette.accent, at, at + 1)
        lines = wrapped(about, width, self._gist_lines)
        title = spread(end_of(name, width - note.cell_len - 1), note, width)
        return [title, *lines, *[Text()] * (self._gist_lines - len(lines))]

    @property
    def _gist_lines(self) -> int:
        return 3 if self.page.width < 40 else 2

    def _take(self, hits: list[Hit]) -> None:
        before = self.current
        entries = [hit.entry for hit in hits]
        cursor = (self.cursor or 0) if self._has_moved else 0
        if before and self._has_moved and before.entry in entries:
            cursor = entries.index(before.entry)
        self.show(hits, cursor, keep_place=self._has_moved)
        self._has_moved |= not self.sought
        total = f"{len(self.library.entries):,}"
        self.border_title = (
            f"Library · {len(hits):,} of {total}" if self.sought else f"Library · {total}"
        )
        sign = "≈" if self.is_by_meaning else "/"
        self.border_subtitle = Text(f"{sign} {gusum.one_line(self.sought)}" if self.sought else "")
        if self.sought:
            self.set_notice("No document matches. Esc shows them all.")
        else:
            self.set_notice("No documents here." if self.library.is_listed else "")
        if self.current and self.current != before:
            self.post_message(self.Moved(self))
