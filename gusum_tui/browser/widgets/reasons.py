"""Why the current sentence was chosen, or was not."""

from rich.text import Text

import gusum
from gusum_tui.browser.widgets.lines import Lines
from gusum_tui.browser.wording import whereabouts
from gusum_tui.browser.wrapping import wrapped


class Reasons(Lines):
    BORDER_TITLE = "Why"

    def __init__(self) -> None:
        super().__init__(id="reasons")
        self.reasons: list[str] = []
        self._about: tuple[object, ...] = ()

    def explain(self, analysis: gusum.Analysis | None, index: int | None, chosen: bool) -> None:
        if self._about == (analysis, index, chosen):
            return
        self._about = analysis, index, chosen
        if analysis is None or index is None:
            self.jobs.cancel("explain")
            self._take("Why", [])
            return
        title = f"{'Why chosen' if chosen else 'Not chosen'} · "
        title += whereabouts(analysis.document.sentences[index])
        self.jobs.start(
            "explain",
            "",
            lambda job: analysis.explain(index),
            lambda reasons: self._take(title, reasons),
            lambda cause: self._take(title, [cause]),
            delay=0.03,
        )

    def draw(self, width: int, height: int) -> list[Text]:
        """The weightiest reasons, as many as fit."""
        listed: list[Text] = []
        for reason in self.reasons:
            lines = wrapped(Text(reason, self.palette.muted), width - 2, height)
            if len(listed) + len(lines) <= height:
                listed += [
                    Text.assemble(("  " if row else "› ", self.palette.accent), line)
                    for row, line in enumerate(lines)
                ]
        return listed

    def _take(self, title: str, reasons: list[str]) -> None:
        self.border_title, self.reasons = title, [gusum.one_line(each) for each in reasons]
        self.refresh()
