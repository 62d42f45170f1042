"""The document, with its key sentences marked, and the ways to move through it and fold it."""

import re
from bisect import bisect_left, bisect_right

from rich.text import Text
from textual import events
from textual.message import Message

import gusum
from gusum_tui.browser import passages as layout
from gusum_tui.browser.highlighting import load_lexers
from gusum_tui.browser.painting import Line, Marking, Match, Painter
from gusum_tui.browser.passages import Passage
from gusum_tui.browser.widgets.lazy_view import LazyView


class Reader(LazyView):
    BORDER_TITLE = "Reader"

    class Moved(Message):
        """The current sentence, or what is on the screen, has changed."""

    def __init__(self) -> None:
        super().__init__(id="reader")
        self.document: gusum.Document | None = None
        self.marking = Marking()
        self.sought = ""
        self.zoom, self.shows_heat = 0, False
        self._all: list[Passage] = []
        self._shown: list[Passage] = []
        self._ranks: list[int] | None = None
        self._matches: list[Match] = []
        self._subtitle = Text()

    def show(self, document: gusum.Document | None, passages: list[Passage], *, keep: bool) -> None:
        """With `keep`, this is a new version of the same document, and the place is kept."""
        old, cursor, item, offset = self.document, None, 0, 0
        if keep and old and document and self._shown:
            top = self._shown[self.top[0]]
            block = layout.counterpart(old.blocks, document.blocks, top.block)
            item, offset = layout.passage_at(passages, block, top.start), self.top[1]
            if self.marking.cursor is not None and document.sentences:
                cursor = layout.counterpart(old.sentences, document.sentences, self.marking.cursor)
        self.document, self._all, self._shown = document, passages, passages
        self.marking, self._ranks = Marking(cursor=cursor), None
        self.reset(item, offset)
        self.search(self.sought if keep else "", go=False)
        if document:
            self.jobs.start(
                "lexers",
                "",
                lambda job: load_lexers(document),
                lambda _: self.repaint(),
                delay=0.1,
            )

    def mark(self, chosen: frozenset[int], ranks: list[int] | None) -> None:
        changed = () if ranks is not self._ranks else chosen ^ self.marking.chosen
        self.marking.chosen, self._ranks = chosen, ranks
        self.marking.heat = ranks if self.shows_heat else None
        if self.zoom or self.marking.kept is not None:
            self._fold()
        self.repaint(*(layout.passage_with(self._shown, each) for each in changed))
        if self.marking.cursor is None and chosen:
            self._set_cursor(min(chosen))
            if self.display:
                self.scrolled()
        self._tell()

    @property
    def top_block(self) -> int:
        return self._shown[self.top[0]].block if self._shown else 0

    @property
    def current_block(self) -> int:
        if self.document and self.sentence:
            return self.document.paragraphs[self.sentence.paragraph].block
        return self.top_block

    @property
    def sentence(self) -> gusum.Sentence | None:
        cursor = self.marking.cursor
        return self.document.sentences[cursor] if self.document and cursor is not None else None

    def go_to(self, sentence: int) -> None:
        if not self.document or not 0 <= sentence < len(self.document.sentences):
            return
        if (kept := self.marking.kept) is not None and sentence not in kept:
            self._unfold({sentence})
        self._set_cursor(sentence)
        self.reveal(
            layout.passage_with(self._shown, sentence),
            lambda line: any(index == sentence for _, index in line.sentences),
            centre=True,
        )
        self._tell()

    def go_to_block(self, block: int) -> None:
        item = layout.passage_at(self._shown, block)
        self.place(item)
        if self.document and self._shown[item].sentences.start < len(self.document.sentences):
            self._set_cursor(self._shown[item].sentences.start)
        self._tell()

    def search(self, text: str, *, go: bool = True) -> None:
        """Mark every match of `text`. Letter case counts only if it has a capital."""
        self.sought, document = text, self.document
        self.jobs.cancel("search")
        if not text.strip() or not document:
            self._take_matches(None, [], go=False)
            return
        pattern = re.compile(
            r"\s+".join(map(re.escape, text.split())), re.I * (text == text.lower())
        )
        blocks = document.blocks
        self.jobs.start(
            "search",
            "Searching",
            lambda job: [
                Match(number, *found.span())
                for number, block in enumerate(job.each(blocks))
                for found in pattern.finditer(block.text)
            ],
            lambda matches: self._take_matches(pattern, matches, go=go),
        )

    def guess_heights(self, width: int) -> list[int]:
        return [
            2 + (0 if each.is_fold else (each.end - each.start) // width) for each in self._shown
        ]

    def paint(self, item: int, width: int) -> list[Line]:
        assert self.document is not None
        following = self._shown[item + 1] if item + 1 < len(self._shown) else None
        painter = Painter(self.document, self.marking, self.palette, width)
        return painter.lines(self._shown[item], following)

    def repaint(self, *items: int) -> None:
        super().repaint(*items)
        self._label()

    def scrolled(self) -> None:
        """The cursor stays on the screen, on a key sentence if there is one."""
        seen = [index for _, line in self.on_screen() for _, index in line.sentences]
        keys = [index for index in seen if index in self.marking.chosen]
        if seen and self.marking.cursor not in seen:
            self._set_cursor((keys or seen)[0])
        self._tell()

    def on_show(self) -> None:
        if self.marking.cursor is not None:
            self.call_after_refresh(self.scrolled)

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is None or (found := self.line_at(spot.y)) is None:
            return
        passage, spots = self._shown[found[0]], found[1].sentences
        if passage.is_fold:
            self._unfold(set(passage.sentences))
        elif spots:
            self.go_to(max((each for each in spots if each[0] <= spot.x), default=spots[0])[1])

    def action_next_sentence(self, step: int) -> None:
        if self.marking.kept is not None:
            self._go_along(sorted(self.marking.kept), step)
        else:
            self.go_to(0 if self.marking.cursor is None else self.marking.cursor + step)

    def action_next_key(self, step: int) -> None:
        self._go_along(sorted(self.marking.chosen), step)

    def action_next_match(self, step: int) -> None:
        if (match := self.marking.match) is not None:
            self._go_to_match(bisect_left(self._matches, match) + step)
        elif self._matches:
            self._go_to_match(bisect_left(self._matches, (self.top_block,)))

    def action_zoom(self, step: int) -> None:
        if self._ranks and self.marking.chosen:
            steps = layout.zoom_steps(len(self._ranks), len(self.marking.chosen))
            self.zoom = max(0, min(min(self.zoom, len(steps) - 1) + step, len(steps) - 1))
            self._fold()

    def action_heat(self) -> None:
        self.shows_heat = not self.shows_heat
        self.marking.heat = self._ranks if self.shows_heat else None
        self.repaint()

    def _go_along(self, stops: list[int], step: int) -> None:
        cursor = -1 if self.marking.cursor is None else self.marking.cursor
        if stops:
            at = bisect_right(stops, cursor) if step > 0 else bisect_left(stops, cursor) - 1
            self.go_to(stops[at % len(stops)])

    def _set_cursor(self, sentence: int) -> None:
        moved = [each for each in (self.marking.cursor, sentence) if each is not None]
        self.marking.cursor = sentence
        self.repaint(*(layout.passage_with(self._shown, each) for each in moved))

    def _fold(self) -> None:
        kept, chosen = None, self.marking.chosen
        if self.zoom and self._ranks and chosen:
            steps = layout.zoom_steps(len(self._ranks), len(chosen))
            kept = layout.most_important(self._ranks, chosen, steps[min(self.zoom, len(steps) - 1)])
        self._keep(kept)
        self.scrolled()

    def _unfold(self, sentences: set[int]) -> None:
        self._keep((self.marking.kept or set()) | sentences)

    def _keep(self, kept: set[int] | None) -> None:
        """Fold all but `kept`, holding the current passage where it is on the screen."""
        if not self.document or not self._shown:
            return
        item, above = self.top
        for y, (each, _) in enumerate(self.on_screen()):
            if self.marking.cursor in self._shown[each].sentences and each != self.top[0]:
                item, above = each, -y
                break
        anchor = self._shown[item]
        self.marking.kept = kept
        self._shown = self._all if kept is None else layout.folded(self.document, self._all, kept)
        self.reset(layout.passage_at(self._shown, anchor.block, anchor.start), min(above, 0))

    def _take_matches(
        self, pattern: re.Pattern[str] | None, found: list[Match], *, go: bool
    ) -> None:
        self.marking.pattern, self.marking.match, self._matches = pattern, None, found
        self.repaint()
        if go:
            self.action_next_match(1)

    def _go_to_match(self, number: int) -> None:
        assert self.document is not None
        match = self.marking.match = self._matches[number % len(self._matches)]
        if self.zoom:
            self.zoom = 0
            self._keep(None)
        item = layout.passage_at(self._shown, match.block, match.start)
        self.repaint()
        for index in self._shown[item].sentences:
            if self.document.sentences[index].block_span[1] > match.start:
                self.go_to(index)
                return
        starts = [line.offset for line in self.lines(item)] if self.page else []
        start = max((each for each in starts if each <= match.start), default=0)
        self.reveal(item, lambda line: line.offset == start, centre=True)
        self._tell()

    def _tell(self) -> None:
        self._label()
        self.post_message(self.Moved())

    def _label(self) -> None:
        palette, marking, parts = self.palette, self.marking, []
        if marking.pattern:
            number = bisect_left(self._matches, marking.match) + 1 if marking.match else 0
            count = f"{number}/{len(self._matches):,}" if self._matches else "no match"
            parts.append(Text(f"“{gusum.one_line(self.sought)}” {count}", palette.secondary))
        if marking.heat is not None:
            parts.append(Text.assemble("low ", *((" ", each) for each in palette.heat), " high"))
        if marking.kept is not None and self._ranks:
            parts.append(Text(f"zoom {len(marking.kept):,}/{len(self._ranks):,}", palette.accent))
        if self.max_scroll_y and self._shown:
            parts.append(Text(f"{self.scroll_y / self.max_scroll_y:.0%}"))
        if (label := Text(" · ").join(parts)) != self._subtitle:  # setting it repaints the pane
            self.border_subtitle = self._subtitle = label
