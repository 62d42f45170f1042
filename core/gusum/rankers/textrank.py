"""TextRank keyword scores (Mihalcea and Tarau 2004)."""

import numpy as np

from gusum.arrays import Floats, distinct_pairs, sum_by
from gusum.context import Context
from gusum.protocols import Ranking
from gusum.rankers.keyword_sums import softplus, sum_keywords
from gusum.text.texts import Texts

_DAMPING = 0.85
_TOLERANCE = 1e-8
_MOST_STEPS = 200


def direct(context: Context) -> Ranking:
    """The sum of TextRank keyword scores."""
    return sum_keywords(context.texts, keyword_scores(context.texts))


def enhanced(context: Context) -> Ranking:
    """The sum of TextRank keyword scores after softplus."""
    return sum_keywords(context.texts, softplus(keyword_scores(context.texts)))


def keyword_scores(texts: Texts) -> Floats:
    """Weighted PageRank of words that are neighbours once stop words are gone. The mean is 1."""
    owners, words = texts.content(stemmed=False)
    size, is_node = len(texts.vocabulary), texts.is_content
    linked = (owners[1:] == owners[:-1]) & (words[1:] != words[:-1])
    left, right = words[:-1][linked], words[1:][linked]
    sources, targets, weights = distinct_pairs(np.r_[left, right], np.r_[right, left], size)
    strength = sum_by(sources, weights, size)
    shares = weights / strength[sources]
    isolated = np.flatnonzero(is_node & (strength == 0))
    scores, nodes = is_node.astype(np.float64), max(int(is_node.sum()), 1)
    for _ in range(_MOST_STEPS):
        received = sum_by(targets, scores[sources] * shares, size) + scores[isolated].sum() / nodes
        scores, previous = is_node * (1 - _DAMPING + _DAMPING * received), scores
        if np.abs(scores - previous).sum() < _TOLERANCE * nodes:
            break
    return scores
