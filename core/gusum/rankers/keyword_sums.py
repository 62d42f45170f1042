"""From keyword scores to sentence ranks (Shao et al. 2017)."""

import numpy as np

from gusum.arrays import Floats, distinct_pairs, sum_by
from gusum.protocols import Ranking
from gusum.text.texts import Texts


def softplus(scores: Floats) -> Floats:
    """ln(1 + e^r), without overflow."""
    return np.logaddexp(0, scores)


def sum_keywords(texts: Texts, scores: Floats) -> Ranking:
    """Each sentence's sum of `scores` over its distinct words that are not stop words."""
    owners, words, _ = distinct_pairs(*texts.content(stemmed=False), len(texts.vocabulary))

    def reasons(index: int) -> list[str]:
        best = sorted(words[owners == index], key=lambda word: -scores[word])[:4]
        named = ", ".join(texts.vocabulary[word] for word in best)
        return [f"it has the keywords {named}"] if best else []

    return Ranking(sum_by(owners, scores[words], len(texts)), reasons)
