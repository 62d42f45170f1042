"""Each paragraph is a topic."""

from gusum.context import Context


def assign(context: Context) -> list[int]:
    return [sentence.paragraph for sentence in context.document.sentences]
