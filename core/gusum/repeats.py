"""Telling when a sentence would only repeat what a summary already says."""

from itertools import pairwise

from gusum.text.words import find_words

_NEAR = 0.75


class Said:
    """The sentences of a summary so far. With `near`, a slight rewording is a repeat too."""

    def __init__(self, *, near: bool) -> None:
        self._near = near
        self._sentences: set[str] = set()
        self._phrases: set[tuple[tuple[str, str], tuple[str, str]]] = set()

    def admit(self, text: str) -> bool:
        """Add `text`, unless it is a repeat."""
        words = find_words(text)
        wording = " ".join(words)
        if wording in self._sentences:
            return False
        if self._near:
            phrases = set(pairwise(pairwise(words)))  # runs of three words
            if len(phrases) > 2 and len(phrases & self._phrases) >= _NEAR * len(phrases):
                return False
            self._phrases |= phrases
        self._sentences.add(wording)
        return True
