"""The words that best say what a document, or a part of it, is about."""

import numpy as np

from gusum.arrays import sum_by
from gusum.text.texts import Texts

_SAY_NOTHING = """http https www com org html two three four five six seven eight nine ten first
use used uses using new said says like make makes get need needs"""
_NOT_KEYWORDS = frozenset(_SAY_NOTHING.split())


def top_keywords(texts: Texts, among: range, count: int) -> list[str]:
    """The most frequent stems, each in its commonest form. A part's are those typical of it."""
    size = len(texts.vocabulary)
    tokens = texts.tokens[texts.bounds[among.start] : texts.bounds[among.stop]]
    words, uses = np.unique(tokens[texts.is_content[tokens]], return_counts=True)
    stems = texts.stem_of[words]
    weights = sum_by(stems, uses, size)[stems]
    if len(among) < len(texts):
        weights *= np.log(1 + len(texts) / texts.stem_spread[stems])
    found: dict[int, str] = {}
    for place in np.lexsort((-uses, -weights)):
        word = texts.vocabulary[words[place]]
        if len(word) > 1 + word.isascii() and word[0].isalpha() and word not in _NOT_KEYWORDS:
            found.setdefault(stems[place], word)
        if len(found) >= count:
            break
    return list(found.values())[:count]
