"""Which embedder runs: the one asked for, else the best that this language and machine allow."""

from typing import TYPE_CHECKING, NamedTuple

from gusum import plugins
from gusum.errors import ModelError
from gusum.options import Options
from gusum.protocols import Embedder

if TYPE_CHECKING:
    from gusum.model.word_vectors import StaticWords

OTHER_LANGUAGES = (
    "use --embedder tfidf, or sbert:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
)


class Choice(NamedTuple):
    name: str
    embedder: Embedder
    note: str | None = None

    @property
    def static_words(self) -> "StaticWords | None":
        return getattr(self.embedder, "words", None) if self.name == "static" else None


def _named(name: str, options: Options) -> Choice:
    plugin, colon, model = name.partition(":")
    plugin = plugins.registered_name("embedders", plugin)
    return Choice(plugin + colon + model, plugins.load("embedders", plugin)(model, options))


def choose_embedder(language: str, options: Options, default: str | None = None) -> Choice:
    if name := options.embedder or default:
        return _named(name, options)
    if language != "en":
        return _named("tfidf", options)
    try:
        return _named("static", options.updated({"offline": True}))
    except ModelError as absence:
        if options.model_dir:
            raise
        reason = absence
    from gusum.model.backoff import is_too_soon

    try:
        if not options.offline and not is_too_soon():
            return _named("static", options)
    except ModelError as failure:
        reason = failure
    return _named("tfidf", options)._replace(note=f"using the embedder tfidf: {reason}")
