"""Comparing two orderings of methods, to check one measure against another."""

from collections.abc import Sequence


def normalised_l1(first: Sequence[int], second: Sequence[int]) -> float:
    """0 for the same ranks and 1 for reversed ones. Each gives the ranks, 1 to k, of k things."""
    size = len(first)
    if not sorted(first) == sorted(second) == list(range(1, size + 1)):
        raise ValueError("both orderings must hold the ranks 1 to k, each once")
    greatest = sum(abs(size - 2 * rank + 1) for rank in range(1, size + 1))
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / (greatest or 1)
