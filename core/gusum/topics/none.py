"""No topics: selection goes by rank alone."""

from gusum.context import Context


def assign(context: Context) -> list[int]:
    return [0] * len(context.document.sentences)
