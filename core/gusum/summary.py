"""A summary: the chosen sentences, and what is known about the choice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gusum.cache import cached_property
from gusum.length import Budget


class ScoredSentence(NamedTuple):
    """A sentence as in `Sentence`, with its standing under one method and length."""

    text: str
    start: int
    end: int
    line: int
    score: float
    section: str
    topic: int
    selected: bool
    number: int
    """Its index among its document's sentences."""
    source: str | None
    page: int | None
    time: float | None


class ParagraphTerm(NamedTuple):
    """How close the summary is to one paragraph: 1 / (1 + Word Mover's Distance)."""

    paragraph: int
    start: int
    end: int
    line: int
    score: float


class Quality(NamedTuple):
    """The measures that were asked for. None stands for one that could not be had."""

    measures: Mapping[str, float | None] = {}
    lead: Mapping[str, float | None] = {}
    """The same measures of the opening sentences, at the same length."""
    paragraphs: Sequence[ParagraphTerm] = ()
    """WESM's terms, for the paragraphs that have a usable word."""
    notes: tuple[str, ...] = ()
    """Why a measure is absent."""

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for name, value in self.measures.items():
            data |= {name: value, f"{name}_lead": self.lead.get(name)}
        if "wesm" in self.measures:
            data["wesm_paragraphs"] = [term._asdict() for term in self.paragraphs]
        return data


@dataclass(frozen=True)
class Summary:
    sentences: Sequence[ScoredSentence]
    """The chosen sentences, in document order."""
    source: str | None
    method: str
    embedder: str | None
    """The embedder that ran, if the method used one."""
    language: str
    keywords: Sequence[str]
    score_all: Callable[[], list[ScoredSentence]] = field(repr=False, compare=False)
    budget: Budget | None = None
    """The length that it was held to, if one length held for the whole of it."""
    quality: Quality = field(default_factory=Quality)
    notes: tuple[str, ...] = ()
    """What the user should be told, a line each."""

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        """One sentence a line."""
        return "\n".join(sentence.text for sentence in self.sentences)

    @cached_property
    def all_sentences(self) -> list[ScoredSentence]:
        """Every sentence with its score, chosen or not."""
        return self.score_all()

    @property
    def wesm(self) -> float | None:
        return self.quality.measures.get("wesm")

    def to_dict(self, *, all: bool = False) -> dict[str, Any]:
        """What `--to json` prints; with `all`, what `--all` does."""
        hidden = {"number"} if all else {"number", "selected"}
        return {
            "source": self.source,
            "method": self.method,
            "embedder": self.embedder,
            "language": self.language,
            "sentences": [
                {
                    key: value
                    for key, value in sentence._asdict().items()
                    if value is not None
                    and key not in hidden
                    and (key != "source" or value != self.source)
                }
                for sentence in (self.all_sentences if all else self.sentences)
            ],
            "keywords": list(self.keywords),
            **self.quality.to_dict(),
            **({"notes": list(self.notes)} if self.notes else {}),
        }
