"""`gusum`, as in Gokhan, Smith and Lee (2022): rank_i = v_i · Σ_j similarity(e_i, e_j)."""

import re

import numpy as np

from gusum.arrays import Floats, Matrix, SparseRows, weighted_sum
from gusum.context import Context
from gusum.limits import MAX_EUCLIDEAN_SENTENCES, check_limit
from gusum.progress import track
from gusum.protocols import Ranking
from gusum.rankers.proper_nouns import count_proper_nouns
from gusum.text.words import count_words

_PARENTHESES = re.compile(r"\s?[(（][^()（）]*[)）]")
_NUMERIC = re.compile(r"[^\w\s]*\d[\d\W]*")
_FEATURES = ("it is long", "its position", "it names people, places or things", "it has numbers")
_BLOCK = 256


def rank(context: Context) -> Ranking:
    """Sentence features times Sentence-BERT centrality, as published."""
    options, sentences = context.options, context.document.sentences
    if options.distance == "euclidean":
        check_limit(len(sentences), MAX_EUCLIDEAN_SENTENCES, "sentences", "use --distance cosine")
    texts = [_without_parentheses(sentence.text) for sentence in sentences]
    features = _features(texts, context) if options.features else np.full((4, len(texts)), 1 / 4)
    vectors = context.embed(context.texts_of(texts), default="minilm")
    if options.distance == "euclidean":
        centrality = _euclidean_centrality(vectors)
    else:  # Σ_j e_i·e_j = e_i·Σ_j e_j, so no N×N matrix is needed
        centrality = vectors @ weighted_sum(vectors, np.ones(len(texts)))

    def reasons(index: int) -> list[str]:
        above = features[:, index] - features.mean(axis=1)
        central = centrality[index] > np.median(centrality)
        return ["it is close in meaning to the rest of the document"] * bool(central) + [
            _FEATURES[feature] for feature in np.argsort(-above) if above[feature] > 0.02
        ]

    return Ranking(features.sum(axis=0) * centrality, reasons)


def _without_parentheses(text: str) -> str:
    bare, found = text, 1
    while found:
        bare, found = _PARENTHESES.subn("", bare)
    return bare.strip() if any(map(str.isalnum, bare)) else text


def _features(texts: list[str], context: Context) -> Floats:
    """Rows: length, position, proper nouns, numbers."""
    total = len(texts)
    lengths = np.array([count_words(text) for text in texts])
    positions = (total - np.arange(1, total + 1)) / total
    positions[[0, -1]] = 1
    names = count_proper_nouns(texts, context.document.language, context.options.tagger)
    numbers = [sum(bool(_NUMERIC.fullmatch(word)) for word in text.split()) for text in texts]
    return np.array([lengths / lengths.max(), positions, names / lengths, numbers / lengths])


def _euclidean_centrality(vectors: Matrix) -> Floats:
    size = len(vectors)
    if isinstance(vectors, SparseRows):
        squares = np.bincount(vectors.rows, vectors.values**2, size)
    else:
        vectors = vectors.astype(np.float64)
        squares = (vectors**2).sum(axis=1)
    sums = []
    for start in track("Comparing", range(0, size, _BLOCK), -(-size // _BLOCK), every=1):
        block = np.arange(start, min(size, start + _BLOCK))
        if isinstance(vectors, SparseRows):
            products = np.array([vectors @ vectors[row] for row in block.tolist()])
        else:
            products = vectors[block] @ vectors.T
        distances = np.sqrt(np.maximum(squares[block, None] + squares - 2 * products, 0))
        sums.append((1 / (1 + distances)).sum(axis=1))
    return np.concatenate(sums)
