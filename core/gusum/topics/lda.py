"""LDA topics (Blei et al. 2003), by gensim."""

from itertools import pairwise

import numpy as np
from gensim.models import LdaModel

from gusum.arrays import Ints, distinct_pairs, sum_by
from gusum.context import Context
from gusum.progress import track

_PASSAGE_WORDS = (30, 120)
_PASSES = 5
_MORE_TOPICS_FROM = (2000, 5000, 10_000)


def assign(context: Context) -> Ints:
    """The topic with the greatest product of the probabilities of a sentence's words."""
    texts, size = context.texts, len(context.texts)
    owners, stems = texts.content(stemmed=True)
    used, terms = np.unique(stems, return_inverse=True)
    if len(used) < 2:
        return np.zeros(size, np.intp)
    passages, words, counts = distinct_pairs(_passages(context)[owners], terms, len(used))
    entries = list(zip(words.tolist(), counts.tolist(), strict=True))
    bounds = [0, *(np.flatnonzero(np.diff(passages)) + 1).tolist(), len(entries)]
    corpus = [entries[start:end] for start, end in pairwise(bounds)]
    model = LdaModel(
        num_topics=5 + sum(context.document.words >= words for words in _MORE_TOPICS_FROM),
        id2word=dict(enumerate(texts.vocabulary[stem] for stem in used)),
        random_state=0,
        eval_every=None,
    )
    for _ in track("Finding topics", range(_PASSES), _PASSES, every=1):
        model.update(corpus, iterations=30)
    likelihoods = [sum_by(owners, np.log(topic)[terms], size) for topic in model.get_topics()]
    best: Ints = np.argmax(likelihoods, axis=0)
    return best


def _passages(context: Context) -> Ints:
    """What LDA learns from: paragraphs, with tiny ones joined and huge ones cut."""
    numbers, words, passage, paragraph = [], 0, 0, 0
    for sentence in context.document.sentences:
        if words >= _PASSAGE_WORDS[sentence.paragraph == paragraph]:
            passage, words = passage + 1, 0
        numbers.append(passage)
        words, paragraph = words + sentence.words, sentence.paragraph
    return np.array(numbers)
