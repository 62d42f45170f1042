"""ROUGE by rouge-score, with stemming, and bootstrap intervals."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from nltk.stem.porter import PorterStemmer
from rouge_score import rouge_scorer, tokenize

ROUGES = ("rouge1", "rouge2", "rougeLsum")


class _Tokenizer:
    """rouge-score's own tokenizer and stemmer, with the stems remembered."""

    stem = staticmethod(cache(PorterStemmer().stem))

    def tokenize(self, text: str) -> list[str]:
        return tokenize.tokenize(text, self)


tokens = _Tokenizer().tokenize
_SCORER = rouge_scorer.RougeScorer(ROUGES, tokenizer=_Tokenizer())


def cut(sentences: Sequence[str], words: int) -> str:
    """A sentence a line, cut off at `words`."""
    lines = []
    for sentence in sentences:
        if kept := sentence.split()[:words]:
            lines.append(" ".join(kept))
            words -= len(kept)
    return "\n".join(lines)


def rouge(reference: str, summary: str) -> list[float]:
    """F1, in points."""
    scores = _SCORER.score(reference, summary)
    return [100 * scores[name].fmeasure for name in ROUGES]


def interval(values: Sequence[float]) -> tuple[float, float]:
    """The 95% bootstrap interval of the mean."""
    means = np.random.default_rng(0).choice(values, (2000, len(values))).mean(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return float(low), float(high)
