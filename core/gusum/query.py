"""How well texts answer a query: shared words (BM25) together with shared meaning."""

from collections.abc import Sequence

import numpy as np

from gusum.arrays import Floats, Matrix, scaled_to_one, sum_by
from gusum.context import Context
from gusum.embedders.choice import choose_embedder
from gusum.options import Options
from gusum.text.language import detect_language, language_code
from gusum.text.texts import Texts

_K1, _B = 1.2, 0.5
_MEANING = 1.0


def text_relevance(query: str, texts: Sequence[str], options: Options) -> Floats:
    language = language_code(options.language) if options.language else detect_language(texts)
    together = Texts([*texts, query], language)
    return _relevance_to_last(together, choose_embedder(language, options).embedder.embed(together))


def sentence_relevance(context: Context, query: str) -> Floats:
    together = context.texts_of([*context.texts, query])
    return _relevance_to_last(together, context.embed(together))


def _relevance_to_last(texts: Texts, vectors: Matrix) -> Floats:
    """From 0 to 1 for each of `texts` but the last, which is the query."""
    meaning = np.maximum(vectors @ vectors[len(texts) - 1], 0)[:-1]
    return (scaled_to_one(_bm25(texts)) + _MEANING * meaning) / (1 + _MEANING)


def _bm25(texts: Texts) -> Floats:
    rows, stems, counts = texts.stem_counts
    size = len(texts) - 1
    lengths = sum_by(rows, counts, size + 1)
    shared = np.isin(stems, stems[rows == size]) & (rows < size)
    rows, spread, counts = rows[shared], texts.stem_spread[stems[shared]] - 1, counts[shared]
    rarity = np.log(1 + (size - spread + 0.5) / (spread + 0.5))
    damping = _K1 * (1 - _B + _B * lengths[rows] / max(lengths.mean(), 1e-9))
    return sum_by(rows, rarity * counts * (_K1 + 1) / (counts + damping), size)
