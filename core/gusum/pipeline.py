"""The API's main calls. Each takes the fields of `Options` as keywords."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeAlias

from gusum import plugins
from gusum.analysis import Analysis
from gusum.context import Context
from gusum.document import Document
from gusum.methods import find_method
from gusum.options import Options
from gusum.reading import format_name, parse, read
from gusum.summary import Summary
from gusum.text.language import language_code

Source: TypeAlias = str | bytes | os.PathLike[str] | Document
"""Text, the bytes of a file, a `pathlib.Path`, or a parsed document."""

P = ParamSpec("P")


def _with_keywords_of(
    _: Callable[P, Options],
) -> Callable[[Callable[..., Summary]], Callable[Concatenate[Source, P], Summary]]:
    """Lets type checkers see the options as keywords, without a second list of them."""
    return lambda function: function


@_with_keywords_of(Options)
def summarize(text: Source, **options: Any) -> Summary:
    """The key sentences of `text`."""
    analysis = analyze(text, Options().updated(options))
    return analysis.measured(analysis.summary())


def analyze(text: Source, options: Options | None = None, /, **changes: Any) -> Analysis:
    """Score every sentence, so that summaries of any length or part can be drawn."""
    options = (options or Options()).updated(changes)
    check_names(options)
    return Analysis(_document(text, options), options)


def combine(
    texts: Mapping[str, Source] | Iterable[Source | Analysis],
    options: Options | None = None,
    /,
    **changes: Any,
) -> Summary:
    """One summary of several documents. A mapping's keys become the sentences' sources.

    An `Analysis` is used as it is, so that a new length reruns only the selection.
    """
    from gusum.combining import combine_analyses

    options = (options or Options()).updated(changes)
    check_names(options)
    named = texts.items() if isinstance(texts, Mapping) else [(None, each) for each in texts]
    analyses = [
        text if isinstance(text, Analysis) else Analysis(_document(text, options, name), options)
        for name, text in named
    ]
    return combine_analyses(analyses, options)


def wesm(
    summary: str | Summary, document: Source, options: Options | None = None, /, **changes: Any
) -> float | None:
    """How close `summary` is to every paragraph of `document`, from 0 to 1.

    None if either has no word with a vector. Raises `ModelError` if there are no vectors for the
    document's language. `Analysis.measure` also gives the terms and the lead's score.
    """
    options = (options or Options()).updated(changes)
    context = Context(_document(document, options), options)
    score: float | None = plugins.load("measures", "wesm")(str(summary), context)
    return score


def relevance(
    query: str, texts: Sequence[str], options: Options | None = None, /, **changes: Any
) -> list[float]:
    """How well each of `texts` answers `query`, by words and by meaning, from 0 to 1."""
    from gusum.query import text_relevance

    options = (options or Options()).updated(changes)
    scores: list[float] = text_relevance(query, texts, options).tolist() if texts else []
    return scores


def check_names(options: Options) -> None:
    """Raise `OptionError`, with the nearest name, if an option names something not installed."""
    find_method(options.method)
    if options.embedder is not None:
        plugins.registered_name("embedders", options.embedder.partition(":")[0])
    if options.topics is not None:
        plugins.registered_name("topics", options.topics)
    for measure in options.measure:
        plugins.registered_name("measures", measure)
    if options.from_ is not None:
        format_name(options.from_)
    if options.language is not None:
        language_code(options.language)


def _document(text: Source, options: Options, name: str | None = None) -> Document:
    if isinstance(text, str | bytes):
        return parse(text, from_=options.from_, language=options.language, source=name)
    if not isinstance(text, Document):
        text = read(text, from_=options.from_, language=options.language)
    return replace(text, source=name) if name else text
