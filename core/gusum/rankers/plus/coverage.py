"""Choosing the sentences that cover most of the words that a summary is expected to have."""

from typing import NamedTuple

import numpy as np

from gusum.arrays import Floats, Ints, distinct_pairs, sum_by
from gusum.rankers.plus.terms import Terms

_PAIR_WORTH = 1.5
_NEAR_REPEAT = 0.6
_WELL_FILLED = 0.75
_EFFORT = {True: 16, False: 48}
"""How many drafts are extended in all, by whether sentences are counted. Then they all cost the
same, and a wider search finds little more."""


class Offer(NamedTuple):
    """The candidates, by their places in the terms' pool, and what is known of each."""

    places: Ints
    costs: Ints
    bonus: Floats
    """What it is worth beside its terms."""
    follows: Ints
    """The candidate that must be chosen first because this one points back to it, or -1."""


class _Draft(NamedTuple):
    chosen: tuple[int, ...]
    value: float
    tokens: int
    cost: int


class Coverage:
    """A beam search for the greatest expected F-score against the summary an author would write."""

    def __init__(self, terms: Terms, chances: Floats, offer: Offer) -> None:
        """`chances[term, k]` is the chance that such a summary uses the term more than k times."""
        self._offer, self._size = offer, len(offer.places)
        self._terms, self._most_uses = chances.shape
        is_offered = np.isin(terms.owner, offer.places, kind="table")
        owners = np.searchsorted(offer.places, terms.owner[is_offered])
        self._owner, self._term, self._count = distinct_pairs(
            owners, terms.term[is_offered], self._terms
        )
        self._bounds = np.searchsorted(self._owner, np.arange(self._size + 1)).tolist()
        self._is_pair = self._term >= len(terms.stems)
        self._pairs = sum_by(self._owner, self._is_pair, self._size)
        self._tokens = sum_by(self._owner, self._count * ~self._is_pair, self._size)
        worth = np.zeros((self._terms, self._most_uses + 1))
        np.cumsum(chances, axis=1, out=worth[:, 1:])
        worth[len(terms.stems) :] *= _PAIR_WORTH
        self._worth, self._row = worth.ravel(), self._term * worth.shape[1]

    def best_set(self, room: int, *, first: int | None, by_sentences: bool) -> list[int]:
        """Where room is not counted in sentences, what only filler would fit stays empty."""
        places = max(1, room / self._offer.costs.mean())
        width = max(1, round(_EFFORT[by_sentences] / max(places, 4)))
        wanted = max(1, places * self._tokens.mean())  # by an author who filled the room
        beam = [_Draft((), 0, 0, 0)]
        drafts: list[_Draft] = []
        while beam:
            gains = np.array([self._gains(draft, room) for draft in beam])
            if first is not None and not drafts:
                gains[0, np.arange(self._size) != first] = -np.inf
            beam = self._extended(beam, gains, width, wanted / 3)
            drafts += beam
        fullest = max((draft.cost for draft in drafts), default=0)
        enough = fullest if by_sentences else min(fullest, _WELL_FILLED * room)
        filled = (draft for draft in drafts if draft.cost >= enough)
        best = max(filled, key=lambda draft: draft.value / (draft.tokens + wanted), default=None)
        return list(best.chosen) if best else []

    def _gains(self, draft: _Draft, room: int) -> Floats:
        """What each candidate would add to `draft`; minus infinity if it cannot be added."""
        offer = self._offer
        taken = np.zeros(self._size + 1, bool)
        taken[[*draft.chosen, -1]] = True  # -1 is what a sentence that needs no other follows
        able = ~taken[:-1] & taken[offer.follows] & (offer.costs <= room - draft.cost)
        if not able.any():
            return np.full(self._size, -np.inf)
        used = np.zeros(self._terms, np.intp)
        for each in draft.chosen:
            own = slice(self._bounds[each], self._bounds[each + 1])
            used[self._term[own]] += self._count[own]
        before = np.minimum(used, self._most_uses).take(self._term)
        after = np.minimum(before + self._count, self._most_uses)
        added = self._worth.take(self._row + after) - self._worth.take(self._row + before)
        repeated = sum_by(self._owner[self._is_pair & (before > 0)], None, self._size)
        able &= repeated <= _NEAR_REPEAT * self._pairs
        return np.where(able, sum_by(self._owner, added, self._size) + offer.bonus, -np.inf)

    def _extended(
        self, beam: list[_Draft], gains: Floats, width: int, slack: float
    ) -> list[_Draft]:
        """The drafts with one more sentence that say most for their length."""
        values = gains + [[draft.value] for draft in beam]
        tokens = self._tokens + [[draft.tokens] for draft in beam]
        found: dict[frozenset[int], _Draft] = {}
        for place in np.argsort(-(values / (tokens + slack)).round(9), None, "stable").tolist():
            at = row, added = divmod(place, self._size)
            if len(found) == width or values[at] == -np.inf:
                break
            chosen, cost = (*beam[row].chosen, added), beam[row].cost + self._offer.costs[added]
            found.setdefault(frozenset(chosen), _Draft(chosen, values[at], tokens[at], cost))
        return list(found.values())
