"""Measures on the frequencies of stems (Louis and Nenkova 2009). They need no model."""

import numpy as np

from gusum.arrays import Floats, sum_by
from gusum.context import Context

_SMOOTHING = 0.0005


def jensen_shannon(summary: str, context: Context) -> float | None:
    """In bits, from 0 to 1. Lower is closer."""
    if (counts := _counts(summary, context)) is None:
        return None
    shares = counts / counts.sum(axis=1, keepdims=True)
    return sum(_divergence(each, shares.mean(axis=0)) for each in shares) / 2


def kullback_leibler(summary: str, context: Context) -> float | None:
    """KL(document ‖ summary) in bits, smoothed. Lower is closer."""
    if (counts := _counts(summary, context)) is None:
        return None
    smoothed = counts + _SMOOTHING
    document, summarized = smoothed / smoothed.sum(axis=1, keepdims=True)
    return _divergence(document, summarized)


def cosine(summary: str, context: Context) -> float | None:
    """From 0 to 1. Higher is closer."""
    if (counts := _counts(summary, context)) is None:
        return None
    return float(counts[0] @ counts[1] / np.linalg.norm(counts, axis=1).prod())


def _counts(summary: str, context: Context) -> "Floats | None":
    """Two rows, the document's and the summary's, with a column for each stem of either."""
    texts = context.texts_of([*context.texts, summary])
    owners, stems = texts.content(stemmed=True)
    in_summary = owners == len(texts) - 1
    counts = np.array(
        [sum_by(stems, part, len(texts.vocabulary)) for part in (~in_summary, in_summary)]
    )
    return counts[:, counts.any(axis=0)] if counts.any(axis=1).all() else None


def _divergence(shares: Floats, reference: Floats) -> float:
    present = shares > 0
    return float(shares[present] @ np.log2(shares[present] / reference[present]))
