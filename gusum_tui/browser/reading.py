"""The open document on its way: read, scored, summarized, measured. Each step is a job."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol

import gusum
from gusum_tui.browser.jobs import Job, Jobs
from gusum_tui.browser.length import DEFAULT_LENGTH, length_of
from gusum_tui.browser.library import Entry
from gusum_tui.browser.passages import Passage, passages_of

_STEPS = ("read", "score", "select", "measure")
_BEFORE_SCORING = 0.03
"""Seconds in which the text is painted, with the interpreter to itself."""
_BEFORE_MEASURING = 0.25
"""Seconds to wait, so that a run of key presses is measured once."""


class Listener(Protocol):
    def document_changed(self, passages: list[Passage], *, reloaded: bool) -> None: ...

    def summary_changed(self) -> None: ...

    def quality_changed(self) -> None: ...


class Reading:
    def __init__(self, options: gusum.Options, jobs: Jobs, listener: Listener) -> None:
        self.options = options
        self.entry: Entry | None = None
        self.document: gusum.Document | None = None
        self.analysis: gusum.Analysis | None = None
        self.summary: gusum.Summary | None = None
        self.problem = ""
        """Why there is no document, or no summary."""
        self._jobs, self._listener = jobs, listener
        self.wanted: Entry | None = None
        """The entry that is open, or is about to be."""

    def open(self, entry: Entry) -> None:
        if entry is not self.wanted:
            self.wanted = entry
            self.reload()

    def reload(self) -> None:
        if (entry := self.wanted) is None:
            return
        options = self.options

        def read(job: Job) -> tuple[gusum.Document, list[Passage]]:
            document = entry.read(options)
            return document, passages_of(document)

        self._jobs.cancel(*_STEPS)
        self._jobs.start(
            "read",
            "Reading",
            read,
            lambda result: self._take_document(entry, *result),
            lambda cause: self._take_document(entry, None, [], cause),
        )

    def change(self, changes: Mapping[str, object]) -> None:
        """Take new options. Only selection runs again for a new length."""
        before, self.options = self.options, self.options.updated(changes)
        if self.options == before or "read" in self._jobs.running:
            return
        is_scored = self.analysis and self.analysis.options == self.options.updated(DEFAULT_LENGTH)
        if self.analysis and is_scored:
            self._select(self.analysis)
        else:
            self._score()

    def stop(self) -> bool:
        """Cancel the step that is under way, if it has taken long enough to show progress."""
        step = next((name for name in _STEPS if self._jobs.is_slow(name)), None)
        if step:
            self._jobs.cancel(*_STEPS)
        stopped = "stopped; press r to start again"
        if step == "read" and self.wanted:
            self._take_document(self.wanted, None, [], stopped)
        elif step == "measure":
            self._take_quality(gusum.Quality(notes=(stopped,)))
        elif step:
            self._take_summary(None, None, stopped)
        return step is not None

    def _take_document(
        self,
        entry: Entry,
        document: gusum.Document | None,
        passages: list[Passage],
        cause: str = "",
    ) -> None:
        reloaded = entry is self.entry
        self.entry, self.document, self.problem = entry, document, cause
        self.analysis = self.summary = None
        self._listener.document_changed(passages, reloaded=reloaded)
        self._listener.summary_changed()
        self._score(delay=_BEFORE_SCORING)

    def _score(self, delay: float = 0) -> None:
        if (document := self.document) is None:
            return
        options = self.options.updated(DEFAULT_LENGTH)

        def score(job: Job) -> gusum.Analysis:
            analysis = gusum.analyze(document, options)
            _ = analysis.ranks  # worked out here, not while painting
            return analysis

        self._jobs.cancel(*_STEPS)
        self._jobs.start(
            "score",
            "Scoring",
            score,
            self._select,
            lambda why: self._take_summary(None, None, why),
            delay=delay,
        )

    def _select(self, analysis: gusum.Analysis) -> None:
        length = length_of(self.options)
        self._jobs.cancel(*_STEPS)
        self._jobs.start(
            "select",
            "Choosing sentences",
            lambda job: analysis.summary(**length),
            lambda summary: self._take_summary(analysis, summary),
            lambda cause: self._take_summary(analysis, None, cause),
        )

    def _take_summary(
        self, analysis: gusum.Analysis | None, summary: gusum.Summary | None, cause: str = ""
    ) -> None:
        self.analysis, self.summary, self.problem = analysis, summary, cause
        self._listener.summary_changed()
        if analysis and summary and summary.sentences:
            self._jobs.start(
                "measure",
                "Measuring WESM",
                lambda job: analysis.measure(summary, "wesm", *analysis.options.measure),
                self._take_quality,
                lambda why: self._take_quality(gusum.Quality(notes=(why,))),
                delay=_BEFORE_MEASURING,
                background=True,
            )

    def _take_quality(self, quality: gusum.Quality) -> None:
        if self.summary:
            self.summary = replace(self.summary, quality=quality)
            self._listener.quality_changed()
