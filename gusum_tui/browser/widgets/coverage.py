"""WESM beside the lead's score, and a strip that shows how well each paragraph is covered."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle

from rich.text import Text

import gusum
from gusum_tui.browser.widgets.lines import Lines
from gusum_tui.browser.wrapping import spread, wrapped
from gusum_tui.export import quality_lines

_BARS = "▁▂▃▄▅▆▇█"
_EXPLANATIONS = (
    "Closeness to all paragraphs; higher is better",
    "Closeness to every paragraph",
)
_LEAST_WORDS = 12
"""Shorter paragraphs are far from any summary, and little is lost with them."""


class Coverage(Lines):
    BORDER_TITLE = "Coverage"

    def __init__(self, go_to: Callable[[int], object]) -> None:
        super().__init__(id="coverage")
        self._tour: Iterator[int] = iter(())
        self._go_to = go_to
        self._document: gusum.Document | None = None
        self._summary: gusum.Summary | None = None
        self._chosen: set[int] = set()
        self._weak: set[int] = set()
        self._paragraph = 0
        self._cells: list[tuple[int, gusum.ParagraphTerm, float, bool]] = []

    def show(self, document: gusum.Document | None, summary: gusum.Summary | None) -> None:
        self._document, self._summary, self._cells, self._tour = document, summary, [], iter(())
        quality = summary.quality if summary else gusum.Quality()
        measures = quality_lines(quality._replace(measures={**quality.measures, "wesm": None}))
        self.border_subtitle = Text(" · ".join(measures))
        if document and summary:
            sentences, paragraphs = document.sentences, document.paragraphs
            self._chosen = {sentences[each.number].paragraph for each in summary.sentences}
            terms = sorted(summary.quality.paragraphs, key=lambda term: term.score)
            others = [term.paragraph for term in terms if term.paragraph not in self._chosen]
            weighty = [
                at
                for at in others
                if sum(sentences[index].words for index in paragraphs[at].sentences) >= _LEAST_WORDS
            ] or others
            self._tour = cycle(paragraphs[at].sentences.start for at in weighty)
            self._weak = set(weighty[: min(5, 1 + len(weighty) // 5)])
        self.refresh()

    def next_left_out(self) -> int | None:
        """The first sentence of the least covered paragraph; on each call, of the next."""
        return next(self._tour, None)

    def follow(self, paragraph: int) -> None:
        if paragraph != self._paragraph:
            self._paragraph = paragraph
            self.refresh()

    def draw(self, width: int, height: int) -> list[Text]:
        palette, summary = self.palette, self._summary
        if summary is None or not summary.sentences:
            return []
        quality = summary.quality
        if summary.wesm is None:
            reason = gusum.one_line(quality.notes[0]) if quality.notes else "Measuring WESM…"
            return wrapped(Text(reason, palette.muted), width, height)
        score = Text.assemble(("WESM ", palette.muted), (f"{summary.wesm:.3f}", palette.strong))
        gain = Text()
        if (lead := quality.lead.get("wesm")) is not None:
            score.append(f"  lead {lead:.3f}", palette.muted)
            difference = round(summary.wesm, 3) - round(lead, 3)
            gain = Text(f"{difference:+.3f}", palette.good if difference >= 0 else palette.bad)
        explanation = next(
            (each for each in _EXPLANATIONS if len(each) <= width), _EXPLANATIONS[-1]
        )
        lines = [spread(score, gain, width), Text(explanation, palette.muted)]
        return lines + self._strip(quality.paragraphs, width, max(1, height - 3))

    def _strip(self, terms: Sequence[gusum.ParagraphTerm], width: int, rows: int) -> list[Text]:
        assert self._document is not None
        palette = self.palette
        if len(self._cells) != width:
            self._cells = [self._cell(terms, column, width) for column in range(width)]
        levels = [level for _, _, level, _ in self._cells]
        low, high = min(levels), max(levels)
        lines = [Text() for _ in range(rows)]
        has_gaps = width >= 2.5 * len(terms)
        for column, (_, term, level, is_chosen) in enumerate(self._cells):
            is_weak = term.paragraph in self._weak
            style = palette.accent if is_chosen else palette.bad if is_weak else palette.faint
            first = self._document.paragraphs[term.paragraph].sentences.start
            style += self.clickable(partial(self._go_to, first))
            share = ((level - low) / (high - low)) ** 0.6 if high > low else 1
            eighths = 1 + round(share * (8 * rows - 1))
            if has_gaps and column + 1 < width and self._cells[column + 1][1] is not term:
                eighths = 0
            for row, line in enumerate(reversed(lines)):
                filled = min(8, eighths - 8 * row)
                line.append(_BARS[filled - 1] if filled > 0 else " ", style)
        starts = [start for start, _, _, _ in self._cells]
        last = max(0, bisect_right(starts, self._paragraph) - 1)
        return [
            *lines,
            Text(" " * ((starts.index(starts[last]) + last) // 2) + "▴", palette.primary),
        ]

    def _cell(
        self, terms: Sequence[gusum.ParagraphTerm], column: int, width: int
    ) -> tuple[int, gusum.ParagraphTerm, float, bool]:
        """A column's first paragraph, the one it stands for, its score, and if that is chosen."""
        start = column * len(terms) // width
        own = terms[start : max(start + 1, (column + 1) * len(terms) // width)]
        chosen = [term for term in own if term.paragraph in self._chosen]
        weak = [term for term in own if term.paragraph in self._weak]
        term = (chosen or weak or sorted(own, key=lambda each: each.score)[len(own) // 2 :])[0]
        return own[0].paragraph, term, term.score, bool(chosen)
