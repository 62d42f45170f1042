"""How well texts answer a query: by shared words (BM25), by related words, and by meaning."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from gusum.arrays import Floats, Matrix, scaled_to_one, sum_by
from gusum.context import Context
from gusum.embedders.choice import choose_embedder
from gusum.options import Options
from gusum.text.language import detect_language, language_code
from gusum.text.texts import Texts

if TYPE_CHECKING:
    from gusum.model.word_vectors import StaticWords

_K1, _B = 1.2, 0.5
_UNRELATED_COSINE = 0.3
_MOST_QUERY_WORDS = 32
_READ_CLOSELY = 30
_SHORTEST_ANSWER = 6


def text_relevance(query: str, texts: Sequence[str], options: Options) -> Floats:
    language = language_code(options.language) if options.language else detect_language(texts)
    together, choice = Texts([*texts, query], language), choose_embedder(language, options)
    return _relevance_to_last(
        together, choice.embedder.embed(together), choice.static_words, options
    )


def sentence_relevance(context: Context, query: str) -> Floats:
    sentences = context.document.sentences
    sections = [each for each in context.document.sections if each.sentences and each.title]
    together = context.texts_of([*context.texts, *(each.title for each in sections), query])
    both = _relevance_to_last(
        together, context.embed(together), context.static_words, context.options
    )
    relevance, of_headings = both[: len(sentences)], both[len(sentences) :]
    # Often its heading alone names what a section's first sentence is about.
    firsts = [each.sentences[0] for each in sections]
    relevance[firsts] = np.maximum(relevance[firsts], (relevance[firsts] + of_headings) / 2)
    relevance[[each.sentences[0] for each in context.document.paragraphs]] *= 1.06
    says_little = [each.words < _SHORTEST_ANSWER or each.text[-1] in "?:" for each in sentences]
    return np.minimum(relevance * np.where(says_little, 0.7, 1), 1)


def _relevance_to_last(
    texts: Texts, vectors: Matrix, words: "StaticWords | None", options: Options
) -> Floats:
    """From 0 to 1 for each of `texts` but the last, which is the query."""
    meaning, shared = _cosines_to_last(vectors), scaled_to_one(_bm25(texts))
    related = shared if words is None else _related_words(texts, words)
    if words is not None and options.embedder is None:
        # The table finds the likely answers at once; the transformer is better at ordering them.
        likely = np.argsort(-(meaning + shared + related), kind="stable")[:_READ_CLOSELY]
        finalists = Texts([*(texts[at] for at in likely), texts[len(texts) - 1]])
        meaning[:] = 0
        meaning[likely] = _cosines_to_last(
            choose_embedder("en", options, "minilm").embedder.embed(finalists)
        )
    relevance: Floats = (shared + related + 2 * meaning) / 4
    return relevance


def _cosines_to_last(vectors: Matrix) -> Floats:
    cosines: Floats = np.maximum(vectors @ vectors[len(vectors) - 1], 0)[:-1].astype(float)
    return cosines


def _bm25(texts: Texts) -> Floats:
    rows, stems, counts = texts.stem_counts
    size = len(texts) - 1
    lengths = sum_by(rows, counts, size + 1)
    shared = np.isin(stems, stems[rows == size]) & (rows < size)
    rows, spread, counts = rows[shared], texts.stem_spread[stems[shared]] - 1, counts[shared]
    rarity = np.log(1 + (size - spread + 0.5) / (spread + 0.5))
    damping = _K1 * (1 - _B + _B * lengths[rows] / max(lengths.mean(), 1e-9))
    return sum_by(rows, rarity * counts * (_K1 + 1) / (counts + damping), size)


def _related_words(texts: Texts, model: "StaticWords") -> Floats:
    """Each word of the query finds its nearest word in each text; rare matches count most."""
    (owners, words), size = texts.content(stemmed=False), len(texts) - 1
    vectors, total = model.unit(texts.vocabulary), np.zeros(size)
    for word in list(dict.fromkeys(words[owners == size].tolist()))[:_MOST_QUERY_WORDS]:
        likeness = (vectors @ vectors[word] - _UNRELATED_COSINE) / (1 - _UNRELATED_COSINE)
        nearest = np.zeros(size + 1, np.float32)
        np.maximum.at(nearest, owners, likeness[words])
        total += nearest[:-1] * np.log(1 + size / (1 + (nearest[:-1] ** 2).sum()))
    # Against no less than one exact rare match, so that the best of bad matches stays low.
    return total / max(float(total.max()), float(np.log(1 + size / 2)))
