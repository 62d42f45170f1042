"""How the networks are joined: sentences vote for their words, and words inform their pairs.

Fitting runs these same functions, with a `Maths` that it can differentiate.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gusum.arrays import Floats, Ints, sum_rows_by
from gusum.rankers.plus.network import Weights
from gusum.rankers.plus.terms import Terms
from gusum.text.texts import Texts

SCORE, GIST, VOTES = 0, 1, slice(2, None)
"""The sentence network's outputs: how like a summary a sentence is, how like a summary's first
sentence, and the logs of its votes."""
MOST_USES = 8
_LATER_USES = np.arange(MOST_USES, dtype=np.float32) ** 0.8


class Maths(NamedTuple):
    exp: Callable[[Floats], Floats] = np.exp
    log: Callable[[Floats], Floats] = np.log
    beside: Callable[[Sequence[Floats]], Floats] = np.hstack
    rows: Callable[[Floats, Ints], Floats] = lambda values, places: values.take(places, axis=0)
    sum_rows_by: Callable[[Ints, Floats, int], Floats] = sum_rows_by


NUMPY = Maths()


def sentence_inputs(measured: Floats, traits: Floats, texts: Texts, maths: Maths = NUMPY) -> Floats:
    """Each sentence's features, then the traits of all its words, then those of its first."""
    starts, lengths = np.array(texts.bounds[:-1]), np.diff(texts.bounds)[:, None]
    totals = maths.sum_rows_by(texts.owners, maths.rows(traits, texts.tokens), len(texts))
    with_words = np.flatnonzero(lengths)
    firsts = maths.rows(traits, texts.tokens[starts[with_words]])
    firsts = maths.sum_rows_by(with_words, firsts, len(texts))
    return maths.beside([measured, totals / np.sqrt(lengths + 5, dtype=np.float32), firsts])


def term_odds(
    weights: Weights,
    terms: Terms,
    measured: tuple[Floats, Floats],
    traits: Floats,
    votes: Floats,
    maths: Maths = NUMPY,
) -> tuple[Floats, Floats]:
    """For words and for pairs, the log odds that a summary uses each at least once, twice, ….

    `votes` has a row for each sentence of the terms' pool.
    """
    ballots = maths.rows(maths.exp(votes - votes.max(axis=0)), terms.owner)
    totals = maths.sum_rows_by(terms.term, ballots, len(terms.keys))
    size = len(terms.stems)
    support = maths.log(100 * totals / totals[:size].sum(axis=0) + 0.003) / 2
    own = maths.rows(traits, terms.stems)
    words = weights.words(maths.beside([measured[0], support[:size], own]))
    first, second = maths.rows(words, terms.first), maths.rows(words, terms.second)
    weaker = (first + second - abs(first - second))[:, :2] / 2
    pairs = weights.pairs(maths.beside([measured[1], support[size:], first, second, weaker]))

    def by_use(outputs: Floats) -> Floats:
        return outputs[:, :1] - maths.log(1 + maths.exp(outputs[:, 1:2] + 1.5)) * _LATER_USES

    return by_use(words) - 1.5, by_use(pairs) - 4


def measure_terms(weights: Weights, terms: Terms) -> tuple[Floats, Floats]:
    words, pairs = terms.features()
    return (
        weights.words.measured(words, len(terms.stems)),
        weights.pairs.measured(pairs, len(terms.first)),
    )
