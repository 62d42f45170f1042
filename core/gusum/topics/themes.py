"""Themes: TextTiling's passages, joined when they are on one subject, however far apart."""

import numpy as np

from gusum.arrays import Ints
from gusum.context import Context
from gusum.embedders.tfidf import tfidf_rows
from gusum.topics import texttiling

_SAME_SUBJECT = 0.2
_MOST_THEMES = 64


def assign(context: Context) -> Ints:
    """Each passage joins the theme whose words are most like its own, or starts a new one."""
    tiles = texttiling.assign(context)
    passages: list[list[str]] = [[] for _ in range(tiles[-1] + 1)]
    for tile, text in zip(tiles.tolist(), context.texts, strict=True):
        passages[tile].append(text)
    rows = tfidf_rows(context.texts_of(map(" ".join, passages)))
    sums = np.zeros((min(_MOST_THEMES, len(rows)), rows.shape[1]), np.float32)
    squares = np.zeros(len(sums))
    themes, found = [], 0
    for passage in range(len(rows)):
        words, weights = rows.entries(passage)
        products = sums[:, words] @ weights
        cosines = products / np.sqrt(np.maximum(squares, 1e-9))
        theme = int(cosines.argmax())
        if cosines[theme] < _SAME_SUBJECT and found < len(sums):
            theme, found = found, found + 1
        sums[theme, words] += weights
        squares[theme] += 2 * products[theme] + weights @ weights
        themes.append(theme)
    return np.array(themes)[tiles]
