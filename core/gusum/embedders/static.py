"""`static`: a sentence is the weighted mean of its tokens' rows in a table made from MiniLM."""

from itertools import pairwise

import numpy as np

from gusum.arrays import Floats, unit_rows
from gusum.embedders.choice import OTHER_LANGUAGES
from gusum.model.files import Location, require_english
from gusum.model.word_vectors import static_words
from gusum.options import Options
from gusum.progress import track
from gusum.text.texts import Texts


class StaticEmbedder:
    def __init__(self, model: str, options: Options) -> None:
        self.words = static_words(Location.of(options))

    def embed(self, texts: Texts) -> Floats:
        require_english(texts.language, "the embedder static", OTHER_LANGUAGES)
        words, tokens = self.words.weighted(texts.vocabulary), texts.tokens
        rows = np.empty((len(texts), words.shape[1]), np.float32)
        spans = track("Embedding", pairwise(texts.bounds), len(texts), every=2048)
        for row, (start, end) in zip(rows, spans, strict=True):
            np.add.reduce(words.take(tokens[start:end], axis=0), axis=0, out=row)
        return unit_rows(rows)
