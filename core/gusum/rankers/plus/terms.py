"""The stems and pairs of stems in some candidate sentences, and what the term network sees."""

import re

import numpy as np

from gusum.arrays import Bools, Floats, Ints, distinct_pairs, sum_by
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.sentence_features import Features

_CAPITALISED = re.compile(r"(?<=[^\n]{2})\b[A-Z]\w+")


class Terms:
    """A term's key is its stem, or for a pair `(first + 1) * stems + second`."""

    def __init__(self, layout: Layout, among: range, candidates: Ints) -> None:
        self._layout, self._candidates = layout, candidates
        self._part = slice(among.start, among.stop)
        texts = layout.texts
        part = slice(texts.bounds[among.start], texts.bounds[among.stop])
        stems, owners = texts.stem_of[texts.tokens[part]], texts.owners[part] - among.start
        adjacent = owners[1:] == owners[:-1]
        keys = np.concatenate([stems, ((stems[:-1] + 1) * layout.stems + stems[1:])[adjacent]])
        owners = np.concatenate([owners, owners[1:][adjacent]])
        place = np.full(len(among), -1)
        place[candidates - among.start] = np.arange(len(candidates))
        offered = place[owners] >= 0
        self.keys, own_terms = np.unique(keys[offered], return_inverse=True)
        self.candidate, self.term, self.count = distinct_pairs(
            place[owners[offered]], own_terms, len(self.keys)
        )
        """With `term` and `count`: how often each candidate has each of its terms."""
        self.is_pair = self.keys >= layout.stems
        self.second = self.keys % max(layout.stems, 1)
        self.first = np.where(self.is_pair, self.keys // max(layout.stems, 1) - 1, self.second)
        found = np.searchsorted(self.keys, keys)
        is_known = np.append(self.keys, -1)[found] == keys
        self._occurrences, self._owners = found[is_known], owners[is_known]

    def features(self, scores: Floats) -> Features:
        """`scores` are the sentence network's, for the whole document."""
        layout, size = self._layout, len(self.keys)
        terms, owners, part = self._occurrences, self._owners, self._part
        relative = scores[part] - scores[part].max()
        as_word = np.searchsorted(self.keys, [self.first, self.second])

        def total(of_sentences: "Floats | Bools") -> Floats:
            return sum_by(terms, of_sentences[owners], size)

        def in_a_summary(sharpness: float) -> Floats:
            """The log of its count in 100 words, drawn from the sentences by their scores."""
            weights = np.exp(relative * sharpness)
            logs: Floats = np.log(100 * total(weights) / (weights @ layout.words[part]) + 0.003)
            return logs

        best, earliest = np.full(size, -np.inf), np.full(size, layout.size)
        np.maximum.at(best, terms, relative[owners])
        np.minimum.at(earliest, terms, owners)
        count, likely = sum_by(terms, None, size), in_a_summary(1.5)
        reach = sum_by(distinct_pairs(layout.passage[part][owners], terms, size)[1], None, size)
        features: Features = {
            "pair": self.is_pair,
            "size": np.log(len(relative)),
            "has_headings": layout.has_headings,
            "has_model": layout.model is not None,
            "count": np.log(count),
            "share": in_a_summary(0),
            "likely": likely,
            "likeliest": in_a_summary(4),
            "best": np.maximum(best, -4),
            "earliest": np.log1p(earliest),
            "reach": np.log(reach),
            "in_introduction": np.log1p(total(layout.has_role("introduction", "goals", part=part))),
            "in_conclusion": np.log1p(total(layout.has_role("conclusion", part=part))),
            "words_likely_least": likely[as_word].min(axis=0),
            "words_likely_most": likely[as_word].max(axis=0),
            "words_count_least": np.log(count[as_word].min(axis=0)),
        }
        for name, values in self._of_words().items():
            features[f"first_{name}"], features[f"second_{name}"] = values[as_word]
        return features

    def _of_words(self) -> dict[str, "Floats | Bools"]:
        layout, texts, stems = self._layout, self._layout.texts, self.keys[~self.is_pair]
        names = _CAPITALISED.findall("\n".join(texts[at] for at in self._candidates))
        blocks = [layout.blocks[at] for at in set(layout.paragraph[self._candidates].tolist())]
        code = [
            each.text[m.start : m.end]
            for each in blocks
            for m in each.marks[:100]
            if m.kind == "code"
        ]

        def is_in(spellings: list[str]) -> Bools:
            found = set(texts.stems_in(" ".join(spellings)).tolist())
            return np.array([stem in found for stem in stems.tolist()], bool)

        return {
            "content": texts.is_content[stems],
            "title": layout.in_title[stems],
            "heading": layout.in_heading[stems],
            "rarity": layout.rarity[stems],
            "states": layout.is_stating[stems],
            "hedges": layout.is_hedging[stems],
            "number": layout.is_number[stems],
            "name": is_in(names * (texts.language != "de")),
            "code": is_in(code),
        }
