"""A screen with one summary on it, which the user can shape, copy and export."""

from collections.abc import Mapping, Sequence
from functools import partial

import gusum
from gusum_tui.browser import keys
from gusum_tui.browser.clipboard import copy_on_desktop
from gusum_tui.browser.length import DEFAULT_LENGTH, stepped
from gusum_tui.browser.saving import Export
from gusum_tui.browser.screens.choices import method_choices
from gusum_tui.browser.screens.export import ExportDialog
from gusum_tui.browser.screens.picker import Picker
from gusum_tui.browser.screens.view import View
from gusum_tui.browser.widgets.bars import Hint
from gusum_tui.browser.widgets.prompt import Prompt
from gusum_tui.browser.wording import counted


class SummaryView(View):
    BINDINGS = keys.bound(keys.SUMMARY, keys.SHARING)

    def __init__(self, subject: str = "", hints: Sequence[Hint] = ()) -> None:
        super().__init__(subject, hints)
        self.prompt = Prompt()

    @property
    def options(self) -> gusum.Options:
        raise NotImplementedError

    @property
    def export(self) -> Export | None:
        """The summary, once there is one."""
        raise NotImplementedError

    def change(self, changes: Mapping[str, object]) -> None:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An open prompt has the arrow keys to itself."""
        return not self.prompt.is_open or action == "next_pane"

    def action_lengthen(self, step: int) -> None:
        self.change(stepped(self.options, self.export.summary if self.export else None, step))

    def action_default_length(self) -> None:
        self.change(DEFAULT_LENGTH)

    def action_ask(self) -> None:
        self.prompt.open(
            "Ask",
            "a question, or a few words, for the summary to answer",
            self.options.query or "",
            lambda text: self.change({"query": text.strip() or None}),
        )

    def action_pick_method(self) -> None:
        self.app.push_screen(
            Picker(
                "Method",
                lambda job: method_choices(self.options.method),
                lambda name: self.change({"method": name}),
            )
        )

    def action_copy_summary(self) -> None:
        if export := self._export_or_notice():
            self.copy(export.formatted(".txt"), counted(len(export.summary.sentences), "sentence"))

    def action_export(self) -> None:
        if export := self._export_or_notice():
            self.app.push_screen(ExportDialog(export))

    def copy(self, text: str, what: str) -> None:
        self.app.copy_to_clipboard(text)
        if not self.app.is_headless:
            self.run_worker(partial(copy_on_desktop, text), thread=True)
        self.app.notify(f"Copied {what}")

    def _export_or_notice(self) -> Export | None:
        if self.export and self.export.summary.sentences:
            return self.export
        self.app.notify("There is no summary yet", severity="warning")
        return None
