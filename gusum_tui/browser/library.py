"""The documents to browse: finding them, and working out each one's gist in the background."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import gusum
from gusum_tui.arguments import STANDARD_INPUT
from gusum_tui.browser.jobs import Job, Jobs, cause_of
from gusum_tui.report import read_input

_DIGEST_SENTENCES, _DIGEST_HEADINGS = 10, 30
_NEWS_SECONDS = 0.15

Stamp = tuple[int, ...]


def stamp_of(path: str) -> Stamp:
    """Differs whenever the file has been written, replaced or made readable."""
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino, status.st_mode


class Gist(NamedTuple):
    line: str
    """What the document says, or why that cannot be told."""
    failed: bool = False
    title: str = ""
    minutes: int = 0
    digest: str = ""
    """What a search by meaning sees of the document."""
    sentences: Sequence[gusum.ScoredSentence] = ()


@dataclass(eq=False)
class Entry:
    path: str
    name: str
    stamp: Stamp = ()
    gist: Gist | None = None
    piped: gusum.Document | gusum.GusumError | None = None

    def read(self, options: gusum.Options) -> gusum.Document:
        if isinstance(self.piped, gusum.GusumError):
            raise self.piped
        return self.piped or read_input(self.path, options)


def gist_of(entry: Entry, options: gusum.Options) -> Gist:
    try:
        document = entry.read(options)
        analysis = gusum.analyze(document, options, query=None, sections=False)
        best, longer = analysis.summary(sentences=1), analysis.summary(sentences=_DIGEST_SENTENCES)
    except Exception as error:
        return Gist(cause_of(error), failed=True)
    headings = [section.title for section in document.sections[:_DIGEST_HEADINGS]]
    digest = "\n".join([entry.name, document.title, *headings, *longer.keywords, longer.text])
    line = best.text or best.notes[-1]
    return Gist(line, False, document.title, document.reading_minutes, digest, longer.sentences)


class Library:
    def __init__(
        self,
        paths: Sequence[str],
        options: gusum.Options,
        jobs: Jobs,
        piped: gusum.Document | gusum.GusumError | None,
    ) -> None:
        self.paths, self.options = paths, options
        self.roots = [path for path in paths if path != STANDARD_INPUT and os.path.isdir(path)]
        self.is_single = len(paths) == 1 and not self.roots
        self.entries: list[Entry] = []
        self.is_listed = False
        self.in_view: Sequence[Entry] = ()
        """These get their gists first."""
        self.on_listed: Callable[[set[Entry]], object] = lambda changed: None
        self.on_gists: Callable[[], object] = lambda: None
        self._jobs, self._piped = jobs, piped

    def scan(self) -> None:
        """List the documents again. Those whose files have not changed keep their gists."""
        is_first = not self.entries

        def work(job: Job) -> list[Entry]:
            found: dict[str, Entry] = {}
            told = time.monotonic()
            for entry in self._found():
                job.check()
                found.setdefault(os.path.normpath(entry.path), entry)
                if is_first and time.monotonic() - told > _NEWS_SECONDS * (1 + len(found) / 2000):
                    job.send(self._take, list(found.values()))
                    told = time.monotonic()
            return list(found.values())

        def finish(found: list[Entry]) -> None:
            self.is_listed = True
            self._take(found)

        self._jobs.start("scan", "Finding documents", work, finish, background=True)

    def _found(self) -> Iterator[Entry]:
        for path in self.paths:
            if path == STANDARD_INPUT:
                yield Entry(path, "standard input", piped=self._piped)
                continue
            prefix = os.path.join(path, "") if self.roots == self.paths == [path] else ""
            for each in gusum.find_documents(path) if path in self.roots else [path]:
                name = each.removeprefix(prefix.removeprefix("." + os.sep)) or each
                yield Entry(each, gusum.one_line(name), stamp_of(each))

    def _take(self, found: list[Entry]) -> None:
        known = {entry.path: entry for entry in self.entries}
        self.entries = [known.get(entry.path, entry) for entry in found]
        changed = set()
        for entry, fresh in zip(self.entries, found, strict=True):
            if entry.stamp != fresh.stamp:
                entry.stamp, entry.gist = fresh.stamp, None
                changed.add(entry)
        self.on_listed(changed)
        if not self.is_single:
            self._jobs.start(
                "gists", "Summarizing", self._fill, lambda _: self.on_gists(), background=True
            )

    def _fill(self, job: Job) -> None:
        entries = self.entries
        waiting = [entry for entry in entries if entry.gist is None]
        in_order, told = iter(waiting), 0.0
        for _ in job.each(waiting):
            self._jobs.give_way(job)
            lacking = (each for each in chain(self.in_view, in_order) if each.gist is None)
            if (entry := next(lacking, None)) is None:
                break
            gist = gist_of(entry, self.options)
            job.check()  # the file may have changed meanwhile
            entry.gist = gist
            if entry in self.in_view or time.monotonic() - told > 1:
                job.send(lambda _: self.on_gists(), None)
                told = time.monotonic()
