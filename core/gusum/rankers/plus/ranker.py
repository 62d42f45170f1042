"""Scores each sentence by its centrality and its place in the document's structure."""

import re

import numpy as np

from gusum.arrays import scaled_to_one, weighted_sum
from gusum.context import Context
from gusum.protocols import Ranking

_KEY_HEADING = re.compile(
    r"summary|abstract|motivation|introduction|goals|overview|conclusion", re.I
)
_POINTS_BACK = re.compile(r"(?:This|That|These|However|But|It|They)\b")


def rank(context: Context) -> Ranking:
    """Structure and meaning together, without repeats."""
    document = context.document
    sentences, vectors = document.sentences, context.embed()
    openers = {section.sentences.start for section in document.sections}
    signals = {
        "it is close in meaning to the rest of the document": scaled_to_one(
            vectors @ weighted_sum(vectors, np.ones(len(sentences)))
        ),
        "it comes early": 0.4 / np.sqrt(1 + np.arange(len(sentences))),
        "it opens its section": np.array([0.15 * (each.index in openers) for each in sentences]),
        "its section states the main points": np.array(
            [0.25 * bool(_KEY_HEADING.search(each.section)) for each in sentences]
        ),
    }
    stands_alone = [
        each.words >= 8 and each.text[-1] != ":" and not _POINTS_BACK.match(each.text)
        for each in sentences
    ]
    scores = np.sum(list(signals.values()), axis=0) * np.where(stands_alone, 1, 0.5)
    return Ranking(scores, lambda at: [why for why, values in signals.items() if values[at] > 0.1])
