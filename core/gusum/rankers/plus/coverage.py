"""Choosing the sentences that cover most of the words that a summary is expected to have."""

from typing import NamedTuple

import numpy as np

from gusum.arrays import Floats, Ints, distinct_pairs, sum_by
from gusum.rankers.plus.terms import Terms

_PAIR_WORTH = 1.5
_BEAM = 12
_NEAR_REPEAT = 0.6
_WANTED = 1
"""The length of the summary that is imagined, as a share of the room."""
_WELL_FILLED = 0.75


class Offer(NamedTuple):
    """The candidates, by their places in the terms' pool, and what is known of each."""

    places: Ints
    costs: Ints
    bonus: Floats
    """What it is worth beside its terms."""
    follows: Ints
    """The candidate that must be chosen first because this one points back to it, or -1."""


class Draft(NamedTuple):
    chosen: tuple[int, ...]
    value: float
    length: int
    """In tokens."""
    cost: int


class Coverage:
    """A beam search for the greatest expected F-score against the summary an author would write."""

    def __init__(self, terms: Terms, chances: Floats, offer: Offer) -> None:
        """`chances[term, k]` is the chance that such a summary uses the term more than k times."""
        self._offer, self._size = offer, len(offer.places)
        is_offered = np.isin(terms.owner, offer.places, kind="table")
        owners = np.searchsorted(offer.places, terms.owner[is_offered])
        self._owner, self._term, self._count = distinct_pairs(
            owners, terms.term[is_offered], len(chances)
        )
        self._bounds = np.searchsorted(self._owner, np.arange(self._size + 1))
        self._is_pair = self._term >= len(terms.stems)
        self._pairs = sum_by(self._owner, self._is_pair, self._size)
        self._lengths = sum_by(self._owner, self._count * ~self._is_pair, self._size)
        self._worth = np.zeros((len(chances), chances.shape[1] + 1))
        np.cumsum(chances, axis=1, out=self._worth[:, 1:])
        self._worth[len(terms.stems) :] *= _PAIR_WORTH

    def best_set(self, room: int, *, first: int | None, must_fill: bool) -> list[int]:
        """Room that only filler would fit stays empty, unless it `must_fill`."""
        offer = self._offer
        wanted = _WANTED * room * max(self._lengths.sum(), 1) / offer.costs.sum()
        beam = [Draft((), 0, 0, 0)]
        drafts: list[Draft] = []
        while beam:
            gains = np.array([self._gains(draft, room) for draft in beam])
            if first is not None and not drafts:
                gains[0, np.arange(self._size) != first] = -np.inf
            beam = self._extended(beam, gains, wanted / 3)
            drafts += beam
        enough = room if must_fill else _WELL_FILLED * room
        enough = min(enough, max((draft.cost for draft in drafts), default=0))
        filled = (draft for draft in drafts if draft.cost >= enough)
        best = max(filled, key=lambda draft: draft.value / (draft.length + wanted), default=None)
        return list(best.chosen) if best else []

    def _gains(self, draft: Draft, room: int) -> Floats:
        """What each candidate would add to `draft`; minus infinity if it cannot be added."""
        offer, most = self._offer, self._worth.shape[1] - 1
        used = np.zeros(len(self._worth), np.intp)
        for each in draft.chosen:
            own = slice(self._bounds[each], self._bounds[each + 1])
            used[self._term[own]] += self._count[own]
        before = used[self._term]
        added = self._worth[self._term, np.minimum(before + self._count, most)]
        added -= self._worth[self._term, np.minimum(before, most)]
        taken = np.zeros(self._size + 1, bool)
        taken[[*draft.chosen, -1]] = True  # -1 is what a sentence that needs no other follows
        repeated = sum_by(self._owner, self._is_pair & (before > 0), self._size)
        able = ~taken[:-1] & taken[offer.follows] & (offer.costs <= room - draft.cost)
        able &= repeated <= _NEAR_REPEAT * self._pairs
        return np.where(able, sum_by(self._owner, added, self._size) + offer.bonus, -np.inf)

    def _extended(self, beam: list[Draft], gains: Floats, slack: float) -> list[Draft]:
        """The drafts with one more sentence that say most for their length."""
        values = gains + [[draft.value] for draft in beam]
        lengths = self._lengths + [[draft.length] for draft in beam]
        found: dict[frozenset[int], Draft] = {}
        for place in np.argsort(-(values / (lengths + slack)).round(9), None, "stable").tolist():
            at = row, added = divmod(place, self._size)
            if len(found) == _BEAM or values[at] == -np.inf:
                break
            chosen, cost = (*beam[row].chosen, added), beam[row].cost + self._offer.costs[added]
            found.setdefault(frozenset(chosen), Draft(chosen, values[at], lengths[at], cost))
        return list(found.values())
