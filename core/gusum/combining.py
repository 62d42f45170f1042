"""One summary of several documents, with no repeats across them."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from gusum.analysis import Analysis
from gusum.arrays import Floats, weighted_sum
from gusum.embedders.tfidf import tfidf_rows
from gusum.keywords import top_keywords
from gusum.length import budget_for, nothing_fits
from gusum.options import Options
from gusum.repeats import Said
from gusum.selection import select_in_rounds
from gusum.summary import Summary
from gusum.text.texts import Texts

_SPARE = 2
"""Each document offers this many times the length, since some of it will be repeats."""


def combine_analyses(analyses: Sequence[Analysis], options: Options) -> Summary:
    """The documents take turns, the most typical first; with a query, the best answers win."""
    everything = [each for analysis in analyses for each in analysis.document.sentences]
    languages = [analysis.document.language for analysis in analyses] or ["en"]
    language = max(languages, key=languages.count)
    budget = budget_for(options, everything)
    ample = budget._replace(amount=_SPARE * budget.amount)
    offers = [list(dict.fromkeys(each.choose(budget) + each.choose(ample))) for each in analyses]
    digests = Texts(
        (
            " ".join(analysis.document.sentences[index].text for index in offer)
            for analysis, offer in zip(analyses, offers, strict=True)
        ),
        language,
    )
    turns = np.argsort(-_typicality(digests), kind="stable").tolist()
    ranked = [(at, index) for at in turns for index in offers[at]]
    if options.query:
        ranked = _by_relevance(ranked, analyses, options.query)
    places = select_in_rounds(
        [analyses[at].document.sentences[index] for at, index in ranked],
        [0 if options.query else at for at, _ in ranked],
        budget,
        Said(near=True),
    )
    if everything and not places:
        raise nothing_fits(budget, everything)
    chosen = {ranked[place] for place in places}
    return Summary(
        sentences=[analyses[at].scored(index, True) for at, index in sorted(chosen)],
        source=None,
        method=analyses[0].method.name if analyses else options.method,
        embedder=", ".join(dict.fromkeys(filter(None, (each.embedder for each in analyses))))
        or None,
        language=language,
        keywords=top_keywords(digests, range(len(digests)), 10),
        score_all=lambda: [
            analysis.scored(index, (at, index) in chosen)
            for at, analysis in enumerate(analyses)
            for index in range(len(analysis.scores))
        ],
        budget=budget,
        notes=tuple(dict.fromkeys(chain.from_iterable(each.notes for each in analyses)))
        if everything
        else ("no prose to summarize",),
    )


def _typicality(digests: Texts) -> Floats:
    rows = tfidf_rows(digests)
    return (rows @ weighted_sum(rows, np.ones(len(rows)))).round(9)


def _by_relevance(
    offered: list[tuple[int, int]], analyses: Sequence[Analysis], query: str
) -> list[tuple[int, int]]:
    # Each document's relevance has its own scale, so the offers are compared afresh.
    from gusum.query import text_relevance

    texts = [analyses[at].document.sentences[index].text for at, index in offered]
    scores = text_relevance(query, texts, analyses[0].options) if texts else np.zeros(0)
    return [offered[place] for place in np.argsort(-scores, kind="stable")]
