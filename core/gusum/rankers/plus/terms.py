"""The stems and pairs of stems in a pool of sentences, and what their networks see."""

import re

import numpy as np

from gusum.arrays import Bools, Floats, Ints, distinct_pairs, sum_by
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.sentence_features import Features

_CAPITALISED = re.compile(r"(?<=[^\n]{2})\b[A-Z]\w+")


class Terms:
    """A term's key is its stem, or for a pair `(first + 1) * stems + second`. Stems come first."""

    def __init__(self, layout: Layout, among: range, pool: Ints) -> None:
        self._layout, self._pool = layout, pool
        self._part = slice(among.start, among.stop)
        texts, width = layout.texts, max(layout.stems, 1)
        part = slice(texts.bounds[among.start], texts.bounds[among.stop])
        stems, owners = texts.stem_of[texts.tokens[part]], texts.owners[part] - among.start
        adjacent = owners[1:] == owners[:-1]
        keys = np.concatenate([stems, ((stems[:-1] + 1) * width + stems[1:])[adjacent]])
        owners = np.concatenate([owners, owners[1:][adjacent]])
        place = np.full(len(among), -1)
        place[pool - among.start] = np.arange(len(pool))
        is_pooled = place[owners] >= 0
        self.keys, self.term = np.unique(keys[is_pooled], return_inverse=True)
        self.owner: Ints = place[owners[is_pooled]]
        """With `term`: each use of a term in the pool, and the place there of its sentence."""
        self.stems, pairs = np.split(self.keys, [np.searchsorted(self.keys, width)])
        self.first, self.second = np.searchsorted(self.stems, [pairs // width - 1, pairs % width])
        """For each pair, the places of its words among `stems`."""
        found = np.searchsorted(self.keys, keys)
        is_known = np.append(self.keys, -1)[found] == keys
        self._uses, self._users = found[is_known], owners[is_known]

    def features(self) -> tuple[Features, Features]:
        """Of the stems, and of the pairs."""
        layout, part, size = self._layout, self._part, len(self.keys)
        terms, owners = self._uses, self._users

        def uses_under(*roles: str) -> Floats:
            return sum_by(terms, layout.has_role(*roles, part=part)[owners], size)

        earliest = np.full(size, layout.size)
        np.minimum.at(earliest, terms, owners)
        count = sum_by(terms, None, size)
        reach = sum_by(distinct_pairs(layout.passage[part][owners], terms, size)[1], None, size)
        of_both = {
            "count": np.log(count),
            "share": np.log(100 * count / layout.words[part].sum()),
            "earliest": np.log1p(earliest),
            "reach": np.log(reach),
            "in_introduction": np.log1p(uses_under("introduction", "goals")),
            "in_conclusion": np.log1p(uses_under("conclusion")),
        }
        words: Features = {name: each[: len(self.stems)] for name, each in of_both.items()}
        pairs: Features = {name: each[len(self.stems) :] for name, each in of_both.items()}
        counts = count[[self.first, self.second]]
        pairs["count_of_rarer_word"] = np.log(counts.min(axis=0))
        pairs["count_of_commoner_word"] = np.log(counts.max(axis=0))
        return words | self._of_words(), pairs

    def _of_words(self) -> Features:
        layout, texts, stems = self._layout, self._layout.texts, self.stems
        names = _CAPITALISED.findall("\n".join(texts[at] for at in self._pool))
        blocks = [layout.blocks[at] for at in set(layout.paragraph[self._pool].tolist())]

        def is_in(spellings: list[str]) -> Bools:
            flags = np.zeros(layout.stems, bool)
            flags[texts.stems_in(" ".join(spellings))] = True
            return flags[stems]

        def is_marked(*kinds: str) -> Bools:
            marks = ((block, mark) for block in blocks for mark in block.marks[:100])
            return is_in([each.text[m.start : m.end] for each, m in marks if m.kind in kinds])

        return {
            "has_model": layout.model is not None,
            "content": texts.is_content[stems],
            "title": layout.in_title[stems],
            "heading": layout.in_heading[stems],
            "rarity": layout.rarity[stems],
            "letters": np.log([len(texts.vocabulary[stem]) for stem in stems.tolist()]),
            "states": layout.is_stating[stems],
            "hedges": layout.is_hedging[stems],
            "number": layout.is_number[stems],
            "name": is_in(names * (texts.language != "de")),
            "code": is_marked("code", "math"),
            "stressed": is_marked("emphasis", "strong"),
            "linked": is_marked("link"),
        }
