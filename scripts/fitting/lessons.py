"""Documents with their authors' summaries, as the features and targets that are fitted."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

import gusum
from benchmarks.quality.corpora import Example
from gusum.arrays import Floats
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.sentence_features import Features, sentence_features
from gusum.rankers.plus.terms import Terms
from gusum.text.language import stems
from gusum.text.words import find_words

SHARPNESS = 1.5
"""How strongly the target prefers a document's best sentences, per standard deviation."""

Grams = Counter[tuple[str, ...]]


class Lesson(NamedTuple):
    """A document under one embedder."""

    layout: Layout
    features: Features
    summary: Grams
    targets: Floats
    """Each sentence's share in the summary, and in the summary's first sentence."""

    def counts(self, terms: Terms) -> Floats:
        """How often the summary uses each of `terms`."""
        words = stems([self.layout.texts.vocabulary[at] for at in terms.stems], "en")
        pairs = [(words[a], words[b]) for a, b in zip(terms.first, terms.second, strict=True)]
        return np.array([self.summary[key] for key in [*zip(words), *pairs]])


def lessons_of(examples: Iterable[Example]) -> list[Lesson]:
    """Each document twice, so that one set of weights serves with and without the model."""
    lessons = []
    for example in examples:
        document, summary = gusum.parse(example.text, language="en"), _grams(example.summary)
        opening = gusum.parse(example.summary, language="en").sentences[:1]
        first = _grams(opening[0].text) if opening else summary
        if len(document.sentences) < 3:
            continue
        overlaps = np.array(
            [
                [
                    (own & summary).total() / (own.total() + 40),
                    (own & first).total() / (own.total() + first.total()),
                ]
                for own in (_grams(sentence.text) for sentence in document.sentences)
            ],
            np.float32,
        )
        shares = np.exp(SHARPNESS * (overlaps - overlaps.max(0)) / (overlaps.std(0) + 1e-9))
        for embedder in ("static", "tfidf"):
            layout = Layout(gusum.Context(document, gusum.Options(embedder=embedder)))
            lessons.append(
                Lesson(layout, sentence_features(layout), summary, shares / shares.sum(axis=0))
            )
    return lessons


def _grams(text: str) -> Grams:
    stemmed = stems(find_words(text), "en")
    return Counter([*zip(stemmed), *pairwise(stemmed)])
