"""Texts with their words as arrays, worked out once for every ranker, embedder and measure."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count

import numpy as np

from gusum.arrays import Bools, Ints, distinct_pairs
from gusum.progress import track
from gusum.text.language import stems, stop_words
from gusum.text.words import find_words


class Texts:
    """A sequence of strings in one language. A token is one occurrence of a word."""

    def __init__(self, texts: Iterable[str], language: str = "en") -> None:
        self._texts = list(texts)
        self.language = language
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        tokens, bounds = array("i"), [0]
        for text in track("Finding words", self._texts, len(self._texts), every=1024):
            tokens.extend(map(numbers.__getitem__, find_words(text)))
            bounds.append(len(tokens))
        self.vocabulary: list[str] = list(numbers)
        """The distinct words in lower case, in order of first occurrence."""
        self.tokens: Ints = np.array(tokens, np.intp)
        """For each token, its word's place in the vocabulary."""
        self.bounds: list[int] = bounds
        """Text i has the tokens `bounds[i]:bounds[i + 1]`."""
        self.owners: Ints = np.repeat(np.arange(len(self._texts)), np.diff(bounds))
        """For each token, the text that it is in."""

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __getitem__(self, index: int) -> str:
        return self._texts[index]

    @cached_property
    def is_content(self) -> Bools:
        """For each word, whether it is not a stop word."""
        stop = stop_words(self.language)
        if self.language == "ja":  # runs of hiragana are particles and endings
            flags = [not (word in stop or "ぁ" <= word[0] <= "ゟ") for word in self.vocabulary]
        else:
            flags = [word not in stop for word in self.vocabulary]
        return np.array(flags, bool)

    @cached_property
    def stem_of(self) -> Ints:
        """For each word, the place in the vocabulary of the first word with the same stem."""
        first: dict[str, int] = {}
        stemmed = stems(self.vocabulary, self.language)
        return np.array(list(map(first.setdefault, stemmed, count())), np.intp)

    def content(self, *, stemmed: bool) -> tuple[Ints, Ints]:
        """The owner and the word (or stem) of each token that is not a stop word."""
        kept = self.is_content[self.tokens]
        words = self.tokens[kept]
        return self.owners[kept], self.stem_of[words] if stemmed else words

    @cached_property
    def stem_counts(self) -> tuple[Ints, Ints, Ints]:
        """Text, stem and count, for each distinct stem of each text's content words."""
        return distinct_pairs(*self.content(stemmed=True), len(self.vocabulary))

    @cached_property
    def stem_spread(self) -> Ints:
        """For each stem, how many of the texts have it."""
        return np.bincount(self.stem_counts[1], minlength=len(self.vocabulary))
