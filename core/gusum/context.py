"""What rankers, topic schemes and measures are given to work with."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gusum.arrays import Matrix
from gusum.cache import cached_property
from gusum.document import Document
from gusum.embedders.choice import Choice, choose_embedder
from gusum.errors import PluginError
from gusum.options import Options
from gusum.text.texts import Texts

if TYPE_CHECKING:
    from gusum.model.word_vectors import StaticWords


class Context:
    """A document with its options, and the work that its plugins share."""

    def __init__(self, document: Document, options: Options) -> None:
        self.document = document
        self.options = options
        self.embedded_with: Choice | None = None

    @cached_property
    def texts(self) -> Texts:
        """The document's sentences, with their words."""
        return self.texts_of(sentence.text for sentence in self.document.sentences)

    @property
    def static_words(self) -> "StaticWords | None":
        """The built-in model's knowledge of words, if it is what embedded this document."""
        return self.embedded_with.static_words if self.embedded_with else None

    def texts_of(self, texts: Iterable[str]) -> Texts:
        return Texts(texts, self.document.language)

    def embed(self, texts: Texts | None = None, *, default: str | None = None) -> Matrix:
        """Unit vectors of `texts`, or of the sentences, by the user's embedder or `default`."""
        if self.embedded_with is None:
            self.embedded_with = choose_embedder(self.document.language, self.options, default)
        texts = self.texts if texts is None else texts
        rows = self.embedded_with.embedder.embed(texts)
        if len(rows) != len(texts):
            raise PluginError(f"the embedder {self.embedded_with.name} must give one row a text")
        return rows
