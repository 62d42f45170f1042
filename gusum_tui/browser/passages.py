"""A document cut into passages, each small enough to be drawn at once, and folded by the zoom."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import gusum

_LONGEST = 4000
"""Characters in a passage. A longer block is drawn in parts, so no block can stall a repaint."""
_ZOOM_SHARES = (0.5, 0.25, 0.12, 0.06, 0.03)


class Passage(NamedTuple):
    block: int
    start: int
    end: int
    sentences: range
    """Its sentences. Without any, the empty range at the document's next sentence."""
    is_fold: bool = False
    """It stands for hidden blocks, from `block` on."""


def passages_of(document: gusum.Document) -> list[Passage]:
    own = {paragraph.block: paragraph.sentences for paragraph in document.paragraphs}
    passages: list[Passage] = []
    following = range(0)
    for number, block in enumerate(
        gusum.track("Laying out", document.blocks, len(document.blocks))
    ):
        if sentences := own.get(number):
            passages += _prose_parts(document, number, sentences)
            following = range(sentences.stop, sentences.stop)
        else:
            passages += [Passage(number, *span, following) for span in _parts(block.text)]
    return passages


def _prose_parts(document: gusum.Document, block: int, sentences: range) -> Iterator[Passage]:
    start, first, length = 0, sentences.start, len(document.blocks[block])
    for index in sentences[1:] if length > _LONGEST else ():
        opening = document.sentences[index].block_span[0]
        if opening - start > _LONGEST:
            yield Passage(block, start, opening, range(first, index))
            start, first = opening, index
    yield Passage(block, start, length, range(first, sentences.stop))


def _parts(text: str) -> Iterator[tuple[int, int]]:
    start, length = 0, len(text.rstrip())
    while length - start > _LONGEST:
        end = text.rfind("\n", start, start + _LONGEST) + 1 or start + _LONGEST
        yield start, end
        start = end
    yield start, length


def zoom_steps(total: int, chosen: int) -> list[int]:
    """How many sentences each step of the zoom keeps: from all, down to the summary's."""
    counts = [round(total * share) for share in _ZOOM_SHARES]
    return [total, *(count for count in counts if count > 1.3 * chosen), chosen]


def most_important(ranks: Sequence[int], chosen: frozenset[int], count: int) -> set[int]:
    """The summary's sentences, and the best of the others up to `count` in all."""
    others = [at for at, rank in enumerate(ranks) if rank < count and at not in chosen]
    return {*chosen, *sorted(others, key=ranks.__getitem__)[: count - len(chosen)]}


def folded(document: gusum.Document, passages: Sequence[Passage], kept: set[int]) -> list[Passage]:
    """The passages with a kept sentence, the headings over them, and a fold for each gap."""
    sections: set[int] = set()
    for index in kept:
        section: int | None = document.paragraphs[document.sentences[index].paragraph].section
        while section is not None and section not in sections:
            sections.add(section)
            section = document.sections[section].parent
    blocks = section_blocks(document)
    headings = {blocks[section] for section in sections if document.sections[section].level}
    shown: list[Passage] = []
    for passage in passages:
        if passage.block in headings or not kept.isdisjoint(passage.sentences):
            shown.append(passage)
        elif shown and shown[-1].is_fold:
            hidden = range(shown[-1].sentences.start, passage.sentences.stop)
            shown[-1] = shown[-1]._replace(sentences=hidden)
        else:
            shown.append(passage._replace(is_fold=True))
    return shown


def section_blocks(document: gusum.Document) -> list[int]:
    """For each section, the block that opens it."""
    headings = [at for at, block in enumerate(document.blocks) if block.kind == "heading"]
    return [0] * (len(document.sections) - len(headings)) + headings


def passage_at(passages: Sequence[Passage], block: int, offset: int = 0) -> int:
    found = bisect_right(passages, (block, offset), key=lambda each: (each.block, each.start))
    return max(0, found - 1)


def passage_with(passages: Sequence[Passage], sentence: int) -> int:
    return bisect_left(passages, sentence + 1, key=lambda each: each.sentences.stop)


def counterpart(
    old: Sequence[gusum.Block | gusum.Sentence],
    new: Sequence[gusum.Block | gusum.Sentence],
    at: int,
) -> int:
    """Where `old[at]` is after an edit, going by its own text or that of its neighbours."""
    places: dict[str, list[int]] = {}
    for index, each in enumerate(new):
        places.setdefault(each.text, []).append(index)
    votes: dict[int, float] = {}
    for near in range(max(0, at - 8), min(len(old), at + 9)):
        found = places.get(old[near].text, [])
        for index in found:
            guess = index + at - near
            votes[guess] = votes.get(guess, 0) + 1 / len(found) / (1 + abs(at - near)) ** 3
    best = max(votes, key=lambda guess: (votes[guess], -abs(guess - at)), default=at)
    return max(0, min(best, len(new) - 1))
