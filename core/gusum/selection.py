"""Selection by rank, covering the topics in rounds (Shao et al. 2017)."""

import heapq
from collections import defaultdict
from collections.abc import Sequence

from gusum.document import Sentence
from gusum.length import Budget
from gusum.repeats import Said


def select_in_rounds(
    ranked: Sequence[Sentence], topics: Sequence[int], budget: Budget, said: Said
) -> list[int]:
    """The places in `ranked` of the sentences chosen, in the order of choosing.

    In each round every topic gives its best sentence that still fits. One heap of the topics' next
    sentences does what repeated passes down the ranks would, in near linear time.
    """
    queues: defaultdict[int, list[int]] = defaultdict(list)
    for place in reversed(range(len(ranked))):
        queues[topics[place]].append(place)
    turns = sorted((0, queue.pop()) for queue in queues.values())
    chosen: list[int] = []
    left = budget.amount
    while turns and left:
        round_, place = heapq.heappop(turns)
        cost = budget.cost(ranked[place])
        if cost <= left and said.admit(ranked[place].text):
            chosen.append(place)
            left -= cost
            round_ += 1
        if queue := queues[topics[place]]:
            heapq.heappush(turns, (round_, queue.pop()))
    return chosen
