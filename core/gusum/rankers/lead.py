"""`lead`: the baseline that every other method has to beat."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from gusum.context import Context
from gusum.document import Sentence
from gusum.length import Budget
from gusum.protocols import Ranking
from gusum.repeats import Said


def rank(context: Context) -> Ranking:
    """The opening sentences."""
    sentences = context.document.sentences
    scores = 1 - np.arange(len(sentences)) / len(sentences)
    return Ranking(
        scores, lambda index: [f"it is sentence {index + 1}"], partial(opening, sentences)
    )


def opening(sentences: Sequence[Sentence], among: range, budget: Budget) -> list[int]:
    """An unbroken run, but for repeats, from the first sentence that fits."""
    chosen: list[int] = []
    said, left = Said(near=False), budget.amount
    for index in among:
        if (cost := budget.cost(sentences[index])) > left:
            if chosen:
                break
        elif said.admit(sentences[index].text):
            chosen.append(index)
            left -= cost
    return chosen
