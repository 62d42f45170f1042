"""An open document: its text, its settings, and the latest that is known about it."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

import gusum
from gusum_lsp.positions import Span
from gusum_lsp.settings import Settings
from gusum_lsp.text import Text
from gusum_lsp.work.digest import Digest, Part
from gusum_lsp.work.overview import KeySentence, Overview


@dataclass(eq=False)
class Buffer:
    uri: str
    path: Path | None
    language_id: str
    version: int
    text: Text
    settings: Settings = field(default_factory=Settings)
    is_configured: bool = False
    format: str | None = None
    """None if the document is excluded or is not prose."""
    changes: dict[str, object] = field(default_factory=dict)
    """Options that commands have set for this document, until it is closed."""
    digest: Digest | None = None
    """Its spans are those of the analysed version: `text.moved` gives today's."""
    quality: gusum.Quality | None = None
    problem: str | None = None
    is_fresh: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] | None = None
    shown: tuple[Span, Overview] | None = None
    """The summary last asked for, which a hover there repeats until the next edit."""

    @property
    def options(self) -> gusum.Options:
        options = self.settings.options
        return options.updated({"from": options.from_ or self.format, **self.changes})

    @property
    def overview(self) -> Overview | None:
        """The summary, with its sentences where they are now."""
        if not (self.digest and self.digest.overview):
            return None
        moved = map(self._moved, self.digest.overview.sentences)
        return self.digest.overview._replace(
            sentences=tuple(filter(None, moved)), quality=self.quality
        )

    @property
    def key_sentences(self) -> tuple[KeySentence, ...]:
        return overview.sentences if (overview := self.overview) else ()

    @property
    def parts(self) -> list[Part]:
        """The substantial sections or topics, where they are now."""
        return [
            Part(anchor, part.is_topic, key)
            for part in (self.digest.parts if self.digest else ())
            if (anchor := self.text.moved(part.anchor)) and (key := self._moved(part.key))
        ]

    def _moved(self, sentence: KeySentence) -> KeySentence | None:
        span = self.text.moved(sentence.span)
        return sentence._replace(span=span) if span else None
