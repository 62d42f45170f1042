"""Texts with their words as arrays, worked out once for every ranker, embedder and measure."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

import numpy as np

from gusum.arrays import Bools, Ints, distinct_pairs
from gusum.cache import cached_property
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
        self.numbers: Mapping[str, int] = dict(numbers)
        """Each word's place in the vocabulary."""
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
        is_stop = self.is_among(stop_words(self.language))
        if self.language == "ja":  # runs of hiragana are particles and endings
            is_stop |= np.array(["ぁ" <= word[0] <= "ゟ" for word in self.vocabulary], bool)
        return ~is_stop

    @property
    def stem_of(self) -> Ints:
        """For each word, the place in the vocabulary of the first word with the same stem."""
        return self._stems[1]

    @cached_property
    def _stems(self) -> tuple[dict[str, int], Ints]:
        numbers: dict[str, int] = {}
        stemmed = stems(self.vocabulary, self.language)
        return numbers, np.array(list(map(numbers.setdefault, stemmed, count())), np.intp)

    def stems_in(self, text: str) -> Ints:
        """The distinct stems of `text`'s content words, of those that these texts have too."""
        stop, numbers = stop_words(self.language), self._stems[0]
        stemmed = stems([word for word in find_words(text) if word not in stop], self.language)
        return np.array(sorted({numbers[stem] for stem in stemmed if stem in numbers}), np.intp)

    def is_among(self, words: Iterable[str]) -> Bools:
        """For each word of the vocabulary, whether it is one of `words`."""
        flags = np.zeros(len(self.vocabulary), bool)
        flags[[self.numbers[word] for word in words if word in self.numbers]] = True
        return flags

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
