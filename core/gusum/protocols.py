"""What each kind of plugin implements. docs/plugins.md is the tutorial."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from gusum.arrays import Floats, Ints, Matrix
    from gusum.blocks import Extraction
    from gusum.context import Context
    from gusum.length import Budget
    from gusum.options import Options
    from gusum.text.texts import Texts


class Parser(Protocol):
    """A class in the group `gusum.parsers`, made without arguments."""

    extensions: tuple[str, ...]

    def parse(self, source: str) -> Extraction: ...


class BinaryParser(Protocol):
    """A parser for a format that is not text. Its spans refer to the text that it extracts."""

    extensions: tuple[str, ...]

    def parse_bytes(self, data: bytes) -> Extraction: ...


class Embedder(Protocol):
    """A class in the group `gusum.embedders`. `--embedder NAME:MODEL` gives it `model`."""

    def __init__(self, model: str, options: Options) -> None: ...

    def embed(self, texts: Texts) -> Matrix:
        """One row for each text, of length 1, or of zeros where there is nothing to embed."""
        ...


class Ranking(NamedTuple):
    """Scores, from a ranker that has more to say than scores."""

    scores: Floats
    reasons: Callable[[int], list[str]] | None = None
    """Why the sentence at an index scored as it did, in plain words."""
    select: Callable[[range, Budget], list[int]] | None = None
    """The ranker's own choice among some sentences, best first, in place of the top scores."""
    drops_rewordings: bool = False
    """Whether a slight rewording counts as a repeat, where the top scores are taken."""


class Ranker(Protocol):
    """A function in the group `gusum.rankers`. Its name becomes a method."""

    def __call__(self, context: Context, /) -> Ranking | Floats | Sequence[float]:
        """A score for each sentence; higher is better."""
        ...


class TopicScheme(Protocol):
    """A function in the group `gusum.topics`."""

    def __call__(self, context: Context, /) -> Ints | Sequence[int]:
        """A topic number for each sentence."""
        ...


class Measure(Protocol):
    """A function in the group `gusum.measures`."""

    def __call__(self, summary: str, context: Context, /) -> float | None:
        """How `summary` compares with the document, or None where that is undefined."""
        ...
