"""Vectors and frequencies of whole words, from their pieces in the static table."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

from gusum.arrays import Floats, Ints, unit_rows
from gusum.model.files import Location
from gusum.model.table import DIMENSIONS, load_table
from gusum.model.tokenizer import VOCABULARY_SIZE, load_tokenizer

_UNKNOWN = 100
_FIRST_WORD = 1996
"""Tokens from here on are in order of frequency; those before are single characters."""
_SIF = 1e-3
_REMEMBERED_WORDS, _LONGEST_REMEMBERED = 30_000, 40


class StaticWords:
    def __init__(self, location: Location) -> None:
        self._tokenizer = load_tokenizer(location)
        self._table = load_table(location)
        self._remembered: dict[str, list[int]] = {}
        self._last: tuple[list[str], tuple[Ints, Ints, Ints]] | None = None
        # Zipf's law turns a token's rank into its probability. Single characters are all common.
        self._ranks = np.arange(VOCABULARY_SIZE, dtype=np.float32) - (_FIRST_WORD - 1)
        self._ranks[:_FIRST_WORD] = 50
        probability = 1 / (self._ranks * np.float32(np.log(VOCABULARY_SIZE)))
        self._weights = _SIF / (_SIF + probability)
        self._weights[_UNKNOWN] = 0

    def weighted(self, words: Sequence[str]) -> Floats:
        """For each word, the sum of its pieces' rows, frequent pieces counting less."""
        return self._sums(words, self._weights)

    def unit(self, words: Sequence[str]) -> Floats:
        """For each word, its pieces' mean at length 1; zeros if the model lacks its letters."""
        return unit_rows(self._sums(words, np.sign(self._weights)))

    def rarity(self, words: Sequence[str]) -> tuple[Floats, Ints]:
        """The frequency rank in general English of each word's first piece, and its pieces."""
        pieces, starts, counts = self._pieces(words)
        return self._ranks[pieces[starts]], counts

    def _sums(self, words: Sequence[str], weights: Floats) -> Floats:
        pieces, starts, counts = self._pieces(words)
        sums = np.empty((len(words), DIMENSIONS), np.float32)
        first = pieces[starts]
        np.multiply(self._table[first], weights[first, None], out=sums)
        for place in range(1, counts.max(initial=0)):
            longer = np.flatnonzero(counts > place)
            further = pieces[starts[longer] + place]
            sums[longer] += self._table[further] * weights[further, None]
        return sums

    def _pieces(self, words: Sequence[str]) -> tuple[Ints, Ints, Ints]:
        """All the words' pieces, and each word's start and count among them."""
        last = self._last  # one analysis asks several things about the same vocabulary
        if last is None or last[0] != words:
            last = self._last = list(words), self._split(words)
        return last[1]

    def _split(self, words: Sequence[str]) -> tuple[Ints, Ints, Ints]:
        remembered, split = self._remembered, self._tokenizer.model.tokenize
        pieces = list(map(remembered.get, words))
        for index, word in enumerate(words):
            if pieces[index] is None:
                plain = word if word.isascii() else self._tokenizer.normalizer.normalize_str(word)
                pieces[index] = found = [piece.id for piece in split(plain.strip())] or [_UNKNOWN]
                if len(word) <= _LONGEST_REMEMBERED:
                    remembered[word] = found
        if len(remembered) > _REMEMBERED_WORDS:
            self._remembered = {}
        counts = np.array([len(each or ()) for each in pieces], np.intp)
        flat = np.fromiter(chain.from_iterable(filter(None, pieces)), np.intp)
        return flat, np.cumsum(counts) - counts, counts


@cache
def static_words(location: Location) -> StaticWords:
    return StaticWords(location)
