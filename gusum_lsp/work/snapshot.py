"""One version of a document, and the engine's reading of it."""

from typing import NamedTuple

import gusum
from gusum_lsp.positions import LineIndex


class Snapshot(NamedTuple):
    content: bytes
    name: str
    encoding: str
    options: gusum.Options


class Reading:
    def __init__(self, document: gusum.Document, options: gusum.Options, encoding: str) -> None:
        self.document = document
        self.lines = LineIndex(document.text, encoding)
        self._options = options
        self._analysis: gusum.Analysis | None = None

    @property
    def analysis(self) -> gusum.Analysis:
        if self._analysis is None:
            self._analysis = gusum.analyze(self.document, self._options)
        return self._analysis

    @property
    def opts_out(self) -> bool:
        return self.document.metadata.get("gusum", "").lower() in ("false", "no", "off")


_latest: dict[Snapshot, Reading] = {}


def read(snapshot: Snapshot) -> Reading:
    """The latest reading is kept, since hovers and commands mostly ask about that one."""
    if reading := _latest.get(snapshot):
        return reading
    _latest.clear()  # first, or two books would be in memory at once
    options = snapshot.options
    document = gusum.parse(
        snapshot.content.decode(),
        from_=options.from_,
        language=options.language,
        source=snapshot.name,
    )
    reading = _latest[snapshot] = Reading(document, options, snapshot.encoding)
    return reading
