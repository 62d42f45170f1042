"""Every method tried on one document, each with its WESM and its time."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import gusum
from gusum_tui.browser.jobs import Job, cause_of

_WARM_UP_SENTENCES = 3


class Trial(NamedTuple):
    method: str
    summary: gusum.Summary | None = None
    seconds: float | None = None
    wesm: float | None = None
    words: int | None = None
    note: str = ""
    """Why the summary, or its WESM, is absent."""

    @property
    def chosen(self) -> frozenset[int]:
        return frozenset(each.number for each in (self.summary.sentences if self.summary else ()))


def trials(document: gusum.Document, options: gusum.Options, job: Job) -> Iterator[Trial]:
    """The method in use comes first."""
    names = [method.name for method in gusum.methods()]
    for name in job.each(sorted(names, key=lambda name: name.lower() != options.method.lower())):
        try:
            yield _trial(document, options.updated({"method": name}))
        except Exception as error:
            yield Trial(name, note=cause_of(error))


def _trial(document: gusum.Document, options: gusum.Options) -> Trial:
    # A few sentences first, so that the time is the method's, not that of loading its libraries.
    opening = " ".join(each.text for each in document.sentences[:_WARM_UP_SENTENCES])
    with suppress(gusum.GusumError):
        gusum.analyze(opening, options, from_="text", language=document.language)
    began = time.perf_counter()
    analysis = gusum.analyze(document, options)
    summary = analysis.summary()
    seconds = time.perf_counter() - began
    quality = analysis.measure(summary)
    words = sum(document.sentences[each.number].words for each in summary.sentences)
    note = " ".join(quality.notes)
    return Trial(options.method, summary, seconds, quality.measures["wesm"], words, note)
