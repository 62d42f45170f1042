"""The length of a summary, as a budget that sentences use up."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from gusum.document import Sentence
from gusum.errors import LengthError
from gusum.options import Options


class Budget(NamedTuple):
    unit: Literal["sentences", "words", "characters"]
    amount: int

    def cost(self, sentence: Sentence) -> int:
        if self.unit == "sentences":
            return 1
        return sentence.words if self.unit == "words" else len(sentence.text)

    def costs(self, sentences: Iterable[Sentence]) -> list[int]:
        return [self.cost(sentence) for sentence in sentences]


def default_sentences(words: int) -> int:
    """3 up to 1,000 words, 5 at 2,000, 8 at 10,000, 13 at 100,000."""
    return max(3, round(1.5 * math.log2(max(words, 1) / 200)))


def budget_for(options: Options, sentences: Sequence[Sentence]) -> Budget:
    if options.words:
        return Budget("words", options.words)
    if options.percent:
        characters = sum(len(sentence.text) for sentence in sentences)
        return Budget("characters", int(characters * options.percent / 100))
    default = default_sentences(sum(sentence.words for sentence in sentences))
    return Budget("sentences", options.sentences or default - 2 * options.sections)


def nothing_fits(budget: Budget, sentences: Sequence[Sentence]) -> LengthError:
    least = min(budget.costs(sentences))
    if budget.unit == "words":
        return LengthError(
            f"no sentence fits in {budget.amount} word{'s' * (budget.amount > 1)}; "
            f"the shortest length that works is --words {least}"
        )
    percent = min(100, math.floor(100 * 100 * least / sum(budget.costs(sentences)) + 1) / 100)
    return LengthError(
        f"no sentence fits in that share; the shortest length that works is --percent {percent:g}"
    )
