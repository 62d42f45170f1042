"""From scores to a summary that reads well: the gist, then coverage, then the rest by score."""

from typing import NamedTuple

import numpy as np

from gusum.arrays import Floats, Ints, scaled_to_one, sum_by
from gusum.length import Budget
from gusum.rankers.plus.coverage import Coverage, Offer
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.network import Weights
from gusum.rankers.plus.prediction import measure_terms, term_odds
from gusum.rankers.plus.readability import Flaw
from gusum.rankers.plus.terms import Terms
from gusum.repeats import Said

VOTERS = 70
_CANDIDATES = 60
_SHORTEST_WORTH_ROOM = 7
_LONGEST_READABLE = 60
_SCORE_WORTH = {True: 0.1, False: 0.01}
"""What a point of its own score adds to a sentence's worth, a word; by whether sentences are
counted. Coverage alone scores as well, but strays into details that read worse."""
_COVERED_WORDS = 400
"""Coverage chooses this much of a summary. The rest of a longer one goes by score."""
_FITTED_WORDS = 100
"""In a summary longer than this, every term is likelier than it was in fitting."""
_GIST_WORDS = 35


class Scores(NamedTuple):
    fitted: Floats
    """How much of a summary each sentence holds."""
    worth: Floats
    """The same, less what would read badly."""
    gist: Floats
    """How well it says what the document is about."""
    votes: Floats
    """The logs of its say in which words a summary should have."""


class Chooser:
    def __init__(
        self, layout: Layout, scores: Scores, flaws: Ints, weights: Weights, traits: Floats
    ) -> None:
        self._layout, self._scores, self._flaws = layout, scores, flaws
        self._weights, self._traits = weights, traits
        self._last: tuple[object, Terms, Floats] | None = None

    def __call__(self, among: range, budget: Budget) -> list[int]:
        """Works with places within `among`, so that a section costs only its own size."""
        part = slice(among.start, among.stop)
        sentences, flaws = self._layout.document.sentences[part], self._flaws[part]
        costs = np.array(budget.costs(sentences))
        ranked = np.argsort(-self._scores.worth[part], kind="stable")
        said, left = Said(near=True), budget.amount
        chosen: dict[int, None] = {}

        def take(at: int) -> None:
            nonlocal left
            if costs[at] <= left and at not in chosen and said.admit(sentences[at].text):
                chosen[at] = None
                left -= costs[at]

        by_sentences, everything_fits = budget.unit == "sentences", costs.sum() <= budget.amount
        gist = self._gist(part) if by_sentences else None
        if gist is not None:
            take(gist)
        has_a_start = gist is not None or not by_sentences
        if left and has_a_start and not everything_fits:
            for at in self._covering(among, ranked, costs, budget, gist):
                take(at)
        # Room too small for an ordinary sentence is left unused: it could hold only filler. Flawed
        # sentences are used only where the summary would otherwise be half empty.
        least = max(1.5 * costs.mean(), budget.amount / 20)
        for is_strict, unused in ((True, least), (False, max(least, budget.amount / 2))):
            for at in ranked.tolist():
                if chosen and left < (1 if by_sentences or everything_fits else unused):
                    break
                if not (is_strict and flaws[at] & ~(Flaw.POINTS_BACK.value * (at - 1 in chosen))):
                    take(at)
        return [among.start + at for at in chosen]

    def _gist(self, part: slice) -> int | None:
        layout = self._layout
        sound = np.flatnonzero(self._flaws[part] == 0)
        if not len(sound):
            return None
        merit = self._scores.gist[part] - np.maximum(layout.words[part] - _GIST_WORDS, 0) / 10
        if len(merit) < layout.size:
            merit += self._typical_of(part)
        return int(sound[merit[sound].argmax()])

    def _typical_of(self, part: slice) -> Floats:
        """From 0 to 1: how much of each sentence's vocabulary recurs in this part."""
        rows, stems, _ = self._layout.texts.stem_counts
        own = slice(*np.searchsorted(rows, [part.start, part.stop]))
        _, which, counts = np.unique(stems[own], return_inverse=True, return_counts=True)
        weights = np.log(counts)[which] * self._layout.rarity[stems[own]]
        totals = sum_by(rows[own] - part.start, weights, part.stop - part.start)
        return scaled_to_one(totals / np.sqrt(self._layout.words[part]))

    def _expected(self, among: range, pool: Ints) -> tuple[Terms, Floats]:
        """The pool's terms and their chances in a summary. A new length seldom alters them."""
        key, last = (among, pool.tolist()), self._last
        if last is None or last[0] != key:
            terms, weights = Terms(self._layout, among, pool + among.start), self._weights
            votes = self._scores.votes[pool + among.start]
            odds = term_odds(weights, terms, measure_terms(weights, terms), self._traits, votes)
            last = self._last = key, terms, np.vstack(odds).astype(float).round(3)
        return last[1:]

    def _covering(
        self, among: range, ranked: Ints, costs: Ints, budget: Budget, gist: int | None
    ) -> list[int]:
        part = slice(among.start, among.stop)
        flaws, words = self._flaws[part], self._layout.words[part]
        usable = (flaws & ~Flaw.POINTS_BACK.value == 0) & (costs <= budget.amount)
        usable &= (words >= _SHORTEST_WORTH_ROOM) & (words <= _LONGEST_READABLE)
        best = ranked[usable[ranked]][:_CANDIDATES].tolist()
        if not best:
            return []
        best += [at - 1 for at in best if flaws[at] and at and usable[at - 1]]
        offered = np.array(sorted({*best, best[0] if gist is None else gist}))
        # A sentence that would read badly still tells which words matter.
        voters = np.argsort(-self._scores.fitted[part], kind="stable")[:VOTERS]
        pool = np.array(sorted({*offered.tolist(), *voters.tolist()}))  # union1d imports numpy.ma
        terms, odds = self._expected(among, pool)
        # One that points back follows the sentence before it; if that is not here, itself.
        has_previous = np.append(False, np.diff(offered) == 1)
        follows = np.where(flaws[offered] > 0, np.arange(len(offered)) - has_previous, -1)
        worth, by_sentences = self._scores.worth[part][offered], budget.unit == "sentences"
        words, costs = words[offered], costs[offered]
        bonus = _SCORE_WORTH[by_sentences] * words * (worth - np.sort(worth)[-5:].mean())
        room = min(budget.amount, int(_COVERED_WORDS * costs.sum() / words.sum()))
        longer = max(1, room * words.sum() / costs.sum() / _FITTED_WORDS)
        chances = 1 / (1 + np.exp(-odds.clip(-30)) / longer)
        offer = Offer(np.searchsorted(pool, offered), costs, bonus, follows)
        first = None if gist is None else int(np.searchsorted(offered, gist))
        chosen = Coverage(terms, chances, offer).best_set(
            room, first=first, by_sentences=by_sentences
        )
        return [int(offered[place]) for place in chosen]
