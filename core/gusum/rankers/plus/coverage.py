"""Choosing the sentences that cover most of the words that a summary is expected to have."""

from typing import NamedTuple

import numpy as np

from gusum.arrays import Bools, Floats, Ints, sum_by
from gusum.rankers.plus.terms import Terms

_MOST_REPEATS = 8
_PAIR_WORTH = 1.3
_STARTS = 12
_LENGTH_POWER = 0.9
_WORTH_ITS_ROOM = 0.45
"""A sentence that adds less for its length than this share of those before it is filler."""
_NEAR_REPEAT = 0.6


class Offer(NamedTuple):
    """For each candidate: its cost, its words, what it is worth beside its terms, and its need."""

    costs: Ints
    words: Ints
    bonus: Floats
    follows: Ints
    """The candidate that must be chosen first because this one points back to it, or -1."""


class Coverage:
    def __init__(self, terms: Terms, expected: Floats, offer: Offer) -> None:
        self._terms, self._offer, self._size = terms, offer, len(offer.costs)
        # A term's k-th use is worth the Poisson chance that a summary has it k times or more.
        uses = np.arange(_MOST_REPEATS)
        factorials = np.cumprod(np.maximum(uses, 1))
        chances = np.exp(-expected)[:, None] * expected[:, None] ** uses / factorials
        worth = np.cumsum(1 - np.cumsum(chances, axis=1), axis=1)
        worth *= np.where(terms.is_pair, _PAIR_WORTH, 1)[:, None]
        self._worth = np.hstack([np.zeros((len(worth), 1)), worth])
        self._is_pair: Bools = terms.is_pair[terms.term]
        self._pairs = sum_by(terms.candidate, self._is_pair, self._size)
        self._bounds = np.searchsorted(terms.candidate, np.arange(self._size + 1))

    def best_set(self, room: int, *, by_sentences: bool, first: int | None) -> list[int]:
        """Greedy choice; where room is counted in words, the best of several first sentences."""
        if by_sentences or first is not None:
            return self._greedy(room, first, by_sentences)[1]
        offer = self._offer
        gains = self._gains(np.zeros(len(self._worth), np.intp)) / offer.words**0.5
        able = np.flatnonzero((offer.costs <= room) & (offer.follows < 0))
        starts = able[np.argsort(-gains[able], kind="stable")][:_STARTS].tolist()
        return max((self._greedy(room, start, False) for start in starts), default=(0, []))[1]

    def _gains(self, used: Ints) -> Floats:
        terms, before = self._terms, used[self._terms.term]
        after = np.minimum(before + terms.count, _MOST_REPEATS)
        added = self._worth[terms.term, after] - self._worth[terms.term, before]
        return sum_by(terms.candidate, added, self._size) + self._offer.bonus

    def _greedy(self, room: int, first: int | None, by_sentences: bool) -> tuple[float, list[int]]:
        terms, offer = self._terms, self._offer
        used = np.zeros(len(self._worth), np.intp)
        taken = np.zeros(self._size + 1, bool)
        taken[-1] = True  # what a sentence that needs no other follows
        chosen: list[int] = []
        value, words = 0.0, 0
        while True:
            gains = self._gains(used)
            repeated = sum_by(terms.candidate, self._is_pair & (used[terms.term] > 0), self._size)
            able = ~taken[:-1] & taken[offer.follows] & (offer.costs <= room)
            able &= repeated <= _NEAR_REPEAT * self._pairs
            if chosen and not by_sentences:
                able &= gains / offer.words >= _WORTH_ITS_ROOM * value / words
            if not able.any():
                return value, chosen
            merit = np.where(able, gains / offer.words**_LENGTH_POWER, -np.inf)
            best = first if first is not None and not chosen else int(merit.argmax())
            own = slice(self._bounds[best], self._bounds[best + 1])
            used[terms.term[own]] = np.minimum(
                used[terms.term[own]] + terms.count[own], _MOST_REPEATS
            )
            taken[best] = True
            chosen.append(best)
            value, words = value + gains[best], words + offer.words[best]
            room -= offer.costs[best]
