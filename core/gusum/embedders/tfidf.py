"""`tfidf`: stems weighted by how rare they are in the document. No model; any language."""

import numpy as np

from gusum.arrays import SparseRows, sum_by
from gusum.options import Options
from gusum.text.texts import Texts


class TfidfEmbedder:
    def __init__(self, model: str, options: Options) -> None:
        pass

    def embed(self, texts: Texts) -> SparseRows:
        return tfidf_rows(texts)


def tfidf_rows(texts: Texts) -> SparseRows:
    rows, stems, counts = texts.stem_counts
    shape = len(texts), len(texts.vocabulary)
    rarity = np.log((1 + shape[0]) / (1 + texts.stem_spread)) + 1
    values = (1 + np.log(counts)) * rarity[stems]
    values /= np.sqrt(sum_by(rows, values**2, shape[0]))[rows]
    return SparseRows(rows, stems, values, shape)
