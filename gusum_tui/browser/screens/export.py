"""The dialog that asks where, and in which format, to save a summary."""

import os
from pathlib import PurePath

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Label

import gusum
from gusum_tui.browser import keys
from gusum_tui.browser.saving import FORMATS, Export
from gusum_tui.browser.screens.dialog import Dialog
from gusum_tui.browser.widgets.prompt import TextField
from gusum_tui.browser.widgets.row_list import RowList


class FormatList(RowList[str], can_focus=False):
    def draw(self, index: int, width: int) -> list[Text]:
        name, about = FORMATS[self.rows[index]]
        return [Text.assemble((f"{name:10}", self.palette.strong), (about, self.palette.muted))]


class ExportDialog(Dialog):
    BINDINGS = keys.bound(
        [Binding("down", "step(1)"), Binding("up", "step(-1)"), Binding("ctrl+r", "replace")]
    )

    def __init__(self, export: Export) -> None:
        super().__init__()
        source = export.summary.source
        stem = gusum.one_line(PurePath(source).stem) + "." if source else ""
        self.field, self.formats = TextField(f"{stem}summary.md"), FormatList()
        self.problem = Label(markup=False)
        self._export = export
        self._existing: str | None = None

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title, box.border_subtitle = "Export", "↑↓ format · ↵ save · esc close"
            yield from (self.field, self.formats, self.problem)

    def on_mount(self) -> None:
        self.formats.show(list(FORMATS))

    def on_input_changed(self) -> None:
        self._existing = None
        self.problem.update("")
        if (extension := os.path.splitext(self.field.value)[1].lower()) in FORMATS:
            self.formats.point_at(list(FORMATS).index(extension))

    def on_row_list_moved(self) -> None:
        self.field.value = os.path.splitext(self.field.value)[0] + (self.formats.current or "")
        self.field.cursor_position = len(self.field.value)

    def on_input_submitted(self) -> None:
        self._save(replace=False)

    def action_step(self, rows: int) -> None:
        self.formats.action_step(rows)

    def action_replace(self) -> None:
        if self._existing == self.field.value.strip():
            self._save(replace=True)

    def _save(self, *, replace: bool) -> None:
        path, extension = self.field.value.strip(), self.formats.current or ".md"

        def finish(is_saved: bool) -> None:
            if is_saved:
                self.app.notify(f"Saved {gusum.one_line(path)}")
                self.action_close()
            else:
                self._existing = path
                self.problem.update(
                    "That file exists. Change the name, or press Ctrl+R to replace it."
                )

        if path and "export" not in self.jobs.running:
            self.jobs.start(
                "export",
                "Exporting",
                lambda job: self._export.save(path, extension, replace=replace),
                finish,
                self.problem.update,
            )
